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


def decisions_of(command, lines):
    done = subprocess.run(command, input=b"\n".join(lines), capture_output=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_scenarios(runners):
    """The command plays them, and the packages get its requests in one go, which costs far less."""
    requests, expected = [], []
    with scenarios.coprocess(runners["cli"]) as decide:
        for steps in (steps for path in scenarios.files() for steps in scenarios.load(path)):
            memory = {}
            for step in steps:
                requests.append(json.dumps(memory | step.request).encode())
                expected.append(decision := comparable(decide(memory | step.request)))
                memory = {"state": decision["state"]} if "state" in decision else memory
    assert requests
    for name in ("npm", "python"):
        decisions = decisions_of(runners[name], requests)
        for request, found, wanted in zip(requests, decisions, expected, strict=True):
            assert found == wanted, (name, request)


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
    expected = decisions_of(runners["cli"], cases)
    for name in ("npm", "python"):
        decisions = decisions_of(runners[name], cases)
        for case, found, wanted in zip(cases, decisions, expected, strict=True):
            assert found == wanted, (name, case)
