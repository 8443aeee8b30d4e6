import json
import re

import jsonschema
import pytest
from support import scenarios

from .running import MENU, SURE, read_response


def closed(schema):
    """The same schema, refusing any field that it does not document."""
    if isinstance(schema, list):
        return [closed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    copy = {key: closed(value) for key, value in schema.items()}
    return {"additionalProperties": False} | copy if "properties" in schema else copy


@pytest.fixture(scope="module")
def document(server):
    return server.get("/openapi.json").json


def validator(document, schema):
    return jsonschema.Draft202012Validator(schema | {"components": document["components"]})


def schema_of(part):
    return part["content"]["application/json"]["schema"]


# The long files of one language's words would tell no more about HTTP.
CARRIED = [path for path in scenarios.files() if not path.name.startswith("lang-")]


@pytest.mark.parametrize("path", CARRIED, ids=scenarios.name_of)
def test_scenarios_pass_with_the_decisions_of_run(server, replyfit_bin, path):
    with scenarios.coprocess([replyfit_bin, "run"]) as run:

        def decide(request):
            decision = server.decide(request)
            assert decision == run(request)
            return decision

        assert scenarios.failures(path, decide) == []


@pytest.mark.parametrize("name", ["channels", "consent", "delivery", "errors", "memory", "model"])
def test_requests_and_responses_match_the_openapi_document(server, document, name):
    operation = document["paths"]["/v1/decide"]["post"]
    request_validator = validator(document, schema_of(operation["requestBody"]))
    strict = closed(document)
    intents = document["components"]["schemas"]["Decision"]["properties"]["intent"]["examples"]

    def decide(request):
        response = server.post(request | {"trace": True})
        schema = schema_of(operation["responses"][str(response.status)])
        validator(strict, schema).validate(response.json)
        if response.status == 200:
            request_validator.validate(request)
            assert response.json["intent"] in intents
        return response.json

    assert scenarios.failures(scenarios.FOLDER / f"{name}.txt", decide) == []


def test_values_match_the_openapi_document(server, document):
    options = [
        {"id": "a", "label": "Tue", "attributes": {"price": "$40", "stops": 0, "wifi": True}},
        {"id": "b", "label": "Wed", "attributes": {"price": "$60", "stops": 1, "wifi": None}},
    ]
    request = {"ask": {"options": options}, "reply": "under $50", "now": 7, "trace": True}
    strict = closed(document)
    validator(strict, {"$ref": "#/components/schemas/Request"}).validate(request)
    decision = server.decide(request)
    validator(strict, {"$ref": "#/components/schemas/Decision"}).validate(decision)
    assert decision["trace"]["values"]
    assert decision["trace"]["options"][1]["ruled_out_by"]


def test_meaning_matches_the_openapi_document(server, document):
    options = [{"id": "a", "label": "Fees", "examples": ["too dear"]}, "Delivery"]
    config = {"suggest": True, "suggest_similarity": 0.5, "suggest_margin": 0.1}
    request = {"ask": {"options": options, "topics": True}, "reply": "where is it?"}
    request |= {"config": config, "trace": True}
    weighed = request | {"similarities": {"a": -0.2, "Delivery": 0.6}}
    strict = closed(document)
    validator(strict, {"$ref": "#/components/schemas/Request"}).validate(weighed)
    offered, suggested = server.decide(request), server.decide(weighed)
    for decision in (offered, suggested):
        validator(strict, {"$ref": "#/components/schemas/Decision"}).validate(decision)
    assert offered["compare"]["options"]["a"] == ["Fees", "too dear"]
    assert suggested["trace"]["options"][0]["similarity"] == -0.2


def test_the_openapi_document_is_sound(server, document):
    assert document["openapi"].startswith("3.1.")
    for schema in document["components"]["schemas"].values():
        jsonschema.Draft202012Validator.check_schema(schema)
    for path in ("/healthz", "/v1/config"):
        schema = schema_of(document["paths"][path]["get"]["responses"]["200"])
        validator(document, schema).validate(server.get(path).json)
    operation = document["paths"]["/v1/decide"]["post"]
    decision = server.decide(operation["requestBody"]["content"]["application/json"]["example"])
    decisions = validator(document, schema_of(operation["responses"]["200"]))
    assert decisions.is_valid(decision)
    assert not decisions.is_valid(decision | {"action": "guess"})


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        (b"", (400, "invalid_json")),
        (b'{"reply": ', (400, "invalid_json")),
        ({"ask": MENU}, (400, "invalid_request")),
        ({"reply": "yes", "state": {"v": "?"}}, (400, "invalid_state")),
        ({"reply": "a" * 16385}, (413, "limit_exceeded")),
    ],
    ids=["empty", "cut", "no reply", "state", "long reply"],
)
def test_bad_requests(server, body, refusal):
    assert server.post(body).refusal == refusal


