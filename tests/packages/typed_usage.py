"""Checked by mypy --strict, which also fails on an `ignore` that is not needed."""

import replyfit


async def model(consult: replyfit.Consult) -> str:
    return consult["user"]


decision = replyfit.decide({"ask": {"options": ["Tea"]}, "reply": "tea"}, model=model)
choice: str | None = decision["choice"]
misspelt = decision["action"] == "exectue"  # type: ignore[comparison-overlap]
replyfit.Conversation().consent("Delete it?", riksy=True)  # type: ignore[call-arg]
