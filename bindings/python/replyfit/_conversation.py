from __future__ import annotations

import json
import os
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from ._engine import Engine, Pack, default_engine
from ._error import ReplyfitError
from ._json import to_json
from ._remarks import Remarks, carry_remarks
from ._saved import read_saved
from ._time import expiry_text, utc_time
from ._types import (
    ApprovalFields,
    Ask,
    ChoiceFields,
    Config,
    ConsentFields,
    Decision,
    Embed,
    Model,
    Option,
    Question,
    Request,
    SaidFields,
    State,
    TurnFields,
)

if TYPE_CHECKING:
    from datetime import datetime

    from typing_extensions import Unpack

_FORMAT_VERSION = 1


def new_id() -> str:
    """Short enough to type after /approve."""
    return os.urandom(4).hex()


def _copy_of(ask: Mapping[str, Any], expires: str | datetime | None) -> Any:
    """A copy, as positions must count in the list that was shown even if the caller sorts it."""
    expiry = {} if expires is None else {"expires": expiry_text(expires)}
    return json.loads(to_json({**ask, **expiry}, "ask"))


def _in_full(option: str | Option) -> Option:
    return {"id": option, "label": option} if isinstance(option, str) else option


def _expires(ask: object) -> bool:
    return isinstance(ask, Mapping) and ask.get("expires") is not None


