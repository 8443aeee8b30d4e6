import json
import re
from pathlib import Path

import pytest
from support.terminal import on_terminal

MENU = ["--option", "Tea", "--option", "Coffee"]


def test_piped_output_is_the_decision_that_run_gives(cli):
    request = {"reply": "the second one", "ask": {"options": ["Tea", "Coffee"]}}
    output = cli("ask", "the second one", *MENU).stdout
    assert json.loads(output)["choice"] == "Coffee"
    assert output == cli("run", stdin=json.dumps(request)).stdout


@pytest.mark.parametrize(
    ("args", "field", "value"),
    [
        (["ok", "--consent"], "action", "advance"),
        (["ok", "--consent", "--risky"], "action", "confirm"),
        (["both", *MENU, "--multi"], "choices", ["Tea", "Coffee"]),
        (["2", "--consent", "--numbered"], "action", "decline"),
        (["b", *MENU, "--lettered"], "choice", "Coffee"),
        (["shawn", "--option", "Sean", "--option", "Priya", "--spoken"], "reason", "sounds_alike"),
        (["yes", "--consent", "--spoken"], "action", "advance"),
        (["open the calendar", "--consent", "--required"], "action", "clarify"),
        (["open calendar", "--target", "Calendar"], "target", "Calendar"),
        (["-5", "--option", "5", "--option", "-5"], "choice", "-5"),
        ([*MENU, "--", "--tea"], "choice", "Tea"),
    ],
)
def test_flags_shape_the_question(cli, args, field, value):
    assert json.loads(cli("ask", *args).stdout)[field] == value


def test_a_terminal_gets_text_in_colour_unless_that_is_refused(replyfit_bin):
    command = [replyfit_bin, "ask", "coffee", *MENU]
    assert on_terminal(command).startswith('\x1b[0;32mexecute "Coffee"')
    plain = on_terminal(command, env={"NO_COLOR": "1"})
    assert plain.startswith('execute "Coffee"') and "\x1b" not in plain
    assert json.loads(on_terminal([*command, "--json"]))["choice"] == "Coffee"


def test_why_shows_words_evidence_and_rule(cli):
    args = ["ask", "not tea, cofee", *MENU, "--why"]
    text = cli(*args, "--text").stdout
    assert re.search(r"negation +not\n", text)
    assert 'cofee  read as "coffee"' in text
    assert "Tea  (negated)" in text
    assert f"Rule\n  {json.loads(cli(*args).stdout)['trace']['rule']};" in text


def trace_of(cli, *args):
    return json.loads(cli("ask", *args, "--why").stdout)["trace"]


def test_why_names_every_role_and_trait(cli, tmp_path):
    header = (Path(__file__).resolve().parents[2] / "src/pack/roles.h").read_text()
    traits = re.findall(r'X\(\w+, "(link\.\w+)"', header)
    sections = "".join(f"[{name}]\nzorp\n" for name in ["glue", *traits])
    (tmp_path / "a.pack").write_text(f"[pack]\ntag = en\nformat = 2\n{sections}")
    args = ["zorp qxqxq", "--consent", "--pack", tmp_path / "a.pack"]
    known, unknown = trace_of(cli, *args)["words"]
    assert (known["role"], known["roles"], known["traits"]) == ("glue", ["link", "glue"], traits)
    assert unknown.keys() == {"text", "role", "start", "end"}
    names = ", ".join(["glue", "link", *traits])
    assert f"  {names}  zorp\n" in cli("ask", *args, "--why", "--text").stdout


@pytest.mark.parametrize(
    ("reply", "setting"),
    [
        ("tea", "alone"),
        ("I want tea", "framed"),
        ("I want tea zorp", "asked"),
        ("zorp tea", "loose"),
    ],
)
def test_why_gives_a_mention_its_setting(cli, reply, setting):
    words = trace_of(cli, reply, *MENU)["words"]
    assert {word["text"]: word["setting"] for word in words if "setting" in word} == {
        "tea": setting
    }


@pytest.mark.parametrize("reply", ["not the tea, coffee", "tea, no wait, coffee"])
def test_why_marks_only_a_mention_as_negated(cli, reply):
    words = trace_of(cli, reply, *MENU)["words"]
    assert [(word["text"], word["negated"]) for word in words if "negated" in word] == [
        ("tea", True)
    ]


