"""Approvals for the OpenAI Agents SDK."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from agents import Agent, RunResult, RunResultStreaming, RunState, ToolApprovalItem

from ._error import ReplyfitError
from ._json import to_json
from ._review import (
    Button,
    CallVerdict,
    Message,
    Record,
    Review,
    ReviewOptions,
    ToolCall,
    click_fields,
    read_record,
)
from ._saved import parse_saved
from ._stores import Store, Stored
from ._transactions import DEFAULT_TTL, Transactions, check_name
from ._types import TurnFields

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Approvals", "Button", "ToolCall", "Turn"]

# The record is one more key in the run state's JSON, which RunState.from_string passes over.
_KEY = "replyfit"
_BOOKKEEPING = ("id", "call_id", "type", "status", "name")


@dataclass(frozen=True, kw_only=True)
class Turn(Message):
    input: RunState[Any, Agent[Any]] | str | None = None
    """Give it to `Runner.run`: the answered state, or the text if no call was waiting."""


def _call_of(item: ToolApprovalItem) -> ToolCall:
    raw = item.raw_item if isinstance(item.raw_item, dict) else item.raw_item.model_dump()
    # A shell command or a patch has fields of its own in place of arguments.
    args = {
        key: value for key, value in raw.items() if key not in _BOOKKEEPING and value is not None
    }
    if isinstance(text := raw.get("arguments"), str):
        try:
            args = json.loads(text or "{}")
            to_json(args)
        except (ValueError, RecursionError):
            args = {"arguments": text}
    name = ".".join(filter(None, [raw.get("server_label"), item.qualified_name or raw["type"]]))
    return {"id": f"{item.agent.name}:{item.call_id}", "name": name, "args": args}


def _calls_in(state: RunState[Any, Agent[Any]] | None) -> list[ToolCall]:
    return [*map(_call_of, state.get_interruptions())] if state else []


def _split(stored: Stored) -> tuple[dict[str, Any], Record | None]:
    """The SDK's own JSON, empty if no run is paused, and the record."""
    run = {} if stored is None else parse_saved(stored, "the stored run")
    if not isinstance(run, dict):
        raise ReplyfitError("invalid_state", "the stored run must be an object")
    return run, read_record(run.pop(_KEY)) if _KEY in run else None


def _joined(run: Mapping[str, Any], record: Record | None) -> str:
    # The stamp makes each write unlike any other, so a store can tell whose write it holds.
    return json.dumps({**run, _KEY: {**record, "stamp": os.urandom(8).hex()}} if record else run)


def _apply(verdicts: Sequence[CallVerdict], state: RunState[Any, Agent[Any]]) -> None:
    for item, verdict in zip(state.get_interruptions(), verdicts, strict=True):
        if verdict["approved"]:
            state.approve(item, always_approve=verdict["always"])
        else:
            state.reject(item, always_reject=verdict["always"], rejection_message=verdict["reason"])


def _run_key(key: str) -> str:
    check_name(key, "key")
    return f"run:{key}"


class Approvals:
    """Asks about the calls that a run waits on, and keeps the paused run in `store` by key.

    `agent` is the one that runs start with. With `remember`, "always" and "never" hold for a tool
    until the run ends. The two `context_` functions are those of `RunState`.
    """

    def __init__(
        self,
        agent: Agent[Any],
        store: Store | None = None,
        *,
        ttl: timedelta | float = DEFAULT_TTL,
        remember: bool | None = None,
        context_serializer: Callable[[Any], Mapping[str, Any]] | None = None,
        context_deserializer: Callable[[Mapping[str, Any]], Any] | None = None,
        **options: Unpack[ReviewOptions],
    ) -> None:
        if remember is None:
            # The SDK's "always" covers a whole tool, also those of its calls that would be risky.
            remember = not callable(options.get("risky"))
        self._agent = agent
        self._runs = Transactions(store, ttl, may_wait=True)
        self._review = Review(remember=remember, **options)
        self._serialize_context = context_serializer
        self._deserialize_context = context_deserializer

    async def ask(self, key: str, result: RunResult | RunResultStreaming) -> Turn:
        """After a run: the message to send. Its `say` is None if no call waits."""
        state = result.to_state() if result.interruptions else None
        run = state.to_json(context_serializer=self._serialize_context) if state else {}

        async def step(stored: Stored) -> tuple[str, Turn]:
            _, record = _split(stored)
            outcome = self._review.ask(_calls_in(state), record)
            return _joined(run, outcome.record or record), Turn(**vars(outcome.message))

        return await self._runs.change(_run_key(key), step)

    async def reply(self, key: str, text: str, **fields: Unpack[TurnFields]) -> Turn:
        """The person wrote `text`, whether or not a call waits."""
        return await self._answer(key, {**fields, "reply": text})

    async def pick(self, key: str, data: str, **fields: Unpack[TurnFields]) -> Turn:
        """The person clicked the button with this `data`."""
        return await self._answer(key, {**fields, **click_fields(data)})

    async def _answer(self, key: str, fields: Mapping[str, Any]) -> Turn:
        async def step(stored: Stored) -> tuple[str, Turn]:
            run, record = _split(stored)
            state = await self._restore(run) if run else None
            outcome = self._review.answer(_calls_in(state), record, fields)
            run_input = fields["reply"] if outcome.passed else None
            if state and outcome.verdicts:
                _apply(outcome.verdicts, state)
                # The run is handed out once, so that no second answer can run its calls again.
                run, run_input = {}, state
            turn = Turn(**vars(outcome.message), input=run_input)
            return _joined(run, outcome.record or record), turn

        return await self._runs.change(_run_key(key), step)

    async def _restore(self, run: Mapping[str, Any]) -> RunState[Any, Agent[Any]]:
        # As text, so that the state shares nothing with what is stored again.
        return await RunState.from_string(
            self._agent, json.dumps(run), context_deserializer=self._deserialize_context
        )
