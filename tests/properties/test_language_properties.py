"""What holds across languages: no pack reaches into another, and a basic one never guesses."""

import json
import re
import subprocess

import pytest
from phrasebook import BASIC, BOOKS, FULL, LANG, examples

CONSENT = {"kind": "consent", "prompt": "OK?"}
EVERY_SCRIPT = "latin, greek, cyrillic, hebrew, arabic, devanagari, thai, hangul, kana, han, other"


def section(tag, name):
    text = (LANG / tag / "cldr.pack").read_text(encoding="utf-8")
    lines = re.search(rf"^\[{name}\]\n(.*?)(\n\n|\Z)", text, re.MULTILINE | re.DOTALL)[1]
    return [phrase.strip(" ^$") for phrase in re.split(r"[|\n]", lines) if phrase.strip()]


def requests_in(tag):
    if tag in BASIC:
        replies = section(tag, "yes") + section(tag, "no")
        return [{"lang": tag, "ask": CONSENT, "reply": reply} for reply in replies]
    asks = [(reply, ask if ask["options"] else ask | CONSENT) for reply, ask in examples(tag)]
    asks += [(place, {"options": BOOKS[tag].labels}) for place in BOOKS[tag].positions]
    return [{"lang": tag, "ask": ask, "reply": reply} for reply, ask in asks]


def run(replyfit_bin, requests, packs=()):
    flags = [part for pack in packs for part in ("--pack", pack)]
    lines = "".join(json.dumps(request) + "\n" for request in requests).encode()
    done = subprocess.run([replyfit_bin, "run", *flags], input=lines, capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


@pytest.mark.parametrize("tag", [*FULL, "bg", "da", "el", "mr", "ur"])
def test_no_pack_changes_a_decision_in_another_language(replyfit_bin, tmp_path, tag):
    """Every other language, and a new one, gets every script and takes the replies for doubt."""
    requests = requests_in(tag)
    words = sorted({word for request in requests for word in request["reply"].split()[:1]})
    phrases = " | ".join(
        word
        for word in words
        if re.fullmatch(r"[^!-@\[-`{-~]{1,12}", word) and any(map(str.isalpha, word))
    )

    def meddler(other):
        path = tmp_path / f"{other}.pack"
        head = f"[pack]\nformat = 2\ntag = {other}\nname = X\nscript = {EVERY_SCRIPT}\n"
        body = (
            f"grammar = verb_last\nsuffixes = a, e\n[hesitate]\n{phrases}\n[wording]\nagain = X\n"
        )
        path.write_text(head + body, encoding="utf-8")
        return path

    # Every reply is also read in English.
    others = [meddler(other) for other in [*FULL, *BASIC, "qaa"] if other not in (tag, "en")]
    before = run(replyfit_bin, requests)
    assert run(replyfit_bin, requests, others) == before
    assert run(replyfit_bin, requests, [meddler(tag)]) != before


def test_there_are_a_hundred_basic_languages():
    assert len(BASIC) >= 100


@pytest.mark.parametrize(
    ("name", "frame", "actions"),
    [
        ("yes", "{}", {"advance"}),
        ("no", "{}!", {"decline"}),
        ("yes", "{}, qzorp", {"confirm", "clarify"}),
        ("yes", "qzorp {}", {"confirm", "clarify", "pass"}),
        ("no", "{} qzorp", {"clarify", "pass"}),
        ("no", "{}, qzorp", {"clarify", "pass"}),
    ],
)
def test_a_basic_pack_acts_only_on_what_it_accounts_for(decide, name, frame, actions):
    cases = [(tag, frame.format(word)) for tag in BASIC for word in section(tag, name)]
    decisions = decide([{"lang": tag, "ask": CONSENT, "reply": reply} for tag, reply in cases])
    outcomes = zip(cases, (decision["action"] for decision in decisions), strict=True)
    assert [outcome for outcome in outcomes if outcome[1] not in actions] == []
    assert all("English" in decision["warning"] for decision in decisions)
