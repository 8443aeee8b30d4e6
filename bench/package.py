"""Runs the Python package, or RapidFuzz, on the requests of standard input, one a line.

  python bench/package.py replyfit|rapidfuzz [--time] < requests.jsonl

Prints each decision; with --time, the mean time of a warm one instead, as the other peers do.
"""

import json
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any

Json = dict[str, Any]

WARM_UP_SECONDS, MEASURE_SECONDS = 0.25, 1.0
YES_OR_NO = [{"id": "yes", "label": "yes"}, {"id": "no", "label": "no"}]

# A function that decides, and for each request what it is given.
Subject = tuple[Callable[[Any], object], Sequence[object]]


def of_replyfit(requests: list[Json]) -> Subject:
    import replyfit

    return replyfit.decide, requests


def of_rapidfuzz(requests: list[Json]) -> Subject:
    """Acts on the best label. Consent is a list of two, and no list is made while it is timed."""
    from rapidfuzz.fuzz import WRatio
    from rapidfuzz.process import extractOne
    from rapidfuzz.utils import default_process

    def prepared(request: Json) -> tuple[str, list[str], list[str]]:
        options = request["ask"].get("options", YES_OR_NO)
        pairs = [(x, o["id"]) for o in options for x in (o["label"], *o.get("aliases", ()))]
        return request["reply"], [name for name, _ in pairs], [id_ for _, id_ in pairs]

    def decide(case: tuple[str, list[str], list[str]]) -> str | None:
        reply, names, ids = case
        best = extractOne(reply, names, scorer=WRatio, processor=default_process, score_cutoff=80)
        return ids[best[2]] if best else None

    return decide, list(map(prepared, requests))


def mean_microseconds(subject: Subject, seconds: float) -> float:
    decide, cases = subject
    start, decided = time.perf_counter(), 0
    while (spent := time.perf_counter() - start) < seconds:
        for case in cases:
            decide(case)
        decided += len(cases)
    return spent / decided * 1e6


def main() -> None:
    name, *flags = sys.argv[1:]
    requests = [json.loads(line) for line in sys.stdin.buffer]
    subject = {"replyfit": of_replyfit, "rapidfuzz": of_rapidfuzz}[name](requests)
    if "--time" in flags:
        mean_microseconds(subject, WARM_UP_SECONDS)
        print(f"mean_us={mean_microseconds(subject, MEASURE_SECONDS):.3f}", file=sys.stderr)
        return
    for decision in map(*subject):
        print(json.dumps(decision if name == "replyfit" else {"acts": decision}))


if __name__ == "__main__":
    main()
