"""Each way to install gives a package that runs the README's example."""

import json
import os
import platform
import re
import sys
import tarfile
import zipfile

import pytest
import replyfit
from doc_examples import blocks


@pytest.fixture
def run_js(sh):
    return lambda code, folder: sh("node", "--input-type=module", input=code, cwd=folder)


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


@pytest.fixture
def pip_install(tmp_path, root, sh):
    """Installs into an empty environment, and gives what the README's example prints there."""

    def install(*arguments, **env):
        sh(sys.executable, "-m", "venv", "--without-pip", tmp_path)
        python = tmp_path / "bin" / "python"
        pip = [sys.executable, "-m", "pip", "--python", python]
        sh(*pip, "install", "--no-cache-dir", *arguments, env=os.environ | env)
        return sh(python, "-I", "-c", blocks(root / "README.md", "python")[0], cwd=tmp_path)

    return install


def test_pip_from_the_wheel(pip_install, built):
    assert pip_install("--no-index", built(".whl")) == "Coffee\n"


def test_pip_from_git(pip_install, clone, root):
    # The wheel proves the sdist, the optimised build and the pack compiler's. No cache has objects
    # that are not optimised, and filling one only costs time.
    quick = {
        "SKBUILD_CMAKE_BUILD_TYPE": "None",
        "SKBUILD_CMAKE_DEFINE": f"REPLYFIT_PACKC={root}/build-packages/native/packc",
        "CMAKE_C_COMPILER_LAUNCHER": "",
    }
    assert pip_install(f"git+{clone.as_uri()}", **quick) == "Coffee\n"


def test_auditwheel_accepts_the_wheel_for_glibc_2_17(built, sh):
    report = json.loads(sh(sys.executable, "-m", "auditwheel", "show", "--json", built(".whl")))
    tag = f"manylinux_2_17_{platform.machine()}"
    assert (report["overall_tag"], report["external_libs"]) == (tag, {})
    assert tag in built(".whl").stem.rpartition("-")[2].split(".")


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
