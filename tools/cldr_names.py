"""The names by which a table of cases may give a language."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from cldr import Locale
from cldr_aliases import nearest
from cldr_pack import HEADER

NAMES = "names.txt"
EXPLANATION = "# Every language's name in English, and each full language's in all the full ones."
# What people write, and CLDR spells otherwise.
USUAL = {"Bengali": "bn", "Farsi": "fa", "Mandarin": "zh", "Slovene": "sl", "Tagalog": "fil"}


def folded(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c) and not c.isspace())


def named_in(locale: Locale, wanted: set[str]) -> Iterator[tuple[str, str]]:
    for key, name in locale.language_names().items():
        tag, _, variant = key.partition("-alt-")
        if "-menu-" not in tag and variant != "menu" and nearest(tag.lower(), wanted):
            yield name, tag


def names_text(data: Path, languages: list[str], full: list[str]) -> str:
    shipped, written = {tag.lower() for tag in languages}, {tag.lower() for tag in full}
    english = [*named_in(Locale(data, "en"), shipped)]
    english += [(name, tag) for name, tag in USUAL.items() if tag in shipped]
    meanings: dict[str, dict[str, str]] = defaultdict(dict)
    for locale in full:
        for name, tag in named_in(Locale(data, locale), written):
            if tag.lower() in written:
                meanings[folded(name)].setdefault(tag, name)
    # English wins, and any other name that two languages share is left out.
    meanings |= {folded(name): {tag: name} for name, tag in english}
    lines = [
        f"{name} = {tag}" for one in meanings.values() if len(one) == 1 for tag, name in one.items()
    ]
    return "\n".join([*HEADER, EXPLANATION, *sorted(lines)]) + "\n"
