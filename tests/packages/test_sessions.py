"""Sessions in both packages, with a real server."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from uuid import uuid4

import pytest
from store_server import running_server

PYTHON, NPM = "sessions_host", "sessions-host.mjs"
CLIENTS = {
    "redis-py": PYTHON,
    "valkey-py": PYTHON,
    "asyncio": PYTHON,
    "node-redis": NPM,
    "ioredis": NPM,
    "iovalkey": NPM,
}
DRINKS = ["Tea", "Coffee"]
CALLS = [{"id": "mail", "label": "Send the email"}, {"id": "pay", "label": "Refund the order"}]
OFFER = "Two ways:\n1. Add an index\n2. Rewrite the query\n\nWhich do you prefer?"


class Session:
    """A host's Sessions, with the key filled in."""

    def __init__(self, host, client, server, key=None):
        self.key = uuid4().hex if key is None else key
        self.settings = {"client": client, "socket": server.socket, "ttl": 3600}
        self._host = host

    def __getattr__(self, method):
        return lambda *args, **fields: self._host(
            {**self.settings, "method": method, "args": [self.key, *args], "fields": fields}
        )


@pytest.fixture(params=[PYTHON, NPM], ids=["python", "npm"])
def session(request, host, server):
    return Session(host(request.param), "memory", server)


@pytest.fixture(params=CLIENTS)
def stored(request, host, server):
    return Session(host(CLIENTS[request.param]), request.param, server)


def test_a_reply_goes_to_the_question_it_names_or_else_the_latest(session):
    drink = session.choose(DRINKS, meta={"order": 7})
    assert drink["options"][0] == {"id": "Tea", "label": "Tea"}
    session.consent("Send the receipt?", id="receipt")
    session.consent("Delete the account?", id="account")
    assert session.reply("no")["ask_id"] == "account"
    picked = session.pick("Tea", reply_to=drink["id"])
    assert (picked["choice"], picked["meta"]) == ("Tea", {"order": 7})
    assert session.reply("yes", reply_to="receipt")["action"] == "advance"


def test_a_second_yes_does_not_fall_to_an_earlier_question(session):
    session.consent("Delete the account?")
    session.consent("Send the receipt?")
    assert [session.reply("yes")["action"] for _ in range(2)] == ["advance", "pass"]


def test_a_name_that_fits_no_question_or_several_is_stale(session):
    for ask_id in ("a", "b"):
        session.consent("Send it?", id=ask_id)
        session.sent(ask_id, "both")
    session.sent("a", "first")
    for name in ("unknown", "both"):
        assert session.reply("yes", reply_to=name)["reason"] == "stale_reply"
    assert session.pick("yes", reply_to="unknown")["reason"] == "stale_reply"
    assert session.reply("yes", reply_to="first")["ask_id"] == "a"


def test_a_question_that_is_asked_again_becomes_the_latest(session):
    session.consent("Delete the account?", id="account", risky=True)
    session.consent("Send the receipt?")
    assert session.reply("ok", reply_to="account")["action"] == "confirm"
    assert session.reply("yes")["ask_id"] == "account"


def test_a_typed_command_finds_its_question(session):
    first = session.approval(CALLS)
    session.approval(CALLS)
    assert session.reply("/approve 00000000")["reason"] == "stale_reply"
    decision = session.reply(f"/approve {first['id']}")
    assert (decision["ask_id"], decision["choices"]) == (first["id"], ["mail", "pay"])
    assert session.reply(f"/approve {first['id']}")["reason"] == "stale_reply"


def test_a_message_that_comes_again_does_not_answer_the_next_question(session):
    session.consent("Send the receipt?")
    assert session.reply("yes", message_id="m1")["action"] == "advance"
    session.consent("Delete the account?")
    assert session.reply("yes", message_id="m1")["reason"] == "duplicate"


def test_a_settled_approval_is_not_opened_again(session):
    session.approval(CALLS, id="r7")
    assert session.close("r7")["rejected"] == ["mail", "pay"]
    session.approval(CALLS, id="r7")
    assert [session.reply("yes")["action"] for _ in range(2)] == ["ignore", "pass"]


def test_a_question_expires_by_the_clock(session):
    session.approval(CALLS, id="old", expires="2001-01-01T00:00:00Z")
    session.consent("Send it?", expires="2999-01-01T00:00:00Z")
    assert session.reply("hmm")["action"] == "clarify"
    assert session.reply("yes")["action"] == "advance"
    late = session.reply("yes", reply_to="old")
    assert (late["reason"], late["rejected"]) == ("expired", ["mail", "pay"])


def test_said_opens_a_question_beside_the_others(session):
    session.consent("Send the receipt?", id="receipt")
    question = session.said(OFFER)
    assert question["options"][0]["label"] == "Add an index"
    assert session.said(OFFER)["id"] == question["id"]
    assert session.reply("add the index")["choice"] == "1"
    assert session.said("How many rows are there?") is None
    assert session.reply("2")["action"] == "pass"
    assert session.reply("yes", reply_to="receipt")["action"] == "advance"


