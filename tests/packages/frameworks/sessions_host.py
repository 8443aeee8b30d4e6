"""Calls a method of Sessions for each request, as sessions-host.mjs does."""

import asyncio
import functools

import redis.asyncio
import valkey
from replyfit import AsyncSessions, MemoryStore, RedisStore, ReplyfitError, Sessions

from . import json_lines

CLIENTS = {"redis-py": redis.Redis, "valkey-py": valkey.Valkey, "asyncio": redis.asyncio.Redis}
loop = functools.cache(asyncio.new_event_loop)


@functools.cache
def store_of(client, socket):
    if client == "memory":
        return MemoryStore()
    return RedisStore(CLIENTS[client](unix_socket_path=socket, retry=None))


def handle(request):
    is_async = request["client"] == "asyncio"
    store = store_of(request["client"], request["socket"])
    sessions = (AsyncSessions if is_async else Sessions)(store, ttl=request["ttl"])
    try:
        result = getattr(sessions, request["method"])(*request["args"], **request["fields"])
        return loop().run_until_complete(result) if is_async else result
    except ReplyfitError as error:
        return {"error": error.code, "message": error.message}


if __name__ == "__main__":
    json_lines.serve(handle)
