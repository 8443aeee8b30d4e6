"""The tarball in Deno, with no more permissions than the docs name."""

import json
import os
import pty
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from unsure import PATIENT, UNSURE

RUNTIMES = Path(__file__).with_name("runtimes")
PRELUDE = """
import { Conversation, decide, decideAsync, Engine, gemini, openai, Sessions } from 'replyfit';
const print = (...values) => console.log(JSON.stringify(values));
"""


@pytest.fixture(scope="module")
def program():
    """The wrapper in node_modules/.bin would copy it first."""
    return next(RUNTIMES.glob("node_modules/@deno/*/deno"))


@pytest.fixture
def deno(program, npm_app, tmp_path):
    """Runs code on a terminal, where Deno prompts for a permission that it lacks."""

    def run(code, *flags, env=os.environ):
        script = npm_app / "deno-script.mjs"
        script.write_text(PRELUDE + code)
        quiet = {"DENO_NO_UPDATE_CHECK": "1", "DENO_DIR": str(tmp_path), "NO_COLOR": "1"}
        screen, terminal = pty.openpty()
        streams = {"stdin": terminal, "stderr": terminal, "stdout": subprocess.PIPE}
        command = [program, "run", *flags, script]
        with subprocess.Popen(command, cwd=npm_app, env={**env, **quiet}, **streams) as process:
            os.close(terminal)
            try:
                shown = os.read(screen, 4096)
                process.kill()
            except OSError:  # it has ended, and written nothing there
                shown = b""
            os.close(screen)
            assert shown.decode() == ""
            return json.load(process.stdout)

    return run


def test_a_prompt_is_noticed(deno):
    with pytest.raises(AssertionError, match="requests env access"):
        deno("print(process.env.ANSWER_MODEL);")


def test_deciding_needs_no_permission(deno):
    code = """
        import * as english from 'replyfit/en';
        import { Approvals } from 'replyfit/grammy';
        import 'replyfit/ai';
        import 'replyfit/lang/fi';
        const ask = { options: ['Tea', 'Coffee'] };
        const replies = { en: 'the second', de: 'das zweite', pl: 'drugi', fi: 'toinen' };
        const sessions = new Sessions();
        await sessions.choose('ann', ask.options);
        gemini(), openai(), new Approvals(() => {});
        print(...[
          ...Object.entries(replies).map(([lang, reply]) => decide({ lang, ask, reply })),
          await english.decideAsync({ ask, reply: '2' }),
          new Conversation({ engine: new Engine() }).choose(ask.options).reply('2'),
          await sessions.reply('ann', '2'),
        ].map(({ choice }) => choice));"""
    assert deno(code) == ["Coffee"] * 7


@pytest.mark.parametrize(
    ("flags", "action"),
    [
        ("", "execute"),
        ("--allow-env=ANSWER_MODEL", "execute"),
        ("--allow-env --deny-env=REPLYFIT_EXECUTE_CONFIDENCE", "execute"),
        ("--allow-env=REPLYFIT_EXECUTE_CONFIDENCE", "confirm"),
        ("--allow-env", "confirm"),
    ],
)
def test_only_granted_variables_are_read(deno, flags, action):
    code = "print(decide({ ask: { options: ['Tea', 'Coffee'] }, reply: 'coffe' }).action);"
    assert deno(code, *flags.split(), env=os.environ | {"REPLYFIT_EXECUTE_CONFIDENCE": "1"}) == [
        action
    ]


def test_a_model_needs_only_its_host(deno, mock):
    env = mock.variables("openai") | PATIENT
    code = f"""
        const env = {json.dumps(env)}, request = {json.dumps(UNSURE)};
        print((await new Engine({{ env }}).decideAsync(request)).suggested,
          (await decideAsync(request, {{ model: openai('ready-made', env) }})).suggested);"""
    host = urlsplit(env["OPENAI_BASE_URL"]).netloc
    assert deno(code, f"--allow-net={host}") == ["Bookmarks"] * 2
    assert len(mock.requests) == 2


def test_a_ready_made_model_reads_its_variables(deno, mock):
    env = mock.environment(None) | PATIENT
    code = f"print((await decideAsync({json.dumps(UNSURE)}, {{ model: gemini() }})).suggested);"
    host = urlsplit(env["GEMINI_BASE_URL"]).netloc
    names = ",".join(["GEMINI_API_KEY", "GEMINI_BASE_URL", *PATIENT])
    flags = [f"--allow-net={host}", f"--allow-env={names}"]
    assert deno(code, *flags, env=env) == ["Bookmarks"]
