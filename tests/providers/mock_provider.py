"""A loopback stand-in for Gemini and OpenAI that checks every request it gets.

    with MockProvider(verdict={"intent": "select", "choiceId": "b", "confidence": 0.9}) as mock:
        subprocess.run([replyfit, "run"], env=mock.environment("gemini"), ...)
        assert len(mock.requests) == 1

A request that the real API would refuse gets a 400, and leaving the `with` block then fails.
Run as a program, it prints its variables as one JSON line and serves until its input closes.
"""

import argparse
import json
import os
import re
import ssl
import sys
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

KEY = "mock-key-5f1c9a7e3b2d"
UNSURE = {"intent": "ask_clarify", "choiceId": None, "confidence": 0.5}
SCHEMA_KEYWORDS = {
    "type",
    "enum",
    "properties",
    "required",
    "additionalProperties",
    "anyOf",
    "minimum",
    "maximum",
}
SETTINGS = ("REPLYFIT_", "GEMINI_", "OPENAI_", "NEXT_PUBLIC_", "CLARIFICATION_", "ANSWER_MODEL")


def clean_environment() -> dict[str, str]:
    """This process's environment without anything that configures replyfit or names a model."""
    return {name: value for name, value in os.environ.items() if not name.startswith(SETTINGS)}


@dataclass
class Response:
    body: Any = b""  # bytes, or a value to send as JSON
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)
    delay: float = 0.0
    drip: float = 0.0  # seconds between the body's bytes
    hang_up_at: int | None = None  # close the connection after this many bytes of the body


@dataclass
class Request:
    path: str
    headers: dict[str, str]  # names in lower case
    body: Any
    client_port: int  # the same for requests that share a connection

    @property
    def provider(self) -> str:
        return "gemini" if "/v1beta/" in self.path else "openai"

    @property
    def schema(self) -> Any:
        """None for the answering model."""
        if self.provider == "gemini":
            return self.body.get("generationConfig", {}).get("responseJsonSchema")
        return self.body.get("response_format", {}).get("json_schema", {}).get("schema")

    @property
    def prompt(self) -> tuple[str, str]:
        """The system and the user text."""
        if self.provider == "gemini":
            system, user = self.body["systemInstruction"], self.body["contents"][0]
            return system["parts"][0]["text"], user["parts"][0]["text"]
        system, user = self.body["messages"]
        return system["content"], user["content"]


def completion(provider: str, text: str, finish: str | None = None) -> dict[str, Any]:
    """The body in which a provider returns `text`."""
    if provider == "gemini":
        content = {"role": "model", "parts": [{"text": text}]}
        return {"candidates": [{"content": content, "finishReason": finish or "STOP"}]}
    message = {"role": "assistant", "content": text, "refusal": None}
    return {"choices": [{"index": 0, "message": message, "finish_reason": finish or "stop"}]}


def check_schema(schema: dict[str, Any]) -> None:
    assert set(schema) <= SCHEMA_KEYWORDS, f"schema keywords {set(schema) - SCHEMA_KEYWORDS}"
    values = schema.get("enum", [])
    assert len(values) <= 1000, "too many enum values"
    assert all(type(value) in (str, int, float) for value in values), f"enum {values}"
    if schema.get("type") == "object":
        assert schema.get("additionalProperties") is False, "additionalProperties"
        assert set(schema["required"]) == set(schema["properties"]), "an optional field"
    for part in [*schema.get("properties", {}).values(), *schema.get("anyOf", [])]:
        check_schema(part)


def check_gemini(request: Request, key: str | None) -> None:
    assert re.fullmatch(r"/v1beta/models/[\w.~%-]+:generateContent", request.path), "path"
    assert request.headers.get("x-goog-api-key") == key, "x-goog-api-key"
    assert set(request.body) <= {"contents", "systemInstruction", "generationConfig"}, "fields"
    config = request.body.get("generationConfig", {})
    assert set(config) <= {"responseMimeType", "responseJsonSchema", "maxOutputTokens"}, config
    wanted = "application/json" if request.schema else None
    assert config.get("responseMimeType") == wanted, "responseMimeType"


