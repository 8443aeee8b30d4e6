"""Hostile requests for approvals, speech, values, models, `state` and other languages."""

import csv
import itertools
import string
from collections.abc import Iterator
from dataclasses import replace

from hostile import (
    ASK_BYTES,
    MAX_ATTRIBUTES,
    MAX_OPTIONS,
    MAX_SAID_BYTES,
    MOST_ALIASES,
    NOW,
    READ_CONDITIONS,
    READ_WORDS,
    Question,
    Writer,
    as_targets,
    bare_attributes,
    coined,
    targets,
    with_ids,
)
from processes import ROOT, Json

LETTERS = string.ascii_lowercase
UNSPACED = ("ja", "th", "zh")


def repeated(unit: str, words: int = READ_WORDS) -> str:
    """Each {} counts up."""
    count = words // len(unit.replace("-", " ").split())
    return "".join(unit.replace("{}", str(n + 1)) for n in range(count))


def aimed(name: str, ask: Json, replies: dict[str, str], *earlier: str) -> Question:
    turns = tuple({"ask": ask, "reply": reply, "now": NOW} for reply in earlier)
    return Question(name, {"ask": ask, "now": NOW}, [], own_replies=replies, earlier=turns)


def approvals() -> Iterator[Question]:
    replies = {
        "verdicts": repeated("{} yes, 1{} no, "),
        "ranges": repeated("approve {}-9999, reject 2-{}, "),
        "exceptions": "all except " + repeated("{}, "),
        "all and the rest": repeated("reject all, approve the rest, "),
        "remarks": repeated("yes, but tomorrow {}, "),
        "questions": repeated("what is {}? "),
        "edits": repeated("change file to {}, "),
        "ids": "/approve " + repeated("c{}x ", 500),
        "the labels' words": repeated("send to file "),
        "one call's word": repeated("zebra, "),
        "verbs": repeated("get rid of the file, "),
    }
    lists = {
        "10,000 calls": [f"Send file {n} to Ann and delete the file" for n in range(MAX_OPTIONS)],
        "calls of 1 KiB": ["Zebra " + "q1" * 500] + ["send to file " * 76] * 499,
        "calls of one long word": ["Zebra " + "q1" * 500] + ["x1" * 500] * 499,
    }
    for name, labels in lists.items():
        ask = {"kind": "approval", "id": "r7", "spoken": True, "options": with_ids(labels)}
        yield aimed(f"approval: {name}", ask, replies, "approve 2-400")


def spoken_lists() -> Iterator[Question]:
    kinds = {"spoken": True, "lettered": True, "multi": True}
    for name, words, lang in (
        ("short names", coined(LETTERS, 4, 200_000), "en"),
        ("long names", coined("aeiouchgstw", 24, 30_000), "en"),
        ("French names", coined("aeiounxcgs", 6, 200_000), "fr"),
        ("German names", coined("aeiuschtzd", 6, 200_000), "de"),
        ("Russian names", coined("аеиостнвдзь", 5, 100_000), "ru"),
    ):
        ask = {**kinds, "options": Writer(words).options(MAX_OPTIONS, ASK_BYTES)}
        yield Question(f"spoken: {name}", {"ask": ask}, words, lang)
    replies = {
        "letters": repeated("b and c, "),
        "ranges": repeated("{}-9999, "),
        "places": repeated("the 9999th tea, "),
        "exceptions": "all but " + repeated("{}, "),
        "recommendations": repeated("your recommendation, "),
        "no preference": "either is fine",
    }
    teas = [
        {**x, "recommended": True}
        for x in with_ids([f"Tea {x}" for x in coined(LETTERS, 40, MAX_OPTIONS)])
    ]
    ask = {**kinds, "options": teas}
    yield aimed("multi: 10,000 options", ask, replies)
    yield aimed("multi: all but two ruled out", ask, replies, "not 1-9998")


