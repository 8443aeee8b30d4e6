#!/usr/bin/env python3
"""Load-tests `replyfit serve` on loopback with wrk, and prints the figures as Markdown.

Exits 1 if a target is missed. Needs Linux, for the server's memory in /proc.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from providers.mock_provider import MockProvider  # noqa: E402
from server.running import UNSURE, VERDICT, Server, serving, wait_until  # noqa: E402

CONNECTIONS = 64
WAITING_CALLS = 64
MODEL_SECONDS = 2
ROUNDS = 3
MIB = 1 << 20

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
function init(bodies)
  for i, body in ipairs(bodies) do requests[i] = wrk.format("POST", nil, nil, body) end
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
    requests: int = 0
    failed: int = 0
    seconds: float = 0
    p99_ms: float = 0
    memory: list[int] = field(default_factory=list)

    @property
    def rate(self) -> float:
        return self.requests / self.seconds

    def run(self, server: Server, seconds: int) -> None:
        bodies = [json.dumps(each) for each in REQUESTS] if self.path == "/v1/decide" else []
        with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
            script.write(WRK_SCRIPT)
            script.flush()
            command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "-s", script.name]
            command += [f"http://127.0.0.1:{server.port}{self.path}", "--", *bodies]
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
    rules = Load("`/v1/decide`", "/v1/decide")
    slow = Load(f"`/v1/decide`, {WAITING_CALLS} model calls waiting", "/v1/decide")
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


def report(health: Load, rules: Load, slow: Load) -> bool:
    loads = (health, rules, slow)
    print("| Load | Requests/s | p99 latency | Failed | Peak memory |")
    print("| --- | ---: | ---: | ---: | ---: |")
    for load in loads:
        figures = f"{load.rate:,.0f} | {load.p99_ms:.1f} ms | {load.failed}"
        print(f"| {load.name} | {figures} | {max(load.memory) / MIB:.1f} MiB |")

    failed = sum(load.failed for load in loads)
    share, kept = rules.rate / health.rate, slow.rate / rules.rate
    peak = max(max(load.memory) for load in loads) / MIB
    growth = (rules.memory[-1] - max(rules.memory[: len(rules.memory) // ROUNDS])) / MIB
    targets = [
        ("No failed request", f"{failed}", failed == 0),
        ("Decisions at a third of `/healthz`'s rate or more", f"{share:.2f}", share >= 1 / 3),
        ("With calls waiting, 0.75 of that rate or more", f"{kept:.2f}", kept >= 0.75),
        ("Memory under 50 MiB", f"{peak:.1f} MiB", peak < 50),
        ("Memory grows under 2 MiB after the first round", f"{growth:+.1f} MiB", growth < 2),
    ]
    print("\n| Target | Measured | Met |\n| --- | ---: | --- |")
    for name, measured, met in targets:
        print(f"| {name} | {measured} | {'yes' if met else '**no**'} |")
    return all(met for _, _, met in targets)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", nargs="?", type=Path, default=ROOT / "build" / "replyfit")
    parser.add_argument("--seconds", type=int, default=30, help="for each load (default: 30)")
    args = parser.parse_args()
    if not shutil.which("wrk"):
        parser.error("wrk is not installed")
    if not args.binary.is_file():
        parser.error(f"{args.binary} does not exist: build it first")
    return 0 if report(*measure(args.binary.resolve(), max(1, args.seconds // ROUNDS))) else 1


if __name__ == "__main__":
    sys.exit(main())