def test_why_names_the_doubts_of_a_mention(cli):
    assert trace_of(cli, "to", *MENU)["words"][0]["doubts"] == ["homophone"]
    assert "?homophone  to  -> Coffee\n" in cli("ask", "to", *MENU, "--why", "--text").stdout


@pytest.mark.parametrize(
    ("args", "doubt"),
    [(["maybe tea", *MENU], "hedged"), (["I see", "--consent"], "only_understood")],
)
def test_why_names_the_doubts_of_the_whole_reply(cli, args, doubt):
    assert trace_of(cli, *args)["doubts"] == [doubt]
    assert f"Doubts\n  {doubt}\nRule" in cli("ask", *args, "--why", "--text").stdout


def test_why_leaves_out_doubts_where_there_are_none(cli):
    assert "doubts" not in cli("ask", "tea", *MENU, "--why").stdout
    assert "Doubts" not in cli("ask", "tea", *MENU, "--why", "--text").stdout


def test_a_described_word_is_negated_and_doubted_but_has_no_setting(cli):
    options = [{"label": "Bag", "description": "blue leather"}, "Tea"]

    def trace(reply):
        request = {"ask": {"options": options}, "reply": reply, "trace": True}
        return json.loads(cli("run", stdin=json.dumps(request)).stdout)["trace"]

    assert trace("maybe the blue leather")["doubts"] == ["hedged"]
    word = trace("tea is cold, not the leather")["words"][-1]
    assert (word["role"], word.get("negated"), "setting" in word) == ("description", True, False)


@pytest.mark.parametrize("output", ["--text", "--json"])
@pytest.mark.parametrize("control", ["\x1b", "\x07", "\r", "\x7f", "\x9b", "\u202e", "\u2067"])
def test_control_characters_are_never_written_raw(cli, output, control):
    options = ["--option", f"red{control} plan", "--option", "blue plan"]
    shown = cli("ask", f"{control}plan", *options, "--why", output).stdout
    assert "red\\" in shown
    assert control not in shown


def test_a_refused_request_exits_1(cli):
    args = ["ask", "a" * 17_000, "--consent"]
    assert json.loads(cli(*args, code=1).stdout)["error"]["code"] == "limit_exceeded"
    assert "reply" in cli(*args, "--text", code=1).stderr


def test_attributes_belong_to_the_option_before_them(cli):
    given = ["price=$3", "cups=1.50", "hot=true", "pin=0042", "note=a=b", "size=1 l", "empty="]
    flags = [part for pair in given for part in ("--attribute", pair)]
    attributes = (
        '{"price": "$3", "cups": 1.50, "hot": true, "pin": "0042", "note": "a=b", "size": "1 l",'
        ' "empty": ""}'
    )
    options = f'["Tea", {{"label": "Coffee", "attributes": {attributes}}}, "Milk"]'
    request = f'{{"reply": "hmm", "ask": {{"options": {options}}}}}'
    output = cli("ask", "hmm", *MENU, *flags, "--option", "Milk").stdout
    assert output == cli("run", stdin=request).stdout


def test_a_repeated_attribute_is_named(cli):
    done = cli("ask", "tea", *MENU, "--attribute", "a=1", "--attribute", "a=2", "--text", code=1)
    assert "ask.options[1].attributes.a: appears twice" in done.stderr


def test_now_gives_tomorrow_a_meaning(cli):
    args = ["ask", "tomorrow", "--option", "Tue 5 Jan", "--option", "Wed 6 Jan"]
    for now, choice in [("2027-01-04T23:30:00-08:00", "Tue"), ("2027-01-05T00:30:00+09:00", "Wed")]:
        assert json.loads(cli(*args, "--now", now).stdout)["choice"].startswith(choice)
    assert json.loads(cli(*args).stdout)["action"] != "execute"


def test_why_shows_the_values_and_what_ruled_an_option_out(cli):
    args = ["under $50", "--option", "Basic $40", "--option", "Plus", "--attribute", "fee=$60"]
    trace = trace_of(cli, *args)
    text = cli("ask", *args, "--why", "--text").stdout
    (said,) = trace["values"]
    basic, plus = (option["values"][0]["value"] for option in trace["options"])
    assert re.search(rf'Values\n  price +under \$50  read as "{re.escape(said["value"])}"\n', text)
    assert re.search(rf"Basic \$40\n +price: {re.escape(basic)}\n", text)
    assert re.search(rf'Plus  \(ruled out by "under \$50"\)\n +fee: {re.escape(plus)}\n', text)


