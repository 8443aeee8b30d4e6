"""Writes Python values as the JSON that the core reads."""

import json
from collections.abc import Mapping, Sequence

from ._error import ReplyfitError


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Sequence) and not isinstance(value, bytes | bytearray | memoryview):
        return list(value)
    raise TypeError(f"it holds a value of type {type(value).__name__}")


_encoder = json.JSONEncoder(
    ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=_plain
)


def to_json(value: object, what: str = "the request", code: str = "invalid_request") -> bytes:
    try:
        # A lone surrogate becomes a JSON escape, which the core reads as U+FFFD.
        return _encoder.encode(value).encode(errors="backslashreplace")
    except (TypeError, ValueError) as error:
        raise ReplyfitError(code, f"{what} cannot be written as JSON: {error}") from None
    except RecursionError:
        raise ReplyfitError("limit_exceeded", f"{what} is nested too deeply") from None
