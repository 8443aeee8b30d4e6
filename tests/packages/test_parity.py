"""The command, the npm package and the Python package decide alike."""

import json
import subprocess
from contextlib import ExitStack

import pytest
from support import scenarios


def comparable(decision):
    """The packages raise an error, so it has no `id`."""
    return {"error": decision["error"]} if "error" in decision else decision


@pytest.fixture(scope="module")
def decide_everywhere(runners):
    """Each hands on the same `state`, so a state made by one continues in the others."""
    with ExitStack() as stack:
        engines = {
            name: stack.enter_context(scenarios.coprocess(command))
            for name, command in runners.items()
        }

        def decide(request):
            found = {name: comparable(engine(request)) for name, engine in engines.items()}
            assert found["npm"] == found["cli"], request
            assert found["python"] == found["cli"], request
            return found["npm"]

        yield decide


@pytest.mark.parametrize("path", scenarios.files(), ids=scenarios.name_of)
def test_scenarios(path, decide_everywhere):
    conversations = scenarios.load(path)
    assert conversations
    for steps in conversations:
        memory = {}
        for step in steps:
            decision = decide_everywhere(memory | step.request)
            memory = {"state": decision["state"]} if "state" in decision else memory


@pytest.mark.parametrize(
    ("fields", "outcome"),
    [
        ({"reply": "coffee \ud83d"}, "state"),
        ({"reply": "tea\u0000 not"}, "state"),
        ({"reply": "\ufeffcoffee\u2028", "trace": True, "id": {"a": [1.5, None]}}, "trace"),
        ({"reply": "ק" * 8192}, "state"),
        ({"reply": "ק" * 8193}, "error"),
        ({"reply": "item 9876", "ask": {"options": [f"Item {n}" for n in range(10000)]}}, "state"),
        ({"reply": "tea", "state": {"junk": 1}}, "error"),
    ],
    ids=["half an emoji", "nul", "trace", "longest", "too long", "most options", "bad state"],
)
def test_awkward_requests(fields, outcome, decide_everywhere):
    assert outcome in decide_everywhere({"ask": {"options": ["Tea", "Coffee"]}} | fields)


def test_labelled_cases(runners, shared):
    folder = shared / "data/dev"
    cases = [line for path in folder.glob("*.jsonl") for line in path.read_bytes().splitlines()]
    assert cases

    def decisions(name):
        done = subprocess.run(runners[name], input=b"\n".join(cases), capture_output=True)
        return [json.loads(line) for line in done.stdout.splitlines()]

    expected = decisions("cli")
    for name in ("npm", "python"):
        for case, found, wanted in zip(cases, decisions(name), expected, strict=True):
            assert found == wanted, (name, case)
