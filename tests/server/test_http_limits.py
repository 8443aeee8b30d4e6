import json
import os
import select
import socket
import struct
import time
from contextlib import suppress

import pytest

from .running import SURE, is_listening, post_head, read_response, wait_until

LIMIT = 4 << 20
BODY = json.dumps(SURE).encode()
WHOLE = post_head(len(BODY)) + BODY


def is_readable(connection, seconds):
    return bool(select.select([connection], [], [], seconds)[0])


def test_the_size_limit_is_inclusive_and_worded_as_by_run(server, cli):
    assert server.post(BODY.ljust(LIMIT)).json["choice"] == "Bookmarks"
    response = server.post(BODY.ljust(LIMIT + 1))
    assert response.status == 413
    assert response.json == json.loads(cli("run", stdin=BODY.rjust(LIMIT + 9), code=1).stdout)


def test_a_declared_size_is_refused_before_the_body(server):
    with server.connect() as connection:
        connection.sendall(post_head(1 << 40))
        assert read_response(connection).refusal == (413, "limit_exceeded")


def test_an_oversized_chunked_body(server):
    assert server.post(b" " * (1 << 20) for _ in range(6)).refusal == (413, "limit_exceeded")


@pytest.mark.parametrize("reset", [False, True], ids=["closed", "reset"])
def test_requests_cut_off_anywhere_leave_it_serving(serve, reset):
    server = serve()
    for length in range(0, len(WHOLE) + 1, 3):
        with server.connect() as connection:
            if reset:
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            connection.sendall(WHOLE[:length])
    assert server.decide(SURE)["choice"] == "Bookmarks"
    wait_until(lambda: server.metrics()["connections"] == 1, seconds=20)


def test_a_client_that_has_only_stopped_sending_gets_its_response(server):
    large = json.dumps(SURE | {"id": "a" * (3 << 20)}).encode()
    with server.connect() as connection:
        connection.sendall(post_head(len(large)) + large)
        connection.shutdown(socket.SHUT_WR)
        time.sleep(0.6)
        assert read_response(connection).json["choice"] == "Bookmarks"


@pytest.mark.parametrize(
    "junk",
    [
        b"\x16\x03\x01\x00\xff\r\n\r\n",
        b"GET / HTTP/9.9\r\n\r\n",
        b"GET /" + b"a" * 100_000,
        post_head(1).replace(b": 1", b": -1"),
        b"POST /v1/decide HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
    ],
    ids=["binary", "version", "long path", "length", "chunk"],
)
def test_what_is_not_http_is_refused(server, junk):
    with server.connect() as connection, suppress(ConnectionError):
        connection.sendall(junk)
        assert not connection.recv(12).endswith(b"200")
    assert server.decide(SURE)["choice"] == "Bookmarks"


def test_idle_and_dripping_connections_are_closed(serve):
    server = serve("--timeout", 1)
    with server.connect() as idle, server.connect() as head, server.connect() as body:
        head.sendall(b"POST /v1/decide HTTP/1.1\r\nX-Slow: ")
        body.sendall(post_head(LIMIT))

        def drip():
            still_open = [each for each in (idle, head, body) if not is_readable(each, 0)]
            for connection in set(still_open) - {idle}:
                with suppress(ConnectionError):
                    connection.sendall(b"a")
            return not still_open

        wait_until(drip, seconds=15)
    assert [line.get("aborted") for line in server.final_log()] == [True]


def test_connections_past_the_limit_wait_their_turn(serve):
    server = serve("--max-connections", 2)
    with server.connect() as first, server.connect(), server.connect() as third:
        third.sendall(WHOLE)
        assert not is_readable(third, 0.3)
        first.close()
        assert read_response(third).status == 200


def test_sigterm_finishes_a_request_that_is_still_arriving(serve):
    server = serve()
    with server.connect() as connection, server.connect() as idle:
        connection.sendall(WHOLE[:-5])
        wait_until(lambda: server.metrics()["connections"] == 3)
        server.process.terminate()
        wait_until(lambda: not is_listening(server.port))
        assert idle.recv(1) == b""
        connection.sendall(WHOLE[-5:])
        response = read_response(connection)
    assert (response.json["choice"], response.headers["Connection"]) == ("Bookmarks", "close")
    assert server.process.wait(30) == 0


def test_a_log_that_nobody_reads_stops_nothing(serve):
    unread, log = os.pipe()
    server = serve("--log-replies", log=log)
    for _ in range(60):
        assert server.post({"reply": "\x01" * 16000}).status == 200
    assert server.metrics()["log_lines_dropped_total"] > 0
    server.stop()
    os.close(unread)
    os.close(log)
