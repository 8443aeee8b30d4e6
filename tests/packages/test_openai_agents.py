import asyncio
import json

import pytest
from agents import Agent, Runner, RunState
from agents.testing import ScriptedModel, assistant_message, function_call
from doc_examples import agents_example
from frameworks.openai_agents_host import agent, ran, send_email
from redis.asyncio import Redis
from replyfit import MemoryStore, RedisStore, ReplyfitError
from replyfit.openai_agents import Approvals
from test_adapters import DELETION, EMAIL, SENT

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    ran.clear()
    return "asyncio"


async def paused(store):
    approvals = Approvals(agent, store)
    await approvals.ask("user", await Runner.run(agent, json.dumps([EMAIL])))
    return approvals


async def test_the_docs_host():
    example = {"agent": agent, "store": MemoryStore()}
    exec(agents_example("python", "replyfit.openai_agents"), example)
    assert (await example["on_message"]("a", json.dumps([EMAIL, DELETION]))).startswith("Approve")
    assert (await example["on_message"]("a", "1 yes, 2 no")).startswith("heard: ")
    assert ran == [SENT]


@pytest.mark.parametrize(
    ("text", "options", "sent", "asks_again"),
    [
        ("always", {}, ["a", "b"], False),
        ("never", {}, [], False),
        ("yes", {}, ["a"], True),
        ("always", {"remember": False}, ["a"], True),
        ("yes, always", {"risky": ["send_email"]}, ["a"], True),
        ("always", {"risky": lambda call: call["args"]["to"] == "b"}, ["a"], True),
    ],
)
async def test_always(text, options, sent, asks_again):
    steps = [[function_call("send_email", {"to": to}, call_id=to)] for to in "ab"]
    model = ScriptedModel([*steps, [assistant_message("done")]])
    mailer = Agent("mailer", model=model, tools=[send_email])
    approvals = Approvals(mailer, **options)
    await approvals.ask("user", await Runner.run(mailer, "go"))
    result = await Runner.run(mailer, (await approvals.reply("user", text)).input)
    assert ran == [f"send_email {to}" for to in sent]
    assert bool(result.interruptions) == asks_again


async def test_two_answers_at_once_resume_the_run_once(server):
    async with Redis(unix_socket_path=server.socket) as client:
        approvals = await paused(RedisStore(client))
        turns = await asyncio.gather(*(approvals.reply("user", "yes") for _ in range(2)))
    assert sum(isinstance(turn.input, RunState) for turn in turns) == 1


async def test_arguments_that_change_after_they_were_shown_are_asked_about_anew():
    store = MemoryStore()
    approvals = await paused(store)
    stored = store.get("run:user")
    record = json.loads(stored)["replyfit"]
    other = await Runner.run(agent, json.dumps([{**EMAIL, "args": {"to": "other@example.com"}}]))
    store.swap(
        "run:user", stored, json.dumps(other.to_state().to_json() | {"replyfit": record}), 1e6
    )
    turn = await approvals.reply("user", "yes")
    assert turn.input is None and "other@example.com" in turn.say


async def test_the_sdk_opens_what_is_stored():
    store = MemoryStore()
    await paused(store)
    state = await RunState.from_string(agent, store.get("run:user"))
    assert [item.name for item in state.get_interruptions()] == ["send_email"]


@pytest.mark.parametrize("stored", ["{", "[]", '{"replyfit": {"version": 2}}'])
async def test_a_damaged_run_is_refused(stored):
    store = MemoryStore()
    store.swap("run:user", None, stored, 1e6)
    with pytest.raises(ReplyfitError, match="the stored"):
        await Approvals(agent, store).reply("user", "yes")
