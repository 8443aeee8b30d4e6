"""Keeps a basic pack's words, which nobody has tried on replies, from being misread."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from cldr_phrases import Phrase, fold
from cldr_scripts import UNSPACED, scripts_in

# English is read beside every language, whose own meaning of a word would win.
ENGLISH_ANSWERS = {
    "yes", "yeah", "yea", "yep", "yup", "ya", "yah", "ye", "aye", "ok", "okay", "sure", "fine",
    "no", "nope", "nah", "naw", "nay", "not", "non", "none", "nor", "never", "cant", "dont", "wont",
    "stop", "end", "wait", "but", "if", "or", "and", "all", "both", "one", "last",
    "oke", "oki", "nop", "yy",
}  # fmt: skip
ENGLISH_WORDS = ENGLISH_ANSWERS | {
    "a", "am", "an", "any", "are", "as", "ask", "at", "be", "buy", "by", "can", "did", "die", "do",
    "for", "get", "go", "got", "had", "has", "he", "her", "hi", "him", "his", "how", "i", "in",
    "is", "it", "its", "let", "man", "me", "men", "my", "new", "now", "of", "off", "oh", "old",
    "on", "our", "out", "pay", "per", "pm", "put", "run", "say", "see", "set", "she", "so", "the",
    "to", "too", "top", "try", "two", "up", "us", "use", "was", "we", "who", "why", "you",
    "aww", "dis", "don", "duh", "fab", "few", "isn", "meh", "ty", "wat", "wut",
}  # fmt: skip

# Where two phrases are spelt alike, the earlier group's stays.
PRECEDENCE = [
    {"yes", "no", "hum", "except", "all"},
    {"and", "or"},
    # Greek's "third" is its Tuesday, and a day that is misread as a place picks the wrong option.
    {"weekday", "month", "relative_day", "relative_week", "relative_month", "period"},
    {"cardinal", "ordinal"},
]
NUMBERS = PRECEDENCE[-1]

STROKED = str.maketrans("øłđħ", "oldh")
# Letters that the library takes for others, with no accent lost.
ALIKE = str.maketrans(
    {"æ": "ae", "œ": "oe", "ı": "i", "ی": "ي", "ى": "ي", "ک": "ك", "ة": "ه", "ँ": "ं"}
    | dict.fromkeys("ʻʼ", "")
)
ACCENT = re.compile("[\u0300-\u036føłđħ]")
# Arabic's vowels and hamza, and the nuktas.
OTHER_ACCENTS = re.compile("[\u064b-\u065f\u0670\u093c\u09bc\u0a3c\u0abc\u0b3c\u0cbc]")


def bare(text: str) -> str:
    """The text as the library compares it, without case or accents."""
    folded = OTHER_ACCENTS.sub("", fold(text)).translate(STROKED).translate(ALIKE)
    return folded.replace(" ", "") if scripts_in(text) & UNSPACED else folded


def spelling(text: str) -> str:
    """With its accents, wherever they stand: Greek's "except" and "sixth" are then alike."""
    accents = ACCENT.findall(unicodedata.normalize("NFD", text.casefold()))
    return bare(text) + "".join(sorted(accents))


def rank(phrase: Phrase) -> int:
    """Units and abbreviations come last."""
    groups = (at for at, roles in enumerate(PRECEDENCE) if phrase.role in roles)
    return len(PRECEDENCE) if phrase.section.endswith(".short") else next(groups, len(PRECEDENCE))


def meaning(phrase: Phrase) -> tuple[str, str]:
    return phrase.role, phrase.value


def needs_distinct_accents(found: list[Phrase]) -> bool:
    """Whether only an accent keeps a word that decides something from another such word."""
    alike = defaultdict(list)
    for phrase in found:
        if rank(phrase) < len(PRECEDENCE):
            alike[bare(phrase.text)].append(phrase)
    return any(
        meaning(one) != meaning(other) and spelling(one.text) != spelling(other.text)
        for group in alike.values()
        for one in group
        for other in group
        if rank(one) == 0
    )


def without_homographs(found: list[Phrase], distinct_accents: bool) -> list[Phrase]:
    """Of words that are spelt alike, keeps those of the first rank, if they agree."""
    key = spelling if distinct_accents else bare
    alike = defaultdict(list)
    for phrase in found:
        alike[key(phrase.text)].append(phrase)

    def stays(phrase: Phrase) -> bool:
        rivals = [other for other in alike[key(phrase.text)] if meaning(other) != meaning(phrase)]
        if phrase.role == "period":
            rivals = [other for other in rivals if other.role != "period"]
        # A unit is read only beside a number: a "second" is both, as in English.
        if phrase.role == "seconds":
            rivals = [other for other in rivals if other.role not in NUMBERS]
        return all(rank(other) > rank(phrase) for other in rivals)

    return [phrase for phrase in found if stays(phrase)]


def beside_english(found: list[Phrase]) -> Iterator[Phrase]:
    for phrase in found:
        word = bare(phrase.text)
        if word not in ENGLISH_WORDS or rank(phrase) == 0:
            yield phrase
        elif phrase.role in ("and", "or"):
            if word not in ENGLISH_ANSWERS or spelling(phrase.text) != word:
                yield phrase
        elif phrase.role == "cardinal" and word not in ENGLISH_ANSWERS:
            # Danish "to" is then confirmed as a whole reply, and is English anywhere else.
            yield Phrase("homophone", phrase.value, f"^ {phrase.text} $")


def accented_words(found: list[Phrase]) -> list[str]:
    """Without its accent, Irish "nó" is English's no, and Greek "ή" an article."""
    words = {phrase.text: bare(phrase.text) for phrase in found if phrase.role in ("and", "or")}
    return [
        text
        for text, word in words.items()
        if spelling(text) != word and (word in ENGLISH_ANSWERS or len(word) == 1)
    ]


def initials(found: list[Phrase]) -> Iterator[Phrase]:
    """English's "y" is no yes where the no starts with it, as Uzbek's does; and so for "n"."""
    for section, letter in (("no", "y"), ("yes", "n")):
        if any(p.section == section and bare(p.text).startswith(letter) for p in found):
            yield Phrase("hesitate", "", f"^ {letter} $")


def with_answers_guarded(found: list[Phrase]) -> Iterator[Phrase]:
    """Many languages' no is also their "not", on either side of what it denies."""
    for phrase in found:
        is_answer = phrase.section in ("yes", "no")
        # Without spaces, a short word is found inside longer ones.
        is_loose = is_answer and scripts_in(phrase.text) & UNSPACED
        yield replace(phrase, text=f"^ {phrase.text} $") if is_loose else phrase
        if phrase.section == "no":
            yield replace(phrase, section="negation")
            yield replace(phrase, section="negation_after")
