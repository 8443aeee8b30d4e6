"""Plays scenario files against any function from a request to a decision.

    # a comment
    menu Tea | Coffee          what later conversations ask; the ids are o1, o2, ...
    ask {"kind": "consent"}    the same as JSON, or `ask null` for no question
    with {"lang": "he"}        fields for all later requests, replacing the last `with`
    > hmm :: action=clarify    a reply that opens a conversation, and what must come of it
    + 2 :: choice=o2           a further reply, sent with the state so far

A third part, `:: {...}`, holds fields for that one request; in it, `"ask": "same"` repeats the
question. Write a reply as a JSON string to use escapes.

Checks are `field=text`, `field!=text`, `field~part` and `safe` (nothing was carried out). Fields
nest with dots (`options.1`, `options.count`), lists are joined with commas, `|` separates texts
that are all acceptable, and `@last` stands for the field's value in the previous decision.
"""

import json
import os
import re
import shlex
import subprocess
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Decide = Callable[[Json], Json]

FOLDER = Path(__file__).resolve().parent.parent / "scenarios"
STRIDE = int(os.environ.get("REPLYFIT_CASE_STRIDE", "1"))  # a slow build takes every nth case

_CARRIED_OUT = ("execute", "advance", "open")
_QUESTIONS = ("confirm", "clarify", "refine", "explain")
_HARMLESS = (*_QUESTIONS, "decline", "exit", "ignore", "pass")
_CHECK = re.compile(r"([\w.]+)(!=|=|~)(.*)", re.DOTALL)


@dataclass(frozen=True)
class Step:
    where: str
    request: Json
    checks: list[str]


def files() -> list[Path]:
    return sorted(FOLDER.rglob("*.txt"))


def name_of(path: Path) -> str:
    """A test id for one of files()."""
    return path.relative_to(FOLDER).with_suffix("").as_posix()


def load(path: Path) -> list[list[Step]]:
    """The conversations of a file."""
    conversations: list[list[Step]] = []
    ask: Json | None = None
    common: Json = {}
    for index, line in enumerate(path.read_text(encoding="utf-8").split("\n")):
        where = f"{path.name}:{index + 1}"
        match line.split(" ", 1):
            case ["menu", labels]:
                options = [
                    {"id": f"o{n + 1}", "label": s} for n, s in enumerate(labels.split(" | "))
                ]
                ask = {"kind": "choice", "options": options}
            case ["ask", value]:
                ask = json.loads(value)
            case ["with", value]:
                common = json.loads(value)
            case [">", text]:
                conversations.append([_step(where, text, {"ask": "same"} | common, ask)])
            case ["+", text] if conversations:
                conversations[-1].append(_step(where, text, common, ask))
            case _ if line.strip() and line[0] != "#":
                raise ValueError(f"{where}: cannot read {line!r}")
    return conversations


def _step(where: str, text: str, fields: Json, ask: Json | None) -> Step:
    parts = [part.strip() for part in text.split(" :: ")]
    if len(parts) not in (2, 3):
        raise ValueError(f"{where}: expected `reply :: checks`")
    request = {"reply": json.loads(parts[0]) if parts[0].startswith('"') else parts[0]} | fields
    if len(parts) == 3:
        request |= json.loads(parts[2])
    if request.get("ask") == "same":
        del request["ask"]
        if ask:
            request["ask"] = ask
    return Step(where, request, shlex.split(parts[1]))


def _field(value: Any, path: str) -> str:
    for key in path.split("."):
        if isinstance(value, list):
            value = {"count": len(value), **{str(n): item for n, item in enumerate(value, 1)}}
        value = value.get(key) if isinstance(value, dict) else None
    match value:
        case str():
            return value
        case list():
            return ",".join(str(item) for item in value)
        case _:
            return json.dumps(value, ensure_ascii=False)


def _passes(check: str, decision: Json, previous: Json) -> bool:
    if check == "safe":
        return decision.get("action") in _HARMLESS
    parts = _CHECK.fullmatch(check)
    if not parts:
        raise ValueError(f"cannot read the check {check!r}")
    path, relation, texts = parts.groups()
    found = _field(decision, path)
    accepted = [_field(previous, path) if text == "@last" else text for text in texts.split("|")]
    if relation == "~":
        return any(text in found for text in accepted)
    return found in accepted if relation == "=" else found not in accepted


def _malformed(decision: Json) -> Iterator[str]:
    action = decision.get("action")
    if action not in _CARRIED_OUT + _HARMLESS:
        yield "an action"
    if (action == "execute") != (
        decision.get("choice") is not None or bool(decision.get("choices"))
    ):
        yield "a choice with execute, and only then"
    if action in _QUESTIONS and not decision.get("say"):
        yield "a question in say"
    if not 0 <= decision.get("confidence", -1) <= 1:
        yield "a confidence in range"
    if "state" not in decision:
        yield "a state"


def play(conversation: Sequence[Step], decide: Decide) -> str | None:
    """Describes the first step that fails, if one does."""
    previous: Json = {}
    for step in conversation:
        memory = {"state": previous["state"]} if "state" in previous else {}
        decision = decide(memory | step.request)
        unmet = [check for check in step.checks if not _passes(check, decision, previous)]
        if all(not check.startswith("error") for check in step.checks):
            unmet.extend(_malformed(decision))
        if unmet:
            brief = {
                k: v for k, v in decision.items() if k not in ("state", "telemetry", "consult")
            }
            return f"{step.where}: {step.request['reply']!r} should give {unmet}, not {brief}"
        previous = decision
    return None


def failures(path: Path, decide: Decide) -> list[str]:
    """One line for each conversation of the file that fails. `decide` returns errors as JSON."""
    conversations = load(path)
    if not conversations:
        return [f"{path.name} has no conversation"]
    return [failure for steps in conversations if (failure := play(steps, decide))]


@contextmanager
def coprocess(
    command: Sequence[str | Path], env: Mapping[str, str] | None = None
) -> Iterator[Decide]:
    """A `decide` that talks to a JSON Lines process, such as `replyfit run`."""
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env) as process:

        def decide(request: Json) -> Json:
            assert process.stdin and process.stdout
            process.stdin.write(json.dumps(request).encode() + b"\n")
            process.stdin.flush()
            line = process.stdout.readline()
            assert line, f"{command[0]} ended without answering"
            decision: Json = json.loads(line)
            return decision

        yield decide
