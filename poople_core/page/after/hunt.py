"""A finished puzzle's map: its blanks, their clues, and filling them in."""

from typing import TypedDict

from ...history.board import Board
from ...modes.replay import Replay
from ...rules import hunt as rules
from ...rules.game import REFUSALS, why_unlisted
from ...solver import routes
from ...text import counted, say
from ...words import definitions, lexicon
from ...words.citing import cited
from ..looks import Spoiler, look
from ..map_view import MapView, hunt_map_view
from ..request import Address, Request


class Tally(TypedDict):
    found: int
    total: int
    text: str


class Retry(TypedDict):
    label: str
    resumes: bool


class HuntView(TypedDict):
    ladders: str
    tally: Tally | None  # None if there was nothing to find.
    complete: bool
    canReveal: bool
    retry: Retry | None
    map: MapView
    finds: list[list[str]]


def hunt(request: Request, *, address: Address, spoil: bool = False) -> HuntView | Spoiler:
    board = request.finished(address)[1]
    if spoiler := look(board.twins(), spoil=spoil):
        return spoiler
    record, found = rules.with_completion(board.record), rules.hunt(board.record)
    if record != board.record and record.found:  # Version 3 missed a map filled on two devices.
        board.history.save(board.puzzle, record)
    count, is_complete = routes.count(found.route_map), record.completed
    total = len(found.found) + len(found.missing)
    tally: Tally = {
        "found": len(found.found),
        "total": total,
        "text": counted(
            "{found} of {count} word found",
            "{found} of {count} words found",
            total,
            found=len(found.found),
        ),
    }
    return {
        "ladders": counted(
            "There is {count} way to make par.", "There are {count} ways to make par.", count
        ),
        "tally": tally if found.missing or is_complete else None,
        "complete": is_complete,
        "canReveal": bool(found.missing),
        "retry": retry_of(board),
        "map": hunt_map_view(found, board.game)[0],
        "finds": sorted(map(list, record.finds)),
    }


def retry_of(board: Board) -> Retry | None:
    """Another try is on offer until one has made par."""
    if Replay(board.history, board.puzzle).is_under_way:
        return {"label": say("Back to your try"), "resumes": True}
    has_made_par = board.record.finds or (board.game.solved and board.game.over_par < 0)
    # Translators: A button: play again, to finish in this many steps.
    label = say("Try for {par}", par=board.game.par)
    return None if has_made_par and not board.can_count else {"label": label, "resumes": False}


def reveal(request: Request, *, address: Address) -> None:
    """Show the whole map."""
    board = request.finished(address)[1]
    board.history.save(board.puzzle, board.record.as_revealed())


def blank_clue(request: Request, *, address: Address, number: int) -> str | None:
    """The meaning of one of the map's words, by its number there, without the word."""
    board = request.finished(address)[1]
    _, words = hunt_map_view(rules.hunt(board.record), board.game)
    return definitions.clue(words[number]) if 0 <= number < len(words) else None


def guess(request: Request, *, address: Address, word: str) -> str | None:
    """Fill in whichever blank a word belongs to, or say why there is none."""
    board, word = request.finished(address)[1], lexicon.spell(word)
    found, length = rules.hunt(board.record), len(board.game.target)
    if word in found.missing:
        board.history.save(board.puzzle, rules.with_found(board.record, {word}))
        return None
    if len(word) != length:
        return say(REFUSALS["length"], length=length)
    if word in found.route_map:
        return say("{word} is on the map already.", word=cited(word))
    if lexicon.is_word(word):
        return say("{word} is a word, but not on this map.", word=cited(word))
    return why_unlisted(word)
