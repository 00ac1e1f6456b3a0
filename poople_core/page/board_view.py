"""A game as the board draws it."""

from collections.abc import Sequence

from ..modes.puzzles import Puzzle
from ..rules import daily, hints, share
from ..rules.game import Game, matches, plural
from ..words import lexicon
from .request import Request, View

# For this long after the rollover, a reload still opens the unfinished game of the day before.
GRACE_MS = 3_600_000


def rungs(ladder: Sequence[str], target: str, *, own: bool = False) -> list[View]:
    """A player sees their `own` words as typed. Anyone else's are shown only if polite."""
    return [
        {
            "word": word if own else lexicon.masked(word),
            "changed": lexicon.differences(word, ladder[at - 1])[0] if at else None,
            "matches": matches(word, target),
        }
        for at, word in enumerate(ladder)
    ]


def board_view(request: Request, puzzle: Puzzle, scored: Game) -> View:
    """`scored` is the game that holds the score. It is not the one shown in a replay."""
    game = puzzle.game
    hint = hints.current_hint(game)
    helpable = not (game.hard or game.finished)
    return {
        "mode": puzzle.mode,
        "label": puzzle.label,
        "day": puzzle.day,
        "opensAt": None if puzzle.day is None else daily.opens_at(puzzle.day),
        "target": game.target,
        "par": game.par,
        "rungs": rungs(game.ladder, game.target, own=True),
        "hard": game.hard,
        "canUndo": helpable and game.steps > 0,
        "canHint": helpable,
        "hint": hint and {"step": game.hint_step, **hint._asdict()},
        "ending": ending(request, puzzle, scored) if game.finished else None,
        "offer": _offer(request, puzzle),
        "keepUntil": _keep_until(puzzle),
    }


def ending(request: Request, puzzle: Puzzle, scored: Game) -> View:
    """The share text is here, ahead of the tap: Safari refuses a clipboard write that waited."""
    game = puzzle.game
    replay = puzzle.mode == "replay"
    return {
        "solved": game.solved,
        "onPar": game.solved and game.over_par <= 0,
        "verdict": _replay_verdict(game, scored) if replay else share.verdict(game),
        "summary": share.summary(game),
        "share": None if replay else _share(request, puzzle),
    }


def _share(request: Request, puzzle: Puzzle) -> str:
    address = request.site
    if puzzle.mode == "archive":
        address += f"#/archive/{puzzle.day}"
    elif puzzle.mode != "daily":
        from ..modes.challenge import challenge_path

        address += "#/" + challenge_path(puzzle.game, with_ladder=True)
    words_only = request.settings.words_only
    return share.share_text(puzzle.game, puzzle.label, address, words_only=words_only)


def _replay_verdict(game: Game, scored: Game) -> str:
    if not game.solved or game.over_par:
        return "Not a par ladder."
    found = scored.par_ladders | {game.ladder}
    news = "You have that one." if game.ladder in scored.par_ladders else "A new find!"
    return f"{news} {plural(len(found), 'par ladder')} so far."


def _offer(request: Request, puzzle: Puzzle) -> View | None:
    """Another daily puzzle that the player may want instead of this one."""
    if puzzle.mode != "daily":
        return None
    today = request.today
    if puzzle.day != today:
        return {"text": f"Today's puzzle, #{today}, is ready.", "label": "Play it", "day": today}
    if puzzle.game.begun and not puzzle.game.finished:
        return None
    yesterdays = request.saves.game(f"daily:{today - 1}")
    if yesterdays and not yesterdays.finished and not request.saves.game(f"archive:{today - 1}"):
        return {"text": "Yesterday's is unfinished.", "label": "Finish it", "day": today - 1}
    return None


def _keep_until(puzzle: Puzzle) -> int | None:
    """Until when a reload may paint this board again. None is for good."""
    if puzzle.mode not in ("daily", "replay") or puzzle.day is None:
        return None
    under_way = puzzle.game.begun and not puzzle.game.finished
    return daily.opens_at(puzzle.day + 1) + (GRACE_MS if under_way else 0)
