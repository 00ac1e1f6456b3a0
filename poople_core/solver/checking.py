"""Whether a ladder that someone made is legal."""

from collections.abc import Container, Iterable

from ..errors import PoopleError, UnknownWordError
from ..words import lexicon


class LadderError(PoopleError, ValueError):
    """A ladder's first bad step. Steps count from 1, and 0 is its first word."""

    step = 0


def check_ladder(words: Iterable[str], graph: Container[str] | None = None) -> None:
    """Raises a `ValueError` that names the first bad step. A `graph` replaces the game's words."""
    if isinstance(words, str):
        raise TypeError("words must be a collection of words, not one string")
    ladder = list(map(lexicon.normalize, words))
    if not ladder:
        raise LadderError("the ladder has no words")
    is_listed = lexicon.is_word if graph is None else graph.__contains__
    if not is_listed(ladder[0]):
        raise LadderError(f"the first word, {ladder[0]!r}, is not in the word list")
    for step, word in enumerate(ladder[1:], 1):
        last = ladder[step - 1]
        if fault := _fault(last, word) or (not is_listed(word) and UnknownWordError(word)):
            error = LadderError(f"step {step}, from {last!r} to {word!r}: {fault}")
            error.step = step
            raise error


def _fault(last: str, word: str) -> str | None:
    if len(word) != len(last):
        return f"they have {len(last)} and {len(word)} letters"
    changed = len(lexicon.differences(last, word))
    return None if changed == 1 else f"it changes {changed or 'no'} letters, and must change one"
