"""The names of units and currencies."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from cldr import Locale
from cldr_phrases import Phrase, is_latin_letter, phrases

DAY = 86400
# By section: CLDR's category, and each unit's value there.
UNITS = {
    "seconds": (
        "duration",
        {"second": 1, "minute": 60, "hour": 3600, "day": DAY}
        | {"week": 7 * DAY, "month": 30 * DAY, "year": 365 * DAY},
    ),
    "millimetres": (
        "length",
        {"millimeter": 1, "centimeter": 10, "meter": 1000, "kilometer": 10**6}
        | {"inch": 25, "foot": 305, "yard": 914, "mile": 1609344},
    ),
    "milligrams": (
        "mass",
        {"milligram": 1, "gram": 1000, "kilogram": 10**6, "ounce": 28350, "pound": 453592},
    ),
    "millilitres": (
        "volume",
        {"milliliter": 1, "centiliter": 10, "liter": 1000, "fluid-ounce": 30, "gallon": 3785},
    ),
    "bytes": ("digital", {"kilobyte": 1, "megabyte": 2, "gigabyte": 3, "terabyte": 4}),
}
# Any other single letter is likelier a word, as in Spanish "de 3 a 5". en.pack has "m".
LETTERS = {"second": "s", "hour": "h", "gram": "g", "liter": "l"}
COUNTS_IN_A_WORD = {"one": 1, "two": 2}

MAJOR_CURRENCIES = [
    *("USD", "EUR", "GBP", "JPY", "CNY", "INR", "RUB", "ILS", "KRW", "TRY", "UAH"),
    *("CAD", "AUD", "NZD", "HKD", "MXN", "BRL", "CHF", "SEK", "NOK", "DKK", "PLN"),
]
CODES_THAT_ARE_WORDS = {"ALL", "BAM", "BOB", "COP", "CUP", "GEL", "MAD", "MOP", "PEN", "TOP", "TRY"}
# Prices in yuan are written with the yen's sign alone.
SIGNS = {"CNY": "¥"}


def unit_forms(section: str, value: int, patterns: Any) -> Iterator[Phrase]:
    for key, pattern in patterns.items():
        count = key.partition("-count-")[2]
        before, slot, after = pattern.partition("{0}")
        # Words on both sides of the number are no one phrase.
        if count and slot and not (re.search(r"\w", before) and re.search(r"\w", after)):
            yield from phrases(section, value, [before + after])
        elif not slot and section == "seconds" and count in COUNTS_IN_A_WORD:
            yield from phrases("seconds.whole", value * COUNTS_IN_A_WORD[count], [pattern])


def units(locale: Locale) -> Iterator[Phrase]:
    table = locale.units()
    for section, (category, values) in UNITS.items():
        for unit, value in values.items():
            for width in ("long", "short"):
                for form in unit_forms(section, value, table[width].get(f"{category}-{unit}", {})):
                    is_stray = is_latin_letter(form.text) and form.text != LETTERS.get(unit)
                    # Many languages borrow the inch's "in", and English is always active.
                    if not is_stray and form.text != "in":
                        yield form


def is_sign(symbol: str) -> bool:
    """A currency sign, with up to two letters before it."""
    return bool(re.fullmatch("[A-Z]{0,2}.", symbol)) and unicodedata.category(symbol[-1]) == "Sc"


def currency_key(code: str, english: Any) -> str:
    """How labels write it: English's symbol, or a narrow one of its own, or else the code."""
    entry = english.get(code, {})
    symbol: str = SIGNS.get(code, entry.get("symbol", ""))
    narrow: str = entry.get("symbol-alt-narrow", "")
    if is_sign(symbol):
        return symbol
    is_taken = any(other.get("symbol") == narrow for other in english.values())
    return narrow if is_sign(narrow) and not is_taken else code


def currencies(locale: Locale) -> Iterator[Phrase]:
    table, english = locale.currencies(), Locale(locale.folder, "en").currencies()
    for code in dict.fromkeys(MAJOR_CURRENCIES + locale.own_currencies()):
        names = [code] + [
            name
            for key, name in table.get(code, {}).items()
            if key.startswith("displayName") or (key.startswith("symbol") and len(name) > 1)
        ]
        usable = (name for name in names if name not in CODES_THAT_ARE_WORDS)
        yield from phrases("currency", currency_key(code, english), usable)
