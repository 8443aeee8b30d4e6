"""Builds the binary fuse filter (Graf and Lemire, 2022) that src/text/word_list.c reads."""

import re
from collections.abc import Iterable

from folding import Folding, Kind

SEGMENT_BITS = 11
SLOTS_PER_WORD = 1.18
MASK_64 = 2**64 - 1

# With these, 's is a verb or "us" rather than a possessive.
CONTRACTED = {"he", "she", "it", "that", "there", "here", "what", "who", "where", "how", "let"}


def is_real_word(entry: str) -> bool:
    if entry.endswith("'s"):
        return entry[:-2] in CONTRACTED
    if entry.startswith("I'"):
        return True
    abbreviation = entry.removesuffix("s").isupper()
    return not abbreviation and not (entry[0].isupper() and len(entry) <= 3)


def real_words(entries: Iterable[str], folding: Folding) -> set[str]:
    """The entries worth keeping, folded and cut as the tokenizer would."""
    words = set()
    for entry in filter(is_real_word, entries):
        folded = "".join(atom.char for atom in folding.fold(entry) if atom.kind != Kind.ACCENT)
        words |= {part.replace("'", "") for part in re.split("'(?=[a-z]{3})", folded)}
    return words


def fnv1a(word: str) -> int:
    value = 2166136261
    for byte in word.encode():
        value = (value ^ byte) * 16777619 % 2**32
    return value


def locate(word_hash: int, seed: int, slot_count: int) -> tuple[int, list[int]]:
    """A word's fingerprint, and the three slots whose XOR must equal it."""
    mixed = (seed << 32 | word_hash) * 0x9E3779B97F4A7C15 & MASK_64
    mixed = (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93 & MASK_64
    mixed ^= mixed >> 32
    segment = 1 << SEGMENT_BITS
    first = (mixed >> 32) * (slot_count - 2 * segment) >> 32
    second = (first + segment) ^ (mixed >> 8) % segment
    third = (first + 2 * segment) ^ (mixed >> 8 + SEGMENT_BITS) % segment
    return mixed & 0xFF, [first, second, third]


def try_seed(hashes: set[int], seed: int, slot_count: int) -> list[int] | None:
    places = {word: locate(word, seed, slot_count) for word in hashes}
    users: list[set[int]] = [set() for _ in range(slot_count)]
    for word, (_, trio) in places.items():
        for slot in trio:
            users[slot].add(word)
    # Peel off each word that has a slot to itself, then fill those slots in reverse.
    peeled = []
    waiting = list(range(slot_count))
    while waiting:
        own = waiting.pop()
        if len(users[own]) == 1:
            (word,) = users[own]
            peeled.append((word, own))
            for slot in places[word][1]:
                users[slot].remove(word)
                waiting.append(slot)
    if len(peeled) < len(hashes):
        return None
    slots = [0] * slot_count
    for word, own in reversed(peeled):
        fingerprint, (first, second, third) = places[word]
        slots[own] = fingerprint ^ slots[first] ^ slots[second] ^ slots[third]
    return slots


def build(hashes: set[int]) -> tuple[int, list[int]]:
    """The first seed that works, and its slots. Each failure allows one more segment."""
    segments = int(len(hashes) * SLOTS_PER_WORD) >> SEGMENT_BITS
    seed = 0
    while not (slots := try_seed(hashes, seed, max(segments + seed, 3) << SEGMENT_BITS)):
        seed += 1
    return seed, slots
