import os
import re
import subprocess
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest
from support.terminal import on_terminal

MENU = ["--option", "Tea", "--option", "Coffee"]


def actions(transcript):
    return re.findall(r'^ {5}([a-z]+(?: ".*")?)  \(', transcript, re.MULTILINE)


def test_piped_input_reads_as_a_conversation_that_keeps_its_state(cli):
    typed = "not sure\n\ntea\nthe other one\n"
    shown = cli("chat", *MENU, "--prompt", "Drink?", stdin=typed).stdout
    assert shown.startswith("bot> Drink?\n     [1] Tea  [2] Coffee\nyou> not sure\n")
    assert actions(shown) == ["clarify", 'execute "Tea"', 'execute "Coffee"']
    assert "\x1b" not in shown


def test_again_why_and_quit(cli):
    shown = cli("chat", "--consent", stdin="yes\nyes\n/again\n/why\nno\n/quit\nyes\n").stdout
    assert actions(shown) == ["advance", "pass", "decline"]
    assert shown.count("Words\n") == 1


def test_a_refused_reply_leaves_the_question_open(cli):
    done = cli("chat", *MENU, stdin="a" * 17_000 + "\n2\n", code=1)
    assert "reply" in done.stderr
    assert actions(done.stdout) == ['execute "Coffee"']


def test_echoed_input_is_escaped(cli):
    assert "you> \\u001b[2Jtea\n" in cli("chat", *MENU, stdin="\x1b[2Jtea\n").stdout


def test_the_hebrew_workspace(cli):
    shown = cli("chat", "--lang", "he-IL", stdin="השני\nתפתח יומן\n").stdout
    assert actions(shown) == ['execute "לוח משימות"', 'open "יומן"']
    assert "bot> פתחתי: יומן.\n" in shown


@pytest.mark.parametrize("locale", ["C", "POSIX", "C.UTF-8", "xx_XX.UTF-8"])
def test_hebrew_can_be_typed_and_edited_in_any_locale(replyfit_bin, locale):
    command = [replyfit_bin, "chat", "--demo", "coach", "--lang", "he"]
    env = {"LC_ALL": locale, "NO_COLOR": "1"}
    shown = on_terminal(command, ["לא\x7f\x7fכן\n", "זוגיות\n", "\x04"], env=env)
    assert actions(shown) == ["advance", 'execute "זוגיות"']


def test_the_demo_script_ignores_the_environment(replyfit_bin):
    script = Path(__file__).resolve().parents[2] / "scripts/demo.sh"
    env = os.environ | {"CLARIFICATION_CLASSIFIER_MODEL": "?", "REPLYFIT_MAX_ATTEMPTS": "?"}
    shown = subprocess.run([script, replyfit_bin], env=env, capture_output=True, check=True).stdout
    assert actions(shown.decode()) == [
        *["clarify", "clarify", 'execute "Links Panel D"', 'execute "Links Panel E"'],
        'open "Recent Notes"',
        *["explain", "clarify", "advance", 'execute "Relationships"'],
        *["explain", "advance", 'execute "בריאות"'],
        *["clarify", "clarify", 'execute "United Tue 5 Jan 7:30 am (nonstop, $240)"'],
        *["clarify", "advance"],
        *['execute "American Wed 6 Jan 9:00 am (nonstop, $185)"', "advance"],
    ]
    assert "rule: none_fits" in shown.decode()
    assert "bot> Shall I book United Tue 5 Jan 7:30 am (nonstop, $240)?\n" in shown.decode()


def test_long_labels_get_a_line_each(cli):
    shown = cli("chat", "--option", "a" * 40, "--attribute", "n=1", "--option", "b" * 40).stdout
    assert f"     [1] {'a' * 40}\n     [2] {'b' * 40}\n" in shown


@pytest.mark.parametrize(
    ("flags", "whole", "narrowed", "reply"),
    [
        ([], "[1] Rum  [2] Red tea  [3] Hot tea", "[1] Red tea  [2] Hot tea", "2"),
        (["--numbered"], "[1] Rum  [2] Red tea  [3] Hot tea", "[2] Red tea  [3] Hot tea", "3"),
        (["--spoken"], "[1] Rum  [2] Red tea  [3] Hot tea", "[2] Red tea  [3] Hot tea", "3"),
        (["--lettered"], "[A] Rum  [B] Red tea  [C] Hot tea", "[B] Red tea  [C] Hot tea", "c"),
    ],
)
def test_a_narrowed_list_is_drawn_with_the_places_that_count(cli, flags, whole, narrowed, reply):
    menu = ["--option=Rum", "--option=Red tea", "--option=Hot tea"]
    shown = cli("chat", *menu, *flags, stdin=f"tea\n{reply}\n").stdout
    assert f"     {whole}\nyou> tea\n" in shown
    assert f"     {narrowed}\nyou> {reply}\n" in shown
    assert actions(shown) == ["clarify", 'execute "Hot tea"']