def test_said_does_not_replace_an_approval(session):
    session.approval(CALLS)
    assert session.said("Shall I also tidy the inbox?") is None
    assert session.reply("yes")["action"] == "confirm"


def test_old_questions_make_room_and_an_open_approval_goes_last(session):
    session.approval(CALLS, id="calls")
    for number in range(32):
        session.consent("Send it?", id=f"q{number}")
    assert session.reply("yes", reply_to="q0")["reason"] == "stale_reply"
    assert session.reply("yes", reply_to="q1")["action"] == "advance"
    assert session.reply("yes", reply_to="calls")["action"] == "execute"


def test_bad_input_is_named_and_changes_nothing(session):
    session.choose(DRINKS, id="drink")
    for failure, words in [
        (session.choose(DRINKS, mulit=True), "mulit"),
        (session.approval([]), "options"),
        (session.consent("Send it?", expires="soon"), "expires"),
        (session.consent("Send it?", id=""), "ask.id"),
        (session.sent("unknown", "m1"), "no question has this id"),
        (session.pick("Tea"), "reply_to"),
        (session.pick("Juice", reply_to="drink"), "picked"),
    ]:
        assert failure["error"] == "invalid_request" and words in failure["message"]
    assert session.reply("the first one")["choice"] == "Tea"
    session.key = ""
    assert "key" in session.reply("yes")["message"]


def test_an_entry_expires_and_can_be_forgotten(stored, server):
    key = f"replyfit:{stored.key}"
    stored.consent("Send it?")
    server.client.persist(key)
    assert stored.reply("hmm")["action"] == "clarify"
    assert 0 < server.client.ttl(key) <= 3600
    stored.forget()
    assert stored.reply("yes")["action"] == "pass"


def test_a_damaged_or_newer_entry_is_refused(stored, server):
    for entry in ("{", "[]", '{"version": 2}', '{"version": 1, "questions": [7], "seen": []}'):
        server.client.set(f"replyfit:{stored.key}", entry)
        assert stored.reply("yes")["error"] == "invalid_state"


def test_the_released_format_opens(stored, server):
    fixture = Path(__file__).with_name("session-v1.json")
    server.client.set(f"replyfit:{stored.key}", fixture.read_text())
    assert stored.reply("yes", message_id="m1")["reason"] == "duplicate"
    assert stored.reply("2")["choice"] == "Coffee"
    decision = stored.reply("yes", reply_to="message 12")
    assert (decision["choices"], decision["rejected"]) == (["pay"], ["mail"])
    assert decision["meta"] == {"run": 7}


@pytest.mark.parametrize("clients", [("redis-py", "node-redis"), ("ioredis", "valkey-py")])
def test_each_package_reads_what_the_other_stores(clients, host, server):
    key, meta = uuid4().hex, {"note": "שלום 😀 \ud83d"}
    one, other = (Session(host(CLIENTS[client]), client, server, key) for client in clients)
    one.approval(CALLS, meta=meta, expires="2999-01-01T00:00:00Z")
    assert other.reply("reject 1", message_id="m1")["options"] == ["pay"]
    assert one.reply("reject 1", message_id="m1")["reason"] == "duplicate"
    decision = one.reply("yes")
    assert (decision["choices"], decision["meta"]) == (["pay"], meta)
    assert json.loads(server.client.get(f"replyfit:{key}"))["version"] == 1


@pytest.mark.parametrize(
    "clients", [("redis-py", "asyncio"), ("node-redis", "ioredis"), ("valkey-py", "iovalkey")]
)
def test_two_processes_given_the_same_yes_act_once(clients, host, start_host, server):
    key = uuid4().hex
    with start_host(CLIENTS[clients[0]]) as second_process, ThreadPoolExecutor() as pool:
        sessions = [
            Session(second_process, clients[0], server, key),
            Session(host(CLIENTS[clients[1]]), clients[1], server, key),
        ]
        for session in sessions:
            session.approval(CALLS)
            # Writes wait, so both turns read the open approval before either can store its answer.
            server.client.client_pause(60_000, all=False)
            turns = [pool.submit(session.reply, "yes") for session in sessions]
            while server.client.info("clients")["blocked_clients"] < 2:
                assert not any(turn.done() for turn in turns)
            server.client.client_unpause()
            assert sorted(turn.result()["action"] for turn in turns) == ["execute", "pass"]


def test_a_store_that_fails_is_an_error_and_nothing_is_acted_on(host):
    with running_server() as server:
        sessions = [Session(host(CLIENTS[client]), client, server) for client in CLIENTS]

        def each_fails(**settings):
            for session in sessions:
                session.settings |= settings
                failure = session.reply("yes")
                assert failure["error"] == "store_failed", failure
                assert failure["message"].startswith("the store failed: ")

        for session in sessions:
            session.approval(CALLS)
        server.client.config_set("maxmemory", 1)  # it still reads, but writes nothing
        each_fails()
        server.stop()
        each_fails(timeoutMs=50)
        server.start()
        for session in sessions:
            session.settings["timeoutMs"] = 60_000
            assert session.reply("yes")["choices"] == ["mail", "pay"]
