"""Chooses the languages that get a basic pack, and gathers what such a pack holds."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

import cldr
import cldr_safety as safety
from cldr import Locale
from cldr_aliases import SERVED_BY
from cldr_answers import answers, connectives, has_own_answers
from cldr_numbers import numbers, ordinal_marks
from cldr_pack import Pack, misleading_of
from cldr_phrases import Phrase
from cldr_scripts import script_name, scripts_in
from cldr_values import grammar, phrases_of
from pack_phrases import entries

ADDED = "added.txt"
# CLDR gives these no level of coverage, but they are official or widely spoken.
UNRATED = [
    "bm", "bo", "dz", "ff", "fur", "gsw", "kab", "lg", "ln", "mg", "nd", "os", "rn", "se", "sn",
    "zgh",
]  # fmt: skip


def qualifying(data: Path) -> list[str]:
    """The languages that have a level of coverage, and a yes and a no of their own."""
    unrated = [tag for tag in UNRATED if Locale(data, tag).exists()]
    return [
        tag
        for tag in [*cldr.coverage(data), *unrated]
        if "-" not in tag and tag not in SERVED_BY and has_own_answers(Locale(data, tag))
    ]


def in_each_script(locale: Locale) -> list[Locale]:
    """The locale, and those that qualify in the language's other scripts."""
    parts = (tag.partition("-") for tag in cldr.coverage(locale.folder))
    scripts = [rest for base, _, rest in parts if base == locale.tag and len(rest) == 4]
    others = [replace(locale, tag=f"{locale.tag}-{s}") for s in scripts if s != locale.script()]
    return [locale, *filter(has_own_answers, others)]


def own_name(locale: Locale) -> str:
    names = replace(locale, tag="en").language_names() | locale.language_names()
    name: str = names.get(locale.tag, locale.tag)
    # Georgian has capitals, but starts no word with one.
    return name[0].title() + name[1:]


def added_to(folder: Path) -> Iterator[Phrase]:
    """What CLDR lacks or has wrong, written as a pack's sections with plain phrases."""
    path = folder / ADDED
    for section, value, texts in entries(path) if path.is_file() else ():
        yield from (Phrase(section, value, text.strip()) for text in texts.split("|"))


def own_phrases(locale: Locale) -> Iterator[Phrase]:
    """Leaves out what is only inherited, and words that stray into another script."""
    script = {script_name(locale.script())}
    said = answers(locale) if has_own_answers(locale) else ()
    for phrase in chain(said, connectives(locale), numbers(locale), ordinal_marks(locale)):
        # A letter may be an option's, and Nepali's "six" is also its "yes, it is".
        is_letter = len(phrase.text) == 1 and phrase.role in safety.NUMBERS
        if scripts_in(phrase.text) == script and not is_letter and phrase.text not in ("and", "or"):
            yield phrase
    inherited = {
        (phrase.role, phrase.value, phrase.text)
        for tag in ("en", "und")
        for phrase in phrases_of(replace(locale, tag=tag))
    }
    yield from (p for p in phrases_of(locale) if (p.role, p.value, p.text) not in inherited)


def basic_pack(locale: Locale, folder: Path) -> Pack:
    if not locale.exists():
        raise ValueError(f"CLDR has no data for {locale.tag}")
    locales = in_each_script(locale)
    misleading = misleading_of(folder)
    found = [p for each in locales for p in own_phrases(each) if p.text not in misleading]
    found += added_to(folder)
    distinct_accents = safety.needs_distinct_accents(found)
    found = list(safety.beside_english(safety.without_homographs(found, distinct_accents)))
    for section in ("yes", "no"):
        if all(phrase.section != section for phrase in found):
            raise ValueError(f"{locale.tag} has no word for {section}: list one in {ADDED}")
    keys = {
        "name": [own_name(locale)],
        "script": [script_name(each.script()) for each in locales],
        "level": ["basic"],
        "grammar": grammar(locale) + ["distinct_accents"] * distinct_accents,
        "accented": safety.accented_words(found),
    }
    found += safety.initials(found)
    return Pack(locale.tag, keys, list(safety.with_answers_guarded(found)))
