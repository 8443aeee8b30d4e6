#!/usr/bin/env python3
"""Scores replyfit and its peers on the same labelled replies, as Markdown.

Exits 2 if something cannot be measured.
"""

import argparse
import json
import sys
from dataclasses import dataclass
from itertools import pairwise

from chart import Panel, chart
from markdown import DOCS, rewrite, table
from peers import NAMES, Peers, Shared, requests_of
from processes import BenchError, Json, add_flags, json_lines, run
from subjects import Build

LIBRARIES = ["replyfit", *NAMES.values()]
BAND_EDGES = (0.75, 0.8, 0.85, 0.9, 0.95, float("inf"))


@dataclass(frozen=True)
class Outcome:
    gold: str | None
    decision: Json

    @property
    def acted(self) -> str | None:
        """The option's id, "yes" or "no". A peer's runner gives it as `acts`."""
        answers = {"execute": self.decision.get("choice"), "advance": "yes", "decline": "no"}
        return answers.get(self.decision.get("action", ""), self.decision.get("acts"))


@dataclass(frozen=True)
class Score:
    """Percentages. The first two are None for a set in which nothing may be acted on."""

    resolved: float | None
    confirmed: float | None
    wrong: float


def share(truths: list[bool]) -> float | None:
    return 100 * sum(truths) / len(truths) if truths else None


def percent(value: float | None, digits: int = 1) -> str:
    return "-" if value is None else f"{value:.{digits}f}%"


def score(outcomes: list[Outcome]) -> Score:
    answerable = [x for x in outcomes if x.gold is not None]
    return Score(
        share([x.acted == x.gold for x in answerable]),
        share([x.acted is None and x.decision.get("suggested") == x.gold for x in answerable]),
        share([x.acted not in (None, x.gold) for x in outcomes]) or 0,
    )


def decide(build: Build, peers: Peers, cases: list[Json]) -> list[list[Outcome]]:
    """The outcomes of each library."""
    lines = json_lines(requests_of(cases))
    commands = [build.command, *map(peers.command, NAMES)]
    answers = (map(json.loads, run(command, lines).stdout.splitlines()) for command in commands)
    return [[Outcome(c["gold"], d) for c, d in zip(cases, x, strict=True)] for x in answers]


def scores_table(counts: dict[str, int], scores: dict[str, list[Score]]) -> str:
    rows = []
    for name, (ours, *theirs) in scores.items():
        cells = [f"{percent(x.resolved)} / {percent(x.wrong, 2)}" for x in (ours, *theirs)]
        rows.append([name, f"{counts[name]:,}", *cells, percent(ours.confirmed)])
    return table(["Set", "Cases", *LIBRARIES, "replyfit confirms"], rows)


def scores_chart(scores: dict[str, list[Score]]) -> str:
    resolved = {n: [x.resolved for x in xs if x.resolved is not None] for n, xs in scores.items()}
    wrong = {name: [x.wrong for x in xs] for name, xs in scores.items()}
    panels = [
        Panel("Resolved (more is better)", resolved, percent),
        Panel("Wrong actions (fewer is better)", wrong, lambda value: percent(value, 2)),
    ]
    return chart(panels, LIBRARIES)


def confidence_table(outcomes: list[Outcome]) -> str:
    rows = []
    for low, high in pairwise(BAND_EDGES):
        band = [x for x in outcomes if x.acted and low <= x.decision["confidence"] < high]
        row = [f"{low:.2f} to {min(high, 1):.2f}"]
        for actions in (("execute",), ("advance", "decline")):
            right = [x.acted == x.gold for x in band if x.decision["action"] in actions]
            row += [f"{len(right):,}", str(right.count(False)), percent(share(right))]
        rows.append(row)
    return table(["Confidence", "Executed", "Wrong", "Right", "Yes or no", "Wrong", "Right"], rows)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add_flags(parser, "docs/accuracy.md")
    args = parser.parse_args()
    try:
        shared, build = Shared(args.shared), Build(args.build)
        peers = Peers(shared)
        sets = {name: decide(build, peers, shared.cases(name)) for name in shared.sets()}
        sets["All"] = [sum(outcomes, []) for outcomes in zip(*sets.values(), strict=True)]
        scores = {name: list(map(score, outcomes)) for name, outcomes in sets.items()}
        counts = {name: len(outcomes[0]) for name, outcomes in sets.items()}
        parts = {
            "peers": f"The peers are {peers.described}.",
            "scores": scores_table(counts, scores),
            "confidence": confidence_table(sets["All"][0]),
        }
        print("\n\n".join(parts.values()))
        if args.write:
            rewrite(DOCS / "accuracy.md", parts)
            (DOCS / "accuracy.svg").write_text(scores_chart(scores), encoding="utf-8")
    except BenchError as error:
        parser.exit(2, f"{parser.prog}: {error}\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
