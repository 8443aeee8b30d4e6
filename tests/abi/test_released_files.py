"""The programs, config files, reports and long states of each release, against this build."""

import json
import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
REPORT = FIXTURES / "reports/second"
CONFIGS = sorted((FIXTURES / "config").iterdir())


def decide(cli, request, *flags):
    return json.loads(cli("run", *flags, stdin=json.dumps(request)).stdout)


def test_a_c_program_of_the_first_release_runs_on_the_shared_library(replyfit_bin, tmp_path):
    """It is compiled with that release's header, and with the flags of an instrumented library."""
    build, program = replyfit_bin.parent, tmp_path / "program"
    text = (build / "CMakeCache.txt").read_text()
    cache = dict(re.findall(r"^(\w+):\w+=(.*)$", text, re.MULTILINE))
    flags = shlex.split(cache["CMAKE_C_FLAGS"])
    if sanitizers := cache["REPLYFIT_SANITIZE"]:
        flags.append(f"-fsanitize={sanitizers}")
    inputs = [FIXTURES / "programs/first/program.c", build / "libreplyfit.so.1"]
    subprocess.run([cache["CMAKE_C_COMPILER"], *flags, *inputs, "-o", program], check=True)
    env = os.environ | {"LD_LIBRARY_PATH": str(build)}
    assert subprocess.check_output([program], env=env, text=True, timeout=60) == "done\n"


@pytest.mark.parametrize("path", CONFIGS, ids=lambda path: path.name)
def test_each_setting_of_a_config_file_is_in_force(cli, path):
    shown = cli("doctor", "--config", path).stdout
    for key, value in json.loads(path.read_text()).items():
        if key not in ("meta", "templates"):
            spelt = re.escape(json.dumps(value, separators=(",", ":")))
            assert re.search(rf"^ *{key} +{spelt} ", shown, re.MULTILINE), key


@pytest.mark.parametrize(
    ("ask", "reply", "say"),
    [
        ({"options": ["Tea", "Coffee"]}, "not the first one", "Our confirm Coffee"),
        ({"options": ["Tea", "Coffee"]}, "number 5", "Our out_of_range 2"),
        ({"options": ["Tea $2", "Coffee $3"]}, "over $10", "Our none_fits"),
    ],
)
def test_a_config_files_templates_are_said(cli, ask, reply, say):
    flags = ("--config", FIXTURES / "config/second.json")
    assert decide(cli, {"ask": ask, "reply": reply}, *flags)["say"] == say


def evaluate(cli, *flags, code=0):
    return json.loads(
        cli("eval", "cases.csv", "log.jsonl", "--json", *flags, cwd=REPORT, code=code).stdout
    )


def test_a_report_with_outcomes_is_a_baseline_for_the_same_cases(cli):
    changes = evaluate(cli, "--baseline", "report.json", "--no-worse")["baseline"]
    assert (changes["cases"], changes["replies"]) == (7, 3)
    assert (changes["new"], changes["gone"], changes["worse"]) == (0, 0, [])


def test_it_tells_which_of_them_have_become_worse(cli):
    flags = ("--baseline", "report.json", "--no-worse", "--execute-confidence", 1)
    worse = evaluate(cli, *flags, code=1)["baseline"]["worse"]
    found = {(case["file"], case["line"], case["was"]) for case in worse}
    assert found >= {("cases.csv", 2, "right"), ("log.jsonl", 2, "settled")}


@pytest.mark.parametrize("column", ["said", "now", "topics", "clicked", "session"])
def test_a_column_that_the_first_release_passed_over_spoils_no_case(cli, column):
    rows = ["the second one,Tea|Coffee,,Coffee", "sure,,Send it?,yes"]
    table = f"reply,options,prompt,expected,{column}\n" + "".join(f"{row},ours\n" for row in rows)
    assert json.loads(cli("eval", "-", "--json", stdin=table).stdout)["resolved"] == 2


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("the first one", {"choice": "Room 1"}),
        ("the last one", {"choice": "Room 300", "ask_id": "q1"}),
        ("кабинет 149", {"choice": "id149"}),
        ("299", {"action": "confirm", "suggested": "id299"}),
    ],
)
def test_a_long_list_of_the_first_release_goes_on_however_it_is_written_anew(cli, reply, expected):
    stored = json.loads((FIXTURES / "long-lists/v1.json").read_text())
    anew = decide(cli, {"state": stored, "reply": "hmm"})["state"]
    for state in (stored, anew):
        decision = decide(cli, {"state": state, "reply": reply})
        assert {field: decision.get(field) for field in expected} == expected
