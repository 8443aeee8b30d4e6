"""Reads what a language's folder says: its pack's phrases, spelt out, and its examples."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from random import Random

LANGUAGES = Path(__file__).resolve().parent.parent / "lang"
# The name of the pack that generate_cldr.py writes beside a language's own.
GENERATED = "cldr.pack"
# A pattern can stand for thousands of phrases, so each alternative is only sampled.
SAMPLES = 4

HEADING = re.compile(r"\[([a-z_.]+)\]")
TOKEN = re.compile(r"<[^<>]*>|[()\[\]|]|[^()\[\]|<]+")

# Alternatives, each a run of text, "<name>" and groups.
Pattern = list[list["str | Pattern"]]


@dataclass
class Language:
    tag: str
    keys: dict[str, list[str]]
    # By section. [link.bound] counts under "link" too. {n} and {nth} are left in.
    phrases: dict[str, list[str]]
    wording: list[str]
    examples: list[dict[str, str]]


def parse(tokens: Iterator[str]) -> Pattern:
    pattern: Pattern = [[]]
    for token in tokens:
        if token in (")", "]"):
            break
        if token == "|":
            pattern.append([])
        elif token in ("(", "["):
            pattern[-1].append(parse(tokens) + ([[]] if token == "[" else []))
        else:
            pattern[-1].append(token)
    return pattern


def spell(pattern: Pattern, macros: dict[str, Pattern], rng: Random) -> str:
    text = ""
    for part in rng.choice(pattern):
        if isinstance(part, list):
            text += spell(part, macros, rng)
        elif part.startswith("<"):
            text += spell(macros.get(part[1:-1], [[]]), macros, rng)
        else:
            text += part
    return text


def entries(path: Path) -> Iterator[tuple[str, str, str]]:
    """The section, the name or value before any `=`, and the rest, for each line."""
    section = ""
    for line in map(str.strip, path.read_text(encoding="utf-8-sig").split("\n")):
        if heading := HEADING.fullmatch(line):
            section = heading[1]
        elif line and not line.startswith("#"):
            name, equals, rest = line.partition("=")
            yield section, name.strip() if equals else "", rest.strip() if equals else line


def read_examples(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    """The rows of an examples.csv, each with its line."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, restval="")
        if "reply" not in (rows.fieldnames or ()):
            raise ValueError(f"{path} has no column named reply")
        yield from ((rows.line_num, row) for row in rows if not row["reply"].startswith("# "))


def written_packs(folder: Path, pattern: str = "*.pack") -> list[Path]:
    return sorted(path for path in folder.glob(pattern) if path.name != GENERATED)


def read_language(path: Path, rng: Random) -> Language:
    table = path.with_name("examples.csv")
    examples = [row for _, row in read_examples(table)] if table.is_file() else []
    language = Language(path.stem, defaultdict(list), defaultdict(list), [], examples)
    macros: dict[str, Pattern] = {}
    files = [file for file in (path, path.with_name(GENERATED)) if file.is_file()]
    for section, name, text in chain.from_iterable(map(entries, files)):
        if section == "pack":
            language.keys[name] += text.replace(",", " ").split()
        elif section == "wording":
            language.wording.append(re.sub(r"\{\w+\}", "", text))
        elif section == "define":
            macros[name] = parse(iter(TOKEN.findall(text)))
        else:
            for alternative in parse(iter(TOKEN.findall(text))):
                samples = {spell([alternative], macros, rng) for _ in range(SAMPLES)}
                bare = {" ".join(re.sub(r"[$^]", " ", sample).split()) for sample in samples}
                for role in dict.fromkeys((section, section.partition(".")[0])):
                    language.phrases[role] += sorted(bare - {""})
    return language


def read_languages(rng: Random) -> list[Language]:
    packs = written_packs(LANGUAGES, "*/*.pack")
    # A variant such as zh-Hant has only wording.
    own = [path for path in packs if path.stem == path.parent.name and "-" not in path.stem]
    return [read_language(path, rng) for path in own]
