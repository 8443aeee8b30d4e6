import pytest

from providers.mock_provider import KEY, Response, completion


@pytest.fixture(autouse=True)
def right_verdict(mock):
    mock.verdict = {"intent": "select", "choiceId": "Bookmarks", "confidence": 0.9}


def rows(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def test_it_shows_each_setting_and_its_origin(cli, tmp_path):
    (tmp_path / "team.json").write_text('{"max_attempts": 6, "repair_turns": 5}')
    variables = {"REPLYFIT_REPAIR_TURNS": "3", "REPLYFIT_AUTO_EXECUTE": "off"}
    shown = rows(cli("doctor", "--config", "team.json", env=variables, cwd=tmp_path).stdout)
    assert "max_attempts 6 team.json" in shown
    assert "repair_turns 3 REPLYFIT_REPAIR_TURNS" in shown
    assert "resume_turns 10 default" in shown
    assert "No request can turn auto_execute on." in shown
    assert "none: ANSWER_MODEL is not set" in shown


def test_it_calls_each_model_once(cli, mock):
    variables = mock.variables("gemini", "openai") | {"REPLYFIT_AUTO_EXECUTE": "true"}
    variables["OPENAI_BASE_URL"] = mock.url.replace("//", "//ada:hunter2@") + "/v1"
    shown = cli("doctor", env=variables).stdout
    assert [request.provider for request in mock.requests] == ["gemini", "openai"]
    assert shown.count("it answered in") == 2
    assert f"base URL {mock.url}/v1 (OPENAI_BASE_URL)" in rows(shown)
    assert KEY not in shown and "hunter2" not in shown


def test_it_names_a_missing_key(cli, mock):
    done = cli("doctor", env=mock.variables("gemini") | {"GEMINI_API_KEY": ""}, code=1)
    assert "FAILED no key: set GEMINI_API_KEY" in rows(done.stdout)


@pytest.mark.parametrize(
    ("response", "said"),
    [
        (Response({"error": {"message": "No \x1b[2Jsuch model"}}, 404), "unknown model"),
        (Response({"error": {"message": f"Wrong key: {KEY}."}}, 401), "says: Wrong key: [key]"),
        (Response(completion("openai", "Bookmarks, surely")), "schema not honoured"),
        (Response(delay=30), "raise REPLYFIT_MODEL_TIMEOUT_MS"),
    ],
)
def test_it_says_what_is_wrong(cli, mock, response, said):
    mock.script.append(response)
    shown = cli(
        "doctor", env=mock.variables() | {"REPLYFIT_MODEL_TIMEOUT_MS": "900"}, code=1
    ).stdout
    assert said in shown
    assert KEY not in shown and "\x1b" not in shown


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CLARIFICATION_CLASSIFIER_MODEL", "llama3"),
        ("OPENAI_BASE_URL", "localhost/v1"),
        ("OPENAI_API_KEY", f"{KEY}\r\nX-Other: 1"),
        ("REPLYFIT_MODEL_TIMEOUT_MS", "2s"),
    ],
)
def test_a_bad_variable_is_named_before_any_call(cli, mock, name, value):
    done = cli("doctor", env=mock.variables() | {name: value}, code=2)
    assert f"{name}: must" in done.stderr
    assert KEY not in done.stderr
    assert mock.requests == []
