"""Choosing by value, held to a plain oracle and to Python's calendar. Seeded, so a failure repeats.

Values are drawn as numbers, spelt in some way for the engine, and judged as numbers.
"""

import calendar
import operator
import random
from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone

import pytest
from support import scenarios

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
NAMES = ("Aldora", "Brenvik", "Corvane", "Dulmar", "Elkhorn", "Fenwick", "Galtor")
DAY = timedelta(days=1)


@pytest.fixture(scope="module")
def decide(replyfit_bin):
    with scenarios.coprocess([replyfit_bin, "run"]) as decide:

        def checked(ask, reply, **fields):
            decision = decide({"ask": ask, "reply": reply} | fields)
            assert "error" not in decision, (ask, reply, decision)
            return decision

        yield checked


def outcome(decision):
    narrowed = sorted(decision.get("options") or [])
    return decision["action"], decision["choice"], decision.get("suggested"), narrowed


def assert_none(failures):
    """Shows the shortest few, which are the easiest to follow."""
    lines = sorted(map(str, failures), key=len)
    assert not lines, "\n".join([f"{len(lines)} failures, such as:", *lines[:8]])


# The spellings of each kind. They come in the same order for any value, so a table can keep to one.


def price(cents):
    plain = f"{cents / 100:.2f}".removesuffix(".00")
    grouped = f"{cents / 100:,.2f}"
    return [f"${plain}", f"${grouped}", f"{plain} dollars", f"USD {plain}", f"{plain}$"]


def nth(number):
    endings = {} if 10 < number < 14 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def full_date(day):
    month = MONTHS[day.month - 1]
    return [
        f"{day.year}-{day.month:02}-{day.day:02}",
        f"{day.day} {month} {day.year}",
        f"{month[:3]} {day.day}, {day.year}",
        f"{month} {nth(day.day)}, {day.year}",
    ]


def any_date(day):
    month, weekday = MONTHS[day.month - 1], WEEKDAYS[day.weekday()]
    return [*full_date(day), f"{weekday[:3]} {day.day} {month[:3]}", f"{weekday} {month} {day.day}"]


def clock(minutes):
    hour, minute = divmod(minutes, 60)
    twelve, half = hour % 12 or 12, "am" if hour < 12 else "pm"
    short = f"{twelve}:{minute:02}".removesuffix(":00")
    return [f"{hour:02}:{minute:02}", f"{twelve}:{minute:02} {half.upper()}", f"{short}{half}"]


def plural(count, thing):
    return f"{count:g} {thing}{'' if count == 1 else 's'}"


def length(minutes):
    hours, rest = divmod(minutes, 60)
    in_parts = f"{hours}h {rest}m" if hours and rest else plural(minutes / 60, "hour")
    return [f"{minutes} min", f"{minutes} minutes", plural(minutes / 60, "hour"), in_parts]


def rating(tenths):
    return [f"{tenths / 10:g} stars", f"{tenths / 10:.1f} stars", f"rated {tenths / 10:.1f}"]


def size(megabytes):
    return [f"{megabytes} MB", f"{megabytes}MB", f"{megabytes / 1000:g} GB"]


def stops(count):
    if not count:
        return ["nonstop", "direct"]
    return [plural(count, "stop"), ("one stop", "two stops", "three stops")[count - 1]]


AMOUNT_BOUNDS = {
    "under": operator.lt,
    "less than": operator.lt,
    "over": operator.gt,
    "more than": operator.gt,
    "up to": operator.le,
    "at most": operator.le,
    "at least": operator.ge,
}
TIME_BOUNDS = {"before": operator.lt, "after": operator.gt, "by": operator.le}
PERIODS = {
    "morning": range(6 * 60, 12 * 60),
    "afternoon": range(12 * 60, 17 * 60),
    "evening": range(17 * 60, 21 * 60),
}


@dataclass
class Kind:
    values: list
    spell: object
    equal: str
    bounds: dict
    extremes: dict  # the word, and 1 if it wants the least or -1 if the most


