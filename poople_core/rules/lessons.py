"""One thing to take from a game. The skill is knowing the approaches to the target."""

import zlib
from typing import Literal, NamedTuple

from ..solver.distances import Distances, daily_distances, distances_to
from ..text import counted, say
from ..words import lexicon
from ..words.citing import cited
from .game import Game, Ladder
from .record import Record
from .review import Review, review

NEAR = 3  # An approach of more steps than this is too much to remember.
WORDS_NAMED = 3
TIPS = 4


class Lesson(NamedTuple):
    kind: Literal["shortcut", "stuck", "finish", "approach"]
    words: Ladder  # Each is one step from the first of `way`.
    way: Ladder  # To the target.
    taken: int = 0  # How many steps the player took from there.
    slipped_at: str = ""  # The word from which they first went astray.

    @property
    def headline(self) -> str:
        *others, last = map(cited, self.words)
        words = say("{words} or {word}", words=", ".join(others), word=last) if others else last
        return counted(
            "From {words} you are {count} step from home.",
            "From {words} you are {count} steps from home.",
            len(self.way),
            words=words,
        )


def lesson(record: Record) -> Lesson | None:
    """None if there is nothing to add, as after par to a target that will not come again."""
    game, coached = record.game, review(record.game)
    distances = distances_to(game.target)
    blanks = distances.route_map(game.start).keys() - record.words  # The map's, not to be told.
    if game.gave_up and game.steps and coached.rest[-1:] == (game.target,):
        return Lesson("stuck", coached.rest[:1], coached.rest[1:])
    if shortcut := _shortcut(game, coached):
        return shortcut
    if game.solved and game.over_par > 0 and (finish := _finish(game, distances, blanks)):
        return finish._replace(slipped_at=next(step.before for step in coached.steps if step.cost))
    if game.target != daily_distances().target:
        return None
    # The other ways in, and the other ways to the player's own.
    ways: list[Ladder] = [(word, game.target) for word in _feeders(game.target, distances)]
    if game.solved and game.steps > 1:
        ways += [(word, *game.ladder[-2:]) for word in _feeders(game.ladder[-2], distances)]
    news = [way for way in ways if way[0] not in game.ladder and way[0] not in blanks]
    choices = [it for way in news if len((it := _approach(way, distances, blanks)).words) > 1]
    return choices[zlib.crc32(game.start.encode()) % len(choices)] if choices else None


def tip(turn: int) -> Lesson | None:
    """One of the widest approaches to the daily target, whatever the puzzle."""
    distances = daily_distances()
    ways_in = _feeders(distances.target, distances)
    widest = sorted(ways_in, key=lambda word: -len(_feeders(word, distances)))[:TIPS]
    approaches = (_approach((word, distances.target), distances, set()) for word in widest)
    choices = [each for each in approaches if each.words]
    return choices[turn % len(choices)] if choices else None


def _shortcut(game: Game, coached: Review) -> Lesson | None:
    """The last slip that was made close to home. Another target has no approaches to remember."""
    near = NEAR if game.target == daily_distances().target else max(NEAR, game.par - 1)
    for at, step in reversed(list(enumerate(coached.steps))):
        if 0 < len(step.way) <= near and not (step.rare or step.back_to):
            return Lesson("shortcut", (step.before,), step.way, game.solved * (game.steps - at))
    return None


def _finish(game: Game, distances: Distances, blanks: set[str]) -> Lesson | None:
    """The steps were lost far out, so the thing to learn is what to aim for."""
    for steps in (NEAR, NEAR - 1):
        if game.steps > steps and distances.field[own := game.ladder[-steps - 1]] == steps:
            way = game.ladder[-steps:]
            others = _approach(way, distances, blanks | {own}).words
            return Lesson("finish", (own, *others)[:WORDS_NAMED], way)
    return None


def _approach(way: Ladder, distances: Distances, withheld: set[str]) -> Lesson:
    words = [word for word in _feeders(way[0], distances) if word not in withheld]
    return Lesson("approach", tuple(words[:WORDS_NAMED]), way)


def _feeders(word: str, distances: Distances) -> list[str]:
    """The everyday words whose shortest way leads through this one, commonest first."""
    tiers, further = lexicon.tiers_of_length(len(word)), distances.field[word] + 1
    near = (it for it in lexicon.neighbors(word) if distances.field.get(it) == further)
    return sorted((it for it in near if tiers[it] <= lexicon.EVERYDAY), key=tiers.__getitem__)
