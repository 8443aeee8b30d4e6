"""A request that only a model can settle, and a model's verdict on it."""

ASK = {"options": ["Calendar", "Bookmarks", "Inbox"]}
UNSURE = {"ask": ASK, "reply": "my saved web pages"}
VERDICT = {"intent": "select", "choiceId": "Bookmarks", "confidence": 0.9}
PATIENT = {"REPLYFIT_MODEL_TIMEOUT_MS": "30000"}  # so that a busy machine fails no test
