"""An agent loop that asks for typed approval before a risky tool call.

    python agent.py

It tidies a scratch folder of its own making. `plan` stands where your language model would.
"""

import tempfile
from collections.abc import Callable, Generator
from dataclasses import dataclass
from pathlib import Path

from replyfit import Conversation


@dataclass
class Tool:
    run: Callable[[Path], str]
    warning: str | None = None  # set for a tool that cannot be undone


def list_files(folder: Path) -> str:
    return " ".join(sorted(path.name for path in folder.iterdir()))


def delete_file(path: Path) -> str:
    path.unlink()
    return "deleted"


TOOLS = {
    "list": Tool(list_files),
    "delete": Tool(delete_file, warning="This removes the file for good; there is no backup."),
}


def plan(folder: Path) -> Generator[tuple[str, Path], str, None]:
    """Yields tool calls, and is sent each one's result."""
    listing = yield "list", folder
    for name in listing.split():
        if name.endswith(".log"):
            yield "delete", folder / name
    yield "list", folder


def refusal(prompt: str, warning: str) -> str | None:
    """None if the person approves; otherwise what to tell the planner."""
    conversation = Conversation().consent(prompt, risky=True, required=True, explain=warning)
    print(prompt)
    while True:
        try:
            decision = conversation.reply(input("> "))
        except EOFError:
            return "refused: no answer"
        match decision["action"]:
            case "advance":
                return None
            case "decline" | "exit":
                return f"refused: {decision.get('rest', 'the person said no')}"
            case _:
                print(decision.get("say", prompt))


def run(folder: Path) -> None:
    calls = plan(folder)
    name, path = next(calls)
    while True:
        tool = TOOLS[name]
        refused = tool.warning and refusal(f"Shall I {name} {path.name}?", tool.warning)
        result = refused or tool.run(path)
        print(f"[{name}] {result}")
        try:
            name, path = calls.send(result)
        except StopIteration:
            return


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for file in ("build.log", "notes.txt", "server.log"):
            Path(scratch, file).touch()
        run(Path(scratch))
