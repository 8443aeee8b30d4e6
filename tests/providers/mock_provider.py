"""A loopback stand-in for Gemini and OpenAI that checks every request it gets.

    with MockProvider(verdict={"intent": "select", "choiceId": "b", "confidence": 0.9}) as mock:
        subprocess.run([replyfit, "run"], env=mock.environment("gemini"), ...)
        assert len(mock.requests) == 1

It also embeds. Texts get unrelated vectors, unless `meanings` says that one means another:

    with MockProvider(meanings={"my saved web pages": "Bookmarks"}) as mock:
        subprocess.run([replyfit, "run"], env=mock.environment(None, embedding=True), ...)
        assert mock.inputs[0][0] == "my saved web pages"

A request that the real API would refuse gets a 400, and leaving the `with` block then fails.
Run as a program, it prints its variables as one JSON line and serves until its input closes.
"""

import argparse
import base64
import hashlib
import json
import os
import re
import ssl
import struct
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qs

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
VENDORS = ("GEMINI_", "GOOGLE_", "OPENAI_")
SETTINGS = (*VENDORS, "REPLYFIT_", "NEXT_PUBLIC_", "CLARIFICATION_", "ANSWER_MODEL")
OPENAI_BASE = r"(/v1|/openai/deployments/[\w-]+|/v1beta/openai)"  # OpenAI's, Azure's, Google's
DIMENSIONS = 256

Vector = list[float]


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
    query: str = ""

    @property
    def is_embedding(self) -> bool:
        return self.path.endswith("/embeddings")

    @property
    def provider(self) -> str:
        return "gemini" if "/v1beta/" in self.path else "openai"

    @property
    def schema(self) -> Any:
        """None for the answering and the embedding model."""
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


def error(
    status: int, /, message: str = "Something went wrong.", headers: Any = None, **fields: Any
) -> Response:
    return Response({"error": {"message": message, **fields}}, status, headers or {})


def vector(text: str) -> Vector:
    """The same for the same text; the cosine of two different texts is about 0 ± 0.06."""
    digest = hashlib.shake_128(text.encode()).digest(DIMENSIONS)
    return [1.0 if byte & 1 else -1.0 for byte in digest]


def embeddings(vectors: Iterable[Vector], encoding: str = "float") -> dict[str, Any]:
    """The body in which a provider returns `vectors`."""

    def encode(values: Vector) -> Vector | str:
        if encoding == "float":
            return values
        return base64.b64encode(struct.pack(f"<{len(values)}f", *values)).decode()

    data = [
        {"object": "embedding", "index": index, "embedding": encode(values)}
        for index, values in enumerate(vectors)
    ]
    return {"object": "list", "model": "mock-embedder", "data": data}


def check_schema(schema: dict[str, Any]) -> None:
    assert set(schema) <= SCHEMA_KEYWORDS, f"schema keywords {set(schema) - SCHEMA_KEYWORDS}"
    values = schema.get("enum", [])
    assert len(values) <= 1000, "too many enum values"
    assert all(type(value) in (str, int, float) for value in values), f"enum {values}"
    assert not any(re.search('["\n]', str(value)) for value in values), f"strict enum {values}"
    if schema.get("type") == "object":
        assert schema.get("additionalProperties") is False, "additionalProperties"
        assert set(schema["required"]) == set(schema["properties"]), "an optional field"
    for part in [*schema.get("properties", {}).values(), *schema.get("anyOf", [])]:
        check_schema(part)


def check_gemini(request: Request, key: str | None, extra: set[str]) -> None:
    assert re.fullmatch(r"/v1beta/models/[\w.~%-]+:generateContent", request.path), "path"
    assert request.headers.get("x-goog-api-key") == key, "x-goog-api-key"
    known = {"contents", "systemInstruction", "generationConfig"}
    assert set(request.body) - extra <= known, "fields"
    config = request.body.get("generationConfig", {})
    known = {"responseMimeType", "responseJsonSchema", "maxOutputTokens", "thinkingConfig"}
    assert set(config) - extra <= known, config
    assert not {"thinkingLevel", "thinkingBudget"} <= set(config.get("thinkingConfig", {})), config
    wanted = "application/json" if request.schema else None
    assert config.get("responseMimeType") == wanted, "responseMimeType"


def check_openai_key(request: Request, key: str | None) -> None:
    assert request.headers.get("authorization") == (key and f"Bearer {key}"), "authorization"
    is_azure = "api-version" in parse_qs(request.query)
    assert request.headers.get("api-key") == (key if is_azure else None), "api-key"


