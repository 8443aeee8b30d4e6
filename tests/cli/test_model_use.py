import json
import re
import select
import subprocess
from pathlib import Path
from subprocess import PIPE

import pytest
from providers.mock_provider import MockProvider, Response

ROOT = Path(__file__).resolve().parents[2]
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


def test_ask_and_chat_suggest_a_topic_by_its_examples(cli, mock):
    question, env = "where is it?", mock.environment(None, embedding=True)
    mock.meanings[question] = "it is late"
    menu = ["--option", "Delivery", "--example", "it is late", "--example=lost", "--option=Fees"]
    assert json.loads(cli("ask", question, *menu, env=env).stdout)["action"] == "pass"
    decision = json.loads(cli("ask", question, "--topics", *menu, env=env).stdout)
    assert (decision["suggested"], decision["reason"]) == ("Delivery", "similar")
    said = f"nice weather today?\n{question}\nyes\n"
    shown = cli("chat", "--topics", *menu, stdin=said, env=env).stdout
    assert "model: similar" in shown and 'execute "Delivery"' in shown
    texts = ["Delivery", "it is late", "lost", "Fees"]
    assert mock.inputs == [[question, *texts], ["nice weather today?", *texts], [question]]


def test_why_shows_the_similarities_and_the_thresholds(cli, mock):
    mock.meanings = {REPLY: [3, 4], "Calendar": [-1, 0], "Bookmarks\x1b[2J": [0, 1]}
    ask = ["ask", REPLY, *MENU[:-1], "Bookmarks\x1b[2J", "--why", "--text"]
    env = mock.environment(None, embedding=True)
    shown = cli(*ask, "--suggest-similarity=0.7", "--suggest-margin=0.2", env=env).stdout
    assert (
        "Similarity\n"
        "  ..........-0.60   Calendar\n"
        "  ########.. 0.80   Bookmarks\\u001b[2J\n"
        "  the closest is suggested from 0.70, if it leads by 0.20\n"
        "Rule\n  meaning;"
    ) in shown
    assert "clarify" in cli(*ask, "--suggest-similarity=0.9", env=env).stdout
    assert "Similarity" not in cli(*ask, "--no-suggest", env=env).stdout


def test_help_and_the_docs_name_every_variable_of_a_model(cli):
    source = (ROOT / "src/api/setup_variables.c").read_text()
    names = set(re.findall(r'"([A-Z_]+_(?:MODEL|BASE_URL|API_KEY|EXTRA_BODY))"', source))
    assert "REPLYFIT_EMBEDDING_MODEL" in names
    pages = [(ROOT / path).read_text() for path in ("man/replyfit.1", "docs/cli.md")]
    for text in [cli("doctor", "--help").stdout, *pages]:
        assert {name for name in names if name not in text} == set()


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
