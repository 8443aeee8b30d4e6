"""Decisions. The modules for models are imported at first use, as they take far longer to load
than the rest of the package, and most turns need none."""

from __future__ import annotations

import functools
import json
import os
import threading
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from . import _core
from ._error import ReplyfitError
from ._json import to_json
from ._types import Config, Consult, Decision, Model, Request, Verdict

if TYPE_CHECKING:
    from ._carrier import Carrier

Pack = str | bytes | os.PathLike[str]

_MAX_TIMEOUT_MS = 2**31 - 1


def _variables(env: Mapping[str, str]) -> list[tuple[str, bytes]]:
    names: list[str] = []
    while name := _core.variable_name(len(names)):
        names.append(name)
    return [(name, os.fsencode(str(env[name]))) for name in names if env.get(name) is not None]


def _read_pack(index: int, pack: Pack) -> tuple[str, bytes]:
    if isinstance(pack, str):
        return f"packs[{index}]", pack.encode(errors="replace")
    if isinstance(pack, bytes):
        return f"packs[{index}]", pack
    try:
        with open(os.fspath(pack), "rb") as file:
            # Well past the core's limit, so that it refuses an endless file.
            return os.fspath(pack), file.read(16 * 1024 * 1024)
    except (OSError, TypeError) as error:
        raise ReplyfitError("invalid_pack", f"packs[{index}] cannot be read: {error}") from None


def _read(decision: _core.Decision) -> Decision:
    result: Decision = json.loads(_core.decision_json(decision))
    return result


class Engine:
    """Settings and packs, read once. It keeps no conversation, and threads may share it.

    `config` gives defaults as a config file does, so a variable beats it. A pack is a file's
    contents or its `Path`. `env` is read in place of `os.environ`.
    """

    def __init__(
        self,
        *,
        config: Config | None = None,
        packs: Sequence[Pack] = (),
        env: Mapping[str, str] | None = None,
    ) -> None:
        if isinstance(packs, str | bytes | os.PathLike):
            raise ReplyfitError("invalid_pack", "packs must be a list")
        self._engine = _core.engine_new(
            [] if config is None else [("config", to_json(config, "config", "invalid_config"))],
            _variables(os.environ if env is None else env),
            [_read_pack(index, pack) for index, pack in enumerate(packs)],
        )
        self._lock = threading.Lock()
        self._carrier: Carrier | None = None

    def decide(
        self, request: Request, *, model: Model | None = None, timeout_ms: float | None = None
    ) -> Decision:
        """Decides one turn. Raises ReplyfitError for a bad request.

        Where the rules are unsure it waits for `model`, or else for the model that the variables
        name. `timeout_ms` is the budget of `model`; REPLYFIT_MODEL_TIMEOUT_MS by default.
        """
        if model is not None:
            seconds = self._seconds(timeout_ms)
            request, consult = self._consult(request)
            if consult:
                from ._model import consult_model

                request["verdict"] = consult_model(model, consult, seconds)
        decision = _core.decide(self._engine, to_json(request))
        while call := _core.call_new(self._engine, decision):
            self._carry(call)
            _core.call_apply(call, decision)
        return _read(decision)

    async def decide_async(
        self, request: Request, *, model: Model | None = None, timeout_ms: float | None = None
    ) -> Decision:
        """Like `decide`, but the event loop runs on while a model is asked."""
        import asyncio

        from ._model import consult_model_async
        from ._threads import in_thread

        if model is not None:
            seconds = self._seconds(timeout_ms)
            request, consult = self._consult(request)
            if consult:
                request["verdict"] = await consult_model_async(model, consult, seconds)
        decision = _core.decide(self._engine, to_json(request))
        while call := _core.call_new(self._engine, decision):
            await asyncio.wrap_future(in_thread(functools.partial(self._carry, call)))
            _core.call_apply(call, decision)
        return _read(decision)

    @functools.cached_property
    def _description(self) -> Any:
        return json.loads(_core.engine_describe(self._engine))

    def _seconds(self, timeout_ms: float | None) -> float:
        budget = self._description["timeout_ms"] if timeout_ms is None else timeout_ms
        if not (isinstance(budget, int | float) and budget > 0):
            raise ReplyfitError("invalid_config", "timeout_ms must be a number above 0")
        return min(budget, _MAX_TIMEOUT_MS) / 1000

    def _consult(self, request: Request) -> tuple[Request, Consult | None]:
        """A copy of the request for a model's verdict to go into, and what to ask the model."""
        copy = json.loads(to_json(request))
        # Like naming a model, passing one turns `classifier` on unless someone has set it.
        unset = self._description["settings"]["classifier"]["origin"] == "default"
        if unset and isinstance(copy, dict):
            config = copy["config"] = {} if copy.get("config") is None else copy["config"]
            if isinstance(config, dict) and config.get("classifier") is None:
                config["classifier"] = True
        consult = _read(_core.decide(self._engine, to_json(copy))).get("consult")
        return copy, consult if copy.get("verdict") is None else None

    def _carry(self, call: _core.Call) -> None:
        from ._carrier import Carrier

        with self._lock:
            carrier = self._carrier = self._carrier or Carrier()
        carrier.carry(call)

    def _classify(self, consult: Consult) -> Verdict:
        call = _core.call_new_for_consult(self._engine, to_json(consult))
        assert call, "only an engine that names a classifier is asked"
        self._carry(call)
        return _core.call_text(call) or {"error": _core.call_error(call)}


@functools.cache
def default_engine() -> Engine:
    """Reads the variables at first use."""
    return Engine()


def decide(
    request: Request, *, model: Model | None = None, timeout_ms: float | None = None
) -> Decision:
    """Decides one turn, as `Engine.decide` does, with the settings of `os.environ`."""
    return default_engine().decide(request, model=model, timeout_ms=timeout_ms)


async def decide_async(
    request: Request, *, model: Model | None = None, timeout_ms: float | None = None
) -> Decision:
    """Like `decide`, but the event loop runs on while a model is asked."""
    return await default_engine().decide_async(request, model=model, timeout_ms=timeout_ms)


def _provider_model(name: str, env: Mapping[str, str] | None) -> Model:
    variables = {**(os.environ if env is None else env), "CLARIFICATION_CLASSIFIER_MODEL": name}
    return Engine(env=variables)._classify


def gemini(name: str = "gemini-flash-latest", env: Mapping[str, str] | None = None) -> Model:
    """A Gemini model as a classifier. Reads GEMINI_API_KEY and GEMINI_BASE_URL."""
    return _provider_model(f"gemini:{name}", env)


def openai(name: str = "gpt-4o-mini", env: Mapping[str, str] | None = None) -> Model:
    """An OpenAI or compatible model as a classifier. Reads OPENAI_API_KEY and OPENAI_BASE_URL."""
    return _provider_model(f"openai:{name}", env)
