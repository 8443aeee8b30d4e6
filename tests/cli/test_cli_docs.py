import json
import os
import re
import subprocess
from pathlib import Path

import pytest

DOCS = Path(__file__).resolve().parents[2] / "docs"
NAMES = ("cli.md", "eval.md", "packs.md", "values.md", "channels.md", "said.md")
PAGES = {name: (DOCS / name).read_text() for name in NAMES}
README = (DOCS.parent / "README.md").read_text()


def blocks(kind, *more_pages):
    text = "".join([*PAGES.values(), *more_pages])
    return re.findall(rf"^```{kind}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.fixture
def shell(replyfit_bin, tmp_path):
    (tmp_path / "replies.csv").write_text(blocks("csv")[0])
    (tmp_path / "log.jsonl").write_text(blocks("jsonl")[0])
    (tmp_path / "team.pack").write_text(blocks("ini")[0])
    (tmp_path / "replyfit").symlink_to(replyfit_bin)
    env = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    return lambda script: subprocess.check_output(
        ["sh", "-ec", script], cwd=tmp_path, env=env
    ).decode()


def without_tuning(output):
    """Confidences, and the bars and bands drawn from them, move as the rules are tuned."""
    return re.sub(r"[01]\.\d\d\b(?!%)|[#.]{10}", "", output.split("\n  acted")[0])


@pytest.mark.parametrize("block", blocks("console", README), ids=lambda block: block.split("\n")[0])
def test_a_transcript_shows_what_the_command_prints(shell, block):
    for part in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, shown = part.split("\n", 1)
        assert without_tuning(shell(command)) == without_tuning(shown)


@pytest.mark.parametrize("block", blocks("sh"), ids=lambda block: block.split("\n")[0])
def test_an_example_runs(shell, block):
    assert shell(block + "cat report.json 2>/dev/null || true")


def test_the_json_case_is_resolved(cli):
    cli("eval", "-", "--strict", stdin=blocks("json")[0])


def rule_examples():
    page = (DOCS / "decisions.md").read_text()
    asks = {
        "a choice is open": {
            "options": ["Green tea", "Black tea", "Coffee", "Hot chocolate drink"]
        },
        "calls wait": {
            "kind": "approval",
            "id": "r7",
            "options": ["Email Bob", "Delete old.log", {"label": "Refund $40", "risky": True}],
        },
        "consent is asked": {"kind": "consent", "prompt": "Shall I send it?"},
    }
    for heading, ask in asks.items():
        section = page.split(f"## While {heading}")[1].split("\n## ")[0]
        rows = re.findall(r'^\|[^|]+\| "(.+)" \| `(\w+)` \| (.+) \|$', section, re.MULTILINE)
        assert rows
        yield from (pytest.param(ask, *row, id=row[0]) for row in rows)


@pytest.mark.parametrize(("ask", "reply", "action", "reasons"), list(rule_examples()))
def test_a_rule_decides_its_example(replyfit_bin, ask, reply, action, reasons):
    request = json.dumps({"ask": ask, "reply": reply}).encode()
    decision = json.loads(subprocess.check_output([replyfit_bin, "run"], input=request))
    assert decision["action"] == action
    assert f"`{decision['reason']}`" in reasons


def said_examples():
    rows = re.findall(
        r"^\| (.+) \| `?(choice|consent|none)`? \| `(\w+)` \|$", PAGES["said.md"], re.M
    )
    assert rows
    return rows


@pytest.mark.parametrize(("message", "kind", "rule"), said_examples())
def test_a_rule_finds_the_question_of_its_example(cli, message, kind, rule):
    request = {"ask": {"said": message.replace("⏎", "\n")}, "reply": "hmm", "trace": True}
    decision = json.loads(cli("run", stdin=json.dumps(request)).stdout)
    assert (decision.get("ask", {}).get("kind", "none"), decision["trace"]["said_rule"]) == (
        kind,
        rule,
    )


def test_the_packs_page_names_every_section_and_template():
    for header in ("roles.h", "grammar.h", "templates.h"):
        source = (DOCS.parent / "src" / "pack" / header).read_text()
        names = re.findall(r'X\([A-Z_]+, "([\w.]+)"', source)
        assert names
        assert [name for name in names if f"`{name}`" not in PAGES["packs.md"]] == []


def test_the_channels_page_explains_all_that_is_left_out():
    source = (DOCS.parent / "src/match/own_words/own_words.h").read_text()
    names = re.findall(r'X\([A-Z_]+, "(\w+)"', source)
    assert names
    assert [name for name in names if f"| `{name}` |" not in PAGES["channels.md"]] == []


def test_the_decisions_page_explains_every_doubt():
    names = re.findall(r'X\([A-Z_]+, "(\w+)"', (DOCS.parent / "src/match/doubts.h").read_text())
    page = (DOCS / "decisions.md").read_text() + PAGES["values.md"]
    assert names
    assert [name for name in names if f"`{name}`" not in page] == []
