"""The map as something to fill in. A word is yours once you have played it or typed it in."""

from typing import NamedTuple

from ..solver.distances import daily_distances, distances_to
from ..solver.routes import RouteMap
from ..words import lexicon
from .record import Record
from .review import can_review, review


class Hunt(NamedTuple):
    """The three sets share out the words between the map's two ends."""

    route_map: RouteMap
    found: set[str]
    shown: set[str]  # On request, or because only a rude word leads through them.
    missing: set[str]


def hunt(record: Record) -> Hunt:
    game, coached = record.game, review(record.game)
    route_map = distances_to(game.target).route_map(game.start)
    between = route_map.keys() - {game.start, game.target}
    found = between & record.words
    told = between if record.revealed else coached.words if record.answer_is_out else set()
    missing = (between & _polite_words(route_map)) - found - told
    return Hunt(route_map, found, between - found - missing, missing)


def with_found(record: Record, words: set[str]) -> Record:
    """Of some words that the player typed, those that are rare or on a finished puzzle's map."""
    game, tiers = record.game, lexicon.tiers_of_length(len(record.game.target))
    kept = {word for word in words if tiers.get(word) == lexicon.RARE}
    if game.finished and can_review(game):
        kept.update(words.intersection(distances_to(game.target).route_map(game.start)))
    played = (each.words for each in record.attempts)
    return record._replace(found=record.found.union(kept).difference(*played))


def with_completion(record: Record) -> Record:
    """A map is complete, for good, once it has no blank and the player has filled one."""
    game, has_hunted = record.attempts[0], record.found or record.attempts[-1].replay
    if record.completed or record.revealed or not (has_hunted and game.finished):
        return record
    if not can_review(game) or hunt(record).missing:
        return record
    scored = record._replace(found=frozenset())
    scored = scored.with_attempts(each for each in record.attempts if not each.replay)
    return record._replace(completed=bool(hunt(scored).missing))


def was_completed(record: Record) -> bool:
    """Versions 1 and 2 did not note it. Their maps were shown, and filled by replays alone."""
    may_be_old = record.shown and not record.found
    if may_be_old and record.attempts[0].target == daily_distances().target:
        record = with_completion(record)
    return record.completed


def _polite_words(route_map: RouteMap) -> set[str]:
    """Those on some ladder that has no rude word. A full map must not need one."""
    leads_on: set[str] = set()
    for word, closer in reversed(route_map.items()):
        if lexicon.is_polite(word) and (not closer or not leads_on.isdisjoint(closer)):
            leads_on.add(word)
    reached = {next(iter(route_map))}
    for word, closer in route_map.items():
        if word in reached:
            reached.update(leads_on.intersection(closer))
    return reached