def check_openai(request: Request, key: str | None, extra: set[str]) -> None:
    assert re.fullmatch(f"{OPENAI_BASE}/chat/completions", request.path), "path"
    check_openai_key(request, key)
    fields = set(request.body) - extra
    optional = {"response_format", "max_completion_tokens", "max_tokens", "reasoning_effort"}
    assert fields - optional == {"model", "messages"}, "fields"
    assert not ("max_tokens" in fields and request.body["model"].startswith("gpt-5")), "max_tokens"
    assert [message["role"] for message in request.body["messages"]] == ["system", "user"], "roles"
    if form := request.body.get("response_format"):
        assert form["type"] == "json_schema", "response_format.type"
        assert form["json_schema"]["strict"] is True, "strict"
        assert re.fullmatch(r"[\w-]{1,64}", form["json_schema"]["name"]), "name"


def check_embedding(request: Request, key: str | None, extra: set[str]) -> None:
    assert re.fullmatch(f"{OPENAI_BASE}/embeddings", request.path), "path"
    check_openai_key(request, key)
    assert set(request.body) - extra - {"encoding_format"} == {"model", "input"}, "fields"
    assert request.body.get("encoding_format", "float") in ("float", "base64"), "encoding_format"
    texts = request.body["input"]
    assert isinstance(texts, list) and 0 < len(texts) <= 2048, "the number of inputs"
    assert all(isinstance(text, str) and text for text in texts), "an empty input"


def check_request(request: Request, key: str | None, extra: set[str]) -> None:
    assert request.headers.get("content-type") == "application/json", "content-type"
    sent = request.path + request.query + json.dumps(request.body)
    assert not key or key not in sent, "the key is exposed"
    if request.is_embedding:
        check_embedding(request, key, extra)
        return
    (check_gemini if request.provider == "gemini" else check_openai)(request, key, extra)
    assert all(request.prompt), "an empty prompt"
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
        path, _, query = self.path.partition("?")
        self.play(self.server.respond(Request(path, headers, body, self.client_address[1], query)))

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
    """Answers with `verdict` or `answer` after `delay` seconds, once `script` has run out.

    Embeddings have `embedding_script`, whose items may also be functions of the right vectors.
    `meanings` gives a text another text's vector, or a vector outright.
    """

    request_queue_size = 256

    def __init__(
        self,
        verdict: Any = None,
        answer: str = "Here you are.",
        delay: float = 0.0,
        key: str | None = KEY,
        tls: ssl.SSLContext | None = None,
        meanings: dict[str, str | Vector] | None = None,
    ) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.verdict, self.answer, self.delay, self.key = verdict or UNSURE, answer, delay, key
        self.script: deque[Response] = deque()
        self.embedding_script: deque[Response | Callable[[list[Vector]], Response]] = deque()
        self.meanings = dict(meanings or {})
        self.extra_fields: set[str] = set()  # to accept beside those that every model takes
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

    @property
    def inputs(self) -> list[list[str]]:
        """The texts of each embeddings call."""
        return [request.body["input"] for request in self.requests if request.is_embedding]

    def variables(
        self, classifier: str | None = "openai", answer: str | None = None, embedding: bool = False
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
        if embedding:
            values["REPLYFIT_EMBEDDING_MODEL"] = "mock-embedder"
            values["REPLYFIT_EMBEDDING_BASE_URL"] = f"{self.url}/v1"
            values["REPLYFIT_EMBEDDING_API_KEY"] = self.key
        return {name: value for name, value in values.items() if value}

    def environment(
        self, classifier: str | None = "openai", answer: str | None = None, embedding: bool = False
    ) -> dict[str, str]:
        """A whole environment for a process, with `variables` in it."""
        return clean_environment() | self.variables(classifier, answer, embedding)

    def embed(self, request: Request) -> Response:
        meant = [self.meanings.get(text, text) for text in request.body["input"]]
        vectors = [vector(each) if isinstance(each, str) else each for each in meant]
        try:
            scripted = self.embedding_script.popleft()
        except IndexError:
            encoding = request.body.get("encoding_format", "float")
            return Response(embeddings(vectors, encoding), delay=self.delay)
        return scripted(vectors) if callable(scripted) else scripted

    def respond(self, request: Request) -> Response:
        self.requests.append(request)
        try:
            check_request(request, self.key, self.extra_fields)
        except (AssertionError, LookupError, TypeError, ValueError) as violation:
            self.violations.append(f"{request.path}: {violation!r}")
            return Response({"error": {"message": repr(violation)}}, 400)
        if request.is_embedding:
            return self.embed(request)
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
    parser.add_argument("--meanings", type=json.loads, help="as JSON; names an embedding model")
    args = parser.parse_args()
    with MockProvider(args.verdict, delay=args.delay, meanings=args.meanings) as mock:
        variables = mock.variables(args.classifier, args.answer, args.meanings is not None)
        print(json.dumps(variables), flush=True)
        sys.stdin.read()


if __name__ == "__main__":
    main()
