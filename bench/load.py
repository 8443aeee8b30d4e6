#!/usr/bin/env python3
"""Load-tests `replyfit serve` on loopback with wrk, and prints the figures as Markdown.

Exits 1 if a target is missed. Needs Linux, for the server's memory in /proc.
"""

import argparse
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import menus

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from providers.mock_provider import MockProvider  # noqa: E402
from server.running import (  # noqa: E402
    UNSURE,
    VERDICT,
    Json,
    Server,
    post_head,
    serving,
    wait_until,
)

CONNECTIONS = 64
WAITING_CALLS = 64
MODEL_SECONDS = 2
ROUNDS = 3
MIB = 1 << 20
CROWD = 128
LARGE_MENU_OPTIONS = 5640
MANY_THREADS = 64
CROWD_MEMORY_MIB = 200

Target = tuple[str, str, bool]  # its name, what was measured, and whether it is met

PANELS = {"options": ["Links Panels", "Links Panel D", "Links Panel E"]}
CONSENT = {"kind": "consent", "prompt": "Shall I book the table?"}
REQUESTS = [
    {"ask": PANELS, "reply": "can you ope panel d pls"},
    {"ask": PANELS, "reply": "the second one"},
    {"ask": PANELS, "reply": "not the first one"},
    {"ask": CONSENT, "reply": "yes, what's their address?"},
    {"ask": CONSENT, "reply": "מה זה?", "lang": "he"},
]

# Both kinds of load go through request(), so that wrk does the same work for each.
WRK_SCRIPT = """
local requests, turn = {}, 0
function init(files)
  for body in io.lines(files[1]) do table.insert(requests, wrk.format("POST", nil, nil, body)) end
  requests[1] = requests[1] or wrk.format("GET")
end
function request()
  turn = turn % #requests + 1
  return requests[turn]
end
function done(summary, latency)
  local e = summary.errors
  print(summary.requests, summary.duration, latency:percentile(99),
        e.connect + e.read + e.write + e.status + e.timeout)
end
"""


@dataclass
class Load:
    """One kind of load, summed over its rounds."""

    name: str
    path: str
    bodies: list[Json] = field(default_factory=list)
    connections: int = CONNECTIONS
    requests: int = 0
    failed: int = 0
    seconds: float = 0
    p99_ms: float = 0
    memory: list[int] = field(default_factory=list)

    @property
    def rate(self) -> float:
        return self.requests / self.seconds

    def run(self, server: Server, seconds: int) -> None:
        with tempfile.TemporaryDirectory() as folder:
            script, bodies = Path(folder, "script.lua"), Path(folder, "bodies.jsonl")
            script.write_text(WRK_SCRIPT)
            bodies.write_text("".join(json.dumps(body) + "\n" for body in self.bodies))
            command = ["wrk", "-t1", f"-c{self.connections}", f"-d{seconds}s", "--timeout=60s"]
            command += ["-s", str(script), f"http://127.0.0.1:{server.port}{self.path}"]
            command += ["--", str(bodies)]
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as wrk:
                while wrk.poll() is None:
                    time.sleep(0.25)
                    self.memory.append(resident_bytes(server))
                report = wrk.communicate()[0]
        if wrk.returncode:
            sys.exit(f"wrk failed: {report}")
        requests, microseconds, p99, failed = map(float, report.splitlines()[-1].split())
        self.requests += int(requests)
        self.failed += int(failed)
        self.seconds += microseconds / 1e6
        self.p99_ms = max(self.p99_ms, p99 / 1000)


def resident_bytes(server: Server) -> int:
    pages = Path(f"/proc/{server.process.pid}/statm").read_text().split()[1]
    return int(pages) * os.sysconf("SC_PAGE_SIZE")


def peak_resident_bytes(server: Server) -> int:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024


