"""replyfit against its peers, on the same requests."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from statistics import mean, median

import menus
from markdown import duration, table, times
from parts import OPTION_COUNTS, Bench, Part, Target
from peers import NODE_PEERS, PYTHON_PEERS, requests_of, warm_seconds
from processes import BenchError, Json, json_lines, run

SETS = ("sgd-choice", "sgd-consent", "typo-menu")
# RapidFuzz knows nothing of consent.
MENU_SETS = ("sgd-choice", "typo-menu", "offtopic-menu")
ROUNDS = 3

Lists = dict[str, list[Json]]


@dataclass(frozen=True)
class Race:
    where: str
    peers: dict[str, str]
    seconds: dict[str, list[float]]  # by list: replyfit's, and then each peer's

    def speedup(self, name: str) -> float:
        ours, *theirs = self.seconds[name]
        return min(theirs) / ours

    def target(self, least: int, names: list[str], what: str = "") -> Target:
        low = min(map(self.speedup, names))
        peer = "the faster peer" if len(self.peers) > 1 else next(iter(self.peers.values()))
        return Target(
            f"{self.where}{what}, against {peer}", f"≥ {least}×", times(low), low >= least
        )

    def part(self, heading: str, targets: list[Target]) -> Part:
        rows = [[x, *map(duration, s), times(self.speedup(x))] for x, s in self.seconds.items()]
        text = table([heading, "replyfit", *self.peers.values(), "Faster by"], rows)
        return Part(text, targets, {f"{self.where}: {x}": self.speedup(x) for x in self.seconds})


def race(
    bench: Bench,
    where: str,
    peers: dict[str, str],
    lists: Lists,
    seconds_for: Callable[[list[Json]], float],
) -> Race:
    """Times replyfit and each peer on each list of requests, in turns, as machines are noisy."""
    seconds = {}
    for name, requests in lists.items():
        turns = [
            [seconds_for(requests), *(bench.peers.mean_seconds(peer, requests) for peer in peers)]
            for _ in range(ROUNDS)
        ]
        seconds[name] = [median(taken) for taken in zip(*turns, strict=True)]
    return Race(where, peers, seconds)


def of_sets(bench: Bench, names: tuple[str, ...]) -> Lists:
    return {name: requests_of(bench.shared.cases(name)) for name in names}


def of_menus(counts: tuple[int, ...]) -> Lists:
    return {
        f"{count:,} options": menus.requests(menus.ordinary(count), menus.short_replies)
        for count in counts
    }


def sets(bench: Bench) -> Part:
    repeats, rounds, together = 10, 7, "All three"

    def seconds_for(requests: list[Json]) -> float:
        lines, count = json_lines(requests) * repeats, len(requests) * repeats
        runs = [run(bench.build.command, lines) for _ in range(rounds)]
        if any(done.stdout.count(b"\n") != count for done in runs):
            raise BenchError("`replyfit run` did not answer every request")
        return mean(done.cpu_seconds for done in runs) / count

    lists = of_sets(bench, SETS)
    done = race(bench, "run", NODE_PEERS, lists, seconds_for)
    weights = [len(requests) for requests in lists.values()]
    done.seconds[together] = [
        sum(x * weight for x, weight in zip(column, weights, strict=True)) / sum(weights)
        for column in zip(*done.seconds.values(), strict=True)
    ]
    targets = [done.target(10, list(lists)), done.target(20, [together], ", over the three sets")]
    return done.part("Set", targets)


def npm(bench: Bench) -> Part:
    lists = of_sets(bench, SETS)
    done = race(bench, "npm", NODE_PEERS, lists, partial(warm_seconds, bench.build.package))
    return done.part("Set", [done.target(4, list(lists))])


def python(bench: Bench) -> Part:
    lists = of_sets(bench, MENU_SETS) | of_menus(OPTION_COUNTS[-1:])
    seconds_for = partial(warm_seconds, bench.build.python_package)
    done = race(bench, "Python", PYTHON_PEERS, lists, seconds_for)
    return done.part("Set", [done.target(1, list(lists))])


def by_size(bench: Bench) -> Part:
    def seconds_for(requests: list[Json]) -> float:
        return bench.build.probe("typed", json_lines(requests), 300).seconds

    lists = of_menus(OPTION_COUNTS)
    done = race(bench, "C API", NODE_PEERS, lists, seconds_for)
    return done.part("Menu", [done.target(5, list(lists))])