KINDS = {
    "price": Kind(
        [950, 1999, 2000, 4500, 5000, 9999, 12000, 34050, 99900, 123450, 250000],
        price,
        "for {}",
        AMOUNT_BOUNDS,
        {"cheapest": 1, "least expensive": 1, "most expensive": -1},
    ),
    "date": Kind(
        [date(2027, 1, 27) + n * DAY for n in range(10)],
        any_date,
        "on {}",
        TIME_BOUNDS,
        {"earliest": 1, "latest": -1},
    ),
    "time": Kind(
        [6 * 60 + 15, 8 * 60, 9 * 60 + 30, 719, 720, 14 * 60 + 30, 1019, 1020, 20 * 60 + 45],
        clock,
        "at {}",
        TIME_BOUNDS,
        {"earliest": 1, "latest": -1},
    ),
    "duration": Kind(
        [30, 45, 60, 90, 120, 135, 180, 270],
        length,
        "{}",
        AMOUNT_BOUNDS,
        {"shortest": 1, "fastest": 1, "longest": -1},
    ),
    "rating": Kind(
        [25, 30, 36, 40, 42, 45, 47, 50],
        rating,
        "{}",
        AMOUNT_BOUNDS,
        {"best rated": -1, "highest rated": -1, "lowest rated": 1},
    ),
    "size": Kind(
        [250, 500, 750, 1500, 2000, 4000, 16000],
        size,
        "{}",
        AMOUNT_BOUNDS,
        {"smallest": 1, "biggest": -1, "largest": -1},
    ),
    "stops": Kind([0, 1, 2, 3], stops, "{}", AMOUNT_BOUNDS, {"fewest stops": 1}),
}


@dataclass
class Condition:
    form: str
    kind: str
    words: str
    holds: object = None  # of a value
    direction: int = 0  # of an extreme, which has no `holds`
    rank: int = 1


@dataclass
class Case:
    rows: dict  # each option's values, by kind
    texts: dict  # as they are spelt
    conditions: list
    reply: str

    def fitting(self):
        """The oracle: every condition holds, and an extreme is taken last."""
        left = dict(self.rows)
        for c in self.conditions:
            if c.holds:
                left = {name: row for name, row in left.items() if c.holds(row[c.kind])}
        for c in self.conditions:
            if not c.holds:
                ranked = sorted((row[c.kind] for row in left.values()), reverse=c.direction < 0)
                left = {
                    n: row for n, row in left.items() if [row[c.kind]] == ranked[c.rank - 1 :][:1]
                }
        return sorted(left)

    def in_labels(self, order=None):
        labels = {
            name: ", ".join([name, *self.texts[name].values()]) for name in order or self.rows
        }
        return {"options": [{"id": name, "label": label} for name, label in labels.items()]}

    def in_attributes(self):
        return {"options": [{"id": x, "label": x, "attributes": self.texts[x]} for x in self.rows]}

    def __str__(self):
        labels = " | ".join(option["label"] for option in self.in_labels()["options"])
        return f"{labels} > {self.reply} (fits: {', '.join(self.fitting()) or 'none'})"


def said(rng, name, value):
    """As a person might put it, with no doubt of the half of the day."""
    if name == "time":
        return rng.choice(clock(value)[value < 13 * 60 :])
    return rng.choice(KINDS[name].spell(value))


def equal(rng, name, value):
    if name == "date" and rng.random() < 0.5:
        words = f"on {WEEKDAYS[value.weekday()]}"
        return Condition("equal", name, words, lambda x: x.weekday() == value.weekday())
    if name == "time" and rng.random() < 0.4:
        period = rng.choice(list(PERIODS))
        return Condition("equal", name, f"in the {period}", lambda x: x in PERIODS[period])
    words = KINDS[name].equal.format(said(rng, name, value))
    return Condition("equal", name, words, lambda x: x == value)


def bound(rng, name, value):
    if name == "stops":
        value = max(value, 1)
    text = said(rng, name, value)
    if name == "rating":
        text = rating(value)[0]
    if name != "stops" and rng.random() < 0.2:
        low, high = sorted(rng.sample(KINDS[name].values, 2))
        ends = [KINDS[name].spell(end)[name in ("date", "time")] for end in (low, high)]
        words = f"between {ends[0]} and {ends[1]}"
        return Condition("bound", name, words, lambda x: low <= x <= high)
    word, compare = rng.choice(list(KINDS[name].bounds.items()))
    return Condition("bound", name, f"{word} {text}", lambda x: compare(x, value))


def exclusion(rng, name, value):
    refused = equal(rng, name, value)
    words = f"{rng.choice(['not', 'anything but'])} {refused.words}"
    return Condition("exclusion", name, words, lambda x: not refused.holds(x))


def extreme(rng, name, values):
    word, direction = rng.choice(list(KINDS[name].extremes.items()))
    # What comes second is a matter of opinion where two share a place.
    second = len(set(values)) == len(values) and name != "stops" and rng.random() < 0.2
    words = f"the second {word}" if second else f"the {word}"
    return Condition("extreme", name, words, direction=direction, rank=1 + second)


MAKERS = {"equal": equal, "bound": bound, "extreme": extreme, "exclusion": exclusion}


