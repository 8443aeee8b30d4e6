"""What was written against a release, or stored by one, against the built packages."""

import asyncio
import itertools
import json
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import quote

import pytest
from abi import package_names
from replyfit import Conversation

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
PROGRAMS = FIXTURES / "programs/first"
CONVERSATIONS = json.loads((FIXTURES / "saved/conversations.json").read_text())
# Each was stored after "1 yes but cc the auditors" to CALLS. Its button approves the rest.
ADAPTERS = json.loads((FIXTURES / "saved/adapters.json").read_text())
CALLS = [
    {"name": "send_email", "args": {"to": "team@example.com"}},
    {"name": "delete_file", "args": {"path": "old.log"}},
]
CONTINUE = """
    import { Conversation } from 'replyfit';
    console.log(JSON.stringify(JSON.parse(process.argv[1]).map(({ saved, reply }) => {
      const conversation = Conversation.fromJSON(saved);
      return [conversation.toJSON(), conversation.reply(reply)];
    })));"""


def test_every_released_name_is_still_there(npm_app):
    current = package_names.describe(npm_app / "node_modules/replyfit")
    recorded = package_names.parse(package_names.RECORDED.read_text())
    assert not recorded - current, "a released name may not go"
    assert not current - recorded, "record additions with tests/abi/package_names.py"


def test_a_python_program_of_the_first_release_runs(sh):
    assert sh(sys.executable, PROGRAMS / "program.py") == "done\n"


def test_a_typescript_program_of_the_first_release_compiles_and_runs(npm_app, sh, root):
    shutil.copy(PROGRAMS / "program.mts", npm_app)
    options = "--strict --skipLibCheck --target es2022 --module node16 program.mts"
    sh(root / "node_modules/.bin/tsc", *options.split(), cwd=npm_app)
    assert sh("node", "program.mjs", cwd=npm_app) == "done\n"


@pytest.mark.parametrize("package", ["python", "npm"])
def test_saved_conversations_are_read_whole_and_go_on(package, npm_app, sh):
    def go_on(case):
        conversation = Conversation.from_json(case["saved"])
        return json.loads(conversation.to_json()), conversation.reply(case["reply"])

    if package == "npm":
        script = ["--input-type=module", "-e", CONTINUE, json.dumps(CONVERSATIONS)]
        results = json.loads(sh("node", *script, cwd=npm_app))
    else:
        results = map(go_on, CONVERSATIONS)
    for case, (saved, decision) in zip(CONVERSATIONS, results, strict=True):
        assert saved == case["saved"]
        assert {field: decision.get(field) for field in case["expect"]} == case["expect"]


@pytest.fixture
def click(host, tmp_path, server):
    """Clicks the released button in chat "t", which must then end as it would have."""

    def check(program, variant, adapter):
        place = {"variant": variant, "chat": "t", "folder": str(tmp_path), "socket": server.socket}
        click = {"options": {}, "clicked": True, "text": ADAPTERS[adapter]["button"]}
        turn = host(program)(place | click)
        assert turn["ran"] == ["delete_file old.log"]
        assert "but cc the auditors" in turn["say"]

    return check


def test_the_ai_sdks_messages_go_on(click, tmp_path):
    (tmp_path / "t").write_text(json.dumps(ADAPTERS["ai"]["stored"]))
    click("ai-host.mjs", "ai", "ai")


def test_grammys_storage_goes_on(click, tmp_path):
    entry = json.dumps(ADAPTERS["grammy"]["stored"])
    (tmp_path / quote("replyfit:t:1")).write_text(json.dumps(entry))
    click("grammy-host.mjs", "grammy", "grammy")


def test_a_record_in_langgraphs_checkpointer_goes_on(click, tmp_path):
    """The framework pauses the run anew, since how it stores that is not replyfit's to promise."""
    from frameworks.langchain_host import SqliteSaver, make_agent
    from langgraph.checkpoint.base import empty_checkpoint

    thread = {"configurable": {"thread_id": "t"}}
    with SqliteSaver.from_conn_string(f"{tmp_path}/checkpoints.db") as saver:
        agent = make_agent("batched", saver)
        agent.invoke({"messages": [{"role": "user", "content": json.dumps(CALLS)}]}, thread)
        (pause,) = agent.get_state(thread).interrupts
        record = json.dumps(ADAPTERS["langchain"]["stored"]).replace("INTERRUPT_ID", pause.id)
        versions = {"approval": saver.get_next_version(None, None)}
        channels = {"channel_values": {"approval": record}, "channel_versions": versions}
        place = {"configurable": {"thread_id": "t", "checkpoint_ns": "replyfit"}}
        saver.put(place, empty_checkpoint() | channels, {}, versions)
    click("langchain_host", "batched", "langchain")


def test_a_record_in_a_run_of_the_agents_sdk_goes_on(click, server, monkeypatch):
    from frameworks import openai_agents_host as sdk

    numbers = itertools.count()
    monkeypatch.setattr(sdk, "uuid4", lambda: SimpleNamespace(hex=f"call-{next(numbers)}"))
    run = asyncio.run(sdk.Runner.run(sdk.agent, json.dumps(CALLS))).to_state().to_json()
    stored = run | {"replyfit": ADAPTERS["openai_agents"]["stored"]}
    server.client.set("replyfit:run:t", json.dumps(stored))
    click("openai_agents_host", "agents", "openai_agents")
