"""The words that children know, their clues, and whether a clue has just one answer."""

import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from .. import tables
from ..text import say
from ..words import classroom, definitions, lexicon
from ..words.classroom import CLUES_TABLE
from .steps import Step, outcomes, step_between

_ALPHABET = "abcdefghijklmnopqrstuvwxyz"
_ENDINGS = "s", "es", "d", "ed", "ing"
_LITTLE_WORDS = re.compile(
    r"\b(?:a|an|the|of|to|in|on|at|for|with|from|by|or|and|as|is|are|it|its|you|your|we|do|this"
    r"|that|one|something|someone|who|what|when|very|not|opposite|plural|past|form|present|tense)\b"
)


class Entry(NamedTuple):
    spelling: str  # With any capital, as in "Mr".
    age: int | None
    clue: str  # Empty for a form such as JUMPS.
    also: list[str]  # Other words that the clue fits.


@cache
def entries() -> dict[str, Entry]:
    rows = (line.split("\t") for line in tables.read_lines(CLUES_TABLE))
    return {
        word.lower(): Entry(word, None if age == "-" else int(age), "".join(rest[:1]), rest[1:])
        for word, age, *rest in rows
    }


def is_in_dictionary(word: str) -> bool:
    return word in entries() or word in lexicon.tiers_of_length(len(word))


@cache
def known_at(age: int) -> frozenset[str]:
    return frozenset(word for word, entry in entries().items() if entry.age and entry.age <= age)


def own_clue(word: str) -> str:
    return entries()[word].clue if word in entries() else ""


def _endings(base: str) -> list[str]:
    """Those that it may take unchanged. HOPING is from HOPE, and so is no form of HOP."""
    if len(base) < 3:
        return []
    if base.endswith("e"):
        return ["s", "d"]
    if base.endswith(("s", "x", "ch", "sh")):
        return ["es", "ed", "ing"]
    return ["s"] if lexicon.is_word(f"{base}e") else ["s", "ed", "ing"]


@cache
def clue(word: str, age: int) -> str | None:
    """Ours, or that of its base, or the dictionary's first sense if a child could read it."""
    if own_clue(word):
        return own_clue(word)
    for ending in _ENDINGS:
        base = word.removesuffix(ending)
        if own_clue(base) and ending in _endings(base):
            return say("{clue} (add -{ending})", clue=own_clue(base), ending=ending)
    sense = (definitions.clue(word) or "").partition("; ")[0]
    parts = re.findall(r"\w+", sense.lower())
    is_plain = all(len(part) <= age + 1 and not classroom.is_unfit(part) for part in parts)
    return sense[0].upper() + sense[1:] if parts and is_plain else None


def fair_step(last: str, word: str, age: int, listed: Collection[str]) -> Step | None:
    """The step to a blank, unless another word would obey it and fit the clue as well.

    A word with no clue is given as one of those `listed`, so no other of them may obey it.
    """
    step = step_between(last, word)
    if step is None:
        return None
    if step.kind == "drop" and not _rivals(last, Step("drop"), word, listed):
        return Step("drop")
    rivals, text = _rivals(last, step, word, listed), clue(word, age)
    if text is None:
        return None if any(rival in listed for rival in rivals) else step
    return None if any(fits(text, word, rival) for rival in rivals) else step


def fits(text: str, word: str, rival: str) -> bool:
    """Whether a word's clue fits a rival: the table says so, or they share most key words."""
    if word in entries() and rival in entries()[word].also:
        return True
    telling = _key_words(text)
    return rival not in telling and 2 * len(telling & _meaning(rival)) > len(telling)


def _rivals(last: str, step: Step, word: str, listed: Collection[str]) -> set[str]:
    if step.kind == "rearrange":
        tries = _anagrams(len(last)).get("".join(sorted(last)), [])
        tries = tries + [other for other in listed if sorted(other) == sorted(last)]
    else:
        tries = outcomes(last, step, _ALPHABET)
    return {it for it in tries if it in listed or it in _everyday(len(it))} - {last, word}


@cache
def _everyday(length: int) -> frozenset[str]:
    tiers = lexicon.tiers_of_length(length)
    everyday = [word for word, tier in tiers.items() if tier <= lexicon.EVERYDAY]
    return frozenset(everyday + [word for word in entries() if len(word) == length])


@cache
def _anagrams(length: int) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for word in _everyday(length):
        groups.setdefault("".join(sorted(word)), []).append(word)
    return groups


@cache
def _meaning(word: str) -> frozenset[str]:
    return _key_words(f"{own_clue(word)} {definitions.define(word) or ''}")


@cache
def _key_words(text: str) -> frozenset[str]:
    return frozenset(re.findall("[a-z]+", _LITTLE_WORDS.sub("", text.lower())))
