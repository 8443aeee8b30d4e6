import io
import json
import os
import re
import runpy
import shutil
import signal
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest


@contextmanager
def serving(command, **options):
    """Starts a server on a free port, and gives the address that it prints."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes, **options) as server:
        try:
            found = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in server.stdout)
            yield next(filter(None, found))[0]
        finally:
            os.killpg(server.pid, signal.SIGTERM)


@pytest.mark.parametrize(
    ("replies", "left"),
    [
        (["1 yes, 2 no"], "notes.txt server.log"),
        (["ok", "👍", "show me 2", "approve all"], "notes.txt"),
        (["yes, but not today"], "build.log notes.txt server.log"),
        (["approve 1"], "build.log notes.txt server.log"),
    ],
)
def test_agent(root, monkeypatch, capsys, replies, left):
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(replies)))
    runpy.run_path(str(root / "examples/agent/agent.py"), run_name="__main__")
    output = capsys.readouterr().out
    assert '1. delete_file(name: "build.log")\n2. delete_file(name: "server.log")\n' in output
    assert output.endswith(f"Left in the folder: {left}\n")


@pytest.fixture(scope="module")
def coach(root):
    command = [sys.executable, "-m", "uvicorn", "coach:app", "--port", "0"]
    with serving(command, cwd=root / "examples/fastapi") as url:

        def post(path, **body):
            headers = {"Content-Type": "application/json"}
            request = urllib.request.Request(url + path, json.dumps(body).encode(), headers)
            with urllib.request.urlopen(request) as response:
                return json.load(response)

        yield post


@pytest.mark.parametrize(
    ("lang", "turns"),
    [
        (
            "en",
            [
                ("what is this?", "consent", "one area of your life"),
                ("how long does it take?", "consent", "ten minutes"),
                ("maybe", "consent", ""),
                ("yes", "topic", "work on"),
                ("the last one", "coaching", "Health"),
            ],
        ),
        (
            "he",
            [
                ("מה זה?", "consent", "תחום אחד"),
                ("כמה זמן", "consent", "עשר דקות"),
                ("כן", "topic", "במה נתמקד"),
                ("בזוגיות", "coaching", "זוגיות"),
            ],
        ),
        ("he", [("לא תודה", "ended", "אפשר לחזור")]),
    ],
)
def test_coach(coach, lang, turns):
    session = coach("/sessions", lang=lang)["session"]
    for text, stage, words in turns:
        turn = coach(f"/sessions/{session}/messages", text=text)
        assert turn["stage"] == stage and words in turn["say"], (text, turn)


def test_coach_refuses_an_endless_reply(coach):
    session = coach("/sessions")["session"]
    with pytest.raises(urllib.error.HTTPError, match="400"):
        coach(f"/sessions/{session}/messages", text="a" * 20_000)


def test_nextjs(root, sh, chromium, tmp_path):
    app = tmp_path / "examples/nextjs"
    installed = shutil.ignore_patterns("node_modules", ".next", ".env*")
    shutil.copytree(root / "examples/nextjs", app, ignore=installed)
    shutil.copytree(root / "dist", tmp_path / "dist")
    options = {"cwd": app, "env": os.environ | {"NEXT_TELEMETRY_DISABLED": "1"}}
    sh("npm", "install", "--prefer-offline", "--ignore-scripts", **options)
    sh("npm", "run", "build", **options)
    with serving(["npm", "start", "--", "--port", "0"], **options) as url:
        sh("node", Path(__file__).with_name("browser.mjs"), chromium, "chat", url)
