"""Runs programs, and measures what they cost."""

import argparse
import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

Json = dict[str, Any]
Command = Sequence[str | Path]

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build-bench"

# A model or a threshold set in the caller's shell would change what is measured.
SETTINGS = ("REPLYFIT_", "NEXT_PUBLIC_", "CLARIFICATION_CLASSIFIER_MODEL", "ANSWER_MODEL")
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith(SETTINGS)}


class BenchError(Exception):
    """A measurement cannot be made; the message says why."""


@dataclass(frozen=True)
class Run:
    stdout: bytes
    stderr: str
    cpu_seconds: float
    wall_seconds: float

    @property
    def share_of_core(self) -> float:
        """Scales a time taken by the clock to what it would be with a core to itself."""
        return min(1.0, self.cpu_seconds / self.wall_seconds)


def add_flags(parser: argparse.ArgumentParser, page: str) -> None:
    for flag, default, what in (
        ("--build", ROOT / "build", "the CMake build"),
        ("--shared", ROOT.parent / "shared", "holds data/dev and tools/peers"),
    ):
        parser.add_argument(flag, type=Path, default=default, help=f"{what} (%(default)s)")
    parser.add_argument("--write", action="store_true", help=f"put the figures in {page}")


def note(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def json_lines(values: Iterable[Json]) -> bytes:
    lines = (json.dumps(value, ensure_ascii=False, separators=(",", ":")) for value in values)
    return "".join(line + "\n" for line in lines).encode()


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def feed(pipe: IO[bytes], data: bytes) -> None:
    """One write, where subprocess would trickle 4 KiB at a time and be timed with the command."""
    with suppress(BrokenPipeError), pipe:
        pipe.write(data)


def run(
    command: Command, stdin: bytes = b"", cwd: Path = ROOT, env: dict[str, str] | None = ENVIRONMENT
) -> Run:
    cpu, wall, pipe = children_cpu_seconds(), time.perf_counter(), subprocess.PIPE
    try:
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, cwd=cwd, env=env)
    except FileNotFoundError:
        raise BenchError(f"{command[0]} is not installed") from None
    with process, ThreadPoolExecutor(2) as threads:
        assert process.stdin and process.stdout and process.stderr
        threads.submit(feed, process.stdin, stdin)
        errors = threads.submit(process.stderr.read)
        stdout, stderr = process.stdout.read(), errors.result().decode(errors="replace")
    cpu, wall = children_cpu_seconds() - cpu, time.perf_counter() - wall
    if process.returncode:
        cause = stderr.strip() or stdout.decode(errors="replace")
        raise BenchError(f"{' '.join(map(str, command))} failed:\n{cause[-2000:]}")
    return Run(stdout, stderr, cpu, wall)


def peak_memory(command: Command, line: bytes) -> int:
    """The most resident memory of a process that has answered one line, in bytes.

    It is read from /proc, because getrusage would count the Python that started the process.
    """
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=ENVIRONMENT) as process:
        assert process.stdin and process.stdout
        process.stdin.write(line)
        process.stdin.flush()
        if not process.stdout.readline():
            raise BenchError(f"{command[0]} gave no answer")
        status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024
