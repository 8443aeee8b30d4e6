"""The other tags by which a shipped language may be asked for."""

from collections.abc import Iterator
from pathlib import Path

import cldr
from cldr_pack import HEADER

ALIASES = "aliases.txt"
LONGEST_TAG = 15
# Norwegian is mostly Bokmål. The Chinese pack reads more Cantonese than a basic one would.
SERVED_BY = {"no": "nb", "yue": "zh-hant", "yue-cn": "zh", "yue-hans": "zh"}
EXPLANATION = [
    "# The longest prefix of a tag that stands on the left is replaced, until none does.",
    "# Subtags are then dropped from the end, until a language has the tag.",
]


def nearest(tag: str, shipped: set[str]) -> str:
    """The shipped language that serves the tag, or nothing."""
    while tag and tag not in shipped:
        tag = SERVED_BY[tag] if tag in SERVED_BY else tag.rpartition("-")[0]
    return tag


def candidates(data: Path) -> Iterator[tuple[str, str]]:
    replaced = cldr.supplemental(data, "aliases", "metadata")["alias"]["languageAlias"]
    yield from ((tag, alias["_replacement"]) for tag, alias in replaced.items())
    # A region implies a script only where CLDR has a locale for it: zh-TW, but not zh-US.
    defaults = cldr.read(data / "cldr-core/defaultContent.json")["defaultContent"]
    locales = {*cldr.coverage(data), *defaults}
    for tag, likely in cldr.supplemental(data, "likelySubtags", "likelySubtags").items():
        if "-" in tag and likely in locales and not tag.startswith("und"):
            yield tag, likely
    yield from SERVED_BY.items()


def aliases_text(data: Path, languages: list[str]) -> str:
    shipped = {tag.lower() for tag in languages}
    aliases = {}
    for tag, replacement in candidates(data):
        tag, target = tag.lower(), nearest(replacement.lower(), shipped)
        language = tag.partition("-")[0]
        # Dropping subtags finds the language anyway, unless an alias comes first.
        is_idle = tag in shipped or (target == language and replacement.count("-") > 0)
        if target and not is_idle and max(len(tag), len(target)) <= LONGEST_TAG:
            aliases[tag] = target
    lines = [f"{tag} = {aliases[tag]}" for tag in sorted(aliases)]
    return "\n".join([*HEADER, *EXPLANATION, *lines]) + "\n"
