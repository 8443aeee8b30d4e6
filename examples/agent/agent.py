"""A LangChain agent that asks before it deletes anything.

    python agent.py

It tidies a scratch folder of its own making. `Planner` stands where your language model would.
"""

import tempfile
from pathlib import Path
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from replyfit.langchain import Approvals


class Planner(BaseChatModel):
    """Lists the files, deletes the logs among them, and reports what came of that."""

    @property
    def _llm_type(self) -> str:
        return "planner"

    def bind_tools(self, *_tools: Any, **_options: Any) -> "Planner":
        return self

    def _generate(self, messages: list[BaseMessage], *_rest: Any, **_options: Any) -> ChatResult:
        results = [message.text for message in messages if message.type == "tool"]
        if not results:
            reply = AIMessage("", tool_calls=[{"id": "list", "name": "list_files", "args": {}}])
        elif len(results) == 1:
            logs = [name for name in results[0].split() if name.endswith(".log")]
            calls = [{"id": log, "name": "delete_file", "args": {"name": log}} for log in logs]
            reply = AIMessage("", tool_calls=calls)
        else:
            reply = AIMessage("\n".join(results[1:]))
        return ChatResult(generations=[ChatGeneration(message=reply)])


def names_in(folder: Path) -> str:
    return " ".join(sorted(path.name for path in folder.iterdir()))


def read_reply() -> str:
    try:
        return input("> ")
    except EOFError:
        return "cancel"


def tidy(folder: Path) -> None:
    @tool
    def list_files() -> str:
        """Lists the folder's files."""
        return names_in(folder)

    @tool
    def delete_file(name: str) -> str:
        """Deletes one of the folder's files for good."""
        (folder / Path(name).name).unlink()
        return f"Deleted {name}."

    agent = create_agent(
        Planner(),
        [list_files, delete_file],
        middleware=[HumanInTheLoopMiddleware({"delete_file": True})],
        checkpointer=InMemorySaver(),
    )
    approvals = Approvals(agent, risky=["delete_file"])
    thread: RunnableConfig = {"configurable": {"thread_id": "tidy"}}

    turn = approvals.reply(thread, "Please tidy up the folder.")
    while True:
        if turn.input is not None:
            result = agent.invoke(turn.input, thread)
            turn = approvals.ask(thread)
            if turn.say is None:
                print(result["messages"][-1].text)
                return
        print(turn.say or "")
        turn = approvals.reply(thread, read_reply())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for file in ("build.log", "notes.txt", "server.log"):
            Path(scratch, file).touch()
        tidy(Path(scratch))
        print("Left in the folder:", names_in(Path(scratch)))
