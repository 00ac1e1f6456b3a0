"""The ways to play: which game a page address means, and under which key it is saved."""

import re
from typing import NamedTuple

from ..errors import DamagedTableError, PoopleError
from ..history.saves import Saves
from ..rules import daily
from ..rules.game import Game
from ..solver.course import daily_course
from ..words import lexicon

REPLAY_KEY = "replay"
RECENT_KEY = "recent"


class Puzzle(NamedTuple):
    mode: str
    key: str
    label: str  # Follows the game's name, as in "Poople #498".
    game: Game
    day: int | None = None
    rival: Game | None = None  # The sender's game, in a challenge that carries one.


def find(path: str, saves: Saves, *, day: int, today: int, seed: int) -> Puzzle:
    """`day` is the daily puzzle on the board, which stays there across a rollover."""
    match path.split("/"):
        case [""]:
            return daily_puzzle(day, saves)
        case ["archive", number] if re.fullmatch("[0-9]{1,9}", number):
            return _archive(int(number), today, saves)
        case ["unlimited", level]:
            return unlimited_puzzle(level, saves, today=today, seed=seed, fresh=False)
        case ["challenge", start]:
            return _challenge(start, daily_course().target, "", saves)
        case ["challenge", start, target]:
            return _challenge(start, target, "", saves)
        case ["challenge", start, target, code]:
            return _challenge(start, target, code, saves)
    raise PoopleError("There is no puzzle at this address.")


def new_daily_game(day: int) -> Game:
    start = daily.start_word(day)
    if start not in daily_course().field:
        raise DamagedTableError(f"the distance table is damaged: it lacks the start {start!r}")
    return Game(daily_course().target, (start,), daily_course().field[start])


def daily_puzzle(day: int, saves: Saves) -> Puzzle:
    key = f"daily:{day}"
    return Puzzle("daily", key, f"#{day}", saves.game(key) or new_daily_game(day), day)


def day_to_show(day: int | None, today: int, saves: Saves) -> int:
    """A board keeps its puzzle past the rollover, unless it lay untouched for over a day."""
    if day is None or day > today:
        return today
    return day if day >= today - 1 or saves.game(f"daily:{day}") else today


def dated_game(day: int, saves: Saves) -> tuple[str, Game | None]:
    """The game that the archive shows for a past day, and its key.

    A result from the day itself stands. Anything else goes on under an archive key, which the
    streak does not count.
    """
    on_the_day = saves.game(f"daily:{day}")
    if on_the_day and on_the_day.finished:
        return f"daily:{day}", on_the_day
    return f"archive:{day}", saves.game(f"archive:{day}") or on_the_day


def _archive(day: int, today: int, saves: Saves) -> Puzzle:
    if day > today:
        raise PoopleError(f"Puzzle #{day} is not out yet. Today's is #{today}.")
    if day == today:
        return daily_puzzle(day, saves)
    key, game = dated_game(day, saves)
    label = f"#{day}" if key.startswith("daily:") else f"#{day} (archive)"
    return Puzzle("archive", key, label, game or new_daily_game(day), day)


def unlimited_puzzle(level: str, saves: Saves, *, today: int, seed: int, fresh: bool) -> Puzzle:
    from . import unlimited

    if level not in unlimited.LEVELS:
        raise PoopleError(f"Choose a difficulty: {', '.join(unlimited.LEVELS)}.")
    key = f"unlimited:{level}"
    game = saves.game(key)
    if fresh or not game:
        recent = (saves.read_field(RECENT_KEY, "starts", str) or "").split()
        game = unlimited.deal(level, seed, today, recent)
        saves.save_game(key, game)
        saves.write(RECENT_KEY, {"starts": " ".join(unlimited.remember(recent, game.start))})
    return Puzzle("unlimited", key, f"Unlimited ({level})", game)


def _challenge(start: str, target: str, code: str, saves: Saves) -> Puzzle:
    from . import challenge

    start, target = lexicon.normalize(start), lexicon.normalize(target)
    key = f"challenge:{start}:{target}"
    game = saves.game(key) or challenge.new_challenge(start, target)
    rival = challenge.senders_game(code, start, target) if code else None
    return Puzzle("challenge", key, "Challenge", game, rival=rival)


def replay_of(puzzle: Puzzle, saves: Saves, *, fresh: bool) -> Puzzle:
    """Another go at a finished puzzle, kept apart so that the first score stands."""
    scored = puzzle.game
    if not scored.finished:
        raise PoopleError("Finish this puzzle first. Then you can replay it.")
    game = saves.game(REPLAY_KEY)
    if fresh or not game or (game.start, game.target) != (scored.start, scored.target):
        game = Game(scored.target, (scored.start,), scored.par)
    return Puzzle("replay", REPLAY_KEY, "Replay", game, puzzle.day)
