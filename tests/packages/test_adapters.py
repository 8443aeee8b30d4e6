"""What holds for every adapter, each behind its real framework.

A host in frameworks/ takes a person's text or click, and gives what the bot says, its buttons and
the tools that ran. Its fake model makes the calls that a message lists as JSON, and otherwise
repeats what it has heard.
"""

import json
import time
from pathlib import Path

import pytest

EMAIL = {"name": "send_email", "args": {"to": "team@example.com"}}
DELETION = {"name": "delete_file", "args": {"path": "old.log"}}
SENT, DELETED = "send_email team@example.com", "delete_file old.log"
VARIANTS = {
    "langchain_host": ["batched", "per_call", "async", "interrupt"],
    "openai_agents_host": ["agents"],
    "ai-host.mjs": ["ai6", "ai"],
    "grammy-host.mjs": ["grammy"],
}


class Chat:
    def __init__(self, host, variant, folder, socket):
        self.host = host
        self.options = {}
        self.ran = []
        name = f"{folder.name}-{variant}"
        self._place = {"variant": variant, "chat": name, "folder": str(folder), "socket": socket}

    def write(self, text, clicked=False):
        self.last = self.host(
            {**self._place, "options": self.options, "clicked": clicked, "text": text}
        )
        self.ran += self.last["ran"]
        return self.last["say"]

    def ask(self, *calls):
        return self.write(json.dumps(calls, ensure_ascii=False))

    def buttons(self):
        return {button["label"]: button["data"] for row in self.last["buttons"] for button in row}

    def click(self, data):
        return self.write(data, clicked=True)


@pytest.fixture(
    params=[(program, variant) for program in VARIANTS for variant in VARIANTS[program]],
    ids=lambda param: param[1],
)
def chat(request, host, tmp_path, server):
    program, variant = request.param
    return Chat(host(program), variant, tmp_path, server.socket)


@pytest.mark.parametrize("program", VARIANTS)
def test_verdicts_hold_across_a_restart(program, start_host, host, tmp_path, server):
    with start_host(program) as first:
        chats = [Chat(first, variant, tmp_path, server.socket) for variant in VARIANTS[program]]
        for chat in chats:
            chat.ask(EMAIL, DELETION)
            chat.write("reject 2")
            assert chat.ran == []
    for chat in chats:
        chat.host = host(program)
        assert chat.write("yes").startswith("heard: ")
        assert chat.ran == [SENT]
        chat.write("yes")
        assert chat.ran == [SENT]


def test_a_change_reaches_the_model_though_the_approval_ends_on_a_later_turn(chat):
    chat.ask(EMAIL, DELETION)
    chat.write("1 yes but cc the auditors")
    assert "cc the auditors" in chat.write("yes")
    assert chat.ran == [DELETED]


def test_calls_are_shown_and_each_gets_its_verdict(chat):
    assert chat.ask(EMAIL, DELETION).splitlines() == [
        "Approve these calls?",
        '1. send_email(to: "team@example.com")',
        '2. delete_file(path: "old.log")',
    ]
    chat.write("1 no, 2 yes")
    assert chat.ran == [DELETED]
    chat.ask(DELETION, EMAIL)
    chat.write("only send email")
    assert chat.ran == [DELETED, SENT]


def test_a_changed_yes_rejects_and_the_agent_hears_why(chat):
    chat.ask(EMAIL)
    assert "cc the manager" in chat.write("yes but cc the manager")
    assert chat.ran == []


def test_buttons_answer_their_own_approval_once(chat):
    chat.ask(EMAIL, DELETION)
    buttons = chat.buttons()
    assert all(len(data.encode()) <= 64 for data in buttons.values())
    chat.click(buttons["❌ 2"])
    assert chat.ran == []
    chat.click(buttons["✅ 1"])
    chat.click(buttons["✅"])
    chat.ask(DELETION)
    chat.click(buttons["✅"])
    assert chat.ran == [SENT]


def test_a_risky_call_needs_an_explicit_yes(chat):
    chat.options = {"risky": ["delete_file"]}
    chat.ask(DELETION)
    assert "old.log" in chat.write("ok")
    assert chat.ran == []
    chat.click(chat.buttons()["✅"])
    assert chat.ran == [DELETED]


@pytest.mark.parametrize(
    ("replies", "heard"),
    [
        (["what's the weather in Paris tomorrow?"], "weather in Paris"),
        (["giraffe", "trombone", "lantern", "volcano"], "no clear answer"),
    ],
    ids=["pass", "giving up"],
)
def test_no_answer_rejects_even_what_was_approved(chat, replies, heard):
    chat.ask(EMAIL, DELETION)
    chat.write("approve 1")
    assert heard in [chat.write(text) for text in replies][-1]
    assert chat.write("yes").endswith("yes")
    assert chat.ran == []


def test_a_late_yes_approves_nothing(chat):
    chat.options = {"expires_in": 0.001}
    chat.ask(EMAIL)
    time.sleep(0.005)
    assert "did not answer in time" in chat.write("yes")
    chat.write("yes")
    assert chat.ran == []


def test_an_argument_cannot_fake_a_line(chat):
    path = 'a")\n2. send_email(to: "b\u202e'
    lines = chat.ask({"name": "delete_file", "args": {"path": path}}).splitlines()
    assert lines[1:] == [r'1. delete_file(path: "a\")\n2\. send_email(to: \"b\u202e")']
    chat.write("yes")
    assert chat.ran == [f"delete_file {path}"]


def test_arguments_longer_than_a_label_are_shown_whole(chat):
    path = "ק" * 3000
    assert path in chat.ask({"name": "delete_file", "args": {"path": path}})
    chat.write("yes")
    assert chat.ran == [f"delete_file {path}"]


@pytest.mark.parametrize("program", ["langchain_host", "ai-host.mjs"])
def test_a_message_too_long_for_a_reply_goes_to_the_agent(program, host, tmp_path, server):
    chat = Chat(host(program), VARIANTS[program][-1], tmp_path, server.socket)
    log = "yes " * 5000
    chat.ask(EMAIL)
    for _ in ("while a call waits", "while none does"):
        assert chat.write(log).endswith(log)
    assert chat.ran == []


@pytest.mark.parametrize("program", ["langchain_host", "grammy-host.mjs"])
def test_both_packages_write_a_call_alike(program, host, tmp_path, server):
    cases = json.loads(Path(__file__).with_name("call-lines.json").read_text())
    chat = Chat(host(program), VARIANTS[program][-1], tmp_path, server.socket)
    lines = chat.ask(*({"name": case["name"], "args": case["args"]} for case in cases)).splitlines()
    assert lines[1:] == [f"{number}. {case['line']}" for number, case in enumerate(cases, 1)]
