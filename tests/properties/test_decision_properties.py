"""What holds for any reply, in every language. Seeded, so a failure repeats."""

import random
import re
import unicodedata

import pytest
from phrasebook import BOOKS, FULL, LANG, examples
from support import scenarios

ROUNDS = 150

pytestmark = pytest.mark.parametrize("tag", FULL)


@pytest.fixture(scope="module")
def decide(replyfit_bin):
    with scenarios.coprocess([replyfit_bin, "run"]) as decide:
        yield decide


@pytest.fixture
def rng(tag):
    return random.Random(tag)


@pytest.fixture
def book(tag):
    return BOOKS[tag]


@pytest.fixture
def say(decide, tag):
    def turn(reply, after=None, **fields):
        decision = decide({"reply": reply, "lang": tag, "state": after and after["state"]} | fields)
        assert "error" not in decision, (reply, fields, decision)
        return decision

    return turn


def acted_on(decision):
    return {decision["choice"], decision.get("target"), *decision.get("choices", [])} - {None}


def outcome(decision):
    return decision["intent"], decision["action"], acted_on(decision), decision.get("suggested")


def menu(rng, book, least=2):
    return rng.sample(book.labels, rng.randint(least, len(book.labels) - 1))


def test_only_an_option_on_show_is_ever_chosen(tag, book, rng, say):
    """Menus replace each other, while the replies go on naming the options of them all."""
    remarks = [reply for reply, _ in examples(tag)]
    decision, acts = None, 0
    for turn in range(ROUNDS * 4):
        ask = None
        if turn == 0 or rng.random() < 0.25:
            labels = {f"{turn}.{n}": label for n, label in enumerate(menu(rng, book))}
            options = [{"id": key, "label": label} for key, label in labels.items()]
            ask = {"options": options, "multi": rng.random() < 0.3}
        mention = rng.choice(book.labels + book.positions)
        pick = rng.choice(book.picks).format(mention)
        denial = rng.choice(book.denials).format(mention)
        reply = rng.choice(
            [pick, pick, denial, rng.choice(remarks), f"{rng.choice(remarks)} {pick}"]
        )
        decision = say(reply, decision, ask=ask)
        named = acted_on(decision) | {decision.get("suggested"), *decision.get("options", [])}
        assert named - {None} <= set(labels), (reply, labels)
        if reply == pick and mention in book.labels:
            assert {labels[key] for key in acted_on(decision)} <= {mention}, (reply, labels)
        acts += bool(acted_on(decision))
    assert acts > ROUNDS / 2


def test_a_negated_mention_never_executes_what_it_mentions(book, rng, say):
    wrong = []
    for _ in range(ROUNDS * 3):
        labels = menu(rng, book, least=1)
        place = rng.randrange(min(len(labels), len(book.positions)))
        label = labels[place]
        ask = {"options": labels, "multi": rng.random() < 0.3}
        scene = rng.choice(["open", "chosen", "confirming", "targets"])
        match scene:
            case "open":
                fields = {"ask": ask}
            case "chosen":
                fields = {"after": say(rng.choice(labels), ask=ask)}
            case "confirming":
                heard = say(book.unclear[0], ask=ask | {"fixed_order": True}, alternatives=[label])
                assert heard["suggested"] == label
                fields = {"after": heard}
            case "targets":
                fields = {"targets": labels}
        mention = rng.choice([label, book.positions[place]])
        reply = rng.choice(book.padding).format(rng.choice(book.denials).format(mention))
        if label in acted_on(say(reply, **fields)):
            wrong.append((reply, scene, ask))
    assert not wrong


