"""The measurements. Each gives its tables, and its figures beside their targets."""

import json
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from statistics import median

import hostile
import menus
from markdown import duration, size, table, times
from peers import NAMES, Peers, Shared
from processes import BenchError, Command, Json, Run, json_lines, peak_memory, run
from subjects import Build

OPTION_COUNTS = (3, 10, 100, 1_000, 10_000)
GROWTH_ROUNDS = 5
REPLY_BYTES = (64, 256, 1024, 4096, menus.MAX_REPLY_BYTES)
SAID_BYTES = (4096, 16_384, hostile.MAX_SAID_BYTES)

# An exponent of 1 is linear. The rest allows for a large input's falling out of the CPU's caches.
STEEPEST_GROWTH = 1.1

BASELINE_ROUNDS, BASELINE_COUNTS, MOST_SLOWDOWN = 9, (3, 10, 100, 1_000), 1.1

FIRST_REQUESTS: dict[str, Json] = {
    "en": {"labels": ["Links Panels", "Links Panel D"], "reply": "can you ope panel d pls"},
    "he": {"labels": ["תה", "קפה"], "reply": "את השני בבקשה"},
    "ja": {"labels": ["紅茶", "コーヒー"], "reply": "コーヒーをお願いします"},
    "hi": {"labels": ["चाय", "कॉफ़ी"], "reply": "dusra wala de do"},
    "vi": {"labels": ["Trà", "Cà phê"], "reply": "cho mình cà phê nhé"},
    "fi": {"labels": ["Tee", "Kahvi"], "reply": "toinen"},
}


@dataclass
class Bench:
    build: Build
    shared: Shared
    baseline: Build | None = None

    @cached_property
    def peers(self) -> Peers:
        return Peers(self.shared)


@dataclass(frozen=True)
class Target:
    name: str
    wanted: str
    measured: str
    met: bool


@dataclass
class Part:
    text: str
    targets: list[Target]
    speedups: dict[str, float] = field(default_factory=dict)


def growth(bench: Bench) -> Part:
    longest = menus.long_reply(menus.MAX_REPLY_BYTES)

    def by_count(
        labels: Callable[[int], list[str]], replies: Callable[[str], list[str]]
    ) -> dict[str, list[Json]]:
        return {f"{n:,} options": menus.requests(labels(n), replies) for n in OPTION_COUNTS}

    series = {
        "Ordinary labels": by_count(menus.ordinary, menus.short_replies),
        "Near-identical labels": by_count(menus.near_identical, menus.short_replies),
        "Near-identical, longest reply": by_count(menus.near_identical, longest),
        "10 near-identical labels": {
            f"reply of {size(n)}": menus.requests(menus.near_identical(10), menus.long_reply(n))
            for n in REPLY_BYTES
        },
    }
    return growth_of(bench, "typed", series, "")


def values(bench: Bench) -> Part:
    series = {
        name: {f"{n:,} options": menus.value_requests(n, options) for n in OPTION_COUNTS}
        for name, options in (
            ("In labels", menus.in_labels),
            ("In attributes", menus.in_attributes),
        )
    }
    # A reply that ran out of its budget would be quick, and would show nothing.
    for name, steps in series.items():
        for step, requests in steps.items():
            lines = run(bench.build.command, json_lines(requests)).stdout.splitlines()
            for request, decision in zip(requests, map(json.loads, lines), strict=True):
                if (decision.get("action"), decision.get("reason")) != ("execute", "value"):
                    cause = decision.get("error") or decision["reason"]
                    reply = request["reply"]
                    raise BenchError(f'{name}, {step}: "{reply}" chose no option by value: {cause}')
    return growth_of(bench, "json", series, " to choose by value")


def said(bench: Bench) -> Part:
    series = {
        name: {size(n): [{"ask": {"said": message(n)}, "reply": "yes"}] for n in SAID_BYTES}
        for name, message in hostile.MESSAGES.items()
    }
    return growth_of(bench, "json", series, " to find a message's question")


def state(bench: Bench) -> Part:
    """What a list's `state` weighs, and what it costs a turn that is sent no ask."""
    series: dict[str, Callable[[int], list[Json]]] = {
        "Ordinary labels": lambda n: hostile.with_ids(menus.ordinary(n)),
        "Near-identical labels": lambda n: hostile.with_ids(menus.near_identical(n)),
        "Flights, in attributes": lambda n: menus.in_attributes(menus.flights(n)),
    }
    rows = []
    for name, options in series.items():
        for count in OPTION_COUNTS[2:]:
            asking = {"ask": {"options": options(count)}, "reply": "hmm"}
            kept = json.loads(run(bench.build.command, json_lines([asking])).stdout)["state"]
            turns = [json_lines([x]) for x in (asking, {"state": kept, "reply": "hmm"})]
            seconds = [
                min(bench.build.probe("json", turn, 50).seconds for _ in range(GROWTH_ROUNDS))
                for turn in turns
            ]
            figures = [*(size(len(turn)) for turn in turns), *map(duration, seconds)]
            rows.append([name if count == OPTION_COUNTS[2] else "", f"{count:,}", *figures])
    headings = ["Menu", "Options", "Ask", "`state`", "From the ask", "From `state`"]
    return Part(table(headings, rows), [])


