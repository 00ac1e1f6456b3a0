"""A finished game's review: what each step cost, and the map of par ladders."""

from typing import TypedDict

from ..errors import PoopleError
from ..rules import share
from ..rules.review import KINDS
from ..rules.review import review as review_steps
from ..solver.course import course_to
from ..words import lexicon
from .map_view import MapView, map_view
from .request import Address, Request
from .results import finished, ladders_line


class ReviewStep(TypedDict):
    word: str
    left: int
    cost: int
    kind: str
    better: str | None


class ReviewView(TypedDict):
    start: str
    par: int
    summary: str
    steps: list[ReviewStep]
    ladders: str | None
    map: MapView
    finds: list[list[str]]


def review(request: Request, *, address: Address) -> ReviewView:
    record = finished(request, address)[1].record
    game = record.game
    course = course_to(game.target)
    steps = review_steps(game, course)
    if steps is None:
        raise PoopleError(
            "The word list has changed since this game, so it cannot be reviewed fairly. "
            "Your score stands."
        )
    return {
        "start": game.start,
        "par": game.par,
        "summary": share.summary(game),
        "steps": [
            {
                "word": step.word,
                "left": step.left,
                "cost": step.cost,
                "kind": KINDS[step.cost],
                "better": step.better and lexicon.masked(step.better),
            }
            for step in steps
        ],
        "ladders": ladders_line(record),
        "map": map_view(course.route_map(game.start), game.ladder, course.field),
        "finds": sorted(map(list, record.finds)),
    }
