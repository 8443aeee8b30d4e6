"""A pack written for an earlier release still loads and decides."""

import json
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PACK = ROOT / "tests/fixtures/packs/format-1.pack"
CHOICE = {"options": ["Teo", "Kafo", "Akvo"]}
CONSENT = {"kind": "consent"}


def test_format_1_is_a_whole_language(cli):
    cli("pack", "check", PACK)


@pytest.mark.parametrize(
    ("source", "declared"),
    [
        ("roles.h", r'X\([A-Z_]+, "([\w.]+)"'),
        ("templates.h", r'X\([A-Z_]+, "(\w+)"'),
        ("settings.c", r'\[(?!RF_SCRIPT_)\w+\] = "(\w+)"'),
    ],
)
def test_the_fixtures_use_every_section_template_and_key(source, declared):
    names = set(re.findall(declared, (ROOT / "src/pack" / source).read_text()))
    fixtures = "".join(path.read_text() for path in PACK.parent.iterdir())
    assert names
    assert not names - set(re.findall(r"^\[?([\w.]+)(?:\]| =)", fixtures, re.MULTILINE))


def test_the_fixtures_use_every_grammar_name():
    names = set(re.findall(r'X\([A-Z_]+, "(\w+)"', (ROOT / "src/pack/grammar.h").read_text()))
    fixtures = "".join(path.read_text() for path in PACK.parent.iterdir())
    used = ", ".join(re.findall(r"^grammar = (.+)", fixtures, re.MULTILINE))
    assert names == set(used.split(", "))


@pytest.mark.parametrize(
    "name",
    [path.name for path in sorted(PACK.parent.glob("format-2*.pack"))],
)
def test_a_later_fixture_loads_on_top_of_format_1(cli, name):
    packs = ["--pack", PACK, "--pack", PACK.with_name(name)]
    asked = cli("ask", "la duan", "--option", "Teo", "--option", "Kafo", "--lang", "qaa", *packs)
    assert json.loads(asked.stdout)["choice"] == "Kafo"


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("Kafo\n\nAltestime,\nTeo", "exact_label"),
        ("Kafo\n\nJe lundo Ana skribis:\nTeo", "exact_label"),
        ("kaffo", "sounds_alike"),
        ("HALTU", "opt_out"),
        ("montru pli", "more"),
    ],
)
def test_a_packs_own_channel_phrases_and_sound_rules_decide(cli, reply, reason):
    packs = ["--pack", PACK, "--pack", PACK.with_name("format-2-channels.pack")]
    request = json.dumps({"ask": CHOICE | {"spoken": True}, "reply": reply, "lang": "qaa"})
    assert json.loads(cli("run", *packs, stdin=request).stdout)["reason"] == reason


@pytest.mark.parametrize(
    ("said", "kind", "labels"),
    [
        ("Ĉu vi volas teon aŭ kafon?", "choice", ["teon", "kafon"]),
        ("Jen la ebloj:\n1. Teo\n2. Kafo\n\nKiun vi preferas?", "choice", ["Teo", "Kafo"]),
        ("La plano:\n1. Boligi\n2. Verŝi\n\nĈu mi daŭrigu?", "consent", []),
        ("Ĉu vi volas ion alian?", None, []),
        ("Kiom da tasoj?", None, []),
    ],
)
def test_a_packs_own_phrases_find_the_question_in_a_message(cli, said, kind, labels):
    packs = ["--pack", PACK, "--pack", PACK.with_name("format-2-said.pack")]
    request = json.dumps({"ask": {"said": said}, "lang": "qaa"})
    ask = json.loads(cli("run", *packs, stdin=request).stdout).get("ask") or {}
    assert ask.get("kind") == kind
    assert [option["label"] for option in ask.get("options", [])] == labels


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("aprobu 1, malaprobu la ceterajn", {"choices": ["Teo"], "rejected": ["Kafo"]}),
        ("nur 2", {"choices": ["Kafo"]}),
        ("ĉiam permesu", {"choices": ["Teo", "Kafo"], "scope": "always"}),
        ("aprobu 2", {"say": "Ĉu vi aprobas?\n1. Teo"}),
    ],
)
def test_a_packs_own_phrases_approve_calls(cli, reply, expected):
    packs = ["--pack", PACK, "--pack", PACK.with_name("format-2-approvals.pack")]
    ask = {"kind": "approval", "id": "r7", "remember": True, "options": ["Teo", "Kafo"]}
    request = json.dumps({"ask": ask, "reply": reply, "lang": "qaa"})
    decision = json.loads(cli("run", *packs, stdin=request).stdout)
    assert {field: decision.get(field) for field in expected} == expected


