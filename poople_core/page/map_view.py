"""A route map as the page draws it: rows of words, with one ladder's steps picked out."""

import zlib
from collections.abc import Container, Iterable, Sequence
from itertools import pairwise
from typing import Literal, NotRequired, TypedDict

from ..rules.game import Game
from ..rules.hunt import Hunt
from ..rules.small_map import abreast, commonest_first, map_of, that_fit
from ..solver import routes

Standing = Literal["found", "shown", "blank", "bonus blank"]


class MapWord(TypedDict):
    word: str  # Empty for a blank.
    left: int
    next: list[int]
    standing: NotRequired[Standing]  # In a hunt, for a word between the ends.


class MapView(TypedDict):
    count: int  # Of all the shortest ladders.
    drawn: int  # It is 0, and there are no words, if each of them needs a rude word.
    words: list[MapWord]
    trail: list[tuple[int, int]]


def map_view(route_map: routes.RouteMap, ladder: Sequence[str]) -> MapView:
    """As much of the map as fits, with one of its ladders picked out."""
    polite = commonest_first(route_map)
    ladders = [tuple(ladder), *polite] if polite else []
    drawn = map_of(that_fit(ladders, abreast(len(ladder[0]))), route_map)
    return _view(route_map, drawn, pairwise(ladder))


def hunt_map_view(hunt: Hunt, game: Game) -> MapView:
    """A word that is still to be found is not in the view."""
    steps = [*pairwise(game.ladder), *pairwise(game.side("target")[::-1])]
    view = _view(hunt.whole, hunt.drawn, steps)
    standings: dict[Standing, Container[str]] = {
        "found": hunt.found,
        "shown": hunt.shown,
        "blank": hunt.missing,
        "bonus blank": hunt.bonus,
    }
    for drawn in view["words"]:
        for standing, words in standings.items():
            if drawn["word"] in words:
                drawn["standing"] = standing
        if drawn["word"] in hunt.missing | hunt.bonus:
            drawn["word"] = ""
    return view


def numbered(drawn: routes.RouteMap) -> list[str]:
    """The words in the view's order. A to Z would be a clue to a blank."""
    left = _distances(drawn)
    return sorted(drawn, key=lambda word: (-left[word], zlib.crc32(word.encode()), word))


def _distances(route_map: routes.RouteMap) -> dict[str, int]:
    left: dict[str, int] = {}
    for word, following in reversed(route_map.items()):
        left[word] = left[following[0]] + 1 if following else 0
    return left


def _view(
    whole: routes.RouteMap, drawn: routes.RouteMap, steps: Iterable[tuple[str, str]]
) -> MapView:
    left, number = _distances(drawn), {word: at for at, word in enumerate(numbered(drawn))}
    return {
        "count": routes.count(whole),
        "drawn": routes.count(drawn) if drawn else 0,
        "words": [
            {"word": word, "left": left[word], "next": sorted(number[it] for it in drawn[word])}
            for word in number
        ],
        "trail": sorted({(number[a], number[b]) for a, b in steps if b in drawn.get(a, ())}),
    }
