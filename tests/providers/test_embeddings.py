"""What `replyfit run` sends to an embeddings server, and what it makes of the answers."""

import json
import math
import socket

import pytest

from providers.cases import ASK, MEANINGS, UNSURE, cause
from providers.mock_provider import KEY, MockProvider, Response, embeddings, error, vector

REPLY = UNSURE["reply"]
LABELS = [option["label"] for option in ASK["options"]]
UNRELATED = {"ask": ASK, "reply": "my heart is set on lisbon"}
LONG_LIST = {"options": [f"Room {n}" for n in range(70)]}


@pytest.fixture
def alone(mock):
    """The variables of an embedding model with no classifier."""
    mock.meanings |= MEANINGS
    return mock.variables(None, embedding=True)


@pytest.fixture
def both(mock, alone):
    return mock.variables(embedding=True)


def jobs(mock):
    return ["embed" if request.is_embedding else "classify" for request in mock.requests]


def test_the_closest_option_is_confirmed_and_never_executed(run, mock, both):
    [decision] = run(both | {"REPLYFIT_AUTO_EXECUTE": "true"}, UNSURE)
    assert (decision["action"], decision["suggested"]) == ("confirm", "b")
    assert (decision["source"], decision["reason"]) == ("model", "similar")
    assert decision["confidence"] == 1
    [request] = mock.requests
    assert request.body == {
        "model": "mock-embedder",
        "input": [REPLY, *LABELS],
        "encoding_format": "base64",
    }


def test_an_option_is_as_close_as_its_best_text(run, mock, alone):
    texts = {"aliases": ["Fees"], "description": "Receipts", "examples": ["it costs too much"]}
    ask = {"options": [{"id": "t", "label": "Delivery"}, {"id": "m", "label": "Money"} | texts]}
    mock.meanings[REPLY] = "it costs too much"
    assert run(alone, UNSURE | {"ask": ask})[0]["suggested"] == "m"
    assert mock.inputs == [[REPLY, "Delivery", "Money", "Fees", "Receipts", "it costs too much"]]


def test_nothing_is_embedded_without_need(run, mock, alone):
    decisions = run(
        alone,
        {"ask": ASK, "reply": "the second one"},
        {"ask": ASK, "reply": "where are my saved web pages?"},
        {"ask": {"prompt": "Shall I book it?"}, "reply": REPLY},
        UNSURE | {"config": {"suggest": False}},
        UNSURE | {"similarities": {"a": 0, "b": 0, "c": 0.9}},
    )
    assert [d["action"] for d in decisions] == ["execute", "pass", "clarify", "clarify", "confirm"]
    assert mock.requests == []


def test_a_question_about_a_topic_is_at_most_confirmed(run, mock, both):
    near, far = "where are my saved web pages?", "where did I put that recipe?"
    mock.meanings[near] = "Bookmarks"
    requests = [{"ask": ASK | {"topics": True}, "reply": reply} for reply in (near, far)]
    decisions = run(both | {"REPLYFIT_AUTO_EXECUTE": "true"}, *requests)
    assert [(d["action"], d["suggested"], d["reason"]) for d in decisions] == [
        ("confirm", "b", "similar"),
        ("confirm", "b", "topic"),
    ]


def test_a_repeated_menu_costs_one_input_a_reply(run, mock, alone):
    longer = UNSURE | {"ask": {"options": [*LABELS, "Notes"]}}
    decisions = run(alone, UNSURE, UNRELATED, UNSURE, longer)
    assert [d.get("suggested") for d in decisions] == ["b", None, "b", "Bookmarks"]
    assert mock.inputs == [[REPLY, *LABELS], [UNRELATED["reply"]], [REPLY], [REPLY, "Notes"]]
    assert len({request.client_port for request in mock.requests}) == 1


def test_a_long_menu_goes_in_batches_once(run, mock, alone):
    mock.meanings[REPLY] = "Room 69"
    decisions = run(alone, *[UNSURE | {"ask": LONG_LIST}] * 2)
    assert [decision["suggested"] for decision in decisions] == ["Room 69"] * 2
    assert [len(texts) for texts in mock.inputs] == [32, 32, 7, 1]
    assert sum(mock.inputs, []) == [REPLY, *LONG_LIST["options"], REPLY]


