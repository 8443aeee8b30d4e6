"""Numbers in words, and what makes an ordinal of a number in digits."""

import re
from collections.abc import Iterator
from typing import Any

from cldr import Locale
from cldr_phrases import Phrase, phrases
from cldr_rbnf import DIGITS, spellings

# There is no 0, whose word often means "nothing" or "no".
NUMBERS = [*range(1, 32), *range(40, 100, 10)]
LAST_ORDINAL = 31
# Beyond this, a number comes in one form alone.
LAST_INFLECTED = 10
SCALES = (100, 1000)
FORM = "(-(masculine|feminine|neuter|common))?(-(accusative|genitive))?"


def rule_sets(rules: dict[str, Any], stem: str) -> list[str]:
    """The plainest comes first."""
    named = [name for name in rules if re.fullmatch(stem + FORM, name)]
    return sorted(named, key=lambda name: name.endswith(("accusative", "genitive")))


def words(rules: dict[str, Any], name: str, number: int) -> list[str]:
    # Khmer and Lao part their words with zero-width spaces.
    spelt = (text.replace("\u200b", " ") for text in spellings(rules, name, number))
    return [phrase.text for phrase in phrases("", "", spelt) if DIGITS not in phrase.text]


def spelt_out(section: str, rules: dict[str, Any], names: list[str]) -> Iterator[Phrase]:
    for number in NUMBERS:
        if section == "ordinal" and number > LAST_ORDINAL:
            return
        units = number % 10
        for name in names if number <= LAST_INFLECTED else names[:1]:
            # The engine puts "twenty one" together.
            composed = {
                f"{tens} {unit}"
                for tens in (words(rules, "%spellout-numbering", number - units) if units else [])
                for unit in words(rules, name, units)
                if number > 20
            }
            texts = (text for text in words(rules, name, number) if text not in composed)
            yield from phrases(section, number, texts)


def scales(rules: dict[str, Any], names: list[str]) -> Iterator[Phrase]:
    """What follows "three" in "three hundred" is a scale, if it also follows "four"."""

    def after(factor: int, scale: int) -> list[str]:
        return [
            text.removeprefix(head).strip(" -")
            for text in words(rules, names[0], factor * scale)
            for name in names
            for head in words(rules, name, factor)
            if text.startswith(head)
        ]

    for scale in SCALES:
        found = [text for text in after(3, scale) if text in after(4, scale)]
        whole = words(rules, names[0], scale)
        if found:
            alone = [text for text in whole if " " not in text]
            yield from phrases("cardinal.scale", scale, found + alone)
        else:
            # Where the factor comes last, the engine would read "hundred three" as 103.
            tripled = " ".join(words(rules, names[0], 3 * scale)).split()
            yield from phrases("cardinal", scale, (t for t in whole if t.split()[0] not in tripled))


def numbers(locale: Locale) -> Iterator[Phrase]:
    rules = locale.number_rules("SpelloutRules")
    if not rules:
        return
    names = ["%spellout-numbering", *rule_sets(rules, "%spellout-cardinal")]
    yield from spelt_out("cardinal", rules, names)
    yield from scales(rules, names)
    # Rules that lack an ordinal give the cardinal.
    texts = {text for name in names for number in NUMBERS for text in words(rules, name, number)}
    ordinals = spelt_out("ordinal", rules, rule_sets(rules, "%spellout-ordinal"))
    yield from (phrase for phrase in ordinals if phrase.text not in texts)


def ordinal_marks(locale: Locale) -> Iterator[Phrase]:
    rules = locale.number_rules("OrdinalRules")
    for name in rule_sets(rules, "%digits-ordinal"):
        for number in range(1, LAST_ORDINAL + 1):
            for text in spellings(rules, name, number):
                before, slot, after = (part.strip(" -'") for part in text.partition(DIGITS))
                mark = before + after
                # One letter would make an ordinal of seat 2A.
                if slot and not (len(mark) == 1 and mark.islower()):
                    yield from phrases("nth", "", [f"{before} {DIGITS} {after}"])
