"""Hostile requests within the limits are decided in bounded memory. bench/worst.py has more."""

import json

import pytest

MEMORY_CAP = 128 * 1024 * 1024


def with_ids(labels):
    return [{"id": str(i), "label": label} for i, label in enumerate(labels)]


def ten_times(ask, alternative):
    return {"ask": ask, "reply": "zq", "alternatives": [alternative] * 10}


def one_is_blue():
    options = with_ids(["x " * 22] * 10_000)
    options[0]["attributes"] = {"colour": "blue"}
    return {"options": options}


def long_calls():
    labels = ["Zebra " + "q1" * 500] + ["x1" * 500] * 499
    return {"kind": "approval", "id": "r7", "options": with_ids(labels)}


HOSTILE = {
    "a trait at every word": lambda: ten_times(one_is_blue(), "blue " * 1000),
    "the most traits": lambda: ten_times(one_is_blue(), "blue zq " * 16),
    "a long call named at every word": lambda: ten_times(long_calls(), "zebra, " * 1000),
    "long labels that may offer a person": lambda: ten_times(
        {"options": with_ids(["q1" * 500] * 40)}, "talk to a human"
    ),
}


@pytest.fixture
def decide(capped):
    def run(request):
        done = capped("run", stdin=json.dumps(request, ensure_ascii=False).encode() + b"\n")
        assert done.returncode == 0, done.stdout[:200] + done.stderr
        return json.loads(done.stdout)

    return run


@pytest.mark.parametrize("name", HOSTILE)
def test_ten_hostile_transcripts_fit_and_are_not_acted_on(decide, name):
    assert decide(HOSTILE[name]())["action"] in ("clarify", "confirm")


def test_the_most_conditions_still_choose_among_the_most_options(decide):
    decision = decide({"ask": one_is_blue(), "reply": "blue " * 16})
    assert decision["reason"] == "value"


@pytest.mark.parametrize(("label", "is_left_out"), [("Tea", True), ("Tea for aNNAnNABEL", False)])
def test_a_name_is_found_in_a_label_that_nearly_repeats_it(decide, label, is_left_out):
    request = {"ask": {"options": [label, "Milk"]}, "reply": "milk\n\nAnnabel", "trace": True}
    assert ("left_out" in decide(request)["trace"]) == is_left_out


@pytest.mark.parametrize(
    ("unit", "action"), [("a b ", "open"), ("a1b2", "pass"), ("\u3316", "pass")]
)
def test_targets_of_millions_of_words_fit(decide, unit, action):
    label = unit * (370 // len(unit.encode()))
    request = {"targets": ["Zebra", *with_ids([label] * 9999)], "reply": "open zebra"}
    assert decide(request)["action"] == action


def test_targets_that_all_tie_fit(decide):
    labels = ["q"] * 5000 + ["x " * 370] * 5000
    assert decide({"targets": with_ids(labels), "reply": "q " * 1000})["action"] == "pass"
