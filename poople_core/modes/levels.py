"""Unlimited's levels. The build hands their names and descriptions to the page."""

from typing import NamedTuple


class Level(NamedTuple):
    pars: range
    description: str


LEVELS = {
    "easy": Level(range(4, 5), "Par 4"),
    "medium": Level(range(5, 6), "Par 5"),
    "hard": Level(range(6, 1000), "Par 6 or more"),
}
