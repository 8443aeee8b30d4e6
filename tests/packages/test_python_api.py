import asyncio
import enum
import gc
import json
import pickle
import sys
import threading
import time
from collections import OrderedDict, UserList
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta, timezone
from pathlib import Path
from types import MappingProxyType

import pytest
import replyfit
from replyfit import Conversation, Engine, ReplyfitError
from replyfit._review import Review, read_record

HERE = Path(__file__).parent
DRINKS = ["Tea", "Coffee"]
UNSURE = {"ask": {"options": ["Calendar", "Bookmarks", "Inbox"]}, "reply": "my saved web pages"}
VERDICT = {"intent": "select", "choiceId": "Bookmarks", "confidence": 0.9}


def code_of(action):
    with pytest.raises(ReplyfitError) as raised:
        action()
    assert raised.value.message in str(raised.value)
    return raised.value.code


@pytest.mark.parametrize(
    ("bad", "code"),
    [
        (None, "invalid_request"),
        ({}, "invalid_request"),
        ({"reply": b"tea"}, "invalid_request"),
        ({"reply": "a", "ask": {"options": set(DRINKS)}}, "invalid_request"),
        ({"reply": "a", "id": float("nan")}, "invalid_request"),
        ({"reply": "a", "config": []}, "invalid_request"),
        ({"reply": "a", "targets": [{"label": "a", "attributes": {"b": []}}]}, "invalid_request"),
        ({"reply": "a", "state": {"junk": 1}}, "invalid_state"),
        ({"reply": "a", "padding": "a" * 5_000_000}, "limit_exceeded"),
    ],
)
def test_bad_request(bad, code):
    assert code_of(lambda: replyfit.decide(bad)) == code
    assert code_of(lambda: replyfit.decide(bad, model=lambda _: VERDICT)) == code


class Drink(str, enum.Enum):
    TEA = "Tea"


