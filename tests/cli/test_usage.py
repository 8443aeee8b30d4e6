import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
COMMANDS = ["ask", "chat", "run", "eval", "pack", "pack new", "pack check", "serve", "doctor"]


def test_the_version_is_the_headers(cli):
    version = re.search(r'REPLYFIT_VERSION "(.*)"', (ROOT / "include/replyfit.h").read_text())[1]
    assert cli("--version").stdout == f"replyfit {version}\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples_and_the_man_page_has_every_flag(cli, command):
    assert f"\n  {command.split()[0]} " in cli("--help").stdout
    text, examples = cli(*command.split(), "--help").stdout.split("\nExamples:\n")
    assert f"replyfit {command}" in examples
    flags = set(re.findall(r"^  --(?:\[no-\])?([a-z-]+)", text, re.MULTILINE))
    manual = (ROOT / "man/replyfit.1").read_text().replace("\\-", "-")
    assert "config" in flags
    assert flags <= set(re.findall(r"--([a-z-]+)", manual))


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("", "Usage: replyfit"),
        ("rnu", "unknown command 'rnu'"),
        ("--config x run", "a command must come before '--config'"),
        ("run --nope", "unknown flag '--nope'"),
        ("run --no-config", "unknown flag '--no-config'"),
        ("run a b", "unexpected argument 'b'"),
        ("run --config", "--config needs a value"),
        ("run --execute-confidence 75", "--execute-confidence"),
        ("ask --consent", "give the reply"),
        ("ask yes", "--option or --consent"),
        ("ask yes --consent --option A", "not both"),
        ("ask yes --consent=no", "--consent takes no value"),
        ("ask yes --option A --risky", "--risky needs --consent"),
        ("ask yes --consent --lettered", "--lettered needs --option"),
        ("ask yes --consent --topics", "--topics needs --option"),
        ("ask tea --example brew --option Tea", "--example must follow an --option"),
        ("run --suggest-margin 2", "--suggest-margin"),
        ("chat --spoken", "--spoken needs --option or --consent"),
        ("ask tea --recommended --option Tea", "--recommended must follow an --option"),
        ("ask tea --option Tea --target Menu --recommended", "must follow an --option"),
        ("chat --demo shop", "workspace, coach, flights or agent"),
        ("chat --demo flights --lang he", "speaks en, not"),
        ("ask tea --attribute price=3 --option Tea", "must follow an --option"),
        ("ask tea --option Tea --attribute price", "NAME=VALUE"),
        ("ask tea --consent --now tomorrow", "does not start with a date"),
        ("ask tea --consent --now=", "does not start with a date"),
        ("ask tea --consent --now 2027-02-29T09:00:00Z", "a date that exists"),
        ("ask tea --consent --now 2027-01-04", "has no time of day"),
        ("chat --now 2027-01-04T09:00:00", "has no offset"),
        ("chat --now 2027-01-04T25:00:00Z", "bad time of day or offset"),
        ("ask tea --option Tea --attribute =3", "NAME=VALUE"),
        ("chat --demo coach --lang fr", "en and he"),
        ("chat --demo coach --consent", "not both"),
        ("chat --option A --option A", "options"),
        ("eval", "give a file"),
        ("eval x --max-wrong nan", "--max-wrong must be a number from 0 to 100"),
        ("pack", "new or check"),
        ("pack check", "give a pack"),
    ],
)
def test_wrong_usage_exits_2_and_names_the_cause(cli, args, cause):
    done = cli(*args.split(), code=2)
    assert cause in done.stderr
    assert done.stdout == ""


def test_an_argument_is_escaped_in_an_error(cli):
    assert "'a\\u001b[2J\\n'" in cli("a\x1b[2J\n", code=2).stderr
