import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PACK = "[pack]\ntag = en\n\n[agree]\nseems shippable\n\n[wording]\nexit = Parked.\n"


@pytest.fixture
def compare(replyfit_bin):
    def run(new, *args, code, generated=0):
        command = [sys.executable, ROOT / "tools/compare_builds.py", replyfit_bin, new, *args]
        done = subprocess.run(
            [*command, f"--generated={generated}"], capture_output=True, text=True, timeout=120
        )
        assert done.returncode == code, done.stdout + done.stderr
        return done.stdout + done.stderr

    return run


@pytest.fixture
def wrapped(replyfit_bin, tmp_path):
    """Makes a build out of a line of shell, in which $real is the command under test."""

    def make(line):
        path = tmp_path / "wrapped"
        path.write_text(f"#!/bin/sh\nreal={shlex.quote(str(replyfit_bin))}\n{line}\n")
        path.chmod(0o755)
        return path

    return make


@pytest.fixture
def with_pack(wrapped, tmp_path):
    (tmp_path / "team.pack").write_text(PACK)
    return wrapped(f'exec "$real" "$@" --pack {shlex.quote(str(tmp_path / "team.pack"))}')


@pytest.fixture
def cases(tmp_path):
    path = tmp_path / "cases.jsonl"
    replies = ["yes", "cancel\x1b\u202e", "seems shippable"]
    asks = [{"kind": "consent"}, {"options": ["Tea", "Coffee"]}, {"kind": "consent"}]
    requests = [{"ask": ask, "reply": reply} for ask, reply in zip(asks, replies, strict=True)]
    path.write_text("".join(json.dumps(request) + "\n" for request in requests))
    return path


def test_a_build_does_not_differ_from_itself(compare, replyfit_bin):
    files = ROOT / "tests/scenarios/memory.txt", ROOT / "lang"
    assert compare(replyfit_bin, *files, code=0).startswith("0 of ")


def test_generated_requests_are_valid(compare, replyfit_bin):
    output = compare(replyfit_bin, "--trace", generated=2000, code=0)
    assert output.startswith("0 of 2000 ") and "refused 0 " in output


def test_generated_requests_reach_what_channels_do(cli):
    script = (
        "import json, generated_requests\n"
        "for turns in generated_requests.generate(6000, 1):\n"
        "    print(json.dumps(turns[0].request | {'trace': True}))"
    )
    requests = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT / "tools")
    assert all(b'"%s": true' % key in requests for key in (b"lettered", b"spoken", b"recommended"))
    decisions = [json.loads(line) for line in cli("run", stdin=requests).stdout.split("\n")[:-1]]
    causes = {part["why"] for each in decisions for part in each["trace"].get("left_out", [])}
    assert causes >= {"quotation", "thread", "reaction", "struck", "signature", "mention"}
    assert {each["intent"] for each in decisions} >= {"more", "handoff", "indifferent"}


def test_differences_are_listed_escaped_and_counted(compare, with_pack, cases):
    output = compare(with_pack, cases, code=1)
    assert "cases.jsonl:3 (bolder)" in output and '-> "advance"' in output
    assert r'reply: "cancel\u001b\u202e"' in output and '-> "Parked."' in output
    assert "2 of 3 decisions differ, 1 bolder" in output


def test_the_list_can_be_narrowed(compare, with_pack, cases):
    assert "Parked" not in compare(with_pack, cases, "--bolder", code=1)
    assert "1 of 3 decisions differ" in compare(with_pack, cases, "--ignore", "say", code=1)


def test_each_build_goes_on_from_its_own_state(compare, with_pack, tmp_path):
    scenario = tmp_path / "twice.txt"
    scenario.write_text('ask {"kind": "consent"}\n> seems shippable :: safe\n+ yes :: safe\n')
    assert "twice.txt:3" in compare(with_pack, scenario, "--ignore", "state", code=1)


def test_the_same_values_in_other_bytes_differ(compare, wrapped, cases):
    spaced = wrapped('"$real" "$@" | sed "s/^{/{ /"')
    assert "3 of 3 decisions differ, 0 bolder" in compare(spaced, cases, code=1)


def test_a_build_that_drops_a_request_is_an_error(compare, wrapped, cases):
    output = compare(wrapped('grep -v cancel | "$real" "$@"'), cases, code=2)
    assert "answered 2 of 3 requests" in output and "cases.jsonl:2" in output


def test_a_build_that_dies_is_an_error(compare, wrapped, cases):
    assert "signal 9" in compare(wrapped("kill -9 $$"), cases, code=2)
