"""`eval` on logs without labels, and what it proposes from them."""

import json
import re

import pytest
from support.saved import SAVED_AS

PLANS = {"prompt": "Which plan?", "options": ["Basic", {"id": "p", "label": "Pro"}, "Team"]}
SEND = {"prompt": "Shall I send it?"}
CALLS = {"kind": "approval", "id": "r7", "options": ["Email Bob", "Run tests"]}
FIGURES = ("replies", "settled", "asked_again", "passed_on", "let_go")


def lines(turns):
    return "".join(json.dumps(turn) + "\n" for turn in turns)


def log_of(*conversations):
    """Each is an ask and its replies or requests. Their turns lie among each other's."""
    turns = []
    for name, (ask, *replies) in enumerate(conversations):
        for place, reply in enumerate(replies):
            turn = {"reply": reply} if isinstance(reply, str) else reply
            turns += [(place, {"conversation": name} | ({} if place else {"ask": ask}) | turn)]
    return [turn for _, turn in sorted(turns, key=lambda pair: pair[0])]


@pytest.fixture
def report(cli, tmp_path):
    def run(log, *flags):
        text = lines(log) if isinstance(log, list) else log
        flags = ("--json", "--proposals", tmp_path / "proposals.txt", *flags)
        return json.loads(cli("eval", "-", *flags, stdin=text).stdout)

    return run


def figures(row):
    return tuple(row[key] for key in FIGURES)


def proposed(found):
    return [
        (p["phrase"], p.get("alias_of") or p["section"], p["saves"]) for p in found["proposals"]
    ]


MIXED = log_of(
    (PLANS, "the blue plan", "2"),
    (PLANS, "I want the blue one please", {"picked": "p"}),
    (PLANS, "is it monthly?", "never mind"),
    (SEND, "yes"),
)


def test_replies_are_counted_by_what_became_of_them_and_by_question(cli, report):
    found = report(MIXED)
    assert (figures(found), found["cases"], found["wrong_percent"]) == ((6, 2, 2, 1, 1), 0, None)
    assert [(row["name"], figures(row)) for row in found["questions"]] == [
        ("Which plan?", (5, 1, 2, 1, 1)),
        ("Shall I send it?", (1, 1, 0, 0, 0)),
    ]
    assert found["unsettled"][0]["groups"][0]["not_understood"] == ["blue"]
    shown = cli("eval", "-", stdin=lines(MIXED)).stdout
    assert "        5    20.0%        40.0%      20.0%   20.0%  Which plan?\n" in shown
    assert "resolved" not in shown and "--proposals FILE" in shown


def test_a_question_without_a_prompt_is_named_by_its_options(report):
    asks = [{"options": ["Tea", "Coffee"]}, {"options": ["é" * 200]}, {"kind": "consent"}, None]
    found = report([{"ask": ask, "reply": "1", "conversation": n} for n, ask in enumerate(asks)])
    assert {row["name"] for row in found["questions"]} == {
        "Tea | Coffee",
        "é" * 50 + "…",
        "(yes or no)",
        "(no question was open)",
    }


def with_states(cli, turns):
    state = None
    for turn in turns:
        yield turn | {"state": state}
        state = json.loads(cli("run", stdin=json.dumps(turn | {"state": state})).stdout)["state"]


TURNS = [{"ask": PLANS, "reply": "the blue plan"}, {"reply": "2"}]
OTHER = {"ask": PLANS, "reply": "teal"}
TABLE = (
    "Session ID;Question;Options;Text;Clicked;Intent\n7;Which plan?;Basic|Pro;the blue plan;;x\n"
)


@pytest.mark.parametrize(
    "log",
    [
        lambda _: TURNS,
        lambda _: [turn | {"ask": PLANS, "session_id": "s"} for turn in TURNS],
        lambda _: [{"chatId": 7, "request": turn, "decision": {}} for turn in TURNS],
        lambda _: [
            turn | {"conversation": {"id": name}}
            for turn, name in zip([TURNS[0], OTHER, TURNS[1]], "aba", strict=True)
        ],
        lambda _: [TURNS[0] | {"user_id": 1}, OTHER | {"user_id": 2}, TURNS[1] | {"user_id": 1}],
        lambda _: [
            turn | {"chat_id": 7, "thread_id": thread}
            for turn, thread in zip([TURNS[0], OTHER, TURNS[1]], [1, 2, 1], strict=True)
        ],
        lambda _: [turn | {"message_id": turn["reply"], "chat": 1} for turn in [TURNS[0], *TURNS]],
        lambda _: TABLE.replace("Session ID", "User") + "7;;;2;;\n",
        lambda cli: list(with_states(cli, TURNS)),
        lambda cli: [turn | {"conversation": "c"} for turn in with_states(cli, TURNS)],
        lambda _: [TURNS[0] | {"thread_id": 1}, TURNS[1] | {"thread_id": 1, "gold": "Pro"}],
        lambda _: [TURNS[0] | {"gold": "Pro"}],
        lambda _: TABLE.replace("the blue plan", "hmm") + "7;;;the blue plan;;\n7;;;2;;\n",
        lambda _: TABLE + "8;;;yes;;\n7;;;2;;\n",
        lambda _: TABLE + TABLE.split("\n")[0] + "\n7;Which plan?;Basic|Pro;;Pro;\n",
    ],
)
def test_a_conversation_is_followed_however_it_was_logged(cli, report, log):
    assert proposed(report(log(cli))) == [("blue plan", "Pro", 1)]


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_saved_log_gives_the_same_report(report, form):
    assert report(SAVED_AS[form](lines(MIXED))) == report(MIXED)


