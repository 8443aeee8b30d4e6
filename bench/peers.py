"""The labelled sets and the peer libraries, which live outside the project."""

import json
import re
import shutil
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from processes import ROOT, WORK, BenchError, Command, Json, json_lines, note, run

NODE_PEERS = {"botbuilder": "botbuilder-dialogs", "fuse": "Fuse.js"}
PYTHON_PEERS = {"rapidfuzz": "RapidFuzz"}
NAMES = NODE_PEERS | PYTHON_PEERS
RAPIDFUZZ_VERSION = "4.0.1"
COPY = WORK / "peers"
COPIED = ("package.json", "run-peer.mjs")


@dataclass(frozen=True)
class Shared:
    """The folder that holds data/dev and tools/peers. It is only ever read."""

    folder: Path

    def path(self, name: str) -> Path:
        path = self.folder / name
        if not path.exists():
            raise BenchError(
                f"{path} does not exist. The labelled replies (data/dev) and the peers' runner "
                "(tools/peers) are no part of this repository: put their folder beside it, as "
                "../shared, or name it with --shared."
            )
        return path

    def sets(self) -> list[str]:
        names = sorted(path.stem for path in self.path("data/dev").glob("*.jsonl"))
        if not names:
            raise BenchError(f"{self.path('data/dev')} holds no .jsonl file")
        return names

    def cases(self, name: str, group: str = "dev") -> list[Json]:
        lines = self.path(f"data/{group}/{name}.jsonl").read_bytes().splitlines()
        return [json.loads(line) for line in lines if line.strip()]


def requests_of(cases: list[Json]) -> list[Json]:
    """The cases without their answers."""
    return [{key: case[key] for key in ("lang", "ask", "reply")} for case in cases]


@cache
def python_with_peer() -> Path:
    """The Python of an environment that has RapidFuzz."""
    python = WORK / "venv" / "bin" / "python"
    if not python.exists():
        note(f"Installing RapidFuzz in {python.parent.parent}")
        run([sys.executable, "-m", "venv", python.parent.parent])
    run([python, "-m", "pip", "install", "--quiet", f"rapidfuzz=={RAPIDFUZZ_VERSION}"])
    return python


class Peers:
    """Installs the peers, and runs those of Node from a copy of their runner."""

    def __init__(self, shared: Shared) -> None:
        source = shared.path("tools/peers")
        manifest = (source / "package.json").read_text()
        versions = json.loads(manifest)["dependencies"]
        in_node = ", ".join(f"{x} {versions[x.lower()]}" for x in NODE_PEERS.values())
        self.described = f"{in_node} and RapidFuzz {RAPIDFUZZ_VERSION}"
        COPY.mkdir(parents=True, exist_ok=True)
        for name in COPIED:
            shutil.copyfile(source / name, COPY / name)
        installed = COPY / "installed.json"
        if not installed.exists() or installed.read_text() != manifest:
            note(f"Installing the peers in {COPY}")
            run(["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=COPY)
            installed.write_text(manifest)

    def command(self, peer: str) -> Command:
        if peer in PYTHON_PEERS:
            return [python_with_peer(), ROOT / "bench" / "package.py", peer]
        return ["node", COPY / "run-peer.mjs", peer]

    def mean_seconds(self, peer: str, requests: list[Json]) -> float:
        """The peer's own figure for a warm decision."""
        return warm_seconds(self.command(peer), requests)


def warm_seconds(command: Command, requests: list[Json]) -> float:
    """Runs a peer or a package, which times itself."""
    done = run([*command, "--time"], json_lines(requests))
    mean = re.search(r"mean_us=([\d.]+)", done.stderr)
    if not mean:
        raise BenchError(f"{' '.join(map(str, command))} printed no time: {done.stderr}")
    return float(mean[1]) / 1e6 * done.share_of_core
