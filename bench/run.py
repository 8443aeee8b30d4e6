#!/usr/bin/env python3
"""Measures replyfit beside botbuilder-dialogs and Fuse.js, and prints the figures as Markdown.

  sets   labelled replies through `replyfit run`
  npm    the same through the npm package
  size   3 to 10,000 options through the C API
  worst  requests built to be slow, which it saves in build-bench/worst/
  start  the first decision of a new process

Exits 1 if a target is missed, and 2 if something cannot be measured. Needs Linux.
"""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

import parts
from markdown import table
from parts import Bench, Part
from peers import Shared
from processes import ROOT, BenchError
from subjects import Build

PARTS: dict[str, Callable[[Bench], Part]] = {
    "sets": parts.sets,
    "npm": parts.npm,
    "size": parts.by_size,
    "worst": parts.worst,
    "start": parts.start,
}


def summary(results: dict[str, Part]) -> str:
    targets = [target for part in results.values() for target in part.targets]
    rows = [[t.name, t.wanted, t.measured, "yes" if t.met else "**no**"] for t in targets]
    return table(["Measure, at its worst", "Target", "Measured", "Met"], rows)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="default: all")
    parser.add_argument("--build", type=Path, default=ROOT / "build", metavar="FOLDER")
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared", metavar="FOLDER")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"no part is called {min(unknown)}; choose from {', '.join(PARTS)}")
    results = {}
    try:
        bench = Bench(Build(args.build), Shared(args.shared))
        bench.build.require_optimised()
        for name in args.parts or PARTS:
            results[name] = PARTS[name](bench)
            print(f"## {name}\n\n{results[name].text}\n", flush=True)
        print(f"## targets\n\n{summary(results)}")
    except BenchError as error:
        parser.exit(2, f"{parser.prog}: {error}\n")
    return 0 if all(target.met for part in results.values() for target in part.targets) else 1


if __name__ == "__main__":
    sys.exit(main())
