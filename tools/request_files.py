"""Reads conversations from case files, scenarios and the packs' examples."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pack_phrases import read_examples, written_packs

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))
from support import scenarios  # noqa: E402

Json = dict[str, Any]


class Turn(NamedTuple):
    where: str
    request: Json


# Each turn after the first is sent with the state that the one before it left.
Conversation = list[Turn]


def read_cases(path: Path) -> Iterator[Conversation]:
    """The engine skips the keys that it does not know, so a case is a request as it stands."""
    with path.open(encoding="utf-8-sig", newline="\n") as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                request = json.loads(line)
            except ValueError:
                request = None
            if not isinstance(request, dict):
                raise ValueError(f"{path}:{number}: not a JSON object")
            yield [Turn(f"{path}:{number}", request)]


def read_scenarios(path: Path) -> Iterator[Conversation]:
    for steps in scenarios.load(path):
        yield [Turn(str(path.parent / step.where), step.request) for step in steps]


def labels_of(row: dict[str, str]) -> list[Any]:
    options = row.get("options", "")
    if options.startswith(('["', "[{")):
        return list(json.loads(options))
    return [label.strip() for label in options.split("|") if label.strip()]


def read_table(path: Path) -> Iterator[Conversation]:
    packs = sorted(written_packs(path.parent), key=lambda pack: pack.stem != path.parent.name)
    for line, row in read_examples(path):
        ask = {"options": labels_of(row) or None, "prompt": row.get("prompt") or None}
        lang = row.get("lang") or (packs[0].stem if packs else None)
        yield [Turn(f"{path}:{line}", {"lang": lang, "ask": ask, "reply": row["reply"]})]


READERS = {".jsonl": read_cases, ".txt": read_scenarios, ".csv": read_table}
# What lang/ holds beside the packs' examples.
NO_CONVERSATIONS = {"added.txt", "aliases.txt", "misleading.txt", "names.txt", "said.csv"}


def read(path: Path) -> Iterator[Conversation]:
    """The conversations of a file, or of every such file under a folder."""
    if path.is_dir():
        found = (file for file in path.rglob("*") if file.suffix in READERS)
        files = sorted(file for file in found if file.name not in NO_CONVERSATIONS)
        if not files:
            raise ValueError(f"{path} holds no {', '.join(READERS)} file")
    elif path.suffix in READERS:
        files = [path]
    else:
        raise ValueError(f"{path} is neither a folder nor a {', '.join(READERS)} file")
    for file in files:
        yield from READERS[file.suffix](file)
