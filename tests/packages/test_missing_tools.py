"""A build from source names what it lacks before it fetches or builds anything."""

import os
import shutil
import subprocess

import pytest

CLANG = shutil.which(os.environ.get("REPLYFIT_WASM_CC", "clang"))
# Lines of a script that stands in for clang, each as if one of its parts were not installed.
WITHOUT = {
    "wasm-ld": 'case "$*" in *prog-name=wasm-ld) echo /nowhere/wasm-ld; exit; esac',
    "wasi-libc": 'set -- -nostdlibinc "$@"',
    "runtime": 'case "$*" in *libgcc-file-name) set -- -resource-dir=/nowhere "$@"; esac',
}


def failure(*command, cwd=None, **env):
    done = subprocess.run(command, cwd=cwd, env=os.environ | env, capture_output=True, text=True)
    assert done.returncode
    return " ".join(done.stderr.split())


@pytest.fixture
def prepare(clone):
    """Runs the npm package's build, which must fail and leave no file behind."""

    def run(**env):
        before = set(clone.rglob("*"))
        said = failure(shutil.which("node"), clone / "bindings/js/build.mjs", **env)
        assert set(clone.rglob("*")) == before
        return said

    return run


def test_all_are_named_at_once(prepare, tmp_path):
    assert prepare(PATH=str(tmp_path), CMAKE_GENERATOR="", CC="", REPLYFIT_WASM_CC="clang") == (
        "replyfit: building the npm package needs cmake, make, a C compiler, clang, wasm-ld,"
        " wasi-libc, clang's wasm32 runtime. On Debian or Ubuntu: apt-get install cmake make"
        " build-essential clang lld wasi-libc libclang-rt-dev-wasm32"
        " wasm-opt (binaryen) is optional, and makes it smaller."
    )
    assert "needs cmake, ninja," in prepare(PATH=str(tmp_path), CMAKE_GENERATOR="Ninja")


@pytest.mark.parametrize(
    ("parts", "packages"),
    [
        (["wasm-ld"], "lld"),
        (["wasi-libc"], "wasi-libc"),
        (["runtime"], "libclang-rt-dev-wasm32"),
        (list(WITHOUT), "lld wasi-libc libclang-rt-dev-wasm32"),
    ],
)
def test_only_the_missing_parts_of_clang_are_named(prepare, tmp_path, parts, packages):
    clang = tmp_path / "clang"
    clang.write_text("\n".join(["#!/bin/sh", *map(WITHOUT.get, parts), f'exec {CLANG} "$@"\n']))
    clang.chmod(0o755)
    said = prepare(REPLYFIT_WASM_CC=str(clang)).partition(" wasm-opt")[0]
    assert said.endswith(f"apt-get install {packages}")


def test_npm_from_git_needs_no_download_to_name_one(clone, tmp_path):
    (tmp_path / "package.json").write_text("{}")
    with_nothing_at_hand = ["--offline", "--cache", tmp_path / "empty"]
    install = ["npm", "install", *with_nothing_at_hand, f"git+{clone.as_uri()}"]
    assert "needs a C compiler." in failure(*install, cwd=tmp_path, CC="no-such-compiler")


def test_the_python_build_names_a_missing_compiler(root, tmp_path):
    configure = ["cmake", "-S", root / "bindings/python", "-B", tmp_path]
    assert "needs a C compiler" in failure(*configure, CC="no-such-compiler")