@pytest.mark.parametrize(
    ("ask", "reply", "expected"),
    [
        (CHOICE, "la duan, bonvolu", {"action": "execute", "choice": "Kafo"}),
        (CHOICE, "numero tri", {"action": "execute", "choice": "Akvo"}),
        (CHOICE, "la 2-a", {"action": "execute", "choice": "Kafo"}),
        (CHOICE, "la lasta", {"action": "execute", "choice": "Akvo"}),
        (CHOICE, "mi vere volas teon", {"action": "execute", "choice": "Teo"}),
        (CHOICE, "ne la unua", {"intent": "repair", "choice": None}),
        (CHOICE, "neniu el ili", {"action": "refine"}),
        (CHOICE, "nuligu", {"action": "exit", "say": "Bone, ni ĉesas."}),
        (CONSENT, "tio estas tute vera", {"action": "advance"}),
        (CONSENT, "dakordo", {"action": "advance"}),
        (CONSENT, "sonas tre bonega", {"action": "advance"}),
        (CONSENT, "mi rifuzas", {"action": "decline"}),
        (CONSENT, "mi ne certas", {"intent": "hesitate"}),
    ],
)
def test_format_1_decides(cli, ask, reply, expected):
    request = json.dumps({"ask": ask, "reply": reply, "lang": "qaa"})
    decision = json.loads(cli("run", "--pack", PACK, stdin=request).stdout)
    assert {field: decision.get(field) for field in expected} == expected


@pytest.mark.parametrize(
    ("reply", "is_compared"),
    [("maŝino ne funkcias", True), ("maŝino ne gravas", False), ("maŝino jam solvita", False)],
)
def test_a_packs_own_phrases_tell_a_complaint_from_a_dismissal(cli, reply, is_compared):
    packs = ["--pack", PACK, "--pack", PACK.with_name("format-2-matters.pack")]
    request = {"ask": CHOICE, "reply": reply, "lang": "qaa", "config": {"suggest": True}}
    decision = json.loads(cli("run", *packs, stdin=json.dumps(request)).stdout)
    assert (decision["reason"], "compare" in decision) == ("no_match", is_compared)


@pytest.mark.parametrize(
    ("reply", "action"),
    [("zà", "advance"), ("zá", "decline"), ("za", "clarify"), ("klar, ke zá", "decline")],
)
def test_a_packs_own_accents_and_commas_count(cli, reply, action):
    flags = ["--consent", "--lang", "qab", "--pack", PACK.with_name("format-2-grammar.pack")]
    assert json.loads(cli("ask", reply, *flags).stdout)["action"] == action


@pytest.mark.parametrize(
    ("reply", "choice"),
    [
        ("Limata", "Lima"),
        ("Limamek", None),
        ("Lima nulvorb", None),
        ("2:e", "Lima"),
        ("du ban", "Lima"),
        ("du", None),
    ],
)
def test_a_packs_own_affixes_and_counters_count(cli, reply, choice):
    flags = ["--lang", "qab", "--pack", PACK.with_name("format-2-grammar.pack")]
    shown = cli("ask", reply, "--option", "Oslo", "--option", "Lima", "--option", "Bern", *flags)
    assert json.loads(shown.stdout)["choice"] == choice


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("la plej malmultekosta", {"choice": "lundo 09:00, 5 €"}),
        ("super 10 eŭroj", {"choice": "mardo 19:00, 20 €"}),
        ("matene", {"choice": "lundo 09:00, 5 €"}),
        ("morgaŭ", {"choice": "mardo 19:00, 20 €"}),
        ("super 100 eŭroj", {"choice": None, "say": "Neniu el ili taŭgas."}),
    ],
)
def test_a_packs_own_phrases_choose_by_value(cli, reply, expected):
    packs = ["--pack", PACK, "--pack", PACK.with_name("format-2-values.pack")]
    ask = {"options": ["lundo 09:00, 5 €", "mardo 19:00, 20 €"]}
    request = {"ask": ask, "reply": reply, "lang": "qaa", "now": "2027-01-04T08:00:00+01:00"}
    decision = json.loads(cli("run", *packs, stdin=json.dumps(request)).stdout)
    assert {field: decision.get(field) for field in expected} == expected


@pytest.mark.parametrize(("tag", "script"), [("ko", "hangul"), ("da", "latin"), ("ta", "other")])
def test_a_stored_pack_loads_once_its_language_is_shipped(cli, tmp_path, tag, script):
    phrase = {"ko": " ".join(["가나다라마"] * 24), "da": "zorp", "ta": "கசடதப"}[tag]
    pack = tmp_path / "own.pack"
    pack.write_text(f"[pack]\ntag = {tag}\nname = Own\nscript = {script}\n[yes]\n{phrase}\n")
    shown = cli("ask", phrase, "--consent", "--lang", tag, "--pack", pack).stdout
    assert json.loads(shown)["action"] == "advance"


def test_a_stored_pack_outranks_what_a_release_ships(cli, tmp_path):
    """A later release may ship one of its phrases in an opposed role. Only the check minds."""
    pack = tmp_path / "team.pack"
    pack.write_text("[pack]\ntag = en\n[no]\nsure\n")
    assert json.loads(cli("ask", "sure", "--consent", "--pack", pack).stdout)["action"] == "decline"
    assert "in the shipped en pack" in cli("pack", "check", pack, code=1).stdout
