"""Tells a chat or voice bot what a person's reply means, and never acts on a guess."""

from typing import TYPE_CHECKING as _TYPE_CHECKING

from ._conversation import Conversation
from ._core import VERSION as _VERSION
from ._engine import Engine, decide, decide_async, gemini, openai
from ._error import ReplyfitError
from ._types import (
    Action,
    Ambiguity,
    Ask,
    Compare,
    Config,
    Consult,
    Decision,
    Embed,
    Model,
    Option,
    Question,
    Request,
    Similarities,
    State,
    Telemetry,
    Trace,
    Verdict,
)

if _TYPE_CHECKING:
    from ._sessions import AsyncSessions, SessionDecision, Sessions
    from ._stores import MemoryStore, RedisStore, Store
else:
    # Loaded at first use, so that a program that needs none of them starts no slower.
    _LAZY = {
        **dict.fromkeys(["AsyncSessions", "SessionDecision", "Sessions"], "._sessions"),
        **dict.fromkeys(["MemoryStore", "RedisStore", "Store"], "._stores"),
    }

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'replyfit' has no attribute {name!r}")
        from importlib import import_module

        return getattr(import_module(_LAZY[name], __name__), name)


__version__ = _VERSION

__all__ = [
    "Action",
    "Ambiguity",
    "Ask",
    "AsyncSessions",
    "Compare",
    "Config",
    "Consult",
    "Conversation",
    "Decision",
    "Embed",
    "Engine",
    "MemoryStore",
    "Model",
    "Option",
    "Question",
    "RedisStore",
    "ReplyfitError",
    "Request",
    "SessionDecision",
    "Sessions",
    "Similarities",
    "State",
    "Store",
    "Telemetry",
    "Trace",
    "Verdict",
    "decide",
    "decide_async",
    "gemini",
    "openai",
]
