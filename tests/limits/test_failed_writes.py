"""Every command says so when its output is lost. tests/cli has the same for `run`."""

import os
import resource
import signal
import subprocess

import pytest


def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    return writer


OUTPUTS = {"Broken pipe": closed_pipe, "No space left": lambda: os.open("/dev/full", os.O_WRONLY)}


@pytest.mark.parametrize("cause", OUTPUTS)
@pytest.mark.parametrize(
    "command",
    [
        "ask yes --consent",
        "chat --consent",
        "eval cases.csv",
        "pack check a.pack",
        "doctor",
        "--help",
    ],
)
def test_lost_output_is_an_error(replyfit_bin, tmp_path, command, cause):
    (tmp_path / "cases.csv").write_text("reply,expected\nyes,yes\n")
    (tmp_path / "a.pack").write_text("[pack]\ntag = en\n[yes]\nzorp\n")
    with open(OUTPUTS[cause](), "wb") as output:
        done = subprocess.run(
            [replyfit_bin, *command.split()],
            input=b"yes\n",
            stdout=output,
            stderr=subprocess.PIPE,
            cwd=tmp_path,
        )
    assert done.stderr.decode().startswith(f"replyfit: cannot write to standard output: {cause}")
    assert done.returncode == 1


def leave_little_room():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (512, 512))


def test_a_scaffold_that_does_not_fit_leaves_no_file(replyfit_bin, tmp_path):
    command = [replyfit_bin, "pack", "new", "sv", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=leave_little_room)
    assert "File too large" in done.stderr
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])


def test_a_page_that_does_not_fit_leaves_the_earlier_one(cli, replyfit_bin, tmp_path):
    cases, arguments = "reply,expected\nyes,yes\n", ["eval", "-", "--html", tmp_path / "a.html"]
    cli(*arguments, stdin=cases)
    before = (tmp_path / "a.html").read_text()
    done = subprocess.run(
        [replyfit_bin, *arguments],
        input=cases,
        capture_output=True,
        text=True,
        preexec_fn=leave_little_room,
    )
    assert done.returncode == 1 and "File too large" in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == [before]
