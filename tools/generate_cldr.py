#!/usr/bin/env python3
"""Writes each language's cldr.pack, and the aliases and names of their tags, from CLDR.

Beside a written <tag>.pack it holds the words for dates, units and currencies. In a folder without
one it is a whole basic language, which also has a yes, a no, numbers, "and" and "or".
"""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import cldr
import npm
from cldr import Locale
from cldr_aliases import ALIASES, aliases_text
from cldr_basic import basic_pack, qualifying
from cldr_full import values_pack
from cldr_names import NAMES, names_text
from pack_phrases import GENERATED, LANGUAGES


def is_full(folder: Path) -> bool:
    return (folder / f"{folder.name}.pack").is_file()


def is_variant(folder: Path) -> bool:
    """zh-Hant inherits the phrases of zh."""
    language, _, rest = folder.name.partition("-")
    return bool(rest) and is_full(folder.with_name(language))


def packs(data: Path, folders: list[Path]) -> Iterator[tuple[Path, str]]:
    for folder in folders:
        if is_variant(folder):
            continue
        make = values_pack if is_full(folder) else basic_pack
        try:
            yield folder / GENERATED, make(Locale(data, folder.name), folder).text()
        except FileNotFoundError as error:
            sys.exit(f"CLDR has no data for {folder.name}: {error.filename} is missing")
        except ValueError as error:
            sys.exit(str(error))


def everything(data: Path, root: Path) -> Iterator[tuple[Path, str]]:
    """A language that does not qualify is shipped once it has a folder."""
    tags = sorted({*qualifying(data), *(path.name for path in root.iterdir() if path.is_dir())})
    yield from packs(data, [root / tag for tag in tags])
    yield root / ALIASES, aliases_text(data, tags)
    yield root / NAMES, names_text(data, tags, [tag for tag in tags if is_full(root / tag)])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="only these, each named by its tag")
    parser.add_argument("--root", type=Path, default=LANGUAGES, help="holds every folder (lang)")
    parser.add_argument("--cldr", type=Path, help=f"holds {', '.join(cldr.PACKAGES)} (fetched)")
    parser.add_argument("--check", action="store_true", help="only compare with what is there")
    arguments = parser.parse_args()
    stale = []
    with tempfile.TemporaryDirectory() as scratch:
        data = arguments.cldr or npm.install(Path(scratch), cldr.PACKAGES)
        folders = arguments.folders
        for path, text in packs(data, folders) if folders else everything(data, arguments.root):
            if not arguments.check:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(text.encode())
            elif not path.is_file() or path.read_bytes() != text.encode():
                stale.append(path)
    for path in stale:
        print(f"{path} is out of date", file=sys.stderr)
    return 1 if stale else 0


if __name__ == "__main__":
    sys.exit(main())
