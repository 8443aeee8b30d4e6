"""The libraries that the server opens at run time. A damaged copy hides the system's."""

import re
from pathlib import Path

from providers.mock_provider import MockProvider

from .running import PATIENT, UNSURE, VERDICT


def hiding(folder, *names):
    for name in names:
        (folder / name).write_text("not a library")
    return {"LD_LIBRARY_PATH": str(folder)}


def test_without_libmicrohttpd_it_says_what_it_tried_and_what_to_install(cli, tmp_path):
    env = hiding(tmp_path, "libmicrohttpd.so.12")
    error = cli("serve", "--port", 0, env=env, code=1).stderr
    assert "install the package libmicrohttpd" in error
    assert "tried libmicrohttpd.so.12, /usr/local/lib/libmicrohttpd.so.12" in error
    assert str(tmp_path) in error


def test_without_libcurl_the_rules_still_decide(serve, tmp_path):
    with MockProvider(VERDICT) as mock:
        env = mock.variables() | PATIENT | hiding(tmp_path, "libcurl.so.4", "libcurl-gnutls.so.4")
        decision = serve(env=env).decide(UNSURE)
    assert (decision["action"], mock.requests) == ("clarify", [])
    assert decision["telemetry"]["model_error"].startswith("no_libcurl: install the package")


def test_a_library_that_lacks_a_function_gives_way_to_the_next_name(serve, tmp_path):
    with MockProvider(VERDICT) as mock:
        env = mock.variables() | PATIENT
        server = serve(env=env)
        server.decide(UNSURE)
        loaded = Path(f"/proc/{server.process.pid}/maps").read_text()
        for name, real in ("libcurl.so.4", "libz"), ("libcurl-gnutls.so.4", "libcurl"):
            (tmp_path / name).symlink_to(re.search(rf"/\S+/{real}\.so\S*", loaded)[0])
        decision = serve(env=env | {"LD_LIBRARY_PATH": str(tmp_path)}).decide(UNSURE)
    assert decision["source"] == "model"
