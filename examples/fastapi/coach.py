"""A coaching bot that begins only once the person has agreed, in Hebrew or English."""

import secrets
from dataclasses import dataclass
from typing import Literal

from fastapi import FastAPI, HTTPException
from pydantic import BaseModel
from replyfit import Conversation, Option, ReplyfitError

Lang = Literal["en", "he"]
Stage = Literal["consent", "topic", "coaching", "ended"]

MAX_SESSIONS = 10_000

TEXTS = {
    "en": {
        "consent": "Hi, I'm your coach. Shall we begin?",
        "explain": "We pick one area of your life, and I ask you a few questions about it.",
        "duration": "About ten minutes.",
        "topic": "What would you like to work on: work, relationships or health?",
        "work": "Work",
        "relationships": "Relationships",
        "health": "Health",
        "coaching": "{topic} it is. What would you like to be different a month from now?",
        "ended": "That's fine. Come back whenever you like.",
    },
    "he": {
        "consent": "שלום, אני המאמן שלך. שנתחיל?",
        "explain": "נבחר תחום אחד בחיים שלך, ואשאל עליו כמה שאלות.",
        "duration": "בערך עשר דקות.",
        "topic": "במה נתמקד: עבודה, זוגיות או בריאות?",
        "work": "עבודה",
        "relationships": "זוגיות",
        "health": "בריאות",
        "coaching": "נתמקד ב{topic}. מה היית רוצה שישתנה בעוד חודש?",
        "ended": "בסדר גמור. אפשר לחזור בכל זמן.",
    },
}
TOPICS = ("work", "relationships", "health")


class Start(BaseModel):
    lang: Lang = "en"


class Message(BaseModel):
    text: str


class Turn(BaseModel):
    session: str
    stage: Stage
    say: str


@dataclass
class Session:
    texts: dict[str, str]
    conversation: Conversation
    stage: Stage = "consent"


# With several workers, keep conversation.to_json() in a database instead.
sessions: dict[str, Session] = {}
app = FastAPI(title="Coach")


@app.post("/sessions")
async def start(body: Start) -> Turn:
    texts = TEXTS[body.lang]
    conversation = Conversation(lang=body.lang).consent(
        texts["consent"], required=True, explain=texts["explain"], duration=texts["duration"]
    )
    if len(sessions) >= MAX_SESSIONS:
        del sessions[next(iter(sessions))]
    key = secrets.token_urlsafe()
    sessions[key] = Session(texts, conversation)
    return Turn(session=key, stage="consent", say=texts["consent"])


@app.post("/sessions/{key}/messages")
async def message(key: str, body: Message) -> Turn:
    session = sessions.get(key)
    if not session:
        raise HTTPException(404, "no such session")
    try:
        say = await respond(session, body.text)
    except ReplyfitError as error:
        raise HTTPException(400, {"code": error.code, "message": error.message}) from error
    if session.stage in ("coaching", "ended"):  # your own coaching takes over here
        sessions.pop(key, None)
    return Turn(session=key, stage=session.stage, say=say)


async def respond(session: Session, text: str) -> str:
    texts = session.texts
    decision = await session.conversation.reply_async(text)
    if decision["action"] == "advance":
        session.stage = "topic"
        options = [Option(id=topic, label=texts[topic]) for topic in TOPICS]
        session.conversation.choose(options, prompt=texts["topic"], required=True)
        return texts["topic"]
    if topic := decision["choice"]:
        session.stage = "coaching"
        return texts["coaching"].format(topic=texts[topic])
    if decision["action"] in ("decline", "exit", "refine"):
        session.stage = "ended"
        return texts["ended"]
    return decision.get("say", texts[session.stage])