def test_batches_that_came_are_kept_when_a_later_one_fails(run, mock, alone):
    mock.meanings[REPLY] = "Room 0"
    mock.embedding_script.extend([lambda vectors: Response(embeddings(vectors)), error(500)])
    failed, retried = run(alone, *[UNSURE | {"ask": LONG_LIST}] * 2)
    assert (failed["source"], failed["telemetry"]["model_error"][:8]) == ("rule", "http_500")
    assert retried["suggested"] == "Room 0"
    assert sum(mock.inputs[2:], []) == [REPLY, *LONG_LIST["options"][31:]]


def test_the_classifier_sees_the_closest_of_a_long_list_and_cannot_execute(run, mock, both):
    mock.meanings |= {REPLY: "Room 68", "Room 69": "Room 68"}
    mock.verdict = {"intent": "select", "choiceId": "Room 69", "confidence": 0.99}
    [decision] = run(both | {"REPLYFIT_AUTO_EXECUTE": "true"}, UNSURE | {"ask": LONG_LIST})
    assert (decision["suggested"], decision["reason"]) == ("Room 69", "list_cut")
    shown = [option["id"] for option in json.loads(mock.requests[-1].prompt[1])["options"]]
    assert (len(shown), shown[-2:]) == (20, ["Room 68", "Room 69"])


def sending(change, encoding="float"):
    return lambda vectors: Response(embeddings(change(vectors), encoding))


def listing(change):
    return lambda vectors: Response({"data": change(embeddings(vectors)["data"])})


def last_item(**fields):
    return listing(lambda data: [*data[:-1], data[-1] | fields])


def test_each_form_of_an_answer_is_read(run, mock, alone):
    forms = {
        "floats": sending(list),
        "base64": sending(list, "base64"),
        "reordered": listing(lambda data: data[::-1]),
        "with no index": listing(lambda data: [{"embedding": d["embedding"]} for d in data]),
        "of any length": sending(lambda vs: [[x * 9**n for x in v] for n, v in enumerate(vs)]),
    }
    for name, form in forms.items():
        mock.embedding_script.append(form)
        [decision] = run(alone, UNSURE)
        assert (decision.get("suggested"), decision["confidence"]) == ("b", 1), name


FAILURES = [
    ("http_400", error(400, f"Cannot embed {REPLY}")),
    ("http_401", error(401, f"Incorrect API key provided: {KEY}", code=KEY)),
    ("http_404", Response(b"404 page not found", 404)),
    ("http_429", error(429)),
    ("http_500", lambda vectors: Response(embeddings(vectors), 500)),
    ("connection_failed", lambda vectors: Response(embeddings(vectors), hang_up_at=20)),
    ("too_large", Response(b" " * (1024 * 1024 + 1))),
    ("empty_answer", Response({"data": []})),
    ("bad_answer", Response(b"<h1>Welcome</h1>")),
    ("bad_answer", sending(lambda vs: vs[:-1])),
    ("bad_answer", sending(lambda vs: [*vs, vs[0]])),
    ("bad_answer", sending(lambda vs: [*vs[:-1], [0.0] * len(vs[0])])),
    ("bad_answer", sending(lambda vs: [*vs[:-1], vs[-1][1:]])),
    ("bad_answer", sending(lambda vs: [vs[0][1:], *vs[1:]], "base64")),
    ("bad_answer", sending(lambda vs: [[math.nan, *v] for v in vs], "base64")),
    ("bad_answer", sending(lambda vs: [[1e39, *v] for v in vs])),
    ("bad_answer", sending(lambda vs: [[v] for v in vs])),
    ("bad_answer", last_item(index=0)),
    ("bad_answer", last_item(index=4)),
    ("bad_answer", last_item(embedding="not base64!")),
    ("bad_answer", last_item(embedding=None)),
]