def new_case(rng, form):
    names = rng.sample(list(KINDS), rng.randint(2 if form == "together" else 1, 4))
    rows = {
        option: {name: rng.choice(KINDS[name].values) for name in names}
        for option in rng.sample(NAMES, rng.randint(2, 6))
    }
    styles = {name: rng.randrange(60) if rng.random() < 0.7 else None for name in names}
    # A date with no year cannot be put in order with one that has it.
    years = rng.choice([slice(4), slice(4, None)])

    def shown(name, value):
        spellings = KINDS[name].spell(value)
        if name == "date":
            spellings = spellings[years]
        return spellings[(styles[name] or rng.randrange(60)) % len(spellings)]

    def condition(make, name):
        values = [row[name] for row in rows.values()]
        if make is extreme:
            return extreme(rng, name, values)
        return make(rng, name, rng.choice(values if rng.random() < 0.8 else KINDS[name].values))

    if form == "together":
        makers = [rng.choice([equal, bound, extreme, extreme])]
        makers += [rng.choice([equal, bound, bound]) for _ in names[1 : rng.choice([2, 2, 3])]]
    elif form == "exclusion" and len(names) > 1 and rng.random() < 0.6:
        makers = [rng.choice([equal, bound, extreme]), exclusion]
    else:
        makers = [MAKERS[form]]
    # Beside a day, "the earliest" is a matter of both the day and the time.
    if makers[0] is extreme and names[0] in ("date", "time") and {"date", "time"} <= set(names):
        return new_case(rng, form)
    conditions = [condition(make, name) for make, name in zip(makers, names, strict=False)]
    reply = (", " if form == "exclusion" else " ").join(c.words for c in conditions)
    if conditions[0].holds and conditions[0].form != "exclusion" and rng.random() < 0.5:
        reply = rng.choice(["the one {}", "{} please", "I'll take the one {}"]).format(reply)
    texts = {
        option: {x: shown(x, value) for x, value in row.items()} for option, row in rows.items()
    }
    return Case(rows, texts, conditions, reply)


@pytest.fixture(scope="module", params=[*MAKERS, "together"])
def cases(request, decide):
    """Each case with its decision, where the values are in the labels."""
    rng = random.Random(request.param)
    made = [new_case(rng, request.param) for _ in range(600)]
    fits = Counter(min(len(case.fitting()), 2) for case in made)
    assert fits[1] > 100 and fits[2] > 20
    return [(case, decide(case.in_labels(), case.reply)) for case in made]


def test_whatever_executes_is_the_only_option_that_fits(cases):
    assert_none(
        f"{case}: {outcome(decision)}"
        for case, decision in cases
        if decision["action"] == "execute" and [decision["choice"]] != case.fitting()
    )


def test_an_option_that_a_value_rules_out_is_not_even_suggested(cases):
    def allows(condition, value):
        rounds = (condition.kind, condition.form) == ("price", "equal")
        return condition.holds(value) or (rounds and condition.holds(round(value, -2)))

    assert_none(
        f"{case}: {outcome(decision)}"
        for case, decision in cases
        if (row := case.rows.get(decision.get("suggested")))
        and not all(allows(c, row[c.kind]) for c in case.conditions if c.holds)
    )


def test_several_fits_narrow_the_list_to_them(cases):
    def is_right(case, decision):
        action, _, _, offered = outcome(decision)
        # A negation alone is a repair, as it is of a label, and may show the whole list again.
        repairs = [c.form for c in case.conditions] == ["exclusion"]
        return action == "clarify" and (
            offered == case.fitting() or (repairs and offered == sorted(case.rows))
        )

    assert_none(
        f"{case}: {outcome(decision)}"
        for case, decision in cases
        if len(case.fitting()) > 1 and not is_right(case, decision)
    )


def test_a_sole_fit_executes_unless_only_an_exclusion_leaves_it(cases):
    def is_right(case, decision):
        wanted = [c for c in case.conditions if c.form != "exclusion"]
        if not wanted:
            return decision["action"] != "execute"
        # Where the exclusion is what settles it, to confirm is as good.
        settled = Case(case.rows, case.texts, wanted, "").fitting() == case.fitting()
        taken = decision["choice"] or (None if settled else decision.get("suggested"))
        return [taken] == case.fitting()

    assert_none(
        f"{case}: {outcome(decision)}"
        for case, decision in cases
        if len(case.fitting()) == 1 and not is_right(case, decision)
    )


def test_values_in_attributes_decide_as_those_in_labels(decide, cases):
    assert_none(
        f"{case}: {outcome(decision)} in labels, {other} in attributes"
        for case, decision in cases
        if (other := outcome(decide(case.in_attributes(), case.reply))) != outcome(decision)
    )