@pytest.mark.parametrize(
    "value",
    [
        *(0, -1, 2**63 - 1, -(2**63), 2**63, -(10**30), 1.0, -0.0, 1e-7, 1e22, True, False, None),
        *("", 'a"\\\n\0\x7f\u2028', "שלום 👍", "x" * 5000),
        *((1, ()), {"a": {}, "": []}, {1: 2, None: 3}),
        *(OrderedDict(b=1, a=2), Drink.TEA, enum.IntEnum("Size", "S").S),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_any_value_is_read_as_its_json_would_be(value):
    decision = replyfit.decide({"id": [value], "reply": "hi"})
    assert repr(decision["id"]) == repr(json.loads(json.dumps([value])))


def test_unusual_requests_are_read_whole():
    ask = MappingProxyType({"options": UserList(DRINKS)})
    assert replyfit.decide({"ask": ask, "reply": "2"})["choice"] == "Coffee"
    assert replyfit.decide({"id": "a\ud83d", "ask": {"options": DRINKS}, "reply": "2\ud83d"})["id"]
    circle = []
    circle.append(circle)
    assert code_of(lambda: replyfit.decide({"reply": "a", "id": circle})) == "invalid_request"
    deep = json.loads("[" * 70 + "]" * 70)
    assert code_of(lambda: replyfit.decide({"reply": "a", "id": deep})) == "limit_exceeded"


def test_decisions_share_nothing_and_leak_nothing():
    request = {"id": {"a": 1}, "ask": {"options": DRINKS}, "reply": "not sure", "trace": True}
    first = replyfit.decide(request)
    expected = json.dumps(first)
    first["telemetry"].clear()
    first["state"]["options"].clear()
    gc.collect()
    blocks, references = sys.getallocatedblocks(), sys.getrefcount(first["intent"])
    for _ in range(2000):
        assert json.dumps(replyfit.decide(request)) == expected
        code_of(lambda: replyfit.decide({"reply": Drink.TEA, "ask": 1}))
    gc.collect()
    assert sys.getallocatedblocks() - blocks < 500
    assert abs(sys.getrefcount(first["intent"]) - references) < 5


def test_bad_setup():
    assert code_of(lambda: Engine(config={"max_atempts": 1})) == "invalid_config"
    assert code_of(lambda: Engine(env={"REPLYFIT_AUTO_EXECUTE": "perhaps"})) == "invalid_config"
    for packs in (["nonsense"], [HERE / "absent.pack"], [3], "text"):
        assert code_of(lambda packs=packs: Engine(packs=packs)) == "invalid_pack"


def test_error_crosses_processes():
    error = pickle.loads(pickle.dumps(ReplyfitError("invalid_state", "why")))
    assert (error.code, error.message) == ("invalid_state", "why")


def test_types_name_every_field():
    decision = replyfit.decide(UNSURE | {"trace": True, "id": 1}, model=lambda _: VERDICT)
    for value, shape in [
        (decision, replyfit.Decision),
        (decision["telemetry"], replyfit.Telemetry),
        (decision["trace"], replyfit.Trace),
    ]:
        assert shape.__required_keys__ <= value.keys() <= shape.__annotations__.keys()


def test_threads_share_an_engine():
    ask = {"options": [f"Room {n}" for n in range(600)]}  # long enough to release the GIL
    with ThreadPoolExecutor(8) as pool:
        decisions = pool.map(
            lambda room: replyfit.decide({"ask": ask, "reply": room}), ask["options"]
        )
    assert [decision["choice"] for decision in decisions] == ask["options"]


def test_decision_keeps_its_engine_alive():
    decision = replyfit._core.decide(Engine()._engine, {"reply": "hello"})
    gc.collect()
    assert replyfit._core.decision_read(decision)["action"] == "pass"


@pytest.mark.parametrize("read", [Path, Path.read_text, Path.read_bytes])
def test_pack_adds_phrases(read):
    assert Conversation().consent("Ship it?").reply("splendiferous")["action"] != "advance"
    conversation = Conversation(packs=[read(HERE / "team.pack")]).consent("Ship it?")
    assert conversation.reply("splendiferous")["action"] == "advance"


def test_conversation_carries_state():
    conversation = Conversation().choose(DRINKS)
    assert conversation.reply("hmm")["action"] == "clarify"
    assert conversation.pick("Tea")["choice"] == "Tea"
    assert conversation.reply("the other one")["choice"] == "Coffee"
    assert conversation.consent("Sugar?").close()["action"] == "ignore"
    assert conversation.reply("yes")["action"] == "pass"


def test_question_is_not_asked_again():
    conversation = Conversation().consent("Send it?")
    replies = ["what's the weather in Paris tomorrow?", "yes", "yes", "yes"]
    actions = [conversation.reply(text)["action"] for text in replies]
    assert actions == ["pass", "confirm", "advance", "pass"]


def test_question_outlives_an_error_a_duplicate_and_a_sort():
    conversation, options = Conversation(), list(DRINKS)
    conversation.reply("hello", message_id="m1")
    conversation.choose(options)
    options.sort()
    assert code_of(lambda: conversation.pick("Juice")) == "invalid_request"
    assert conversation.reply("hello", message_id="m1")["reason"] == "duplicate"
    assert conversation.reply("the first one")["choice"] == "Tea"


def test_turn_s_config_joins_the_conversation_s():
    conversation = Conversation(config={"classifier": True}).choose(UNSURE["ask"]["options"])
    assert "consult" in conversation.reply(UNSURE["reply"], config={"max_attempts": 9})
    with pytest.raises(TypeError, match="mesage_id"):
        conversation.reply("inbox", mesage_id="m1")


def test_saved_conversation():
    saved = (HERE / "conversation-v1.json").read_text()
    conversation = Conversation.from_json(saved)
    assert json.loads(conversation.to_json()) == json.loads(saved)
    assert conversation.reply("2", message_id="m1")["reason"] == "duplicate"
    assert conversation.reply("2")["choice"] == "Large"
    again = Conversation.from_json(json.loads(conversation.to_json()))
    assert again.reply("the other one")["choice"] == "Small"
    for damaged in ("{", "[]", "{}", '{"version": 2}', b"\xff"):
        assert code_of(lambda text=damaged: Conversation.from_json(text)) == "invalid_state"


def test_attributes_are_saved_and_a_turn_may_give_the_time():
    def restore(conversation):
        return Conversation.from_json(conversation.to_json())

    flights = [
        {"id": "ua", "label": "United", "attributes": {"departs": "2027-01-05", "price": 240.0}},
        {"id": "dl", "label": "Delta", "attributes": {"departs": "2027-01-06", "price": 150}},
    ]
    asked = restore(Conversation().choose(flights))
    assert asked.reply("hmm")["action"] == "clarify"
    assert restore(asked).reply("the cheapest")["choice"] == "dl"
    for day, choice in [(4, "ua"), (5, "dl")]:
        now = datetime(2027, 1, day, 23, 0, 0, 123456, timezone(timedelta(hours=-5))).isoformat()
        assert restore(asked).reply("tomorrow", now=now)["choice"] == choice
    assert restore(asked).reply("tomorrow")["action"] != "execute"


def test_letters_speech_and_a_recommendation_are_saved():
    people = ["Sean", {"id": "p", "label": "Priya", "recommended": True}]
    asked = Conversation().choose(people, lettered=True, spoken=True)
    assert "Priya" in asked.reply("hmm")["say"]

    def reply(text):
        return Conversation.from_json(asked.to_json()).reply(text, trace=True)

    assert reply("b")["choice"] == "p"
    assert reply("shawn")["suggested"] == "Sean"
    unmoved = reply("you pick")
    assert (unmoved["intent"], unmoved["suggested"]) == ("indifferent", "p")
    trace = reply("~~Seán~~ Priya")["trace"]
    assert trace["left_out"] == [{"text": "~~Seán~~", "why": "struck", "start": 0, "end": 9}]
    assert trace.keys() <= replyfit.Trace.__annotations__.keys()


async def async_model(consult):
    await asyncio.sleep(0)
    return json.dumps(VERDICT)


@pytest.mark.parametrize("model", [lambda _: VERDICT, async_model, lambda c: async_model(c)])
def test_model_function(decide, model):
    decision = decide(UNSURE, model=model)
    assert (decision["action"], decision["suggested"]) == ("confirm", "Bookmarks")
    assert UNSURE.keys() == {"ask", "reply"}


def test_model_is_asked_only_where_it_may_be():
    asked = []
    replyfit.decide(UNSURE | {"reply": "inbox"}, model=asked.append)
    replyfit.decide(UNSURE | {"config": {"classifier": False}}, model=asked.append)
    replyfit.decide(UNSURE | {"verdict": VERDICT}, model=asked.append)
    Engine(env={"REPLYFIT_CLASSIFIER": "false"}).decide(UNSURE, model=asked.append)
    assert not asked
    replyfit.decide(UNSURE, model=asked.append)
    assert UNSURE["reply"] in asked[0]["user"]


def throw(_):
    raise RuntimeError("secret")


async def throw_later(_):
    raise RuntimeError("secret")


RUBBISH = [None, 7, "Sure!", [], object(), {"choiceId": "Inbox"}, "\ud83d", "x" * 5_000_000]


def test_failing_model_leaves_the_rules_decision(decide):
    for model in [throw, throw_later, *(lambda _, answer=answer: answer for answer in RUBBISH)]:
        decision = decide(UNSURE, model=model)
        assert (decision["action"], decision["source"]) == ("clarify", "rule")
        assert "secret" not in decision["telemetry"]["model_error"]


def test_hanging_model_times_out(decide):
    released = threading.Event()
    for model in (lambda _: released.wait(), lambda _: asyncio.sleep(600)):
        assert decide(UNSURE, model=model, timeout_ms=30)["telemetry"]["model_error"] == "timeout"
    engine = Engine(env={"REPLYFIT_MODEL_TIMEOUT_MS": "30"})
    assert engine._seconds(None) == 0.03
    released.set()


def test_turns_do_not_overlap():
    conversation = Conversation().choose(UNSURE["ask"]["options"])
    codes = []

    async def model(_):
        codes.append(code_of(lambda: conversation.pick("Inbox")))
        return VERDICT

    asyncio.run(conversation.reply_async(UNSURE["reply"], model=model))
    assert codes == ["invalid_request"]
    assert conversation.reply("yes")["choice"] == "Bookmarks"


def test_said_finds_the_question():
    conversation = Conversation().said("Staging or production?", id="q1")
    assert [option["id"] for option in conversation.question["options"]] == ["1", "2"]
    restored = Conversation.from_json(conversation.to_json())
    assert restored.reply("production", reply_to="q1")["choice"] == "2"
    assert restored.said("How many replicas?").question is None
    assert restored.reply("1")["action"] == "pass"


def test_said_leaves_an_approval_or_a_gate_open():
    conversation = Conversation().approval(["Send the email"]).said("Shall I also tidy up?")
    assert [conversation.reply("yes")["action"] for _ in range(2)] == ["confirm", "execute"]
    for _ in range(2):
        conversation.choose(DRINKS, required=True).said("Take your time.")
        assert conversation.reply("what's the weather in Paris?")["action"] == "clarify"
        assert conversation.reply("2")["choice"] == "Coffee"


def test_the_time_is_sent_while_an_ask_may_expire():
    soon = datetime.now(timezone.utc) + timedelta(days=1)
    for ask in (Conversation.consent, Conversation.said):
        conversation = ask(Conversation(), "Shall I send it?", expires=soon)
        assert conversation.reply("hmm")["action"] == "clarify"
        saved = conversation.to_json()
        assert Conversation.from_json(saved).reply("yes")["action"] == "advance"
        late = Conversation.from_json(saved).reply("yes", now="2999-01-01T00:00:00Z")
        assert late["reason"] == "expired"
    expired = Conversation().approval(["Pay"], expires="2001-01-01T00:00:00Z")
    assert expired.reply("yes")["rejected"] == ["Pay"]
    naive = datetime(2999, 1, 1)
    assert code_of(lambda: Conversation().consent("Send it?", expires=naive)) == "invalid_request"


def test_types_name_the_fields_of_approvals_and_messages():
    approved = Conversation().approval(["Pay"], remember=True).reply("always", trace=True)
    found = replyfit.decide({"ask": {"said": "1. Tea\n2. Coffee\nWhich one?"}, "trace": True})
    assert approved["scope"] == "always"
    for value, shape in [
        (approved | found, replyfit.Decision),
        (found["ask"], replyfit.Question),
        (approved["trace"] | found["trace"], replyfit.Trace),
        (approved["trace"]["options"][0], replyfit._types.TraceOption),
    ]:
        assert value.keys() <= shape.__annotations__.keys()


def test_threads_share_sessions():
    sessions = replyfit.Sessions()
    sessions.choose("a", UNSURE["ask"]["options"])

    def model(_):
        # Another thread's turn ends while this one is being decided.
        assert sessions.reply("a", "cancel")["action"] == "exit"
        return VERDICT

    assert sessions.reply("a", UNSURE["reply"], model=model)["action"] == "pass"
    sessions.consent("a", "Send it?")
    with ThreadPoolExecutor(8) as pool:
        actions = [*pool.map(lambda _: sessions.reply("a", "yes")["action"], range(8))]
    assert actions.count("advance") == 1


def test_memory_store_forgets_what_is_old_or_does_not_fit(monkeypatch):
    store = replyfit.MemoryStore(capacity=10)
    for key in "abc":
        assert store.swap(key, None, "1234", 60_000)
    assert [store.get(key) for key in "abc"] == [None, "1234", "1234"]
    assert not store.swap("b", "other", "5678", 60_000)
    assert code_of(lambda: store.swap("d", None, "1" * 10, 60_000)) == "limit_exceeded"
    later = time.monotonic() + 61
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert store.get("b") is None


def test_the_released_record_of_an_adapter_opens():
    record = read_record((HERE / "frameworks/record-v1.json").read_text())
    calls = [{"id": "a", "name": "pay", "args": {"amount": 5}}]
    assert Review().answer(calls, record, {"reply": "yes"}).verdicts[0]["approved"]


def test_bad_store():
    class AsyncStore(replyfit.MemoryStore):
        async def get(self, key):
            return None

    for action in (
        lambda: replyfit.Sessions({}),
        lambda: replyfit.Sessions(ttl=0),
        lambda: replyfit.RedisStore("redis://127.0.0.1"),
        lambda: replyfit.Sessions(AsyncStore()).reply("a", "yes"),
    ):
        assert code_of(action) == "invalid_config"
