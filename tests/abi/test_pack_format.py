"""A pack written for an earlier release still loads and decides."""

import json
from pathlib import Path

import pytest

PACK = Path(__file__).resolve().parents[1] / "fixtures" / "packs" / "format-1.pack"
CHOICE = {"options": ["Teo", "Kafo", "Akvo"]}
CONSENT = {"kind": "consent"}


def test_format_1_is_a_whole_language(cli):
    cli("pack", "check", PACK)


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
