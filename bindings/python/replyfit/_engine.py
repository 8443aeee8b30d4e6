"""Decisions. The modules for models are imported at first use, as they take far longer to load
than the rest of the package, and most turns need none."""

from __future__ import annotations

import functools
import json
import os
import threading
import types
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from . import _core
from ._error import ReplyfitError
from ._json import to_json
from ._types import Config, Consult, Decision, Embed, Model, Request, Verdict

if TYPE_CHECKING:
    from ._jobs import Job, Steps

Pack = str | bytes | os.PathLike[str]

_MAX_TIMEOUT_MS = 2**31 - 1
_MAX_EMBED_FUNCTIONS = 4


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


def _checked(embed: Embed | None) -> Embed | None:
    if embed is not None and not callable(embed):
        raise ReplyfitError("invalid_config", "embed must be a function")
    return embed


class Engine:
    """Settings and packs, read once. It keeps no conversation, and threads may share it.

    `config` gives defaults as a config file does, so a variable beats it. A pack is a file's
    contents or its `Path`. `env` is read in place of `os.environ`. `embed` serves every turn that
    is given no other.
    """

    def __init__(
        self,
        *,
        config: Config | None = None,
        packs: Sequence[Pack] = (),
        env: Mapping[str, str] | None = None,
        embed: Embed | None = None,
    ) -> None:
        if isinstance(packs, str | bytes | os.PathLike):
            raise ReplyfitError("invalid_pack", "packs must be a list")
        self._engine = _core.engine_new(
            [] if config is None else [("config", to_json(config, "config", "invalid_config"))],
            _variables(os.environ if env is None else env),
            [_read_pack(index, pack) for index, pack in enumerate(packs)],
        )
        self._embed = _checked(embed)
        self._description = json.loads(_core.engine_describe(self._engine))
        self._has_only_rules = embed is None and not any(self._description["models"].values())
        self._caller = _core.caller_new(self._engine)
        self._lock = threading.Lock()
        self._embedders: dict[object, tuple[Embed, _core.Caller]] = {}

    def decide(
        self,
        request: Request,
        *,
        model: Model | None = None,
        embed: Embed | None = None,
        timeout_ms: float | None = None,
    ) -> Decision:
        """Decides one turn. Raises ReplyfitError for a bad request.

        Where the rules are unsure it waits for `embed` and then `model`, or in place of each for
        the model that the variables name. The two share `timeout_ms`, which is
        REPLYFIT_MODEL_TIMEOUT_MS by default.
        """
        if self._has_only_rules and model is None and embed is None:
            return _core.decide_by_rules(self._engine, request)
        decision, jobs = self._begin(request, model, embed, timeout_ms)
        for job in jobs:
            job.run()
        return _core.decision_read(decision)

    async def decide_async(
        self,
        request: Request,
        *,
        model: Model | None = None,
        embed: Embed | None = None,
        timeout_ms: float | None = None,
    ) -> Decision:
        """Like `decide`, but the event loop runs on while a model is asked."""
        decision, jobs = self._begin(request, model, embed, timeout_ms)
        for job in jobs:
            await job.run_async()
        return _core.decision_read(decision)

    def _begin(
        self, request: Request, model: Model | None, embed: Embed | None, timeout_ms: float | None
    ) -> tuple[_core.Decision, Iterable[Job[Any]]]:
        """The rules' decision, and the jobs that make it final."""
        embed = self._embed if embed is None else _checked(embed)
        if model is not None:
            request = self._turning_on("classifier", request)
        if embed is not None:
            request = self._turning_on("suggest", request)
        decision = _core.decide(self._engine, request)
        if model is None and embed is None and not _core.caller_next(self._caller, decision):
            return decision, ()
        return decision, self._steps(decision, model, embed, self._seconds(timeout_ms))

    def _steps(
        self, decision: _core.Decision, model: Model | None, embed: Embed | None, seconds: float
    ) -> Steps:
        from ._turn import Turn

        turn = Turn(decision, seconds)
        if embed is not None:
            yield from turn.embed(self._caller_for(embed), embed)
        if model is not None:
            yield from turn.call_named(self._caller, _core.EMBED)
            yield from turn.consult(model)
        yield from turn.call_named(self._caller)

    def _seconds(self, timeout_ms: float | None) -> float:
        budget = self._description["timeout_ms"] if timeout_ms is None else timeout_ms
        if not (isinstance(budget, int | float) and budget > 0):
            raise ReplyfitError("invalid_config", "timeout_ms must be a number above 0")
        return min(budget, _MAX_TIMEOUT_MS) / 1000

    def _turning_on(self, setting: str, request: Any) -> Any:
        """Like naming a model, passing a function turns its setting on unless it is set."""
        is_unset = self._description["settings"][setting]["origin"] == "default"
        if is_unset and isinstance(request, Mapping):
            config = {} if request.get("config") is None else request["config"]
            if isinstance(config, Mapping) and config.get(setting) is None:
                return {**request, "config": {**config, setting: True}}
        return request

    def _caller_for(self, embed: Embed) -> _core.Caller:
        """One model's vectors mean nothing to another, so each of the last few has its own."""
        # `model.encode` is a new object each time, though an equal one.
        key = embed if isinstance(embed, types.MethodType) else id(embed)
        with self._lock:
            kept = self._embedders.pop(key, None) or (embed, _core.caller_new(self._engine))
            self._embedders[key] = kept
            if len(self._embedders) > _MAX_EMBED_FUNCTIONS:
                del self._embedders[next(iter(self._embedders))]
        return kept[1]

    def _classify(self, consult: Consult) -> Verdict:
        from ._carrier import carry

        call = _core.call_new_for_consult(self._engine, to_json(consult))
        assert call, "only an engine that names a classifier is asked"
        for job in carry(self._caller, call):
            job.run()
        return _core.call_text(call) or {"error": _core.call_error(call)}


@functools.cache
def default_engine() -> Engine:
    """Reads the variables at first use."""
    return Engine()


def decide(
    request: Request,
    *,
    model: Model | None = None,
    embed: Embed | None = None,
    timeout_ms: float | None = None,
) -> Decision:
    """Decides one turn, as `Engine.decide` does, with the settings of `os.environ`."""
    return default_engine().decide(request, model=model, embed=embed, timeout_ms=timeout_ms)


async def decide_async(
    request: Request,
    *,
    model: Model | None = None,
    embed: Embed | None = None,
    timeout_ms: float | None = None,
) -> Decision:
    """Like `decide`, but the event loop runs on while a model is asked."""
    return await default_engine().decide_async(
        request, model=model, embed=embed, timeout_ms=timeout_ms
    )


def _provider_model(name: str, env: Mapping[str, str] | None) -> Model:
    variables = {**(os.environ if env is None else env), "CLARIFICATION_CLASSIFIER_MODEL": name}
    return Engine(env=variables)._classify


def gemini(name: str = "gemini-flash-latest", env: Mapping[str, str] | None = None) -> Model:
    """A Gemini model as a classifier. Reads GEMINI_API_KEY and GEMINI_BASE_URL."""
    return _provider_model(f"gemini:{name}", env)


def openai(name: str = "gpt-6-luna", env: Mapping[str, str] | None = None) -> Model:
    """An OpenAI or compatible model as a classifier. Reads OPENAI_API_KEY and OPENAI_BASE_URL."""
    return _provider_model(f"openai:{name}", env)
