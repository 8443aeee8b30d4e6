"""`eval --baseline` and `--html`."""

import json
import os
from html.parser import HTMLParser
from pathlib import Path

import pytest
from support.saved import SAVED_AS

HEADER = "reply,options,expected\n"
ROWS = ["sdk,SDK Docs|Billing,SDK Docs\n", "sdk,SDK Docs|Billing,\n", "the tea,Tea|Coffee,Tea\n"]
CASES = HEADER + "".join(ROWS)
BOLD, SHY = ("--execute-confidence", 0.55), ("--execute-confidence", 1)
FIRST_RELEASE = Path(__file__).resolve().parents[1] / "fixtures/reports/first.json"


@pytest.fixture
def compare(cli, tmp_path):
    def run(now, *flags, then=CASES, save=str.encode, code=0):
        (tmp_path / "base.json").write_bytes(save(cli("eval", "-", "--json", stdin=then).stdout))
        return cli(
            "eval", "-", "--baseline", "base.json", *flags, stdin=now, cwd=tmp_path, code=code
        )

    return run


def changes(done):
    found = json.loads(done.stdout)["baseline"]
    listed = {
        way: [(turn["line"], turn.get("was"), turn["outcome"]) for turn in found[way]]
        for way in ("worse", "better", "changed")
    }
    return {
        key: value
        for key, value in (listed | {k: found[k] for k in ("new", "gone")}).items()
        if value
    }


def test_a_case_that_got_worse_fails_though_another_got_better(compare):
    assert changes(compare(CASES, "--json", *BOLD)) == {
        "worse": [(3, "right", "wrong")],
        "better": [(2, "confirmed", "right")],
    }
    done = compare(CASES, "--no-worse", *BOLD, code=1)
    assert "1 of 3 cases came out worse than in base.json" in done.stderr
    assert 'expected nothing acted on; was right, confirm "SDK Docs"\n' in done.stdout
    assert "0.00%  base.json\n      3    100.0%       0.0%   33.33%  this one\n" in done.stdout


def test_a_case_is_known_wherever_its_line_is_and_whatever_aliases_it_gains(compare):
    aliased = '"[{""label"": ""SDK Docs"", ""aliases"": [""sdk""]}, ""Billing""]"'
    now = HEADER + ROWS[2] + "2,A|B,B\n" + f"sdk,{aliased},SDK Docs\n"
    assert changes(compare(now, "--json", "--no-worse")) == {
        "better": [(4, "confirmed", "right")],
        "new": 1,
        "gone": 1,
    }


def test_twins_may_swap_lines(compare):
    twins = [{"ask": {"risky": risky}, "reply": "ok", "gold": "yes"} for risky in (True, False)]
    then, now = ("\n".join(map(json.dumps, cases)) for cases in (twins, twins[::-1]))
    assert changes(compare(now, "--json", "--no-worse", then=then)) == {}


def test_a_case_is_known_when_its_menu_is_edited(compare):
    now = CASES.replace("Tea|Coffee", "Tea|tea|Coffee")
    assert changes(compare(now, "--json", "--no-worse", code=1)) == {
        "worse": [(4, "right", "wrong")]
    }


def test_a_new_wrong_action_is_worse(compare):
    done = compare(CASES + "1,A|B,B\n" + ROWS[2], "--json", "--no-worse", code=1)
    assert changes(done) == {"worse": [(5, None, "wrong")], "new": 2}


def test_a_logged_reply_is_worse_once_it_is_no_longer_settled(compare):
    log = "reply,options\nsdk,SDK Docs|Billing\nthe tea,Tea|Coffee\n"
    bolder = compare(log, "--json", "--no-worse", *BOLD, then=log)
    assert changes(bolder) == {"changed": [(2, "asked_again", "settled")]}
    shyer = compare(log, "--json", "--no-worse", *SHY, then=log, code=1)
    assert changes(shyer) == {"worse": [(3, "settled", "asked_again")]}


