"""What the page may truly say about today's puzzle and yesterday's."""

from ..history.board import Board
from ..history.history import History
from ..modes.dated import path_of
from ..modes.destination import PageLink
from ..text import say


class Offer(PageLink):
    text: str


def todays_link(history: History) -> PageLink | None:
    """None once today's puzzle is finished, when a countdown belongs in its place."""
    game = history.game_on(history.today)
    if game and game.finished:
        return None
    label = say("Finish today's puzzle") if game else say("Play today's puzzle")
    return {"label": label, "path": ""}


def streak_hangs_on(day: int, history: History) -> bool:
    return history.can_count(day) and history.counts(day - 1)


def rescue(history: History) -> Offer | None:
    """What would save the streak: yesterday's puzzle, or another try at today's."""
    return _rescue_by(history, history.today - 1) or _rescue_by(history, history.today)


def _rescue_by(history: History, day: int) -> Offer | None:
    if not streak_hangs_on(day, history):
        return None
    game, path = history.game_on(day), f"archive/{day}"
    if day < history.today:
        text = say("Yesterday's can still save your streak.")
    else:
        text = say("Today's can still save your streak.")
    if game and game.finished:
        return {"text": text, "label": say("Try again"), "path": f"{path}/replay"}
    if day < history.today:
        label = say("Finish it") if game else say("Play #{day}", day=day)
        return {"text": text, "label": label, "path": path}
    return None


def board_offer(board: Board) -> Offer | None:
    """Another day's puzzle that the player may want instead of the one on the board."""
    history, day, game = board.history, board.puzzle.day, board.game
    today = history.today
    if day is None or game.replay:
        return None
    if game.finished:  # An ending has its own way to today's.
        return rescue(history)
    if day == today:
        owed = _rescue_by(history, today - 1)
        return owed or (None if game.begun else _unfinished(history, today - 1))
    if streak_hangs_on(day, history):
        text = say("Solve this one, and you keep your streak.")
    elif board.can_count:
        text = say("This one still counts.")
    elif board.record.tried:  # A tab that was left open for days.
        text = say("This one no longer counts.")
    else:
        return None
    link = todays_link(history)
    return {"text": text, "label": link["label"], "path": link["path"]} if link else None


def _unfinished(history: History, day: int) -> Offer | None:
    if not (game := history.game_on(day)) or game.finished:
        return None
    text = say("Yesterday's is unfinished.")
    return {"text": text, "label": say("Finish it"), "path": path_of(day, history.today)}
