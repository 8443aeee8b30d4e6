import csv
import io
import json

import pytest
from support.saved import SAVED_AS
from support.terminal import on_terminal

# Some rows are labelled against what they say, so that every kind of outcome occurs.
ROWS = [
    ["reply", "options", "expected", "tag", "lang"],
    ["the second one", "Tea|Coffee", "Coffee", "menu", ""],
    ['"tea", please', "Tea | Coffee", "TEA", "menu", ""],
    ["sdk", "SDK Documentation|Billing", "SDK Documentation", "menu", ""],
    ["not sure", "Tea|Coffee", "Tea", "menu", ""],
    ["coffee", "Tea|Coffee", "", "trap", ""],
    ["maybe", "", "", "trap", ""],
    ["כן", "", "Yes", "consent", "he"],
    ["no", "", "yes", "consent", ""],
]
COUNTS = {"cases": 8, "answerable": 6, "resolved": 3, "confirmed": 1, "wrong": 2}


def table(rows=ROWS, **dialect):
    out = io.StringIO()
    csv.writer(out, lineterminator="\n", **dialect).writerows(rows)
    return out.getvalue()


def json_lines():
    lines = []
    for reply, labels, expected, tag, lang in ROWS[1:]:
        labels = [label.strip() for label in labels.split("|") if label]
        ask = (
            {"options": [{"id": s.lower(), "label": s} for s in labels]}
            if labels
            else {"kind": "consent"}
        )
        case = {
            "ask": ask,
            "reply": reply,
            "gold": expected.lower() or None,
            "tag": tag,
            "lang": lang or "en",
        }
        lines.append(json.dumps(case | {"intent": "of another scheme"}, ensure_ascii=False) + "\n")
    return "".join(lines)


@pytest.fixture
def report(cli):
    return lambda text, *flags, **how: json.loads(
        cli("eval", "-", "--json", *flags, stdin=text, **how).stdout
    )


def counts(figures):
    return {key: figures[key] for key in COUNTS}


def test_the_figures(report):
    figures = report(table())
    assert counts(figures) == COUNTS
    assert (figures["resolved_percent"], figures["wrong_percent"]) == (50, 25)
    tags = [(t["name"], t["cases"], t["resolved_percent"], t["wrong"]) for t in figures["tags"]]
    assert tags == [("consent", 2, 50, 1), ("menu", 4, 50, 0), ("trap", 2, None, 1)]
    assert [(t["name"], t["cases"]) for t in figures["languages"]] == [("en", 7), ("he", 1)]
    bands = figures["confidence"]
    assert (sum(b["acted"] for b in bands), sum(b["right"] for b in bands)) == (5, 3)
    assert "failures" not in figures


def test_the_table_and_the_failures(cli, tmp_path):
    (tmp_path / "a.csv").write_text(table())
    (tmp_path / "b.jsonl").write_text(json_lines())
    done = cli("eval", "a.csv", "b.jsonl", "--failures", cwd=tmp_path)
    assert "     16     50.0%      16.7%   25.00%  all files\n" in done.stdout
    assert 'a.csv:6: wrong: "coffee" got execute "Coffee"' in done.stdout
    assert 'b.jsonl:3: missed: "sdk" got confirm "sdk documentation"' in done.stdout
    assert done.stderr == ""


@pytest.mark.parametrize("form", SAVED_AS)
@pytest.mark.parametrize("text", [table(), json_lines()], ids=["csv", "jsonl"])
def test_a_saved_file_gives_the_same_report(report, form, text):
    assert report(SAVED_AS[form](text)) == report(table())