def test_each_failure_is_named_and_not_retried(run, mock, alone):
    for count, (name, response) in enumerate(FAILURES, 1):
        mock.embedding_script.append(response)
        [decision] = run(alone, UNSURE)
        assert (cause(decision), len(mock.requests)) == (name, count)
        assert REPLY not in json.dumps(decision["telemetry"])


def test_nothing_of_a_bad_answer_is_cached(run, mock, alone):
    mock.embedding_script.append(sending(lambda vs: [vs[0]] * 3))
    assert run(alone, UNSURE, UNSURE)[1]["suggested"] == "b"
    assert mock.inputs == [[REPLY, *LABELS]] * 2


def test_cached_vectors_of_another_size_are_fetched_again(run, mock, alone):
    mock.embedding_script.append(sending(lambda vs: [v[:100] for v in vs]))
    assert [decision["suggested"] for decision in run(alone, UNSURE, UNSURE)] == ["b", "b"]
    assert mock.inputs[1:] == [[REPLY], LABELS]


def test_a_server_that_is_not_there(run, alone):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/v1"
        [decision] = run(alone | {"REPLYFIT_EMBEDDING_BASE_URL": url}, UNSURE)
    assert cause(decision) == "connection_failed"


def test_the_classifier_follows_a_miss_or_a_failure(run, mock, both):
    mock.embedding_script.extend([error(500), error(500)])
    mock.script.append(error(400))
    neither, failed, missed = run(both, UNSURE, UNSURE, UNRELATED)
    assert cause(neither) == "http_500; http_400"
    assert (failed["suggested"], failed["telemetry"]["model_error"][:8]) == ("b", "http_500")
    assert (missed["suggested"], missed["reason"]) == ("b", "auto_execute_off")
    assert jobs(mock) == ["embed", "classify"] * 3


def test_embeddings_that_use_up_the_budget_leave_the_classifier_none(run, mock, both):
    mock.embedding_script.append(Response(delay=30))
    [decision] = run(both | {"REPLYFIT_MODEL_TIMEOUT_MS": "200"}, UNSURE)
    assert cause(decision) == "timeout; timeout"
    assert "classify" not in jobs(mock)


def test_one_budget_covers_all_the_batches(run, mock, alone):
    mock.delay = 0.15
    [decision] = run(alone | {"REPLYFIT_MODEL_TIMEOUT_MS": "300"}, UNSURE | {"ask": LONG_LIST})
    assert decision["telemetry"]["model_error"] == "timeout"


def test_a_failing_embedding_model_rests_alone(run, mock, both):
    mock.embedding_script.extend([error(500)] * 3)
    decisions = run(both, *[UNSURE] * 4)
    assert decisions[-1]["telemetry"]["model_error"].startswith("resting")
    assert {decision["reason"] for decision in decisions} == {"auto_execute_off"}
    assert jobs(mock) == ["embed", "classify"] * 3 + ["classify"]


def test_a_resting_classifier_leaves_the_embedding_model(run, mock, both):
    mock.script.append(error(429))
    _, resting, similar = run(both, UNRELATED, UNRELATED, UNSURE)
    assert (cause(resting), similar["reason"]) == ("resting", "similar")


def test_refused_texts_cause_no_rest(run, mock, alone):
    mock.embedding_script.extend([error(400), error(413), error(422)] * 2)
    assert run(alone, *[UNSURE] * 7)[-1]["suggested"] == "b"


def test_with_no_server_of_its_own_it_uses_openais(run, mock, alone):
    variables = mock.variables(None) | {"REPLYFIT_EMBEDDING_MODEL": "text-embedding-3-small"}
    assert run(variables, UNSURE)[0]["suggested"] == "b"
    assert mock.requests[0].headers["authorization"] == f"Bearer {KEY}"


@pytest.mark.parametrize("key", [None, "key-of-its-own-90417"])
def test_its_own_server_never_gets_openais_key(run, mock, key):
    with MockProvider(key=key, meanings={REPLY: vector("Inbox")}) as own:
        variables = own.variables(None, embedding=True) | mock.variables()
        assert run(variables, UNSURE)[0]["suggested"] == "c"
    assert KEY not in repr(own.requests)
    assert mock.requests == []
