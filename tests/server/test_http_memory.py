"""What requests hold is counted, and load past --max-memory waits or is refused.

The memory itself is measured by bench/load.py.
"""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from providers.mock_provider import MockProvider
from providers.mock_provider import Response as ModelResponse

from .running import PATIENT, SURE, UNSURE, VERDICT, post_head, read_response, wait_until

MIB = 1 << 20
LEAST = ("--max-memory", 32)  # 8 MiB for bodies, and 24 for decisions and responses

PADDED = json.dumps(SURE).encode().ljust(3 * MIB)
LARGE_MENU = {"options": ["Calendar", "Bookmarks", *(f"Report number {n}" for n in range(4000))]}
LARGE = SURE | {"ask": LARGE_MENU}
# Its body is an ordinary one, but not its response.
TALKATIVE = UNSURE | {"ask": {"options": [f"R{n}x" for n in range(5000)]}}


def claimed(server, budget):
    return server.metrics()[f'memory_claimed_bytes{{budget="{budget}"}}']


def waiting(server, budget):
    return server.metrics()[f'requests_waiting_for_memory{{budget="{budget}"}}']


def wait_for_nothing_held(server):
    gauges = [(read, budget) for read in (claimed, waiting) for budget in ("bodies", "decisions")]
    wait_until(lambda: not any(read(server, budget) for read, budget in gauges))


def send(connection, request):
    body = json.dumps(request).encode()
    connection.sendall(post_head(len(body)) + body)
    return connection


def stall_upload(server, stack):
    """Holds 3 MiB of the bodies' budget."""
    before = claimed(server, "bodies")
    connection = stack.enter_context(server.connect())
    connection.sendall(post_head(len(PADDED)) + PADDED[:100_000])
    wait_until(lambda: claimed(server, "bodies") > before)
    return connection


def leave_unread(server, stack, request):
    """Small segments keep the kernel from taking the response off the server's hands."""
    connection = stack.enter_context(socket.socket())
    connection.settimeout(30)
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    connection.connect(("127.0.0.1", server.port))
    return send(connection, request)


def jam_decisions(server, stack):
    """Leaves responses unread until a request has to wait, and returns all their connections."""
    readers = []

    def has_settled():
        answered = server.metrics().get('decision_duration_seconds_count{model_call="false"}')
        return answered + waiting(server, "decisions") == len(readers)

    while not waiting(server, "decisions"):
        assert len(readers) < 24, "responses are not counted"
        readers.append(leave_unread(server, stack, SURE | {"id": "a" * MIB}))
        wait_until(has_settled)
    return readers


def test_a_crowd_past_the_budget_is_all_answered(serve):
    server = serve(*LEAST, "--threads", 8)
    requests = [LARGE, PADDED, TALKATIVE, SURE, LARGE | {"trace": True}]
    alone = [server.post(request).body for request in requests]
    assert {json.loads(body)["action"] for body in alone} == {"execute", "clarify"}
    with ThreadPoolExecutor(15) as clients:
        assert [each.body for each in clients.map(server.post, requests * 3)] == alone * 3
    wait_for_nothing_held(server)


@pytest.mark.parametrize("chunked", [False, True], ids=["declared", "chunked"])
def test_a_body_waits_for_room_and_ordinary_requests_pass(serve, chunked):
    server = serve(*LEAST, "--threads", 1)
    with ThreadPoolExecutor() as clients, ExitStack() as stack:
        first, second = stall_upload(server, stack), stall_upload(server, stack)
        queued = clients.submit(server.post, iter([PADDED]) if chunked else PADDED)
        wait_until(lambda: waiting(server, "bodies") == 1)
        assert server.decide(SURE)["choice"] == "Bookmarks"
        first.sendall(PADDED[100_000:])
        assert read_response(first).status == 200
        assert queued.result().json["choice"] == "Bookmarks"
        second.close()
    wait_for_nothing_held(server)


def test_a_smaller_body_does_not_pass_a_larger_that_waits(serve):
    server = serve(*LEAST)
    with ThreadPoolExecutor() as clients:
        with ExitStack() as stack:
            stall_upload(server, stack), stall_upload(server, stack)
            larger = clients.submit(server.post, PADDED)
            wait_until(lambda: waiting(server, "bodies") == 1)
            smaller = clients.submit(server.post, PADDED[:100_000])
            wait_until(lambda: waiting(server, "bodies") == 2)
        assert (larger.result().status, smaller.result().status) == (200, 200)


def test_a_size_that_is_only_declared_claims_nothing(serve):
    server = serve(*LEAST)
    with ExitStack() as stack:
        for _ in range(4):
            stack.enter_context(server.connect()).sendall(post_head(len(PADDED)) + PADDED[:10])
        assert server.post(PADDED).status == 200
        wait_for_nothing_held(server)


