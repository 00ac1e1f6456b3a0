"""The result in a friend's link: read, held to the rules, and kept."""

import re
from contextlib import suppress
from typing import NamedTuple

from ..errors import PoopleError
from ..history import codes
from ..history.keys import WAITING_KEY
from ..history.saved_json import DamagedError
from ..history.saves import Saves
from ..rules.game import Game
from ..rules.puzzle import Puzzle, puzzle_of_day
from ..solver.distances import daily_distances
from ..text import say
from ..words import lexicon
from .anonymous_code import senders_game
from .names import Name
from .people import Fate, Friends
from .result_code import Sent, read_code, trimmed
from .results import entry_of

DAYS_AHEAD = 1  # A friend's clock may be fast, or ours slow.


class ResultLink(NamedTuple):
    puzzle: Puzzle  # It has a day only if the address names one.
    code: str


def link_at(path: str) -> ResultLink | None:
    """None for an address that carries no result. Its day need not be out yet."""
    match path.split("/"):
        case ["day", day, code, *_] if re.fullmatch("[0-9]{1,9}", day):
            return ResultLink(puzzle_of_day(int(day)), trimmed(code))
        case ["challenge", start, target, code] if len(start) == len(target) > 0:
            return ResultLink(
                Puzzle(lexicon.normalize(start), lexicon.normalize(target)), trimmed(code)
            )
    return None


def read_link(link: ResultLink) -> Sent:
    """No error names a word of the ladder, since the player may not have finished."""
    start, target, day = link.puzzle
    if day is None and link.code.startswith(codes.VERSION):
        return Sent(None, Name(), None, senders_game(link.code, start, target))
    try:
        sent = read_code(link.code, start, target)
        is_its_day = sent.day is None or puzzle_of_day(sent.day)[:2] == (start, target)
        if not is_its_day or day not in (None, sent.day):
            raise DamagedError(say("it is for another day"))
    except DamagedError as error:
        raise PoopleError(say("This link is damaged: {reason}.", reason=error)) from None
    if not is_legal(sent.game):
        raise PoopleError(say("This link's ladder has a word that is not in the word list."))
    return sent


def is_legal(game: Game) -> bool:
    accepted = lexicon.tiers_of_length(len(game.start))
    return all(word in accepted for word in game.ladder[1:])


def keep(friends: Friends, sent: Sent, today: int) -> Fate | None:
    """None for a result that has no place in a day's table."""
    if sent.player is None or sent.day is None or sent.day > today + DAYS_AHEAD:
        return "own" if sent.player in friends.own_ids() else None
    return friends.keep(sent.player, sent.name, sent.day, entry_of(sent.game), sent.other_ids)


def keep_waiting(saves: Saves, friends: Friends, today: int) -> None:
    """The links that were opened while the core was not up."""
    if (paths := saves.read_field(WAITING_KEY, "paths", list)) is None:
        return
    for link in (link_at(path) for path in paths if isinstance(path, str)):
        if link and link.puzzle.target == daily_distances().target:
            with suppress(PoopleError):
                keep(friends, read_link(link), today)
    friends.save()
    saves.put(WAITING_KEY, None)
