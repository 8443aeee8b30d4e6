"""Lists the packages' modules and exports, with their members, parameters and keys.

It reads the built packages, so scripts/test-packages.sh checks it. After that has built them,
record additions with

    build-packages/venv/bin/python tests/abi/package_names.py
"""

import dataclasses
import importlib
import inspect
import itertools
import pkgutil
import re
import subprocess
import sys
import typing
from collections.abc import Iterator
from inspect import get_annotations
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
RECORDED = HERE / "package_names.txt"

Name = tuple[str, str]
"""An owner, such as a module, a class or a function, and a name in it."""


def parameters(function: Any) -> Iterator[str]:
    """Those that may be given by place, as `0=name`, and the keywords."""
    listed = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for place, parameter in enumerate(listed):
        if parameter.kind <= parameter.POSITIONAL_OR_KEYWORD:
            yield f"{place}={parameter.name}"
        if parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
            yield parameter.name
        if unpacked := re.fullmatch(r"Unpack\[(\w+)\]", str(parameter.annotation)):
            yield from function.__globals__[unpacked[1]].__annotations__


def members(path: str, value: Any) -> Iterator[Name]:
    if inspect.isroutine(value):
        yield from ((f"{path}()", name) for name in parameters(value))
    elif typing.is_typeddict(value):
        yield from ((path, key) for key in value.__annotations__)
    elif dataclasses.is_dataclass(value):
        yield from ((path, field.name) for field in dataclasses.fields(value))
    elif inspect.isclass(value):
        bases = [base for base in value.__mro__ if base.__module__.startswith("replyfit")]
        if any("__init__" in vars(base) for base in bases):
            yield from members(path, value.__init__)
        for name in {name for base in bases for name in [*vars(base), *get_annotations(base)]}:
            if not name.startswith("_"):
                yield path, name
                yield from members(f"{path}.{name}", getattr(value, name, None))


def python() -> Iterator[Name]:
    package = importlib.import_module("replyfit")
    inner = [f"replyfit.{module.name}" for module in pkgutil.iter_modules(package.__path__)]
    for name in ["replyfit", *(name for name in inner if "._" not in name)]:
        module = importlib.import_module(name)
        for export in module.__all__:
            yield f"python {name}", export
            yield from members(f"python {name}.{export}", getattr(module, export))


def parse(text: str) -> set[Name]:
    """A line has an owner, a colon and the names in it."""
    lines = (line.split(": ") for line in text.splitlines())
    return {(owner, name) for owner, names in lines for name in names.split()}


def describe(npm_package: Path) -> set[Name]:
    command = ["node", HERE / "package_names.mjs", npm_package]
    return parse(subprocess.check_output(command, text=True)) | set(python())


def main() -> int:
    current = describe(HERE.parent.parent)
    if lost := sorted(parse(RECORDED.read_text()) - current):
        print("These released names have gone:", *lost, sep="\n  ", file=sys.stderr)
        return 1
    owners = itertools.groupby(sorted(current), key=lambda name: name[0])
    lines = (f"{owner}: {' '.join(name for _, name in names)}\n" for owner, names in owners)
    RECORDED.write_text("".join(lines))
    return 0


if __name__ == "__main__":
    sys.exit(main())
