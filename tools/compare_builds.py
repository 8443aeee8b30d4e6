#!/usr/bin/env python3
"""Gives two replyfit programs the same requests, and lists the decisions that differ.

Exits with 0 if all are the same byte for byte, 1 if any differ, and 2 if it could not compare.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Any

import generated_requests
import request_files
from request_files import Conversation, Json, Turn

BATCH = 10_000  # conversations in memory at once
PATIENCE = 600  # seconds for one round of a batch
ACTS = ("execute", "advance", "decline", "open")
# The developer's settings would skew the decisions, and their keys would have a model called.
SETTINGS = ("REPLYFIT_", "CLARIFICATION_", "ANSWER_MODEL", "GEMINI_", "OPENAI_", "NEXT_PUBLIC_")
ABSENT = "(absent)"


class BuildError(Exception):
    pass


@dataclass(frozen=True)
class Difference:
    turns: Conversation  # up to the one that differs
    fields: list[str]
    bolder: bool


def run(program: str, lines: Sequence[bytes]) -> list[bytes]:
    environment = {k: v for k, v in os.environ.items() if not k.startswith(SETTINGS)}
    # Through files, as Python would feed a pipe a few kilobytes at a time.
    with tempfile.TemporaryFile() as requests, tempfile.TemporaryFile() as decisions:
        requests.writelines(lines)
        requests.seek(0)
        done = subprocess.run(
            [program, "run"],
            stdin=requests,
            stdout=decisions,
            stderr=subprocess.PIPE,
            env=environment,
            timeout=PATIENCE,
        )
        decisions.seek(0)
        answers = decisions.readlines()
    whole = sum(answer.endswith(b"\n") for answer in answers)
    # 1 is also how `run` says that it refused a request.
    refused = done.returncode == 1 and any(b'"error":' in answer for answer in answers)
    if (done.returncode == 0 or refused) and whole == len(answers) == len(lines):
        return answers
    end = f"signal {-done.returncode}" if done.returncode < 0 else f"code {done.returncode}"
    said = done.stderr.decode(errors="replace").splitlines()[:20]
    summary = f"{program} answered {whole} of {len(lines)} requests and ended with {end}"
    raise BuildError("\n".join([summary, *map(printable, said)]))


def fails(program: str, lines: Sequence[bytes]) -> bool:
    try:
        run(program, lines)
    except BuildError:
        return True
    return False


def decide(program: str, turns: Sequence[Turn], lines: Sequence[bytes]) -> list[bytes]:
    try:
        return run(program, lines)
    except BuildError as error:
        if fails(program, []):
            raise
        # Buffered answers die with the program, so their count does not point at the request.
        first, end = 0, len(lines)
        while end - first > 1:
            middle = (first + end) // 2
            first, end = (first, middle) if fails(program, lines[first:middle]) else (middle, end)
        if not fails(program, lines[first:end]):
            raise
        request = clip(printable(lines[first].decode().strip()), 4000)
        where = printable(turns[first].where)
        raise BuildError(f"{error}\nIt fails on {where}: {request}") from None


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in text)


def clip(text: str, width: int) -> str:
    return text if len(text) <= width else text[:width] + "..."


def as_text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def flatten(value: Any, path: str = "") -> Iterator[tuple[str, str]]:
    """Each field by its dotted name, as JSON, so that 1 differs from 1.0 and from true."""
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        value = dict(enumerate(value))
    if isinstance(value, dict) and value:
        for key, item in value.items():
            yield from flatten(item, f"{path}.{key}" if path else key)
    else:
        yield path, as_text(value)


def parse(answer: bytes) -> Json:
    try:
        decision = json.loads(answer)
    except ValueError:
        decision = None
    if not isinstance(decision, dict):
        raise BuildError(f"a build answered {answer[:200]!r}, which is no JSON object")
    return decision


def act_of(decision: Json) -> list[Any] | None:
    fields = [decision.get(key) for key in ("action", "choice", "choices", "target")]
    return fields if fields[0] in ACTS else None


def differ(turns: Conversation, old: bytes, new: bytes, ignored: list[str]) -> Difference | None:
    decisions = parse(old), parse(new)
    before, after = (dict(flatten(decision)) for decision in decisions)
    if before == after:
        return Difference(turns, [f"the same values in other bytes: {old!r} -> {new!r}"], False)
    fields = [
        f"{name}: {clip(before.get(name, ABSENT), 100)} -> {clip(after.get(name, ABSENT), 100)}"
        for name in before | after
        if before.get(name) != after.get(name)
        and not any(f"{name}.".startswith(f"{field}.") for field in ignored)
    ]
    bolder = act_of(decisions[1]) not in (None, act_of(decisions[0]))
    return Difference(turns, fields, bolder) if fields else None


def encode(request: Json) -> bytes:
    return json.dumps(request, check_circular=False).encode() + b"\n"


def continued(request: Json, last_answer: bytes) -> bytes:
    decision = parse(last_answer)
    return encode(({"state": decision["state"]} if "state" in decision else {}) | request)


def play(
    programs: Sequence[str], batch: list[Conversation], extra: Json
) -> Iterator[tuple[Conversation, bytes, bytes]]:
    """Every turn with its two answers. A round sends the next turn of all the conversations."""
    playing = [(turns, b"", b"") for turns in batch]
    depth = 0
    while playing:
        turns = [conversation[depth] for conversation, _, _ in playing]
        old_lines, new_lines = [], []
        for turn, (_, old, new) in zip(turns, playing, strict=True):
            request = turn.request | extra
            old_lines.append(continued(request, old) if depth else encode(request))
            new_lines.append(old_lines[-1] if old == new else continued(request, new))
        with ThreadPoolExecutor() as pool:
            olds, news = pool.map(decide, programs, (turns, turns), (old_lines, new_lines))
        depth += 1
        answered = list(zip((entry[0] for entry in playing), olds, news, strict=True))
        yield from ((conversation[:depth], old, new) for conversation, old, new in answered)
        playing = [entry for entry in answered if len(entry[0]) > depth]


def brief(ask: Any) -> str:
    """The ask with its options last, where clipping loses least."""
    if not isinstance(ask, dict) or not isinstance(ask.get("options"), list):
        return as_text(ask)
    labels = [item.get("label") if isinstance(item, dict) else item for item in ask["options"]]
    rest = {key: value for key, value in ask.items() if key not in ("options", "kind")}
    return f"{as_text(rest)} {as_text(labels)}".removeprefix("{} ")


def describe(difference: Difference, whole: bool) -> str:
    rows = []
    for _, request in difference.turns:
        if whole:
            rows.append(f"request: {as_text(request)}")
            continue
        if "ask" in request:
            rows.append(f"ask ({request.get('lang') or 'en'}): {clip(brief(request['ask']), 240)}")
        if "targets" in request:
            rows.append(f"targets: {clip(brief({'options': request['targets']}), 240)}")
        for key in ("reply", "alternatives", "picked", "close"):
            if key in request:
                rows.append(f"{key}: {clip(as_text(request[key]), 240)}")
    rows += [f"  {field}" for field in difference.fields]
    heading = difference.turns[-1].where + (" (bolder)" if difference.bolder else "")
    return "\n  ".join(map(printable, [heading, *rows]))


def compare(arguments: argparse.Namespace) -> int:
    conversations = chain(
        chain.from_iterable(map(request_files.read, arguments.files)),
        generated_requests.generate(arguments.generated, arguments.seed),
    )
    extra = {"trace": True} if arguments.trace else {}
    requests = refused = different = bolder = shown = 0
    while batch := list(islice(conversations, BATCH)):
        for turns, old, new in play((arguments.old, arguments.new), batch, extra):
            requests += 1
            if old == new:
                refused += b'"error":{"code"' in old
            elif difference := differ(turns, old, new, arguments.ignore):
                different += 1
                bolder += difference.bolder
                if shown < arguments.limit and (difference.bolder or not arguments.bolder):
                    shown += 1
                    print(describe(difference, arguments.requests), flush=True)
    if not requests:
        raise ValueError("there are no requests to compare")
    print(
        f"{different} of {requests} decisions differ, {bolder} bolder"
        f" ({shown} shown; both builds refused {refused} requests)"
    )
    return 1 if different else 0


def count(text: str) -> int:
    if int(text) < 0:
        raise ValueError(text)
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("old", help="a replyfit program")
    add("new", help="another")
    add("files", nargs="*", type=Path, help=".jsonl cases, .txt scenarios, examples.csv, folders")
    add("--generated", type=count, default=200_000, metavar="N", help="requests (%(default)s)")
    add("--seed", type=int, default=1, help="with the same packs, gives the same requests")
    add("--trace", action="store_true", help="also ask for the trace, and compare it")
    add("--ignore", action="append", default=[], metavar="FIELD", help="such as state; repeatable")
    add("--limit", type=count, default=20, metavar="N", help="differences shown (%(default)s)")
    add("--bolder", action="store_true", help="show only those where NEW acts and OLD did not so")
    add("--requests", action="store_true", help="show each request in full, to replay it")
    try:
        return compare(parser.parse_intermixed_args())
    except (BuildError, OSError, ValueError, subprocess.TimeoutExpired) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
