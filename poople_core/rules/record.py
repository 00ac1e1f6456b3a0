"""All that a player has done with one puzzle. The order of merging makes no difference."""

from collections.abc import Iterable
from typing import NamedTuple

from .game import Game, Ladder, peek


class Record(NamedTuple):
    attempts: tuple[Game, ...]  # The scored one first.
    revealed: bool = False  # The map was shown whole, so later replays find nothing.

    @property
    def game(self) -> Game:
        """The scored attempt. Until it ends, what any attempt did on time or saw holds for it."""
        scored = self.attempts[0]
        if len(self.attempts) == 1 or scored.finished:
            return scored
        scored = scored._replace(begun_late=all(each.begun_late for each in self.attempts))
        return peek(scored) if any(each.peeked for each in self.attempts) else scored

    @property
    def finds(self) -> set[Ladder]:
        """Every par ladder that the player made before seeing the answer, the scored one too."""
        return {
            each.ladder
            for each in self.attempts
            if each.solved and each.over_par == 0 and not each.peeked
        }

    def with_game(self, game: Game) -> "Record":
        """The record after a move in its scored attempt."""
        return record_of([game, *self.attempts[1:]], self.revealed)

    def with_replay(self, game: Game) -> "Record":
        """Keep a replay's find. The score does not change."""
        if game.ladder in self.finds:
            return self
        kept = Game(game.target, game.ladder, game.par, replay=True)
        return record_of([*self.attempts, kept], self.revealed)

    def as_revealed(self) -> "Record":
        return self._replace(revealed=True)

    def as_late(self) -> "Record":
        """The same attempts, as made away from the puzzle's day."""
        late = (
            each if each.replay else each._replace(begun_late=True, finished_late=each.finished)
            for each in self.attempts
        )
        return record_of(late, self.revealed)


def record_of(attempts: Iterable[Game], revealed: bool = False) -> Record:
    return Record(tuple(sorted(set(attempts), key=_merit, reverse=True)), revealed)


def merge(one: Record, other: Record) -> Record:
    """Every attempt of both is kept, bar one whose every rung lives on in a later copy."""
    ranked = record_of(one.attempts + other.attempts).attempts
    kept = (
        game
        for rank, game in enumerate(ranked)
        if game.finished or not any(_carries_on(later, game) for later in ranked[:rank])
    )
    return Record(tuple(kept), one.revealed or other.revealed)


def _merit(game: Game) -> tuple[bool, bool, bool, tuple[int, ...], Game]:
    if game.solved:
        help_taken = (-game.peeked, game.hard, -game.hints, -game.undos)
        standing = (-game.late, -game.begun_late, -game.over_par, *help_taken)
        return not game.replay, True, True, standing, game
    # Words entered come first, and no move lowers this: a later copy beats an earlier one.
    progress = (game.steps + game.undos, game.undos, game.hints, game.peeked, -game.begun_late)
    return not game.replay, False, game.gave_up, progress, game


def _carries_on(later: Game, earlier: Game) -> bool:
    from_target = later.ladder[-2::-1] if later.solved else later.back
    return (
        later.ladder[: len(earlier.ladder)] == earlier.ladder
        and from_target[: len(earlier.back)] == earlier.back
        and later.undos >= earlier.undos
        and later.hints >= earlier.hints
        and later.peeked >= earlier.peeked
        and later.begun_late <= earlier.begun_late
    )
