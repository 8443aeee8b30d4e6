"""Both packages against a loopback mock of the providers."""

import json
import socket
import ssl
from contextlib import contextmanager

import pytest
from providers.mock_provider import KEY, MockProvider, Response, completion
from support import scenarios
from unsure import ASK, UNSURE, VERDICT

UNLIKE = {"ask": ASK, "reply": "a zebra crossing"}
GOOD = completion("openai", json.dumps(VERDICT))


@pytest.fixture(params=["npm", "python"])
def package(request, runners):
    @contextmanager
    def start(env, mode="async", *embedder):
        with scenarios.coprocess([*runners[request.param], mode, *embedder], env) as decide:
            yield decide

    return start


def cause_of(decision):
    """Checks that the rules' decision stands, and names the failure."""
    assert (decision["action"], decision["source"]) == ("clarify", "rule")
    assert decision["options"] == ASK["options"]
    assert KEY not in json.dumps(decision)
    return decision["telemetry"]["model_error"].partition(":")[0]


@pytest.mark.parametrize(("classifier", "answerer"), [("gemini", "openai"), ("openai", "gemini")])
def test_named_models_give_the_command_s_decision(package, mock, runners, classifier, answerer):
    env = mock.environment(classifier, answerer) | {"REPLYFIT_AUTO_EXECUTE": "true"}
    request = UNSURE | {"answer": True}
    with package(env) as decide, scenarios.coprocess(runners["cli"], env) as command:
        decision = decide(request)
        assert decision == command(request)
    assert (decision["choice"], decision["answer"]) == ("Bookmarks", mock.answer)
    assert [sent.provider for sent in mock.requests] == [classifier, answerer] * 2


@pytest.mark.parametrize("provider", ["gemini", "openai"])
def test_ready_made_model(package, mock, provider):
    with package(mock.environment(None), provider) as decide:
        assert decide({"ask": ASK, "reply": "inbox"})["choice"] == "Inbox"
        assert not mock.requests
        decision = decide(UNSURE)
        mock.script.append(Response({}, 500))
        assert cause_of(decide(UNSURE)) == "http_500"
    assert (decision["action"], decision["suggested"]) == ("confirm", "Bookmarks")
    sent = mock.requests[0]
    assert sent.provider == provider
    assert "ready-made" in sent.path + sent.body.get("model", "")


def test_no_request_overrides_the_kill_switch(package, mock):
    with package(mock.environment() | {"NEXT_PUBLIC_LLM_AUTO_EXECUTE_ENABLED": "false"}) as decide:
        assert decide(UNSURE | {"config": {"auto_execute": True}})["reason"] == "auto_execute_off"


def test_failures_leave_the_rules_decision(package, mock):
    failures = [
        ("http_401", Response({"error": {"message": f"bad key {KEY}"}}, 401)),
        ("http_307", Response({}, 307, {"Location": f"{mock.url}/v1/chat/completions"})),
        ("too_large", Response(json.dumps(GOOD).encode() + b" " * 3_000_000)),
        ("cut_off", Response(completion("openai", "{", "length"))),
        ("connection_failed", Response(GOOD, hang_up_at=10)),
    ]
    with package(mock.environment() | {"REPLYFIT_MODEL_TIMEOUT_MS": "60000"}) as decide:
        for cause, response in failures:
            mock.script.append(response)
            assert cause_of(decide(UNSURE)) == cause
            assert decide(UNSURE)["source"] == "model"
    assert len(mock.requests) == 2 * len(failures)


@pytest.mark.parametrize("slowness", [{"delay": 600}, {"drip": 0.1}], ids=["silent", "dripping"])
def test_one_budget_covers_the_whole_call(package, mock, slowness):
    mock.script.append(Response(GOOD, **slowness))
    with package(mock.environment() | {"REPLYFIT_MODEL_TIMEOUT_MS": "400"}) as decide:
        assert cause_of(decide(UNSURE)) == "timeout"


def test_provider_rests_after_a_429_and_the_other_job_goes_on(package, mock):
    mock.script.append(Response({}, 429, {"Retry-After": "60"}))
    with package(mock.environment("openai", "gemini")) as decide:
        assert [cause_of(decide(UNSURE)) for _ in range(2)] == ["http_429", "resting"]
        assert len(mock.requests) == 1
        assert decide({"ask": ASK, "picked": "Inbox", "answer": True})["answer"] == mock.answer


