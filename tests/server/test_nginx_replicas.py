import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from .running import MENU, PATIENT, SURE, Client, is_listening, wait_until

EXAMPLE = Path(__file__).resolve().parents[2] / "deploy" / "nginx.conf"
AUTHORIZED = {"Authorization": "Bearer test-token"}
CONVERSATIONS = 16


@pytest.fixture
def replicas(serve, held):
    env = held.variables() | {"REPLYFIT_TOKEN": "test-token"} | PATIENT
    return serve(env=env), serve(env=env)


@pytest.fixture
def nginx(replicas, tmp_path):
    """Real nginx on the shipped example, with only its ports changed."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert program, "this test needs nginx"
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    site = EXAMPLE.read_text()
    for example, real in [(8080, port), (8081, replicas[0].port), (8082, replicas[1].port)]:
        assert f"127.0.0.1:{example}" in site
        site = site.replace(f"127.0.0.1:{example}", f"127.0.0.1:{real}")
    modules = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{module}_temp_path {module};" for module in modules)
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; pid nginx.pid; events {{}} http {{ access_log off; {folders}\n{site} }}"
    )
    with subprocess.Popen([program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_until(lambda: is_listening(port))
            yield Client(port)
        finally:
            process.terminate()


def converse(client):
    """Three turns, each of which needs the state of the one before."""
    request = {"ask": MENU}
    for reply in ("hmm", "my saved web pages", "yes"):
        response = client.post(request | {"reply": reply}, **AUTHORIZED)
        assert response.status == 200
        request = {"state": response.json["state"]}
    return response.json["choice"]


def test_no_conversation_is_lost_with_a_replica(nginx, replicas, held):
    def calls_in_flight(replica):
        return b"model_calls_in_flight 0" not in replica.get("/metrics", **AUTHORIZED).body

    with ThreadPoolExecutor(CONVERSATIONS) as threads:
        conversations = [threads.submit(converse, nginx) for _ in range(CONVERSATIONS)]
        try:
            wait_until(lambda: len(held.requests) == CONVERSATIONS)
            next(filter(calls_in_flight, replicas)).kill()
        finally:
            held.closing.set()
    assert [each.result() for each in conversations] == ["Bookmarks"] * CONVERSATIONS
    assert len(held.requests) > CONVERSATIONS


def test_the_playground_may_call_through_nginx(nginx):
    assert nginx.post(SURE, Origin=f"http://127.0.0.1:{nginx.port}", **AUTHORIZED).status == 200
    assert nginx.post(SURE, Origin="https://app.example", **AUTHORIZED).status == 403
