"""Both packages' in-process embedders, with the real model."""

import asyncio
import fcntl
import hashlib
import json
import os
import pty
import re
import shlex
import shutil
import struct
import subprocess
import sys
import termios
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy
import pytest
from huggingface_hub import hf_hub_download
from replyfit import Engine, ReplyfitError
from replyfit._embed import InProcess
from replyfit.embeddings import local_embedder

HERE = Path(__file__).parent
MODEL = "Xenova/all-MiniLM-L6-v2"
WEIGHTS = "onnx/model_quantized.onnx"
FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", WEIGHTS]
TEXTS = ["Billing", "my card got stolen", "Crème brûlée ☕ 東京", "far too long " * 400]
# Scoring every case takes each of three engines several times as long.
STRIDE = int(os.environ.get("REPLYFIT_CASE_STRIDE", 5))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    made = tmp_path_factory.mktemp("model")
    (made / "onnx").mkdir()
    for name in FILES:
        shutil.copy(hf_hub_download(MODEL, name), made / name)
    return made


@pytest.fixture(scope="module")
def expected(folder):
    return numpy.array(local_embedder(folder)(TEXTS))


@pytest.fixture
def hub(folder):
    """A hub on loopback that has the one model, and notes what is asked of it."""

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            server.paths.append(self.path)
            name = self.path.removeprefix(f"/{MODEL}/resolve/").partition("/")[2]
            body = (folder / name).read_bytes() if name in FILES else b""
            self.send_response(200 if body else 404)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("ETag", hashlib.sha1(name.encode()).hexdigest())
            self.send_header("X-Repo-Commit", "0" * 40)
            self.end_headers()
            return body

        def do_GET(self):
            with suppress(ConnectionError):  # Transformers.js hangs up once it knows a size
                self.wfile.write(self.do_HEAD())

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.paths = []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def read_to_end(terminal):
    shown = b""
    with suppress(OSError):  # the other end has closed
        while chunk := os.read(terminal, 4096):
            shown += chunk
    os.close(terminal)
    return shown.decode()


@pytest.fixture(params=["npm", "python"])
def load(request, hub, frameworks_app, tmp_path):
    """Embeds TEXTS in a new process. Gives the vectors or the error, and what a terminal shows."""
    commands = {"npm": ["node", "embedder.mjs"], "python": [sys.executable, "embedder.py"]}
    address = f"http://127.0.0.1:{hub.server_port}"
    env = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    env |= {"HF_ENDPOINT": address, "HF_HOME": str(tmp_path / "cache")}

    def run(model):
        terminal, stderr = pty.openpty()
        fcntl.ioctl(stderr, termios.TIOCSWINSZ, struct.pack("4H", 24, 120, 0, 0))
        command = [*commands[request.param], model, *TEXTS]
        with ThreadPoolExecutor(1) as pool:
            shown = pool.submit(read_to_end, terminal)
            with open(stderr, "wb") as errors:
                options = {"stdout": subprocess.PIPE, "stderr": errors, "timeout": 300}
                done = subprocess.run(command, cwd=frameworks_app, env=env, **options)
        assert done.returncode == 0, shown.result()
        return json.loads(done.stdout), shown.result()

    return run


def check(vectors, expected):
    together, alone = vectors[: len(TEXTS)], vectors[len(TEXTS) :]
    assert together == alone
    lengths = numpy.linalg.norm(together, axis=1) * numpy.linalg.norm(expected, axis=1)
    assert min((together * expected).sum(1) / lengths) > 0.99


def test_model_is_downloaded_once_with_a_bar(load, hub, expected):
    vectors, shown = load(MODEL)
    check(vectors, expected)
    assert re.search(r"(#{30}|100%).*23(\.0)? ?M", shown)
    hub.paths.clear()
    assert load(MODEL) == (vectors, "")
    assert not hub.paths