def test_a_baseline_of_other_cases_passes_nothing(compare):
    assert "nothing was compared" in compare(HEADER + "1,A|B,A\n", "--no-worse", code=1).stderr


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_saved_baseline_reads_the_same(compare, form):
    assert changes(compare(CASES, "--json", "--no-worse", save=SAVED_AS[form])) == {}


@pytest.mark.parametrize(("flags", "code"), [((), 0), (BOLD, 1), (SHY, 1)])
def test_a_report_of_the_first_release_is_compared_by_its_figures(cli, flags, code):
    flags = ("--baseline", FIRST_RELEASE, "--no-worse", *flags)
    assert "has only figures" in cli("eval", "-", *flags, stdin=CASES, code=code).stdout


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda _: "", "it is empty"),
        (lambda text: text[:-9], "at byte"),
        (lambda _: "{}", "it has no counts"),
        (lambda text: text.replace(':"right"', ':"fine"'), "damaged"),
    ],
)
def test_a_bad_baseline_is_refused(compare, damage, cause):
    done = compare(CASES, save=lambda text: damage(text).encode(), code=2)
    assert "base.json is no report" in done.stderr and cause in done.stderr


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text, self.depth = [], set(), "", 0
        self.feed(path.read_text())

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attrs}
        self.depth += tag == "details"

    def handle_endtag(self, tag):
        self.depth -= tag == "details"

    def handle_data(self, data):
        self.text += data


def test_the_page_has_the_figures_the_plot_and_the_groups(cli, tmp_path):
    cases = CASES + "the blue plan,Basic|Pro,Pro\n1,A|B,B\n"
    done = cli("eval", "-", "--html", tmp_path / "a.html", stdin=cases)
    assert done.stdout == cli("eval", "-", stdin=cases).stdout
    page = Page(tmp_path / "a.html")
    marks = [
        "25.0%",
        "Wrong actions: 1",
        "not understood: blue",
        'an alias of "Pro"',
        "40.00% at 0.55",
    ]
    assert sorted(marks, key=page.text.index) == marks
    assert (page.tags.count("polyline"), page.tags.count("circle"), page.depth) == (3, 30, 0)
    assert not page.attributes & {"src", "href"} and "url(" not in page.text


def test_users_text_stays_text_on_the_page(cli, tmp_path):
    def page_with(text):
        ask = {"prompt": text, "options": [text + " a", "b"]}
        case = {"ask": ask, "reply": "zorp " + text, "tag": text}
        cases = [case, case | {"gold": "b"}, case | {"reply": "1", "gold": "b"}]
        name = text.replace("/", "") + ".jsonl"
        (tmp_path / name).write_text("\n".join(map(json.dumps, cases)))
        cli("eval", name, "--html", "a.html", cwd=tmp_path)
        return Page(tmp_path / "a.html")

    markup = "</q><script>x</script><img src=x onerror='y'>&lt;\"\x1b\u202e"
    page = page_with(markup)
    assert set(page.tags) == set(page_with("plain").tags) and "onerror" not in page.attributes
    assert "zorp " + markup[:-2] + "\\u001b\\u202e" in page.text


@pytest.mark.parametrize("flag", ["--html", "--proposals"])
def test_a_file_is_written_again_but_never_over_anything_else(cli, tmp_path, flag):
    (tmp_path / "a.csv").write_text(CASES)
    for _ in range(2):
        cli("eval", "a.csv", flag, "out", cwd=tmp_path)
    (tmp_path / "noted").write_text((tmp_path / "out").read_text().replace("\n", "\nmine\n", 1))
    for name, cause in [
        ("a.csv", "not eval's"),
        ("noted", "was edited"),
        ("no/out", "No such"),
        (".", "folder"),
    ]:
        assert cause in cli("eval", flag, name, "a.csv", cwd=tmp_path, code=2).stderr
    assert (tmp_path / "a.csv").read_text() == CASES
    assert sorted(os.listdir(tmp_path)) == ["a.csv", "noted", "out"]
