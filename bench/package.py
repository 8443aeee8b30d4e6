"""Runs the Python package, or RapidFuzz, on the requests of standard input, one a line.

  python bench/package.py replyfit|rapidfuzz [--time] < requests.jsonl

Prints each decision; with --time, the mean time of a warm one instead, as the other peers do.
"""

import json
import sys
import time
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]

WARM_UP_SECONDS, MEASURE_SECONDS = 0.25, 1.0
YES_OR_NO = [{"id": "yes", "label": "yes"}, {"id": "no", "label": "no"}]

Decide = Callable[[Any], object]


def of_replyfit() -> Decide:
    import replyfit

    return replyfit.decide


def of_rapidfuzz() -> Decide:
    """Acts on the best label. Consent is a list of two, as it is for Fuse.js."""
    from rapidfuzz.fuzz import WRatio
    from rapidfuzz.process import extractOne
    from rapidfuzz.utils import default_process

    def decide(request: Json) -> object:
        reply, options = request["reply"], request["ask"].get("options", YES_OR_NO)
        labels = [option["label"] for option in options]
        best = extractOne(reply, labels, scorer=WRatio, processor=default_process, score_cutoff=80)
        return options[best[2]]["id"] if best else None

    return decide


def mean_microseconds(decide: Decide, requests: list[Json], seconds: float) -> float:
    start, decided = time.perf_counter(), 0
    while (spent := time.perf_counter() - start) < seconds:
        for request in requests:
            decide(request)
        decided += len(requests)
    return spent / decided * 1e6


def main() -> None:
    name, *flags = sys.argv[1:]
    requests = [json.loads(line) for line in sys.stdin.buffer]
    decide = {"replyfit": of_replyfit, "rapidfuzz": of_rapidfuzz}[name]()
    if "--time" in flags:
        mean_microseconds(decide, requests, WARM_UP_SECONDS)
        print(
            f"mean_us={mean_microseconds(decide, requests, MEASURE_SECONDS):.3f}", file=sys.stderr
        )
        return
    for decision in map(decide, requests):
        print(json.dumps(decision if name == "replyfit" else {"acts": decision}))


if __name__ == "__main__":
    main()
