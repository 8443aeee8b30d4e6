import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent

VENDOR_PREFIXES = ("GEMINI_", "GOOGLE_", "OPENAI_")
SETTING_PREFIXES = (*VENDOR_PREFIXES, "CLARIFICATION_", "ANSWER_MODEL", "NEXT_PUBLIC_")
ENGINE_PREFIXES = tuple(
    f"REPLYFIT_{word}"
    for word in ("EXECUTE", "CONFIRM", "CLASSIFIER", "AUTO", "REPAIR", "RESUME", "MAX", "MODEL")
) + (
    "REPLYFIT_TEMPLATES",
    "REPLYFIT_TOKEN",
    "REPLYFIT_ANSWER",
    "REPLYFIT_EMBED",
    "REPLYFIT_SUGGEST",
)


def pytest_configure():
    """Keep the developer's own settings, and above all their models, out of every test."""
    for name in list(os.environ):
        if name.startswith(SETTING_PREFIXES + ENGINE_PREFIXES):
            del os.environ[name]


@pytest.fixture(scope="session")
def replyfit_bin():
    """The path of the command under test."""
    path = Path(os.environ.get("REPLYFIT_BIN", ROOT / "build" / "replyfit")).resolve()
    if not path.is_file():
        pytest.fail(f"{path} does not exist: build it, or set REPLYFIT_BIN")
    return path


@pytest.fixture
def cli(replyfit_bin):
    """Run the command to its end, check its exit code, and return the process with text output."""

    def run(*args, stdin="", code=0, env=None, cwd=None):
        done = subprocess.run(
            [replyfit_bin, *map(str, args)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            env=os.environ | (env or {}),
            cwd=cwd,
            timeout=180,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert done.returncode == code, done.stdout + done.stderr
        assert "Sanitizer" not in done.stderr and "runtime error" not in done.stderr
        return done

    return run
