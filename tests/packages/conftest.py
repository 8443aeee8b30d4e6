"""These tests need the built packages, so only scripts/test-packages.sh collects them."""

import asyncio
import functools
import importlib
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from npm_built_in import BUILT_IN
from providers.mock_provider import MockProvider
from store_server import running_server
from support.scenarios import coprocess
from unsure import UNSURE, VERDICT

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent

collect_ignore_glob = [] if os.environ.get("REPLYFIT_PACKAGES") else ["*"]

os.environ.update(LANGSMITH_TRACING="false", LANGSMITH_TRACING_V2="false")
os.environ.update(npm_config_audit="false", npm_config_update_notifier="false")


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


@pytest.fixture(params=["sync", "async"])
def decide(request):
    """Each of the Python package's two ways to decide."""
    import replyfit

    if request.param == "sync":
        return replyfit.decide
    return lambda *args, **options: asyncio.run(replyfit.decide_async(*args, **options))


@pytest.fixture(scope="session")
def shared():
    folder = Path(os.environ.get("REPLYFIT_SHARED", ROOT.parent / "shared"))
    if not folder.is_dir():
        pytest.skip(f"{folder} is not there")
    return folder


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
    """An empty project outside the checkout with the tarball installed, scripts allowed."""
    folder = tmp_path_factory.mktemp("npm-app")
    (folder / "package.json").write_text("{}")
    sh("npm", "install", "--offline", built(".tgz"), cwd=folder)
    return folder


@pytest.fixture(scope="session")
def clone(tmp_path_factory, root, sh):
    """A repository of the files as they are now, committed or not. It has only the languages that
    every build needs, since the tarball and the wheel prove the rest."""
    folder = tmp_path_factory.mktemp("clone")
    for name in sh("git", "ls-files", "-zco", "--exclude-standard", cwd=root).split("\0"):
        language = re.match(r"lang/([^/]+)/", name)
        if (root / name).is_file() and (not language or language[1].lower() in BUILT_IN):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(root / name, folder / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        sh(*git, *command, cwd=folder)
    return folder


@pytest.fixture
def mock():
    """A provider that takes UNSURE's reply for Bookmarks."""
    with MockProvider(VERDICT, meanings={UNSURE["reply"]: "Bookmarks"}) as provider:
        yield provider


@pytest.fixture(scope="session")
def chromium():
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert path, "chromium is not on PATH; install it or set CHROMIUM"
    return path


@pytest.fixture(scope="session")
def frameworks_app(tmp_path_factory, npm_app):
    """A project with the tarball, the frameworks and the scripts of frameworks/."""
    outer = tmp_path_factory.mktemp("frameworks")
    (outer / "node_modules").symlink_to(HERE / "frameworks/node_modules")
    folder = outer / "app"
    shutil.copytree(HERE / "frameworks", folder, ignore=shutil.ignore_patterns("node_modules"))
    shutil.copytree(npm_app / "node_modules", folder / "node_modules")
    return folder


@pytest.fixture(scope="session")
def start_host(frameworks_app):
    """Starts a program of frameworks/ in a process of its own, as a function from JSON to JSON."""

    def start(program):
        if program.endswith(".mjs"):
            return coprocess(["node", frameworks_app / program])
        env = os.environ | {"PYTHONPATH": str(HERE)}
        return coprocess([sys.executable, "-m", f"frameworks.{program}"], env)

    return start


@pytest.fixture(scope="session")
def host(start_host):
    """Like `start_host`, but each program is loaded once, and Python's into this process."""
    with ExitStack() as stack:

        @functools.cache
        def load(program):
            if program.endswith(".mjs"):
                return stack.enter_context(start_host(program))
            return importlib.import_module(f"frameworks.{program}").handle

        yield load


@pytest.fixture(scope="session")
def server():
    with running_server() as started:
        yield started
