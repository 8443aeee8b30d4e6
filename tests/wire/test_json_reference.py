import json
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGE = (ROOT / "docs/json.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```json\n(.+)\n(.+)\n```", PAGE)


def test_every_example_is_a_request_and_its_decision():
    assert len(EXAMPLES) == PAGE.count("```json") > 0


@pytest.mark.parametrize(("line", "shown"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_example_gives_what_the_page_shows(cli, line, shown):
    expected = json.loads(shown)
    decision = json.loads(cli("run", stdin=line, code=int("error" in expected)).stdout)
    assert {key: decision.get(key, "absent") for key in expected} == expected


def test_the_errors_are_those_that_a_decision_can_have():
    names = (ROOT / "src/wire/names.c").read_text().partition("replyfit_intent_name")[0]
    of_a_setup = {"ok", "invalid_pack", "invalid_config"}
    listed = re.findall(r"^\| `(\w+)` \|", PAGE.split("## Errors")[1].split("## ")[0], re.MULTILINE)
    assert set(listed) == set(re.findall(r'\] = "(\w+)"', names)) - of_a_setup
