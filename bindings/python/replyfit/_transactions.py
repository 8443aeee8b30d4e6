"""Changes a store's entries, each in one atomic step."""

import inspect
import math
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Any, TypeVar

from ._error import ReplyfitError
from ._stores import MemoryStore, Store, Stored
from ._time import seconds_in

DEFAULT_TTL = timedelta(days=1)
_MAX_ATTEMPTS = 100

T = TypeVar("T")


def check_name(value: object, name: str) -> None:
    if not (isinstance(value, str) and value):
        raise ReplyfitError("invalid_request", f"{name}: must be a string that is not empty")


class Transactions:
    """Unless it `may_wait`, its coroutines never suspend, and so need no event loop."""

    def __init__(self, store: Store | None, ttl: timedelta | float, *, may_wait: bool) -> None:
        self._store = MemoryStore() if store is None else store
        if not callable(getattr(self._store, "swap", None)):
            raise ReplyfitError("invalid_config", "store must be a Store, such as a RedisStore")
        self._ttl_ms = math.ceil(seconds_in(ttl, "ttl") * 1000)
        self._may_wait = may_wait

    async def change(self, key: str, step: Callable[[Stored], Awaitable[tuple[str, T]]]) -> T:
        """`step` gives the new entry and a result, which counts only once that entry is stored.
        If another change came first, the step is taken again."""
        check_name(key, "key")
        for _ in range(_MAX_ATTEMPTS):
            stored = await self._call(self._store.get, key)
            entry, result = await step(stored)
            if await self._call(self._store.swap, key, stored, entry, self._ttl_ms):
                return result
        raise ReplyfitError("store_failed", "other turns kept changing the session")

    async def delete(self, key: str) -> None:
        check_name(key, "key")
        await self._call(self._store.delete, key)

    async def _call(self, method: Callable[..., Any], *arguments: object) -> Any:
        try:
            answer = method(*arguments)
            if not inspect.isawaitable(answer):
                return answer
            if self._may_wait:
                return await answer
        except ReplyfitError:
            raise
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise ReplyfitError("store_failed", f"the store failed: {cause}") from error
        if inspect.iscoroutine(answer):
            answer.close()
        raise ReplyfitError("invalid_config", "the store is asynchronous: use AsyncSessions")
