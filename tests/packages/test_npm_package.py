"""The tarball, as a project outside the checkout sees it."""

import functools
import json
import os
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from doc_examples import AGENTS_PAGE

HERE = Path(__file__).parent
CHOICE = "decide({ ask: { options: ['Tea', 'Coffee'] }, reply: 'the second one' }).choice"


@pytest.mark.parametrize("name", ["api", "embed"])
def test_api(sh, name):
    assert "# fail 0" in sh("node", "--test", "--test-reporter=tap", HERE / f"{name}.test.mjs")


def test_adapters_load_without_their_frameworks(npm_app, sh):
    for name in ("replyfit/ai", "replyfit/grammy"):
        assert sh("node", "-p", f"typeof require('{name}').Approvals", cwd=npm_app) == "function\n"


def test_adapters(frameworks_app, sh):
    tests = ["ai.test.mjs", "grammy.test.mjs"]
    options = {"cwd": frameworks_app, "env": os.environ | {"AGENTS_PAGE": str(AGENTS_PAGE)}}
    assert "# fail 0" in sh("node", "--test", "--test-reporter=tap", *tests, **options)


def test_types_fit_the_frameworks(frameworks_app, sh, root):
    options = "--strict --noEmit --skipLibCheck --target es2022 --module node16 typed-usage.mts"
    assert sh(root / "node_modules/.bin/tsc", *options.split(), cwd=frameworks_app) == ""


def test_is_small_and_stands_alone(npm_app, built):
    # So that it does not grow unnoticed. test_npm_languages.py guards what a page downloads.
    assert built(".tgz").stat().st_size < 2_950_000
    manifest = json.loads((npm_app / "node_modules/replyfit/package.json").read_text())
    kinds = {key for key in manifest if key.endswith("ependencies")}
    assert kinds == {"peerDependencies"}
    assert [path.name for path in (npm_app / "node_modules").glob("[!.]*")] == ["replyfit"]
    assert not manifest["scripts"].keys() & {"preinstall", "install", "postinstall"}


def test_commonjs(npm_app, sh):
    script = f"const {{ decide }} = require('replyfit'); {CHOICE}"
    assert sh("node", "-p", script, cwd=npm_app) == "Coffee\n"


@pytest.mark.parametrize(
    "options",
    ["--module node16 use.mts use.cts", "--module esnext --moduleResolution bundler use.mts"],
)
def test_types(npm_app, sh, root, options):
    for name in ("use.mts", "use.cts"):
        shutil.copy(HERE / "typed-usage.ts", npm_app / name)
    tsc = root / "node_modules/.bin/tsc"
    strict = f"--strict --noEmit --skipDefaultLibCheck --target es2022 {options}"
    strict += " --noUncheckedSideEffectImports"
    assert sh(tsc, *strict.split(), cwd=npm_app) == ""


# Each page leaves `decide` in scope, and has German and Polish.
DIST = "./node_modules/replyfit/bindings/js/dist"
PAGES = {
    "bundled": "import { decide } from 'replyfit'; import 'replyfit/lang/pl';",
    "module": f"import '{DIST}/lang/pl.js'; import {{ decide }} from '{DIST}/index.mjs';",
    "script": ["index.js", "lang/pl.js"],
    "english script": ["lang/de.js", "en.js", "lang/pl.js"],
}


@pytest.mark.parametrize("kind", PAGES)
def test_browser(npm_app, sh, root, chromium, kind):
    source, scripts = PAGES[kind], []
    if isinstance(source, list):
        source, scripts = "const { decide } = replyfit;", source
    page = npm_app / "page.mjs"
    page.write_text(f"""{source}
        const choose = (lang, reply) => decide({{ lang, reply, ask: {{ options: ['X', 'Y'] }} }});
        const others = [choose('de', 'das zweite').choice, choose('pl', 'drugi').choice];
        document.title = [{CHOICE}, ...others];""")
    if kind == "bundled":
        page.write_text(sh(root / "node_modules/.bin/esbuild", page, "--bundle", "--minify"))
    tags = "".join(f'<script src="{DIST}/{name}"></script>' for name in scripts)
    (npm_app / "index.html").write_text(f'{tags}<script type="module" src="page.mjs"></script>')
    handler = functools.partial(SimpleHTTPRequestHandler, directory=npm_app)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        try:
            assert sh("node", HERE / "browser.mjs", chromium, "title", url) == "Coffee,Y,Y\n"
        finally:
            server.shutdown()
