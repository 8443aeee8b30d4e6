"""A state that an earlier release wrote is read whole, and its conversation goes on."""

import json
from pathlib import Path

import pytest

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures/state"
CASES = [case for path in sorted(FIXTURES.iterdir()) for case in json.loads(path.read_text())]

pytestmark = pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])


def test_the_conversation_goes_on(cli, case):
    decision = json.loads(cli("run", stdin=json.dumps(case["request"])).stdout)
    assert {field: decision.get(field) for field in case["expect"]} == case["expect"]


def test_nothing_in_it_is_lost(cli, case):
    """A stale reply hands back all that was read."""
    stale = {"state": case["request"]["state"], "reply": "yes", "reply_to": "an older question"}
    assert json.loads(cli("run", stdin=json.dumps(stale)).stdout)["state"] == stale["state"]
