"""A finished puzzle's map: its blanks, their clues, and filling them in."""

from typing import TypedDict

from ...history.board import Board
from ...modes.replay import Replay
from ...rules import hunt as rules
from ...rules.game import REFUSALS, why_unlisted
from ...rules.hints import ORDINALS
from ...text import counted, say
from ...words import definitions, lexicon
from ...words.citing import cited
from ..looks import Spoiler, look
from ..map_view import MapView, hunt_map_view, numbered
from ..request import Address, Request


class Tally(TypedDict):
    found: int
    total: int
    text: str


class Retry(TypedDict):
    label: str
    resumes: bool


class HuntView(TypedDict):
    start: str
    map: MapView
    tally: Tally | None  # Of the everyday words that are drawn. None if there was none to find.
    bonus: list[str]  # The other words that have been found, drawn or not.
    complete: bool
    isOpen: bool  # Some word is still to be found, if only for a bonus.
    canReveal: bool
    retry: Retry | None
    finds: list[list[str]]


def hunt(request: Request, *, address: Address, spoil: bool = False) -> HuntView | Spoiler:
    board = request.finished(address)[1]
    if spoiler := look(board.twins(), spoil=spoil):
        return spoiler
    record, state = rules.with_completion(board.record), rules.hunt(board.record)
    if record != board.record:  # An earlier version did not note it, or asked for more.
        board.history.save(board.puzzle, record)
    needed = set(filter(rules.is_everyday, state.found & state.drawn.keys()))
    total = len(needed) + len(state.missing)
    text = counted(
        "{found} of {count} word found", "{found} of {count} words found", total, found=len(needed)
    )
    tally: Tally = {"found": len(needed), "total": total, "text": text}
    return {
        "start": board.game.start,
        "map": hunt_map_view(state, board.game),
        "tally": tally if state.missing or (record.completed and total) else None,
        "bonus": sorted(state.found - needed),
        "complete": record.completed,
        "isOpen": bool(state.missing or state.bonus),
        "canReveal": not state.drawn.keys().isdisjoint(state.missing | state.bonus),
        "retry": retry_of(board),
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
    """Fill in every blank."""
    board = request.finished(address)[1]
    board.history.save(board.puzzle, rules.with_completion(board.record).as_revealed())


def blank_clue(request: Request, *, address: Address, number: int) -> str | None:
    """For one of the map's words, by its number there: its meaning, or else a letter to change."""
    state = rules.hunt(request.finished(address)[1].record)
    words = numbered(state.drawn)
    if not 0 <= number < len(words):
        return None
    word, blanks = words[number], state.missing | state.bonus
    if meaning := request.if_available(lambda: definitions.clue(word)):
        return meaning
    for near in words:
        if near not in blanks and (word in state.drawn[near] or near in state.drawn[word]):
            nth = say(ORDINALS[lexicon.differences(word, near)[0]])
            return say("Change the {nth} letter of {word}.", nth=nth, word=cited(near))
    return say("For a clue, first find a word that is joined to this one.")


def guess(request: Request, *, address: Address, word: str) -> str | None:
    """Take any new word of a par ladder, or say why not."""
    board, word = request.finished(address)[1], lexicon.spell(word)
    state, length = rules.hunt(board.record), len(board.game.target)
    if len(word) != length:
        return say(REFUSALS["length"], length=length)
    if not lexicon.is_word(word):
        return why_unlisted(word)
    if word not in state.whole:
        return say("{word} is a word, but on no par ladder.", word=cited(word))
    if word in state.found or word in (board.game.start, board.game.target):
        return say("You have {word} already.", word=cited(word))
    if word in state.shown:
        return say("{word} is on the map already.", word=cited(word))
    board.history.save(board.puzzle, rules.with_found(board.record, {word}))
    return None
