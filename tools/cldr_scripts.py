"""The scripts that a pack can name, and the letters that belong to them."""

import unicodedata

# By ISO 15924 code. In capitals, each also starts the Unicode names of its letters.
NAMES = {
    "Latn": "latin", "Grek": "greek", "Cyrl": "cyrillic", "Hebr": "hebrew", "Arab": "arabic",
    "Deva": "devanagari", "Thai": "thai", "Armn": "armenian", "Geor": "georgian",
    "Beng": "bengali", "Guru": "gurmukhi", "Gujr": "gujarati", "Orya": "oriya", "Taml": "tamil",
    "Telu": "telugu", "Knda": "kannada", "Mlym": "malayalam", "Sinh": "sinhala", "Laoo": "lao",
    "Tibt": "tibetan", "Mymr": "myanmar", "Ethi": "ethiopic", "Khmr": "khmer", "Cher": "cherokee",
}  # fmt: skip
OTHER = "other"
UNSPACED = {"thai", "lao", "khmer", "myanmar"}


def script_name(code: str) -> str:
    return NAMES.get(code, OTHER)


def scripts_in(text: str) -> set[str]:
    letters = (c for c in text.replace("{n}", "") if unicodedata.category(c) in ("Ll", "Lu", "Lo"))
    starts = {unicodedata.name(letter, OTHER).split()[0].lower() for letter in letters}
    return {start if start in NAMES.values() else OTHER for start in starts}
