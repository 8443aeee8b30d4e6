"""A language's words for values, and how it writes dates and numbers."""

from itertools import chain

import cldr_amounts as amounts
import cldr_dates as dates
from cldr import Locale
from cldr_phrases import Phrase, without_clashes


def grammar(locale: Locale) -> list[str]:
    symbols = locale.number_symbols()
    holds = {
        "day_first": dates.is_day_first(locale),
        "decimal_comma": symbols["decimal"] == ",",
        "spaced_thousands": symbols["group"].isspace(),
    }
    return [name for name in holds if holds[name]]


def phrases_of(locale: Locale) -> list[Phrase]:
    # Each call is for one root of src/pack/roles.h.
    values = without_clashes(
        chain(dates.weekdays(locale), dates.relatives(locale), dates.periods(locale))
    )
    units = without_clashes(
        chain(dates.months(locale), amounts.units(locale), amounts.currencies(locale))
    )
    # "{n} г" for a year would hide Russian's grams.
    taken = {"{n} " + unit.text for unit in units if unit.role != "seconds"}
    literals = [phrase for phrase in dates.date_literals(locale) if phrase.text not in taken]
    return values + literals + units
