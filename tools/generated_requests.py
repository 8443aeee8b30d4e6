"""Seeded conversations that reach the corners of matching, where real replies seldom go."""

from collections.abc import Iterator
from random import Random

import generated_asks
import generated_values
from generated_replies import BY_VALUE, COMMAND, FOLLOW_UP, VALUE_CONSENT, Replies
from generated_words import Words
from pack_phrases import read_languages
from request_files import Conversation, Json, Turn

CONVERSATIONS_PER_ASK = 6
HUGE_SHARE = 0.003
VALUED_SHARE = 0.2
CONFIGS: list[Json] = [
    {"classifier": True},
    {"classifier": True},
    {"classifier": True, "auto_execute": True},
    {"execute_confidence": 0.95},
    {"execute_confidence": 0.5, "confirm_confidence": 0.2},
]


def turn(replies: Replies, frames: list[list[str]] | None, long_share: float) -> Json:
    words = replies.words
    reply = replies.long_reply() if words.chance(long_share) else replies.reply(frames)
    if not words.chance(0.04 + long_share / 3):
        return {"reply": reply}
    count = words.pick((1, 1, 2, 10))
    others = [replies.reply() if words.chance(0.5) else words.misspell(reply) for _ in range(count)]
    return {"reply": reply, "alternatives": others}


def conversations_on_an_ask(words: Words, stranger: Words) -> Iterator[list[Json]]:
    common: Json = {"lang": words.language.tag if words.chance(0.95) else stranger.language.tag}
    if words.chance(0.12):
        common["config"] = words.pick(CONFIGS)
    kind = words.random()
    frames, long_share = None, 0.005
    if kind < HUGE_SHARE:
        ask, long_share = generated_asks.huge_choice(words), 0.6
        frames = BY_VALUE if words.chance(VALUED_SHARE) else None
    elif words.chance(VALUED_SHARE):
        if kind < 0.8:
            ask, frames = generated_asks.valued_choice(words), BY_VALUE
        else:
            ask, frames = generated_asks.valued_consent(words), VALUE_CONSENT
    else:
        ask = generated_asks.choice(words) if kind < 0.62 else generated_asks.consent(words)
    if words.chance(0.6 if frames else 0.05):
        common["now"] = generated_values.now(words)
    opening = {"ask": ask}
    if "options" in ask and words.chance(0.06):
        common["targets"] = ask["options"]
        opening, frames = {}, COMMAND
    elif words.chance(0.03):
        common["targets"] = generated_asks.options(words)
    replies = Replies(words, stranger, ask)
    for _ in range(CONVERSATIONS_PER_ASK):
        first = common | opening | turn(replies, frames, long_share)
        if "config" in common and "options" in ask and words.chance(0.2):
            chosen = words.pick(ask["options"])["id"]
            first["verdict"] = {"intent": "select", "choiceId": chosen, "confidence": 0.9}
        requests = [first]
        while words.chance(0.16 if len(requests) == 1 else 0.35):
            frames_now = FOLLOW_UP if words.chance(0.5) else frames
            requests.append(common | turn(replies, frames_now, long_share))
        if len(requests) > 1 and "options" in ask and frames is not BY_VALUE and words.chance(0.6):
            # A bare mention is the likeliest to execute, be confirmed or narrow the list.
            first["reply"] = replies.spell([words.pick("LHH")])
        yield requests


def generate(count: int, seed: int) -> Iterator[Conversation]:
    """Conversations of `count` turns in all. A smaller count gives the first of the same."""
    if not count:
        return
    rng = Random(seed)
    languages = [Words(language, rng) for language in read_languages(rng)]
    # English is read beside every language, and alone has a word list.
    weighted = languages + [words for words in languages if words.language.tag == "en"] * 6
    made = 0
    while True:
        for requests in conversations_on_an_ask(rng.choice(weighted), rng.choice(weighted)):
            numbered = enumerate(requests[: count - made], made + 1)
            yield [Turn(f"generated:{number}", request) for number, request in numbered]
            made += len(requests)
            if made >= count:
                return
