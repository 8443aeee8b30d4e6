"""The tarball in Cloudflare's runtime, bundled as Wrangler does it."""

import json
import socket
import subprocess
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest
from doc_examples import blocks
from providers.mock_provider import Response
from unsure import PATIENT, UNSURE

RUNTIMES = Path(__file__).with_name("runtimes")
WORKER = (RUNTIMES / "worker.mjs").read_text()
BUNDLING = "--bundle --format=esm --conditions=workerd,worker,browser --loader:.wasm=copy"
# The oldest that the docs name has no `process`, and never compiles WebAssembly from bytes.
DATES = ["2025-05-05", "2026-12-17"]
CONFIG = """using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  services = [
    (name = "main", worker = (
      modules = [(name = "worker.mjs", esModule = embed "worker.mjs"),
                 (name = "replyfit.wasm", wasm = embed "replyfit.wasm")],
      compatibilityDate = "{date}",
      bindings = [{bindings}])),
    (name = "internet", network = (allow = ["127.0.0.1/32"]))],
  sockets = [(name = "http", http = (), service = "main")]);
"""


@pytest.fixture(scope="module")
def workerd(sh):
    return sh("node", "-p", "require('workerd').default", cwd=RUNTIMES).strip()


@pytest.fixture(params=DATES)
def start(request, workerd, npm_app, root, sh, tmp_path):
    """Starts a worker on a new isolate, as a function from a path and a body to its JSON."""

    def start(source=WORKER, env=None):
        output = ["--loader=ts", "--asset-names=[name]", f"--outfile={tmp_path}/worker.mjs"]
        sh(
            root / "node_modules/.bin/esbuild",
            *BUNDLING.split(),
            *output,
            input=source,
            cwd=npm_app,
        )
        bindings = ", ".join(
            f'(name = "{name}", text = {json.dumps(value)})' for name, value in (env or {}).items()
        )
        config = tmp_path / "config.capnp"
        config.write_text(CONFIG.format(date=request.param, bindings=bindings))
        with socket.create_server(("127.0.0.1", 0)) as listener:
            port, fd = listener.getsockname()[1], listener.fileno()
            command = [workerd, "serve", config, f"--socket-fd=http={fd}"]
            process = stack.enter_context(subprocess.Popen(command, pass_fds=[fd]))
        stack.callback(process.kill)

        def post(path, body):
            data = (body if isinstance(body, str) else json.dumps(body)).encode()
            with urllib.request.urlopen(f"http://127.0.0.1:{port}/{path}", data, 60) as response:
                return json.load(response)

        return post

    with ExitStack() as stack:
        yield start


def second(lang, reply):
    return {"lang": lang, "reply": reply, "ask": {"options": ["Tea", "Coffee"]}}


def test_languages_are_decided_as_the_command_does(start, cli):
    post = start()
    replies = {"en": "the second", "de": "das zweite", "zh-TW": "第二個", "pl": "drugi"}
    for request in map(second, replies, replies.values()):
        decision = post("decide", request)
        assert decision["choice"] == "Coffee"
        assert decision == json.loads(cli("run", stdin=json.dumps(request)).stdout)
    assert post("decide", second("fi", "2"))["warning"].endswith("import 'replyfit/lang/fi'")


def test_the_docs_worker(start, root, mock, tmp_path):
    (source,) = blocks(root / "docs/javascript.md", "ts")
    mock.verdict = {"intent": "select", "choiceId": "Coffee", "confidence": 0.9}
    post = start(source, mock.variables("openai") | PATIENT)
    assert post("", "the first one")["choice"] == "Tea"
    assert post("", "something from roasted beans")["suggested"] == "Coffee"
    # Neither the other languages nor a second copy of the core.
    assert (tmp_path / "worker.mjs").stat().st_size < 300_000


def test_the_first_decision_may_come_at_the_top_level(start):
    source = f"""import {{ decide }} from 'replyfit';
        const decision = decide({json.dumps(second("de", "das zweite"))});
        export default {{ fetch: () => Response.json(decision) }};"""
    assert start(source)("", {})["choice"] == "Coffee"


def test_conversations_and_sessions_go_on_in_later_requests(start):
    post = start()
    first = post("converse", {"options": ["Tea", "Coffee"], "reply": "not the tea"})
    assert post("converse", {"saved": first["saved"], "reply": "yes"})["choice"] == "Coffee"
    asked = post("session", {"calls": ["Send the mail", "Delete the file"]})
    decision = post("session", {"reply": "1 yes, 2 no"})
    assert (decision["ask_id"], decision["rejected"]) == (asked["id"], ["Delete the file"])


def test_requests_that_wait_for_each_others_writes_settle_once(start):
    post = start()
    assert post("adapterError", {}) == [True, "function"]
    assert post("telegram", {"id": 0, "calls": [{"name": "send_mail", "args": {}}]}) == []
    with ThreadPoolExecutor(4) as pool:
        updates = [{"id": n, "text": "approve"} for n in range(1, 5)]
        *_, settled = sorted(pool.map(post, ["telegram"] * 4, updates), key=len)
    assert [[call["approved"] for call in calls] for calls in settled] == [[True]]


def test_one_engine_calls_models_for_overlapping_requests(start, mock):
    post = start(env=mock.variables("gemini") | PATIENT)
    with ThreadPoolExecutor(4) as pool:
        decisions = list(pool.map(post, ["named"] * 4, [UNSURE] * 4))
    decisions += [post("readyMade", UNSURE), post("embed", UNSURE)]
    assert [decision["suggested"] for decision in decisions] == ["Bookmarks"] * 6
    assert [sent.provider for sent in mock.requests] == ["gemini"] * 4 + ["openai"]


def test_a_late_model_leaves_the_rules_decision(start, mock):
    post = start(env=mock.variables("openai") | {"REPLYFIT_MODEL_TIMEOUT_MS": "100"})
    mock.script.append(Response(delay=30))
    decision = post("named", UNSURE)
    assert (decision["action"], decision["telemetry"]["model_error"]) == ("clarify", "timeout")
