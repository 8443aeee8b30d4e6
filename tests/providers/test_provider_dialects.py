"""What one vendor, model or server wants that the others do not."""

import json

import pytest

from providers.cases import MEANINGS, PICK, UNSURE, cause
from providers.mock_provider import KEY, Response, completion

EAGER = {"REPLYFIT_AUTO_EXECUTE": "true"}
AWKWARD_IDS = ['27" monitor', 'בע"מ', "two\nlines", "C:\\Users"]


def test_an_awkward_id_travels_under_a_stand_in(run, mock, provider):
    options = [{"id": id, "label": f"Item {'ABCD'[n]}"} for n, id in enumerate(AWKWARD_IDS)]
    for name in ["option_1", "option_2", "option_3", "option_4", AWKWARD_IDS[0]]:
        mock.script.append(Response(completion(provider, json.dumps(PICK | {"choiceId": name}))))
    decisions = run(mock.variables(provider) | EAGER, *[UNSURE | {"ask": {"options": options}}] * 5)
    assert [decision["choice"] for decision in decisions] == [*AWKWARD_IDS, AWKWARD_IDS[0]]
    assert decisions[1]["telemetry"]["clarification_fit_choiceId"] == AWKWARD_IDS[1]


def test_a_stand_in_is_no_other_options_id(run, mock):
    options = [{"id": 'a"', "label": "Calendar"}, {"id": "option_1", "label": "Bookmarks"}]
    mock.verdict = PICK | {"choiceId": "option_1"}
    assert (
        run(mock.variables(), UNSURE | {"ask": {"options": options}})[0]["suggested"] == "option_1"
    )
    assert len({option["id"] for option in json.loads(mock.requests[0].prompt[1])["options"]}) == 2


def test_a_verdict_in_a_fence_is_read_unless_words_stand_beside_it(run, mock, provider):
    forms = ["```json\n%s\n```", "```\n%s\n```\n", "```json %s```", "```json\n%s\n```\nOr not."]
    mock.script.extend(Response(completion(provider, form % json.dumps(PICK))) for form in forms)
    *fenced, hedged = run(mock.variables(provider), *[UNSURE] * 4)
    assert [decision.get("suggested") for decision in fenced] == ["b"] * 3
    assert cause(hedged) == "verdict"


def test_azure_gets_its_query_after_the_route_and_its_own_header(run, mock):
    mock.meanings |= MEANINGS
    base, query = f"{mock.url}/openai/deployments", "api-version=2024-10-21"
    variables = mock.variables(embedding=True) | {
        "OPENAI_BASE_URL": f"{base}/chat/?{query}",
        "REPLYFIT_EMBEDDING_BASE_URL": f"{base}/vectors?{query}",
    }
    decisions = run(variables, UNSURE, UNSURE | {"config": {"suggest": False}})
    assert [decision["reason"] for decision in decisions] == ["similar", "auto_execute_off"]
    assert [(r.path, r.query, r.headers["api-key"]) for r in mock.requests] == [
        ("/openai/deployments/vectors/embeddings", query, KEY),
        ("/openai/deployments/chat/chat/completions", query, KEY),
    ]


def test_googles_names_are_read_where_geminis_are_unset(run, mock):
    model = {"CLARIFICATION_CLASSIFIER_MODEL": "gemini:mock-classifier"}
    googles = {"GOOGLE_API_KEY": KEY, "GOOGLE_GEMINI_BASE_URL": mock.url}
    assert run(model | googles, UNSURE)[0]["suggested"] == "b"
    others = {"GOOGLE_API_KEY": "another", "GOOGLE_GEMINI_BASE_URL": f"{mock.url}/elsewhere"}
    assert run(mock.variables("gemini") | others, UNSURE)[0]["suggested"] == "b"


def requests_for(run, mock, model, **variables):
    """The bodies that the model gets as the classifier, and as the answering model."""
    models = {"CLARIFICATION_CLASSIFIER_MODEL": model, "ANSWER_MODEL": model}
    [decision] = run(mock.variables() | models | EAGER | variables, UNSURE | {"answer": True})
    assert decision["answer"] == mock.answer
    return [request.body for request in mock.requests[-2:]]


def test_openais_models_reason_as_little_as_they_can(run, mock):
    efforts = {
        "gpt-6-luna": "none",
        "gpt-5.1": "none",
        "gpt-5-mini": "minimal",
        "openai:o4-mini": "low",
        "openai-4o-mini": None,
        "openai:qwen2.5:7b": None,
    }
    for model, effort in efforts.items():
        verdict, answer = requests_for(run, mock, model)
        assert verdict.get("reasoning_effort") == effort, model
        assert "reasoning_effort" not in answer
        for body in (verdict, answer):
            limit = body["max_completion_tokens"] if "qwen" in model else None
            assert body.get("max_tokens") == limit, model


def test_geminis_models_think_as_little_as_they_can(run, mock):
    settings = {
        "gemini-3.5-flash": {"thinkingLevel": "MINIMAL"},
        "gemini-3.8-flash": {"thinkingLevel": "LOW"},
        "gemini-2.5-flash": {"thinkingBudget": 0},
        "gemini:gemma-3": None,
    }
    for model, setting in settings.items():
        verdict, answer = requests_for(run, mock, model)
        assert verdict["generationConfig"].get("thinkingConfig") == setting, model
        assert "thinkingConfig" not in answer["generationConfig"]


def test_each_job_has_its_own_extra_body(run, mock):
    mock.extra_fields = {"temperature", "seed", "dimensions"}
    extras = {
        "REPLYFIT_CLASSIFIER_EXTRA_BODY": '{"temperature": 0, "reasoning_effort": null}',
        "REPLYFIT_ANSWER_EXTRA_BODY": '{"seed": 7, "max_completion_tokens": 50}',
        "REPLYFIT_EMBEDDING_EXTRA_BODY": '{"dimensions": 256, "encoding_format": null}',
        "REPLYFIT_EMBEDDING_MODEL": "mock-embedder",
    }
    verdict, answer = requests_for(run, mock, "gpt-6-luna", **extras)
    embedding = mock.requests[0].body
    assert (embedding["dimensions"], len(embedding)) == (256, 3)
    assert (verdict["temperature"], verdict.keys() & {"reasoning_effort", "seed"}) == (0, set())
    assert (answer["seed"], answer["max_completion_tokens"], len(answer)) == (7, 50, 4)


def test_an_extra_body_is_merged_in_depth(run, mock):
    extra = json.dumps({"generationConfig": {"thinkingConfig": {"thinkingBudget": 64}}})
    verdict, _ = requests_for(run, mock, "gemini-3.8-flash", REPLYFIT_CLASSIFIER_EXTRA_BODY=extra)
    assert verdict["generationConfig"]["thinkingConfig"] == {"thinkingBudget": 64}
    assert "responseJsonSchema" in verdict["generationConfig"]


@pytest.mark.parametrize("body", ["[1]", f'{{"key": "{KEY}"'])
def test_an_extra_body_that_is_no_object_stops_the_command(cli, mock, body):
    done = cli("run", env=mock.variables() | {"REPLYFIT_CLASSIFIER_EXTRA_BODY": body}, code=2)
    assert "REPLYFIT_CLASSIFIER_EXTRA_BODY: must" in done.stderr
    assert KEY not in done.stderr
