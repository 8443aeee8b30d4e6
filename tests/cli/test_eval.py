import csv
import io
import json
import unicodedata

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
    assert report(SAVED_AS[form](text)) == report(text)
    assert counts(report(text)) == COUNTS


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
        ("reply,note\nyes,\n", '"reply" and "expected"'),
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
        ('{"reply": "yes", "gold": {}}', '-:1: "gold" must be an option'),
        ("reply,expected,lang\nsí,yes,Klingon\n", '-:2: "Klingon" is no language'),
        ('{"targets": ["Mail"], "reply": "mail", "gold": "Male"}', '"Male" is none of the options'),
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


def test_wrong_actions_come_first_and_then_misses_by_cause_and_word(cli, report):
    missed = ["sdk", "a teal one", "the blue plan", "Blue, thanks", "nice blue thingy"]
    rows = [[reply, "SDK Docs|Billing", "SDK Docs"] for reply in [*missed, "billing"]]
    text = table([ROWS[0][:3], *rows])
    figures = report(text, "--failures")
    assert [f["reply"] for f in figures["failures"]] == ["billing", *missed[2:], *missed[1::-1]]
    causes = [
        (
            cause["reason"],
            [(group.get("not_understood"), group["count"]) for group in cause["groups"]],
        )
        for cause in figures["misses"]
    ]
    assert causes == [("no_match", [(["blue"], 3), (["teal"], 1)]), ("hint", [(None, 1)])]
    shown = cli("eval", "-", stdin=text).stdout
    marks = ['wrong: "billing"', "4 × no_match", "3 × not understood: blue", "1 × hint", "cases"]
    assert sorted(marks, key=shown.index) == marks
    assert (
        "nice blue" not in shown
        and "nice blue" in cli("eval", "-", "--failures", stdin=text).stdout
    )


def test_a_miss_is_grouped_by_whole_words_or_else_by_its_doubts(report):
    rows = [["maybe tea", "Tea|Coffee", "Tea", "", ""], ["麒麟", "お茶|コーヒー", "お茶", "", "ja"]]
    groups = [cause["groups"][0] for cause in report(table([ROWS[0], *rows]))["misses"]]
    assert (groups[0]["doubts"], groups[1]["not_understood"]) == (["hedged"], ["麒麟"])


def test_a_short_report_says_how_much_it_leaves_out(cli):
    text = table([ROWS[0], *[["tea", "Tea|Coffee", "Coffee"]] * 12])
    shown = cli("eval", "-", stdin=text).stdout
    assert shown.count(": wrong: ") == 10 and "and 2 more (--failures lists all)" in shown


DRINKS = [{"id": "t", "label": "Tea", "aliases": ["chai"]}, {"id": "c", "label": "Coffee"}]
PLACES = [{"id": "cal", "label": "Calendar"}]
CALLS = {"kind": "approval", "id": "r7", "options": DRINKS}


@pytest.mark.parametrize(
    ("case", "right", "other"),
    [
        ({"ask": {"options": DRINKS}, "targets": PLACES, "reply": "2"}, "Coffee", "Calendar"),
        ({"targets": PLACES + DRINKS, "reply": "open calendar"}, "calendar", "Tea"),
        ({"ask": {"kind": "consent"}, "targets": PLACES, "reply": "sure"}, "Yes", "No"),
        ({"ask": {"said": "Which?\n1. Tea\n2. Coffee"}, "reply": "the last"}, "COFFEE", "Tea"),
        ({"ask": {"said": "Shall I send it?"}, "reply": "no"}, "No", "Y"),
        ({"ask": {"said": "Which?\n1. Tea\n2. Coffee"}, "reply": "tea"}, 1, 2),
        ({"ask": {"options": DRINKS}, "reply": "tea"}, "Chai", "C"),
        ({"ask": {"kind": "consent"}, "reply": "sure"}, True, False),
        ({"ask": {"options": DRINKS, "multi": True}, "reply": "both"}, ["Coffee", "t"], ["t"]),
        ({"ask": {"options": DRINKS, "multi": True}, "reply": "both"}, "Coffee | Tea", "c"),
        ({"ask": CALLS, "reply": "yes"}, "yes", "No"),
        ({"ask": CALLS, "reply": "no"}, [], ["Tea"]),
        ({"ask": {"kind": "consent"}, "reply": "klar", "lang": "de"}, "Ja", "nein"),
    ],
)
def test_a_label_means_its_option_wherever_the_options_are(cli, report, case, right, other):
    cases = [case]
    if "ask" in case:
        asked = json.loads(cli("run", stdin=json.dumps(case | {"reply": "hmm"})).stdout)
        cases += [{key: case[key] for key in case if key != "ask"} | {"state": asked["state"]}]
    for one in cases:
        figures = report("\n".join(json.dumps(one | {"gold": gold}) for gold in (right, other)))
        assert [entry["outcome"] for entry in figures["outcomes"]] == ["right", "wrong"]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("Чай|Кофе", "чай"),
        ("Café|Thé", unicodedata.normalize("NFD", "Café")),
        (unicodedata.normalize("NFD", "Café|Cafe|café"), "Café"),
        ("Café|Cafe", "CAFÉ"),
        ("Καφές|Τσάι", "ΚΑΦΕΣ"),
        ("Straße|Weg", "STRASSE"),
        ("Green tea|Coffee", "green\u00a0tea\u200f"),
    ],
)
def test_a_label_may_be_spelt_otherwise(report, options, expected):
    assert report(table([ROWS[0], ["1", options, expected]]))["resolved"] == 1


@pytest.mark.parametrize(
    ("name", "tag", "yes"),
    [
        ("Spanish", "es", "claro que sí"),
        ("español", "es", "claro que sí"),
        ("SPANISCH", "es", "claro que sí"),
        ("Spanish (Mexico)", "es", "claro que sí"),
        ("Chinese (Traditional)", "zh-Hant", "沒問題"),
        ("Farsi", "fa", "بله"),
        ("Dansk", "da", "ja"),
    ],
)
def test_a_language_may_be_given_by_name(cli, report, name, tag, yes):
    rows = [[yes, "", "yes", "", name], [yes, "", "yes", "", tag], [yes, "", "yes", "", ""]]
    figures = report(table([ROWS[0], *rows]), "--lang", name)
    assert [(row["name"], row["resolved"]) for row in figures["languages"]] == [(tag, 3)]
    case = json.dumps({"ask": {"kind": "consent"}, "reply": yes, "lang": name, "gold": "yes"})
    assert f"is read as {tag} here" in cli("eval", "-", "--strict", stdin=case).stderr


def test_a_language_without_a_pack_is_named_once(cli):
    done = cli("eval", "-", "--strict", stdin="reply,expected,lang\n" + "yes,yes,qaa\n" * 2)
    assert done.stderr.count('there is no pack for "qaa"') == 1


def test_an_option_that_is_not_found_in_a_message_is_a_miss(report):
    case = {"ask": {"said": "Here you are."}, "reply": "tea", "gold": "Tea"}
    assert report(json.dumps(case), "--failures")["failures"][0]["failure"] == "missed"


def test_a_confirm_of_several_is_held_to_all_of_them(report):
    case = {
        "ask": {"options": ["Tea", "Milk", "Sugar"], "multi": True},
        "reply": "maybe tea and sugar",
    }
    golds = [["Sugar", "Tea"], ["Tea"], ["Tea", "Milk", "Sugar"]]
    figures = report("\n".join(json.dumps(case | {"gold": gold}) for gold in golds))
    assert (figures["confirmed"], figures["wrong_suggestions"]) == (1, 1)
