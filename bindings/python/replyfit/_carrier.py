"""Carries the provider calls that the core builds, over urllib."""

from __future__ import annotations

import concurrent.futures
import functools
import ssl
import threading
import time
import urllib.error
import urllib.parse
import urllib.request
from collections import defaultdict
from dataclasses import dataclass

from . import _core
from ._threads import in_thread


@dataclass
class _Answer:
    status: int
    headers: list[tuple[str, str]]
    body: bytes


@dataclass
class _Health:
    failures: int = 0  # in a row
    resting_until: float = 0
    probing_until: float = 0  # while the first call after a rest is out
    cause: str = ""


@functools.cache
def _opener(secure: bool, local: bool) -> urllib.request.OpenerDirector:
    """Has no handler for redirects or errors, so every status comes back as it is."""
    opener = urllib.request.OpenerDirector()
    opener.addheaders = [("User-Agent", f"replyfit/{_core.VERSION}")]
    if not local:
        opener.add_handler(urllib.request.ProxyHandler())
    opener.add_handler(urllib.request.HTTPHandler())
    if secure:
        opener.add_handler(urllib.request.HTTPSHandler(context=ssl.create_default_context()))
    return opener


def _exchange(url: str, headers: dict[str, str], body: bytes, seconds: float) -> _Answer:
    deadline = time.monotonic() + seconds
    request = urllib.request.Request(url, body, headers)
    local = urllib.parse.urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")
    with _opener(request.type == "https", local).open(request, timeout=seconds) as response:
        received = bytearray()
        # One byte past the limit is enough for the core to refuse it.
        while room := _core.MAX_MODEL_BODY_BYTES + 1 - len(received):
            if time.monotonic() > deadline:
                raise TimeoutError
            if not (chunk := response.read1(room)):
                if response.length:
                    raise ConnectionResetError
                break
            received += chunk
        return _Answer(response.status, response.getheaders(), bytes(received))


def _post(call: _core.Call, url: str, body: bytes, seconds: float) -> _Answer | str:
    """The provider's answer, or why there is none."""
    lines: list[str] = []
    while line := _core.call_header(call, len(lines)):
        lines.append(line)
    headers = dict(line.split(": ", 1) for line in lines)
    # A socket's timeout is for each read, and leaves out the name look-up.
    future = in_thread(lambda: _exchange(url, headers, body, seconds))
    if not concurrent.futures.wait([future], seconds).done:
        return "timeout"
    if not (error := future.exception()):
        return future.result()
    # urllib's messages can quote a header, so only the error's type is kept.
    cause = error.__context__ if isinstance(error, urllib.error.URLError) else error
    if isinstance(cause, TimeoutError):
        return "timeout"
    name = "tls_failed" if isinstance(cause, ssl.SSLError) else "connection_failed"
    return f"{name}: {type(cause).__name__}"


class Carrier:
    """Remembers how each of an engine's models has been doing, and rests one that fails."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._jobs: defaultdict[int, _Health] = defaultdict(_Health)

    def carry(self, call: _core.Call) -> None:
        """Leaves the model's text or an error in the call."""
        if _core.call_error(call):
            return
        job, url, body, timeout_ms = _core.call_request(call)
        seconds = timeout_ms / 1000
        if refusal := self._refusal(job, seconds):
            _core.call_fail(call, refusal)
            return
        answer = _post(call, url, body, seconds)
        if isinstance(answer, str):
            _core.call_fail(call, answer)
        else:
            for name, value in answer.headers:
                if "\0" not in name + value:
                    _core.call_read_header(call, name, value)
            _core.call_read(call, answer.status, answer.body)
        # A refusal or a cut-off answer comes of one reply, and must not cost others the model.
        self._record(job, call, is_up=isinstance(answer, _Answer) and answer.status // 100 == 2)

    def _refusal(self, job: int, seconds: float) -> str | None:
        with self._lock:
            health, now = self._jobs[job], time.monotonic()
            if now < max(health.resting_until, health.probing_until):
                return f"resting: after {health.cause}"
            if health.resting_until:
                health.probing_until = now + seconds
            return None

    def _record(self, job: int, call: _core.Call, is_up: bool) -> None:
        with self._lock:
            health, now = self._jobs[job], time.monotonic()
            health.probing_until = 0
            if now < health.resting_until:
                return  # this call was already out when the rest began
            if is_up:
                del self._jobs[job]
                return
            health.failures += 1
            rest_ms = _core.call_rest_ms(call, health.failures, int(time.time()))
            health.resting_until = now + rest_ms / 1000 if rest_ms else 0
            health.cause = (_core.call_error(call) or "").partition(":")[0]
