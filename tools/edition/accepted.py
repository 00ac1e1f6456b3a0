"""One rule for every change to a game's words: it is made unless it would change an opened day."""

from collections.abc import Mapping, Sequence, Set

from poople_core import WordGraph
from poople_core.solver.field import build_field

from .lock import Day


def accepted_words(
    before: Set[str], wanted: Mapping[str, int], target: str, opened: Sequence[Day]
) -> frozenset[str]:
    """As near to the `wanted` words as leaves every opened par as the words `before` gave it."""
    if not opened or before == wanted.keys():
        return frozenset(wanted)
    graph = WordGraph({*before, *wanted})
    neighbors = {word: graph.neighbors(word) for word in (*before, *wanted)}

    def keeps_pars(words: frozenset[str]) -> bool:
        field = build_field(target, lambda word: (it for it in neighbors[word] if it in words))
        return all(field.get(day.start) == day.par for day in opened)

    def changed(words: frozenset[str], changes: list[str]) -> frozenset[str]:
        """Few changes do harm, so halving finds them in few searches."""
        if keeps_pars(tried := words.symmetric_difference(changes)):
            return tried
        half = len(changes) // 2
        return changed(changed(words, changes[:half]), changes[half:]) if half else words

    words, last = frozenset(before), None
    while words != last:  # One change can make another harmless.
        # Removals go first, then the commonest, so that of two words it is the rarer that waits.
        changes = sorted(words ^ frozenset(wanted), key=lambda word: (wanted.get(word, 0), word))
        words, last = changed(words, changes), words
    return words
