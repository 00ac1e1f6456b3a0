"""A route map as the page draws it: layers of words, with the player's own ladder on top."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import TypedDict

from ..solver import routes
from ..words import lexicon


class MapWord(TypedDict):
    word: str
    left: int
    onMap: bool
    next: list[int]


class MapView(TypedDict):
    count: int
    words: list[MapWord]
    trail: list[tuple[int, int]]


def map_view(
    route_map: routes.RouteMap, ladder: Sequence[str], field: Mapping[str, int] | None = None
) -> MapView:
    """Words are referred to by number, since two masked words can look alike.

    With a `field`, `ladder` is the player's own: it may stray off the map, and is never masked.
    """
    start, *_ = route_map
    left = {next(reversed(route_map)): 0}
    for word in reversed(route_map):
        left.update((word, left[following] + 1) for following in route_map[word][:1])
    typed = {start, ladder[-1], *(ladder if field else ())}
    if field:
        left.update((word, field[word]) for word in ladder)
    words = sorted(left, key=lambda word: (-left[word], word))
    number = {word: at for at, word in enumerate(words)}
    return {
        "count": routes.count(route_map),
        "words": [
            {
                "word": word if word in typed else lexicon.masked(word),
                "left": left[word],
                "onMap": word in route_map,
                "next": [number[following] for following in route_map.get(word, ())],
            }
            for word in words
        ],
        "trail": [(number[before], number[word]) for before, word in pairwise(ladder)],
    }
