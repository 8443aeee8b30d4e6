"""Input past a limit is refused by a process that has little memory and little processor time."""

import json

import pytest

MIB = 1024 * 1024
MEMORY_CAP = 64 * MIB
NEXT = b'{"ask": {"options": ["Tea", "Coffee"]}, "reply": "coffee"}\n'


def numbered(count, suffix=""):
    return [f"{n}{suffix}" for n in range(count)]


def with_attributes(total, each):
    return [
        {"label": str(start), "attributes": dict.fromkeys(numbered(min(each, total - start)), 1)}
        for start in range(0, total, each)
    ]


# Each limit, and a request of any size in its terms.
LIMITS = {
    "request": (4 * MIB, lambda n: json.dumps({"id": 7, "close": True}).ljust(n)),
    "depth": (
        64,
        lambda n: '{"id": 7, "close": true, "log": ' + "[" * (n - 1) + "]" * (n - 1) + "}",
    ),
    "reply": (16 * 1024, lambda n: {"reply": "a" * n}),
    "alternatives": (10, lambda n: {"alternatives": ["a"] * n}),
    "options": (10_000, lambda n: {"ask": {"options": numbered(n)}}),
    "targets": (10_000, lambda n: {"targets": numbered(n)}),
    "label": (1024, lambda n: {"ask": {"options": ["a" * n]}}),
    "ask": (512 * 1024, lambda n: {"ask": {"prompt": "a" * n}}),
    "aliases": (100_000, lambda n: {"targets": [{"label": "a", "aliases": ["b"] * n}]}),
    "attributes": (32, lambda n: {"ask": {"options": with_attributes(n, each=n)}}),
    "targets' attributes": (100_000, lambda n: {"targets": with_attributes(n, each=32)}),
}


def line(request):
    text = request if isinstance(request, str) else json.dumps({"id": 7, "reply": "a"} | request)
    return text.encode() + b"\n"


@pytest.mark.parametrize("name", LIMITS)
def test_each_limit_is_inclusive_and_the_next_request_is_served(capped, name):
    limit, make = LIMITS[name]
    far = max(limit * 2, 300_000)
    done = capped("run", stdin=b"".join(line(make(n)) for n in (limit, limit + 1, far)) + NEXT)
    at, *past, following = map(json.loads, done.stdout.splitlines())
    assert "error" not in at
    assert [(d["id"], d["error"]["code"]) for d in past] == [(7, "limit_exceeded")] * 2
    assert (following["choice"], done.returncode) == ("Coffee", 1)


@pytest.mark.parametrize(("filler", "encoding"), [(" ", "utf-8"), ("א", "utf-16")])
def test_a_line_longer_than_all_memory_is_one_error(capped, filler, encoding):
    block = filler.encode("utf-16-le" if encoding == "utf-16" else encoding)
    head, tail = '{"reply": "'.encode(encoding), f"\n{NEXT.decode()}".encode(encoding)
    endless = block * (MEMORY_CAP // len(block))
    done = capped("run", stdin=head + endless + tail.removeprefix(b"\xff\xfe"))
    refused, following = map(json.loads, done.stdout.splitlines())
    assert (refused["error"]["code"], following["choice"]) == ("limit_exceeded", "Coffee")


def test_chat_goes_on_after_an_endless_reply(capped):
    done = capped("chat", "--option=Tea", "--option=Coffee", stdin=b"x" * MEMORY_CAP + b"\n2\n")
    assert b"larger than" in done.stderr
    assert b'execute "Coffee"' in done.stdout


@pytest.mark.parametrize("command", ["run --config", "run --pack", "pack check"])
def test_an_endless_file_is_refused(capped, command):
    done = capped(*command.split(), "/dev/zero")
    assert b"/dev/zero is larger than the limit" in done.stderr
    assert done.returncode > 0
