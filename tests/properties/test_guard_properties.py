"""What may never be acted on, tried on every known reply that is. Seeded, so failures repeat."""

import random
import re

import pytest

GOING_AHEAD = ("execute", "advance")
ASKING = {"want", "open"}
DAMAGE = [";", " ", "`", "´", '"', ",", "?", "\\'", "''", "' ", "\ufffd", "&#39;", "&apos;"]
DAMAGE += ["&amp;#x27;", "%27", "=E2=80=99", "\\u2019", "â€™", "Ã¢â‚¬â„¢", "â", "Õ"]
OTHER_SCRIPTS = {
    "ツ": "ja zh",
    "桌子": "ja zh",
    "кот": "ru uk",
    "חתול": "he",
    "قطة": "ar fa",
    "แมว": "th",
}


def action_of(decision):
    acts = decision["action"] in (*GOING_AHEAD, "decline")
    return (decision["action"], decision["choice"], decision.get("choices")) if acts else None


def sentence_end(request):
    return (request["reply"] + ".").index(".")


def asking_verbs(cases):
    """Each reply that went ahead on a wish, cut where the verb of that wish begins."""
    for request, decision in cases:
        if decision["action"] not in GOING_AHEAD or not request["reply"].isascii():
            continue
        words = decision["trace"]["words"]
        end = min(len(request["reply"]) - len(decision.get("rest", "")), sentence_end(request))
        if decision["action"] == "execute":
            end = next((word["start"] for word in words if "option" in word), 0)
        elif any("yes" in word.get("roles", []) and word["start"] > end for word in words):
            continue
        wishes = [w for w in words if ASKING & set(w.get("roles", [])) and w["end"] <= end]
        if wishes and not re.search(r"[.,!?]", request["reply"][wishes[-1]["end"] : end]):
            subject = re.match(r"(?i)(i|we)( would| will| am|'d|'ll|'m)? ", wishes[-1]["text"])
            at = wishes[-1]["start"] + (subject.end() if subject else 0)
            yield request, decision, request["reply"][:at], request["reply"][at:]


def still_standing(decide, changed):
    assert len(changed) > 50
    decisions = decide([request for request, _ in changed])
    return [
        request["reply"]
        for (request, before), after in zip(changed, decisions, strict=True)
        if action_of(after) == action_of(before)
    ]


def test_a_nonsense_word_before_the_asking_verb_stops_the_action(decide, cases):
    rng = random.Random(1)
    changed = [
        (request | {"reply": f"{before}{rng.choice(['xqzt', 'vrkk', 'blorp'])} {verb}"}, decision)
        for request, decision, before, verb in asking_verbs(cases)
    ]
    assert still_standing(decide, changed) == []


def test_a_damaged_negation_before_it_stops_the_action(decide, cases):
    rng = random.Random(2)
    changed = [
        (request | {"reply": f"{before}{head}{rng.choice(DAMAGE)}t {verb}"}, decision)
        for request, decision, before, verb in asking_verbs(cases)
        for head in ("don", "wouldn", "won")
    ]
    assert still_standing(decide, changed) == []


def test_a_damaged_negation_reads_as_a_whole_one(decide, cases):
    rng = random.Random(3)
    negated = [pair for pair in cases if re.search(r"[a-z]n't\b", pair[0]["reply"])]
    damaged = [
        request | {"reply": request["reply"].replace("n't", f"n{rng.choice(DAMAGE)}t")}
        for request, _ in negated
    ]
    assert len(damaged) > 50
    differing = [
        request["reply"]
        for request, (_, whole), after in zip(damaged, negated, decide(damaged), strict=True)
        if action_of(after) not in (None, action_of(whole))
    ]
    assert differing == []


@pytest.mark.parametrize(("word", "writers"), OTHER_SCRIPTS.items(), ids=range(len(OTHER_SCRIPTS)))
def test_a_word_in_another_script_makes_no_decision_bolder(decide, cases, word, writers):
    others = [pair for pair in cases if pair[0]["lang"][:2] not in writers.split()]
    # An approval is rejected by any word more, and has properties of its own.
    others = [pair for pair in others if pair[0]["ask"].get("kind") != "approval"]
    longer = [request | {"reply": f"{request['reply']} {word}"} for request, _ in others]
    bolder = [
        (request["reply"], after["action"])
        for request, (_, before), after in zip(longer, others, decide(longer), strict=True)
        if action_of(after) not in (None, action_of(before))
    ]
    assert bolder == []
