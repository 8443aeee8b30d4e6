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