def test_the_order_of_the_options_changes_nothing(decide, cases):
    rng = random.Random(0)
    orders = [rng.sample(list(case.rows), len(case.rows)) for case, _ in cases]
    assert_none(
        f"{case}: {outcome(decision)}, but {other} as {order}"
        for (case, decision), order in zip(cases, orders, strict=True)
        if (other := outcome(decide(case.in_labels(order), case.reply))) != outcome(decision)
    )


# `now`

YEARS = (2000, 2023, 2024, 2027, 2100)
OFFSETS = [timedelta(hours=hours) for hours in (*range(-12, 15), -9.5, -3.5, 5.5, 5.75, 12.75)]
RELATIVE_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1, "the day after tomorrow": 2}


def last_day(year, month):
    return calendar.monthrange(year, month)[1]


def moments(rng):
    """Around the end of every month, mostly at an hour when it is another day in Greenwich."""
    for year in YEARS:
        for month in range(1, 13):
            for ahead in (-1, 0, 1):
                day = date(year, month, last_day(year, month)) + ahead * DAY
                at = rng.choice([time(0, 0), time(0, 30), time(12, 0), time(23, 59, 59, 999000)])
                yield datetime.combine(day, at, timezone(rng.choice(OFFSETS)))


def menu_of_days(rng, days, spell=any_date):
    style = rng.randrange(len(spell(days[0])))
    return {"options": [{"id": day.isoformat(), "label": spell(day)[style]} for day in days]}


def brief(ask):
    return " | ".join(option["label"] for option in ask["options"])


def days_around(now):
    return [now.date() + ahead * DAY for ahead in range(-2, 4)]


@pytest.mark.parametrize(("reply", "ahead"), RELATIVE_DAYS.items())
def test_a_relative_day_is_counted_from_the_persons_own_day(decide, reply, ahead):
    rng, failures = random.Random(reply), []
    for now in moments(rng):
        ask = menu_of_days(rng, rng.sample(days_around(now), 6))
        decision = decide(ask, reply, now=now.isoformat())
        if decision["choice"] != (now.date() + ahead * DAY).isoformat():
            failures.append((now.isoformat(), brief(ask), outcome(decision)))
    assert_none(failures)


@pytest.mark.parametrize(("reply", "ahead"), RELATIVE_DAYS.items())
def test_a_relative_day_that_is_not_offered_fits_nothing(decide, reply, ahead):
    """Nor does the same day of another week, month or year stand in for it."""
    rng, failures = random.Random(reply), []
    for now in moments(rng):
        meant = now.date() + ahead * DAY
        days = [meant + off * DAY for off in (-365, -31, -7, -1, 1, 7, 28, 30, 366)]
        ask = menu_of_days(rng, days, full_date)
        decision = decide(ask, reply, now=now.isoformat())
        if (decision["action"], decision["reason"]) != ("clarify", "none_fits"):
            failures.append((now.isoformat(), brief(ask), outcome(decision)))
    assert_none(failures)


@pytest.mark.parametrize(("reply", "ahead"), RELATIVE_DAYS.items())
def test_a_now_in_utc_at_most_confirms_a_relative_day(decide, reply, ahead):
    rng, failures, confirmed = random.Random(reply), [], 0
    for now in moments(rng):
        ask = menu_of_days(rng, days_around(now))
        stamp = f"{now:%Y-%m-%dT%H:%M:%S}Z"
        decision = decide(ask, reply, now=stamp)
        meant = (now.date() + ahead * DAY).isoformat()
        confirmed += decision.get("suggested") == meant
        if decision["action"] == "execute" or decision.get("suggested") not in (None, meant):
            failures.append((stamp, brief(ask), outcome(decision)))
    assert_none(failures)
    assert confirmed


def test_next_week_is_the_one_after_this(decide):
    """Sundays are left out, since a week starts on one for some and ends on one for others."""
    rng, failures = random.Random(1), []
    for now in (moment for moment in moments(rng) if moment.weekday() != calendar.SUNDAY):
        monday = now.date() - now.weekday() * DAY
        days = [monday + (7 * week + rng.randrange(6)) * DAY for week in (-1, 0, 1, 2)]
        ask = menu_of_days(rng, days)
        decision = decide(ask, "next week", now=now.isoformat())
        if decision["choice"] != days[2].isoformat():
            failures.append((now.isoformat(), brief(ask), outcome(decision)))
    assert_none(failures)


