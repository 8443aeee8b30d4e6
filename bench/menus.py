"""Made-up menus of any size, with replies to them. The same on every run."""

import itertools
import random
from collections.abc import Callable

from processes import Json

MAX_REPLY_BYTES = 16 * 1024

KINDS = (
    "annual archived customer daily draft external federal global hourly internal legal local "
    "monthly national overdue pending private quarterly regional shared urgent weekly"
)
TOPICS = (
    "billing budget cargo catering design energy freight hiring insurance kitchen laundry "
    "marketing network payroll printing research safety shipping storage training travel water"
)
THINGS = (
    "agenda audit calendar chart checklist contract dashboard estimate folder forecast invoice "
    "journal ledger manual policy receipt report roster schedule summary survey ticket"
)
MONTHS = ("Jan", "Feb", "Mar", "Apr")
STOPS = ("direct", "1 stop", "2 stops")


def ordinary(count: int) -> list[str]:
    """Three words each, such as "Weekly payroll report"."""
    titles = itertools.product(KINDS.split(), TOPICS.split(), THINGS.split())
    labels = [" ".join(words).capitalize() for words in titles]
    return random.Random(count).sample(labels, count)


def near_identical(count: int) -> list[str]:
    """The same six words, and then a code that is one letter from its neighbours'."""
    codes = itertools.islice(itertools.product("bcdfgklmnp", repeat=4), count)
    return [f"Annual sales report for the region {''.join(code)}" for code in codes]


def flights(count: int) -> list[Json]:
    """Each one's facts, by name. No two cost the same."""
    draw = random.Random(count)
    return [
        {
            "date": f"{draw.randint(1, 28)} {draw.choice(MONTHS)} 2027",
            "departs": f"{draw.randint(6, 22):02}:{draw.randrange(0, 60, 5):02}",
            "stops": draw.choice(STOPS),
            "price": f"${dollars}",
        }
        for dollars in draw.sample(range(50, 50 + 2 * count), count)
    ]


def in_labels(rows: list[Json]) -> list[Json]:
    return [{"id": str(i), "label": ", ".join(row.values())} for i, row in enumerate(rows)]


def in_attributes(rows: list[Json]) -> list[Json]:
    """Short names and no label to speak of, so that 10,000 fit in an ask."""
    names = ("day", "dep", "stops", "fare")
    return [
        {"id": str(i), "label": "F", "attributes": dict(zip(names, row.values(), strict=True))}
        for i, row in enumerate(rows)
    ]


def value_requests(count: int, options: Callable[[list[Json]], list[Json]]) -> list[Json]:
    """Each reply fits one flight alone: an extreme, a value, a bound, and several together."""
    rows = flights(count)
    meant = rows[count // 2]
    dearest = max(int(row["price"][1:]) for row in rows)
    replies = [
        "the cheapest",
        f"the {meant['price']} one",
        f"over ${dearest - 1}",
        f"the cheapest on {meant['date']} by {meant['departs']}, {meant['stops']}",
    ]
    ask = {"kind": "choice", "options": options(rows)}
    return [{"lang": "en", "ask": ask, "reply": reply} for reply in replies]


def misspelt(word: str) -> str:
    """Swaps two characters in the middle."""
    at = len(word) // 2
    return word[: at - 1] + word[at] + word[at - 1] + word[at + 1 :] if at else word


def cut(text: str, limit: int) -> str:
    return text.encode()[:limit].decode(errors="ignore")


def short_replies(label: str) -> list[str]:
    words = label.lower().split()
    return [
        label,
        f"can you open the {label.lower()} please",
        " ".join([words[0], misspelt(words[1]), *words[2:]]),
        "the second one",
        "what time do you close today?",
    ]


def name_requests(count: int) -> list[Json]:
    """Replies that mention no value, to labels that have a name, a time and a price."""
    names = ordinary(count)
    pairs = zip(names, flights(count), strict=True)
    labels = [f"{name}, {row['departs']}, {row['price']}" for name, row in pairs]
    return requests(labels, lambda label: valueless_replies(label.partition(",")[0]))


def valueless_replies(label: str) -> list[str]:
    """The side question of `short_replies` has a day in it."""
    return [*short_replies(label)[:-1], f"the {label.lower()} one", "who am I talking to?"]


def long_reply(length: int) -> Callable[[str], list[str]]:
    """Talk about the label, in words so long that the engine reads 16 KiB of it to the end."""

    def replies(label: str) -> list[str]:
        talk = "internationalization misunderstandings notwithstanding characteristically " * 8
        return [cut(f"{label}, {talk}" * (length // len(talk) + 1), length)]

    return replies


def requests(labels: list[str], replies: Callable[[str], list[str]]) -> list[Json]:
    """Replies about the first, the middle and the last label; fewer for a long list."""
    ask = {"kind": "choice", "options": [{"id": str(i), "label": x} for i, x in enumerate(labels)]}
    middle = labels[len(labels) // 2]
    meant = [labels[0], middle, labels[-1]] if len(labels) <= 100 else [middle]
    return [{"lang": "en", "ask": ask, "reply": text} for x in meant for text in replies(x)]
