"""A step on paper: change a letter, add one, take one away, or rearrange them all."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ..text import say
from ..words.lexicon import differences


class Step(NamedTuple):
    kind: Literal["change", "add", "drop", "rearrange"]
    place: int | None = None  # Of the letter, in the longer word. None if the child must find it.


def step_between(last: str, word: str) -> Step | None:
    if len(last) == len(word):
        changed = differences(last, word)
        if len(changed) == 1:
            return Step("change", changed[0])
        return Step("rearrange") if changed and sorted(last) == sorted(word) else None
    shorter, longer = sorted((last, word), key=len)
    places = [at for at, rest in enumerate(_less_a_letter(longer)) if rest == shorter]
    return Step("add" if longer == word else "drop", places[-1]) if places else None


def outcomes(last: str, step: Step, alphabet: str) -> list[str]:
    """All that a child who obeys a step might write, words or not. Anagrams are too many."""
    if step.place is None:
        return _less_a_letter(last) if step.kind == "drop" else []
    head, tail = last[: step.place], last[step.place + (step.kind != "add") :]
    return [head + tail] if step.kind == "drop" else [head + new + tail for new in alphabet]


def instruction(last: str, step: Step) -> str:
    if step.kind == "rearrange":
        return say("Mix up the letters")
    if step.place is None:
        return say("Take away one letter")
    number = step.place + 1
    if step.kind == "add":
        if step.place == len(last):
            return say("Add a letter at the end")
        return say("Add a letter inside") if step.place else say("Add a letter at the start")
    if step.kind == "change":
        if len(last) == 1:
            return say("Change the letter")
        if number == len(last):
            return say("Change the last letter")
        if step.place:
            return say("Change letter {number}", number=number)
        return say("Change the first letter")
    if number == len(last):
        return say("Take away the last letter")
    if step.place:
        return say("Take away letter {number}", number=number)
    return say("Take away the first letter")


class Links:
    """Which of some words are a step apart."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = set(words)
        self._by_rest: dict[str, list[str]] = {}
        self._by_letters: dict[str, list[str]] = {}
        for word in self._words:
            self._by_letters.setdefault("".join(sorted(word)), []).append(word)
            for rest in _less_a_letter(word):
                self._by_rest.setdefault(rest, []).append(word)

    def near(self, word: str) -> set[str]:
        rests = _less_a_letter(word)
        likely = self._words.intersection(rests).union(
            self._by_letters.get("".join(sorted(word)), ()),
            *(self._by_rest.get(rest, ()) for rest in (word, *rests)),
        )
        return {other for other in likely if step_between(word, other)}


def _less_a_letter(word: str) -> list[str]:
    return [word[:at] + word[at + 1 :] for at in range(len(word))]