def short_lists() -> Iterator[Question]:
    """The labels of a short list are read as replies are, for a yes, a no or a person."""
    replies = {"a person": "talk to a human", "yes": "yes", "a long yes": repeated("yes q ", 500)}
    for count in (8, 40):
        labels = ["yes " + "q1" * 500, "no " + "\u3316" * 180] * (count // 2)
        yield aimed(f"{count} labels of 1,000 words", {"options": with_ids(labels)}, replies)


def numbers() -> list[Json]:
    """The most values that an ask has room for."""
    description = "1 2 3 4 5 6 7 8 9 1 2 3 4 5"
    labels = with_ids(["1a2b3c4d5e6f7 $9"] * MAX_OPTIONS)
    return [{**x, "description": description} for x in labels]


def values() -> Iterator[Question]:
    """A condition takes memory for every option, however few of them have a value."""
    replies = {
        "traits": repeated("blue "),
        "16 traits": repeated("blue zq ", 2 * READ_CONDITIONS),
        "attributes' names": repeated("colour "),
        "descriptions' words": "the cheapest " + repeated("wifx "),
        "numbers": repeated("{} zq ", 120),
        "bounds": repeated("under ${} zq ", 3 * READ_CONDITIONS),
        "comparisons": repeated("cheaper than zebra, ", 3 * READ_CONDITIONS),
        "places": repeated("the last flight, "),
    }
    two = with_ids(["Zebra $5 9:30", "Yak $7 10:30"])
    two[0] |= {"attributes": {"colour": "blue"}, "description": "wifi"}
    hours = dict.fromkeys(LETTERS + "012345", "1-2pm 3-4pm 5-6pm 7-8pm")
    lists = {
        "only two options": with_ids(["x " * 22] * MAX_OPTIONS),
        "numbers in labels and descriptions": numbers(),
        "ranges in attributes": [
            {**x, "attributes": hours}
            for x in with_ids(["x"] * (ASK_BYTES // MAX_ATTRIBUTES // 25))
        ],
    }
    for name, options in lists.items():
        ask = {"multi": True, "spoken": True, "options": two + options[2:]}
        yield replace(aimed(f"values: {name}", ask, replies), only_alternatives=True)


def models() -> Iterator[Question]:
    words = coined(LETTERS, 5, 2000)
    writer = Writer(words)
    replies = {"other words": repeated("zq{} ", 500), "their words": writer.text(5000)}
    many = [{**x, "examples": ["a"] * 18} for x in with_ids(writer.pick(MAX_OPTIONS))]
    escaped = [{"id": f'option_"{n}' + "\x01" * 20, "label": "x"} for n in range(MAX_OPTIONS)]
    for name, options in (("180,000 examples", many), ("ids to escape", escaped)):
        ask = {"topics": True, "options": options}
        cosines = {x["id"]: n / MAX_OPTIONS for n, x in enumerate(options)}
        verdict = {"intent": "select", "choiceId": "none", "confidence": 0.9}
        answers = {"ask": ask, "similarities": cosines, "verdict": verdict}
        yield aimed(f"compare: {name}", ask, replies)
        yield Question(f"similarities: {name}", answers, [], own_replies=replies)


def wordings() -> Iterator[Question]:
    """A confirmation names every option, once for each placeholder."""
    ask = {
        "multi": True,
        "options": [{**x, "risky": True} for x in with_ids(["\x01" * 1000] * 315)],
    }
    template = "{option}" * 16
    config = {"templates": {"confirm": template, "confirm_risky": template}}
    for name, spoken in (("written", False), ("spoken", True)):
        fields = {"ask": {**ask, "spoken": spoken}, "config": config}
        yield Question(f"16 placeholders, {name}", fields, [], own_replies={"all": "all"})


def mixed_targets(total: int) -> Json:
    """Names that tie, and nearly as many distinct and folded words as a list is read with."""
    distinct = [x["label"] for x in Writer(coined(LETTERS, 5, 200_000)).options(500, 500_000)]
    ligatures = ["\u3316" * 180] * 480
    letters = ["x " * 500] * ((total - 1_000_000) // 1025 * 2 // 3)
    long_words = ["x" * 1000] * (len(letters) // 2)
    return as_targets(with_ids(["q"] * 6000 + distinct + ligatures + letters + long_words))


def states() -> Iterator[Question]:
    """A closed list is read beside the targets. An ask beside its `state` is held twice."""
    letters = Writer(list(LETTERS))
    conditions = repeated("under ${} zq ", 3 * READ_CONDITIONS)
    replies = {
        "ties": repeated("q "),
        "traits": repeated("blue zq ", 2 * READ_CONDITIONS),
        "traits and ties": repeated("blue zq ", 2 * READ_CONDITIONS) + repeated("q ", 8),
        "conditions and ties": conditions + repeated("q ", 900),
        "numbers and letters": repeated("{} zq ", 120) + letters.text(400),
    }
    valued = numbers()
    valued[0]["attributes"] = {"colour": "blue"}
    aliased = [{"label": "Tea", "aliases": letters.pick(MOST_ALIASES)}]
    # Each with the bytes that its `state` leaves for targets.
    asks = {
        "values": ({"options": valued}, 3_400_000),
        "attributes": (bare_attributes(letters)["ask"], 2_700_000),
        "aliases": ({"options": aliased}, 2_600_000),
    }
    for name, (ask, room) in asks.items():
        beside_state = {**mixed_targets(room), "now": NOW}
        closed, opened = {"ask": ask, "close": True}, {"ask": ask, "reply": "zq"}
        fields = {"ask": ask, **targets(letters, 300_000), "now": NOW}
        yield Question(
            f"state of {name}, targets", beside_state, [], own_replies=replies, earlier=(closed,)
        )
        yield Question(
            f"state and ask of {name}, targets", fields, [], own_replies=replies, earlier=(opened,)
        )


def languages() -> Iterator[Question]:
    """Each full language's example replies, as labels, as calls and as a bot's message."""
    for path in sorted((ROOT / "lang").glob("*/examples.csv")):
        lang = path.parent.name
        with path.open(encoding="utf-8", newline="") as file:
            phrases = [row["reply"] for row in csv.DictReader(file) if row["reply"].strip()]
        writer = Writer(phrases, ", ")
        reply = writer.text(2400 if lang in UNSPACED or lang == "ko" else 3600)
        options = with_ids([f"{x} {n}" for n, x in enumerate(writer.pick(2000))])
        options = [{**x, "description": writer.text(ASK_BYTES // 2000 - 130)} for x in options]
        asks = {
            "choice": {"options": options, "spoken": True, "multi": True},
            "approval": {"options": options, "kind": "approval", "id": "r7"},
            "said": {"said": writer.text(MAX_SAID_BYTES - 1) + "?"},
        }
        for name, ask in asks.items():
            fields = {"ask": ask, "now": NOW}
            yield Question(f"{lang}: {name}", fields, [], lang, own_replies={"phrases": reply})


def questions() -> Iterator[Question]:
    kinds = approvals, spoken_lists, short_lists, values, models, wordings, states, languages
    return itertools.chain.from_iterable(kind() for kind in kinds)
