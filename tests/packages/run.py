"""`replyfit run` on the Python package. Usage: run.py [async | gemini | openai]"""

import asyncio
import json
import sys

import replyfit

mode = sys.argv[1] if sys.argv[1:] else None
model = getattr(replyfit, mode)("ready-made") if mode in ("gemini", "openai") else None

for line in sys.stdin.buffer:
    request = json.loads(line)
    try:
        if mode == "async":
            decision = asyncio.run(replyfit.decide_async(request))
        else:
            decision = replyfit.decide(request, model=model)
    except replyfit.ReplyfitError as error:
        decision = {"error": {"code": error.code, "message": error.message}}
    print(json.dumps(decision), flush=True)
