import json

import pytest


@pytest.mark.parametrize("flags", [(), ("--log-replies",)])
def test_eval_counts_the_log_as_it_was_recorded(cli, serve, flags):
    server = serve(*flags)
    for turn in [{"reply": "the blue plan"}, {"reply": "2"}, {"picked": "Pro"}, {"reply": 7}]:
        server.post(turn | {"ask": {"options": ["Basic", "Pro"]}})
    server.get("/healthz")
    log = "\n".join(["listening on http://127.0.0.1:8080", *map(json.dumps, server.final_log())])
    found = json.loads(cli("eval", "-", "--json", stdin=log).stdout)
    assert (found["replies"], found["settled"], found["asked_again"]) == (2, 1, 1)
    shown = cli("eval", "-", "--sweep", stdin=log).stdout
    assert ('"the blue plan" got clarify' if flags else "again: clarify") in shown
    assert "holds no questions" in shown and "execute_confidence" not in shown