def test_labels_that_show_their_places_get_no_others(cli):
    shown = cli("chat", "--option=A. Tea", "--option=B. Coffee", stdin="b\n").stdout
    assert "     A. Tea  B. Coffee\n" in shown
    assert actions(shown) == ['execute "B. Coffee"']


def test_numbers_follow_the_last_letter(cli):
    shown = cli("chat", "--lettered", *(f"--option=Room {n}" for n in range(101, 128))).stdout
    assert "     [Z] Room 126\n     [27] Room 127\n" in shown


@pytest.mark.parametrize(
    ("reply", "duty"),
    [
        ("more", "show more options"),
        ("talk to a human", "hand over to a person"),
        ("STOP", "send this person no more messages"),
    ],
)
def test_it_says_what_a_host_would_do(cli, reply, duty):
    shown = cli("chat", stdin=f"{reply}\n").stdout
    assert f"     A bot would {duty}" in shown
    assert "The rest of the app" not in shown


def test_a_gate_hands_nothing_over(cli):
    shown = cli("chat", *MENU, "--required", stdin="talk to a human\n").stdout
    assert actions(shown) == ["clarify"] and "A bot would" not in shown


def test_no_preference_gets_the_recommendation(cli):
    shown = cli("chat", *MENU, "--recommended", stdin="more\nyou pick\nyes\n").stdout
    assert actions(shown) == ["pass", 'confirm "Coffee"', 'execute "Coffee"']


@pytest.mark.parametrize(("zone", "hours"), [("EAST-13:45", 13.75), ("WEST+11:30", -11.5)])
def test_the_local_time_is_sent(cli, zone, hours):
    """The two zones are never on the same day. Midnight may pass during the test."""

    def today():
        return datetime.now(timezone(timedelta(hours=hours))).date()

    before = today()
    days = [f"--option={before + timedelta(days=ahead)}" for ahead in range(-2, 3)]
    shown = cli("chat", *days, stdin="today\n", env={"TZ": zone}).stdout
    assert actions(shown)[0] in {f'execute "{day}"' for day in (before, today())}


def test_now_replaces_the_demos_time(cli):
    flags = ["--demo", "flights", "--now", "2027-01-07T09:00:00-05:00"]
    assert actions(cli("chat", *flags, stdin="tomorrow\n").stdout)[0].startswith('execute "JetBlue')


def test_the_agent_demo_approves_call_by_call_and_then_reads_its_own_message(cli):
    shown = cli("chat", "--demo", "agent", stdin="1 yes, 3 no\nok\nyes\nsure\n").stdout
    assert actions(shown) == ["clarify", 'confirm "refund"', 'execute "email", "refund"', "advance"]
    assert "bot> Do you approve the following?\n     2. Refund $40 to order 991\nyou>" in shown
    assert '     rejected: "close"\nbot> Running: email, refund.\n' in shown


def test_a_calls_label_cannot_start_a_line(cli):
    shown = cli("chat", "--call", "Tidy\n2. up\x1b[2J", "--call", "Wipe", stdin="hmm\n").stdout
    assert "\n     1. Tidy 2. up [2J\n     2. Wipe\n" in shown
    assert "\x1b" not in shown


def test_without_libedit_a_terminal_gets_plain_lines(replyfit_bin, tmp_path):
    for name in ("libedit.so.2", "libedit.so.0"):
        (tmp_path / name).write_text("not a library")
    ours, theirs = os.openpty()
    os.write(ours, b"not sure\n\n2\n\x04")
    done = subprocess.run(
        [replyfit_bin, "chat", *MENU],
        stdin=theirs,
        stdout=theirs,
        stderr=subprocess.PIPE,
        env=os.environ | {"LD_LIBRARY_PATH": str(tmp_path), "NO_COLOR": "1"},
        timeout=60,
    )
    os.close(theirs)
    shown = b""
    with suppress(OSError), open(ours, "rb", buffering=0) as screen:  # its end is an error
        while part := screen.read(4096):
            shown += part
    assert done.returncode == 0
    assert "for line editing and history, install the package libedit" in done.stderr.decode()
    transcript = shown.decode().replace("\r\n", "\n").replace("you> ", "you> \n")
    assert actions(transcript) == ["clarify", 'execute "Coffee"']
    assert transcript.count("not sure") == 1, "the terminal has already echoed it"
