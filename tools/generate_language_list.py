#!/usr/bin/env python3
"""Writes the lists of docs/languages.md from what `replyfit doctor` and the packs say."""

import argparse
import re
import subprocess
import sys
import textwrap
from pathlib import Path

from pack_phrases import LANGUAGES, entries

PAGE = LANGUAGES.parent / "docs/languages.md"


def tags_by_level(program: Path) -> dict[str, list[str]]:
    shown = subprocess.run([program, "doctor"], capture_output=True, text=True, env={}).stdout
    words = shown.partition("\nLanguages\n")[2].partition("\n\n")[0].split()
    return {"full": words[1 : words.index("basic")], "basic": words[words.index("basic") + 1 :]}


def item(folder: Path) -> str:
    lines = (line for pack in sorted(folder.glob("*.pack")) for line in entries(pack))
    name = next(text for *key, text in lines if key == ["pack", "name"])
    return f"`{folder.name}`\u00a0{name.strip().replace(' ', chr(0xA0))}"


def page_text(program: Path) -> str:
    folders = {folder.name.lower(): folder for folder in LANGUAGES.iterdir()}
    text = PAGE.read_text(encoding="utf-8")
    for level, tags in tags_by_level(program).items():
        items = " · ".join(item(folders[tag]) for tag in sorted(tags))
        listed = textwrap.fill(items, 100, break_on_hyphens=False, break_long_words=False)
        block = f"<!-- {level} -->\n\n{listed}\n\n<!-- /{level} -->"
        text = re.sub(f"<!-- {level} -->.*<!-- /{level} -->", block, text, flags=re.DOTALL)
    return text


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="a replyfit built from this tree")
    parser.add_argument("--check", action="store_true", help="fail if the page is out of date")
    arguments = parser.parse_args()
    text = page_text(arguments.program)
    if not arguments.check:
        PAGE.write_text(text, encoding="utf-8")
    elif text != PAGE.read_text(encoding="utf-8"):
        sys.exit(f"{PAGE} is out of date")
    return 0


if __name__ == "__main__":
    sys.exit(main())
