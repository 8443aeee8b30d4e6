"""Times the Python package's warm decisions with its in-process model, in turns with the bare
model. Reads requests, one a line; prints both times of each that is compared, in seconds.
With `async` as its argument, it times `decide_async`."""

import asyncio
import json
import sys
import time

import numpy
import onnxruntime
import replyfit
from huggingface_hub import hf_hub_download
from replyfit.embeddings import local_embedder
from tokenizers import Tokenizer

MODEL, ROUNDS = "Xenova/all-MiniLM-L6-v2", 7

engine = replyfit.Engine(embed=local_embedder(MODEL))

tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
tokenizer.no_padding()
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 1
session = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model_quantized.onnx"), options)


def bare(text: str) -> None:
    ids = numpy.array([tokenizer.encode(text).ids], numpy.int64)
    masks = {"attention_mask": numpy.ones_like(ids), "token_type_ids": numpy.zeros_like(ids)}
    session.run(None, {"input_ids": ids, **masks})


async def both_times(request: replyfit.Request, reply: str) -> list[float]:
    start = time.perf_counter()
    if sys.argv[1:] == ["async"]:
        await engine.decide_async(request)
    else:
        engine.decide(request)
    decided = time.perf_counter()
    bare(reply)
    return [decided - start, time.perf_counter() - decided]


async def rounds(cases: list[tuple[replyfit.Request, str]]) -> list[list[list[float]]]:
    return [[await both_times(*case) for case in cases] for _ in range(ROUNDS)]


cases = []
for request in map(json.loads, sys.stdin):
    if compare := replyfit.decide(request | {"config": {"suggest": True}}).get("compare"):
        if error := engine.decide(request, timeout_ms=60_000)["telemetry"].get("model_error"):
            sys.exit(error)
        cases.append((request, compare["reply"]))
print(json.dumps(asyncio.run(rounds(cases))))
