"""Conversations by key. The steps are written once, as coroutines; in `Sessions` they never
suspend, so it runs them with no event loop."""

from __future__ import annotations

import re
from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from ._conversation import Conversation, new_id
from ._engine import Engine
from ._entry import Asked, Entry, note_id
from ._error import ReplyfitError
from ._stores import Store, Stored
from ._transactions import DEFAULT_TTL, Transactions, check_name
from ._types import (
    ApprovalFields,
    ChoiceFields,
    Config,
    ConsentFields,
    Decision,
    Embed,
    Model,
    Option,
    Question,
    SaidFields,
    TurnFields,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack

_ASKS_AGAIN = ("confirm", "clarify", "refine", "explain")
_TYPED_COMMAND = re.compile(r"\s*/\S+\s+(\S+)")

T = TypeVar("T")
# What each kind of method gives: the value itself in Sessions, and a coroutine in AsyncSessions.
Put = TypeVar("Put")
Found = TypeVar("Found")
Decided = TypeVar("Decided")
Done = TypeVar("Done")


class SessionDecision(Decision, total=False):
    meta: Any
    """The `meta` of the question that was answered."""


class _Sessions(Generic[Put, Found, Decided, Done]):
    _is_async: bool

    def __init__(
        self,
        store: Store | None = None,
        *,
        ttl: timedelta | float = DEFAULT_TTL,
        lang: str | None = None,
        config: Config | None = None,
        engine: Engine | None = None,
    ) -> None:
        self._entries = Transactions(store, ttl, may_wait=self._is_async)
        self._options: dict[str, Any] = {"lang": lang, "config": config, "engine": engine}

    def choose(
        self,
        key: str,
        options: Sequence[str | Option],
        *,
        expires: str | datetime | None = None,
        **fields: Unpack[ChoiceFields],
    ) -> Put:
        """The bot has shown these options. Gives the question, which always has an `id`."""
        return self._ask(key, {**fields, "kind": "choice", "options": options}, expires)

    def consent(
        self,
        key: str,
        prompt: str,
        *,
        expires: str | datetime | None = None,
        **fields: Unpack[ConsentFields],
    ) -> Put:
        """The bot has asked a yes-or-no question."""
        return self._ask(key, {**fields, "kind": "consent", "prompt": prompt}, expires)

    def approval(
        self,
        key: str,
        calls: Sequence[str | Option],
        *,
        expires: str | datetime | None = None,
        **fields: Unpack[ApprovalFields],
    ) -> Put:
        """The bot has shown these calls, numbered, for approval."""
        return self._ask(key, {**fields, "kind": "approval", "options": calls}, expires)

    def said(
        self,
        key: str,
        message: str,
        *,
        expires: str | datetime | None = None,
        lang: str | None = None,
        **fields: Unpack[SaidFields],
    ) -> Found:
        """The bot has sent this message. Gives the question found in it, or None."""
        ask: dict[str, Any] = {**fields, "said": message}
        given_id, meta = ask.pop("id", None), ask.pop("meta", None)
        if given_id is not None:
            check_name(given_id, "ask.id")

        async def step(entry: Entry) -> Question | None:
            if latest := entry.latest():
                conversation = self._open(latest)
                decision = conversation._hear({**ask, "id": given_id}, expires, lang)
                if "ask" not in decision or decision.get("ask_id") == latest.id:
                    latest.conversation = conversation._saved()
                    if conversation.question and given_id not in (None, latest.id):
                        note_id(latest.sent, given_id)
                    return conversation.question
            asked = entry.with_id(given_id) or Asked(given_id or new_id())
            conversation = self._open(asked)
            conversation._hear({**ask, "id": asked.id}, expires, lang)
            asked.meta = asked.meta if meta is None else meta
            asked.conversation = conversation._saved()
            entry.make_latest(asked)
            return conversation.question

        return cast(Found, self._change(key, step))

    def sent(self, key: str, ask_id: str, message_id: str) -> Done:
        """The bot's message `message_id` holds this question, so `reply_to` may name either."""
        check_name(message_id, "message_id")

        async def step(entry: Entry) -> None:
            if not (asked := entry.with_id(ask_id)):
                raise ReplyfitError("invalid_request", "ask_id: no question has this id")
            note_id(asked.sent, message_id)

        return cast(Done, self._change(key, step))

    def reply(
        self,
        key: str,
        text: str,
        *,
        model: Model | None = None,
        embed: Embed | None = None,
        timeout_ms: float | None = None,
        **fields: Unpack[TurnFields],
    ) -> Decided:
        """The person said `text`, to the question that `reply_to` names, or else the latest."""
        return self._turn(key, {**fields, "reply": text}, model, embed, timeout_ms)

    def pick(self, key: str, option_id: str, **fields: Unpack[TurnFields]) -> Decided:
        """The person clicked. `reply_to` must name the button's question."""
        check_name(fields.get("reply_to"), "reply_to")
        return self._turn(key, {**fields, "picked": option_id})

    def close(self, key: str, ask_id: str | None = None) -> Decided:
        """Closes this question, or else the latest."""
        return self._turn(key, {"close": True, "reply_to": ask_id})

    def forget(self, key: str) -> Done:
        """Deletes the session, even one that is damaged."""
        return cast(Done, self._run(self._entries.delete(key)))

    def _run(self, work: Coroutine[Any, Any, Any]) -> Any:
        if self._is_async:
            return work
        try:
            work.send(None)
        except StopIteration as ended:
            return ended.value
        raise AssertionError("nothing in Sessions suspends")

    def _change(self, key: str, step: Callable[[Entry], Awaitable[T]]) -> Any:
        async def rewrite(stored: Stored) -> tuple[str, T]:
            entry = Entry() if stored is None else Entry.from_json(stored)
            result = await step(entry)
            return entry.to_json(), result

        return self._run(self._entries.change(key, rewrite))

    def _open(self, asked: Asked | None) -> Conversation:
        if asked and asked.conversation is not None:
            return Conversation.from_json(asked.conversation, **self._options)
        return Conversation(**self._options)

    def _ask(self, key: str, ask: dict[str, Any], expires: str | datetime | None) -> Put:
        ask_id = ask["id"] = new_id() if ask.get("id") is None else ask["id"]
        check_name(ask_id, "ask.id")
        meta = ask.pop("meta", None)

        async def step(entry: Entry) -> Question | None:
            asked = entry.with_id(ask_id) or Asked(ask_id)
            conversation = self._open(asked)._put(ask, expires)
            asked.conversation = conversation._saved()
            asked.meta = meta
            entry.make_latest(asked)
            # A trial turn: once stored, a bad ask would fail every reply.
            asked.waiting = "rejected" in conversation.close()
            return conversation.question

        return cast(Put, self._change(key, step))

    def _turn(self, key: str, fields: Mapping[str, Any], *model_options: Any) -> Decided:
        message_id, reply_to = fields.get("message_id"), fields.get("reply_to")

        async def answer(asked: Asked, named: bool) -> Decision:
            conversation = self._open(asked)
            request = {**fields, "reply_to": asked.id if named else None}
            if self._is_async:
                decision = await conversation._turn_async(request, *model_options)
            else:
                decision = conversation._turn(request, *model_options)
            asked.conversation = conversation._saved()
            return decision

        async def step(entry: Entry) -> Decision:
            if message_id in entry.seen:
                return self._set_aside(fields, duplicate=True)
            named = reply_to is not None
            asked = entry.named(reply_to) if named else entry.latest() or Asked(new_id())
            if not asked:
                return self._set_aside(fields, duplicate=False)
            decision = await answer(asked, named)
            if decision["reason"] == "stale_reply" and not named:
                # "/approve 7c1e" may be for an earlier question.
                command = _TYPED_COMMAND.match(fields.get("reply", ""))
                if other := command and entry.with_id(command[1]):
                    asked, decision = other, await answer(other, True)
            asked.waiting &= "rejected" not in decision
            # What was just asked again is what a bare yes will answer.
            if decision["action"] in _ASKS_AGAIN or not entry.questions:
                entry.make_latest(asked)
            if message_id is not None:
                note_id(entry.seen, message_id)
            if asked.meta is not None:
                cast(SessionDecision, decision)["meta"] = asked.meta
            return decision

        return cast(Decided, self._change(key, step))

    def _set_aside(self, fields: Mapping[str, Any], duplicate: bool) -> Decision:
        """The core's own decision for a message that is stale or repeated, from a blank state."""
        blank = self._open(None)
        if duplicate:
            blank._turn({"close": True, "message_id": fields["message_id"]})
        return blank._turn(fields)


class Sessions(_Sessions[Question, Question | None, SessionDecision, None]):
    """Conversations by key, in each of which several questions may be open.

    `store` is a `MemoryStore` by default. A session is forgotten `ttl` after its last use. Threads
    may share this object.
    """

    _is_async = False


class AsyncSessions(
    _Sessions[
        Coroutine[Any, Any, Question],
        Coroutine[Any, Any, Question | None],
        Coroutine[Any, Any, SessionDecision],
        Coroutine[Any, Any, None],
    ]
):
    """`Sessions` for asyncio: the same methods, awaited."""

    _is_async = True
