"""Checked by mypy --strict, which also fails on an `ignore` that is not needed."""

import replyfit
from replyfit.embeddings import local_embedder


async def model(consult: replyfit.Consult) -> str:
    return consult["user"]


decision = replyfit.decide({"ask": {"options": ["Tea"]}, "reply": "tea"}, model=model)
choice: str | None = decision["choice"]
misspelt = decision["action"] == "exectue"  # type: ignore[comparison-overlap]
replyfit.Conversation().consent("Delete it?", riksy=True)  # type: ignore[call-arg]

tea: replyfit.Option = {"id": "t", "label": "Tea", "attributes": {"price": "$3", "cups": 2}}
tea["attributes"] = {"sizes": [1, 2]}  # type: ignore[dict-item]
turn = replyfit.Conversation().choose([tea]).reply("tomorrow", now="2027-01-04T09:00:00-05:00")
condition: str | None = turn["trace"]["options"][0].get("ruled_out_by")

sean: replyfit.Option = {"id": "s", "label": "Sean", "recommended": True}
heard = replyfit.Conversation().choose([sean], lettered=True, spoken=True).reply("shawn")["trace"]
sound: str | None = heard["words"][0].get("sound")
causes: list[str] = [part["why"] for part in heard.get("left_out", [])]
replyfit.Conversation().consent("Call Sean?", spoken=True)
replyfit.Conversation().consent("Call Sean?", lettered=True)  # type: ignore[call-arg]

settled = replyfit.Conversation().said("Ready?").approval(["Pay"], remember=True).reply("always")
rejected: list[str] = settled["rejected"]
verdict: str | None = settled["trace"]["options"][0].get("verdict")
replyfit.Conversation().said("Tea or coffee?", prompt="Which?")  # type: ignore[call-arg]
ask_id: str = replyfit.Sessions().consent("key", "Send it?", expires="2027-01-04T09:00:00Z")["id"]

billing: replyfit.Option = {"id": "b", "label": "Billing", "examples": ["I was charged twice"]}
menu = replyfit.Conversation(engine=replyfit.Engine(embed=local_embedder()))
meant = menu.choose([billing], topics=True).reply("a refund", embed=lambda texts: [[1.0, 0.0]])
texts: list[str] = meant["compare"]["options"]["b"]
similarity: float | None = meant["trace"]["options"][0].get("similarity")
menu.reply("a refund", similarities={"b": 0.7}, config={"suggest": True, "suggest_margin": 0.2})
menu.reply("a refund", similarities={"error": "timeout"})
replyfit.Engine(embed=local_embedder)  # type: ignore[arg-type]


async def answer(sessions: replyfit.AsyncSessions) -> object:
    sessions.reply("key", "yes")  # type: ignore[unused-coroutine]
    return (await sessions.reply("key", "yes")).get("meta")
