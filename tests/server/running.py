"""Runs `replyfit serve` on a free loopback port, for the tests and the load benchmark."""

import http.client
import json
import os
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from email.message import Message
from pathlib import Path
from typing import Any

Json = dict[str, Any]

MENU = {"options": ["Calendar", "Bookmarks", "Inbox"]}
SURE: Json = {"ask": MENU, "reply": "the second one"}
UNSURE: Json = {"ask": MENU, "reply": "my saved web pages"}
VERDICT = {"intent": "select", "choiceId": "Bookmarks", "confidence": 0.9}
PATIENT = {"REPLYFIT_MODEL_TIMEOUT_MS": "60000"}


@dataclass
class Response:
    status: int
    headers: Message
    body: bytes

    @property
    def json(self) -> Any:
        assert self.headers["Content-Type"] == "application/json"
        return json.loads(self.body)

    @property
    def refusal(self) -> tuple[int, str]:
        return self.status, self.json["error"]["code"]


def read_response(connection: socket.socket) -> Response:
    with http.client.HTTPResponse(connection) as response:
        response.begin()
        return Response(response.status, response.headers, response.read())


def post_head(length: int) -> bytes:
    return b"POST /v1/decide HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n" % length


def wait_until(condition: Callable[[], object], seconds: float = 30) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@dataclass
class Client:
    port: int

    def request(
        self, method: str, path: str, body: Any = None, headers: Mapping[str, str] | None = None
    ) -> Response:
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, body, dict(headers or {}))
            response = connection.getresponse()
            return Response(response.status, response.headers, response.read())

    def get(self, path: str, **headers: str) -> Response:
        return self.request("GET", path, headers=headers)

    def post(self, request: Any, **headers: str) -> Response:
        body = json.dumps(request).encode() if isinstance(request, dict) else request
        return self.request("POST", "/v1/decide", body, headers)

    def decide(self, request: Json) -> Any:
        return self.post(request).json

    def connect(self) -> socket.socket:
        return socket.create_connection(("127.0.0.1", self.port), timeout=30)

    def metrics(self) -> dict[str, float]:
        lines = self.get("/metrics").body.decode().splitlines()
        samples = (line.split(" ") for line in lines if not line.startswith("#"))
        return {name.removeprefix("replyfit_"): float(value) for name, value in samples}


@dataclass
class Server(Client):
    process: "subprocess.Popen[bytes]"
    log_path: Path
    killed: bool = False

    def stop(self) -> None:
        if self.process.poll() is None:
            self.process.terminate()
        self.process.wait(30)

    def kill(self) -> None:
        self.killed = True
        self.process.kill()
        self.process.wait()

    def final_log(self) -> list[Json]:
        self.stop()
        return [json.loads(line) for line in self.log_path.read_bytes().splitlines()]


@contextmanager
def serving(
    binary: Path, *flags: object, env: Mapping[str, str] | None = None, log: int | None = None
) -> Iterator[Server]:
    """On leaving, the server must stop cleanly, which is how a sanitizer's finding shows."""
    command = [str(binary), "serve", "--port", "0", *map(str, flags)]
    with (
        tempfile.NamedTemporaryFile() as file,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=log or file, env={**os.environ, **(env or {})}
        ) as process,
    ):
        try:
            assert process.stdout
            line = process.stdout.readline().decode()
            log_path = Path(file.name)
            assert line.startswith("listening on http://"), log_path.read_text()
            server = Server(int(line.rpartition(":")[2]), process, log_path)
            yield server
            server.stop()
            assert server.killed or process.returncode == 0, log_path.read_text()[-8000:]
        finally:
            process.kill()
