"""The coach's one lesson from a finished game."""

from typing import TypedDict

from ...rules import lessons
from ...text import say
from ...words import lexicon
from ...words.citing import cited
from ..request import Address, Request


class LessonView(TypedDict):
    headline: str
    detail: str
    words: list[str]
    way: list[str | None]  # None for a word that would spoil another try.


def lesson(request: Request, *, address: Address) -> LessonView | None:
    board = request.finished(address)[1]
    if not (found := lessons.lesson(board.record)):
        return None
    game, known = board.game, board.record.words | {board.game.target}
    is_withheld = found.kind in ("shortcut", "stuck") and (
        board.record.keeps_a_secret or bool(board.twins())
    )
    if found.kind == "finish":
        detail = say(
            "Your finish was perfect, but you lost ground on leaving {word}. "
            "Build up from {target} first, to have words like these to aim for.",
            word=cited(found.slipped_at),
            target=cited(game.target),
        )
    elif found.kind == "approach":
        detail = say("Another approach, to keep for a day that needs it.")
    elif found.taken:
        detail = say("You took {steps} from there.", steps=found.taken)
    else:
        detail = say("You were there in this game.")
    way = [word if word in known else lexicon.masked(word) for word in found.way]
    return {
        "headline": found.headline,
        "detail": detail,
        "words": list(found.words),
        "way": [*[None] * (len(way) - 1), game.target] if is_withheld else [*way],
    }