@contextmanager
def calls_waiting(server: Server, load: Load) -> Iterator[None]:
    """Keeps the model's calls in flight. One that ends without a verdict counts as failed."""
    done = threading.Event()

    def keep_asking() -> int:
        failed = 0
        while not done.is_set():
            failed += server.decide(UNSURE).get("source") != "model"
        return failed

    with ThreadPoolExecutor(WAITING_CALLS) as threads:
        askers = [threads.submit(keep_asking) for _ in range(WAITING_CALLS)]
        try:
            wait_until(lambda: server.metrics()["model_calls_in_flight"] >= WAITING_CALLS)
            yield
        finally:
            done.set()
    load.failed += sum(asker.result() for asker in askers)


def measure(binary: Path, seconds: int) -> tuple[Load, Load, Load]:
    """The loads take turns, so that a change in the machine's speed touches all alike."""
    health = Load("`/healthz`", "/healthz")
    rules = Load("`/v1/decide`", "/v1/decide", REQUESTS)
    slow = Load(f"`/v1/decide`, {WAITING_CALLS} model calls waiting", "/v1/decide", REQUESTS)
    with MockProvider(VERDICT, delay=MODEL_SECONDS) as mock, open(os.devnull, "wb") as log:
        env = mock.variables() | {"REPLYFIT_MODEL_TIMEOUT_MS": "10000"}
        with (
            serving(binary, env=env, log=log.fileno()) as server,
            serving(binary, env=env, log=log.fileno()) as waiting_server,
        ):
            for _ in range(ROUNDS):
                health.run(server, seconds)
                rules.run(server, seconds)
                with calls_waiting(waiting_server, slow):
                    slow.run(waiting_server, seconds)
    return health, rules, slow


@contextmanager
def responses_unread(server: Server, request: Json) -> Iterator[None]:
    """A crowd sends the request, as far as the server takes it, and reads nothing."""
    body = json.dumps(request).encode()

    def send(connection: socket.socket) -> None:
        connection.settimeout(3)
        with suppress(TimeoutError):
            connection.sendall(post_head(len(body)) + body)

    with ExitStack() as stack:
        connections = [stack.enter_context(server.connect()) for _ in range(CROWD)]
        with ThreadPoolExecutor(CROWD) as threads:
            list(threads.map(send, connections))
        yield


def measure_crowd(
    binary: Path,
    seconds: int,
    name: str,
    bodies: list[Json],
    *flags: object,
    env: dict[str, str] | None = None,
    unread: Json | None = None,
) -> Load:
    """On a server of its own, so that the kernel's record of its peak is this load's."""
    load = Load(name, "/v1/decide", bodies, CROWD)
    with (
        open(os.devnull, "wb") as log,
        serving(binary, *flags, env=env, log=log.fileno()) as server,
    ):
        with responses_unread(server, unread) if unread else ExitStack():
            load.run(server, seconds)
        load.memory.append(peak_resident_bytes(server))
    return load


def measure_large_menus(binary: Path, seconds: int) -> Iterator[Load]:
    menu = {"ask": {"options": menus.ordinary(LARGE_MENU_OPTIONS)}}
    sure, unsure = (menu | {"reply": reply} for reply in ("the second one", UNSURE["reply"]))
    name = f"A menu of {len(json.dumps(sure)) / 1000:.0f} KB"
    yield measure_crowd(binary, seconds, name, [sure, unsure])
    name = f"The same, with `--threads {MANY_THREADS}`"
    yield measure_crowd(binary, seconds, name, [sure, unsure], "--threads", MANY_THREADS)

    with serving(binary) as server:
        next_turn = unsure | {"state": server.decide(unsure)["state"], "trace": True}
    yield measure_crowd(binary, seconds, "The same, with its `state` and `trace`", [next_turn])

    for model, embedding in (("classifier", False), ("embedding model", True)):
        with MockProvider(delay=MODEL_SECONDS) as mock:
            env = mock.variables(embedding=embedding) | {"REPLYFIT_MODEL_TIMEOUT_MS": "10000"}
            name = f"The same, with a slow {model}"
            yield measure_crowd(binary, seconds, name, [unsure], env=env)


