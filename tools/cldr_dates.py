"""The words of dates and of the times of day."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from cldr import Locale
from cldr_phrases import Phrase, is_latin_letter, phrases

WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
PERIODS = {
    "morning": set(range(12)),
    "afternoon": set(range(12, 17)),
    "evening": set(range(17, 24)),
    "night": {*range(20, 24), *range(5)},
}
SMALL_HOURS = set(range(6))
# A name takes a second period for this many hours that its first leaves out.
SUBSTANTIAL_HOURS = 3

# A field, quoted text, or other text.
PATTERN_PART = re.compile(r"([A-Za-z])\1*|'([^']*)'|([^A-Za-z']+)")


def names(table: Any, width: str, key: str) -> list[str]:
    """The forms within a date and by themselves."""
    return [context[width][key] for context in table.values() if key in context[width]]


def full_and_short(section: str, value: int, table: Any, key: str) -> Iterator[Phrase]:
    full = list(phrases(section, value, names(table, "wide", key)))
    yield from full
    for short in phrases(f"{section}.short", value, names(table, "abbreviated", key)):
        if not is_latin_letter(short.text) and all(short.key != phrase.key for phrase in full):
            yield short


def weekdays(locale: Locale) -> Iterator[Phrase]:
    table = locale.calendar()["days"]
    for number, key in enumerate(WEEKDAYS, 1):
        yield from full_and_short("weekday", number, table, key)


def months(locale: Locale) -> Iterator[Phrase]:
    table = locale.calendar()["months"]
    march = names(table, "wide", "3") + names(table, "abbreviated", "3")
    counted = list(phrases("month", 0, (n.replace("3", " {n} ") for n in march if "3" in n)))
    yield from counted
    words = tuple(phrase.text.replace("{n}", "").strip() for phrase in counted)
    for number in range(1, 13):
        named = full_and_short("month", number, table, str(number))
        # {n} also takes the number in words of "三月".
        yield from (phrase for phrase in named if not phrase.text.endswith(words))


def fields(pattern: str) -> list[tuple[str, str]]:
    """Each field's letter, with the text that follows it."""
    found = [("", "")]
    for letter, quoted, plain in PATTERN_PART.findall(pattern):
        if letter:
            found.append((letter, ""))
        else:
            found[-1] = (found[-1][0], found[-1][1] + quoted + plain)
    return found[1:]


def date_literals(locale: Locale) -> Iterator[Phrase]:
    """A word written onto a number, or that ends the date, says what the number is."""
    parts = fields(locale.calendar()["dateFormats"]["long"])
    for at, (letter, text) in enumerate(parts, 1):
        if text[:1].isspace() and at < len(parts):
            # One that touches the next field is a prefix, as in Hebrew.
            yield from phrases("date_link", "", [text] if text[-1].isspace() else [])
        elif section := {"d": "day_of_month", "y": "year"}.get(letter):
            yield from phrases(section, "", ["{n} " + text])


def is_day_first(locale: Locale) -> bool:
    pattern = locale.calendar()["dateFormats"]["short"]
    return next(letter for letter, _ in fields(pattern) if letter in "dM") == "d"


def relatives(locale: Locale) -> Iterator[Phrase]:
    table = locale.date_fields()
    for field, reach in (("day", 2), ("week", 1), ("month", 1)):
        for offset in range(-reach, reach + 1):
            name = table[field].get(f"relative-type-{offset}", "")
            yield from phrases(f"relative_{field}", offset, [name])


def hours_of(rule: Any) -> set[int]:
    start, end = int(rule["_from"][:2]), int(rule["_before"][:2])
    return {(start + step) % 24 for step in range((end - start) % 24)}


def periods_of(rules: dict[str, Any]) -> list[str]:
    """Our periods for a name, given CLDR's rule for each of its own that has that name."""
    spans = {key: hours_of(rule) for key, rule in rules.items() if "_at" not in rule}
    if not spans:
        return list(rules)
    hours = set().union(*spans.values())
    own = max(spans, key=lambda key: len(spans[key])).rstrip("12")
    if hours == {12}:
        return ["noon"]
    # Many languages' night starts at midnight; any other name of the small hours is narrower.
    if hours <= SMALL_HOURS and not (own == "night" and 0 in hours):
        return []
    chosen = [own] if hours & PERIODS[own] else []
    for period, covered in PERIODS.items():
        left = hours.difference(*(PERIODS[taken] for taken in chosen))
        if len(left & covered) >= SUBSTANTIAL_HOURS:
            chosen.append(period)
    return chosen


def periods(locale: Locale) -> Iterator[Phrase]:
    table = locale.calendar()["dayPeriods"]
    rules: dict[str, dict[str, Any]] = defaultdict(dict)
    for key, rule in locale.period_rules().items():
        for name in names(table, "wide", key) + names(table, "abbreviated", key):
            # People do not type "mat." for the morning.
            if not name.endswith(".") and key not in ("am", "pm"):
                rules[name][key] = rule
    days = {phrase.key for phrase in relatives(locale)}
    for name, its_rules in rules.items():
        for period in periods_of(its_rules):
            yield from (p for p in phrases(f"period.{period}", "", [name]) if p.key not in days)
