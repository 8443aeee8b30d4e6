"""Lists what a program outside C may use by name: flags, variables, routes, JSON and packages.

package_names.py lists what is inside the packages' exports.
"""

import functools
import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
# Later releases may add values to these, so the document has them as examples.
OPEN_SETS = ("Decision.intent", "Decision.scope", "Error.error.code")


def found(pattern: str, text: str) -> list[str]:
    return re.findall(pattern, text, re.MULTILINE)


@functools.cache
def source(path: str) -> str:
    return "".join(file.read_text() for file in sorted(ROOT.glob(path)))


def flags(program: Path) -> Iterator[str]:
    """A line for each command's own flags, and one for each setting that they share."""

    def help_of(*command: str) -> str:
        return subprocess.check_output([program, *command, "--help"], text=True)

    yield from (f"flag {flag}" for flag in found(r"^  (--\S+)", help_of()))
    for command in [*found(r"^  ([a-z]+)  ", help_of()), "pack new", "pack check"]:
        yield f"command {command}"
        own, _, settings = help_of(*command.split()).partition("\nSettings:")
        yield from (f"flag {command} {flag}" for flag in found(r"^  (--\S+)", own))
        yield from (f"flag {flag}" for flag in found(r"^  (--\S+)", settings))


def fields(path: str, schema: dict[str, Any]) -> Iterator[str]:
    values = schema.get("enum", [])
    if path in OPEN_SETS:
        values = schema["examples"]
    yield from (f"json {path} = {value}" for value in values)
    if isinstance(schema.get("additionalProperties"), dict):
        yield from fields(f"{path}.*", schema["additionalProperties"])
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
    if source("web/public/index.html"):
        yield "route GET /"
    for name, schema in document["components"]["schemas"].items():
        yield from fields(name, schema)


def written() -> Iterator[str]:
    """The JSON and metrics that have no schema, from the code that writes them."""
    for kind, path, pattern in [
        ("description", "src/api/engine_describe.c", r'member\(&?out, "(\w+)"'),
        ("log", "src/server/log_line.c", r'(?:\(&?line, "|\\")(\w+)\\?"'),
        ("metric", "src/server/metrics.c", r'begin\(out, "(\w+)"'),
        ("report", "src/cli/eval/as_json.c", r'"(?!null)([a-z_]+)"'),
        ("report", "src/cli/eval/baseline.c", r'(?:put_\w+\(&?\w+,|\] =) "(\w+)"'),
        ("report", "src/cli/eval/changes.c", r'\] = "(\w+)"'),
        ("report", "src/cli/eval/score.c", r'\] = "(\w+)"'),
    ]:
        yield from (f"{kind} {name}" for name in found(pattern, source(path)))


def read() -> Iterator[str]:
    """The languages that `lang` may name, and the headings of eval's tables."""
    yield from (f"language {pack.parent.name}" for pack in ROOT.glob("lang/*/*.pack"))
    headings = source("src/cli/eval/sheet.c").partition("HEADINGS[")[2].partition("};")[0]
    yield from (f"column {name}" for name in found(r"\b[a-z]+\b", headings))


def packages() -> Iterator[str]:
    python = found(r'^    "(\w+)",', source("bindings/python/replyfit/__init__.py"))
    yield from (f"python {name}" for name in python)
    lists = " ".join(found(r"^export (?:type )?\{([^}]*)\}", source("bindings/js/src/index.ts")))
    types = found(r"^export (?:type|interface) (\w+)", source("bindings/js/src/types.ts"))
    yield from (f"npm {name}" for name in found(r"\w+", lists) + types)


def in_the_source() -> Iterator[str]:
    variables = found(r'\] = "([A-Z_]+)"', source("src/api/setup_variables.c"))
    variables += found(r'getenv\("(?!TERM")(\w+)"', source("src/**/*.c"))
    yield from (f"variable {name}" for name in variables)
    yield from (*http(), *written(), *read(), *packages())


def describe(program: Path) -> list[str]:
    return sorted({*flags(program), *in_the_source()})
