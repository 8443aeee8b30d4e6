"""The forms of replyfit that are measured: the command, the library and the npm package."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from peers import python_with_peer
from processes import ROOT, WORK, BenchError, Command, note, run


def is_stale(product: Path, sources: Iterable[Path]) -> bool:
    if not product.exists():
        return True
    made = product.stat().st_mtime
    return any(source.stat().st_mtime > made for source in sources)


@dataclass(frozen=True)
class Probed:
    seconds: float
    peak_bytes: int


class Build:
    """A CMake build folder. What else a measurement needs is built when it is first used."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.replyfit = self.folder / "replyfit"
        self.command: Command = [self.replyfit, "run"]
        if not self.replyfit.is_file():
            raise BenchError(f"{self.replyfit} does not exist: run `make` first")

    def setting(self, name: str) -> str:
        cache = (self.folder / "CMakeCache.txt").read_text()
        found = re.search(rf"^{name}:\w+=(.*)$", cache, re.MULTILINE)
        return found[1] if found else ""

    @property
    def compiler(self) -> str:
        return self.setting("CMAKE_C_COMPILER")

    def require_optimised(self) -> None:
        if self.setting("CMAKE_BUILD_TYPE") != "Release" or self.setting("REPLYFIT_SANITIZE"):
            raise BenchError(f"{self.folder} must be a Release build without sanitizers")

    @cached_property
    def probe_program(self) -> Path:
        """bench/probe.c, linked with the very library that is in the command.

        It uses private headers, so it comes from the checkout that the build was made from.
        """
        checkout = Path(self.setting("CMAKE_HOME_DIRECTORY"))
        source, program = checkout / "bench" / "probe.c", self.folder / "bench-probe"
        if not source.is_file():
            raise BenchError(f"{source} does not exist: keep the checkout of {self.folder}")
        library = self.folder / "libreplyfit_core.a"
        if is_stale(program, [source, library]):
            note(f"Building {program}")
            flags = ["-std=c11", "-O3", "-flto", "-Iinclude", "-Isrc"]
            run([self.compiler, *flags, source, library, "-o", program], cwd=checkout)
        return program

    def probe(self, job: str, lines: bytes, milliseconds: int) -> Probed:
        done = run([self.probe_program, job, str(milliseconds)], lines)
        return Probed(**json.loads(done.stdout))

    @cached_property
    def package(self) -> Command:
        """Runs the npm package, which is built again if a source has changed."""
        folders = ("src", "include", "lang", "bindings/js/src")
        sources = (path for folder in folders for path in (ROOT / folder).rglob("*"))
        if is_stale(ROOT / "bindings/js/dist/index.mjs", sources):
            note("Building the npm package")
            run(["node", "bindings/js/build.mjs"], env=None)
        return ["node", ROOT / "bench" / "package.mjs"]

    @cached_property
    def python_package(self) -> Command:
        """Runs the Python package, which pip installs again if a source has changed."""
        python, stamp = python_with_peer(), WORK / "venv" / "replyfit-installed"
        folders = ("src", "include", "lang", "bindings/python")
        if is_stale(stamp, (path for folder in folders for path in (ROOT / folder).rglob("*"))):
            note("Building the Python package")
            setting = f"--config-settings=build-dir={WORK / 'wheel'}"
            run([python, "-m", "pip", "install", "--force-reinstall", setting, ROOT], env=None)
            stamp.touch()
        return [python, ROOT / "bench" / "package.py", "replyfit"]
