"""Dates, times, prices and other values in a language's own words, and conditions on them."""

from collections.abc import Callable
from datetime import date, timedelta

from generated_words import Words
from request_files import Json

# The days lie around `now`, across the end of a year or of February.
FIRST_DAYS = (date(2026, 12, 29), date(2028, 2, 26))
OFFSETS = ("+01:00", "+01:00", "-08:00", "+00:00", "+14:00", "-12:00", "+05:45", "Z", "-00:00", "")
AMOUNTS = ("0", "1", "2", "3", "4", "5", "12", "20", "45", "50", "120", "500", "1.5", "2,5")
ODD_AMOUNTS = ("19.99", "49,90", "1,234.50", "1.234,50", "1.299", "1 200", "2k", "99999999999")
UNITS = ("seconds", "bytes", "millimetres", "milligrams", "millilitres", "counted")
BOUNDS = ("under", "over", "up_to", "at_least", "about", "closest")


def day(words: Words) -> date:
    return FIRST_DAYS[words.chance(0.15)] + timedelta(days=words.below(8))


def now(words: Words) -> str:
    return f"{day(words)}T{words.pick(('00:10', '09:00', '23:50'))}:00{words.pick(OFFSETS)}"


def amount(words: Words) -> str:
    if words.chance(0.1):
        return words.number()
    return words.pick(ODD_AMOUNTS if words.chance(0.15) else AMOUNTS)


def price(words: Words) -> str:
    form = words.pick(("${}", "${}", "${}", "{} €", "£{}", "CA${}", "{} USD", "{} {}", "${}/{}"))
    if words.chance(0.05):
        return words.phrase("free")
    return form.format(amount(words), words.phrase("seconds" if "/" in form else "currency"))


def date_of(words: Words) -> str:
    some = day(words)
    number = 30 + words.below(3) if words.chance(0.03) else some.day
    weekday, month = words.phrase("weekday"), words.phrase("month")
    relative = ("relative_day", "relative_day", "relative_week", "relative_month", "weekend")
    return words.pick(
        (
            *(str(some), f"{some}T{clock(words)}", f"{number}/{some.month}", weekday, weekday),
            *(f"{number}.{some.month}.{some.year}", f"{weekday} {number} {month}"),
            *(f"{month} {number} {some.year}", words.phrase(words.pick(relative))),
            f"{words.phrase('which_weekday')} {weekday}",
            f"{words.number()} {words.phrase('seconds')} {words.phrase('ago')}",
        )
    )


def clock(words: Words) -> str:
    return f"{words.below(24):02}:{words.pick(('00', '00', '15', '30'))}"


def time_of(words: Words) -> str:
    hour = 1 + words.below(12)
    return words.pick(
        (
            *(
                clock(words),
                clock(words),
                f"{hour}:30",
                f"{hour} pm",
                f"{hour}:15 AM",
                f"{hour}h30",
            ),
            *(f"{clock(words)}–{clock(words)}", words.phrase("clock"), words.phrase("period")),
            f"{words.phrase('aspect')} {clock(words)}",
        )
    )


def rating(words: Words) -> str:
    form = words.pick(("{} stars", "{}★", "{}/5", "{}/10"))
    return form.format(words.pick(("3", "3.6", "4", "4.5", "4,7", "5")))


def last_digits(words: Words) -> str:
    lead = words.pick(("••••", "****", "+1 415 555", words.phrase("last_digits")))
    return f"{lead} {words.pick(('4242', '0178', '1881', '2027'))}"


def column(words: Words) -> Callable[[], str]:
    """Gives values of one kind."""
    if words.chance(0.7):
        make = words.pick((price, price, date_of, date_of, time_of, time_of, rating, last_digits))
        return lambda: make(words)
    role = words.pick(UNITS)
    units = [words.phrase(role) for _ in range(1 + words.below(2))]
    return lambda: f"{amount(words)} {words.pick(units)}"


def value(words: Words) -> str:
    return column(words)()


def condition(words: Words, some_value: Callable[[], str]) -> str:
    def operand() -> str:
        return amount(words) if words.chance(0.2) else some_value()

    match words.below(10):
        case 0 | 1 | 2:
            return words.phrase(words.pick(("least", "most", "least", "most", "less", "more")))
        case 3 | 4:
            return f"{words.phrase(words.pick(BOUNDS))} {operand()}"
        case 5:
            return f"{operand()} {words.phrase(words.pick(('up_to', 'at_least')) + '.following')}"
        case 6:
            return f"{words.phrase('between')} {operand()} {words.phrase('and')} {operand()}"
        case _:
            return some_value()


def add_column(words: Words, options: list[Json]) -> None:
    """Puts a value of one kind in most options' labels, descriptions or attributes."""
    place = words.pick(("label", "label", "label", "description", "attributes", "attributes"))
    name = words.pick((words.phrase("measure"), words.phrase("aspect"), words.noun(), "price"))
    text = column(words)
    traits: list[object] = [words.noun(), words.noun(), words.noun()]
    others = words.pick((None, None, None, traits, [True, False], [0, 1, 2, 4.5, 120, -3, 1e18]))
    for option in options:
        if words.chance(0.04):
            continue
        shown = f"{words.phrase(words.pick(BOUNDS))} {text()}" if words.chance(0.03) else text()
        if place == "attributes":
            option.setdefault(place, {})[name] = words.pick(others) if others else shown
        else:
            option[place] = f"{option.get(place, words.noun())}, {words.close_up(shown)}"


def add_values(words: Words, options: list[Json]) -> None:
    for _ in range(words.pick((1, 1, 2, 2, 3, 4))):
        add_column(words, options)
