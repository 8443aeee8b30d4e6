"""What `replyfit run` sends to each provider, and what it makes of good answers."""

import json
import subprocess
from pathlib import Path

import pytest

from providers.cases import ASK, PICK, UNSURE
from providers.mock_provider import MockProvider, Response, completion


def test_a_verdict_is_confirmed_not_executed(run, mock, provider):
    [decision] = run(mock.variables(provider), UNSURE)
    assert (decision["action"], decision["suggested"]) == ("confirm", "b")
    assert (decision["source"], decision["reason"]) == ("model", "auto_execute_off")
    assert decision["options"] == ["b", "a", "c"]
    assert [request.provider for request in mock.requests] == [provider]


def test_exactly_the_consult_is_sent(run, mock, provider):
    [offered] = run({"REPLYFIT_CLASSIFIER": "true"}, UNSURE)
    run(mock.variables(provider), UNSURE)
    consult, [request] = offered["consult"], mock.requests
    assert request.prompt == (consult["system"], consult["user"])
    assert request.schema == consult["schema"]


def test_consent_and_long_lists_have_a_portable_schema(run, mock, provider):
    consent = {"ask": {"prompt": "Shall I book it?"}, "reply": "my heart is set on lisbon"}
    long_list = UNSURE | {"ask": {"options": [f"Room {n}" for n in range(5000)]}}
    run(mock.variables(provider), consent, long_list)
    assert len(mock.requests) == 2
    assert len(json.dumps(mock.requests[1].body)) < 20_000


@pytest.mark.parametrize(
    ("classifier", "answerer"), [("gemini", "openai"), ("openai", "gemini"), ("openai", "openai")]
)
def test_both_jobs_in_one_turn(run, mock, classifier, answerer):
    variables = mock.variables(classifier, answerer) | {"REPLYFIT_AUTO_EXECUTE": "true"}
    [decision] = run(variables, UNSURE | {"answer": True})
    assert (decision["choice"], decision["answer"]) == ("b", mock.answer)
    first, second = mock.requests
    assert (first.provider, second.provider, second.schema) == (classifier, answerer, None)
    assert "mock-classifier" in first.path + first.body.get("model", "")
    assert "mock-answerer" in second.path + second.body.get("model", "")
    assert json.loads(second.prompt[1]) == {
        "language": "en",
        "question": ASK["prompt"],
        "reply": UNSURE["reply"],
        "chosen": [{"label": "Bookmarks"}],
    }


def test_no_call_is_made_without_need(run, mock):
    decisions = run(
        mock.variables("openai", "openai"),
        {"ask": ASK, "reply": "the second one"},
        {"ask": ASK, "reply": "none of those", "answer": True},
        UNSURE | {"config": {"classifier": False}},
        UNSURE | {"verdict": PICK | {"choiceId": "c"}, "answer": True},
    )
    assert [d["action"] for d in decisions] == ["execute", "refine", "clarify", "confirm"]
    assert mock.requests == []


def test_with_no_model_named_the_host_gets_the_consult(run, mock):
    [decision] = run(mock.variables(None) | {"REPLYFIT_CLASSIFIER": "1"}, UNSURE)
    assert decision["consult"]
    assert mock.requests == []


def test_a_repeated_reply_is_not_sent_twice(run, mock):
    [first] = run(mock.variables(), UNSURE)
    [second] = run(mock.variables(), {"reply": UNSURE["reply"], "state": first["state"]})
    assert second["reason"] == "loop_guard"
    assert len(mock.requests) == 1


@pytest.mark.parametrize("name", ["REPLYFIT_AUTO_EXECUTE", "NEXT_PUBLIC_LLM_AUTO_EXECUTE_ENABLED"])
def test_no_request_overrides_the_kill_switch(run, mock, name):
    eager = UNSURE | {"config": {"auto_execute": True}}
    assert run(mock.variables(), eager)[0]["action"] == "execute"
    assert run(mock.variables() | {name: "false"}, eager)[0]["reason"] == "auto_execute_off"


def test_the_connection_is_reused(run, mock, provider):
    run(mock.variables(provider), UNSURE, UNSURE, UNSURE)
    assert len(mock.requests) == 3
    assert len({request.client_port for request in mock.requests}) == 1


def test_a_local_server_needs_no_key(run):
    with MockProvider(PICK, key=None) as local:
        assert run(local.variables("openai"), UNSURE)[0]["suggested"] == "b"


def test_a_loopback_model_is_not_reached_through_a_proxy(run, mock):
    with MockProvider() as proxy:
        variables = mock.variables() | {"http_proxy": proxy.url, "no_proxy": "", "NO_PROXY": ""}
        assert run(variables, UNSURE)[0]["suggested"] == "b"


def test_variables_from_a_windows_file(run, mock, provider):
    variables = {name: f" {value}\r" for name, value in mock.variables(provider).items()}
    assert run(variables, UNSURE)[0]["suggested"] == "b"


def test_gemini_parts_are_joined_without_thoughts(run, mock):
    body, text = completion("gemini", ""), json.dumps(PICK)
    parts = [{"text": "Hmm.", "thought": True}, {"text": text[:9]}, {"text": text[9:]}]
    body["candidates"][0]["content"]["parts"] = parts
    mock.script.append(Response(body))
    assert run(mock.variables("gemini"), UNSURE)[0]["suggested"] == "b"


def test_ask_uses_the_model(cli, mock):
    mock.verdict = PICK | {"choiceId": "Bookmarks"}
    options = ["--option", "Calendar", "--option", "Bookmarks"]
    done = cli("ask", UNSURE["reply"], *options, env=mock.variables())
    assert json.loads(done.stdout)["suggested"] == "Bookmarks"


@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="needs /proc")
def test_libcurl_is_loaded_only_by_the_first_call(replyfit_bin, mock):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([replyfit_bin, "run"], env=mock.environment(), **pipes) as process:
        for reply, is_loaded in [("the first one", False), (UNSURE["reply"], True)]:
            print(json.dumps({"ask": ASK, "reply": reply}), file=process.stdin, flush=True)
            process.stdout.readline()
            assert ("libcurl" in Path(f"/proc/{process.pid}/maps").read_text()) == is_loaded
