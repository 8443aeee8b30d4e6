"""`make test-hosted`, with both base URLs pointed at the mock."""

import subprocess
import sys
from pathlib import Path

import pytest

from providers.mock_provider import KEY, clean_environment, error


@pytest.fixture
def hosted(replyfit_bin, mock):
    mock.verdict = {"intent": "select", "choiceId": "option_2", "confidence": 0.9}
    mock.meanings["a bigger screen for my computer"] = '27" monitor'

    def run(code=0, **changes):
        script = Path(__file__).with_name("hosted_apis.py")
        done = subprocess.run(
            [sys.executable, script, "--replyfit", replyfit_bin],
            env=clean_environment() | mock.variables(None) | changes,
            capture_output=True,
            text=True,
            check=False,
        )
        assert (done.returncode, done.stderr) == (code, "")
        assert KEY not in done.stdout
        return done.stdout.splitlines()

    return run


def test_with_no_keys_it_says_that_it_skipped(hosted, mock):
    assert hosted(GEMINI_API_KEY="", OPENAI_API_KEY="") == [
        "SKIPPED gemini: GEMINI_API_KEY is not set",
        "SKIPPED openai: OPENAI_API_KEY is not set",
        "No key is set, so no hosted API was tested.",
    ]
    assert mock.requests == []


def test_it_tries_each_job_of_each_provider(hosted, mock):
    assert [line.split()[0] for line in hosted()] == ["ok"] * 6
    assert [request.is_embedding for request in mock.requests] == [False, False, True] * 2


def test_an_error_or_a_wrong_pick_fails_it(hosted, mock):
    mock.verdict["choiceId"] = "Desk chair"
    mock.embedding_script.append(error(401, KEY))
    lines = hosted(code=1, GEMINI_API_KEY="")
    assert [line.split()[0] for line in lines[:4]] == ["SKIPPED", "FAILED", "ok", "FAILED"]
    assert "it picked 'Desk chair'" in lines[1] and "http_401" in lines[3]
