"""What each Unicode character folds to, and what kind of character that is."""

from enum import IntEnum
from typing import NamedTuple

from ucd import Database


class Kind(IntEnum):
    """As rf_class in src/text/unicode.h."""

    INVISIBLE = 0
    MODIFIER = 1
    ACCENT = 2
    SPACE = 3
    LINE_BREAK = 4
    LETTER = 5
    UNSPACED = 6
    MARK = 7
    DIGIT = 8
    EMOJI = 9
    SYMBOL = 10
    CURRENCY = 11
    QUOTE = 12
    COMMA = 13
    SENTENCE = 14


# In the order of rf_script in src/text/script.h.
SCRIPTS = [
    "None", "Latin", "Greek", "Cyrillic", "Hebrew", "Arabic", "Devanagari", "Thai", "Hangul",
    "Kana", "Han", "Other", "Armenian", "Georgian", "Bengali", "Gurmukhi", "Gujarati", "Oriya",
    "Tamil", "Telugu", "Kannada", "Malayalam", "Sinhala", "Lao", "Tibetan", "Myanmar",
    "Ethiopic", "Khmer", "Cherokee",
]  # fmt: skip
OTHER = SCRIPTS.index("Other")
# Korean has spaces, but people put them where they like, and write particles onto a word.
UNSPACED_SCRIPTS = {"Han", "Kana", "Hangul", "Thai", "Lao", "Khmer", "Myanmar", "Bopomofo", "Yi"}
ACCENTED_SCRIPTS = {"Inherited", "Latin", "Greek", "Cyrillic", "Hebrew", "Arabic", "Syriac"}
NUKTA_CLASS = 7
VOICING = "\u3099\u309a"
STROKE = "\u0338"

# Taken as they are, although Unicode would decompose or class them otherwise.
FIXED_KINDS = {
    char: kind
    for chars, kind in [
        ("\u0640", Kind.INVISIBLE),  # tatweel
        ("\u20e3\ufe0e\ufe0f", Kind.MODIFIER),
        ("".join(map(chr, range(0xE0020, 0xE0080))), Kind.MODIFIER),  # the tags of a flag
        ("🏻🏼🏽🏾🏿", Kind.ACCENT),
        ("\u2800", Kind.SPACE),  # the blank braille pattern
        ("\n\r\x85\u2028\u2029", Kind.LINE_BREAK),
        (VOICING, Kind.MARK),
        ("✓✕✗✘☓🗸🗴", Kind.EMOJI),
        ("™©®℠", Kind.SYMBOL),
        ("\u20a8\ufdfc", Kind.CURRENCY),  # the rupee and the rial, which decompose to letters
        ('"«»「」『』', Kind.QUOTE),
        ("/\u2044", Kind.COMMA),
        (";¿¡\u061b", Kind.SENTENCE),
    ]
    for char in chars
}

REPLACEMENTS = {
    **dict.fromkeys("‘’‚‛`´′ʹʻʼʽ\u05f3", "'"),
    **dict.fromkeys("“”„‟〝〞〟\u05f4", '"'),
    **dict.fromkeys("\u2010\u2012\u2013\u2212\u05be", "-"),
    **dict(zip("ךםןףץ", "כמנפצ", strict=True)),
    **dict(zip("\u061f\u066a\u066b\u066c", "?%.,", strict=True)),
    **dict(zip("\u309b\u309c", VOICING, strict=True)),
    **{char: plain + STROKE for char, plain in zip("øØłŁđĐħĦ", "oOlLdDhH", strict=True)},
    "\u05f0": "וו",
    "\u05f1": "וי",
    "\u05f2": "יי",
    "\u0901": "\u0902",  # chandrabindu, which people type as anusvara
    "‼": "!!",
    "⁉": "!?",
    "‽": "?!",
    "№": "#",  # its decomposition would read as the word "no"
}

