"""Lists what a program outside C may use by name: flags, variables, routes, JSON and packages."""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]


def found(pattern: str, text: str) -> list[str]:
    return re.findall(pattern, text, re.MULTILINE)


def source(path: str) -> str:
    return "".join(file.read_text() for file in sorted(ROOT.glob(path)))


def flags(program: Path) -> Iterator[str]:
    """A line for each command's own flags, and one for each setting that they share."""

    def help_of(*command: str) -> str:
        return subprocess.check_output([program, *command, "--help"], text=True)

    for command in [*found(r"^  ([a-z]+)  ", help_of()), "pack new", "pack check"]:
        yield f"command {command}"
        own, _, settings = help_of(*command.split()).partition("\nSettings:")
        yield from (f"flag {command} {flag}" for flag in found(r"^  (--\S+)", own))
        yield from (f"flag {flag}" for flag in found(r"^  (--\S+)", settings))


def fields(path: str, schema: dict[str, Any]) -> Iterator[str]:
    yield from (f"json {path} = {value}" for value in schema.get("enum", []))
    for name, inner in schema.get("properties", {}).items():
        yield f"json {path}.{name}"
        yield from fields(f"{path}.{name}", inner)
    for inner in [*schema.get("oneOf", []), *schema.get("anyOf", []), schema.get("items")]:
        if inner:
            yield from fields(path, inner)


def http() -> Iterator[str]:
    """tests/server holds this document to what the server really does."""
    document = json.loads(source("src/server/openapi.json"))
    for path, methods in document["paths"].items():
        yield from (f"route {method.upper()} {path}" for method in methods)
    for name, schema in document["components"]["schemas"].items():
        yield from fields(name, schema)


def packages() -> Iterator[str]:
    python = found(r'^    "(\w+)",', source("bindings/python/replyfit/__init__.py"))
    yield from (f"python {name}" for name in python)
    lists = " ".join(found(r"^export (?:type )?\{([^}]*)\}", source("bindings/js/src/index.ts")))
    types = found(r"^export (?:type|interface) (\w+)", source("bindings/js/src/types.ts"))
    yield from (f"npm {name}" for name in found(r"\w+", lists) + types)


def describe(program: Path) -> list[str]:
    variables = found(r'\] = "([A-Z_]+)"', source("src/api/setup_variables.c"))
    variables += found(r'getenv\("(REPLYFIT_\w+)"', source("src/cli/*.c"))
    return sorted({*flags(program), *http(), *packages(), *(f"variable {v}" for v in variables)})
