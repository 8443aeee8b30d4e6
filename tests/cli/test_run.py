import json
import os
import select
import subprocess
from pathlib import Path
from subprocess import PIPE

import pytest
from support.saved import SAVED_AS

LIMIT = 4 * 1024 * 1024


def request(reply, **fields):
    ask = {"options": ["Tea", "Coffee", "תה 🍵"]}
    return json.dumps({"ask": ask, "reply": reply, **fields}, ensure_ascii=False)


def outcomes(output):
    decisions = map(json.loads, output.splitlines())
    return [d["error"]["code"] if "error" in d else d["choice"] for d in decisions]


def next_outcome(process):
    assert select.select([process.stdout], [], [], 30)[0], "no answer while input is open"
    return outcomes(process.stdout.readline())[0]


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_saved_file_reads_like_a_clean_one(cli, tmp_path, form):
    path = tmp_path / "requests.jsonl"
    path.write_bytes(SAVED_AS[form](f"{request('tea')}\n{request('תה 🍵')}\n{request('2')}\n"))
    assert outcomes(cli("run", path).stdout) == ["Tea", "תה 🍵", "Coffee"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_characters_survive_the_edges_of_reads(cli, encoding):
    ids = ["🍵" * 90_000, "x" + "🍵" * 90_000, "xx" + "🍵" * 90_000]
    text = "".join(request("tea", id=id_) + "\n" for id_ in ids)
    output = cli("run", stdin=text.encode(encoding)).stdout
    assert [json.loads(line)["id"] for line in output.splitlines()] == ids


def test_a_carriage_return_inside_a_request_is_a_space(cli):
    assert outcomes(cli("run", stdin=request("tea").replace(", ", ",\r")).stdout) == ["Tea"]


def test_utf32_is_refused_by_name(cli):
    assert "UTF-32" in cli("run", stdin=request("tea").encode("utf-32"), code=2).stderr


def test_the_stream_goes_on_after_a_bad_request(cli):
    done = cli("run", stdin=f"{request('tea')}\n\n{{oops\n{request(7)}\n{request('2')}\n", code=1)
    assert outcomes(done.stdout) == ["Tea", "invalid_json", "invalid_request", "Coffee"]
    assert "2 of 4 requests failed, the first on line 3" in done.stderr


def test_no_input_is_no_failure(cli):
    assert cli("run").stdout == ""


def test_the_limit_is_inclusive_and_counts_no_bom_or_line_end(cli):
    longest = request("tea").encode().ljust(LIMIT)
    text = b"\xef\xbb\xbf" + longest + b"\r\n" + longest + b" \n" + request("2").encode()
    assert outcomes(cli("run", stdin=text, code=1).stdout) == ["Tea", "limit_exceeded", "Coffee"]


@pytest.mark.parametrize("blocking", [True, False])
def test_a_decision_does_not_wait_for_the_next_line_to_end(replyfit_bin, blocking):
    reader, writer = os.pipe()
    os.set_blocking(reader, blocking)
    with subprocess.Popen([replyfit_bin, "run"], stdin=reader, stdout=PIPE) as process:
        os.close(reader)
        with open(writer, "wb", buffering=0) as pipe:
            second = request("coffee").encode()
            pipe.write(request("tea").encode() + b"\n" + second[:9])
            assert next_outcome(process) == "Tea"
            pipe.write(second[9:] + b"\n")
            assert next_outcome(process) == "Coffee"
    assert process.returncode == 0


def peak_kib(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0])


def test_an_endless_line_is_refused_at_once_and_skipped_in_bounded_memory(replyfit_bin):
    with subprocess.Popen([replyfit_bin, "run"], stdin=PIPE, stdout=PIPE) as process:
        process.stdin.write(b"x" * (LIMIT + 1))
        process.stdin.flush()
        assert next_outcome(process) == "limit_exceeded"
        before = peak_kib(process)
        for _ in range(16):
            process.stdin.write(b"x" * LIMIT)
        process.stdin.write(f"\n{request('tea')}\n".encode())
        process.stdin.flush()
        assert next_outcome(process) == "Tea"
        assert peak_kib(process) - before < 8 * 1024
    assert process.returncode == 1


@pytest.mark.parametrize("lines", [1, 2000])
@pytest.mark.parametrize("cause", ["Broken pipe", "No space left"])
def test_output_that_cannot_be_written_is_an_error(replyfit_bin, cause, lines):
    if cause == "Broken pipe":
        reader, output = os.pipe()
        os.close(reader)
    else:
        output = os.open("/dev/full", os.O_WRONLY)
    text = f"{request('tea')}\n" * lines
    done = subprocess.run([replyfit_bin, "run"], input=text, stdout=output, stderr=PIPE, text=True)
    os.close(output)
    assert done.returncode == 1
    assert done.stderr.startswith(f"replyfit: cannot write to standard output: {cause}")


def test_an_unreadable_file_is_named(cli, tmp_path):
    assert "gone.jsonl: No such file" in cli("run", tmp_path / "gone.jsonl", code=2).stderr
    assert "Is a directory" in cli("run", tmp_path, code=2).stderr
