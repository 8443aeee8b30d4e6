"""Turns CLDR's names into phrases that a pack can hold."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

# Hyphens, apostrophes and Hebrew's marks of abbreviation, which the tokenizer reads through.
WITHIN_WORDS = "-'‘’׳״"
# They end a syllable and a clause, and so are written after any word.
TIBETAN_STOPS = str.maketrans("་།", "  ")


@dataclass(frozen=True)
class Phrase:
    section: str
    value: str
    text: str
    # CLDR ends it with a full stop.
    clipped: bool = False

    @property
    def role(self) -> str:
        return self.section.partition(".")[0]

    @property
    def key(self) -> str:
        return fold(self.text)


def fold(text: str) -> str:
    """Near enough to the library's folding to find clashes; packc reports any that it misses."""
    bare = re.sub("[\u0300-\u036f'‘’׳״]", "", unicodedata.normalize("NFKD", text.casefold()))
    return bare.replace("-", " ")


def is_latin_letter(text: str) -> bool:
    return len(text) == 1 and "LATIN" in unicodedata.name(text, "")


def phrases(section: str, value: object, names: Iterable[str]) -> Iterator[Phrase]:
    """One for each name that is made of words alone, a final full stop aside."""
    for name in names:
        visible = "".join(char for char in name if unicodedata.category(char) != "Cf")
        spaced = " ".join(visible.translate(TIBETAN_STOPS).lower().split())
        text = spaced.removesuffix(".")
        letters = re.sub(f"[ {re.escape(WITHIN_WORDS)}]", "", text.replace("{n}", ""))
        if letters and all(unicodedata.category(char)[0] in "LM" for char in letters):
            yield Phrase(section, str(value), text, clipped=text != spaced)


def without_clashes(root: Iterable[Phrase]) -> list[Phrase]:
    """Leaves out the words that have two values under one root.

    A form without a full stop outranks one with it: Russian "г" is grams, and "г." years.
    """
    found = list(root)
    whole = {phrase.key for phrase in found if not phrase.clipped}
    found = [phrase for phrase in found if not (phrase.clipped and phrase.key in whole)]
    meanings = defaultdict(set)
    for phrase in found:
        if phrase.value:
            meanings[phrase.key].add((phrase.role, phrase.value))
    return [phrase for phrase in found if len(meanings[phrase.key]) < 2]
