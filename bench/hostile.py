"""Requests within the limits that are built to be slow. The same on every run.

Each question fills a limit with one kind of text, and is given every kind of reply. Questions
that are aimed at one mechanism bring replies of their own: hostile_channels.py has those for a
bot's message and for what a channel adds to a reply, and hostile_dialogs.py the others.
"""

import bisect
import itertools
import random
import string
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from menus import MAX_REPLY_BYTES, cut, misspelt, near_identical
from processes import Json

MAX_OPTIONS = 10_000
MAX_LABEL_BYTES = 1024
MAX_ALTERNATIVES = 10
MAX_SAID_BYTES = 64 * 1024
MAX_ATTRIBUTES = 32
MAX_TARGET_ATTRIBUTES = 100_000
ASK_BYTES = 500_000
# With every attribute each, about as many as fit in a request beside their `state`.
FULLEST_OPTIONS = 4_000
# As many of one byte as an ask has room for beside its `state`.
MOST_ALIASES = 380_000
TARGET_BYTES = 3_700_000
# It is the first of any targets, so that a reply can open one and have its alternatives weighed.
PLAIN_TARGET = "Zebra"

# A longer reply is cheaper: past these, src/base/tuning.h has it not corrected, and not read.
CORRECTED_WORDS = 48
READ_WORDS = 1000
READ_CONDITIONS = 16
# Nor is a list with many more distinct words.
READ_TERMS = 130_000

NOW = "2027-01-04T09:00:00+01:00"
CONDITIONS = (
    *("under ${n}", "over {n}", "after {hour}", "between {hour} and 11", "before {hour} March"),
    *("closest to ${n}", "at least {hour} kg", "{hour}0th cheapest", "the 9 earliest", "tomorrow"),
    *("not {hour}:30", "cheaper than {word}", "most {word}", "{hour} {word}", "{word}"),
)

HEBREW = "אבגדהוזחטיכלמנסעפצקרשת"
HEBREW_PREFIXES = ("ו", "ה", "ב", "ל", "ש", "וה", "שב", "וכש", "מה")
CUES = "no yes not the other one first last but and or maybe please none of those wait cancel what"


@dataclass(frozen=True)
class Question:
    name: str
    fields: Json
    words: list[str]  # what the replies are made of
    lang: str = "en"
    space: str = " "
    has_values: bool = False
    own_replies: dict[str, str] = field(default_factory=dict)  # in place of the usual kinds
    earlier: tuple[Json, ...] = ()  # turns that are played first, for their `state`
    only_alternatives: bool = False  # spares time where a reply alone adds nothing
    lead: str = "zq"  # alternatives are weighed only beside a reply that is noise or an answer


