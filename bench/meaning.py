"""A warm decision with each package's in-process model, against the bare model."""

import json
import shutil
from statistics import mean, median

from markdown import duration, table
from parts import Bench, Part, Target
from peers import requests_of
from processes import ROOT, WORK, BenchError, Command, Json, json_lines, note, run

MOST_SLOWDOWN, CASES_A_SET = 1.3, 100
SETS = ("paraphrase-menu", "paraphrase-examples")

# The model is quickest on these, so the rest of a decision weighs the most.
TOPICS = ["Billing", "Lost or stolen card", "Delivery", "Change my address", "Close my account"]
SHORT_REPLIES = ["I was charged twice", "somebody robbed me", "where is my parcel?", "I am moving"]

INSTALL = """. scripts/package-tools.sh; install_test_tools; install_frameworks; scripts/packages.sh
"$venv/bin/pip" install --force-reinstall --no-index dist/replyfit-*.whl"""


def packages() -> dict[str, Command]:
    """Builds both, and puts each beside the runtime that the packages' tests install."""
    note("Building the packages and installing their model runtimes")
    run(["sh", "-ec", INSTALL], env=None)
    outer = WORK / "meaning"
    shutil.rmtree(outer, ignore_errors=True)
    package = outer / "app/node_modules/replyfit"
    package.mkdir(parents=True)
    (outer / "node_modules").symlink_to(ROOT / "tests/packages/frameworks/node_modules")
    (outer / "app/package.json").write_text("{}")
    (tarball,) = ROOT.glob("dist/replyfit-*.tgz")
    run(["tar", "-xf", tarball, "--strip-components=1", "-C", package])
    python = [ROOT / "build-packages/venv/bin/python", ROOT / "bench/embedder.py"]
    return {
        "Python": python,
        "Python, async": [*python, "async"],
        "npm": ["node", shutil.copy(ROOT / "bench/embedder.mjs", outer / "app")],
    }


def request_lists(bench: Bench) -> dict[str, list[Json]]:
    ask = {"options": TOPICS, "topics": True}
    lists = {"short replies": [{"ask": ask, "reply": reply} for reply in SHORT_REPLIES] * 25}
    for name in SETS:
        cases = bench.shared.cases(name, "extended")
        lists[name] = requests_of(cases[:: len(cases) // CASES_A_SET])
    return lists


def meaning(bench: Bench) -> Part:
    lists, rows, targets = request_lists(bench), [], []
    for package, command in packages().items():
        ratios = []
        for name, requests in lists.items():
            rounds = json.loads(run(command, json_lines(requests)).stdout)
            if not rounds[0]:
                raise BenchError(f"no reply of {name} was compared")
            ours, bare = (
                mean(median(pair[side] for pair in case) for case in zip(*rounds, strict=True))
                for side in (0, 1)
            )
            ratios.append(ours / bare)
            rows.append([package, name, duration(ours), duration(bare), f"{ours / bare:.2f}×"])
        title, worst = f"{package}, against the bare embedding model", max(ratios)
        targets.append(
            Target(title, f"≤ {MOST_SLOWDOWN}×", f"{worst:.2f}×", worst <= MOST_SLOWDOWN)
        )
    return Part(table(["Package", "Replies", "Decision", "Bare model", "Ratio"], rows, 2), targets)
