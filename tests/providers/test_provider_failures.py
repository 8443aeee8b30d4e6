"""Every way a call can fail leaves the rules' own decision, with the cause named."""

import json
import socket
import ssl
import subprocess
import time
from email.utils import formatdate

import pytest

from providers.cases import ASK, PICK, UNSURE, cause
from providers.mock_provider import KEY, MockProvider, Response, completion, error

MIB = 1024 * 1024
VERDICT = json.dumps(PICK)
EAGER = {"REPLYFIT_AUTO_EXECUTE": "true"}


def padded(provider, size):
    return json.dumps(completion(provider, VERDICT)).encode().ljust(size)


def failures(provider):
    gemini = provider == "gemini"
    refusal = {"message": {"content": None, "refusal": "No."}, "finish_reason": "stop"}
    blocked = {"promptFeedback": {"blockReason": "SAFETY"}} if gemini else {"choices": [refusal]}
    no_parts = {"candidates": [{"content": {}, "finishReason": "STOP"}], "choices": []}
    return [
        ("http_400", error(400, code=400)),
        ("http_401", error(401, f"Incorrect API key provided: {KEY}", code=KEY, status=KEY)),
        ("http_404", error(404, code=None)),
        ("http_429", error(429, type="insufficient_quota", status="RESOURCE_EXHAUSTED")),
        ("http_500", Response(completion(provider, VERDICT), 500)),
        ("http_502", Response(b"<h1>Bad gateway \xff</h1>", 502)),
        ("refused", Response(blocked)),
        (
            "refused",
            Response(completion(provider, VERDICT, "SAFETY" if gemini else "content_filter")),
        ),
        ("cut_off", Response(completion(provider, VERDICT, "MAX_TOKENS" if gemini else "length"))),
        (
            "bad_answer",
            Response(completion(provider, VERDICT, "OTHER" if gemini else "tool_calls")),
        ),
        ("bad_answer", Response(b"")),
        ("bad_answer", Response(padded(provider, 0)[:-1])),
        ("bad_answer", Response(completion(provider, json.dumps({"error": KEY})))),
        ("empty_answer", Response(completion(provider, " \n"))),
        ("empty_answer", Response(no_parts)),
        ("empty_answer", Response({})),
        ("too_large", Response(padded(provider, MIB + 1))),
        ("too_large", Response(padded(provider, 20 * MIB))),
        ("connection_failed", Response(completion(provider, VERDICT), hang_up_at=20)),
    ]


def test_each_failure_is_named_and_not_retried(run, mock, provider):
    for count, (name, response) in enumerate(failures(provider), 1):
        mock.script.append(response)
        [decision] = run(mock.variables(provider) | EAGER, UNSURE)
        assert (cause(decision), len(mock.requests)) == (name, count)


def test_a_body_at_the_limit_is_read(run, mock, provider):
    mock.script.append(Response(padded(provider, MIB)))
    assert run(mock.variables(provider), UNSURE)[0]["suggested"] == "b"


@pytest.mark.parametrize("verdict", ["It is Bookmarks!", PICK | {"choiceId": "z"}])
def test_a_verdict_outside_the_schema(run, mock, provider, verdict):
    mock.verdict = verdict
    assert cause(run(mock.variables(provider) | EAGER, UNSURE)[0])


@pytest.mark.parametrize("slowness", [{"delay": 30}, {"drip": 0.05}])
def test_one_budget_covers_the_whole_call(run, mock, provider, slowness):
    mock.script.append(Response(completion(provider, VERDICT), **slowness))
    [decision] = run(mock.variables(provider) | {"REPLYFIT_MODEL_TIMEOUT_MS": "200"}, UNSURE)
    assert cause(decision) == "timeout"


def test_a_refused_connection(run, mock):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://ada:hunter2@127.0.0.1:{deaf.getsockname()[1]}/v1"
        [decision] = run(mock.variables() | {"OPENAI_BASE_URL": url}, UNSURE)
    assert cause(decision) == "connection_failed"
    assert "hunter2" not in json.dumps(decision)


def test_a_redirect_is_not_followed(run, mock):
    with MockProvider(PICK) as other:
        location = {"Location": f"{other.url}/v1/chat/completions"}
        mock.script.append(Response(status=307, headers=location))
        assert cause(run(mock.variables(), UNSURE)[0]) == "http_307"
        assert other.requests == []


