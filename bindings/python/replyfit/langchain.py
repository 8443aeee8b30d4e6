"""Approvals for LangChain's HumanInTheLoopMiddleware, and for a LangGraph node of your own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple, empty_checkpoint
from langgraph.pregel import Pregel
from langgraph.types import Command, Interrupt, StateSnapshot, interrupt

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
    as_shown,
    click_fields,
    read_record,
)
from ._types import TurnFields

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Approvals", "Button", "CallVerdict", "ToolCall", "Turn", "interrupt_for_approval"]

# The record has a namespace of its own in the graph's thread, so it is deleted with the thread.
_NAMESPACE = "replyfit"
_CHANNEL = "approval"
_OWN_INTERRUPT = "replyfit_approval"


@dataclass(frozen=True, kw_only=True)
class Turn(Message):
    input: Any = None
    """Invoke the graph with it: a `Command`, or new `messages` if no call was waiting."""


def interrupt_for_approval(calls: Sequence[Mapping[str, Any]]) -> list[CallVerdict]:
    """In a node: pauses until each call, with its `name` and `args`, has a verdict."""
    own: list[ToolCall] = [{"id": "", "name": call["name"], "args": call["args"]} for call in calls]
    while own:
        answer = interrupt({"type": _OWN_INTERRUPT, "calls": own})
        # The node has been replayed, and may have come to other calls than those shown.
        if isinstance(answer, Mapping) and answer.get("calls") == as_shown(own):
            return list(answer["verdicts"])
    return []


def _kind_of(pause: Interrupt) -> str | None:
    if not isinstance(pause.value, Mapping):
        return None
    kind = "batched" if "action_requests" in pause.value else pause.value.get("type")
    return kind if kind in ("batched", "tool_approval", _OWN_INTERRUPT) else None


def _requests_in(pause: Interrupt) -> Sequence[Mapping[str, Any]]:
    kind, value = _kind_of(pause), pause.value
    if kind == _OWN_INTERRUPT:
        return list(value["calls"])
    if kind == "batched":
        requests = list(value["action_requests"])
        allowed = [review["allowed_decisions"] for review in value["review_configs"]]
    else:
        schema = pause.response_schema if isinstance(pause.response_schema, dict) else {}
        requests, allowed = [value], [schema.get("discriminator", {}).get("mapping", ())]
    for request, decisions in zip(requests, allowed, strict=True):
        if not {"approve", "reject"} <= set(decisions):
            raise ReplyfitError(
                "invalid_config", f"allowed_decisions of {request['name']} lacks approve or reject"
            )
    return requests


def _pauses_in(snapshot: StateSnapshot) -> list[Interrupt]:
    """The interrupts that are approvals, in the order of the model's calls."""
    messages = snapshot.values.get("messages", ()) if isinstance(snapshot.values, Mapping) else ()
    made = [call["id"] for message in messages for call in getattr(message, "tool_calls", ())]
    places = {call_id: place for place, call_id in enumerate(made)}
    return sorted(
        filter(_kind_of, snapshot.interrupts),
        key=lambda pause: (places.get(pause.value.get("tool_call_id"), len(made)), pause.id),
    )


def _decision_of(verdict: CallVerdict) -> dict[str, str]:
    if verdict["approved"]:
        return {"type": "approve"}
    return {"type": "reject", **({"message": verdict["reason"]} if verdict["reason"] else {})}


def _command(pauses: Sequence[Interrupt], verdicts: Sequence[CallVerdict]) -> Command[Any]:
    left = iter(verdicts)
    answers: dict[str, Any] = {}
    for pause in pauses:
        own = [next(left) for _ in _requests_in(pause)]
        if _kind_of(pause) == _OWN_INTERRUPT:
            answers[pause.id] = {"calls": as_shown(pause.value["calls"]), "verdicts": own}
        elif _kind_of(pause) == "batched":
            answers[pause.id] = {"decisions": [*map(_decision_of, own)]}
        else:
            answers[pause.id] = _decision_of(*own)
    return Command(resume=answers)


