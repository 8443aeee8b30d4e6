"""`eval` with models: their errors, their suggestions, and the sweep of their thresholds."""

import json
import math

import pytest
from providers.mock_provider import MockProvider, error

LABELS = ["Calendar", "Bookmarks"]
# A reply, its cosines with the two labels, and what it means.
ROWS = [
    ("my saved web pages", (0.1, 0.7), "Bookmarks"),
    ("my plans for the spring", (0.45, 0.35), "Calendar"),
    ("my dentist visits", (0.3, 0.05), "Calendar"),
    ("my birthday reminders", (0.2, 0.5), "Calendar"),
    ("my heart is set on lisbon", (0.6, 0.2), ""),
]
CASES = "reply,options,expected\ncalendar,Calendar|Bookmarks,Calendar\n" + "".join(
    f"{reply},{'|'.join(LABELS)},{expected}\n" for reply, _, expected in ROWS
)


@pytest.fixture
def mock():
    meanings = {"Calendar": [1, 0, 0], "Bookmarks": [0, 1, 0]}
    meanings |= {reply: [a, b, math.sqrt(1 - a * a - b * b)] for reply, (a, b), _ in ROWS}
    verdict = {"intent": "select", "choiceId": "Calendar", "confidence": 0.9}
    with MockProvider(verdict, meanings=meanings) as provider:
        yield provider


@pytest.fixture
def report(cli, mock):
    def run(*flags, classifier=None, stdin=CASES, code=0):
        env = mock.variables(classifier, embedding=True)
        return json.loads(
            cli("eval", "-", "--json", *flags, stdin=stdin, env=env, code=code).stdout
        )

    return run


def suggestions(figures):
    return figures["confirmed"], figures["wrong_suggestions"]


def test_wrong_suggestions_stand_beside_right_ones(cli, mock, report):
    figures = report("--models", classifier="openai")
    assert (*suggestions(figures), figures["wrong"], figures["model_errors"]) == (3, 2, 0, 0)
    assert figures["wrong_suggestions_percent"] == pytest.approx(100 * 2 / 6)
    by = {group["name"]: suggestions(group) for group in figures["suggested_by"]}
    assert by == {"embedding": (1, 2), "classifier": (2, 0)}
    shown = cli("eval", "-", "--models", stdin=CASES, env=mock.variables(embedding=True)).stdout
    assert "3 1 2 33.3% embedding" in " ".join(shown.split())


def test_nothing_is_embedded_unless_asked(mock, report):
    figures = report("--sweep")
    assert (suggestions(figures), mock.requests) == ((0, 0), [])
    assert "similarity_sweep" not in figures


@pytest.mark.parametrize("job", ["classifier", "embedding"])
def test_a_dead_model_is_counted_and_fails_the_run(cli, mock, job):
    env = mock.variables() if job == "classifier" else mock.variables(None, embedding=True)

    def evaluate(*flags):
        (mock.script if job == "classifier" else mock.embedding_script).extend([error(500)] * 3)
        done = cli("eval", "-", "--models", "--failures", *flags, stdin=CASES, env=env, code=1)
        assert "5 of 6 cases had a model error" in done.stderr and "-:3: http_500" in done.stderr
        return done.stdout

    shown = evaluate()
    assert "      2  resting: after http_500\n" in shown
    assert 'expected "Bookmarks"; model error: http_500' in shown
    figures = json.loads(evaluate("--json"))
    assert figures["model_errors"] == figures["files"][0]["model_errors"] == 5
    causes = [(c["name"].split(":")[0], c["cases"]) for c in figures["model_error_causes"]]
    assert causes == [("http_500", 3), ("resting", 2)]
    assert figures["failures"][0]["model_error"].startswith("http_500")


def test_a_verdict_that_cannot_be_used_is_an_error(mock, report):
    mock.verdict = "Calendar, I think"
    assert report("--models", classifier="openai", code=1)["model_errors"] == 2


@pytest.mark.parametrize("answerer", [None, "openai"])
def test_with_no_model_named_the_run_fails(cli, mock, answerer):
    how = {"stdin": CASES, "env": mock.variables(None, answerer), "code": 1}
    done = cli("eval", "-", "--models", **how)
    assert "6  no_model: set CLARIFICATION_CLASSIFIER_MODEL or REPLYFIT_EMB" in done.stdout
    assert "6 of 6 cases had a model error" in done.stderr
    assert json.loads(cli("eval", "-", "--models", "--json", **how).stdout)["model_errors"] == 6


def test_a_sweep_embeds_each_text_once(mock, report):
    figures = report("--models", "--sweep")
    assert sorted(sum(mock.inputs, [])) == sorted(LABELS + [reply for reply, _, _ in ROWS])
    assert figures["sweep"] == report("--sweep")["sweep"]


def test_each_row_of_a_sweep_is_what_that_threshold_gives(report):
    """The values that are tried lie on a case's own cosine or lead, and one step past it."""
    others = ["--suggest-similarity", 0.25, "--suggest-margin", 0.09]
    figures = report("--models", "--sweep", *others, classifier="openai")
    for name, values in [("similarity", (0.3, 0.35, 0.5, 0.55)), ("margin", (0.1, 0.12, 0.26))]:
        rows = {row.pop(f"suggest_{name}"): row for row in figures[f"{name}_sweep"]}
        assert len({suggestions(rows[value]) for value in values}) == len(values)
        for value in values:
            direct = report("--models", *others, f"--suggest-{name}", value)
            assert rows[value].items() <= direct.items()


def test_a_sweep_weighs_all_of_a_long_list_unrounded(cli):
    options = [f"Room {n}" for n in range(300)]
    similarities = dict.fromkeys(options, 0.1) | {"Room 299": 0.499999, "Room 298": 0.3}
    case = {"ask": {"options": options}, "reply": ROWS[0][0], "similarities": similarities}
    text = json.dumps(case | {"gold": "Room 299"})
    figures = json.loads(cli("eval", "-", "--suggest", "--sweep", "--json", stdin=text).stdout)
    for name, highest in [("similarity", 0.45), ("margin", 0.18)]:
        rows = figures[f"{name}_sweep"]
        assert max(row[f"suggest_{name}"] for row in rows if row["confirmed"]) == highest
    shown = " ".join(cli("eval", "-", "--suggest", "--sweep", stdin=text).stdout.split())
    assert "1 1 0 100.0% 0.45 0 0 0 - 0.50" in shown and "precision suggest_margin" in shown


def test_a_table_can_say_topics_and_give_examples(mock, report):
    mock.meanings = {"where is it?": "it is late"}
    options = json.dumps(["Billing", {"label": "Delivery", "examples": ["it is late"]}])
    rows = [f"where is it?;{options};Delivery;{flag};{flag}\n" for flag in ("Yes", "no", "sales")]
    figures = report("--models", stdin="reply;options;expected;Topics;tag\n" + "".join(rows))
    assert {t["name"]: t["confirmed"] for t in figures["tags"]} == {"Yes": 1, "no": 0, "sales": 0}
