"""What CLDR adds to a language that has a written pack: its words for values."""

from dataclasses import replace
from pathlib import Path

import cldr_amounts as amounts
from cldr import Locale
from cldr_pack import Pack, misleading_of
from cldr_phrases import Phrase
from cldr_values import grammar, phrases_of
from pack_phrases import entries

TAKE_PREFIXES = {"weekday", "month", "relative_day", "period"}


def beyond_english(locale: Locale) -> list[Phrase]:
    """English is always active, so no other language repeats its "km" or "usd"."""
    found = phrases_of(locale)
    if locale.tag == "en":
        return found
    english = {(p.section, p.value, p.text) for p in phrases_of(replace(locale, tag="en"))}
    shared = {*amounts.UNITS, "currency"}
    return [p for p in found if p.role not in shared or (p.section, p.value, p.text) not in english]


def prefixes_of(folder: Path) -> list[str]:
    """The one-letter `prefixes` of the language's own pack. Each adds a word for every phrase."""
    lines = entries(folder / f"{folder.name}.pack")
    listed = ",".join(text for *key, text in lines if key == ["pack", "prefixes"])
    return [prefix for prefix in map(str.strip, listed.split(",")) if len(prefix) == 1]


def with_prefixes(found: list[Phrase], prefixes: list[str], misleading: set[str]) -> list[Phrase]:
    texts = {(phrase.role, phrase.text) for phrase in found}

    def prefixed(phrase: Phrase) -> Phrase:
        text = phrase.text
        has_one = text[0] in prefixes and (phrase.role, text[1:]) in texts
        usable = [prefix for prefix in prefixes if prefix + text not in misleading]
        # With a prefix, a month's three letters are often another word.
        takes = phrase.role in TAKE_PREFIXES and phrase.section != "month.short"
        if not takes or has_one or not usable or "{" in text:
            return phrase
        return replace(phrase, text=f"[{'|'.join(usable)}]{text}")

    return [prefixed(phrase) for phrase in found]


def values_pack(locale: Locale, folder: Path) -> Pack:
    misleading = misleading_of(folder)
    usable = [phrase for phrase in beyond_english(locale) if phrase.text not in misleading]
    found = with_prefixes(usable, prefixes_of(folder), misleading)
    return Pack(locale.tag, {"grammar": grammar(locale)}, found)
