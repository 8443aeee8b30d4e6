"""The slowest and the hungriest of the hostile requests, against what any request may cost."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import hostile
import hostile_channels
import hostile_dialogs
from markdown import duration, size, table
from parts import Bench, Part, Target
from processes import WORK, BenchError, Json, json_lines, peak_memory, run
from subjects import Build, Probed

MOST_SECONDS, MOST_BYTES = 1.0, 128 << 20
FOLDER, SHOWN, ROUNDS = WORK / "worst", 5, 3


@dataclass(frozen=True)
class Strain:
    question: str
    reply: str
    line: bytes
    cost: Probed


def seconds(strain: Strain) -> float:
    return strain.cost.seconds


def heap(strain: Strain) -> float:
    return strain.cost.peak_bytes


def questions() -> Iterator[hostile.Question]:
    yield from hostile.questions()
    yield from hostile_channels.questions()
    yield from hostile_dialogs.questions()


def lines_of(build: Build, question: hostile.Question) -> Iterator[tuple[str, bytes]]:
    carried: Json = {}
    for turn in question.earlier:
        decision = json.loads(run(build.command, json_lines([turn | carried])).stdout)
        carried = {"state": decision["state"]}
    for reply, request in hostile.requests(question):
        yield reply, json_lines([request | carried])


def strains(build: Build, question: hostile.Question) -> list[Strain]:
    """The probe and the command both fail on a refused request, which would measure nothing."""
    try:
        lines = lines_of(build, question)
        return [Strain(question.name, x, line, build.probe("json", line, 0)) for x, line in lines]
    except BenchError as error:
        raise BenchError(f'"{question.name}" was not decided: {error}') from None


def leaders(found: list[Strain], by: Callable[[Strain], float]) -> list[Strain]:
    return sorted(found, key=by, reverse=True)[: 2 * SHOWN]


def retimed(build: Build, strain: Strain) -> Strain:
    costs = sorted(
        (build.probe("json", strain.line, 0) for _ in range(ROUNDS)), key=lambda x: x.seconds
    )
    return replace(strain, cost=costs[ROUNDS // 2])


def save(strain: Strain) -> None:
    stem = re.sub(r"\W+", "-", f"{strain.question} {strain.reply}".replace(",", "").lower())
    FOLDER.mkdir(parents=True, exist_ok=True)
    (FOLDER / f"{stem}.jsonl").write_bytes(strain.line)


def worst(bench: Bench) -> Part:
    """Decides every request once, then times the worst again and saves them."""
    build = bench.build
    slowest: list[Strain] = []
    hungriest: list[Strain] = []
    count = 0
    for question in questions():
        tried = strains(build, question)
        count += len(tried)
        slowest = leaders([*slowest, max(tried, key=seconds)], seconds)
        hungriest = leaders([*hungriest, max(tried, key=heap)], heap)
    slowest = leaders([retimed(build, x) for x in slowest], seconds)[:SHOWN]
    hungriest = hungriest[:SHOWN]
    shown = slowest + hungriest
    resident = [peak_memory(build.command, x.line) for x in shown]
    rows = []
    for strain, peak in zip(shown, resident, strict=True):
        save(strain)
        costs = [size(len(strain.line)), duration(seconds(strain)), size(heap(strain)), size(peak)]
        rows.append([strain.question, strain.reply, *costs])
    headings = ["Reply", "JSON", "Time", "Heap", "Resident"]
    tables = [
        table([f"Slowest of {count:,}", *headings], rows[:SHOWN], text_columns=2),
        table([f"Hungriest of {count:,}", *headings], rows[SHOWN:], text_columns=2),
    ]
    took, memory = seconds(slowest[0]), f"< {MOST_BYTES >> 20} MiB"
    targets = [
        Target("Slowest request", f"< {MOST_SECONDS:g} s", duration(took), took < MOST_SECONDS)
    ]
    for name, most in (("heap", heap(hungriest[0])), ("process", max(resident))):
        targets.append(Target(f"Hungriest request's {name}", memory, size(most), most < MOST_BYTES))
    return Part("\n\n".join(tables), targets)
