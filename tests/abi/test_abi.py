"""The header, both libraries and the other public names against the committed baselines."""

import re
import subprocess
from pathlib import Path

import abi
import names
import pytest

BASELINE = abi.BASELINE.read_text()


def differences(header):
    current, recorded = set(abi.describe(header)), set(BASELINE.splitlines())
    return recorded - current, current - recorded


def test_header_matches_the_baseline():
    lost, added = differences(abi.HEADER.read_text())
    assert not lost, "a released declaration may not change"
    assert not added, "record additions with: python3 tests/abi/abi.py"


@pytest.mark.parametrize(
    ("old", "new", "breaks"),
    [
        ("size_t index", "int index", True),
        ("REPLYFIT_ACTION_PASS,", "REPLYFIT_ACTION_NEW, REPLYFIT_ACTION_PASS,", True),
        ("void replyfit_release_fn", "int replyfit_release_fn", True),
        ("#define REPLYFIT_MAX_REQUEST_BYTES", "#define REPLYFIT_MAX_BYTES", True),
        ("replyfit_request_flag", "replyfit_request_mark", True),
        ("size_t index", "size_t position", False),
    ],
)
def test_the_check_tells_a_break_from_a_renamed_parameter(old, new, breaks):
    header = abi.HEADER.read_text()
    assert old in header
    lost, _ = differences(header.replace(old, new))
    assert bool(lost) == breaks


@pytest.mark.parametrize(
    ("library", "scope"), [("libreplyfit.so.1", "--dynamic"), ("libreplyfit.a", "--extern-only")]
)
def test_library_exports_the_baseline_and_nothing_else(replyfit_bin, library, scope):
    path = Path(replyfit_bin).with_name(library)
    listing = subprocess.check_output(["nm", "--defined-only", scope, path], text=True)
    exported = set(re.findall(r"^\w+ \w (\S+)$", listing, re.MULTILINE))
    exported -= {name for name in exported if "__sancov_" in name}  # of a build for fuzzing
    assert exported == set(re.findall(r"^(?!typedef).*?(\w+)\(", BASELINE, re.MULTILINE))


def test_every_released_name_is_still_there(replyfit_bin):
    current, recorded = set(names.describe(replyfit_bin)), set(abi.NAMES.read_text().splitlines())
    assert not recorded - current, "a released name may not go"
    assert not current - recorded, "record additions with: python3 tests/abi/abi.py"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("ANSWER_MODEL", "variable ANSWER_MODEL"),
        ("REPLYFIT_TOKEN", "variable REPLYFIT_TOKEN"),
        ("/healthz", "route GET /healthz"),
        ("reasks", "json Decision.reasks"),
        ("refine", "json Decision.action = refine"),
        ("handoff", "json Decision.intent = handoff"),
        ("has_key", "description has_key"),
        ("aborted", "log aborted"),
        ("decisions_total", "metric decisions_total"),
        ("answerable", "report answerable"),
        ("utterance", "column utterance"),
        ("decide_async", "python decide_async"),
        ("decideAsync", "npm decideAsync"),
    ],
)
def test_the_check_misses_a_name_that_is_changed(monkeypatch, text, name):
    real = names.source
    monkeypatch.setattr(names, "source", lambda path: real(path).replace(text, "RENAMED"))
    assert name in abi.NAMES.read_text().splitlines()
    assert name not in set(names.in_the_source())


def test_the_config_fixtures_use_every_key_and_template():
    keys = re.findall(r"^json Config\.(\w+)$", abi.NAMES.read_text(), re.MULTILINE)
    templates = re.findall(r'X\([A-Z_]+, "(\w+)"', names.source("src/pack/templates.h"))
    used = re.findall(r'"(\w+)":', names.source("tests/fixtures/config/*"))
    assert keys and templates
    assert not {*keys, *templates} - set(used)
