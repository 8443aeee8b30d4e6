"""What every adapter does: shows a framework's pending calls, and reads the person's answer."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any, TypedDict

from ._call_text import call_text, name_text
from ._conversation import Conversation, new_id
from ._engine import Engine
from ._error import ReplyfitError
from ._saved import read_saved
from ._time import seconds_in, utc_time
from ._types import Config, Decision, Option

_FORMAT_VERSION = 1
# At four bytes a character, a label stays within the core's 1 KiB.
_LABEL_CHARACTERS = 200
_DESCRIPTION_CHARACTERS = 1000
_MAX_REPLY_BYTES = 16 * 1024
_BUTTON_DATA = re.compile(r"replyfit:([0-9a-f]+):(yes|no|-?[1-9][0-9]*)")
_WORD_GAP = re.compile(r"[_.-]+|(?<=[a-z])(?=[A-Z])")
_UNANSWERED = {
    "expired": "The person did not answer in time.",
    "max_attempts": "The person gave no clear answer.",
}

Record = dict[str, Any]
"""What an adapter stores: the conversation, and the calls that wait, as they were shown."""


class ToolCall(TypedDict):
    id: str
    name: str
    args: Any


class CallVerdict(TypedDict):
    approved: bool
    reason: str | None
    """For a rejected call, what to tell the model."""
    always: bool


class Button(TypedDict):
    label: str
    data: str
    """For `pick`. It is at most 64 bytes."""


class ReviewOptions(TypedDict, total=False):
    risky: Collection[str] | Callable[[ToolCall], bool]
    expires_in: timedelta | float | None
    heading: str | None
    lang: str | None
    config: Config | None
    engine: Engine | None


@dataclass(frozen=True, kw_only=True)
class Message:
    say: str | None = None
    """Send it to the person as plain text."""
    buttons: list[list[Button]] = field(default_factory=list)
    """Rows, for a channel that has buttons."""
    ask_id: str | None = None
    decision: Decision | None = None


@dataclass(frozen=True)
class Outcome:
    message: Message = field(default_factory=Message)
    record: Record | None = None
    """To be stored before anything is sent or run. None if there is nothing new."""
    verdicts: list[CallVerdict] | None = None
    """One for each call, once all have one."""
    passed: bool = False
    """No call waits, and the text is a new message for the agent."""


def as_shown(calls: Sequence[ToolCall]) -> list[list[str]]:
    """What an approval is bound to."""
    return [[call["id"], call_text(call["name"], call["args"])] for call in calls]


def read_record(saved: object) -> Record:
    shape: dict[str, type] = {"id": str, "calls": list, "conversation": dict}
    record: Record = read_saved(saved, "the stored approval", _FORMAT_VERSION, **shape)
    return record


def click_fields(data: str) -> dict[str, str]:
    if not (isinstance(data, str) and (click := _BUTTON_DATA.fullmatch(data))):
        raise ReplyfitError("invalid_request", "data: it is not from one of replyfit's buttons")
    ask_id, answer = click.groups()
    # The core has a click to approve one call, and a command to reject one.
    said = {"reply": f"/deny {answer[1:]}"} if answer.startswith("-") else {"picked": answer}
    return {**said, "reply_to": ask_id}


def _is_too_long(text: object) -> bool:
    """Such as a pasted log, which the core would refuse. It is no answer, and is for the agent."""
    return isinstance(text, str) and len(text.encode(errors="surrogatepass")) > _MAX_REPLY_BYTES


def _cut(text: str, characters: int) -> str:
    return text if len(text) <= characters else text[: characters - 1] + "…"


def _buttons(ask_id: str, numbers: Sequence[str]) -> list[list[Button]]:
    def row(suffix: str, yes: str, no: str) -> list[Button]:
        return [
            {"label": f"✅{suffix}", "data": f"replyfit:{ask_id}:{yes}"},
            {"label": f"❌{suffix}", "data": f"replyfit:{ask_id}:{no}"},
        ]

    each = [row(f" {number}", number, f"-{number}") for number in numbers]
    return [*(each if len(each) > 1 else []), row("", "yes", "no")]


def _verdicts(decision: Decision, count: int, reason: str | None) -> list[CallVerdict]:
    approved = decision.get("choices", []) if decision["action"] == "execute" else []
    always = decision.get("scope") == "always"
    return [
        {"approved": yes, "reason": None if yes else reason, "always": always}
        for yes in (str(number) in approved for number in range(1, count + 1))
    ]


class Review:
    def __init__(
        self,
        *,
        remember: bool = False,
        risky: Collection[str] | Callable[[ToolCall], bool] = (),
        expires_in: timedelta | float | None = None,
        heading: str | None = None,
        lang: str | None = None,
        config: Config | None = None,
        engine: Engine | None = None,
    ) -> None:
        if isinstance(risky, str) or not (callable(risky) or isinstance(risky, Collection)):
            raise ReplyfitError("invalid_config", "risky must be a list of names, or a function")
        self._risky = risky
        self._remember = remember
        self._seconds = None if expires_in is None else seconds_in(expires_in, "expires_in")
        self._heading = heading
        self._options: dict[str, Any] = {"lang": lang, "config": config, "engine": engine}

    def ask(self, calls: Sequence[ToolCall], record: Record | None) -> Outcome:
        """Starts a new approval of these calls, so that earlier verdicts and buttons are void."""
        if not calls:
            return Outcome()
        ask_id, shown = new_id(), as_shown(calls)
        lines = {str(number): line for number, (_, line) in enumerate(shown, 1)}
        heading = self._heading or ("Approve these calls?" if calls[1:] else "Approve this call?")
        conversation = self._open(record).approval(
            [self._option(call, *line) for call, line in zip(calls, lines.items(), strict=True)],
            id=ask_id,
            prompt=heading,
            remember=self._remember,
            expires=None if self._seconds is None else utc_time(self._seconds),
        )
        record = self._record(ask_id, shown, conversation)
        conversation.close()  # a trial turn: once stored, a bad ask would fail every reply
        say = "\n".join([heading, *(f"{number}. {line}" for number, line in lines.items())])
        return Outcome(Message(say=say, buttons=_buttons(ask_id, [*lines]), ask_id=ask_id), record)

    def answer(
        self, calls: Sequence[ToolCall], record: Record | None, fields: Mapping[str, Any]
    ) -> Outcome:
        """Takes the person's turn on the calls that wait now."""
        conversation = self._open(record)
        waiting = record["calls"] if record else []
        were_shown = waiting == as_shown(calls)
        if waiting and not were_shown:
            conversation.close()
        unread = {"reply": None, "close": True} if _is_too_long(fields.get("reply")) else {}
        decision = conversation._turn({**fields, **unread})
        ask_id = record["id"] if record else ""
        message = Message(say=decision.get("say"), decision=decision)
        passed = decision["action"] == "pass" or decision["reason"] == "closed"

        if not calls or not were_shown:
            after = self._record(ask_id, [], conversation)
            # The person has not seen these calls, so what they said was not about them.
            if calls and (waiting or passed or decision["action"] != "ignore"):
                return self.ask(calls, after)
            return Outcome(message, record and after, passed=passed)

        if passed or "rejected" in decision:
            reason = decision.get("rest") or _UNANSWERED.get(decision["reason"])
            if passed:
                # The agent cannot go on while calls wait. It hears the text as the reason for a no.
                conversation.close()
                reason = fields.get("reply")
            verdicts = _verdicts(decision, len(calls), reason)
            return Outcome(message, self._record(ask_id, [], conversation), verdicts)

        if decision["action"] != "ignore":
            left = decision.get("options", []) if decision["action"] == "clarify" else []
            message = replace(message, buttons=_buttons(ask_id, left), ask_id=ask_id)
        return Outcome(message, self._record(ask_id, waiting, conversation))

    def _option(self, call: ToolCall, number: str, line: str) -> Option:
        risky = self._risky(call) if callable(self._risky) else call["name"] in self._risky
        is_cut = len(line) > _LABEL_CHARACTERS
        return {
            "id": number,
            "label": _cut(line, _LABEL_CHARACTERS),
            "aliases": [_cut(_WORD_GAP.sub(" ", name_text(call["name"])), _LABEL_CHARACTERS)],
            "description": _cut(line, _DESCRIPTION_CHARACTERS) if is_cut else None,
            "risky": bool(risky),
        }

    def _open(self, record: Record | None) -> Conversation:
        if record:
            return Conversation.from_json(record["conversation"], **self._options)
        return Conversation(**self._options)

    def _record(self, ask_id: str, shown: list[list[str]], conversation: Conversation) -> Record:
        saved = conversation._saved()
        return {"version": _FORMAT_VERSION, "id": ask_id, "calls": shown, "conversation": saved}
