"""The words that generated asks and replies are made of, and the ways of spoiling them."""

import re
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from pack_phrases import Language
from request_files import labels_of

T = TypeVar("T")

UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
SPACE_BY_UNSPACED = re.compile(f"(?<=[{UNSPACED}]) | (?=[{UNSPACED}])")
WORD = re.compile(f'[{UNSPACED}]{{1,2}}|[^\\s,.?!:;()¿¡。、，？！「」“”«»"{UNSPACED}]+')
OTHER_KANA = {code: code + 0x60 for code in range(0x3041, 0x3097)}
OTHER_KANA |= {katakana: hiragana for hiragana, katakana in OTHER_KANA.items()}

NUMBERS = (
    "0 7 10 12 19 24 25 100 2024 1.5 2,5 1,000 1.2.3 99999999999 007 -1 +2 2+ <5 >2 ≠2 #2 #9 $5 5$"
    " €10 50% 7pm 7am 7:00 7:30 19:30 19:00 7:30pm 7:30am 12am @7pm 3rd 2nd 1st 21st 1/2 12/25 ２"
    " ② 2️⃣ ٢ 二 2) (1) 2. 1-3 2-4 3-1 0-2 1-99 1–2 1,2 1+3 1&2 1,2,3 1.3 2x A1 b2"
)
ODDITIES = (
    "👍 👍🏽 👎 🙂 🎉 🍕 ☕ ❤️ 🤔 ✅ ❌ ? ?? ! ... - + ++ & / * → :) :( ;-) = % @ < \ufffd \u200f \0"
    " \x1b[31m \ud83d asdfgh sdfghj qwerty xzcvbn jkjkjk zzzzz фывапр שדגכע a b d x é ß привет"
    " שלום καλημέρα مرحبا สวัสดี 안녕 नमस्ते 猫 ねこ http://example.com/a?b=1 a@example.com l'autre"
    " it's d'eau Bob Paris NFL ŋəŋəŋ ђљњћџ :tada: :party_popper: :e-mail: a:smile: :zq: :+1: :zq|:"
)
ODD_WORDS = [*ODDITIES.split(), "x" * 70, "tea" * 30 + "aaa", "я" * 50, f":{'zq_' * 20}:"]
ODD_NUMBERS = NUMBERS.split()


class Words:
    """Draws from one language."""

    def __init__(self, language: Language, rng: Random) -> None:
        self.language = language
        self.random = rng.random
        self.unspaced = bool({"han", "kana"} & set(language.keys["script"]))
        self.phrases = {
            role: [self.close_up(phrase) for phrase in phrases]
            for role, phrases in language.phrases.items()
            if phrases
        }
        self.roles = sorted(self.phrases)
        # A rule mostly turns on a role's plainest phrases, which its long ones would drown.
        self.short = {
            role: [p for p in phrases if " " not in p and (len(p) < 4 or not self.unspaced)]
            or phrases
            for role, phrases in self.phrases.items()
        }
        rows = language.examples
        menus = (
            tuple(item["label"] if isinstance(item, dict) else item for item in labels_of(row))
            for row in rows
        )
        self.menus = [menu for menu in dict.fromkeys(menus) if menu] or [("Tea", "Coffee")]
        self.prompts = sorted({row.get("prompt", "") for row in rows} - {""}) or ["Send it?"]
        labels = " ".join(label for menu in self.menus for label in menu)
        self.nouns: list[str] = sorted(set(WORD.findall(labels)))
        self.talk: list[str] = sorted(set(WORD.findall(" ".join(language.wording + self.prompts))))
        affixes = ("prefixes", "joiners", "opposites", "verb_prefixes")
        self.prefixes: list[str] = [p for key in affixes for p in language.keys[key]] or ["un"]
        self.endings: list[str] = language.keys["endings"] + language.keys["stems"] or ["s"]

    # These three are several times faster than those of Random, which shows in the run's time.
    def below(self, count: int) -> int:
        return int(self.random() * count)

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def chance(self, share: float) -> bool:
        return self.random() < share

    def close_up(self, text: str) -> str:
        return SPACE_BY_UNSPACED.sub("", text) if self.unspaced else text

    def phrase(self, role: str = "") -> str:
        """A phrase of that role, or of any if the pack has no such section."""
        if role not in self.phrases:
            role = self.pick(self.roles)
        text = self.pick((self.short if self.chance(0.5) else self.phrases)[role])
        if "{" in text:
            number = self.number() if self.chance(0.9) else self.ordinal()
            text = text.replace("{nth}", self.ordinal()).replace("{n}", number)
        return text

    def counting(self, role: str) -> str:
        phrases = self.phrases.get(role, ["2"])
        return self.pick(phrases[:8] if self.chance(0.8) else phrases)

    def number(self) -> str:
        if self.chance(0.6):
            return str(1 + self.below(4))
        return self.counting("cardinal") if self.chance(0.5) else self.pick(ODD_NUMBERS)

    def ordinal(self) -> str:
        if self.chance(0.7):
            return self.counting("ordinal")
        return self.pick(self.phrases.get("nth", ["{n}th"])).replace("{n}", str(self.below(5)))

    def noun(self) -> str:
        return self.pick(self.nouns)

    def coined(self) -> str:
        """A name that no word list has. How a typo of it is taken turns on its length."""
        letters = ("bdfgklmnprstvz", "aeiou")
        return "".join(self.pick(letters[at % 2]) for at in range(2 + self.below(10)))

    def unknown(self) -> str:
        return self.pick(self.nouns if self.chance(0.6) else self.talk)

    def inflect(self, word: str) -> str:
        if self.chance(0.3):
            return self.pick(self.prefixes) + word
        ending, _, replacement = self.pick(self.endings).partition(">")
        return word.removesuffix(replacement) + ending

    def misspell(self, text: str) -> str:
        at = self.below(len(text))
        head, letter, tail = text[:at], text[at : at + 1], text[at + 1 :]
        match self.below(10):
            case 0 | 1:
                return head + tail
            case 2 | 3:
                return head + tail[:1] + letter + tail[1:]
            case 4:
                return head + letter * (2 + self.below(4)) + tail
            case 5 if self.chance(0.7):
                return head + self.pick(text or "x") + tail
            case 5:
                return head + self.pick(self.noun()) + tail
            case 6:
                return text.replace(" ", "", 1) if " " in text else f"{head} {letter}{tail}"
            case 7:
                return text.translate(OTHER_KANA) if self.unspaced else self.inflect(text)
            case 8:
                return head + self.pick(self.noun()) + letter + tail
            case _:
                return self.misspell(self.misspell(text))
