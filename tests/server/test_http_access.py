import pytest
from providers.mock_provider import MockProvider

from .running import SURE, UNSURE

TOKEN = "s3cret-token"
SITE = "https://app.example"


def test_the_token_guards_decisions_metrics_and_settings(serve):
    server = serve(env={"REPLYFIT_TOKEN": TOKEN})
    for wrong in ("", "Bearer ", TOKEN, f"Basic {TOKEN}", f"Bearer {TOKEN}x", "Bearer s3cret"):
        response = server.post(SURE, Authorization=wrong)
        assert response.refusal == (401, "unauthorized")
        assert response.headers["WWW-Authenticate"] == "Bearer"
    assert server.post(SURE).status == 401
    assert server.post(SURE, Authorization=f"bearer {TOKEN}").json["choice"] == "Bookmarks"
    for path in ("/metrics", "/v1/config"):
        assert server.get(path).status == 401
        assert server.get(path, Authorization=f"Bearer {TOKEN}").status == 200
    for path in ("/", "/healthz", "/openapi.json"):
        assert server.get(path, Host="bot.example").status == 200
    assert TOKEN not in str(server.final_log())


def test_another_site_cannot_spend_a_model_call(serve):
    with MockProvider() as mock:
        server = serve(env=mock.variables())
        own = f"127.0.0.1:{server.port}"
        for origin in (SITE, "null", "http://127.0.0.1:1", f"http://{own}.app.example"):
            response = server.post(UNSURE, Origin=origin)
            assert response.refusal == (403, "forbidden_origin")
            assert "Access-Control-Allow-Origin" not in response.headers
        for name in ("app.example", "localhost.app.example", "127.0.0.1.app.example", "a" * 300):
            rebound = f"{name}:{server.port}"
            response = server.post(UNSURE, Host=rebound, Origin=f"http://{rebound}")
            assert response.refusal == (403, "forbidden_host")
        assert mock.requests == []
        assert server.post(UNSURE, Origin=f"http://{own}").status == 200
        assert len(mock.requests) == 1


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:80", "127.0.0.1:9", "[::1]:8080"])
def test_local_names_pass(server, host):
    assert server.post(SURE, Host=host).status == 200


def test_a_listed_host_passes(serve):
    server = serve("--allow-host", "bot.example")
    assert server.post(SURE, Host="bot.example:8080").status == 200
    assert server.post(SURE, Host="other.example").status == 403


def test_cors_is_for_listed_origins_only(serve):
    server = serve("--cors-origin", SITE, env={"REPLYFIT_TOKEN": TOKEN})
    preflight = server.request("OPTIONS", "/v1/decide", headers={"Origin": SITE})
    assert preflight.status == 204
    assert preflight.headers["Access-Control-Allow-Methods"] == "POST"
    assert "Authorization" in preflight.headers["Access-Control-Allow-Headers"]
    for token, status in [(TOKEN, 200), ("wrong", 401)]:
        response = server.post(SURE, Origin=SITE, Authorization=f"Bearer {token}")
        assert (response.status, response.headers["Access-Control-Allow-Origin"]) == (status, SITE)
    assert server.request("OPTIONS", "/v1/decide", headers={"Origin": SITE + "x"}).status == 403


def test_settings_show_no_key(serve):
    with MockProvider() as mock:
        response = serve(env=mock.variables()).get("/v1/config")
        assert response.json["models"]["classifier"]["has_key"]
        assert mock.key.encode() not in response.body


@pytest.mark.parametrize(
    ("flags", "token", "cause"),
    [
        (["--host", "0.0.0.0"], "", "REPLYFIT_TOKEN"),
        (["--host", "::"], "", "--no-auth"),
        (["--port", "65536"], "", "--port"),
        (["--threads", "0"], "", "--threads"),
        (["--cors-origin", "*"], "", "wildcard"),
        (["--cors-origin", SITE + "/"], "", "no path"),
        (["--allow-host", "bot.example:80"], "", "no scheme or port"),
        ([], "secret\r", "REPLYFIT_TOKEN"),
    ],
)
def test_it_refuses_to_start(cli, flags, token, cause):
    assert cause in cli("serve", *flags, env={"REPLYFIT_TOKEN": token}, code=2).stderr


def test_a_port_in_use_is_named(cli, server):
    message = cli("serve", "--port", server.port, code=1).stderr
    assert f"127.0.0.1:{server.port}: the port is in use" in message
