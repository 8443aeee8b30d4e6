"""An agent of the OpenAI Agents SDK behind the adapter. test_adapters.py describes the requests."""

import asyncio
import json
from uuid import uuid4

from agents import Agent, Model, ModelResponse, Runner, Usage, function_tool, set_tracing_disabled
from agents.testing import assistant_message, function_call
from redis import Redis
from replyfit import RedisStore
from replyfit.openai_agents import Approvals

from . import json_lines

set_tracing_disabled(True)
ran = []


@function_tool(needs_approval=True)
def send_email(to: str) -> str:
    ran.append(f"send_email {to}")
    return "sent"


@function_tool(needs_approval=True)
def delete_file(path: str) -> str:
    ran.append(f"delete_file {path}")
    return "deleted"


class FakeModel(Model):
    async def get_response(self, system_instructions, input, *arguments, **options):
        text = input[-1].get("content", "")
        if text.startswith("["):
            calls = json.loads(text)
            output = [function_call(c["name"], c["args"], call_id=uuid4().hex) for c in calls]
        else:
            heard = [item["output"] for item in input if "output" in item] or [text]
            output = [assistant_message("heard: " + " | ".join(heard))]
        return ModelResponse(output, Usage(), None)

    def stream_response(self, *arguments, **options):
        raise NotImplementedError


agent = Agent("assistant", model=FakeModel(), tools=[send_email, delete_file])


async def answer(request, store):
    approvals = Approvals(agent, store, **request["options"])
    method = approvals.pick if request["clicked"] else approvals.reply
    turn = await method(request["chat"], request["text"])
    if turn.input is None:
        return turn, None
    result = await Runner.run(agent, turn.input)
    return await approvals.ask(request["chat"], result), result.final_output


def handle(request):
    ran.clear()
    with Redis(unix_socket_path=request["socket"]) as client:
        turn, output = asyncio.run(answer(request, RedisStore(client)))
    return {"say": turn.say or output, "buttons": turn.buttons, "ran": sorted(ran)}


if __name__ == "__main__":
    json_lines.serve(handle)
