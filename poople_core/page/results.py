"""The operations for after a game: its result, its review, its answer and the statistics."""

from ..errors import PoopleError
from ..modes import challenge
from ..modes.puzzles import Puzzle
from ..rules import share
from ..rules.game import Game, plural
from ..rules.review import KINDS
from ..rules.review import review as review_steps
from ..rules.streaks import backup_is_due, bar_of, statistics
from ..solver import routes
from ..solver.course import course_to
from ..words import lexicon
from .board_view import ending, rungs
from .map_view import map_view
from .request import Request, View

REMINDER_KEY = "reminder"


def stats(request: Request) -> View:
    return statistics(request.saves.daily_games(), request.today)._asdict()


def result(request: Request) -> View:
    puzzle = _finished(request)
    game = puzzle.game
    figures = stats(request) if puzzle.mode == "daily" else None
    return {
        **ending(request, puzzle, game),
        "mode": puzzle.mode,
        "day": puzzle.day,
        "title": f"{share.game_name()} {puzzle.label}",
        "score": share.score(game),
        "extras": share.extras(game),
        "answer": _par_ladder(game),
        "ladders": _ladders_line(game),
        "challenge": f"{request.site}#/{challenge.challenge_path(game, with_ladder=True)}",
        "versus": puzzle.rival and _versus(game, puzzle.rival),
        "stats": figures,
        "bar": bar_of(game) if game.solved else None,
        "offerBackup": figures is not None and _offer_backup(request, figures["streak"]),
    }


def answer(request: Request) -> View:
    """A past puzzle's answer. Looking at it records nothing."""
    puzzle = request.puzzle()
    if puzzle.mode != "archive":
        raise PoopleError("Only a past puzzle shows its answer on request.")
    return {"day": puzzle.day, "par": puzzle.game.par, "answer": _par_ladder(puzzle.game)}


def review(request: Request) -> View:
    game = _finished(request).game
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
                **step._asdict(),
                "kind": KINDS[step.cost],
                "better": step.better and lexicon.masked(step.better),
            }
            for step in steps
        ],
        "ladders": _ladders_line(game),
        "map": map_view(course.route_map(game.start), game.ladder, course.field),
        "finds": sorted(game.par_ladders),
    }


def _finished(request: Request) -> Puzzle:
    puzzle = request.puzzle()
    if not puzzle.game.finished:
        raise PoopleError("Finish the puzzle first. No peeking!")
    return puzzle


def _par_ladder(game: Game) -> list[View] | None:
    """None if the word list has since changed the puzzle's par."""
    course = course_to(game.target)
    if course.field.get(game.start) != game.par:
        return None
    return rungs(course.answer(game.start), game.target)


def _ladders_line(game: Game) -> str | None:
    course = course_to(game.target)
    if course.field.get(game.start) != game.par:
        return None
    count = routes.count(course.route_map(game.start))
    if game.ladder in game.par_ladders:
        line = "the only par ladder" if count == 1 else f"one of {plural(count, 'par ladder')}"
        line = f"Yours is {line}."
    else:
        line = f"There {'is' if count == 1 else 'are'} {plural(count, 'par ladder')}."
    return f"{line} You have found {len(game.par_ladders)}." if game.finds else line


def _versus(ours: Game, theirs: Game) -> View:
    def side(game: Game, *, own: bool) -> View:
        return {
            "score": share.score(game),
            "extras": share.extras(game),
            "rungs": rungs(game.ladder, game.target, own=own),
        }

    return {
        "outcome": challenge.outcome(ours, theirs),
        "ours": side(ours, own=True),
        "theirs": side(theirs, own=False),
    }


def _offer_backup(request: Request, streak: int) -> bool:
    last_offered = request.saves.read_field(REMINDER_KEY, "day", int)
    due = backup_is_due(streak, request.today, last_offered)
    if due and last_offered != request.today:
        request.saves.write(REMINDER_KEY, {"day": request.today})
    return due
