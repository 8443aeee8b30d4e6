"""Runs a host's model function within a time budget.

Nothing here raises for the model: the core turns an `error` verdict into `telemetry.model_error`.
"""

import asyncio
import concurrent.futures
import inspect
import logging
from collections.abc import Awaitable

from ._core import MAX_MODEL_BODY_BYTES
from ._json import to_json
from ._threads import in_thread
from ._types import Consult, Model, Verdict

_TIMEOUT = {"error": "timeout"}
_MAX_ERROR_LENGTH = 200


def _as_verdict(answer: object) -> Verdict:
    if isinstance(answer, dict) and isinstance(error := answer.get("error"), str):
        return {"error": error[:_MAX_ERROR_LENGTH]}
    # Sent as text, a None or a number is a bad verdict rather than a bad request.
    text = answer if isinstance(answer, str) else to_json(answer).decode()
    return text if len(text) <= MAX_MODEL_BODY_BYTES // 4 else {"error": "the verdict is too long"}


def _failure(error: BaseException) -> Verdict:
    # The message stays out of the telemetry, as it may quote a key or the reply.
    logging.getLogger("replyfit").debug("the model function failed", exc_info=error)
    return {"error": f"the model function threw {type(error).__name__}"}


async def _await_within(answer: Awaitable[object], seconds: float) -> Verdict:
    # Unlike wait_for, this does not wait for the task to finish being cancelled.
    task = asyncio.ensure_future(answer)
    try:
        done, _ = await asyncio.wait([task], timeout=seconds)
    finally:
        task.cancel()
    if not done:
        return _TIMEOUT
    return _failure(asyncio.CancelledError()) if task.cancelled() else _as_verdict(task.result())


def consult_model(model: Model, consult: Consult, seconds: float) -> Verdict:
    def ask() -> Verdict:
        answer = model(consult)
        if inspect.isawaitable(answer):
            return asyncio.run(_await_within(answer, seconds))
        return _as_verdict(answer)

    future = in_thread(ask)
    if not concurrent.futures.wait([future], seconds).done:
        return _TIMEOUT
    error = future.exception()
    return _failure(error) if error else future.result()


async def consult_model_async(model: Model, consult: Consult, seconds: float) -> Verdict:
    async def ask() -> object:
        # A plain function may block, so it is kept off the event loop.
        answer = (
            model(consult)
            if inspect.iscoroutinefunction(model)
            else await asyncio.wrap_future(in_thread(lambda: model(consult)))
        )
        return await answer if inspect.isawaitable(answer) else answer

    try:
        return await _await_within(ask(), seconds)
    except Exception as error:
        return _failure(error)
