"""Tells a chat or voice bot what a person's reply means, and never acts on a guess."""

from ._conversation import Conversation
from ._core import VERSION as _VERSION
from ._engine import Engine, decide, decide_async, gemini, openai
from ._error import ReplyfitError
from ._types import (
    Action,
    Ambiguity,
    Ask,
    Config,
    Consult,
    Decision,
    Model,
    Option,
    Request,
    State,
    Telemetry,
    Trace,
    Verdict,
)

__version__ = _VERSION

__all__ = [
    "Action",
    "Ambiguity",
    "Ask",
    "Config",
    "Consult",
    "Conversation",
    "Decision",
    "Engine",
    "Model",
    "Option",
    "ReplyfitError",
    "Request",
    "State",
    "Telemetry",
    "Trace",
    "Verdict",
    "decide",
    "decide_async",
    "gemini",
    "openai",
]
