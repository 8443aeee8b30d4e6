import json
import re

import pytest
from support.terminal import on_terminal

MENU = ["--option", "Tea", "--option", "Coffee"]


def test_piped_output_is_the_decision_that_run_gives(cli):
    request = {"reply": "the second one", "ask": {"options": ["Tea", "Coffee"]}}
    output = cli("ask", "the second one", *MENU).stdout
    assert json.loads(output)["choice"] == "Coffee"
    assert output == cli("run", stdin=json.dumps(request)).stdout


@pytest.mark.parametrize(
    ("args", "field", "value"),
    [
        (["ok", "--consent"], "action", "advance"),
        (["ok", "--consent", "--risky"], "action", "confirm"),
        (["both", *MENU, "--multi"], "choices", ["Tea", "Coffee"]),
        (["2", "--consent", "--numbered"], "action", "decline"),
        (["open the calendar", "--consent", "--required"], "action", "clarify"),
        (["open calendar", "--target", "Calendar"], "target", "Calendar"),
        (["-5", "--option", "5", "--option", "-5"], "choice", "-5"),
        ([*MENU, "--", "--tea"], "choice", "Tea"),
    ],
)
def test_flags_shape_the_question(cli, args, field, value):
    assert json.loads(cli("ask", *args).stdout)[field] == value


def test_a_terminal_gets_text_in_colour_unless_that_is_refused(replyfit_bin):
    command = [replyfit_bin, "ask", "coffee", *MENU]
    assert on_terminal(command).startswith('\x1b[0;32mexecute "Coffee"')
    plain = on_terminal(command, env={"NO_COLOR": "1"})
    assert plain.startswith('execute "Coffee"') and "\x1b" not in plain
    assert json.loads(on_terminal([*command, "--json"]))["choice"] == "Coffee"


def test_why_shows_words_evidence_and_rule(cli):
    args = ["ask", "not tea, cofee", *MENU, "--why"]
    text = cli(*args, "--text").stdout
    assert re.search(r"negation +not\n", text)
    assert 'cofee  read as "coffee"' in text
    assert "Tea  (negated)" in text
    assert f"Rule\n  {json.loads(cli(*args).stdout)['trace']['rule']};" in text


@pytest.mark.parametrize("output", ["--text", "--json"])
@pytest.mark.parametrize("control", ["\x1b", "\x07", "\r", "\x7f", "\x9b", "\u202e", "\u2067"])
def test_control_characters_are_never_written_raw(cli, output, control):
    options = ["--option", f"red{control} plan", "--option", "blue plan"]
    shown = cli("ask", f"{control}plan", *options, "--why", output).stdout
    assert "red\\" in shown
    assert control not in shown


def test_a_refused_request_exits_1(cli):
    args = ["ask", "a" * 17_000, "--consent"]
    assert json.loads(cli(*args, code=1).stdout)["error"]["code"] == "limit_exceeded"
    assert "reply" in cli(*args, "--text", code=1).stderr
