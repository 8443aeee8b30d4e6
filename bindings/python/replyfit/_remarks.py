"""What a person says of a call comes in `rest` on that turn, but the agent needs it on the last."""

from typing import TypedDict

from ._types import Decision

_KEPT_CHARACTERS = 2000


class Remarks(TypedDict):
    ask_id: str
    text: str


def carry_remarks(kept: Remarks | None, decision: Decision) -> Remarks | None:
    """Adds earlier remarks to a decision that ends their approval. Gives those still to keep."""
    action, ask_id, rest = decision["action"], decision.get("ask_id"), decision.get("rest")
    has_ended = "rejected" in decision
    if action == "ignore" and not has_ended:
        return kept
    earlier = kept if kept and kept.get("ask_id") == ask_id else None
    text = "\n".join(filter(None, [earlier["text"] if earlier else None, rest]))
    if decision.get("rejected") and text:
        decision["rest"] = text
    if has_ended or not ask_id or action == "execute":
        return None
    confirms_calls = action == "confirm" and "options" in decision
    if rest and (decision["reason"] == "calls_left" or confirms_calls):
        return {"ask_id": ask_id, "text": text[:_KEPT_CHARACTERS]}
    return earlier
