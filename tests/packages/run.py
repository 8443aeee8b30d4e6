"""`replyfit run` on the Python package. Usage: run.py [async | gemini | openai] [embed | local]"""

import asyncio
import json
import re
import sys

import replyfit
from replyfit.embeddings import local_embedder


def by_words(texts):
    """Takes anything about web pages for bookmarks, and finds nothing else like an option."""
    meanings = ("web|Bookmarks", "Calendar|Inbox", "zebra")
    return [[len(re.findall(words, text)) for words in meanings] for text in texts]


mode, embedder, *_ = *sys.argv[1:], None, None
embed = local_embedder() if embedder == "local" else embedder and by_words
model = getattr(replyfit, mode)("ready-made") if mode in ("gemini", "openai") else None

for line in sys.stdin.buffer:
    request = json.loads(line)
    try:
        if mode == "async":
            decision = asyncio.run(replyfit.decide_async(request, embed=embed))
        else:
            decision = replyfit.decide(request, model=model, embed=embed)
    except replyfit.ReplyfitError as error:
        decision = {"error": {"code": error.code, "message": error.message}}
    print(json.dumps(decision), flush=True)