def measure_unread(binary: Path, seconds: int) -> Load:
    name = f"Typical requests, while {CROWD} responses of 4 MB go unread"
    return measure_crowd(binary, seconds, name, REQUESTS, unread=UNSURE | {"id": "a" * 4_000_000})


def print_table(title: str, loads: Iterable[Load]) -> None:
    print(f"| {title} | Requests/s | p99 latency | Failed | Peak memory |")
    print("| --- | ---: | ---: | ---: | ---: |")
    for load in loads:
        figures = f"{load.rate:,.0f} | {load.p99_ms:,.1f} ms | {load.failed}"
        print(f"| {load.name} | {figures} | {max(load.memory) / MIB:.1f} MiB |")
    print()


def run_typical(binary: Path, seconds: int) -> list[Target]:
    health, rules, slow = loads = measure(binary, seconds)
    print_table("Load", loads)
    failed = sum(load.failed for load in loads)
    share, kept = rules.rate / health.rate, slow.rate / rules.rate
    peak = max(max(load.memory) for load in loads) / MIB
    growth = (rules.memory[-1] - max(rules.memory[: len(rules.memory) // ROUNDS])) / MIB
    return [
        ("No failed request", f"{failed}", failed == 0),
        ("Decisions at a third of `/healthz`'s rate or more", f"{share:.2f}", share >= 1 / 3),
        ("With calls waiting, 0.75 of that rate or more", f"{kept:.2f}", kept >= 0.75),
        ("Memory under 50 MiB", f"{peak:.1f} MiB", peak < 50),
        ("Memory grows under 2 MiB after the first round", f"{growth:+.1f} MiB", growth < 2),
    ]


def run_large(binary: Path, seconds: int) -> list[Target]:
    large_menus = list(measure_large_menus(binary, seconds))
    unread = measure_unread(binary, seconds)
    print_table(f"{CROWD} clients", [*large_menus, unread])
    failed = sum(load.failed if load.requests else CROWD for load in (*large_menus, unread))
    peak, held = max(max(load.memory) for load in large_menus) / MIB, max(unread.memory) / MIB
    # The sum in docs/server.md, for these connections and no model.
    bound = 256 + 2 * CROWD * 160 // 1024 + 4 * (os.cpu_count() or 1) + 64
    return [
        (f"No failed request of {CROWD} clients", f"{failed}", failed == 0),
        (f"Large menus under {CROWD_MEMORY_MIB} MiB", f"{peak:.1f} MiB", peak < CROWD_MEMORY_MIB),
        (f"Unread responses under the bound, {bound} MiB", f"{held:.1f} MiB", held < bound),
    ]


SUITES = {"typical": run_typical, "large": run_large}


def report(targets: list[Target]) -> bool:
    print("| Target | Measured | Met |\n| --- | ---: | --- |")
    for name, measured, met in targets:
        print(f"| {name} | {measured} | {'yes' if met else '**no**'} |")
    return all(met for _, _, met in targets)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", nargs="?", type=Path, default=ROOT / "build" / "replyfit")
    parser.add_argument(
        "--seconds",
        type=int,
        default=30,
        help="for each typical load (30); a large one gets a third",
    )
    parser.add_argument("--only", choices=SUITES, help="run one of the two tables")
    args = parser.parse_args()
    if not shutil.which("wrk"):
        parser.error("wrk is not installed")
    if not args.binary.is_file():
        parser.error(f"{args.binary} does not exist: build it first")
    binary, seconds = args.binary.resolve(), max(1, args.seconds // ROUNDS)
    suites = [SUITES[args.only]] if args.only else SUITES.values()
    return 0 if report([target for run in suites for target in run(binary, seconds)]) else 1


if __name__ == "__main__":
    sys.exit(main())
