"""What storage and careless hosts do to a state is refused, and never decided on."""

import copy
import json

import pytest
from support import scenarios

ASK = {
    "id": "q",
    "options": ["Tea", {"id": "r", "label": "Rum", "aliases": ["grog"], "risky": True}],
}


def places(value, path=()):
    """The path of every value inside a JSON value."""
    keys = {dict: lambda: value, list: lambda: range(len(value))}.get(type(value), tuple)()
    for key in keys:
        yield (*path, key)
        yield from places(value[key], (*path, key))


def edited(state, path, *replacement):
    """A copy with the value at the path replaced, or without it."""
    parent = state = copy.deepcopy(state)
    for key in path[:-1]:
        parent = parent[key]
    if replacement:
        parent[path[-1]] = replacement[0]
    else:
        del parent[path[-1]]
    return state


@pytest.fixture
def decide(replyfit_bin):
    with scenarios.coprocess([replyfit_bin, "run"]) as decide:
        yield decide


def test_a_state_with_any_value_lost_or_replaced_is_refused(decide):
    state = decide({"ask": ASK, "reply": "not tea", "message_id": "m"})["state"]
    damaged = [json.dumps(state), {"state": state}, [state], {}, 0, state | {"extra": 1}]
    for path in places(state):
        damaged.append(edited(state, path))
        damaged += [
            edited(state, path, odd) for odd in ("odd", 77, -1, 1.5, 2**64, {"a": 1}, [[77]])
        ]
    assert len(damaged) > 200
    for wrong in damaged:
        assert decide({"state": wrong, "reply": "yes"})["error"]["code"] == "invalid_state", wrong
    assert decide({"state": state, "reply": "yes"})["choice"] == "r"