def test_shuffling_the_options_keeps_a_pick_by_label(book, rng, say):
    acts = 0
    for _ in range(ROUNDS):
        labels = menu(rng, book)
        label = rng.choice(labels)
        labels += rng.sample([f"{label} {badge}" for badge in ("B", "D", "XL")], rng.randint(0, 2))
        mention = rng.choice([label, labels[-1], rng.choice(label.split()), label[:-1]])
        reply = rng.choice(book.padding).format(rng.choice(book.picks).format(mention))
        first = say(reply, ask={"options": labels})
        shuffled = rng.sample(labels, len(labels))
        assert outcome(say(reply, ask={"options": shuffled})) == outcome(first), (
            reply,
            labels,
            shuffled,
        )
        acts += bool(acted_on(first))
    assert acts > ROUNDS / 3


def without_accents(tag, text):
    """Words listed as `accented`, or all with `distinct_accents`, need their accent."""
    pack = (LANG / tag / f"{tag}.pack").read_text()
    if re.search(r"^grammar *=.*distinct_accents", pack, re.MULTILINE):
        return text
    listed = re.findall(r"^accented *=(.*)", pack, re.MULTILINE)
    kept = re.findall(r"\w+", ",".join(listed))

    def strip(word):
        if word[0].lower() in kept:
            return word[0]
        return re.sub("(?<=[A-Za-zЕе])[\u0300-\u036f]+", "", unicodedata.normalize("NFD", word[0]))

    return re.sub(r"\w+", strip, text)


RESPELLINGS = {
    "upper": lambda _, text: text.upper(),
    "lower": lambda _, text: text.lower(),
    "title": lambda _, text: " ".join(word.capitalize() for word in text.split(" ")),
    "unaccented": without_accents,
    "decomposed": lambda _, text: unicodedata.normalize("NFD", text),
    "niqqud": lambda _, text: re.sub("([א-ת])", "\\1\u05b8", text),
    "wide": lambda _, text: re.sub("[A-Za-z]", lambda c: chr(ord(c[0]) + 0xFEE0), text),
    "spaced": lambda _, text: f"  {text.replace(' ', '   ')} \r\n",
    "odd spaces": lambda _, text: "\u200f" + text.replace(" ", "\u00a0\t") + "\u3000",
}


def test_case_accents_and_spacing_change_nothing(tag, book, rng, say):
    cases = list(examples(tag))
    for frame in book.picks + book.denials:
        labels = menu(rng, book, least=3)
        cases += [
            (frame.format(rng.choice(among)), {"options": labels})
            for among in (labels, book.positions)
        ]
    changed = []
    for reply, ask in cases:
        expected = outcome(say(reply, ask=ask))
        for respelt in sorted({respell(tag, reply) for respell in RESPELLINGS.values()} - {reply}):
            if (found := outcome(say(respelt, ask=ask))) != expected:
                changed.append((reply, respelt, expected, found))
    assert not changed


def test_a_run_of_unclear_replies_reaches_an_exit(book, rng, say):
    """Noise and hesitation in between neither count nor start the count again."""
    for _ in range(ROUNDS // 3):
        labels = menu(rng, book)
        shared = labels.pop()
        choice = {"options": [*labels, f"{shared} B", f"{shared} D"], "multi": rng.random() < 0.3}
        ask = rng.choice([choice, {"kind": "consent", "risky": rng.random() < 0.5}])
        ask["required"] = rng.random() < 0.5
        unclear = book.unclear + ([shared] if ask is choice else [])
        config = {"max_attempts": rng.randint(1, 6), "classifier": rng.random() < 0.5}
        decision, actions, replies = None, [], []
        for turn in range(config["max_attempts"]):
            fields = {"config": config, "ask": ask if turn == 0 or rng.random() < 0.5 else None}
            if rng.random() < 0.3:
                replies.append(rng.choice(["", "???", "hmm", "not sure"]))
                decision = say(replies[-1], decision, **fields)
            replies.append(rng.choice(unclear))
            decision = say(replies[-1], decision, **fields)
            actions.append(decision["action"])
        assert actions == ["clarify"] * (len(actions) - 1) + ["exit"], (replies, ask)
        assert decision["reason"] == "max_attempts"
