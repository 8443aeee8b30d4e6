"""Carries the provider calls that the core builds, over urllib."""

from __future__ import annotations

import functools
import ssl
import time
import urllib.error
import urllib.parse
import urllib.request
from dataclasses import dataclass

from . import _core
from ._jobs import Job, Steps


@dataclass
class _Answer:
    status: int
    headers: list[tuple[str, str]]
    body: bytes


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


def _cause(error: BaseException | None) -> str:
    # urllib's messages can quote a header, so only the error's type is kept.
    cause = error.__context__ if isinstance(error, urllib.error.URLError) else error
    if error is None or isinstance(cause, TimeoutError):
        return "timeout"
    name = "tls_failed" if isinstance(cause, ssl.SSLError) else "connection_failed"
    return f"{name}: {type(cause).__name__}"


def _post(call: _core.Call, seconds: float) -> Steps:
    lines: list[str] = []
    while line := _core.call_header(call, len(lines)):
        lines.append(line)
    headers = dict(line.split(": ", 1) for line in lines)
    url, body = _core.call_request(call)
    # A socket's timeout is for each read, and leaves out the name look-up.
    job: Job[_Answer] = Job(
        functools.partial(_exchange, url, headers, body), seconds, lambda answer: answer, seconds
    )
    yield job
    if job.result is None:
        _core.call_fail(call, _cause(job.error))
        return
    for name, value in job.result.headers:
        if "\0" not in name + value:
            _core.call_read_header(call, name, value)
    _core.call_read(call, job.result.status, job.result.body)


def _now_ms() -> int:
    return time.monotonic_ns() // 1_000_000


def record(caller: _core.Caller, call: _core.Call) -> None:
    _core.caller_record(caller, call, _now_ms(), int(time.time()))


def carry(caller: _core.Caller, call: _core.Call, seconds: float | None = None) -> Steps:
    """Leaves the model's answer or an error in the call. It has its own time unless given one."""
    if seconds is None:
        seconds = _core.call_timeout_ms(call) / 1000
    if seconds <= 0:
        _core.call_fail(call, "timeout")
    elif _core.caller_admit(caller, call, _now_ms()):
        yield from _post(call, seconds)
    record(caller, call)