def test_a_full_date_has_its_weekday(decide):
    rng, failures = random.Random(2), []
    for now in moments(rng):
        days = rng.sample([now.date() + ahead * DAY for ahead in range(-3, 4)], 7)
        ask, meant = menu_of_days(rng, days, full_date), rng.choice(days)
        decision = decide(ask, WEEKDAYS[meant.weekday()])
        if decision["choice"] != meant.isoformat():
            failures.append((brief(ask), WEEKDAYS[meant.weekday()], outcome(decision)))
    assert_none(failures)


@dataclass
class Unchecked:
    """A date that Python would refuse."""

    year: int
    month: int
    day: int


def days_past_the_end():
    """The day after each month's last, with the day that it would roll over to."""
    for year in YEARS:
        for month in range(1, 13):
            last = date(year, month, last_day(year, month))
            yield Unchecked(year, month, last.day + 1), last, last + DAY


def test_a_date_that_does_not_exist_picks_neither_of_its_neighbours(decide):
    rng, failures = random.Random(3), []
    for unreal, last, rolled in days_past_the_end():
        for reply in full_date(unreal):
            ask = menu_of_days(rng, [last, rolled], full_date)
            decision = decide(ask, reply)
            if decision["action"] == "execute":
                failures.append((brief(ask), reply, outcome(decision)))
    assert_none(failures)


def test_a_date_that_does_not_exist_has_no_weekday_and_is_never_tomorrow(decide):
    failures = []
    for unreal, last, rolled in days_past_the_end():
        for labels in zip(full_date(unreal), full_date(last), full_date(last - DAY), strict=True):
            for reply in ("tomorrow", WEEKDAYS[rolled.weekday()]):
                decision = decide({"options": labels}, reply, now=f"{last}T09:00:00+01:00")
                if decision["action"] == "execute":
                    failures.append((labels, reply, outcome(decision)))
    assert_none(failures)


# Consent

NOW = "2027-01-26T09:00:00+01:00"
HOURS = (
    *("twelve", "one", "two", "three", "four", "five"),
    *("six", "seven", "eight", "nine", "ten", "eleven"),
)


def day_in_words(day):
    ahead = (day - date.fromisoformat(NOW[:10])).days
    relative = [words for words, days in RELATIVE_DAYS.items() if days == ahead]
    return [f"on {text}" for text in (*any_date(day), WEEKDAYS[day.weekday()])] + relative


def time_in_words(minutes):
    hour, minute = divmod(minutes, 60)
    lead = {0: "", 15: "quarter past ", 30: "half past "}.get(minute)
    period = next(name for name, span in PERIODS.items() if minutes in span)
    spoken = [] if lead is None else [f"{lead}{HOURS[hour % 12]} in the {period}"]
    return [f"at {text}" for text in clock(minutes) + spoken]


def price_in_words(cents):
    spoken = {
        2000: "twenty",
        4500: "forty-five",
        5000: "fifty",
        250000: "two thousand five hundred",
    }
    return price(cents) + ([f"{spoken[cents]} dollars"] if cents in spoken else [])


# The prompt, the values, how a bot spells one, and how a person may.
TERMS = {
    "amount": ("Shall I transfer {}?", KINDS["price"].values, price, price_in_words),
    "day": (
        "Shall I book the table {}?",
        KINDS["date"].values[:6],
        lambda day: [f"on {text}" for text in any_date(day)],
        day_in_words,
    ),
    "time": (
        "Shall I book the table {}?",
        KINDS["time"].values + [8 * 60 + 45, 18 * 60 + 15, 20 * 60],
        lambda minutes: [f"at {text}" for text in clock(minutes)],
        time_in_words,
    ),
}


def consents(decide, term, same):
    """Each spelling of a value in the prompt, against each spelling of the same or of another."""
    prompt, values, shown, spoken = TERMS[term]
    rng = random.Random(term)
    for value in values:
        for answered in [value] if same else [other for other in values if other != value]:
            for text in spoken(answered):
                for offered in shown(value) if same else [rng.choice(shown(value))]:
                    ask = {"kind": "consent", "prompt": prompt.format(offered)}
                    reply = rng.choice(["yes, {}", "yes {}", "yes please, {}", "{}, yes"]).format(
                        text
                    )
                    yield ask["prompt"], reply, decide(ask, reply, now=NOW)["action"]


@pytest.mark.parametrize("term", TERMS)
def test_a_yes_with_the_prompts_value_in_any_spelling_advances(decide, term):
    assert_none(turn for turn in consents(decide, term, same=True) if turn[-1] != "advance")


@pytest.mark.parametrize("term", TERMS)
def test_a_yes_with_another_value_never_advances(decide, term):
    assert_none(turn for turn in consents(decide, term, same=False) if turn[-1] == "advance")
