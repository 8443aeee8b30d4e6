"""Builds examples/c against an installed and then moved copy, outside the checkout."""

import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples" / "c"


def run(*command, **variables):
    done = subprocess.run(
        command, env=os.environ | variables, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def cache(replyfit_bin):
    text = (Path(replyfit_bin).parent / "CMakeCache.txt").read_text()
    return dict(re.findall(r"^(\w+):\w+=(.*)$", text, re.MULTILINE))


@pytest.fixture(scope="module")
def flags(cache):
    """An instrumented library needs the same flags in the program that links it."""
    sanitizers = cache["REPLYFIT_SANITIZE"]
    return shlex.split(cache["CMAKE_C_FLAGS"]) + [f"-fsanitize={sanitizers}"] * bool(sanitizers)


@pytest.fixture(scope="module")
def prefix(replyfit_bin, tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    run("cmake", "--install", Path(replyfit_bin).parent, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved here")


@pytest.fixture(scope="module")
def libdir(prefix, cache):
    return prefix / cache["CMAKE_INSTALL_LIBDIR"]


@pytest.fixture
def examples(tmp_path):
    return shutil.copytree(EXAMPLES, tmp_path / "examples")


def check_typed(program, **variables):
    asked, executed = run(program, **variables).splitlines()
    assert asked.startswith("confirm: ")
    assert "Black coffee" in asked
    assert executed == "execute: coffee"


def needs_shared_library(program):
    return "[libreplyfit.so.1]" in run("readelf", "--dynamic", program)


def test_cmake_package(prefix, examples, cache, flags):
    build = examples / "build"
    variables = {"CC": cache["CMAKE_C_COMPILER"], "CFLAGS": shlex.join(flags)}
    run("cmake", "-S", examples, "-B", build, f"-DCMAKE_PREFIX_PATH={prefix}", **variables)
    run("cmake", "--build", build)

    check_typed(build / "typed")
    assert json.loads(run(build / "json"))["choice"] == "Coffee"
    assert needs_shared_library(build / "typed")
    assert not needs_shared_library(build / "json")


@pytest.mark.parametrize("shared", [True, False])
def test_pkg_config(libdir, examples, cache, flags, shared):
    search = {"PKG_CONFIG_PATH": str(libdir / "pkgconfig")}
    found = shlex.split(run("pkg-config", "--cflags", "--libs", "replyfit", **search))
    if not shared:
        found = ["-Wl,-Bstatic", *found, "-Wl,-Bdynamic"]
    program = examples / "typed"
    run(cache["CMAKE_C_COMPILER"], *flags, examples / "typed.c", *found, "-o", program)

    check_typed(program, LD_LIBRARY_PATH=str(libdir))
    assert needs_shared_library(program) == shared


def test_the_first_example_of_the_reference(libdir, tmp_path, cache, flags):
    page = (ROOT / "docs" / "c-api.md").read_text()
    source, command = (re.search(rf"```{kind}\n(.*?)```", page, re.S)[1] for kind in ("c", "sh"))
    (tmp_path / "first.c").write_text(source)
    # pkg-config escapes the space in the prefix, which a plain $(...) does not understand.
    (tmp_path / "prefix").symlink_to(libdir.parent)
    found = tmp_path / "prefix" / libdir.name
    compiler = shlex.join([cache["CMAKE_C_COMPILER"], *flags, "-Wall", "-Wextra", "-Werror"])
    script = f'cd {shlex.quote(str(tmp_path))}; cc() {{ command {compiler} "$@"; }}; {command}'
    search = {"PKG_CONFIG_PATH": str(found / "pkgconfig"), "LD_LIBRARY_PATH": str(found)}
    assert run("sh", "-ec", script, **search) == "coffee\n"


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_any_compiler_links_the_archive(prefix, libdir, examples, flags, compiler):
    if flags or not shutil.which(compiler):
        pytest.skip(f"needs {compiler} and a library without instrumentation")
    program = examples / "typed"
    inputs = [examples / "typed.c", libdir / "libreplyfit.a", f"-I{prefix}/include"]
    run(compiler, "-std=c99", "-pedantic-errors", "-fno-lto", *inputs, "-o", program)
    check_typed(program)
