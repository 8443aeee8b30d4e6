"""Loads the in-process model, and prints the vectors of the texts together and then each alone; or
else the error. Usage: embedder.py MODEL TEXT..."""

import json
import sys

from replyfit import ReplyfitError
from replyfit.embeddings import local_embedder

model, *texts = sys.argv[1:]
try:
    embed = local_embedder(model)
    vectors = embed(texts) + [embed([text])[0] for text in texts]
    print(json.dumps([vector.tolist() for vector in vectors]))
except ReplyfitError as error:
    print(json.dumps(str(error)))
