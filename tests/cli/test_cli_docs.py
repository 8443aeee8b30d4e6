import os
import re
import subprocess
from pathlib import Path

import pytest

DOCS = Path(__file__).resolve().parents[2] / "docs"
PAGES = {name: (DOCS / name).read_text() for name in ("cli.md", "eval.md")}


def blocks(kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", "".join(PAGES.values()), re.MULTILINE | re.DOTALL)


@pytest.fixture
def shell(replyfit_bin, tmp_path):
    (tmp_path / "replies.csv").write_text(blocks("csv")[0])
    (tmp_path / "replyfit").symlink_to(replyfit_bin)
    env = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    return lambda script: subprocess.check_output(
        ["sh", "-ec", script], cwd=tmp_path, env=env
    ).decode()


def without_tuning(output):
    """Confidences, and the bars and bands drawn from them, move as the rules are tuned."""
    return re.sub(r"[01]\.\d\d\b(?!%)|[#.]{10}", "", output.split("\n  acted")[0])


@pytest.mark.parametrize("block", blocks("console"), ids=lambda block: block.split("\n")[0])
def test_a_transcript_shows_what_the_command_prints(shell, block):
    command, shown = block.removeprefix("$ ").split("\n", 1)
    assert without_tuning(shell(command)) == without_tuning(shown)


@pytest.mark.parametrize("block", blocks("sh"), ids=lambda block: block.split("\n")[0])
def test_an_example_runs(shell, block):
    assert shell(block + "cat report.json 2>/dev/null || true")


def test_the_json_case_is_resolved(cli):
    cli("eval", "-", "--strict", stdin=blocks("json")[0])