@pytest.mark.parametrize(
    "text",
    [
        table(delimiter=";"),
        table(delimiter="\t"),
        table(delimiter="|"),
        table(quoting=csv.QUOTE_ALL),
        "sep=;\n" + table(delimiter=";"),
        '"Replies" of May, all teams\n,,,,\n' + table() + ",,,,\n# the end, at last\n",
        table([["User reply", "CHOICES", "Expected_Answer", "Category", "Language"], *ROWS[1:]]),
        table([["", *row[::-1], "note", "", ""] for row in ROWS]),
        table().replace("Tea,menu", "Tea, MENU "),
        table(ROWS[:4]) + table(ROWS[:1] + ROWS[4:]),
    ],
)
def test_a_spreadsheets_habits_give_the_same_report(report, text):
    assert report(text) == report(table())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "-: the file holds no cases"),
        ("reply,options\nyes,\n", '"reply" and "expected"'),
        ("reply,gold,answer\nyes,yes,no\n", '-:1: two columns could be "expected"'),
        ("reply,expected\nyes, sure,yes\n", "-:2: the row has more cells"),
        ("reply,expected\nyes;yes\n", "-:2: the row has no ','"),
        ('reply,expected\n"a\nb",\n"yes,yes\n', "-:4: a quote is opened"),
        ('reply,expected\n"yes" he said,yes\n', "-:2: text follows a closing quote"),
        (
            "reply,expected\ntea,Tea\n",
            '-:2: a case without options expects yes, no or nothing, not "Tea"',
        ),
        ("reply,options,expected\ntea,Tea|Coffee,Te\n", '-:2: the expected answer "Te" is none'),
        ("reply,options,expected\nus,US|us,Us\n", "fits several options"),
        ("reply,expected,action\nyes,yes,go\n", '-:2: "go" is not one of replyfit\'s actions'),
        ("reply,expected\nsí,yes\n".encode("cp1252"), "-:2: this is not UTF-8 but Windows-1252"),
        (b"PK\x03\x04....", "workbook"),
        ('[\n{"reply": "yes"}]', "JSON array"),
        ('{"reply": "yes"}', '-:1: a case needs one "gold"'),
        ('{"reply": "yes", "gold": null}\n{"reply"', "-:2: each line must be one JSON object"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_refused_with_its_cause(cli, text, message):
    done = cli("eval", "-", stdin=text, code=2)
    assert message in done.stderr
    assert done.stdout == ""


def test_what_is_asked_beside_the_question_can_be_expected(cli):
    text = (
        "reply,options,expected,intent\n"
        "show me more,Tea|Coffee,,more\n"
        "talk to a human,,,handoff\n"
        "you pick,Tea|Coffee,,indifferent\n"
    )
    cli("eval", "-", "--strict", stdin=text)
    wrong = text + "tea,Tea|Coffee,Tea,more|indifferent\n"
    assert "intent more|indifferent" in cli("eval", "-", "--failures", stdin=wrong).stdout


def test_intent_and_action_must_match_too(report):
    text = (
        "reply,options,expected,intent,action\n"
        "not sure,Tea|Coffee,,noise|hesitate,Clarify\n"
        "not sure,Tea|Coffee,,,pass\n"
        "tea,Tea|Coffee,Tea,repair,\n"
        "sdk,SDK Documentation|Billing,SDK Documentation,,confirm\n"
    )
    figures = report(text, "--failures")
    assert [(f["line"], f["failure"]) for f in figures["failures"]] == [
        (3, "mismatched"),
        (4, "mismatched"),
    ]
    assert (figures["mismatched"], figures["resolved"], figures["wrong"]) == (2, 0, 0)


def test_options_may_be_json_and_answers_their_ids(report):
    options = json.dumps([{"id": "t", "label": "Tea"}, {"id": "c", "label": "Coffee | Milk"}])
    rows = [ROWS[0], ["1", options, "t"], ["2", options, "Coffee | Milk"], ["#2", "[a]|[b]", "[b]"]]
    assert report(table(rows))["resolved"] == 3


def test_an_approval_is_scored_by_the_calls_that_run(report):
    ask = {"kind": "approval", "id": "r7", "options": ["Email Bob", "Run tests"]}
    cases = [
        {"ask": ask, "reply": "1 no, 2 yes", "gold": ["Run tests"]},
        {"ask": ask, "reply": "yes, tomorrow", "gold": "no"},
        {"ask": ask, "reply": "yes", "gold": ["Run tests"]},
    ]
    figures = report("\n".join(map(json.dumps, cases)))
    assert (figures["resolved"], figures["wrong"]) == (2, 1)


def test_several_choices_and_targets_are_scored(report):
    ask = {"options": ["Tea", "Coffee"], "multi": True}
    cases = [
        {"ask": ask, "reply": "both", "gold": ["Tea", "Coffee"]},
        {"ask": ask, "reply": "both", "gold": "Tea"},
        {"targets": ["Calendar"], "reply": "open calendar", "gold": None},
    ]
    figures = report("\n".join(map(json.dumps, cases)))
    assert (figures["resolved"], figures["wrong"]) == (1, 2)


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--max-wrong 25 --min-resolved 50", ""),
        ("--max-wrong 24.9", "25.00% wrong is above --max-wrong 24.9"),
        ("--min-resolved 50.1", "50.00% resolved is below --min-resolved 50.1"),
        ("--strict", "4 of 8 cases"),
    ],
)
def test_limits_decide_the_exit_code(cli, flags, complaint):
    done = cli("eval", "-", *flags.split(), stdin=table(), code=1 if complaint else 0)
    assert complaint in done.stderr


def test_a_refused_case_fails_the_run_and_is_not_counted(report):
    figures = report(table() + "tea,Tea|Tea,,,\n", code=1)
    assert (counts(figures), figures["refused"]) == (COUNTS, 1)


def test_each_row_of_a_sweep_is_what_that_threshold_gives(report):
    sweep = report(table(), "--sweep")["sweep"]
    assert [row["execute_confidence"] for row in sweep] == [n / 100 for n in range(55, 101, 5)]
    assert sweep[0]["resolved"] > sweep[-1]["resolved"]
    for row in sweep:
        assert counts(row) == counts(
            report(table(), "--execute-confidence", row["execute_confidence"])
        )


def test_a_terminal_gets_a_progress_bar(replyfit_bin, tmp_path):
    (tmp_path / "a.csv").write_text(table())
    assert "...] 4/8" in on_terminal([replyfit_bin, "eval", tmp_path / "a.csv"])


def test_a_case_has_its_own_time_and_attributes(report):
    options = [{"label": f"Slot {day}", "attributes": {"day": f"2027-01-0{day}"}} for day in (5, 6)]
    cases = [(f"2027-01-0{day}T09:00:00+01:00", f"Slot {day + 1}") for day in (4, 5)]
    cases += [("", ""), ("at lunch", "")]
    rows = [["tomorrow", json.dumps(options), expected, now] for now, expected in cases]
    lines = [
        json.dumps(
            {"ask": {"options": options}, "reply": "tomorrow", "now": now, "gold": gold or None}
        )
        for now, gold in cases
    ]
    for text in (table([["reply", "options", "expected", "Now"], *rows]), "\n".join(lines)):
        assert report(text, "--strict")["resolved"] == 2
