"""These tests need the built packages, so only scripts/test-packages.sh collects them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent

collect_ignore_glob = [] if os.environ.get("REPLYFIT_PACKAGES") else ["*"]


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def runners(replyfit_bin):
    """Commands that answer JSON Lines as `replyfit run` does."""
    return {
        "cli": [replyfit_bin, "run"],
        "npm": ["node", HERE / "run.mjs"],
        "python": [sys.executable, HERE / "run.py"],
    }


@pytest.fixture(scope="session")
def sh():
    """Runs a command that must succeed, and returns its output."""

    def run(*command, **options):
        done = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="session")
def built():
    """The one file in dist/ with this ending."""

    def find(ending):
        (path,) = (ROOT / "dist").glob(f"replyfit-*{ending}")
        return path

    return find


@pytest.fixture(scope="session")
def npm_app(tmp_path_factory, sh, built):
    """An empty project outside the checkout with the tarball installed."""
    folder = tmp_path_factory.mktemp("npm-app")
    (folder / "package.json").write_text("{}")
    sh("npm", "install", "--offline", "--ignore-scripts", built(".tgz"), cwd=folder)
    return folder


@pytest.fixture(scope="session")
def chromium():
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert path, "chromium is not on PATH; install it or set CHROMIUM"
    return path