class Conversation:
    """One person's turns, in order. It carries `state` from each to the next.

    `config` is sent as each request's. `packs` are compiled for this conversation; to compile them
    once for many, give an `engine` instead.
    """

    def __init__(
        self,
        *,
        lang: str | None = None,
        config: Config | None = None,
        packs: Sequence[Pack] = (),
        engine: Engine | None = None,
    ) -> None:
        if engine and packs:
            raise ReplyfitError("invalid_config", "give packs or an engine, not both")
        self._engine = engine or (Engine(packs=packs) if packs else default_engine())
        self._lang = lang
        self._config = config
        # Sent once: the same ask again would reopen the question after it had closed.
        self._ask: Ask | None = None
        self._state: State | None = None
        # Whether the question in `state` may expire, which the opaque state cannot be asked.
        self._expiring = False
        self._remarks: Remarks | None = None
        self._question: Mapping[str, Any] | None = None
        self._deciding = threading.Lock()

    @classmethod
    def from_json(
        cls,
        saved: str | bytes | Mapping[str, Any],
        *,
        lang: str | None = None,
        config: Config | None = None,
        packs: Sequence[Pack] = (),
        engine: Engine | None = None,
    ) -> Conversation:
        """Restores what `to_json` gave, or that parsed. Packs and engines are not saved."""
        fields = read_saved(saved, "the saved conversation", _FORMAT_VERSION)
        conversation = cls(
            lang=fields.get("lang") if lang is None else lang,
            config=fields.get("config") if config is None else config,
            packs=packs,
            engine=engine,
        )
        conversation._ask = fields.get("ask")
        conversation._state = fields.get("state")
        conversation._expiring = bool(fields.get("expiring"))
        conversation._remarks = fields.get("remarks")
        return conversation

    def to_json(self) -> str:
        """The npm package reads and writes the same format."""
        return to_json(self._saved()).decode()

    @property
    def question(self) -> Question | None:
        """What was last asked, to draw buttons from. After `said`, what was found in the message,
        or None. It is not saved."""
        if self._question is None:
            return None
        question: Question = _copy_of(self._question, None)
        if options := question.get("options"):
            question["options"] = [_in_full(option) for option in options]
        return question

    def choose(
        self,
        options: Sequence[str | Option],
        *,
        expires: str | datetime | None = None,
        **fields: Unpack[ChoiceFields],
    ) -> Conversation:
        """The bot has shown these options."""
        return self._put({**fields, "kind": "choice", "options": options}, expires)

    def consent(
        self, prompt: str, *, expires: str | datetime | None = None, **fields: Unpack[ConsentFields]
    ) -> Conversation:
        """The bot has asked a yes-or-no question."""
        return self._put({**fields, "kind": "consent", "prompt": prompt}, expires)

    def approval(
        self,
        calls: Sequence[str | Option],
        *,
        expires: str | datetime | None = None,
        **fields: Unpack[ApprovalFields],
    ) -> Conversation:
        """The bot has shown these calls, numbered, for approval. It makes an `id` if need be."""
        if fields.get("id") is None:
            fields["id"] = new_id()
        return self._put({**fields, "kind": "approval", "options": calls}, expires)

    def said(
        self,
        message: str,
        *,
        expires: str | datetime | None = None,
        lang: str | None = None,
        **fields: Unpack[SaidFields],
    ) -> Conversation:
        """The bot has sent this message. The question in it, if any, becomes `question`."""
        self._hear({**fields, "said": message}, expires, lang)
        return self

    def reply(
        self,
        text: str,
        *,
        model: Model | None = None,
        embed: Embed | None = None,
        timeout_ms: float | None = None,
        **fields: Unpack[TurnFields],
    ) -> Decision:
        """The person said `text`. `model`, `embed` and `timeout_ms` are those of `decide`."""
        return self._turn({**fields, "reply": text}, model, embed, timeout_ms)

    async def reply_async(
        self,
        text: str,
        *,
        model: Model | None = None,
        embed: Embed | None = None,
        timeout_ms: float | None = None,
        **fields: Unpack[TurnFields],
    ) -> Decision:
        """Like `reply`, but the event loop runs on while a model is asked."""
        return await self._turn_async({**fields, "reply": text}, model, embed, timeout_ms)

    def pick(self, option_id: str, **fields: Unpack[TurnFields]) -> Decision:
        """The person clicked the option with this id: `yes` or `no` for consent."""
        return self._turn({**fields, "picked": option_id})

    async def pick_async(self, option_id: str, **fields: Unpack[TurnFields]) -> Decision:
        """Like `pick`, for a click that wants an `answer`."""
        return await self._turn_async({**fields, "picked": option_id})

    def close(self) -> Decision:
        """The bot has moved on, so the open question closes."""
        return self._turn({"close": True})

    def _put(self, ask: Mapping[str, Any], expires: str | datetime | None = None) -> Conversation:
        self._ask = self._question = _copy_of(ask, expires)
        return self

    def _hear(
        self, fields: Mapping[str, Any], expires: str | datetime | None, lang: str | None
    ) -> Decision:
        ask = _copy_of(fields, expires)
        with self._request({"lang": lang}) as request:
            state = self._state_with_ask(request) if self._ask else self._state
            heard: Request = {**request, "ask": ask, "state": state}
            decision = self._engine.decide(heard)
            self._keep(request, decision)
            self._expiring |= expires is not None
            named = {"id": decision["ask_id"]} if "ask_id" in decision else {}
            self._question = {**decision["ask"], **named} if "ask" in decision else None
            return decision

    def _state_with_ask(self, request: Request) -> State:
        """Hands the core an ask that has had no reply, for it to weigh a message against."""

        def after(ask: Ask | None, state: State | None) -> State:
            # With a stale reply, the ask is taken in and no turn is counted.
            stale: Request = {"ask": ask, "state": state, "reply": "", "reply_to": new_id()}
            return self._engine.decide(request | stale)["state"]

        ask = self._ask or {}
        state = after(ask, self._state)
        if ask.get("required") and ask.get("kind") != "approval":
            probe = self._engine.decide({**request, "ask": None, "state": state, "reply": ""})
            if probe["action"] == "pass":
                # The same gate had closed before, and only a different ask is taken in.
                return after(ask, after({"kind": "consent"}, state))
        return state

    def _saved(self) -> dict[str, Any]:
        expiring = {"expiring": True} if self._expiring else {}
        remarks = {"remarks": self._remarks} if self._remarks else {}
        return {"version": _FORMAT_VERSION, **self._memory(), **expiring, **remarks}

    def _memory(self) -> dict[str, Any]:
        known = {"lang": self._lang, "config": self._config, "ask": self._ask, "state": self._state}
        return {name: value for name, value in known.items() if value is not None}

    @contextmanager
    def _request(self, fields: Mapping[str, Any]) -> Iterator[Request]:
        # The core ignores unknown fields, but a misspelt keyword is a mistake.
        if unknown := fields.keys() - TurnFields.__optional_keys__ - {"reply", "picked", "close"}:
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        if not self._deciding.acquire(blocking=False):
            raise ReplyfitError("invalid_request", "the conversation's last turn has not finished")
        try:
            request: Any = self._memory() | {k: v for k, v in fields.items() if v is not None}
            if self._config and isinstance(fields.get("config"), Mapping):
                request["config"] = {**self._config, **fields["config"]}
            if self._expiring or _expires(self._ask):
                request.setdefault("now", utc_time())
            yield request
        finally:
            self._deciding.release()

    def _keep(self, request: Request, decision: Decision) -> Decision:
        self._state = decision["state"]
        self._remarks = carry_remarks(self._remarks, decision)
        ask, stale = request.get("ask"), decision["reason"] == "stale_reply"
        # A duplicate leaves the state as it was, without the ask that came with it. So may a stale
        # reply; but an approval that has closed would make every reply stale.
        if not ask or decision["reason"] == "duplicate":
            return decision
        if not stale or ask.get("kind") == "approval":
            self._expiring = _expires(ask) or (stale and self._expiring)
            if self._ask is ask:
                self._ask = None
        return decision

    def _turn(
        self,
        fields: Mapping[str, Any],
        model: Model | None = None,
        embed: Embed | None = None,
        timeout_ms: float | None = None,
    ) -> Decision:
        with self._request(fields) as request:
            decision = self._engine.decide(request, model=model, embed=embed, timeout_ms=timeout_ms)
            return self._keep(request, decision)

    async def _turn_async(
        self,
        fields: Mapping[str, Any],
        model: Model | None = None,
        embed: Embed | None = None,
        timeout_ms: float | None = None,
    ) -> Decision:
        with self._request(fields) as request:
            decision = await self._engine.decide_async(
                request, model=model, embed=embed, timeout_ms=timeout_ms
            )
            return self._keep(request, decision)