def test_nothing_is_sent_without_a_key(run, mock):
    [decision] = run(mock.variables("gemini") | {"GEMINI_API_KEY": ""}, UNSURE)
    assert (cause(decision), mock.requests) == ("no_key", [])


def test_the_providers_words_stay_out_of_telemetry(run, mock):
    mock.script.append(error(400, f"Cannot process {UNSURE['reply']}"))
    assert UNSURE["reply"] not in json.dumps(run(mock.variables(), UNSURE)[0]["telemetry"])


def test_tls_is_verified(run, tmp_path):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    command = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=mock"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-keyout", key, "-out", certificate]
    subprocess.run([*command.split(), *names, *files], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with MockProvider(PICK, tls=context) as secure:
        trusting = secure.variables() | {"SSL_CERT_FILE": str(certificate)}
        other_name = {"OPENAI_BASE_URL": f"https://localhost:{secure.server_port}/v1"}
        assert cause(run(secure.variables(), UNSURE)[0]) == "tls_failed"
        assert cause(run(trusting | other_name, UNSURE)[0]) == "tls_failed"
        assert secure.requests == []
        assert run(trusting, UNSURE)[0]["suggested"] == "b"


@pytest.mark.parametrize(
    ("response", "name"), [(error(500), "http_500"), (Response(delay=30), "timeout")]
)
def test_a_failed_answer_leaves_the_decision(run, mock, provider, response, name):
    mock.script.append(response)
    variables = mock.variables(None, provider) | {"REPLYFIT_ANSWER_TIMEOUT_MS": "700"}
    [decision] = run(variables, {"ask": ASK, "reply": "inbox", "answer": True})
    assert (decision["choice"], decision.get("answer")) == ("c", None)
    assert decision["answer_error"].startswith(name)


def test_repeated_failures_rest_that_model_alone(run, mock):
    mock.script.extend([error(500)] * 3)
    click = {"ask": ASK, "picked": "a", "answer": True}
    *unsure, clicked = run(mock.variables("openai", "openai"), *[UNSURE] * 5, click)
    assert [cause(decision) for decision in unsure] == ["http_500"] * 3 + ["resting"] * 2
    assert (clicked["answer"], len(mock.requests)) == (mock.answer, 4)


def test_refusals_and_scattered_failures_cause_no_rest(run, mock):
    refused = Response(completion("openai", "", "content_filter"))
    mock.script.extend([error(500), error(500), *[refused] * 4, error(500), error(500)])
    assert run(mock.variables(), *[UNSURE] * 9)[-1]["suggested"] == "b"


def test_one_persons_refused_requests_cause_no_rest(run, mock, provider):
    mock.script.extend(
        [error(400, code="content_filter")] * 4 + [error(413)] * 3 + [error(422)] * 3
    )
    assert run(mock.variables(provider), *[UNSURE] * 11)[-1]["suggested"] == "b"


def test_a_bad_gemini_key_rests_though_it_is_a_400(run, mock):
    reason = {"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": "API_KEY_INVALID"}
    mock.script.extend([error(400, status="INVALID_ARGUMENT", details=[reason])] * 3)
    assert cause(run(mock.variables("gemini"), *[UNSURE] * 4)[-1]) == "resting"


@pytest.mark.parametrize(
    "response",
    [
        error(429),
        error(429, headers={"Retry-After": "120"}),
        error(503, headers={"Retry-After": formatdate(time.time() + 86400, usegmt=True)}),
    ],
)
def test_a_rate_limit_or_a_hint_rests_at_once(run, mock, response):
    mock.script.append(response)
    assert cause(run(mock.variables(), UNSURE, UNSURE)[1]) == "resting"
    assert len(mock.requests) == 1


def test_the_model_is_used_again_once_its_hint_has_passed(replyfit_bin, mock):
    mock.script.append(error(429, headers={"retry-after-ms": "50", "Retry-After": "120"}))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([replyfit_bin, "run"], env=mock.environment(), **pipes) as process:
        for expected in ["rule", "model", "model"]:
            print(json.dumps(UNSURE), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["source"] == expected
            time.sleep(0.1)
