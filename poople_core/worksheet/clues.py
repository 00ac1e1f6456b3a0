"""The words that children know, their clues, and whether a clue has just one answer."""

import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from .. import tables
from ..words import classroom, definitions, lexicon
from ..words.classroom import CLUES_TABLE
from .steps import Step, outcomes, step_between

_ALPHABET = "abcdefghijklmnopqrstuvwxyz"
_COMMON = 2  # The last tier in which a form of a child's word is a child's word too.
_LITTLE_WORDS = re.compile(
    r"\b(?:a|an|the|of|to|in|on|at|for|with|from|by|or|and|as|is|are|it|its|you|your|we|do|this"
    r"|that|one|something|someone|who|what|when|very|not|opposite|plural|past|form|present|tense)\b"
)


class Entry(NamedTuple):
    spelling: str  # With any capital, as in "Mr".
    age: int | None
    clue: str
    also: list[str]  # Other words that the clue fits.


@cache
def entries() -> dict[str, Entry]:
    rows = (line.split("\t") for line in tables.read_lines(CLUES_TABLE))
    return {
        word.lower(): Entry(word, int(age) if age.isdecimal() else None, clue, also)
        for word, age, clue, *also in rows
    }


def is_in_dictionary(word: str) -> bool:
    return word in entries() or word in lexicon.tiers_of_length(len(word))


@cache
def known_at(age: int) -> frozenset[str]:
    return frozenset(word for word, entry in entries().items() if entry.age and entry.age <= age)


@cache
def forms_at(age: int) -> dict[str, str]:
    """Such as JUMPS and JUMPED, each with its base. They have no clues, so are only printed."""
    forms = {}
    for base in sorted(known_at(age)):
        # STARED is no form of STAR.
        endings = ["s"] if _tier(f"{base}e") <= lexicon.RARE else ["s", "ed", "ing"]
        for ending in ["s", "d"] if base.endswith("e") else endings:
            form = base + ending
            if len(base) > 2 and _tier(form) <= _COMMON and form not in entries():
                forms[form] = base
    return {form: base for form, base in forms.items() if not classroom.is_unfit(form)}


@cache
def clue(word: str, age: int) -> str | None:
    """Ours, or else the dictionary's first sense if a child of that age could read it."""
    if entry := entries().get(word):
        return entry.clue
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


def _tier(word: str) -> int:
    return lexicon.tiers_of_length(len(word)).get(word, lexicon.VULGAR)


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
    ours = entries()[word].clue if word in entries() else ""
    return _key_words(f"{ours} {definitions.define(word) or ''}")


@cache
def _key_words(text: str) -> frozenset[str]:
    return frozenset(re.findall("[a-z]+", _LITTLE_WORDS.sub("", text.lower())))