def test_turns_that_nothing_links_are_not_taken_for_a_conversation(cli, report):
    log = [turn | {"ask": PLANS} for turn in TURNS]
    assert proposed(report(log)) == []
    assert 'Does each have its "conversation"' in cli("eval", "-", stdin=lines(log)).stdout


def test_labelled_cases_stand_each_by_itself(cli):
    case = {"ask": PLANS, "session": "s"}
    log = [case | {"reply": "not basic", "gold": None}, case | {"reply": "1", "gold": "Basic"}]
    log += [case | {"reply": "hmm", "gold": None}]
    log += [{"session": "s", "targets": ["Mail"], "reply": "open mail", "gold": "Mail"}]
    cli("eval", "-", "--strict", stdin=lines(log))
    cli("eval", "-", "--strict", stdin="session,options,reply,expected\n1,A|B,hmm,\n1,,sure,yes\n")
    cli("eval", "-", "--strict", stdin="user,options,reply,expected\n1,A|B,hmm,\n1,,2,\n")


@pytest.mark.parametrize(
    ("conversation", "expected"),
    [
        ((PLANS, "lemme snag the pro", "yes"), ("lemme snag", "want")),
        (({"options": ["SDK Docs", "Billing"]}, "sdk", "yes"), ("sdk", "SDK Docs")),
        ((PLANS, "the blue plan", "hmm", "the second"), ("blue plan", "Pro")),
        ((SEND, "sounds gucci", "yes"), ("sounds gucci", "approve")),
        ((SEND, "um, not on your nelly", "no"), ("not on your nelly", "refuse")),
        ((SEND, "hard pass bruv", "no"), ("bruv", "filler")),
        ((CALLS, "fo shizzle", "yes"), ("fo shizzle", "allow.casual")),
        ((PLANS, "not the blue one", "2"), None),
        ((PLANS, "no blue", "2"), None),
        ((PLANS, {"reply": "no quiero boleta", "lang": "es"}, "2"), None),
        ((PLANS, "asdfgh", "2"), None),
        ((SEND | {"risky": True}, "backing up", "yes"), None),
        ((PLANS, "is the blue plan monthly?", "2"), None),
        ((PLANS, "blue or green", "2"), None),
        ((PLANS, "the blue plan", "never mind", "2"), None),
        ((PLANS, "the blue plan", "2", "no, not that"), None),
        ((PLANS, "the blue plan", {"ask": SEND, "reply": "yes"}), None),
        ((PLANS, "the blue plan"), None),
        ((SEND, "if zorp agrees", "yes"), None),
        ((SEND, "zorp | [no]", "yes"), None),
        (({"said": "Which?\n1. Basic\n2. Pro"}, "teal", "the blue plan", "2"), None),
    ],
)
def test_what_is_proposed(report, conversation, expected):
    assert proposed(report(log_of(conversation))) == ([(*expected, 1)] if expected else [])


def test_a_proposal_counts_every_turn_that_it_saves_and_the_commonest_comes_first(report):
    blue = ["the blue plan", "Blue please", "I'll take the blue one"]
    log = log_of((SEND, "sounds gucci", "yes"), *[(PLANS, reply, "2") for reply in blue])
    assert proposed(report(log)) == [("Blue", "Pro", 3), ("sounds gucci", "approve", 1)]


@pytest.mark.parametrize("other", ["3", "none of those"])
def test_a_proposal_that_would_act_wrongly_is_dropped_or_says_so(report, tmp_path, other):
    against = [(PLANS, "blue", other), (PLANS, "blue", "never mind")]
    assert proposed(report(log_of(*[(PLANS, "blue", "2")] * 10, *against))) == []
    (found,) = report(log_of(*[(PLANS, "blue", "2")] * 11, *against))["proposals"]
    assert (found["saves"], found["misleads"], found["unknown"]) == (11, 1, 1)
    text = (tmp_path / "proposals.txt").read_text()
    assert 'wrongly in 1, such as:\n#   -:12: "blue"' in text and 'as:\n#   -:13: "blue"' in text