def growth_of(
    bench: Bench, job: str, series: dict[str, dict[str, list[Json]]], purpose: str
) -> Part:
    """Time and memory as powers of the input's size, over the last steps of each series."""
    rows, time_powers, memory_powers = [], [], []
    for name, steps in series.items():
        points = []
        inputs = {step: json_lines(requests) for step, requests in steps.items()}
        rounds = [
            {step: bench.build.probe(job, lines, 50) for step, lines in inputs.items()}
            for _ in range(GROWTH_ROUNDS)
        ]
        for step, requests in steps.items():
            each = len(inputs[step]) / len(requests)
            cost = min((costs[step] for costs in rounds), key=lambda probed: probed.seconds)
            points.append((each, cost))
            figures = [size(each), duration(cost.seconds), f"{cost.seconds / each * 1e9:.1f} ns"]
            rows.append([name if len(points) == 1 else "", step, *figures, size(cost.peak_bytes)])
        (small, before), (large, after) = points[-3], points[-1]
        time_powers.append(math.log(after.seconds / before.seconds, large / small))
        memory_powers.append(math.log(after.peak_bytes / before.peak_bytes, large / small))
    headings = ["Series", "Size", "As JSON", "Time", "A byte", "Peak memory"]
    wanted = f"≤ {STEEPEST_GROWTH}"
    targets = [
        Target(f"{what}, as a power of the input", wanted, f"{most:.2f}", most <= STEEPEST_GROWTH)
        for what, most in (
            (f"Time{purpose}", max(time_powers)),
            (f"Memory{purpose}", max(memory_powers)),
        )
    ]
    return Part(table(headings, rows, text_columns=2), targets)


def baseline(bench: Bench) -> Part:
    """Replies that mention no value, in this build and in another."""
    if not bench.baseline:
        raise BenchError("the part `baseline` needs --baseline")
    builds = bench.baseline, bench.build
    series: dict[str, Callable[[int], list[Json]]] = {
        "No values": lambda n: menus.requests(menus.ordinary(n), menus.valueless_replies),
        "Values in labels": menus.name_requests,
    }
    rows, ratios = [], []
    for name, requests_for in series.items():
        for count in BASELINE_COUNTS:
            lines = json_lines(requests_for(count))
            turns = [
                [build.probe("json", lines, 50).seconds for build in builds]
                for _ in range(BASELINE_ROUNDS)
            ]
            ratios.append(median(after / before for before, after in turns))
            figures = [duration(median(taken)) for taken in zip(*turns, strict=True)]
            heading = name if count == BASELINE_COUNTS[0] else ""
            rows.append([heading, f"{count:,} options", *figures, f"{ratios[-1]:.2f}×"])
    most = max(ratios)
    name = "A reply with no value, against the baseline"
    target = Target(name, f"≤ {MOST_SLOWDOWN}×", f"{most:.2f}×", most <= MOST_SLOWDOWN)
    headings = ["Menu", "Size", "Baseline", "This build", "Ratio"]
    return Part(table(headings, rows, text_columns=2), [target])


def first_request(lang: str) -> bytes:
    sample = FIRST_REQUESTS[lang]
    ask = {"kind": "choice", "options": hostile.with_ids(sample["labels"])}
    return json_lines([{"lang": lang, "ask": ask, "reply": sample["reply"]}])


def median_times(
    jobs: dict[str, tuple[Command, bytes]], rounds: int, seconds: Callable[[Run], float]
) -> dict[str, float]:
    """The jobs take turns, so that a change in the machine's load touches all alike."""
    taken = [[seconds(run(*job)) for job in jobs.values()] for _ in range(rounds)]
    return dict(zip(jobs, map(median, zip(*taken, strict=True)), strict=True))


def native_start(bench: Bench) -> Part:
    jobs = {lang: (bench.build.command, first_request(lang)) for lang in FIRST_REQUESTS}
    jobs["--version"] = ([bench.build.replyfit, "--version"], b"")
    took = median_times(jobs, 100, lambda done: done.cpu_seconds)
    version = took.pop("--version")
    memory = {lang: peak_memory(*jobs[lang]) for lang in took}
    rows = [["`replyfit --version`", duration(version), "", ""]] + [
        [f"`replyfit run`, {x}", duration(took[x]), f"{took[x] / version:.2f}×", size(memory[x])]
        for x in took
    ]
    ratio, peak = max(took.values()) / version, max(memory.values())
    targets = [
        Target("First decision, against `--version`", "≤ 2×", f"{ratio:.2f}×", ratio <= 2),
        Target("First decision's memory", "< 16 MiB", size(peak), peak < 16 << 20),
    ]
    return Part(table(["Process", "Time", "Against `--version`", "Peak memory"], rows), targets)


def node_start(bench: Bench) -> Part:
    least, peer, line = 5, NAMES["botbuilder"], first_request("en")
    jobs: dict[str, tuple[Command, bytes]] = {
        "Node, doing nothing": (["node", "--eval", ""], b""),
        "npm package": (bench.build.package, line),
        peer: (bench.peers.command("botbuilder"), line),
    }
    took = median_times(jobs, 7, lambda done: done.wall_seconds * done.share_of_core)
    rows = [
        [name, duration(seconds), times(took[peer] / seconds)] for name, seconds in took.items()
    ]
    ratio = took[peer] / took["npm package"]
    target = Target(f"npm: start, against {peer}", f"≥ {least}×", times(ratio), ratio >= least)
    return Part(table(["Process", "Time", f"Sooner than {peer}"], rows), [target])


def start(bench: Bench) -> Part:
    native, node = native_start(bench), node_start(bench)
    return Part(f"{native.text}\n\n{node.text}", native.targets + node.targets)
