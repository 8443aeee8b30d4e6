import json
import select
import subprocess
from subprocess import PIPE

import pytest
from providers.mock_provider import MockProvider, Response

REPLY = "my saved web pages"
MENU = ["--option", "Calendar", "--option", "Bookmarks"]
CASES = f"reply,options,expected\n{REPLY},Calendar|Bookmarks,Bookmarks\n"


@pytest.fixture
def mock():
    verdict = {"intent": "select", "choiceId": "Bookmarks", "confidence": 0.9}
    with MockProvider(verdict=verdict) as provider:
        yield provider


def test_ask_and_chat_call_the_model(cli, mock):
    env = mock.environment("openai")
    assert json.loads(cli("ask", REPLY, *MENU, env=env).stdout)["suggested"] == "Bookmarks"
    shown = cli("chat", *MENU, stdin=f"{REPLY}\nyes\n", env=env).stdout
    assert "model: auto_execute_off" in shown and 'execute "Bookmarks"' in shown
    assert len(mock.requests) == 2


@pytest.mark.parametrize(("flags", "calls"), [([], 0), (["--models"], 1)])
def test_eval_calls_the_model_only_when_asked(cli, mock, flags, calls):
    done = cli(
        "eval", "-", "--json", "--sweep", *flags, stdin=CASES, env=mock.environment("openai")
    )
    assert json.loads(done.stdout)["confirmed"] == len(mock.requests) == calls


def test_run_writes_what_it_has_before_it_waits_for_a_model(replyfit_bin, mock):
    mock.script.append(Response(delay=60))
    env = mock.environment("openai") | {"REPLYFIT_MODEL_TIMEOUT_MS": "60000"}
    ask = {"options": ["Calendar", "Bookmarks"]}
    text = "".join(json.dumps({"ask": ask, "reply": reply}) + "\n" for reply in ("1", REPLY))
    with subprocess.Popen([replyfit_bin, "run"], stdin=PIPE, stdout=PIPE, env=env) as process:
        process.stdin.write(text.encode())
        process.stdin.flush()
        answered = select.select([process.stdout], [], [], 30)[0]
        process.kill()
        assert answered
        assert json.loads(process.stdout.readline())["choice"] == "Calendar"
