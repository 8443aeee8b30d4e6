"""Each way to install gives a package that runs the README's example."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile

import pytest
import replyfit
from doc_examples import blocks


@pytest.fixture
def run_js(sh):
    return lambda code, folder: sh("node", "--input-type=module", input=code, cwd=folder)


@pytest.fixture(scope="module")
def clone(tmp_path_factory, root, sh):
    """A repository of the files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("clone")
    for name in sh("git", "ls-files", "-zco", "--exclude-standard", cwd=root).split("\0"):
        if (root / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(root / name, folder / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        sh(*git, *command, cwd=folder)
    return folder


def test_npm_tarball(npm_app, root, run_js):
    assert run_js(blocks(root / "README.md", "js")[0], npm_app) == "Coffee\n"


def test_npm_from_git(clone, tmp_path, root, sh, run_js):
    (tmp_path / "package.json").write_text("{}")
    # npm builds inside its cache. With relative paths, ccache finds the tarball's objects.
    env = os.environ | {"CCACHE_BASEDIR": sh("npm", "config", "get", "cache").strip()}
    # The tarball proves the build with Binaryen, which is optional and slow. This one does without.
    (tools := tmp_path / "tools").mkdir()
    (tools / "wasm-opt").write_text("#!/bin/sh\nexit 1\n")
    (tools / "wasm-opt").chmod(0o755)
    env["PATH"] = f"{tools}{os.pathsep}{env['PATH']}"
    sh("npm", "install", "--prefer-offline", f"git+{clone.as_uri()}", cwd=tmp_path, env=env)
    assert run_js(blocks(root / "README.md", "js")[0], tmp_path) == "Coffee\n"


@pytest.mark.parametrize("source", [".whl", ".tar.gz", "git"])
def test_pip(source, clone, built, tmp_path, root, sh):
    sh(sys.executable, "-m", "venv", "--without-pip", tmp_path)
    python = tmp_path / "bin" / "python"
    package = f"git+{clone.as_uri()}" if source == "git" else built(source)
    # The wheel proves the optimised build. These two are not optimised, and share their objects.
    quick = {"SKBUILD_CMAKE_BUILD_TYPE": "None", "SKBUILD_BUILD_DIR": "build"}
    env = os.environ | quick | {"TMPDIR": str(tmp_path), "CCACHE_BASEDIR": str(tmp_path)}
    pip = [sys.executable, "-m", "pip", "--python", python]
    sh(*pip, "install", "--no-cache-dir", package, env=env)
    example = blocks(root / "README.md", "python")[0]
    assert sh(python, "-I", "-c", example, cwd=tmp_path) == "Coffee\n"


def test_wheel_needs_only_libc_and_the_stable_abi(built, sh):
    assert "-cp310-abi3-" in built(".whl").name
    needed = re.findall(r"NEEDED.*\[(.*)\]", sh("readelf", "-d", replyfit._core.__file__))
    assert needed == ["libc.so.6"]


@pytest.mark.parametrize("ending", [".tgz", ".tar.gz", ".whl"])
def test_the_notices_are_shipped(built, ending):
    if ending == ".whl":
        with zipfile.ZipFile(built(ending)) as archive:
            names = archive.namelist()
    else:
        with tarfile.open(built(ending)) as archive:
            names = archive.getnames()
    assert {"LICENSE", "THIRD-PARTY.md"} <= {name.rpartition("/")[2] for name in names}


def test_versions_agree(built):
    for ending in (".tgz", ".tar.gz", ".whl"):
        assert re.match(rf"replyfit-{replyfit.__version__}[.-]", built(ending).name)


def test_missing_tools_are_named(root, tmp_path):
    def failure(*command, **env):
        done = subprocess.run(command, env=os.environ | env, capture_output=True, text=True)
        assert done.returncode
        return " ".join(done.stderr.split())

    build = root / "bindings/js/build.mjs"
    said = failure(shutil.which("node"), build, PATH=str(tmp_path), CMAKE_GENERATOR="")
    assert "needs cmake, make, clang" in said
    configure = ["cmake", "-S", root / "bindings/python", "-B", tmp_path]
    assert "needs a C compiler" in failure(*configure, CC="no-such-compiler")
