import json
import re
from pathlib import Path

import pytest
from support.saved import SAVED_AS

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures/config"


def hesitation(cli, *flags, env=None):
    return json.loads(cli("ask", "not sure", "--option=A1", "--option=B2", *flags, env=env).stdout)[
        "say"
    ]


def wording(text):
    return json.dumps({"hesitate": text}, ensure_ascii=False)


def spelt(value):
    return ",".join(value) if isinstance(value, list) else json.dumps(value)


@pytest.mark.parametrize("release", ["1.0"])
@pytest.mark.parametrize("source", ["file", "variables", "flags"])
def test_every_released_key_is_read_from_each_source(cli, release, source):
    path = FIXTURES / f"{release}.json"
    config = json.loads(path.read_text())
    flags = {
        "file": ["--config", path],
        "variables": [],
        "flags": [f"--{key.replace('_', '-')}={spelt(value)}" for key, value in config.items()],
    }[source]
    variables = {f"REPLYFIT_{key.upper()}": spelt(value) for key, value in config.items()}
    env = variables if source == "variables" else None
    assert hesitation(cli, *flags, env=env) == config.pop("templates")["hesitate"]
    shown = cli("doctor", *flags, env=env).stdout
    for key, value in config.items():
        line = re.search(rf"^ *{key} .*", shown, re.MULTILINE)[0]
        assert all(part in line for part in spelt(value).split(",")), line


def test_a_flag_beats_a_variable_and_that_a_file(cli, tmp_path):
    path = tmp_path / "config.json"
    path.write_text(f'{{"templates": {wording("file")}}}')
    env = {"REPLYFIT_TEMPLATES": wording("variable")}
    assert hesitation(cli, "--config", path) == "file"
    assert hesitation(cli, "--config", path, env=env) == "variable"
    assert hesitation(cli, "--templates", wording("flag"), "--config", path, env=env) == "flag"


def test_a_switch_has_a_negative(cli):
    ask = ["ask", "my saved pages", "--option=Calendar", "--option=Bookmarks"]
    assert json.loads(cli(*ask, "--classifier").stdout).get("consult")
    env = {"REPLYFIT_CLASSIFIER": "true"}
    assert not json.loads(cli(*ask, "--no-classifier", env=env).stdout).get("consult")


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_saved_config_reads_like_a_clean_one(cli, tmp_path, form):
    path = tmp_path / "config.json"
    path.write_bytes(SAVED_AS[form](f'{{\n"templates": {wording("לאט לאט")}\n}}\n'))
    assert hesitation(cli, "--config", path) == "לאט לאט"


def test_bad_settings_are_named_and_stop_the_command(cli, tmp_path):
    path = tmp_path / "config.json"
    assert "config.json: No such file" in cli("run", "--config", path, code=2).stderr
    path.write_text('{"max_atempts": 3}')
    assert re.search("config.json.*max_atempts", cli("run", "--config", path, code=2).stderr)
    path.write_text(" " * (1024 * 1024 + 1))
    assert "larger than the limit" in cli("run", "--config", path, code=2).stderr
    assert "REPLYFIT_MAX_ATTEMPTS" in cli("run", env={"REPLYFIT_MAX_ATTEMPTS": "x"}, code=2).stderr