def _record_config(thread: RunnableConfig) -> RunnableConfig:
    if (thread_id := thread.get("configurable", {}).get("thread_id")) is None:
        raise ReplyfitError("invalid_request", "the config has no thread_id")
    return {"configurable": {"thread_id": str(thread_id), "checkpoint_ns": _NAMESPACE}}


class Approvals:
    """Asks about the calls that a graph's thread waits on, and keeps its state in the
    checkpointer. `thread` is the config that the graph is invoked with."""

    def __init__(self, graph: Pregel[Any, Any, Any, Any], **options: Unpack[ReviewOptions]) -> None:
        if not isinstance(graph.checkpointer, BaseCheckpointSaver):
            raise ReplyfitError("invalid_config", "the graph must be compiled with a checkpointer")
        self._graph = graph
        self._saver = graph.checkpointer
        self._review = Review(**options)

    def ask(self, thread: RunnableConfig) -> Turn:
        """After a run: the message to send. Its `say` is None if no call waits."""
        return self._turn(thread, None)

    def reply(self, thread: RunnableConfig, text: str, **fields: Unpack[TurnFields]) -> Turn:
        """The person wrote `text`, whether or not a call waits."""
        return self._turn(thread, {**fields, "reply": text})

    def pick(self, thread: RunnableConfig, data: str, **fields: Unpack[TurnFields]) -> Turn:
        """The person clicked the button with this `data`."""
        return self._turn(thread, {**fields, **click_fields(data)})

    async def ask_async(self, thread: RunnableConfig) -> Turn:
        return await self._turn_async(thread, None)

    async def reply_async(
        self, thread: RunnableConfig, text: str, **fields: Unpack[TurnFields]
    ) -> Turn:
        return await self._turn_async(thread, {**fields, "reply": text})

    async def pick_async(
        self, thread: RunnableConfig, data: str, **fields: Unpack[TurnFields]
    ) -> Turn:
        return await self._turn_async(thread, {**fields, **click_fields(data)})

    def _turn(self, thread: RunnableConfig, fields: Mapping[str, Any] | None) -> Turn:
        place = _record_config(thread)
        stored = self._saver.get_tuple(place)
        turn, record = self._take(self._graph.get_state(thread), stored, fields)
        if record:
            self._saver.put(*self._write(place, stored, record))
        return turn

    async def _turn_async(self, thread: RunnableConfig, fields: Mapping[str, Any] | None) -> Turn:
        place = _record_config(thread)
        stored = await self._saver.aget_tuple(place)
        turn, record = self._take(await self._graph.aget_state(thread), stored, fields)
        if record:
            await self._saver.aput(*self._write(place, stored, record))
        return turn

    def _take(
        self,
        snapshot: StateSnapshot,
        stored: CheckpointTuple | None,
        fields: Mapping[str, Any] | None,
    ) -> tuple[Turn, Record | None]:
        pauses = _pauses_in(snapshot)
        calls: list[ToolCall] = [
            {"id": f"{pause.id}:{place}", "name": request["name"], "args": request["args"]}
            for pause in pauses
            for place, request in enumerate(_requests_in(pause))
        ]
        record = read_record(stored.checkpoint["channel_values"].get(_CHANNEL)) if stored else None
        graph_input: Any = None
        if fields is None:
            outcome = self._review.ask(calls, record)
        else:
            outcome = self._review.answer(calls, record, fields)
            if outcome.verdicts:
                graph_input = _command(pauses, outcome.verdicts)
            elif outcome.passed:
                graph_input = {"messages": [{"role": "user", "content": fields["reply"]}]}
        return Turn(**vars(outcome.message), input=graph_input), outcome.record

    def _write(
        self, place: RunnableConfig, stored: CheckpointTuple | None, record: Record
    ) -> tuple[Any, ...]:
        """The arguments of a checkpointer's `put`."""
        last = stored.checkpoint["channel_versions"].get(_CHANNEL) if stored else None
        checkpoint = empty_checkpoint()
        checkpoint["channel_values"] = {_CHANNEL: to_json(record).decode()}
        checkpoint["channel_versions"] = {_CHANNEL: self._saver.get_next_version(last, None)}
        metadata = {"source": "update", "step": -1, "parents": {}}
        return (
            stored.config if stored else place,
            checkpoint,
            metadata,
            checkpoint["channel_versions"],
        )
