"""The includes of the core follow ARCHITECTURE.md."""

import os
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SRC = ROOT / "src"
CORE = (ROOT / "ARCHITECTURE.md").read_text().split("## The core")[1].split("\n## ")[0]
LAYERS = re.findall(r"^\| `(\w+)` \|", CORE, re.MULTILINE)

# The stages of src/match in order, with the headers that others may include. The rest are private.
STAGES = {
    "own_words": {"own_words.h"},
    "reply": {"reply.h"},
    "options": {"basics.h", "matches.h", "catalog.h", "candidates.h", "label_words.h"},
    "values": {"conditions.h", "table.h"},
    "prompt": {"prompt.h"},
    "mentions": {"mentions.h", "evidence.h", "span.h"},
    "syntax": {"syntax.h", "utterance.h"},
    "choice": {"choice.h"},
    "yes_no": {"answer.h"},
    "calls": {"ruling.h"},
}


def includes(folder):
    """Each file under `folder` with each header of src/ that it includes, as paths from src/."""
    found = []
    for path in sorted(folder.rglob("*.[ch]")):
        for name in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', path.read_text(), re.MULTILINE):
            headers = [base / name for base in (path.parent, SRC) if (base / name).is_file()]
            found += [(os.path.relpath(path, SRC), os.path.relpath(h, SRC)) for h in headers[:1]]
    assert found, f"nothing in {folder} includes anything"
    return found


def stage_of(path):
    parts = Path(path).parts
    return parts[1] if parts[0] == "match" and len(parts) > 2 else None


def test_the_table_lists_the_folders_that_the_core_is_built_from():
    built = re.search(r"core_sources ([\w ]+)\)", (ROOT / "cmake/Core.cmake").read_text())
    assert sorted(LAYERS) == sorted(built[1].split())


@pytest.mark.parametrize("layer", LAYERS)
def test_a_core_folder_includes_only_those_above_it(layer):
    allowed = LAYERS[: LAYERS.index(layer) + 1]
    assert [(f, h) for f, h in includes(SRC / layer) if Path(h).parts[0] not in allowed] == []


def test_every_folder_of_match_is_a_stage():
    assert {path.name for path in (SRC / "match").iterdir() if path.is_dir()} == set(STAGES)


@pytest.mark.parametrize("stage", STAGES)
def test_a_stage_includes_no_later_stage_nor_the_reading(stage):
    later = list(STAGES)[list(STAGES).index(stage) + 1 :]
    found = includes(SRC / "match" / stage)
    assert [(f, h) for f, h in found if stage_of(h) in later or h == "match/reading.h"] == []


def test_what_the_stages_share_includes_none_of_them():
    shared = [(f, h) for f, h in includes(SRC / "match") if not stage_of(f)]
    assert [(f, h) for f, h in shared if stage_of(h) and Path(f).stem != "reading"] == []


@pytest.mark.parametrize("stage", STAGES)
def test_a_stages_private_headers_stay_inside_it(stage):
    public = {f"match/{stage}/{name}" for name in STAGES[stage]}
    found = includes(SRC) + includes(ROOT / "tests/unit")
    private = [(f, h) for f, h in found if stage_of(h) == stage and h not in public]
    assert [(f, h) for f, h in private if stage_of(f) != stage or f in public] == []