class Writer:
    """Draws texts from a vocabulary."""

    def __init__(self, words: list[str], space: str = " ") -> None:
        self.words, self.space, self.random = words, space, random.Random(0)
        self.word_bytes = len((space.join(words) + space).encode()) / len(words)

    def pick(self, count: int) -> list[str]:
        return self.random.choices(self.words, k=count)

    def text(self, length: int) -> str:
        return cut(self.space.join(self.pick(max(1, int(length / self.word_bytes)))), length)

    def options(self, count: int, total: int) -> list[Json]:
        length = min(MAX_LABEL_BYTES, total // count - len(str(count)))
        return with_ids([self.text(length) for _ in range(count)])


def with_ids(labels: list[str]) -> list[Json]:
    return [{"id": str(i), "label": label} for i, label in enumerate(labels)]


def coined(letters: str, length: int, count: int) -> list[str]:
    draw = random.Random(length)
    return ["".join(draw.choices(letters, k=length)) for _ in range(count)]


def characters(first: int, count: int) -> list[str]:
    return [chr(first + i) for i in range(count)]


def choice(options: list[Json]) -> Json:
    return {"ask": {"options": options}}


def listed(count: int) -> Callable[[Writer], Json]:
    return lambda writer: choice(writer.options(count, ASK_BYTES))


def described(count: int) -> Callable[[Writer], Json]:
    def fields(writer: Writer) -> Json:
        length = ASK_BYTES // count - 12
        labels = with_ids([f"item {i}" for i in range(count)])
        return choice([{**x, "description": writer.text(length)} for x in labels])

    return fields


def aliased(writer: Writer, count: int, aliases: int) -> list[Json]:
    return [{**x, "aliases": writer.pick(aliases)} for x in with_ids(writer.pick(count))]


def one_word_apart(writer: Writer) -> Json:
    shared = writer.text(980)
    return choice(with_ids([f"{shared} {word}" for word in writer.pick(500)]))


def punctuation_apart(writer: Writer) -> Json:
    marks = itertools.islice(itertools.product(".,;:!?-_/+", repeat=4), MAX_OPTIONS)
    return choice(with_ids([" ".join(writer.words) + "".join(mark) for mark in marks]))


def consent(writer: Writer, length: int = 1500) -> Json:
    return {"ask": {"kind": "consent", "prompt": writer.text(length)}}


def as_targets(options: list[Json]) -> Json:
    return {"targets": [PLAIN_TARGET, *options[: MAX_OPTIONS - 1]]}


def targets(writer: Writer, total: int = TARGET_BYTES) -> Json:
    return as_targets(writer.options(MAX_OPTIONS, total))


def half_alike(writer: Writer) -> Json:
    """Each word of a reply names half of them, and the other half earn the budget for that."""
    half = MAX_OPTIONS // 2
    return as_targets(with_ids(writer.pick(half) + ["x " * (TARGET_BYTES // half // 2)] * half))


def attributed(writer: Writer, count: int, each: int, shared_names: bool) -> list[Json]:
    """A name is read only once for as long as the options share it."""
    names = list(map("".join, itertools.product(string.ascii_lowercase, repeat=2)))
    options = with_ids(["x"] * count)
    for option in options:
        own = names[:each] if shared_names else writer.random.sample(names, each)
        option["attributes"] = dict(zip(own, writer.pick(each), strict=True))
    return options


def bare_attributes(writer: Writer) -> Json:
    """The most attributes that an ask has room for: a letter and a digit each."""
    names = (string.ascii_lowercase + string.digits)[:MAX_ATTRIBUTES]
    options = with_ids(["x"] * FULLEST_OPTIONS)
    return choice(
        [
            {**x, "attributes": {name: writer.random.randrange(10) for name in names}}
            for x in options
        ]
    )


def value_questions() -> Iterator[Question]:
    prices = [f"${n}" for n in range(1, 100)]
    days = [f"{n % 12 + 1}/{n % 28 + 1}" for n in range(84)] + ["Mon", "Tue", "today", "6 Mar"]
    hours = [f"{n % 12 + 1}:{n % 60:02}" for n in range(0, 300, 5)] + ["9-11am", "noon"]
    mixed = prices + days + hours + [f"{n}{unit}" for n in range(20) for unit in ("kg", "h", "GB")]
    traits = coined(string.ascii_lowercase, 4, 2000)

    def question(name: str, words: list[str], fields: Callable[[Writer], Json]) -> Question:
        return Question(name, {**fields(Writer(words)), "now": NOW}, words, has_values=True)

    def filled(each: int, shared_names: bool) -> Callable[[Writer], Json]:
        def fields(writer: Writer) -> Json:
            count = min(MAX_OPTIONS, int(ASK_BYTES / (each * (writer.word_bytes + 1) + 5)))
            return choice(attributed(writer, count, each, shared_names))

        return fields

    def attributed_targets(writer: Writer) -> Json:
        each = MAX_TARGET_ATTRIBUTES // MAX_OPTIONS
        return as_targets(attributed(writer, MAX_OPTIONS, each, False))

    yield question("consent, full of values", mixed, lambda w: consent(w, 350))
    yield question("10,000 labels of prices", prices, listed(MAX_OPTIONS))
    yield question("10,000 labels of days and times", days + hours, listed(MAX_OPTIONS))
    yield question("10,000 labels of mixed values", mixed, listed(MAX_OPTIONS))
    yield question("1 KiB labels of mixed values", mixed, listed(500))
    yield question("10,000 descriptions of values", mixed, described(MAX_OPTIONS))
    yield question("10,000 options, 7 attributes", mixed, filled(7, True))
    yield question("32 attributes of values", mixed, filled(MAX_ATTRIBUTES, True))
    yield question("32 attributes, names unshared", mixed, filled(MAX_ATTRIBUTES, False))
    yield question("32 attributes of words", traits, filled(MAX_ATTRIBUTES, False))
    yield question("32 attributes of one digit", list(string.ascii_lowercase), bare_attributes)
    yield question("targets, 100,000 attributes", mixed, attributed_targets)


def questions() -> Iterator[Question]:
    letters = list(string.ascii_lowercase)
    distinct = coined(string.ascii_lowercase, 7, 300_000)
    short = coined(string.ascii_lowercase, 3, 50_000)
    four_letters = list(map("".join, itertools.product(letters, repeat=4)))
    # Words of one length and the same few letters pass every filter before the edit distance.
    anagrams = coined("aeinrst", 10, 300_000)
    long_anagrams = coined("aeinrst", 30, 20_000)
    numbers = [f"{n % 12 + 1}:{n % 60:02}" if n % 2 else str(n) for n in range(2000)]
    hebrew = [p + w for p, w in zip(itertools.cycle(HEBREW_PREFIXES), coined(HEBREW, 4, 50_000))]
    han, kana = characters(0x4E00, 2000), characters(0x3042, 80)
    cues, alike = CUES.split(), near_identical(MAX_OPTIONS)
    shared = alike[0].lower().split()

    def question(
        name: str, words: list[str], fields: Callable[[Writer], Json], lang: str = "en"
    ) -> Question:
        space = "" if lang in ("ja", "zh") else " "
        return Question(name, fields(Writer(words, space)), words, lang, space)

    yield question("3 short labels", cues, lambda _: choice(with_ids(["Tea", "Coffee", "Milk"])))
    yield question("consent", cues, consent)
    yield question("consent, Hebrew", hebrew, consent, "he")
    yield question("10,000 labels, no word twice", distinct, listed(MAX_OPTIONS))
    yield question("10,000 near-identical labels", shared, lambda _: choice(with_ids(alike)))
    yield question("10,000 labels apart by punctuation", shared, punctuation_apart)
    yield question("10,000 labels of anagrams", anagrams, listed(MAX_OPTIONS))
    yield question("10,000 labels of numbers and times", numbers, listed(MAX_OPTIONS))
    yield question("10,000 labels of cue words", cues, listed(MAX_OPTIONS))
    yield question("10,000 Hebrew labels with prefixes", hebrew, listed(MAX_OPTIONS), "he")
    yield question("10,000 Chinese labels", han, listed(MAX_OPTIONS), "zh")
    yield question("1 KiB labels, one word apart", distinct[:300], one_word_apart)
    yield question("1 KiB labels of single letters", letters, listed(500))
    yield question("1 KiB labels of long anagrams", long_anagrams, listed(500))
    yield question("1 KiB labels of kana", kana, listed(500), "ja")
    yield question("1 KiB labels of emoji", characters(0x1F600, 64), listed(500))
    yield question("1 KiB labels of ligatures", ["\ufdfa", "\u3316", "\ufb03"], listed(500))
    yield question("150,000 aliases", short, lambda w: choice(aliased(w, 3, 50_000)))
    yield question("10,000 descriptions", distinct[:2000], described(MAX_OPTIONS))
    yield question("4 KB descriptions", anagrams[:2000], described(125))
    yield question("4 KB Hebrew descriptions", hebrew, described(125), "he")
    yield question("10,000 targets of distinct words", distinct[:READ_TERMS], targets)
    yield question("10,000 targets of anagrams", anagrams[:READ_TERMS], targets)
    yield question("10,000 targets of single letters", letters, targets)
    yield question("10,000 targets of short words", four_letters, targets)
    yield question("10,000 targets of letters and digits", ["a1b2c3d4e5" * 9], targets)
    yield question("10,000 targets of ligatures", ["\u3316" * 30, "\ufdfa" * 30], targets)
    yield question("10,000 targets, half of them alike", ["q"], half_alike)
    yield question("10,000 Hebrew targets", hebrew, targets, "he")
    yield question("targets, 100,000 aliases", short, lambda w: as_targets(aliased(w, 10_000, 10)))
    yield from value_questions()


def repeating(opening: str, unit: str, ending: str) -> Callable[[int], str]:
    """An ASCII message of up to a given length. Each {} of the repeated `unit` counts up."""

    def message(length: int) -> str:
        room = length - len(opening + ending)
        units = [unit.replace("{}", str(n)) for n in range(1, room)]
        count = bisect.bisect(list(itertools.accumulate(map(len, units))), room)
        return opening + "".join(units[:count]) + ending

    return message


WHICH = "\n\nWhich would you like?"
# A bot's messages that are built to be slow, by their length in bytes.
MESSAGES = {
    "Numbered items": repeating("Options:\n", "{}. Item {}\n", WHICH),
    "Items in one line": repeating("Pick one: ", "{}) item, ", "?"),
    "Many short lists": repeating("", "Options:\n1. Tea\n2. Milk\n\n", WHICH),
    "Titles": repeating("", "# A\n## B\n### C\n**D**\ntext\n", WHICH),
    "Table rows": repeating("| A | B |\n|-|-|\n", "| Row {} | $5 |\n", WHICH),
    "Deep nesting": repeating("", "> - 1. " * 40 + "deep\n", WHICH),
    "Unclosed marks": repeating("", '**a _b [c](d `` <b " ( ', WHICH),
    "Questions": repeating("Shall I send it? ", "Let me know. Is that correct? ", ""),
    "One endless question": repeating("Would you like ", "tea {}, or ", "milk?"),
    "Recommendations": repeating("Options:\n", "{}. Tea (recommended). I suggest it.\n", WHICH),
}


def replies(question: Question) -> dict[str, Callable[[], str]]:
    """By kind, a function that gives another such reply at each call."""
    if question.own_replies:
        return {x: partial(cut, text, MAX_REPLY_BYTES) for x, text in question.own_replies.items()}
    writer = Writer(question.words, question.space)
    join = question.space.join
    opening = "open " if "targets" in question.fields else ""
    labels = [option["label"] for option in options_of(question)] or question.words

    def reply(make: Callable[[], str]) -> Callable[[], str]:
        return lambda: cut(opening + make(), MAX_REPLY_BYTES)

    def refusals() -> str:
        return ", ".join(f"not {word}" for word in writer.pick(READ_WORDS // 2))

    def whole_labels() -> str:
        count = READ_WORDS // (len(labels[0].split() if question.space else labels[0]) + 1)
        return " or ".join(writer.random.choices(labels, k=max(1, count)))

    def conditions(count: int, between: str) -> Callable[[], str]:
        def one() -> str:
            draw = writer.random
            n, hour, word = draw.randint(2, 99), draw.randint(2, 9), writer.pick(1)[0]
            return draw.choice(CONDITIONS).format(n=n, hour=hour, word=word)

        return reply(lambda: between.join(one() for _ in range(count)))

    kinds = {
        "typos": reply(lambda: join(map(misspelt, writer.pick(CORRECTED_WORDS - 1)))),
        "1,000 words": reply(lambda: join(writer.pick(READ_WORDS))),
        "refusals": reply(refusals),
        "whole labels": reply(whole_labels),
    }
    if question.has_values:
        kinds["conditions"] = conditions(READ_CONDITIONS, " ")
        kinds["either condition"] = conditions(READ_CONDITIONS, " or ")
        kinds["300 conditions"] = conditions(300, ", ")
    return kinds


def options_of(question: Question) -> list[Json]:
    found: list[Json] = question.fields.get("ask", {}).get("options", [])
    return found or question.fields.get("targets", [])[1:]


def requests(question: Question) -> Iterator[tuple[str, Json]]:
    """Each kind of reply alone and as alternatives, with all the output there is to ask for."""
    config = {"classifier": True, "suggest": True, **question.fields.get("config", {})}
    base = {**question.fields, "lang": question.lang, "trace": True, "config": config}
    lead = PLAIN_TARGET if "targets" in question.fields else question.lead
    for kind, reply in replies(question).items():
        if not question.only_alternatives and "targets" not in question.fields:
            yield kind, {**base, "reply": reply()}
        alternatives = [reply() for _ in range(MAX_ALTERNATIVES)]
        yield f"10 × {kind}", {**base, "reply": lead, "alternatives": alternatives}
