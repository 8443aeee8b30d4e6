"""A reply that the rules leave to the model, and the right verdict on it."""

ASK = {
    "prompt": "What shall I open?",
    "options": [
        {"id": "a", "label": "Calendar"},
        {"id": "b", "label": "Bookmarks"},
        {"id": "c", "label": "Inbox"},
    ],
}
UNSURE = {"ask": ASK, "reply": "my saved web pages"}
PICK = {"intent": "select", "choiceId": "b", "confidence": 0.9}
MEANINGS = {UNSURE["reply"]: "Bookmarks"}


def cause(decision):
    """The names of the models' errors, once the decision is seen to be the rules' own."""
    assert (decision["action"], decision["source"]) == ("clarify", "rule")
    assert decision["options"] == ["a", "b", "c"]
    errors = decision["telemetry"]["model_error"].split("; ")
    return "; ".join(error.split(":")[0] for error in errors)
