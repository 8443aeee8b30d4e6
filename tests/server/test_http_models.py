import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from providers.mock_provider import MockProvider, Response, error
from support import scenarios

from .running import MENU, PATIENT, SURE, UNSURE, VERDICT, is_listening, post_head, wait_until


@pytest.mark.parametrize("provider", ["gemini", "openai"])
def test_both_models_are_called_as_by_run(serve, cli, provider):
    with MockProvider(VERDICT) as mock:
        env = mock.variables(provider, provider) | PATIENT | {"REPLYFIT_AUTO_EXECUTE": "true"}
        server = serve(env=env)
        request = UNSURE | {"answer": True}
        decision = server.decide(request)
        assert (decision["choice"], decision["answer"]) == ("Bookmarks", mock.answer)
        assert decision == json.loads(cli("run", stdin=json.dumps(request), env=env).stdout)
    metrics = server.metrics()
    assert metrics['decisions_total{intent="select",action="execute",source="model"}'] == 1
    assert metrics['model_calls_total{job="classify"}'] == 1
    assert metrics['model_call_duration_seconds_count{job="answer"}'] == 1


def test_a_failed_call_leaves_a_safe_decision(serve):
    with MockProvider() as mock:
        mock.script.append(Response({"error": {"message": UNSURE["reply"]}}, status=500))
        server = serve(env=mock.variables() | PATIENT)
        assert server.decide(UNSURE)["action"] == "clarify"
    metrics = server.metrics()
    assert metrics['model_errors_total{job="classify"}'] == metrics["unusable_verdicts_total"] == 1
    assert {line.get("model_error") for line in server.final_log()} == {"http_500", None}


def test_all_threads_share_the_options_vectors(serve, cli):
    with MockProvider(VERDICT, meanings={UNSURE["reply"]: "Inbox"}) as mock:
        env = mock.variables(embedding=True) | PATIENT
        server = serve("--threads", 2, env=env)
        first = server.decide(UNSURE)
        with ThreadPoolExecutor(8) as threads:
            assert list(threads.map(server.decide, [UNSURE] * 16)) == [first] * 16
        assert [len(texts) for texts in mock.inputs] == [4] + [1] * 16
        assert first == json.loads(cli("run", stdin=json.dumps(UNSURE), env=env).stdout)
        server.decide(UNSURE | {"reply": "my heart is set on lisbon"})
    metrics = server.metrics()
    assert metrics['model_calls_total{job="embed"}'] == 18
    assert metrics['model_call_duration_seconds_count{job="embed"}'] == 18
    assert metrics['model_decisions_total{reason="similar"}'] == 17
    assert metrics['model_decisions_total{reason="auto_execute_off"}'] == 1
    described = server.get("/v1/config")
    assert described.json["models"]["embedding"]["name"] == "mock-embedder"
    log = server.final_log()
    assert (log[0]["source"], log[0]["reason"]) == ("model", "similar")
    assert mock.key not in f"{described.body} {log}"


def test_each_reason_of_a_model_is_counted_by_name(serve):
    server = serve()
    assert scenarios.failures(scenarios.FOLDER / "model.txt", server.decide) == []
    long_list = {"options": [f"Room {n}" for n in range(30)] + ["Bookmarks"]}
    eager = {"config": {"classifier": True, "auto_execute": True}}
    server.decide(UNSURE | eager | {"ask": long_list, "verdict": VERDICT | {"choiceId": "Room 0"}})
    question = {"ask": MENU | {"topics": True}, "reply": "where is that recipe?"}
    server.decide(question | eager | {"verdict": VERDICT})
    metrics = server.metrics()
    reasons = Counter(
        line["reason"] for line in server.final_log() if line.get("source") == "model"
    )
    assert {"auto_execute", "list_cut", "topic"} <= set(reasons)
    assert {
        name: metrics[f'model_decisions_total{{reason="{name}"}}'] for name in reasons
    } == reasons