def test_an_unread_response_holds_only_itself(serve):
    server = serve()
    with ExitStack() as stack:
        leave_unread(server, stack, LARGE | {"id": "a" * MIB}).recv(1)
        assert MIB < claimed(server, "decisions") < 1.5 * MIB
        assert claimed(server, "bodies") == 0
    wait_for_nothing_held(server)
    assert [line["action"] for line in server.final_log() if line.get("aborted")] == ["execute"]


def test_unread_responses_hold_up_only_large_requests_and_only_until_they_go(serve):
    server = serve(*LEAST)
    with ThreadPoolExecutor() as clients:
        with ExitStack() as stack:
            jam_decisions(server, stack)
            queued = [clients.submit(server.decide, request) for request in (LARGE, TALKATIVE)]
            wait_until(lambda: waiting(server, "decisions") == 3)
            assert server.decide(SURE)["choice"] == "Bookmarks"
        assert [each.result()["action"] for each in queued] == ["execute", "clarify"]
    wait_for_nothing_held(server)


def test_sigterm_answers_a_request_that_waits_for_memory(serve):
    server = serve(*LEAST)
    with ThreadPoolExecutor() as clients:
        with ExitStack() as stack:
            stall_upload(server, stack), stall_upload(server, stack)
            queued = clients.submit(server.post, PADDED)
            wait_until(lambda: waiting(server, "bodies") == 1)
            server.process.terminate()
        assert queued.result().status == 200
    assert server.process.wait(30) == 0


def test_a_decision_that_can_never_fit_is_refused_by_name(serve):
    server = serve(*LEAST)
    response = server.post({"targets": [f"{n} {'a b ' * 80}" for n in range(9000)], "reply": "a"})
    assert response.refusal == (503, "out_of_memory")
    assert "--max-memory" in response.json["error"]["message"]
    wait_for_nothing_held(server)
    assert server.decide(LARGE)["choice"] == "Bookmarks"


def test_a_wait_past_the_timeout_is_refused(serve, held):
    server = serve(*LEAST, "--timeout", 2, env=held.variables() | PATIENT)
    unsure = json.dumps(UNSURE).encode().ljust(len(PADDED))
    with ThreadPoolExecutor() as clients:
        asking = [clients.submit(server.decide, unsure) for _ in range(2)]
        wait_until(lambda: len(held.requests) == 2)
        refused = server.post(unsure)
        held.closing.set()
    assert (refused.refusal, refused.headers["Retry-After"]) == ((503, "out_of_memory"), "1")
    assert [each.result()["source"] for each in asking] == ["model"] * 2
    wait_for_nothing_held(server)


@pytest.mark.parametrize("embedding", [False, True], ids=["classifier", "embedding"])
def test_large_decisions_that_wait_on_a_model_leave_room_for_others(serve, held, embedding):
    server = serve("--max-memory", 64, env=held.variables(embedding=embedding) | PATIENT)
    unsure = UNSURE | {"ask": LARGE_MENU}
    held.embedding_script.extend([ModelResponse(status=400, delay=60)] * 12)
    asking = []
    with ThreadPoolExecutor(12) as clients:
        try:
            while not any(each.done() for each in asking):
                assert len(asking) < 12, "decisions that wait are not counted"
                asking.append(clients.submit(server.decide, unsure))
                wait_until(lambda: len(held.requests) == len(asking) or asking[-1].done())
            assert server.decide(LARGE)["choice"] == "Bookmarks"
            asking.append(clients.submit(server.decide, UNSURE))
            wait_until(lambda: len(held.requests) == len(asking) - 1)
        finally:
            held.closing.set()
    first, *_, turned_away, ordinary = (each.result() for each in asking)
    assert turned_away["action"] == "clarify"
    assert turned_away["telemetry"]["model_error"].startswith("overloaded: no memory")
    assert first["source"] == ordinary["source"] == "model"
    wait_for_nothing_held(server)


def test_a_models_answer_that_finds_no_room_leaves_the_rules_decision(serve):
    with MockProvider(VERDICT) as mock:
        server = serve(*LEAST, env=mock.variables() | PATIENT)
        with ExitStack() as readers:
            jam_decisions(server, readers)
            mock.script.extend([ModelResponse(b" " * 900_000)] * 4)
            for _ in range(4):
                decision = server.decide(UNSURE)
                assert decision["action"] == "clarify"
                assert decision["telemetry"]["model_error"].startswith("overloaded: no memory")
            assert server.decide(UNSURE)["source"] == "model"  # the provider is not blamed
        wait_for_nothing_held(server)
