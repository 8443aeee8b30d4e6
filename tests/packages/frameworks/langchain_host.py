"""A LangChain agent behind the adapter. test_adapters.py describes the requests."""

import asyncio
import json

from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import tool
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.graph import END, START, MessagesState, StateGraph
from replyfit.langchain import Approvals, interrupt_for_approval

from . import json_lines

ran = []


@tool
def send_email(to: str) -> str:
    """Sends an email."""
    ran.append(f"send_email {to}")
    return "sent"


@tool
def delete_file(path: str) -> str:
    """Deletes a file."""
    ran.append(f"delete_file {path}")
    return "deleted"


TOOLS = {"send_email": send_email, "delete_file": delete_file}


def respond(messages):
    last = messages[-1]
    if last.type == "human" and last.text.startswith("["):
        calls = enumerate(json.loads(last.text))
        return AIMessage(
            "", tool_calls=[{**call, "id": f"call-{len(messages)}-{n}"} for n, call in calls]
        )
    return AIMessage("heard: " + " | ".join(m.text for m in messages[1:] if m.type != "ai"))


class FakeModel(BaseChatModel):
    _llm_type = "fake"

    def bind_tools(self, tools, **options):
        return self

    def _generate(self, messages, *arguments, **options):
        return ChatResult(generations=[ChatGeneration(message=respond(messages))])


def run_tools(state):
    calls = state["messages"][-1].tool_calls
    results = []
    for call, verdict in zip(calls, interrupt_for_approval(calls), strict=True):
        text = (
            TOOLS[call["name"]].invoke(call["args"]) if verdict["approved"] else verdict["reason"]
        )
        results.append(ToolMessage(text or "refused", tool_call_id=call["id"]))
    return {"messages": results}


def make_agent(variant, saver, allowed=True):
    if variant != "interrupt":
        gate = HumanInTheLoopMiddleware(dict.fromkeys(TOOLS, allowed), interrupt_mode=variant)
        return create_agent(FakeModel(), [*TOOLS.values()], middleware=[gate], checkpointer=saver)
    graph = StateGraph(MessagesState)
    graph.add_node("model", lambda state: {"messages": [respond(state["messages"])]})
    graph.add_node("tools", run_tools)
    graph.add_edge(START, "model")
    graph.add_conditional_edges("model", lambda s: "tools" if s["messages"][-1].tool_calls else END)
    graph.add_edge("tools", "model")
    return graph.compile(saver)


def answer(request, database, thread):
    with SqliteSaver.from_conn_string(database) as saver:
        agent = make_agent(request["variant"], saver)
        approvals = Approvals(agent, **request["options"])
        method = approvals.pick if request["clicked"] else approvals.reply
        turn = method(thread, request["text"])
        if turn.input is None:
            return turn, None
        result = agent.invoke(turn.input, thread)
        return approvals.ask(thread), result["messages"][-1].text


async def answer_async(request, database, thread):
    async with AsyncSqliteSaver.from_conn_string(database) as saver:
        agent = make_agent("per_call", saver)
        approvals = Approvals(agent, **request["options"])
        method = approvals.pick_async if request["clicked"] else approvals.reply_async
        turn = await method(thread, request["text"])
        if turn.input is None:
            return turn, None
        result = await agent.ainvoke(turn.input, thread)
        return await approvals.ask_async(thread), result["messages"][-1].text


def handle(request):
    ran.clear()
    place = f"{request['folder']}/checkpoints.db", {"configurable": {"thread_id": request["chat"]}}
    if request["variant"] == "async":
        turn, output = asyncio.run(answer_async(request, *place))
    else:
        turn, output = answer(request, *place)
    return {"say": turn.say or output, "buttons": turn.buttons, "ran": sorted(ran)}


if __name__ == "__main__":
    json_lines.serve(handle)
