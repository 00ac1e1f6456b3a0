"""The map as a game: find its everyday words. Any other word of a par ladder is a bonus."""

from functools import lru_cache
from typing import NamedTuple

from ..solver.distances import daily_distances, distances_to
from ..solver.routes import RouteMap
from ..words import lexicon
from .game import Ladder
from .record import Record
from .review import can_review, review
from .small_map import abreast, commonest_first, map_of, that_fit

MOST_WORDS = 10  # That a puzzle's map has beside its commonest ladder.


class Hunt(NamedTuple):
    whole: RouteMap  # Every par ladder.
    drawn: RouteMap
    found: set[str]  # Played or typed, whether drawn or not.
    shown: set[str]  # Drawn, and filled in on request.
    missing: set[str]  # The blanks that a complete map needs.
    bonus: set[str]  # The other words of polite ladders that are still to be found, drawn or not.


class _PuzzlesMap(NamedTuple):
    whole: RouteMap
    polite: set[str]  # The words of the ladders that need no rude one.
    chosen: list[Ladder]


def hunt(record: Record) -> Hunt:
    game = record.game
    whole, polite, chosen = _puzzles_map(game.start, game.target)
    own = (each.ladder for each in record.attempts if each.ladder in record.finds)
    drawn = map_of(that_fit([*chosen, *own], abreast(len(game.start))), whole)
    between = whole.keys() - {game.start, game.target}
    found = between & record.words
    told = between if record.revealed else _coached_words(record)
    left = (between & polite) - found - told
    missing = set(filter(is_everyday, left & drawn.keys()))
    return Hunt(
        whole, drawn, found, (between & told & drawn.keys()) - found, missing, left - missing
    )


def is_everyday(word: str) -> bool:
    return lexicon.tiers_of_length(len(word))[word] <= lexicon.EVERYDAY


def with_found(record: Record, words: set[str]) -> Record:
    """Of some words that the player typed, those that are rare or on a finished puzzle's map."""
    game, tiers = record.game, lexicon.tiers_of_length(len(record.game.target))
    kept = {word for word in words if tiers.get(word) == lexicon.RARE}
    if game.finished and can_review(game):
        kept.update(words.intersection(_puzzles_map(game.start, game.target).whole))
    played = (each.words for each in record.attempts)
    return record._replace(found=record.found.union(kept).difference(*played))


def with_completion(record: Record) -> Record:
    """A map is complete, for good, once it misses nothing and the player has added to it."""
    game = record.attempts[0]
    if record.completed or record.revealed or not game.finished:
        return record
    added = record.words.difference(*(each.words for each in record.attempts if not each.replay))
    if not (added and can_review(game)):
        return record
    state = hunt(record)
    return record._replace(completed=bool(added & state.found) and not state.missing)


@lru_cache(maxsize=4096)  # The collection asks it of every record, after each word that is found.
def was_completed(record: Record) -> bool:
    """Earlier versions did not note it, or asked for more. Another target would take a search."""
    if record.attempts[0].target == daily_distances().target:
        record = with_completion(record)
    return record.completed


@lru_cache(maxsize=8)
def _puzzles_map(start: str, target: str) -> _PuzzlesMap:
    """The same for everyone, so that no try or merge moves the goal. Each row keeps a place for
    the player's own ladder."""
    whole = distances_to(target).route_map(start)
    ladders = commonest_first(whole)
    most_words = len(ladders[0]) + MOST_WORDS if ladders else 0
    chosen = that_fit(ladders, abreast(len(start)) - 1, most_words)
    return _PuzzlesMap(whole, set[str]().union(*ladders), chosen)


def _coached_words(record: Record) -> set[str]:
    coached = review(record.game)  # It refuses a game that today's word list would misjudge.
    return coached.words if record.answer_is_out else set()
