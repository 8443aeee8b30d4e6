"""The Python package with `embed` functions of the host's own."""

import asyncio
import itertools
import threading
import time
from array import array
from concurrent.futures import ThreadPoolExecutor

import numpy
import pytest
import replyfit
from providers.mock_provider import MockProvider, vector
from replyfit import AsyncSessions, Conversation, Engine, ReplyfitError, Sessions

OPTIONS = ["Calendar", "Bookmarks", "Inbox"]
REPLY = "my saved web pages"
UNSURE = {"ask": {"options": OPTIONS}, "reply": REPLY}
VERDICT = {"intent": "select", "choiceId": "Inbox", "confidence": 0.9}


def embed(texts):
    return [vector("Bookmarks" if text == REPLY else text) for text in texts]


async def embed_later(texts):
    await asyncio.sleep(0)
    return embed(texts)


class Recorder:
    def __init__(self):
        self.calls = []

    def encode(self, texts):
        self.calls.append(texts)
        return embed(texts)


def outcome(decision):
    return decision["action"], decision.get("suggested"), decision["reason"]


SUGGESTED = ("confirm", "Bookmarks", "similar")
FORMS = {
    "lists": embed,
    "coroutine": embed_later,
    "awaitable": lambda texts: embed_later(texts),
    "matrix": lambda texts: numpy.array(embed(texts)),
    "columns": lambda texts: numpy.array(embed(texts), numpy.float32, order="F"),
    "halves": lambda texts: numpy.array(embed(texts), numpy.float16),
    "generator": lambda texts: (numpy.array(row, numpy.int8) for row in embed(texts)),
    "arrays": lambda texts: tuple(array("d", row) for row in embed(texts)),
}


@pytest.mark.parametrize("form", FORMS)
def test_any_function_suggests(decide, form):
    assert outcome(decide(UNSURE, embed=FORMS[form])) == SUGGESTED


def test_conversations_and_sessions_take_it():
    async def in_session():
        sessions = AsyncSessions()
        await sessions.choose("key", OPTIONS)
        return await sessions.reply("key", REPLY, embed=embed_later)

    sessions = Sessions(engine=Engine(embed=embed))
    sessions.choose("key", OPTIONS)
    decisions = [
        Conversation().choose(OPTIONS).reply(REPLY, embed=embed),
        asyncio.run(Conversation().choose(OPTIONS).reply_async(REPLY, embed=embed)),
        asyncio.run(in_session()),
        sessions.reply("key", REPLY),
    ]
    assert list(map(outcome, decisions)) == [SUGGESTED] * 4
    assert sessions.reply("key", "yes")["choice"] == "Bookmarks"


def test_it_is_asked_only_where_it_may_be():
    model = Recorder()
    similarities = {"Calendar": 0.1, "Bookmarks": 0.1, "Inbox": 0.9}
    engine = Engine(embed=model.encode)
    engine.decide(UNSURE | {"reply": "inbox"})
    engine.decide(UNSURE | {"config": {"suggest": False}})
    assert engine.decide(UNSURE | {"similarities": similarities})["suggested"] == "Inbox"
    assert outcome(engine.decide(UNSURE, embed=embed)) == SUGGESTED
    Engine(env={"REPLYFIT_SUGGEST": "false"}, embed=model.encode).decide(UNSURE)
    assert not model.calls
    assert "config" not in UNSURE
    with pytest.raises(ReplyfitError, match="embed must be a function"):
        Engine(embed="all-minilm")


def test_each_of_the_last_few_functions_has_its_options_remembered():
    engine, (first, *others) = Engine(), [Recorder() for _ in range(9)]
    for model in (first, others[0], first, *others, first):
        assert outcome(engine.decide(UNSURE, embed=model.encode)) == SUGGESTED
    assert first.calls == [[REPLY, *OPTIONS], [REPLY], [REPLY, *OPTIONS]]


def test_threads_share_a_long_menu():
    engine = Engine(embed=embed)
    request = UNSURE | {"ask": {"options": [*(f"Room {n}" for n in range(100)), "Bookmarks"]}}
    with ThreadPoolExecutor(8) as pool:
        decisions = pool.map(lambda _: engine.decide(request, timeout_ms=60_000), range(32))
    assert set(map(outcome, decisions)) == {SUGGESTED}


def throw(texts):
    raise KeyError("secret")


async def throw_later(texts):
    raise KeyError("secret")


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (throw, "the embed function threw KeyError"),
        (throw_later, "the embed function threw KeyError"),
        (lambda texts: map(throw, texts), "the embed function threw KeyError"),
        (lambda texts: None, "bad_answer"),
        (lambda texts: texts, "bad_answer"),
        (lambda texts: embed(texts)[1:], "bad_answer"),
        (lambda texts: itertools.repeat([1.0]), "bad_answer"),
        (lambda texts: [1.0] * len(texts), "bad_answer"),
        (lambda texts: [[1.0] * n for n in (1, 3, 2, 2)], "bad_answer"),
        (lambda texts: [[]] * len(texts), "bad_answer"),
        (lambda texts: [[float("nan"), 1.0]] * len(texts), "bad_answer"),
        (lambda texts: numpy.zeros((len(texts), 8)), "bad_answer"),
    ],
)
def test_failure_leaves_the_rules_decision(decide, function, cause):
    decision = decide(UNSURE, embed=function)
    assert outcome(decision) == outcome(replyfit.decide(UNSURE))
    assert decision["telemetry"]["model_error"].partition(":")[0] == cause


def test_classifier_follows_a_failure(decide):
    assert decide(UNSURE, embed=throw, model=lambda _: VERDICT)["suggested"] == "Inbox"


def test_hanging_function_leaves_the_classifier_no_time(decide):
    released, asked = threading.Event(), []
    for hang in (lambda _: released.wait(), lambda _: asyncio.sleep(600)):
        decision = decide(UNSURE, embed=hang, model=asked.append, timeout_ms=30)
        assert decision["telemetry"]["model_error"] == "timeout; timeout"
    released.set()
    assert not asked


def test_two_that_are_each_in_time_can_be_late_together(decide):
    def slow(answer):
        return lambda _: time.sleep(0.2) or answer

    unlike = slow([vector(str(n)) for n in range(4)])
    decision = decide(UNSURE, embed=unlike, model=slow(VERDICT), timeout_ms=300)
    assert decision["telemetry"]["model_error"] == "timeout"


def test_the_answer_has_time_of_its_own():
    with MockProvider(VERDICT, delay=0.1) as mock:
        engine = Engine(env=mock.variables("openai", "openai"))
        assert engine.decide(UNSURE, timeout_ms=20)["telemetry"]["model_error"] == "timeout"
        picked = engine.decide(UNSURE | {"reply": "inbox", "answer": True}, timeout_ms=20)
    assert picked["answer"] == mock.answer


def test_types_name_every_field():
    offered = replyfit.decide(UNSURE | {"config": {"suggest": True}})
    assert offered.keys() <= replyfit.Decision.__annotations__.keys()
    assert offered["compare"].keys() == replyfit.Compare.__annotations__.keys()
    trace = replyfit.decide(UNSURE | {"trace": True}, embed=embed)["trace"]
    assert {"suggest_margin"} <= trace.keys() <= replyfit.Trace.__annotations__.keys()
    known = replyfit._types.TraceOption.__annotations__.keys()
    assert {"similarity"} <= trace["options"][0].keys() <= known
