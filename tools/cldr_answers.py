"""The words for yes, no, "and" and "or"."""

import re
from collections.abc import Iterator

from cldr import Locale
from cldr_phrases import Phrase, fold, phrases

MESSAGES = {"yes": "yesstr", "no": "nostr"}
LISTS = {"and": "standard", "or": "or"}
# Marathi, Khmer and Santali part the forms with signs that look like the colon.
SEPARATOR = re.compile("[:/ः៖ᱺ]")


def answers(locale: Locale) -> Iterator[Phrase]:
    """A message lists a word and its abbreviations. A language that has none inherits English's."""
    for section, key in MESSAGES.items():
        forms = list(phrases(section, "", SEPARATOR.split(locale.messages()[key])))
        for form in forms:
            is_clipped = form is not forms[0] and fold(forms[0].text).startswith(form.key)
            if not is_clipped and len(form.text) > 1:
                yield form


def has_own_answers(locale: Locale) -> bool:
    found = {phrase.section: phrase.text for phrase in reversed(list(answers(locale)))}
    return len(found) == len(MESSAGES) and found["yes"] != "yes"


def connectives(locale: Locale) -> Iterator[Phrase]:
    for section, kind in LISTS.items():
        pattern = locale.list_patterns()[f"listPattern-type-{kind}"]["2"]
        if match := re.fullmatch(r"\{0\},?(.*)\{1\}", pattern):
            # Welsh has "a(c)".
            forms = [re.sub(r"\(.*\)", "", match[1]), re.sub("[()]", "", match[1])]
            yield from phrases(section, "", (form for form in forms if not form.endswith("-")))
