"""Asks a host's `embed` function for the vectors that a call wants."""

from __future__ import annotations

import functools
import time
from array import array
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any

from . import _core
from ._jobs import Job, Steps
from ._types import Embed

_NO_VECTORS = "bad_answer: the embed function did not give one vector for each text"


class InProcess:
    """The `embed` function of a model that waits for nothing, and so cannot hang."""

    def __init__(self, vector: Callable[[str], Sequence[float]]) -> None:
        self._vector = vector

    def __call__(self, texts: Sequence[str]) -> list[Sequence[float]]:
        # One by one: an 8-bit model scales a batch as a whole, so its texts would sway each other.
        return [self._vector(text) for text in texts]

    def within(self, seconds: float, texts: Sequence[str]) -> list[Sequence[float]] | None:
        """Gives up between two texts, so that no thread is left in the model when Python exits."""
        deadline = time.monotonic() + seconds
        vectors = [self._vector(text) for text in texts if time.monotonic() < deadline]
        return vectors if len(vectors) == len(texts) else None


def _as_bytes(vector: Any) -> bytes:
    # NumPy's arrays are slow to read item by item.
    if getattr(vector, "dtype", None) == "float32" and vector.ndim == 1:
        return bytes(vector.tobytes())
    return array("f", vector.tolist() if hasattr(vector, "tolist") else list(vector)).tobytes()


def _as_floats(count: int, answer: Any) -> bytes:
    """The vectors end to end; empty unless there are `count` of them, all of one length."""
    vectors = []
    for row in islice(answer, count + 1) if hasattr(answer, "__iter__") else ():
        try:
            vectors.append(_as_bytes(row))
        except (TypeError, OverflowError):
            return b""
    is_whole = len(vectors) == count and len(set(map(len, vectors))) == 1
    return b"".join(vectors) if is_whole else b""


def embed_inputs(call: _core.Call, embed: Embed, seconds: float) -> Steps:
    """Leaves the vectors or an error in the call."""
    texts = _core.call_inputs(call)
    count = len(texts)
    job = Job(embed, texts, functools.partial(_as_floats, count), seconds)
    if isinstance(embed, InProcess):
        job.function, job.keeps_time = functools.partial(embed.within, seconds), True
    yield job
    if job.result:
        _core.call_read_vectors(call, job.result, count)
    else:
        _core.call_fail(call, job.cause("embed") if job.result is None else _NO_VECTORS)