def test_the_log_names_both_causes_and_quotes_nothing(serve):
    with MockProvider() as mock:
        mock.embedding_script.append(error(503))
        mock.script.append(error(400))
        server = serve(env=mock.variables(embedding=True) | PATIENT)
        assert server.decide(UNSURE)["action"] == "clarify"
        server.decide(UNSURE | {"verdict": {"error": "refused: my card; it was stolen"}})
    metrics = server.metrics()
    assert metrics['model_errors_total{job="embed"}'] == 1
    errors = [line["model_error"] for line in server.final_log() if "model_error" in line]
    assert sorted(errors) == ["http_503; http_400", "refused"]


def test_past_the_bound_nothing_is_embedded(serve, held):
    server = serve("--max-model-calls", 1, env=held.variables(embedding=True) | PATIENT)
    with ThreadPoolExecutor() as threads:
        first = threads.submit(server.decide, UNSURE)
        wait_until(lambda: held.requests)
        refused = [server.decide(UNSURE) for _ in range(4)]
        held.closing.set()
    assert {decision["action"] for decision in refused} == {"clarify"}
    assert (first.result()["source"], len(held.inputs)) == ("model", 1)
    wait_until(lambda: server.metrics()["model_calls_in_flight"] == 0)
    assert server.metrics()['model_errors_total{job="embed"}'] == 4
    assert "model_error" not in server.decide(UNSURE)["telemetry"]
    assert "overloaded; overloaded" in {line.get("model_error") for line in server.final_log()}


def test_waiting_calls_hold_up_no_other_request(serve, held):
    server = serve("--threads", 1, env=held.variables() | PATIENT)
    with ThreadPoolExecutor(64) as threads:
        waiting = [threads.submit(server.decide, UNSURE) for _ in range(64)]
        wait_until(lambda: len(held.requests) == 64)
        assert server.decide(SURE)["choice"] == "Bookmarks"
        assert server.metrics()["model_calls_in_flight"] == 64
        held.closing.set()
    assert {each.result()["suggested"] for each in waiting} == {"Bookmarks"}


def test_past_the_bound_a_call_fails_safely(serve, held):
    server = serve("--max-model-calls", 1, env=held.variables(answer="openai") | PATIENT)
    with ThreadPoolExecutor() as threads:
        first = threads.submit(server.decide, UNSURE)
        wait_until(lambda: held.requests)
        unsure, sure = server.decide(UNSURE), server.decide(SURE | {"answer": True})
        held.closing.set()
    assert unsure["action"] == "clarify"
    assert unsure["telemetry"]["model_error"].startswith("overloaded")
    assert sure["choice"] == "Bookmarks" and sure["answer_error"].startswith("overloaded")
    assert first.result()["source"] == "model"
    wait_until(lambda: server.metrics()["model_calls_in_flight"] == 0)
    assert server.decide(UNSURE)["source"] == "model"


def test_a_client_may_leave_during_a_call(serve, held):
    server = serve(env=held.variables() | PATIENT)
    body = json.dumps(UNSURE).encode()
    with server.connect() as connection:
        connection.sendall(post_head(len(body)) + body)
        wait_until(lambda: held.requests)
    held.closing.set()
    wait_until(lambda: server.metrics()["connections"] == 1, seconds=20)
    assert server.decide(UNSURE)["source"] == "model"


def test_sigterm_waits_for_a_call(serve, held):
    server = serve(env=held.variables() | PATIENT)
    with ThreadPoolExecutor() as threads, server.connect() as idle:
        waiting = threads.submit(server.decide, UNSURE)
        wait_until(lambda: held.requests)
        server.process.terminate()
        assert idle.recv(1) == b""
        assert not is_listening(server.port)
        held.closing.set()
    assert waiting.result()["suggested"] == "Bookmarks"
    assert server.process.wait(30) == 0