# Spelt with plain letters, yet no accent is lost.
VARIANTS = {"ß": "ss", "ẞ": "SS", "æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "ı": "i"}
# Keyboards and habits differ on these: Persian yeh and kaf, alef maksura and teh marbuta.
VARIANTS |= {"\u06cc": "\u064a", "\u06a9": "\u0643", "\u0649": "\u064a", "\u0629": "\u0647"}

# Put together again after decomposing, as are voiced kana.
RECOMPOSED = "й≠≮≯"


class Atom(NamedTuple):
    """One character of a folded form."""

    char: str
    kind: Kind
    script: int = 0
    capital: bool = False
    variant: bool = False


class Folding:
    def __init__(self, ucd: Database) -> None:
        self.ucd = ucd
        self.invisible = ucd.having("DerivedCoreProperties.txt", "Default_Ignorable_Code_Point")
        self.upper = ucd.having("DerivedCoreProperties.txt", "Uppercase")
        self.emoji = ucd.having("emoji/emoji-data.txt", "Extended_Pictographic")
        self.emoji |= ucd.having("PropList.txt", "Regional_Indicator")
        self.sentence_ends = ucd.having("PropList.txt", "Sentence_Terminal")
        self.clause_ends = ucd.having("PropList.txt", "Terminal_Punctuation")

    def fold(self, text: str) -> list[Atom]:
        return [atom for char in text for atom in self._fold_one(char)]

    def compositions(self) -> list[tuple[str, str, str]]:
        """Each base and mark that stay one character, with that character."""
        return sorted(
            (parts[0], parts[1], char)
            for char, parts in self.ucd.decomposition.items()
            if char in RECOMPOSED or (parts[-1] in VOICING and parts[:-1].strip())
        )

    def _fold_one(self, char: str) -> list[Atom]:
        if char in FIXED_KINDS:
            return [Atom(char, FIXED_KINDS[char])]
        if char in REPLACEMENTS:
            return self.fold(REPLACEMENTS[char])
        if char in VARIANTS:
            return [atom._replace(variant=True) for atom in self.fold(VARIANTS[char])]
        if self.ucd.category[char] == "No" or char == "🔟":
            # The flag keeps "①②" and "1½" from running together as one number.
            first, *rest = self._fold_number(char)
            return [first._replace(variant=True), *rest]
        if self.ucd.category[char] == "Nd":
            return [Atom(self.ucd.number[char], Kind.DIGIT)]
        kind = self._kind(char)
        parts = self.ucd.decomposition.get(char)
        spacing_accent = parts and parts[0] == " " and kind == Kind.SYMBOL
        if parts and not spacing_accent and kind not in (Kind.EMOJI, Kind.INVISIBLE):
            return self.fold(parts)
        if kind not in (Kind.LETTER, Kind.UNSPACED, Kind.MARK):
            return [Atom(char, kind)]
        script = self._script(char)
        index = SCRIPTS.index(script if script in SCRIPTS else "Other")
        folded = self.ucd.case_folding.get(char, char)
        return [Atom(part, kind, index, char in self.upper) for part in folded]

    def _fold_number(self, char: str) -> list[Atom]:
        if char == "🔟":
            return self.fold("10")
        if char in self.ucd.decomposition:
            return self.fold(self.ucd.decomposition[char])
        if "CIRCLED" in self.ucd.name[char]:
            return self.fold(self.ucd.number[char])
        return [Atom(char, Kind.SYMBOL)]

    def _script(self, char: str) -> str:
        script = self.ucd.script[char]
        if script in ("Hiragana", "Katakana") or char in "ー〱〲〳〴〵":
            return "Kana"
        if char in "〆〼":
            return "Han"
        return "Latin" if "\u02b0" <= char <= "\u02ff" else script

    def _kind(self, char: str) -> Kind:
        category = self.ucd.category[char]
        if char in self.invisible or category == "Cf":
            return Kind.INVISIBLE
        if char in self.emoji:
            return Kind.EMOJI
        if category in ("Cc", "Zs"):
            return Kind.SPACE
        if category[0] == "M":
            nukta = self.ucd.combining_class[char] == NUKTA_CLASS
            return Kind.ACCENT if nukta or self.ucd.script[char] in ACCENTED_SCRIPTS else Kind.MARK
        if category[0] == "L" or category == "Nl":
            return Kind.UNSPACED if self._script(char) in UNSPACED_SCRIPTS else Kind.LETTER
        if char in self.sentence_ends:
            return Kind.SENTENCE
        if char in self.clause_ends or category in ("Ps", "Pe", "Pd"):
            return Kind.COMMA
        return Kind.CURRENCY if category == "Sc" else Kind.SYMBOL
