"""How the npm package finds its languages: by itself in Node, and by import in a bundle."""

import gzip
import json
import shutil
import subprocess

import pytest
from npm_built_in import BUILT_IN

DIST = "node_modules/replyfit/bindings/js/dist"
HELPERS = """
const second = (lang, reply) => decide({ lang, reply, ask: { options: ['Tea', 'Coffee'] } });
const warning = (lang) => second(lang, '2').warning ?? '';
const lacking = (tags) => tags.filter((tag) => warning(tag).includes('not loaded'));
const print = (...values) => console.log(JSON.stringify(values));
"""


@pytest.fixture(scope="module")
def tags(root):
    return sorted({path.parent.name.lower() for path in root.glob("lang/*/*.pack")})


@pytest.fixture
def node(sh, npm_app):
    def run(code, kind="commonjs", cwd=npm_app):
        return json.loads(sh("node", f"--input-type={kind}", input=HELPERS + code, cwd=cwd))

    return run


@pytest.fixture
def bundle(root, npm_app):
    def run(code, *options):
        esbuild = [root / "node_modules/.bin/esbuild", "--bundle", "--minify", "--format=esm"]
        done = subprocess.run(
            [*esbuild, *options], input=code, cwd=npm_app, capture_output=True, text=True
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return run


@pytest.fixture
def run_bundled(bundle, sh, tmp_path):
    def run(code, *options):
        (tmp_path / "bundle.mjs").write_text(bundle(HELPERS + code, *options))
        return json.loads(sh("node", tmp_path / "bundle.mjs"))

    return run


@pytest.mark.parametrize("entry", ["replyfit", "replyfit/en"])
@pytest.mark.parametrize("kind", ["commonjs", "module"])
def test_node_reads_a_language_when_it_is_first_needed(node, entry, kind):
    start = {
        "commonjs": f"const {{ decide }} = require('{entry}');",
        "module": f"""import {{ decide }} from '{entry}';
            const require = (await import('node:module')).createRequire(process.cwd() + '/');""",
    }
    code = r"""
        const read = () => Object.keys(require.cache).flatMap((path) =>
          path.match(/(?<=lang.)[\w-]+(?=\.js$)/) ?? []);
        print(second('en', 'the second').choice, read(), second('pl', 'drugi').choice, read(),
          second('en', 'второй').choice, read());"""
    expected = ["Coffee", [], "Coffee", ["pl"], "Coffee", ["pl", "ru"]]
    assert node(start[kind] + code, kind) == expected


def test_node_has_every_language(node, tags):
    assert node(f"const {{ decide }} = require('replyfit'); print(lacking({tags}))") == [[]]


def test_a_hosts_pack_adds_to_a_language_not_yet_read(node):
    code = r"""
        const { Engine } = require('replyfit');
        const engine = new Engine({ packs: ['[pack]\ntag = pl\n[yes]\nwyśmienicie'] });
        const ask = { kind: 'consent', prompt: 'Wysłać?' };
        print(...['wyśmienicie', 'tak'].map((reply) =>
          engine.decide({ lang: 'pl', ask, reply }).action));"""
    assert node(code) == ["advance", "advance"]


def test_the_entries_share_one_core(node):
    code = """
        import * as main from 'replyfit';
        import * as english from 'replyfit/en';
        const names = (entry) => Object.keys(entry).join();
        print(main.ReplyfitError === english.ReplyfitError, names(main) === names(english));"""
    assert node(code, "module") == [True, True]


@pytest.mark.parametrize("platform", ["browser", "node"])
@pytest.mark.parametrize(("entry", "built_in"), [("replyfit", BUILT_IN), ("replyfit/en", ["en"])])
def test_a_bundle_has_only_what_it_imports(run_bundled, tags, platform, entry, built_in):
    code = f"""
        import 'replyfit/lang/pl';
        import {{ decide }} from '{entry}';
        import 'replyfit/lang/fi';
        print(lacking({tags}), second('pl', 'drugi').choice);"""
    absent = [tag for tag in tags if tag not in [*built_in, "pl", "fi"]]
    assert run_bundled(code, f"--platform={platform}") == [absent, "Coffee"]


def test_the_warning_names_an_import_that_works_later_too(run_bundled):
    code = """
        import { decide } from 'replyfit/en';
        const before = warning('zh-TW');
        await import('replyfit/lang/zh-hant');
        print(before, warning('zh-TW'), second('zh-TW', '第二個').choice);"""
    before, *after = run_bundled(code)
    assert before.endswith("add: import 'replyfit/lang/zh-hant'")
    assert after == ["", "Coffee"]


# The target of 250 KB for English is missed (docs/performance.md).
@pytest.mark.parametrize(("entry", "most"), [("replyfit/en", 360_000), ("replyfit", 720_000)])
def test_a_bundle_does_not_grow_unnoticed(bundle, entry, most):
    code = bundle(f"import * as all from '{entry}'; console.log(all);")
    assert len(gzip.compress(code.encode())) < most


def test_a_damaged_file_is_named_and_harms_no_other_language(node, npm_app, tmp_path):
    shutil.copytree(npm_app / "node_modules", tmp_path / "node_modules")
    folder = tmp_path / DIST / "lang"
    damage = {
        "pl": lambda text: text[:-2000],
        "de": lambda text: text[:-2000] + text[-2000:-1990].swapcase() + text[-1990:],
        "fr": lambda text: "",
        "it": lambda text: (folder / "es.js").read_text().replace("['es']", "['it']"),
    }
    for tag, spoil in damage.items():
        path = folder / f"{tag}.js"
        path.write_text(spoil(path.read_text()))
    (folder / "fi.js").unlink()
    code = rf"""
        const {{ decide, Engine, ReplyfitError }} = require('replyfit');
        function failure(act) {{
          try {{ act(); }} catch (error) {{
            return error instanceof ReplyfitError && `${{error.code}}: ${{error.message}}`;
          }}
        }}
        print(...{[*damage]}.map((tag) => failure(() => warning(tag))),
          failure(() => new Engine({{ packs: ['[pack]\ntag = pl\n[yes]\nwyśmienicie'] }})),
          lacking(['fi']), second('es', 'el segundo').choice);"""
    *failures, absent, choice = node(code, cwd=tmp_path)
    for tag, failure in zip([*damage, "pl"], failures, strict=True):
        assert failure.startswith(f"invalid_pack: replyfit/lang/{tag} cannot be used: ")
    assert (absent, choice) == (["fi"], "Coffee")
