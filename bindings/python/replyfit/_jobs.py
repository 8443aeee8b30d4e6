"""Waits for a function, sync or async, for no longer than its time."""

import asyncio
import concurrent.futures
import inspect
import logging
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from ._threads import in_thread

T = TypeVar("T")


async def _await_within(work: Awaitable[T], seconds: float) -> T | None:
    # Unlike wait_for, this does not wait for the task to finish being cancelled.
    task = asyncio.ensure_future(work)
    try:
        done, _ = await asyncio.wait([task], timeout=seconds)
    finally:
        task.cancel()
    if done and task.cancelled():
        raise concurrent.futures.CancelledError  # asyncio's own would cancel the turn
    return task.result() if done else None


@dataclass
class Job(Generic[T]):
    """Once run, it has a `result` or an `error`, or neither if it was late.

    `read` makes the result of what the function gives. It is timed too, as that may be a generator.
    """

    function: Callable[[Any], object]
    argument: object
    read: Callable[[Any], T]
    seconds: float
    keeps_time: bool = False  # the function watches the clock itself, and gives None when late
    result: T | None = None
    error: BaseException | None = None

    def run(self) -> None:
        def finish() -> T | None:
            started = self._start()
            if inspect.isawaitable(started):
                return asyncio.run(_await_within(started, self.seconds))
            return started

        if self.seconds > 0 and self.keeps_time:
            try:
                answer = self.function(self.argument)
                self.result = None if answer is None else self.read(answer)
            except Exception as error:
                self.error = error
        elif self.seconds > 0:
            future = in_thread(finish)
            if concurrent.futures.wait([future], self.seconds).done:
                self.error = future.exception()
                self.result = future.result() if self.error is None else None

    async def run_async(self) -> None:
        async def finish() -> T:
            # A plain function may block, so it is kept off the event loop.
            started: T | Awaitable[T] = (
                self._start()
                if inspect.iscoroutinefunction(self.function)
                else await asyncio.wrap_future(in_thread(self._start))
            )
            return await started if inspect.isawaitable(started) else started

        if self.keeps_time:
            # asyncio waits for its pool at exit. A time-out here also covers waiting for that pool.
            done = asyncio.get_running_loop().run_in_executor(None, self.run)
            await _await_within(done, max(self.seconds, 0))
        elif self.seconds > 0:
            try:
                self.result = await _await_within(finish(), self.seconds)
            except Exception as error:
                self.error = error

    def cause(self, name: str) -> str:
        """Why the host's function of this name gave no result."""
        if self.error is None:
            return "timeout"
        # The message stays out of the telemetry, as it may quote a key or the reply.
        logging.getLogger("replyfit").debug("the %s function failed", name, exc_info=self.error)
        return f"the {name} function threw {type(self.error).__name__}"

    def _start(self) -> T | Awaitable[T]:
        answer = self.function(self.argument)
        return self._read_later(answer) if inspect.isawaitable(answer) else self.read(answer)

    async def _read_later(self, answer: Awaitable[object]) -> T:
        return self.read(await answer)


Steps = Iterator[Job[Any]]
"""Gives each job to be run before it goes on, so that one account serves sync and async hosts."""
