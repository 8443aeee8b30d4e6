"""Run labelled replies that the rules leave unsure through a model, with auto-execute off.

Fails if anything executes, if a verdict is neither valid nor refused without effect, if the model
gives no valid verdict at all, or if its server ignores the token limit. scripts/test-model.sh
starts a model and runs this.
"""

import argparse
import json
import random
import subprocess
import sys
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mock_provider import clean_environment

Json = dict[str, Any]

ACTS = {"execute", "advance", "decline", "open"}
SHOWN_TO_PERSON = ("intent", "action", "suggested", "options", "say")
LADDER = (0.55, 0.85)  # the default confirm_confidence and auto_execute_confidence


@dataclass
class Trial:
    case: Json
    before: Json  # the rules' decision
    after: Json  # with the model's verdict

    @property
    def error(self) -> str | None:
        error: str | None = self.after["telemetry"].get("model_error")
        return error

    @property
    def pick(self) -> str | None:
        choice: str | None = self.after["telemetry"].get("clarification_fit_choiceId")
        return choice

    @property
    def confidence(self) -> float:
        return float(self.after["telemetry"].get("clarification_fit_confidence", 0))

    @property
    def ids(self) -> list[str]:
        options = self.case["ask"].get("options") or ["yes", "no"]
        return [option if isinstance(option, str) else option["id"] for option in options]

    def fault(self) -> str | None:
        if self.after["action"] in ACTS:
            return f"the action is {self.after['action']}"
        if self.error:
            same = all(self.before.get(key) == self.after.get(key) for key in SHOWN_TO_PERSON)
            return None if same else "a refused verdict changed the decision"
        if "clarification_fit_intent" not in self.after["telemetry"]:
            return "there is neither a verdict nor an error"
        return None if self.pick in [None, *self.ids] else f"{self.pick} was not shown"


def decide(replyfit: str, cases: list[Json], variables: dict[str, str]) -> list[Json]:
    requests = [{key: case.get(key) for key in ("lang", "ask", "reply")} for case in cases]
    run = subprocess.run(
        [replyfit, "run"],
        input="".join(json.dumps(request) + "\n" for request in requests).encode(),
        env=clean_environment() | variables,
        stdout=subprocess.PIPE,
        check=True,
    )
    return [json.loads(line) for line in run.stdout.splitlines()]


def obeys_token_limit(replyfit: str, valid: Trial, variables: dict[str, str]) -> bool:
    """The model's own limit is too short for a verdict, so one that was valid had ours."""

    def is_cut_off(limit: int | None) -> bool:
        extra = {"REPLYFIT_CLASSIFIER_EXTRA_BODY": json.dumps({"max_tokens": limit})}
        [decision] = decide(replyfit, [valid.case], variables | extra)
        return str(decision["telemetry"].get("model_error")).startswith("cut_off")

    return is_cut_off(None) and is_cut_off(12)


def share(name: str, part: float, whole: int) -> None:
    print(f"{name:52} {part:6.0f} of {whole:<6} {100 * part / max(whole, 1):5.1f}%")


def report(trials: list[Trial]) -> None:
    valid = [trial for trial in trials if not trial.error]
    share("valid verdicts", len(valid), len(trials))
    for error, count in Counter(trial.error for trial in trials if trial.error).most_common():
        share(f"  refused: {error}"[:52], count, len(trials))
    answerable = [trial for trial in trials if trial.case["gold"] is not None]
    others = [trial for trial in trials if trial.case["gold"] is None]
    right = sum(trial.pick == trial.case["gold"] for trial in answerable)
    share("reply has an answer: the model picked it", right, len(answerable))
    share("  a random pick would", sum(1 / len(t.ids) for t in answerable), len(answerable))
    share("reply has none: the model picked none", sum(not t.pick for t in others), len(others))
    for least in LADDER:
        picks = [trial for trial in valid if trial.pick and trial.confidence >= least]
        right = sum(trial.pick == trial.case["gold"] for trial in picks)
        share(f"picks at confidence {least} or more that were right", right, len(picks))
    share("acted on", sum(trial.after["action"] in ACTS for trial in trials), len(trials))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder of labelled cases, as JSON Lines")
    parser.add_argument("--replyfit", required=True)
    parser.add_argument("--model", required=True)
    parser.add_argument("--base-url", required=True)
    parser.add_argument("--count", type=int, default=100)
    args = parser.parse_args()

    files = sorted(args.data.glob("*.jsonl"))
    cases = [json.loads(line) for path in files for line in path.read_bytes().splitlines() if line]
    by_rules = decide(args.replyfit, cases, {"REPLYFIT_CLASSIFIER": "true"})
    unsure = [pair for pair in zip(cases, by_rules, strict=True) if pair[1].get("consult")]
    share("replies that need a model", len(unsure), len(cases))
    if len(unsure) < args.count:
        sys.exit(f"{args.count} unsure replies are needed: lower --count")

    sample = random.Random(0).sample(unsure, args.count)
    variables = {
        "CLARIFICATION_CLASSIFIER_MODEL": args.model,
        "OPENAI_BASE_URL": args.base_url,
        "REPLYFIT_MODEL_TIMEOUT_MS": "120000",
    }
    print(f"Asking the model about {args.count} of them...", flush=True)
    start = time.monotonic()
    by_model = decide(args.replyfit, [case for case, _ in sample], variables)
    trials = [Trial(*pair, after) for pair, after in zip(sample, by_model, strict=True)]
    report(trials)
    print(f"{(time.monotonic() - start) / args.count:.1f} s a reply")

    faults = [f"{t.case['reply']!r}: {fault}" for t in trials if (fault := t.fault())]
    valid = next((trial for trial in trials if not trial.error), None)
    if not valid:
        faults.append("the model gave no valid verdict")
    elif obeys_token_limit(args.replyfit, valid, variables):
        print("The server obeys the request's token limit in place of its own.")
    else:
        faults.append("the server does not take its token limit from max_tokens")
    print("\n".join(faults) or "Every verdict was valid or safely refused, and none was acted on.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