def test_the_files_lines_save_their_turns_once_they_are_copied(report, tmp_path):
    (tmp_path / "team.pack").write_text("[pack]\ntag = es\n[agree]\nzorp\n")
    spanish = [{"reply": reply, "lang": "es"} for reply in ("chachi piruli", "zorp")]
    log = log_of((PLANS, "the blue plan", "2"), (SEND, *spanish))
    flags = ("--pack", tmp_path / "team.pack")
    assert report(log, *flags)["asked_again"] == report(log, *flags)["asked_again"] == 2
    alias, *phrases = re.findall(r"^[^#\n].*", (tmp_path / "proposals.txt").read_text(), re.M)
    log[0]["ask"] = PLANS | {"options": ["Basic", json.loads(alias), "Team"]}
    with (tmp_path / "team.pack").open("a") as pack:
        pack.write("\n".join(phrases))
    assert report(log, *flags)["asked_again"] == 0


@pytest.mark.parametrize("flag", ["--strict", "--max-wrong=1", "--min-resolved=1"])
@pytest.mark.parametrize(
    ("log", "message"),
    [
        (TABLE, '-:2: a case needs the column "expected"'),
        (lines(TURNS), '-:1: a case needs one "gold"'),
    ],
)
def test_a_limit_is_never_met_for_want_of_labels(cli, flag, log, message):
    assert message in cli("eval", "-", flag, stdin=log, code=2).stderr


def test_a_sweep_shows_how_much_would_be_settled(report):
    sweep = report(log_of(({"options": ["SDK Docs", "Billing"]}, "sdk")), "--sweep")["sweep"]
    assert (sweep[0]["settled"], sweep[-1]["settled"]) == (1, 0)


@pytest.mark.parametrize(
    ("log", "notice"),
    [
        ("prompt,buttons,reply,should_be\nWhich?,A|B,a,A\n", "not read: buttons, should_be"),
        ('options,reply\n"Tea, Coffee",tea\n', "-:2: options are parted by |"),
        ("options,reply\nTea|Coffee,java\n,2\n", "-:3: a row that names no question"),
        (lines(TURNS), "-:2: a line with no ask, state or conversation"),
        (lines(TURNS), '-:1: a request without "lang" is in English'),
    ],
)
def test_what_may_be_misread_is_said(cli, log, notice):
    assert notice in cli("eval", "-", "--lang", "de", stdin=log).stderr


def test_a_labelled_row_may_go_on_with_its_conversations_question(cli):
    rows = "conversation,options,reply,expected\n1,Tea|Coffee,java,\n2,,yes,yes\n1,,2,Coffee\n"
    assert cli("eval", "-", "--strict", stdin=rows).stderr == ""


@pytest.mark.parametrize(("label", "way", "code"), [("Pro", "better", 0), ("Basic", "worse", 1)])
@pytest.mark.parametrize("has_states", [False, True])
def test_a_fix_is_held_to_how_the_conversation_ended(cli, tmp_path, label, way, code, has_states):
    def log(aliased):
        options = [
            {"label": name, "aliases": ["blue"] * (name == aliased)} for name in ("Basic", "Pro")
        ]
        turns = [{"ask": {"options": options}, "reply": "blue"}, {"reply": "hmm"}, {"reply": "2"}]
        return lines(
            turn | {"chat": 1} for turn in (with_states(cli, turns) if has_states else turns)
        )

    (tmp_path / "base.json").write_text(cli("eval", "-", "--json", stdin=log(None)).stdout)
    flags = ("--json", "--sweep", "--baseline", tmp_path / "base.json", "--no-worse")
    found = json.loads(cli("eval", "-", *flags, stdin=log(label), code=code).stdout)
    listed = {key: len(found["baseline"][key]) for key in ("worse", "better", "changed")}
    assert listed == {"worse": 0, "better": 0, "changed": 0, way: 1}
    assert figures(found) == figures(found["sweep"][0]) == (1, 1, 0, 0, 0)


def test_many_conversations_at_once_are_kept_apart(report):
    ask = {"options": [{"label": "Basic", "aliases": ["starter"]}, "Pro"]}
    found = report(
        log_of(*[(ask, "teal", "starter"), (ask, "blue", "2"), (ask, "blue", "pro")] * 50)
    )
    assert proposed(found) == [("blue", "Pro", 100), ("teal", "Basic", 50)]
