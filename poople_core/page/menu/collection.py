"""The collection, as the statistics show it."""

from typing import TypedDict

from ...rules import collection as rules
from ...text import say
from ..request import Request


class HatView(TypedDict):
    id: str
    name: str
    earnedBy: str
    earned: bool


class CollectionView(TypedDict):
    waysIn: list[str | None]  # None for one that is still to be found.
    rare: list[str]
    hats: list[HatView]


def collection(request: Request) -> CollectionView:
    history = request.history()
    had = rules.collect(history.all_records().values(), history.statistics().best_streak)
    return {
        "waysIn": [*sorted(had.ways_in), *[None] * (len(rules.ways_in()) - len(had.ways_in))],
        "rare": sorted(had.rare),
        "hats": [
            {
                "id": key,
                "name": say(hat.name),
                "earnedBy": say(hat.earned_by),
                "earned": hat.is_earned(had),
            }
            for key, hat in rules.hats().items()
        ],
    }
