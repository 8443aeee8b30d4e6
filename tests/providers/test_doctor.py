import pytest

from providers.mock_provider import KEY, Response, completion, embeddings, error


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
    assert "suggest_margin 0.16 default" in shown
    assert "none: REPLYFIT_EMBEDDING_MODEL is not set" in shown


def test_it_calls_each_model_once(cli, mock):
    variables = mock.variables("gemini", "openai", embedding=True) | {
        "REPLYFIT_AUTO_EXECUTE": "true"
    }
    variables["OPENAI_BASE_URL"] = mock.url.replace("//", "//ada:hunter2@") + "/v1"
    shown = cli("doctor", env=variables).stdout
    routes = [request.path.rpartition("/")[2] for request in mock.requests]
    assert routes == ["embeddings", "mock-classifier:generateContent", "completions"]
    assert shown.count("it answered in") == 3
    assert f"base URL {mock.url}/v1 (REPLYFIT_EMBEDDING_BASE_URL)" in rows(shown)
    assert "key set (REPLYFIT_EMBEDDING_API_KEY)" in rows(shown)
    assert f"base URL {mock.url}/v1 (OPENAI_BASE_URL)" in rows(shown)
    assert KEY not in shown and "hunter2" not in shown


def test_it_names_the_variables_that_count_and_shows_no_secret(cli, mock):
    mock.extra_fields = {"user"}
    variables = {
        "CLARIFICATION_CLASSIFIER_MODEL": "gemini:mock-classifier",
        "GOOGLE_GEMINI_BASE_URL": mock.url,
        "GOOGLE_API_KEY": KEY,
        "REPLYFIT_EMBEDDING_MODEL": "mock-embedder",
        "OPENAI_BASE_URL": f"{mock.url}/v1?api-version=1",
        "OPENAI_API_KEY": KEY,
        "REPLYFIT_EMBEDDING_EXTRA_BODY": '{"user": "hunter2"}',
    }
    shown = cli("doctor", "--no-suggest", env=variables).stdout
    assert [name for name in variables if f"({name})" not in shown] == []
    assert "suggest is false" in shown and len(mock.requests) == 2
    assert KEY not in shown and "hunter2" not in shown


@pytest.mark.parametrize(
    ("response", "said"),
    [
        (error(404, f"No model for {KEY}"), "The provider says: No model for [key]"),
        (Response(embeddings([[1.0]])), "FAILED bad_answer: there is not one vector for each text"),
    ],
)
def test_it_says_what_is_wrong_with_the_embedding_model(cli, mock, response, said):
    mock.embedding_script.append(response)
    shown = cli("doctor", env=mock.variables(embedding=True), code=1).stdout
    assert said in rows(shown)
    assert shown.count("it answered in") == 1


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
