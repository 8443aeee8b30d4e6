"""Where Sessions keeps its entries."""

import threading
import time
from collections import OrderedDict
from collections.abc import Awaitable
from typing import Any, Protocol

from ._error import ReplyfitError

Stored = str | bytes | None

# A client that lost its connection may send the script twice, and then finds its own value.
_SWAP_SCRIPT = """local now = redis.call('GET', KEYS[1]) or ''
if now ~= ARGV[1] and now ~= ARGV[2] then return 0 end
redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3])
return 1"""


class Store(Protocol):
    """Text by key. For `AsyncSessions`, each method may return an awaitable."""

    def get(self, key: str) -> Stored | Awaitable[Stored]:
        """None if there is no entry."""

    def swap(self, key: str, expected: Stored, value: str, ttl_ms: int) -> int | Awaitable[int]:
        """In one atomic step, writes `value` if `get` would give `expected`. True if it did."""

    def delete(self, key: str) -> object: ...


class MemoryStore:
    """Entries of this process. Past `capacity` characters, the least recently written go."""

    def __init__(self, capacity: int = 50_000_000) -> None:
        if not (isinstance(capacity, int) and capacity > 0):
            raise ReplyfitError("invalid_config", "capacity must be a number above 0")
        self._room = self._capacity = capacity
        self._entries: OrderedDict[str, tuple[str, float]] = OrderedDict()
        self._lock = threading.RLock()

    def get(self, key: str) -> str | None:
        with self._lock:
            value, deadline = self._entries.get(key, (None, 0))
            return value if time.monotonic() < deadline else None

    def swap(self, key: str, expected: Stored, value: str, ttl_ms: int) -> bool:
        size = len(key) + len(value)
        if size > self._capacity:
            raise ReplyfitError("limit_exceeded", "the session is larger than the store's capacity")
        with self._lock:
            if self.get(key) != expected:
                return False
            self.delete(key)
            while self._entries:
                oldest = next(iter(self._entries))
                if size <= self._room and self.get(oldest) is not None:
                    break
                self.delete(oldest)
            self._entries[key] = value, time.monotonic() + ttl_ms / 1000
            self._room -= size
            return True

    def delete(self, key: str) -> None:
        with self._lock:
            if entry := self._entries.pop(key, None):
                self._room += len(key) + len(entry[0])


class RedisStore:
    """Entries in Valkey or Redis, through a client of valkey-py or redis-py, sync or asyncio."""

    def __init__(self, client: Any, *, prefix: str = "replyfit:") -> None:
        if not callable(getattr(client, "eval", None)):
            raise ReplyfitError("invalid_config", "client must be a Valkey or Redis client")
        self._client = client
        self._prefix = prefix

    def get(self, key: str) -> Any:
        return self._client.get(self._prefix + key)

    def swap(self, key: str, expected: Stored, value: str, ttl_ms: int) -> Any:
        return self._client.eval(_SWAP_SCRIPT, 1, self._prefix + key, expected or "", value, ttl_ms)

    def delete(self, key: str) -> Any:
        return self._client.delete(self._prefix + key)
