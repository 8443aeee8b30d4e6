from __future__ import annotations

import json
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from ._engine import Engine, Pack, default_engine
from ._error import ReplyfitError
from ._json import to_json
from ._types import (
    Ask,
    ChoiceFields,
    Config,
    ConsentFields,
    Decision,
    Model,
    Option,
    Request,
    State,
    TurnFields,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack

_FORMAT_VERSION = 1


def _read_saved(saved: str | bytes | Mapping[str, Any]) -> Mapping[str, Any]:
    try:
        value = json.loads(saved) if isinstance(saved, str | bytes) else saved
    except (ValueError, RecursionError):
        raise ReplyfitError("invalid_state", "the saved conversation is not JSON") from None
    if isinstance(value, Mapping) and value.get("version") == _FORMAT_VERSION:
        return value
    raise ReplyfitError(
        "invalid_state",
        f'the saved conversation must be an object with "version": {_FORMAT_VERSION}',
    )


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
        fields = _read_saved(saved)
        conversation = cls(
            lang=fields.get("lang") if lang is None else lang,
            config=fields.get("config") if config is None else config,
            packs=packs,
            engine=engine,
        )
        conversation._ask = fields.get("ask")
        conversation._state = fields.get("state")
        return conversation

    def to_json(self) -> str:
        """The npm package reads and writes the same format."""
        return to_json({"version": _FORMAT_VERSION, **self._memory()}).decode()

    def choose(
        self, options: Sequence[str | Option], **fields: Unpack[ChoiceFields]
    ) -> Conversation:
        """The bot has shown these options."""
        return self._put({**fields, "kind": "choice", "options": options})

    def consent(self, prompt: str, **fields: Unpack[ConsentFields]) -> Conversation:
        """The bot has asked a yes-or-no question."""
        return self._put({**fields, "kind": "consent", "prompt": prompt})

    def reply(
        self,
        text: str,
        *,
        model: Model | None = None,
        timeout_ms: float | None = None,
        **fields: Unpack[TurnFields],
    ) -> Decision:
        """The person said `text`. `model` and `timeout_ms` are those of `decide`."""
        return self._turn({**fields, "reply": text}, model, timeout_ms)

    async def reply_async(
        self,
        text: str,
        *,
        model: Model | None = None,
        timeout_ms: float | None = None,
        **fields: Unpack[TurnFields],
    ) -> Decision:
        """Like `reply`, but the event loop runs on while a model is asked."""
        return await self._turn_async({**fields, "reply": text}, model, timeout_ms)

    def pick(self, option_id: str, **fields: Unpack[TurnFields]) -> Decision:
        """The person clicked the option with this id: `yes` or `no` for consent."""
        return self._turn({**fields, "picked": option_id})

    async def pick_async(self, option_id: str, **fields: Unpack[TurnFields]) -> Decision:
        """Like `pick`, for a click that wants an `answer`."""
        return await self._turn_async({**fields, "picked": option_id})

    def close(self) -> Decision:
        """The bot has moved on, so the open question closes."""
        return self._turn({"close": True})

    def _put(self, ask: Mapping[str, object]) -> Conversation:
        # A copy, as positions must count in the list that was shown even if the caller sorts it.
        self._ask = json.loads(to_json(ask, "ask"))
        return self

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
            yield request
        finally:
            self._deciding.release()

    def _keep(self, request: Request, decision: Decision) -> Decision:
        self._state = decision["state"]
        # A duplicate leaves the state as it was, without the ask that came with it.
        if self._ask is request.get("ask") and decision["reason"] != "duplicate":
            self._ask = None
        return decision

    def _turn(
        self, fields: Mapping[str, Any], model: Model | None = None, timeout_ms: float | None = None
    ) -> Decision:
        with self._request(fields) as request:
            decision = self._engine.decide(request, model=model, timeout_ms=timeout_ms)
            return self._keep(request, decision)

    async def _turn_async(
        self, fields: Mapping[str, Any], model: Model | None = None, timeout_ms: float | None = None
    ) -> Decision:
        with self._request(fields) as request:
            decision = await self._engine.decide_async(request, model=model, timeout_ms=timeout_ms)
            return self._keep(request, decision)