def test_values_stay_text_on_a_terminal(cli):
    facts = ["--attribute", "fee\x1b[2J=$60", "--attribute", "note=\u202ered\x1b[2J"]
    args = ["under\x0b$50", "--option", "Basic $40", "--option", "Plus", *facts]
    text = cli("ask", *args, "--why", "--text").stdout
    assert "fee\\u001b[2J: " in text
    assert 'ruled out by "under\\u000b$50"' in text
    assert not set(text) & set("\x1b\x0b\u202e")


def test_a_recommendation_belongs_to_the_option_before_it(cli):
    options = ["Tea", {"label": "Coffee", "recommended": True}, "Milk"]
    request = {"reply": "you pick", "ask": {"options": options}}
    output = cli("ask", "you pick", *MENU, "--recommended", "--option", "Milk").stdout
    assert json.loads(output)["suggested"] == "Coffee"
    assert output == cli("run", stdin=json.dumps(request)).stdout


def test_a_confirm_of_several_names_them_all(cli):
    menu = [*MENU, "--option", "Milk", "--multi"]
    text = cli("ask", "maybe tea and milk", *menu, "--why", "--text").stdout
    assert 'confirm "Tea", "Milk"  (' in text


def test_why_lists_what_was_left_out_a_line_at_a_time(cli):
    reply = "~~tea~~ coffee\r\n\r\n> Tea or coffee?\r\n> Rule\r\n"
    assert (
        "Left out\n"
        "  struck            ~~tea~~\n"
        "  quotation         > Tea or coffee?\n"
        "                    > Rule\n"
        "Words\n"
    ) in cli("ask", reply, *MENU, "--why", "--text").stdout
    assert "Left out" not in cli("ask", "coffee", *MENU, "--why", "--text").stdout


def test_what_was_left_out_stays_text_on_a_terminal(cli):
    reply = "coffee\n\n-----Original Message-----\nRule\nz\x1b[2Ja\rb\u202ec\u2028d\x85e"
    text = cli("ask", reply, *MENU, "--why", "--text").stdout
    assert " z\\u001b[2Ja\\u000db\\u202ec\\u2028d\\u0085e\n" in text
    assert not set(text) & set("\x1b\r\u202e\u2028\x85")
    assert text.count("\nRule\n") == 1


def test_why_gives_a_sound_only_to_a_spoken_word(cli):
    args = ["shawn", "--option", "Sean", "--option", "Priya"]
    (word,) = trace_of(cli, *args, "--spoken")["words"]
    text = cli("ask", *args, "--spoken", "--why", "--text").stdout
    assert f'?sounds_alike  shawn  /{word["sound"]}/  read as "sean"  -> Sean\n' in text
    assert re.search(r" sound +Sean\n", text)
    assert "/" not in cli("ask", *args, "--why", "--text").stdout


def test_risky_belongs_to_the_call_before_it(cli):
    calls = ["--call", "Email Bob", "--risky", "--call", "Run tests"]
    assert json.loads(cli("ask", "ok", *calls).stdout)["options"] == ["Email Bob"]


def test_an_approval_shows_its_scope_and_each_verdict(cli):
    shown = cli("ask", "always", "--call", "Run tests", "--remember", "--why", "--text").stdout
    assert "\nscope: always\n" in shown
    assert "Run tests  (approved)\n" in shown


def test_a_command_may_carry_the_id(cli):
    reasons = [
        json.loads(cli("ask", reply, "--consent", "--id", "7c1e").stdout)["reason"]
        for reply in ("/approve 7c1e", "/approve 9f00")
    ]
    assert reasons == ["consent_yes", "stale_reply"]


@pytest.mark.parametrize(("year", "reason"), [(2001, "expired"), (2999, "consent_yes")])
def test_expires_is_held_to_the_clock(cli, year, reason):
    asked = cli("ask", "yes", "--consent", "--expires", f"{year}-01-01T00:00:00Z")
    assert json.loads(asked.stdout)["reason"] == reason


def test_a_message_shows_the_question_found_in_it(cli):
    shown = cli("ask", "tea", "--said", "Tea or Coffee?", "--why", "--text").stdout
    assert 'asked: choice "Tea or Coffee?"\n  "1": Tea\n  "2": Coffee\n' in shown
    assert "\nMessage\n  alternatives\n" in shown
