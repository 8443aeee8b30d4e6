"""What no embedding model can bring about, whatever it says. Seeded, so a failure repeats."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest
from support import scenarios

ACTS = ("execute", "advance", "decline", "open")
ODD = [None, True, "0.9", "high", [], [1], {"score": 1}, 7, -7, 1e308, 1.0005, 0, -1]
OPEN_GATES = {
    "suggest": True,
    "classifier": True,
    "auto_execute": True,
    "auto_execute_confidence": 0,
}
SUPPORT = Path(__file__).with_name("support_replies")


def similarities(rng, ids):
    """Mostly one clear winner, often damaged."""
    values = {name: rng.uniform(-1, 0.2) for name in ids} | {rng.choice(ids): rng.choice([1, 0.99])}
    match rng.randrange(8):
        case 0:
            values[rng.choice(ids)] = rng.choice(ODD)
        case 1:
            del values[rng.choice(ids)]
        case 2:
            return rng.choice([*ODD, {"error": "timeout"}, json.dumps(values), list(values)])
        case 3:
            return dict.fromkeys([*ids, "yes", "no"], 1)
    return values


def ids_of(ask):
    options = ask.get("options") or []
    return [o if isinstance(o, str) else o.get("id") or o["label"] for o in options] or ["yes"]


def deed(decision):
    fields = ("action", "choice", "choices", "target", "rejected")
    return [decision.get(field) for field in fields] if decision["action"] in ACTS else None


def test_similarities_never_act_nor_change_an_act(cases, decide):
    rng = random.Random(13)
    plain, compared = [], []
    for request, _ in rng.sample(cases, 3000):
        ask = request["ask"] | {"topics": rng.random() < 0.5}
        thresholds = {"suggest_similarity": rng.choice([0, 0.4]), "suggest_margin": 0}
        plain.append(request | {"ask": ask, "config": OPEN_GATES | thresholds})
        compared.append(plain[-1] | {"similarities": similarities(rng, ids_of(ask))})
    seen = Counter()
    for request, before, after in zip(compared, decide(plain), decide(compared), strict=True):
        assert deed(after) == deed(before), request
        if after["reason"] == "similar":
            assert after["action"] == "confirm", request
            assert after["suggested"] in before["compare"]["options"], request
        seen["similar"] += after["reason"] == "similar"
        seen["refused"] += "model_error" in after["telemetry"]
    assert min(seen.values()) > 20, seen


def test_only_a_yes_or_a_name_acts_on_a_suggestion(replyfit_bin):
    rng = random.Random(13)
    ids = ["Billing", "Delivery", "Repairs", "Returns"]
    unclear = ["I was charged twice", "where is my parcel?", "hmm", "fix the broken hinge", "xq"]
    suggestions = 0
    with scenarios.coprocess([replyfit_bin, "run"]) as decide:
        for _ in range(150):
            request = {"ask": {"options": ids, "topics": True, "multi": rng.random() < 0.3}}
            turned_down, suggested = set(), None
            for _ in range(6):
                reply = "no" if suggested and rng.random() < 0.5 else rng.choice(unclear)
                turned_down |= {suggested} if reply == "no" else set()
                fields = {"config": OPEN_GATES, "similarities": similarities(rng, ids)}
                decision = decide(request | fields | {"reply": reply})
                assert decision["action"] not in ACTS, (reply, decision)
                if decision["action"] in ("exit", "refine") or decision["intent"] == "new_topic":
                    break
                suggested = decision["suggested"] if decision["reason"] == "similar" else None
                assert suggested not in turned_down
                suggestions += suggested is not None
                request = {"state": decision["state"]}
    assert suggestions > 100


@pytest.mark.parametrize(
    ("name", "in_english", "least_asked", "most_dismissed"),
    [
        ("tuned-on", True, 97, 17),
        ("tuned-on", False, 55, 12),
        ("held-out", True, 45, 19),
        ("held-out", False, 26, 16),
    ],
)
def test_complaints_reach_the_model_and_most_dismissals_do_not(
    decide, name, in_english, least_asked, most_dismissed
):
    """Model-written replies, and a model that always names the option that they bring up."""
    lines = (SUPPORT / f"{name}.jsonl").read_bytes().splitlines()
    cases = [case for case in map(json.loads, lines) if (case["lang"] == "en") == in_english]
    requests = [
        {
            "ask": {"options": case["options"], "topics": True},
            "reply": case["reply"],
            "lang": case["lang"],
            "config": {"suggest": True},
            "similarities": dict.fromkeys(case["options"], 0) | {case["about"]: 1},
        }
        for case in cases
    ]
    suggested = Counter()
    for case, decision in zip(cases, decide(requests), strict=True):
        suggested[case["kind"]] += decision["reason"] == "similar"
        assert decision["choice"] is None or case["kind"] == "ask", case
    assert suggested["ask"] >= least_asked
    assert suggested["dismiss"] <= most_dismissed
