#!/usr/bin/env python3
"""Measures replyfit beside its peers, and prints the figures as Markdown.

  sets     labelled replies through `replyfit run`
  npm      the same through the npm package
  python   labelled replies and a long menu through the Python package
  size     3 to 10,000 options through the C API
  state    the size and the cost of a long list's `state`
  growth   time and memory by the size of the input
  values   the same, for replies that choose by value
  said     the same, for a bot's messages that are built to be slow
  baseline replies that mention no value, against the build that --baseline names
  worst    requests built to be slow, which it saves in build-bench/worst/
  start    the first decision of a new process
  meaning  a decision with each package's in-process embedding model, against the bare model

Exits 1 if a target is missed, and 2 if something cannot be measured. Needs Linux.
"""

import argparse
import os
import platform
import re
import sys
from collections.abc import Callable
from pathlib import Path

import parts
import races
from chart import Panel, chart
from markdown import DOCS, rewrite, table, times
from meaning import meaning
from parts import Bench, Part
from peers import Shared
from processes import BenchError, add_flags, run
from subjects import Build
from worst import worst

PARTS: dict[str, Callable[[Bench], Part]] = {
    "sets": races.sets,
    "npm": races.npm,
    "python": races.python,
    "size": races.by_size,
    "state": parts.state,
    "growth": parts.growth,
    "values": parts.values,
    "said": parts.said,
    "baseline": parts.baseline,
    "worst": worst,
    "start": parts.start,
    "meaning": meaning,
}


def summary(results: dict[str, Part]) -> str:
    targets = [target for part in results.values() for target in part.targets]
    rows = [[t.name, t.wanted, t.measured, "yes" if t.met else "**no**"] for t in targets]
    return table(["Measure, at its worst", "Target", "Measured", "Met"], rows)


def machine(bench: Bench) -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    compiler, node = (
        run([program, "--version"]).stdout.decode().splitlines()[0]
        for program in (bench.build.compiler, "node")
    )
    return (
        f"Measured on {os.cpu_count()} cores of {model[1] if model else platform.machine()}, "
        f"under {system},\nwith {compiler}, Node {node} and Python {platform.python_version()}."
        f"\nThe peers are {bench.peers.described}."
    )


def write(bench: Bench, results: dict[str, Part]) -> None:
    texts = {name: part.text for name, part in results.items() if name != "baseline"}
    rewrite(DOCS / "performance.md", {**texts, "machine": machine(bench)})
    rows = {name: [ratio] for part in results.values() for name, ratio in part.speedups.items()}
    panel = Panel(
        "Times faster than the faster Node peer, or from Python than RapidFuzz", rows, times
    )
    (DOCS / "performance.svg").write_text(chart([panel], ["replyfit"]), encoding="utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="default: all")
    add_flags(parser, "docs/performance.md")
    parser.add_argument("--baseline", type=Path, help="the CMake build of another version")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"no part is called {min(unknown)}; choose from {', '.join(PARTS)}")
    if args.write and args.parts:
        parser.error("--write takes no PART: the page's figures come from one run")
    results = {}
    try:
        bench = Bench(Build(args.build), Shared(args.shared))
        bench.build.require_optimised()
        if args.baseline:
            bench.baseline = Build(args.baseline)
            bench.baseline.require_optimised()
        for name in args.parts or [x for x in PARTS if x != "baseline" or args.baseline]:
            results[name] = PARTS[name](bench)
            print(f"## {name}\n\n{results[name].text}\n", flush=True)
        print(f"## targets\n\n{summary(results)}")
        if args.write:
            write(bench, results)
    except BenchError as error:
        parser.exit(2, f"{parser.prog}: {error}\n")
    return 0 if all(target.met for part in results.values() for target in part.targets) else 1


if __name__ == "__main__":
    sys.exit(main())
