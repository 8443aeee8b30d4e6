"""The labelled sets and the peer libraries, which live outside the project."""

import json
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from processes import WORK, BenchError, Command, Json, json_lines, note, run

NAMES = {"botbuilder": "botbuilder-dialogs", "fuse": "Fuse.js"}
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


class Peers:
    """Runs the peers from a copy of their runner, and installs them beside it."""

    def __init__(self, shared: Shared) -> None:
        source = shared.path("tools/peers")
        manifest = (source / "package.json").read_text()
        versions = json.loads(manifest)["dependencies"]
        self.described = " and ".join(f"{x} {versions[x.lower()]}" for x in NAMES.values())
        COPY.mkdir(parents=True, exist_ok=True)
        for name in COPIED:
            shutil.copyfile(source / name, COPY / name)
        installed = COPY / "installed.json"
        if not installed.exists() or installed.read_text() != manifest:
            note(f"Installing the peers in {COPY}")
            run(["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=COPY)
            installed.write_text(manifest)

    def command(self, peer: str) -> Command:
        return ["node", COPY / "run-peer.mjs", peer]

    def mean_seconds(self, peer: str, requests: list[Json]) -> float:
        """The peer's own figure for a warm decision."""
        done = run([*self.command(peer), "--time"], json_lines(requests))
        mean = re.search(r"mean_us=([\d.]+)", done.stderr)
        if not mean:
            raise BenchError(f"{NAMES[peer]} printed no time: {done.stderr}")
        return float(mean[1]) / 1e6 * done.share_of_core
