"""Score labelled replies with `replyfit eval`, by the rules alone and with an embedding model.

Fails if a call fails, if the model changes what is acted on, or if most of its suggestions are
wrong. scripts/test-model.sh starts a model and runs this.
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from mock_provider import clean_environment

Json = dict[str, Any]


def evaluate(replyfit: str, arguments: list[str], variables: dict[str, str]) -> Json:
    command = [replyfit, "eval", "--json", *arguments]
    done = subprocess.run(
        command, env=clean_environment() | variables, stdout=subprocess.PIPE, check=False
    )
    if done.returncode:
        sys.exit(done.returncode)
    report: Json = json.loads(done.stdout)
    return report


def print_file(name: str, figures: Json) -> None:
    offered = 100 * (figures["resolved"] + figures["confirmed"]) / max(figures["answerable"], 1)
    print(
        f"{name:44} {figures['cases']:6} {offered:18.1f}%"
        f" {figures['wrong_suggestions_percent']:17.1f}% {figures['wrong_percent']:13.2f}%"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", help="labelled cases")
    parser.add_argument("--replyfit", required=True)
    parser.add_argument("--model", required=True)
    parser.add_argument("--base-url", required=True)
    args = parser.parse_args()

    variables = {
        "REPLYFIT_EMBEDDING_MODEL": args.model,
        "REPLYFIT_EMBEDDING_BASE_URL": args.base_url,
        "REPLYFIT_MODEL_TIMEOUT_MS": "120000",
    }
    before = evaluate(args.replyfit, args.files, {})
    print(f"Scoring {before['cases']} replies...", flush=True)
    start = time.monotonic()
    after = evaluate(args.replyfit, ["--models", *args.files], variables)
    seconds = time.monotonic() - start

    print(f"{'':44}  cases resolved or offered  wrong suggestions  wrong actions")
    for by_rules, by_model in zip(before["files"], after["files"], strict=True):
        print_file(f"{Path(by_rules['name']).name}, rules", by_rules)
        print_file("  with the model", by_model)
    own: Json = next((by for by in after["suggested_by"] if by["name"] == "embedding"), {})
    right, wrong = own.get("confirmed", 0), own.get("wrong_suggestions", 0)
    print(f"The model made {right} right and {wrong} wrong suggestions.")
    print(f"{1000 * seconds / after['cases']:.0f} ms a case")

    if any(before[count] != after[count] for count in ("resolved", "wrong")):
        sys.exit("The model changed what was acted on.")
    if right <= wrong:
        sys.exit("The model made no more right suggestions than wrong ones.")
    print("Every call worked, and nothing more was acted on.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