def test_refused_requests_do_not_rest_the_provider(package, mock):
    mock.script.extend([Response({}, 400)] * 6)
    with package(mock.environment()) as decide:
        assert [cause_of(decide(UNSURE)) for _ in range(6)] == ["http_400"] * 6
        assert decide(UNSURE)["source"] == "model"


def test_azure_gets_its_query_and_its_header(package, mock):
    url = f"{mock.url}/openai/deployments/small?api-version=2026-01-01"
    with package(mock.environment() | {"OPENAI_BASE_URL": url}) as decide:
        assert decide(UNSURE)["source"] == "model"
    (sent,) = mock.requests
    assert (sent.query, sent.headers["api-key"]) == ("api-version=2026-01-01", KEY)


def test_named_embedder_gives_the_command_s_decision(package, mock, runners):
    env = mock.environment(None, embedding=True)
    request = UNSURE | {"trace": True}
    with package(env) as decide, scenarios.coprocess(runners["cli"], env) as command:
        decisions = [decide(request), decide(request)]
        assert mock.inputs == [[UNSURE["reply"], *ASK["options"]], [UNSURE["reply"]]]
        assert decisions == [command(request)] * 2
    assert (decisions[0]["reason"], decisions[0]["suggested"]) == ("similar", "Bookmarks")


@pytest.mark.parametrize("classifier", ["async", "openai"], ids=["named", "function"])
@pytest.mark.parametrize("embedder", [[], ["embed"]], ids=["named", "function"])
def test_embeddings_go_before_the_classifier(package, mock, classifier, embedder):
    with package(mock.environment("gemini", embedding=True), classifier, *embedder) as decide:
        assert decide(UNSURE)["reason"] == "similar"
        assert decide(UNLIKE)["reason"] == "auto_execute_off"
    called = ["embedding" if sent.is_embedding else sent.provider for sent in mock.requests]
    last = "gemini" if classifier == "async" else "openai"
    assert called == ([last] if embedder else ["embedding", "embedding", last])


def test_failing_embedder_comes_to_rest(package, mock):
    mock.embedding_script.append(Response({}, 429, {"Retry-After": "60"}))
    with package(mock.environment(None, embedding=True)) as decide:
        assert [cause_of(decide(UNSURE)) for _ in range(2)] == ["http_429", "resting"]
    assert len(mock.requests) == 1


def test_embeddings_can_use_up_the_classifier_s_time(package, mock):
    mock.embedding_script.append(Response({}, delay=600))
    env = mock.environment(embedding=True) | {"REPLYFIT_MODEL_TIMEOUT_MS": "400"}
    with package(env) as decide:
        assert cause_of(decide(UNSURE)) == "timeout; timeout"
    assert all(sent.is_embedding for sent in mock.requests)


def test_provider_that_is_down_comes_to_rest(package, mock):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/v1"
        with package(mock.environment() | {"OPENAI_BASE_URL": url}) as decide:
            causes = [cause_of(decide(UNSURE)) for _ in range(6)]
    assert (causes[0], causes[-1]) == ("connection_failed", "resting")


def test_decision_stands_when_the_answer_fails(package, mock):
    mock.script.append(Response({}, 500))
    with package(mock.environment(None, "openai")) as decide:
        decision = decide({"ask": ASK, "reply": "inbox", "answer": True})
    assert decision["choice"] == "Inbox"
    assert decision["answer_error"].startswith("http_500")


def test_certificate_is_verified(package, tmp_path, sh):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    subject = "-subj /CN=mock -addext subjectAltName=IP:127.0.0.1"
    make = f"openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 {subject}"
    sh(*make.split(), "-keyout", key, "-out", certificate)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    trust = dict.fromkeys(["SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS"], str(certificate))
    with MockProvider(VERDICT, tls=tls) as mock:
        with package(mock.environment()) as decide:
            assert cause_of(decide(UNSURE)) == "tls_failed"
        with package(mock.environment() | trust) as decide:
            assert decide(UNSURE)["source"] == "model"
