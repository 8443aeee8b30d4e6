import json

import pytest
from doc_examples import agents_example
from frameworks.langchain_host import make_agent, ran
from langchain_core.messages import AIMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from replyfit import ReplyfitError
from replyfit.langchain import Approvals, interrupt_for_approval
from test_adapters import DELETION, EMAIL, SENT

THREAD = {"configurable": {"thread_id": "1"}}


@pytest.fixture(autouse=True)
def nothing_has_run():
    ran.clear()


def paused_agent(variant, **options):
    agent = make_agent(variant, InMemorySaver(), **options)
    agent.invoke({"messages": [("user", json.dumps([EMAIL]))]}, THREAD)
    return agent


def graph_of(node):
    graph = StateGraph(MessagesState).add_node("node", node).add_edge(START, "node")
    return graph.compile(InMemorySaver())


def test_the_docs_host():
    example = {"agent": make_agent("batched", InMemorySaver())}
    exec(agents_example("python", "replyfit.langchain import Approvals"), example)
    assert example["on_message"](THREAD, json.dumps([EMAIL, DELETION])).startswith("Approve")
    assert example["on_message"](THREAD, "1 yes, 2 no").startswith("heard: ")
    assert ran == [SENT]


def test_the_docs_node():
    refunds = []
    example = {"send_refund": refunds.append}
    exec(agents_example("python", "interrupt_for_approval"), example)
    graph = graph_of(lambda _: example["refund"]({"amount": 40}))
    approvals = Approvals(graph)
    for text in ("no", "yes"):
        graph.invoke({"messages": []}, THREAD)
        assert approvals.ask(THREAD).say.endswith("1. refund(amount: 40)")
        graph.invoke(approvals.reply(THREAD, text).input, THREAD)
    assert refunds == [40]


@pytest.mark.parametrize("variant", ["batched", "per_call", "interrupt"])
def test_arguments_that_change_after_they_were_shown_are_asked_about_anew(variant):
    agent = paused_agent(variant)
    approvals = Approvals(agent)
    approvals.ask(THREAD)
    shown = agent.get_state(THREAD).values["messages"][-1]
    call = {**shown.tool_calls[0], "args": {"to": "other@example.com"}}
    agent.update_state(THREAD, {"messages": [AIMessage("", id=shown.id, tool_calls=[call])]})
    agent.invoke(None, THREAD)
    turn = approvals.reply(THREAD, "yes")
    assert turn.input is None and "other@example.com" in turn.say
    assert ran == []


def test_a_node_that_comes_to_other_calls_when_it_is_replayed_asks_again():
    amounts, verdicts = [5], []

    def pay(_):
        verdicts.extend(interrupt_for_approval([{"name": "pay", "args": {"amount": amounts[-1]}}]))

    graph = graph_of(pay)
    approvals = Approvals(graph)
    graph.invoke({"messages": []}, THREAD)
    approvals.ask(THREAD)
    amounts.append(5000)
    graph.invoke(approvals.reply(THREAD, "yes").input, THREAD)
    assert verdicts == []
    assert "5000" in approvals.ask(THREAD).say
    graph.invoke(approvals.reply(THREAD, "yes").input, THREAD)
    assert [verdict["approved"] for verdict in verdicts] == [True]


def test_a_yes_to_calls_that_were_never_shown_only_shows_them():
    turn = Approvals(paused_agent("batched")).reply(THREAD, "yes")
    assert turn.input is None and "team@example.com" in turn.say


def test_the_record_stays_out_of_the_history_and_goes_with_the_thread():
    agent = paused_agent("batched")
    history = list(agent.get_state_history(THREAD))
    Approvals(agent).ask(THREAD)
    assert list(agent.get_state_history(THREAD)) == history
    agent.checkpointer.delete_thread("1")
    assert list(agent.checkpointer.list(None)) == []


def test_bad_input_is_named():
    agent = paused_agent("batched")
    for action, words in [
        (lambda: Approvals(make_agent("batched", None)), "checkpointer"),
        (lambda: Approvals(agent, risky="delete_file"), "risky"),
        (lambda: Approvals(agent, expires_in=0), "expires_in"),
        (lambda: Approvals(agent).ask({}), "thread_id"),
        (lambda: Approvals(agent).pick(THREAD, "other"), "buttons"),
    ]:
        with pytest.raises(ReplyfitError, match=words):
            action()


@pytest.mark.parametrize("variant", ["batched", "per_call"])
def test_a_tool_that_cannot_be_rejected_is_refused(variant):
    agent = paused_agent(variant, allowed={"allowed_decisions": ["approve", "edit"]})
    with pytest.raises(ReplyfitError, match="allowed_decisions of send_email"):
        Approvals(agent).ask(THREAD)