def test_model_comes_from_a_folder(load, hub, folder, expected, frameworks_app):
    vectors, shown = load(os.path.relpath(folder, frameworks_app))
    check(vectors, expected)
    assert not shown and not hub.paths


def test_errors_name_their_cause(load, folder, tmp_path):
    def error(model):
        found, _ = load(model)
        assert found.startswith("model_unavailable: ")
        return found

    assert re.search("someone/nothing.*(404|Could not locate)", error("someone/nothing"))
    assert "there is no folder ./nowhere" in error("./nowhere")
    broken = shutil.copytree(folder, tmp_path / "broken", ignore=shutil.ignore_patterns("*.onnx"))
    assert WEIGHTS in error(broken)
    (broken / WEIGHTS).write_text("no model")
    assert "cannot be loaded" in error(broken)
    (broken / "tokenizer.json").unlink()
    assert "lacks tokenizer.json" in error(broken)


@pytest.mark.parametrize("is_async", [False, True])
def test_a_late_model_stops_and_leaves_the_rules_decision(is_async):
    def vector(text):
        embedded.append(text)
        time.sleep(0.05)
        return [1.0]

    embedded, engine = [], Engine(embed=InProcess(vector))
    request = {"ask": {"options": [f"Topic {n}" for n in range(30)]}, "reply": "purple elephants"}
    if is_async:
        decision = asyncio.run(engine.decide_async(request, timeout_ms=20))
    else:
        decision = engine.decide(request, timeout_ms=20)
    assert (decision["action"], decision["telemetry"]["model_error"]) == ("clarify", "timeout")
    assert len(embedded) <= 1


def test_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(ReplyfitError, match="onnxruntime.*`embeddings` extra"):
        local_embedder()


def test_missing_peer_is_named(npm_app, sh):
    script = "require('replyfit/embeddings').localEmbedder().catch((e) => console.log(e.message))"
    assert "npm install @huggingface/transformers" in sh("node", "-e", script, cwd=npm_app)


@pytest.mark.skipif(sys.version_info < (3, 11), reason="tokenizers 1.0 needs Python 3.11")
def test_tokenizers_1_gives_the_same_vectors(folder, expected, sh, tmp_path):
    sh(sys.executable, "-m", "pip", "install", "--no-deps", "-t", tmp_path, "tokenizers==1.0.1")
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    printed = sh(sys.executable, HERE / "frameworks/embedder.py", folder, *TEXTS, env=env)
    assert json.loads(printed) == expected.tolist() * 2


@pytest.fixture(scope="module")
def score(shared, tmp_path_factory, sh):
    """An engine's percentages on a sample of the paraphrases: resolved, offered, wrong, misled."""
    sample = tmp_path_factory.mktemp("cases")
    for path in shared.glob("data/extended/paraphrase-*.jsonl"):
        (sample / path.name).write_bytes(b"\n".join(path.read_bytes().splitlines()[::STRIDE]))
    files = sorted(sample.iterdir())
    # The targets are for whole sets.
    (sample / "targets.json").write_text("{}")
    scorer = [sys.executable, shared / "tools/score.py", "--targets", sample / "targets.json"]
    env = os.environ | {"REPLYFIT_MODEL_TIMEOUT_MS": "60000"}

    def run(engine, *wrapper):
        table = sh(*wrapper, *scorer, "--engine", shlex.join(map(str, engine)), *files, env=env)
        print(table)
        return [float(figure) for figure in re.findall(r"([\d.]+)%", table)]

    return run


def test_scores_are_within_two_points_of_the_command_s(score, shared, runners, frameworks_app):
    wanted = score(runners["cli"], sys.executable, shared / "tools/with_embeddings.py")
    assert len(wanted) == 8 and min(wanted[1::4]) > 25  # the model did the offering
    for engine in (["node", shutil.copy(HERE / "run.mjs", frameworks_app)], runners["python"]):
        assert score([*engine, "async", "local"]) == pytest.approx(wanted, abs=2)
