"""Hostile requests made of a bot's `said`, and of what a channel adds to a reply."""

from collections.abc import Iterator

from hostile import (
    ASK_BYTES,
    MAX_OPTIONS,
    MAX_SAID_BYTES,
    MESSAGES,
    MOST_ALIASES,
    NOW,
    TARGET_BYTES,
    WHICH,
    Question,
    Writer,
    as_targets,
    choice,
    repeating,
    with_ids,
)
from menus import MAX_REPLY_BYTES
from processes import Json

HEADER = "On Tue, 5 Jan 2027 at 10:00, Ann Lee <ann@example.com> wrote:\n"
FIELDS = "From: Ann <ann@example.com>\nSent: 5 Jan 2027 10:00\nTo: Bob\nSubject: Tea\n\n"


def filled(unit: str, opening: str = "", ending: str = "") -> str:
    room = MAX_REPLY_BYTES - len((opening + ending).encode())
    return opening + unit * (room // len(unit.encode())) + ending


def said_questions() -> Iterator[Question]:
    words = ["item", "tea", "milk", "row", "or", "and", "not", "yes", "1", "22", "$5", "deep"]
    messages = {
        **MESSAGES,
        "Bullets of one letter": repeating("Options:\n", "- q\n", WHICH),
        "Items with values": repeating("Options:\n", "{}. Tea, 9:30-11:00, 6 Mar, ${}\n", WHICH),
        "Terms before a question": repeating("", "Pay ${} to Ann at 9:30. ", "Shall I go ahead?"),
    }
    for name, message in messages.items():
        fields = {"ask": {"said": message(MAX_SAID_BYTES), "spoken": True}, "now": NOW}
        has_values = "$" in message(100)
        yield Question(f"said: {name.lower()}", fields, words, has_values=has_values)


def additions() -> dict[str, str]:
    """Most are compared with the labels or the prompt, which are made of the same letter."""
    name = "A" + "a" * 200 + "b" + "a" * 200
    return {
        "quoted lines": filled("> a\nb\n"),
        "quotation marks": filled("\"a\" 'a' «a» ", "Liked "),
        "reactions": filled('Liked "A"\n'),
        "threads": filled(f"{HEADER}> a\n\n", "zq\n\n"),
        "mail fields": filled(FIELDS, "zq\n\n"),
        "signatures": filled("Regards,\nAnn Lee\n+1 555 010 0000\n\n", "zq\n\n"),
        "a postscript": filled("PS ", f"zq\n\n{FIELDS}a\n\n", "b"),
        "rules": filled("--\n\n"),
        "rows of names": filled("A A\n", "zq\n\nRegards\n", "9\n"),
        "a long name": f"zq\n\n{name}",
        "many names": filled("Ab Ab Ab Ab\n\nSent from my iPhone\n\n", "zq\n\n"),
        "mentions": "@b <@b> zq <at>b</at> @b",
        "short codes": filled(":smile: :+1: "),
        "entities and tags": filled("<p>&amp;&#97;<s>a</s><blockquote>a</blockquote></p>"),
        "struck words": filled("~a~ a\u0336 ~~"),
        "pasted prompts": filled("a" * 12 + "\n"),
        "symbols": filled("%"),
        "a cut label": "a" * 900 + "...",
    }


def quoting_questions() -> Iterator[Question]:
    def question(name: str, fields: Json, *kinds: str, lead: str = "zq") -> Question:
        """Unless `kinds` picks some, it gets every addition."""
        own = {kind: text for kind, text in additions().items() if kind in kinds or not kinds}
        return Question(
            f"quoting: {name}",
            fields,
            [],
            own_replies=own,
            only_alternatives=bool(kinds),
            lead=lead,
        )

    def long_targets(label: str) -> Json:
        return as_targets(with_ids([label] * (TARGET_BYTES // 1000)))

    def aliased(aliases: list[str]) -> Json:
        return {"ask": {"prompt": "a" * 12, "options": [{"label": "Tea", "aliases": aliases}]}}

    rows = "rules", "rows of names", "many names", "reactions", "pasted prompts"
    prose = Writer(["pay", "$5", "to", "Ann", "at", "9:30", "or", "not,"]).text(ASK_BYTES)
    calls = {"kind": "approval", "id": "r7", "options": with_ids(["a" * 45] * MAX_OPTIONS)}
    postscripts = {"prompt": "PS " * (ASK_BYTES // 3), "options": ["Tea"]}
    yield question("1 KiB labels", choice(with_ids(["a" * 1000] * (ASK_BYTES // 1000))))
    yield question("a long prompt", {"ask": {"prompt": prose + "?"}}, lead="yes")
    yield question("10,000 calls", {"ask": calls})
    yield question("a prompt of postscripts", {"ask": postscripts}, "a postscript")
    yield question("380,000 aliases", aliased(["b"] * MOST_ALIASES), *rows)
    yield question("aliases as long as rows", aliased(["A B", "a" * 11 + "b"] * 33_000), *rows)
    yield question(
        "1 KiB targets", long_targets("a" * 1000), "a long name", "short codes", "a cut label"
    )
    yield question("targets of mentions", long_targets("@" + "é" * 499), "mentions")
    yield question("targets of symbols", long_targets("§" * 500), "symbols", "rules")


def questions() -> Iterator[Question]:
    yield from said_questions()
    yield from quoting_questions()
