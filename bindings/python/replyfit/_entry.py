"""One session as it is stored: its questions, latest last. The npm package shares the format."""

import os
from dataclasses import dataclass, field
from typing import Any

from ._json import to_json
from ._saved import check_fields, read_saved

_FORMAT_VERSION = 1
_MAX_QUESTIONS = 32
_MAX_MESSAGE_IDS = 64
_QUESTION_SHAPE: dict[str, type] = {"id": str, "conversation": dict, "sent": list, "waiting": bool}


def note_id(ids: list[str], message_id: str) -> None:
    if message_id not in ids:
        ids[:] = [*ids, message_id][-_MAX_MESSAGE_IDS:]


@dataclass(eq=False)
class Asked:
    id: str
    conversation: dict[str, Any] | None = None
    sent: list[str] = field(default_factory=list)
    """The ids of the bot's messages that hold it."""
    waiting: bool = False
    """It is an approval that has not been settled."""
    meta: Any = None


@dataclass
class Entry:
    questions: list[Asked] = field(default_factory=list)
    seen: list[str] = field(default_factory=list)
    """The ids of the person's last messages."""

    @classmethod
    def from_json(cls, stored: str | bytes) -> "Entry":
        fields = read_saved(
            stored, "the stored session", _FORMAT_VERSION, questions=list, seen=list
        )
        entry = cls(seen=fields["seen"])
        for asked in fields["questions"]:
            check_fields(asked, "a question of the stored session", **_QUESTION_SHAPE)
            known = {name: asked[name] for name in _QUESTION_SHAPE}
            entry.questions.append(Asked(**known, meta=asked.get("meta")))
        return entry

    def to_json(self) -> str:
        # The stamp makes each write unlike any other, so a store can tell whose write it holds.
        stamp = os.urandom(8).hex()
        questions = [vars(asked) for asked in self.questions]
        fields = {"version": _FORMAT_VERSION, "stamp": stamp, "questions": questions}
        return to_json(fields | {"seen": self.seen}, "meta").decode()

    def latest(self) -> Asked | None:
        return self.questions[-1] if self.questions else None

    def with_id(self, ask_id: str) -> Asked | None:
        return next((asked for asked in self.questions if asked.id == ask_id), None)

    def named(self, name: object) -> Asked | None:
        """None also where the name fits several, as choosing one would be a guess."""
        fits = [asked for asked in self.questions if name == asked.id or name in asked.sent]
        return fits[0] if len(fits) == 1 else None

    def make_latest(self, asked: Asked) -> None:
        earlier = [other for other in self.questions if other is not asked]
        if len(earlier) >= _MAX_QUESTIONS:
            earlier.remove(next((other for other in earlier if not other.waiting), earlier[0]))
        self.questions = [*earlier, asked]
