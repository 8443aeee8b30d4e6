"""Describes the C interface: a line for each function, callback type and enum value.

After adding to include/replyfit.h, record the additions with

    python3 tests/abi/abi.py

It never drops or changes a line of baseline.txt, since what was released has to keep working.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

HEADER = Path(__file__).resolve().parents[2] / "include" / "replyfit.h"
BASELINE = Path(__file__).with_name("baseline.txt")


def signatures(header: str) -> list[str]:
    """Prototypes and callback types, without the names of their parameters."""
    found = re.findall(
        r"^(?:REPLYFIT_API |(?=typedef ))([^;(){}]+\([^;]*\));", header, re.MULTILINE
    )
    return [re.sub(r"(?<=[ *]) *\w+(?=[,)])", "", " ".join(text.split())) for text in found]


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
    return [re.sub(r" (?=[,)])", "", line) for line in signatures(code)] + enum_values(code)


def main() -> int:
    current = describe(HEADER.read_text())
    lost = [line for line in BASELINE.read_text().splitlines() if line not in current]
    if lost:
        print("The header no longer has:", *lost, sep="\n  ", file=sys.stderr)
        return 1
    BASELINE.write_text("\n".join(current) + "\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
