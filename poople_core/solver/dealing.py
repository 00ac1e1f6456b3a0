"""Dealing fair puzzles, in an order that a seed fixes on every platform.

A start is fair if it is an everyday word and has a par ladder in everyday words alone.
"""

import zlib
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from ..words.lexicon import EVERYDAY

if TYPE_CHECKING:
    from .graph import WordGraph

_64_BITS = 2**64 - 1


def fair_starts(
    field: Mapping[str, int],
    tiers: Mapping[str, int],
    neighbors: Callable[[str], Iterable[str]],
    pars: Container[int],
    *,
    seed: int = 0,
    excluded: Container[str] = (),
    recent: Iterable[str] = (),
) -> Iterator[str]:
    """The fair starts for a field's target, shuffled, each judged only when it is asked for.

    Those in `recent` (oldest first) come last, the longest unseen before the others.
    """

    def is_fair(start: str) -> bool:
        layer = {start}
        for distance in range(field[start] - 1, 0, -1):
            closer = {
                near for word in layer for near in neighbors(word) if field.get(near) == distance
            }
            layer = {word for word in closer if tiers[word] <= EVERYDAY}
        return bool(layer)

    candidates = (
        word
        for word, par in field.items()
        if par and par in pars and tiers[word] <= EVERYDAY and word not in excluded
    )
    return filter(is_fair, shuffled(candidates, seed, recent))


def shuffled(words: Iterable[str], seed: int, recent: Iterable[str] = ()) -> list[str]:
    """`words` in the seed's order, whatever order they came in, with the `recent` ones last."""
    last_seen = {word: order for order, word in enumerate(recent)}
    # `random` would add to every player's download, and `hash` differs on a 32-bit platform.
    salt = _mixed(seed & _64_BITS)
    return sorted(
        words,
        key=lambda word: (last_seen.get(word, -1), _mixed(salt ^ zlib.crc32(word.encode())), word),
    )


def fair_pairs(
    graph: "WordGraph", tiers: Mapping[str, int], targets: Iterable[str], par: int, seed: int
) -> Iterator[tuple[str, str]]:
    """Every fair start and target, none twice or reversed. Words not yet dealt go first."""
    partners: dict[str, set[str]] = {}  # Of each word that has been dealt, oldest first.
    too_central: set[str] = set()
    waiting, is_first_round = shuffled(targets, seed), True
    while waiting:
        this_round, waiting = waiting, []
        for target in this_round:
            if is_first_round and target in partners:
                waiting.append(target)
            elif target not in too_central:
                field = dict(graph.field(target))
                starts = fair_starts(
                    field,
                    tiers,
                    graph.neighbors,
                    [par],
                    seed=seed + len(partners) + 1,
                    excluded=partners.get(target, ()),
                    recent=partners,
                )
                if start := next(starts, None):
                    partners.setdefault(start, set()).add(target)
                    partners.setdefault(target, set()).add(start)
                    waiting.append(target)
                    yield start, target
                elif (spare := par - max(field.values())) > 1:
                    # Nothing is far enough from this target, nor from the words near it.
                    too_central |= {word for word, steps in field.items() if steps < spare}
        is_first_round = False


def _mixed(number: int) -> int:
    """SplitMix64's finaliser: any change to a number changes about half the bits of the result."""
    number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9 & _64_BITS
    number = (number ^ number >> 27) * 0x94D049BB133111EB & _64_BITS
    return number ^ number >> 31