def check_openai(request: Request, key: str | None) -> None:
    assert request.path == "/v1/chat/completions", "path"
    assert request.headers.get("authorization") == (key and f"Bearer {key}"), "authorization"
    portable = {"model", "messages", "response_format", "max_completion_tokens"}
    assert {"model", "messages"} <= set(request.body) <= portable, "fields"
    assert [message["role"] for message in request.body["messages"]] == ["system", "user"], "roles"
    if form := request.body.get("response_format"):
        assert form["type"] == "json_schema", "response_format.type"
        assert form["json_schema"]["strict"] is True, "strict"
        assert re.fullmatch(r"[\w-]{1,64}", form["json_schema"]["name"]), "name"


def check_request(request: Request, key: str | None) -> None:
    assert request.headers.get("content-type") == "application/json", "content-type"
    (check_gemini if request.provider == "gemini" else check_openai)(request, key)
    assert all(request.prompt), "an empty prompt"
    assert not key or key not in request.path + json.dumps(request.body), "the key is exposed"
    if request.schema:
        assert request.schema["type"] == "object", "the schema's root"
        check_schema(request.schema)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "MockProvider"

    def handle(self) -> None:
        with suppress(OSError):  # clients give up on slow and oversized answers
            super().handle()

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.play(self.server.respond(Request(self.path, headers, body, self.client_address[1])))

    def play(self, response: Response) -> None:
        body = response.body
        if not isinstance(body, bytes):
            body = json.dumps(body).encode()
        self.server.closing.wait(response.delay)
        self.send_response(response.status)
        usual = {"Content-Type": "application/json", "Content-Length": str(len(body))}
        for name, value in (usual | response.headers).items():
            self.send_header(name, value)
        self.end_headers()
        if response.hang_up_at is not None:
            body, self.close_connection = body[: response.hang_up_at], True
        if not response.drip:
            self.wfile.write(body)
            return
        for byte in body:
            self.wfile.write(bytes([byte]))
            self.server.closing.wait(response.drip)

    def log_message(self, format: str, *args: Any) -> None:
        pass


class MockProvider(ThreadingHTTPServer):
    """Answers with `verdict` or `answer` after `delay` seconds, once `script` has run out."""

    request_queue_size = 256

    def __init__(
        self,
        verdict: Any = None,
        answer: str = "Here you are.",
        delay: float = 0.0,
        key: str | None = KEY,
        tls: ssl.SSLContext | None = None,
    ) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.verdict, self.answer, self.delay, self.key = verdict or UNSURE, answer, delay, key
        self.script: deque[Response] = deque()
        self.requests: list[Request] = []
        self.violations: list[str] = []
        self.closing = threading.Event()

    def __enter__(self) -> "MockProvider":
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()
        assert not self.violations, self.violations

    def variables(
        self, classifier: str | None = "openai", answer: str | None = None
    ) -> dict[str, str]:
        """Points both providers here, and gives each job to "gemini", "openai" or None."""
        values = {
            "GEMINI_BASE_URL": self.url,
            "OPENAI_BASE_URL": f"{self.url}/v1",
            "GEMINI_API_KEY": self.key,
            "OPENAI_API_KEY": self.key,
            "CLARIFICATION_CLASSIFIER_MODEL": classifier and f"{classifier}:mock-classifier",
            "ANSWER_MODEL": answer and f"{answer}:mock-answerer",
        }
        return {name: value for name, value in values.items() if value}

    def environment(
        self, classifier: str | None = "openai", answer: str | None = None
    ) -> dict[str, str]:
        """A whole environment for a process, with `variables` in it."""
        return clean_environment() | self.variables(classifier, answer)

    def respond(self, request: Request) -> Response:
        self.requests.append(request)
        try:
            check_request(request, self.key)
        except (AssertionError, LookupError, TypeError, ValueError) as violation:
            self.violations.append(f"{request.path}: {violation!r}")
            return Response({"error": {"message": repr(violation)}}, 400)
        with suppress(IndexError):
            return self.script.popleft()
        text = self.verdict if request.schema else self.answer
        text = text if isinstance(text, str) else json.dumps(text)
        return Response(completion(request.provider, text), delay=self.delay)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--verdict", help="the classifier's text")
    parser.add_argument("--delay", type=float, default=0.0, help="seconds before each answer")
    parser.add_argument("--classifier", choices=["gemini", "openai"], default="openai")
    parser.add_argument("--answer", choices=["gemini", "openai"])
    args = parser.parse_args()
    with MockProvider(args.verdict, delay=args.delay) as mock:
        print(json.dumps(mock.variables(args.classifier, args.answer)), flush=True)
        sys.stdin.read()


if __name__ == "__main__":
    main()
