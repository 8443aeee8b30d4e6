"""Describes the C interface: a line for each macro, type, function and enum value.

After adding to it, or to what names.py lists, build and then record the additions with

    python3 tests/abi/abi.py

It never drops or changes a recorded line, since what was released has to keep working.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import names

HEADER = names.ROOT / "include" / "replyfit.h"
BASELINE = Path(__file__).with_name("baseline.txt")
NAMES = Path(__file__).with_name("names.txt")


def signatures(header: str) -> list[str]:
    """Prototypes and callback types, without the names of their parameters."""
    found = re.findall(
        r"^(?:REPLYFIT_API |(?=typedef ))([^;(){}]+\([^;]*\));", header, re.MULTILINE
    )
    return [re.sub(r"(?<=[ *]) *\w+(?=[,)])", "", " ".join(text.split())) for text in found]


def macros_and_handles(header: str) -> list[str]:
    """By name only: the version changes, and a limit may rise."""
    macros = re.findall(r"^#define (REPLYFIT_\w+) ", header, re.MULTILINE)
    types = re.findall(r"^typedef (struct|enum) \w+ (?:\{[^}]*\} )?(\w+);", header, re.MULTILINE)
    return [f"macro {name}" for name in macros] + [f"typedef {kind} {name}" for kind, name in types]


def enum_values(header: str) -> list[str]:
    """The values come from the compiler, not from the order in the text."""
    prints = [
        f'printf("enum {enum} {name} = %d\\n", (int){name});'
        for enum, body in re.findall(r"enum (\w+) \{(.*?)\}", header, re.DOTALL)
        for name in re.findall(r"(?:^|,)\s*(\w+)", body)
    ]
    source = f"#include <stdio.h>\n{header}\nint main(void) {{ {' '.join(prints)} }}"
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "enums"
        compiler = os.environ.get("CC", "cc")
        subprocess.run([compiler, "-xc", "-", "-o", program], input=source, text=True, check=True)
        return subprocess.check_output([program], text=True).splitlines()


def describe(header: str) -> list[str]:
    code = re.sub(r"/\*.*?\*/", "", header, flags=re.DOTALL)
    functions = [re.sub(r" (?=[,)])", "", line) for line in signatures(code)]
    return functions + enum_values(code) + macros_and_handles(code)


def record(path: Path, current: list[str]) -> bool:
    lost = [line for line in path.read_text().splitlines() if line not in current]
    if lost:
        print(f"These lines of {path.name} no longer hold:", *lost, sep="\n  ", file=sys.stderr)
    else:
        path.write_text("\n".join(current) + "\n")
    return not lost


def main() -> int:
    program = Path(os.environ.get("REPLYFIT_BIN", names.ROOT / "build/replyfit"))
    kept = record(BASELINE, describe(HEADER.read_text()))
    return 0 if record(NAMES, names.describe(program)) and kept else 1


if __name__ == "__main__":
    sys.exit(main())
