"""Runs a program on a pseudo-terminal."""

import os
import select
import subprocess
import termios
from collections.abc import Mapping, Sequence
from pathlib import Path


def on_terminal(
    command: Sequence[str | Path],
    keys: Sequence[str] = (),
    prompt: str = "you> ",
    env: Mapping[str, str] | None = None,
) -> str:
    """Types each of `keys` at a prompt, and returns all that was shown."""
    ours, theirs = os.openpty()
    environment = {
        **os.environ,
        "TERM": "xterm",
        "NO_COLOR": "",
        "EDITRC": os.devnull,
        **(env or {}),
    }
    shown, seen, waiting = b"", 0, list(keys)
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    ) as process:
        try:
            for _ in range(3000):
                ended = process.poll() is not None
                if select.select([ours], [], [], 0.01)[0]:
                    shown += os.read(ours, 65536)
                elif ended:
                    break
                editing = not termios.tcgetattr(theirs)[3] & termios.ICANON
                if waiting and editing and prompt.encode() in shown[seen:]:
                    seen = len(shown)
                    os.write(ours, waiting.pop(0).encode())
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
    assert process.returncode == 0, shown
    return shown.decode().replace("\r\n", "\n")
