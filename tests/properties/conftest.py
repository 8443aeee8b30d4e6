"""Known replies: the scenarios' first turns, and the labelled sets beside the checkout, if any."""

import json
import subprocess
from pathlib import Path

import pytest
from support import scenarios

LABELLED = Path(__file__).resolve().parents[3] / "shared/data/dev"


@pytest.fixture(scope="session")
def decide(replyfit_bin):
    def decide_all(requests):
        lines = "".join(json.dumps(request) + "\n" for request in requests)
        done = subprocess.run([replyfit_bin, "run"], input=lines.encode(), capture_output=True)
        decisions = [json.loads(line) for line in done.stdout.splitlines()]
        assert len(decisions) == len(requests)
        return decisions

    return decide_all


@pytest.fixture(scope="session")
def cases(decide):
    requests = [turns[0].request for path in scenarios.files() for turns in scenarios.load(path)]
    for path in sorted(LABELLED.glob("*.jsonl")):
        requests += map(json.loads, path.read_bytes().splitlines())
    requests = [
        {"ask": request["ask"], "reply": request["reply"], "lang": request.get("lang") or "en"}
        for request in requests[:: scenarios.STRIDE]
        if request.get("ask") and isinstance(request.get("reply"), str)
    ]
    decisions = decide([request | {"trace": True} for request in requests])
    return [pair for pair in zip(requests, decisions, strict=True) if "error" not in pair[1]]