def test_unknown_paths_and_methods(server):
    assert server.get("/v2/decide").refusal == (404, "not_found")
    assert server.request("POST", "/nowhere", b"{}").refusal == (404, "not_found")
    for method, path, allowed in [("GET", "/v1/decide", "POST"), ("PUT", "/", "GET, HEAD")]:
        response = server.request(method, path)
        assert response.refusal == (405, "method_not_allowed")
        assert response.headers["Allow"] == allowed
    assert server.request("HEAD", "/healthz").status == 200


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_request_file_reads_the_same_however_it_was_saved(server, encoding):
    body = json.dumps(SURE, indent=2).replace("\n", "\r\n").encode(encoding)
    assert server.post(body).json == server.decide(SURE)


def test_a_chunked_body(server):
    body = json.dumps(SURE).encode()
    assert server.post(iter([body[:9], body[9:]])).json["choice"] == "Bookmarks"


def test_a_connection_is_kept_even_after_a_refusal(server):
    with server.connect() as connection:
        for path, status in [(b"/healthz", 200), (b"/nowhere", 404), (b"/healthz", 200)]:
            connection.sendall(b"GET %s HTTP/1.1\r\nHost: localhost\r\n\r\n" % path)
            assert read_response(connection).status == status


def test_the_playground_is_built_in(server):
    page = server.get("/")
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    links = re.findall(r'(?:href|src)="([^"]+)"', page.body.decode())
    assert "main.js" in links
    assert {server.get(f"/{link}").status for link in links} == {200}


def test_metrics(serve):
    server = serve()
    for reply in ("the second one", "inbox", "not the inbox", "talk to a human"):
        server.decide({"ask": MENU, "reply": reply})
    server.post(b"{")
    metrics = server.metrics()
    assert metrics['decisions_total{intent="select",action="execute",source="rule"}'] == 2
    assert metrics['decisions_total{intent="repair",action="clarify",source="rule"}'] == 1
    assert metrics['decisions_total{intent="handoff",action="pass",source="rule"}'] == 1
    assert metrics['telemetry_flags_total{flag="negative_overrode_label_match"}'] == 1
    assert metrics['http_responses_total{code="400"}'] == 1
    prefix = 'decision_duration_seconds_bucket{model_call="false"'
    buckets = [value for name, value in metrics.items() if name.startswith(prefix)]
    assert buckets == sorted(buckets)
    assert buckets[-1] == metrics['decision_duration_seconds_count{model_call="false"}'] == 4


def test_the_log_has_a_line_a_request_and_no_reply(serve):
    server = serve("--threads", 1)
    server.decide({"ask": {"kind": "consent"}, "reply": "yes, my pin is swordfish"})
    server.post(b'{"reply": "swordfish')
    server.get("/a%0A%1B%FF%22?swordfish")
    log = server.final_log()
    assert "swordfish" not in str(log)
    lines = {line["status"]: line for line in log}
    assert len(log) == 3
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", lines[200]["time"])
    assert {"path", "duration_ms", "intent", "action", "reason"} <= set(lines[200])
    assert lines[400]["error"] == "invalid_json"
    assert lines[404]["path"] == '/a\n\x1b\ufffd"'


def test_replies_are_logged_on_request(serve):
    server = serve("--log-replies")
    reply = 'כן\n"\x1b[2J'
    server.decide({"ask": MENU, "reply": reply})
    assert [line["reply"] for line in server.final_log()] == [reply]


def test_quiet(serve):
    server = serve("--quiet")
    server.decide(SURE)
    assert server.final_log() == []
