"""Generated conversations about an agent's calls. Seeded, so failures repeat."""

import random
import re
from collections import Counter
from dataclasses import dataclass, field

import pytest
from support import scenarios

LABELS = ["Email the team", "Delete old.log", "Refund $40", "Push the branch", "Book room 7"]
EXPIRES, IN_TIME, TOO_LATE = (f"2027-01-06T{hour}:00:00Z" for hour in ("12", "11", "13"))

YES_TO_ONE = ["{} yes", "approve {}", "{} ✅", "yes to {}", "{} is fine", "allow #{}", "only {}"]
NO_TO_ONE = ["{} no", "reject {}", "{} ❌", "not {}", "skip {}", "don't approve {}"]
YES_TO_ALL = ["yes", "approve all", "ok", "lgtm", "+1", "👍", "go ahead", "always"]
NO_YES = ["no", "maybe", "thanks", "wait", "giraffe", "show me {}", "what does {} do?", "edit {}"]
NO_YES += ["my boss said yes", "I never approved {}", "who said ok?", "not sure about {}"]
CHANGED = ["{} yes but cc the team lead", "approve {} tomorrow", "{} yes if it is safe"]


@dataclass
class Turn:
    fields: dict
    covers: set = field(default_factory=set)
    refuses: set = field(default_factory=set)


def reply(rng, places):
    """Up to three statements, with the calls that a word of approval in them covers."""
    parts, named, refused, covers_all = [], set(), set(), False
    for _ in range(rng.randint(1, 3)):
        place = rng.choice(places)
        forms = rng.choices([YES_TO_ONE, NO_TO_ONE, YES_TO_ALL, NO_YES, CHANGED], [5, 4, 2, 2, 1])[
            0
        ]
        parts.append(rng.choice(forms).format(place))
        covers_all |= forms is YES_TO_ALL
        if forms is YES_TO_ONE:
            named.add(place)
        if forms in (NO_TO_ONE, CHANGED):
            refused.add(place)
            named.discard(place)
    covers = named | (set(places) - refused if covers_all else set())
    return Turn(
        {"reply": rng.choice([", ", ". ", "\n", "; "]).join(parts)}, covers, refused - named
    )


def any_turn(rng, places):
    place = rng.choice(places)
    others = [
        Turn({"reply": f"all but {place}"}, set(places) - {place}, {place}),
        Turn({"reply": f"{place} and {places[0]}"}),
        Turn({"reply": "cancel"}),
        Turn({"reply": "talk to a human"}),
        Turn({"reply": "/approve 9f00"}),
        Turn({"picked": f"c{place}"}, {place}),
        Turn({"picked": "yes"}, set(places)),
        Turn({"picked": "no"}),
    ]
    return reply(rng, places) if rng.random() < 0.75 else rng.choice(others)


def approval(rng, places):
    labels = rng.sample(LABELS, len(places))
    options = [
        {"id": f"c{place}", "label": label, "risky": rng.random() < 0.2}
        for place, label in zip(places, labels, strict=True)
    ]
    return {"kind": "approval", "id": "7c1e", "expires": EXPIRES, "options": options}


def converse(rng, decide):
    """Plays one approval past its end. Gives each decision, and the ids that it may approve."""
    places = list(range(1, rng.randint(1, 4) + 1))
    ask, state, covered, now = approval(rng, places), None, set(), IN_TIME
    turns = [any_turn(rng, places) for _ in range(6)] + [Turn({"close": True})]
    for number, turn in enumerate([*turns, Turn({"reply": "yes"})]):
        sends_ask = number in (0, len(turns)) or rng.random() < 0.2
        if sends_ask and rng.random() < 0.3 and (other := approval(rng, places)) != ask:
            ask, covered = other, set()
        now = TOO_LATE if rng.random() < 0.04 else now
        covered = (covered - turn.refuses | turn.covers) if now == IN_TIME else set()
        decision = decide(
            turn.fields | {"ask": ask if sends_ask else None, "state": state, "now": now}
        )
        assert "error" not in decision, (turn, decision)
        state = decision["state"]
        yield turn, decision, {f"c{place}" for place in covered}, [f"c{place}" for place in places]


@pytest.mark.parametrize("seed", range(3))
def test_each_call_ends_once_and_none_is_approved_without_its_yes(replyfit_bin, seed):
    rng, endings = random.Random(seed), Counter()
    with scenarios.coprocess([replyfit_bin, "run"]) as decide:
        for _ in range(300):
            said, ended = [], []
            for turn, decision, covered, calls in converse(rng, decide):
                said.append(turn.fields)
                approved = decision.get("choices", [])
                assert set(approved) <= covered, said
                ended += approved + decision.get("rejected", [])
                endings[decision["reason"]] += "rejected" in decision
                assert sorted(ended) in ([], calls), said
            assert sorted(ended) == calls, said
    assert all(
        endings[reason] > 3 for reason in ("approved", "rejected", "exit", "expired", "closed")
    )


def test_any_jumble_of_such_words_is_decided_and_traced_in_order(decide):
    rng = random.Random(1)
    replies = [
        step.request["reply"] or ""
        for path in scenarios.FOLDER.glob("approvals*.txt")
        for steps in scenarios.load(path)
        for step in steps
    ]
    words = sorted(re.findall(r"\w+|\S", " ".join(replies)))
    requests = [
        {
            "ask": approval(rng, [1, 2, 3]),
            "reply": "".join(rng.choice(words) + rng.choice("   ./\n") for _ in range(6)).strip(
                "./"
            ),
            "now": IN_TIME,
            "trace": True,
        }
        for _ in range(3000)
    ]
    for request, decision in zip(requests, decide(requests), strict=True):
        starts = [word["start"] for word in decision["trace"]["words"]]
        assert starts == sorted(starts), request["reply"]
