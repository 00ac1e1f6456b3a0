"""All that a player has done with one puzzle. The order of merging makes no difference."""

from collections.abc import Iterable
from operator import or_
from typing import NamedTuple

from .game import Game, Ladder, give_up


class Record(NamedTuple):
    attempts: tuple[Game, ...]  # The scored one first.
    revealed: bool = False  # The map was shown whole.
    shown: bool = False  # A par ladder and the coach were asked for.
    found: frozenset[str] = frozenset()  # Words of the map, and rare ones, that no attempt has.
    completed: bool = False  # The player filled in the map's last blank.
    tried: bool = False  # A move was made in time, though no attempt ended in time.

    @property
    def game(self) -> Game:
        """A finished attempt stands as it was played. Help taken in others follows one in play."""
        scored = self.attempts[0]
        if scored.finished or len(self.attempts) == 1:
            return scored
        games = [each for each in self.attempts if not each.replay]
        undos, hints = max(each.undos for each in games), max(each.hints for each in games)
        peeked = any(each.peeked or each.gave_up for each in games)
        return scored._replace(
            undos=undos,
            hints=hints,
            peeked=peeked,
            hard=scored.hard and not (undos or hints or peeked),
            paid=tuple(dict(sorted(hint for each in games for hint in each.paid)).items()),
        )

    @property
    def words(self) -> set[str]:
        """Every word that the player has played or found."""
        return set(self.found).union(*(each.words for each in self.attempts))

    @property
    def finds(self) -> set[Ladder]:
        """Every par ladder that the player has made, the scored one too."""
        return {each.ladder for each in self.attempts if each.solved and each.over_par == 0}

    @property
    def answer_is_out(self) -> bool:
        """Only a solve over par keeps it back, until the player asks."""
        game = self.game
        return not game.solved or game.over_par <= 0 or self.shown or self.revealed or game.peeked

    @property
    def keeps_a_secret(self) -> bool:
        """Whether a par ladder would be news, to a player who may want to try for one."""
        return not (self.answer_is_out or self.finds)

    @property
    def was_ever_solved(self) -> bool:
        return any(each.solved for each in self.attempts)

    @property
    def ended_in_time(self) -> bool:
        return any(each.finished and not (each.late or each.replay) for each in self.attempts)

    def with_game(self, game: Game) -> "Record":
        """The record after a move in its scored attempt. Giving up ends every attempt."""
        others = self.attempts[1:]
        if game.gave_up:
            others = tuple(
                each if each.finished else give_up(each)._replace(late=game.late) for each in others
            )
        return self.with_attempts([game, *others])

    def with_attempts(self, attempts: Iterable[Game]) -> "Record":
        record = self._replace(attempts=tuple(sorted(set(attempts), key=_merit, reverse=True)))
        return record._replace(tried=False) if record.tried and record.ended_in_time else record

    def with_replay(self, game: Game) -> "Record":
        """Keep a solved replay that is a new par ladder or a new way in. The score stands."""
        ways_in = {each.ladder[-2] for each in self.attempts if each.solved}
        is_new = game.ladder[-2] not in ways_in or not (game.over_par or game.ladder in self.finds)
        kept = Game(game.target, game.ladder, game.par, replay=True)
        return self.with_attempts([*self.attempts, kept]) if is_new else self

    def reopened(self) -> "Record":
        """For a day that can still count: a game that is going on outranks one that ended badly."""
        going_on = [each for each in self.attempts if not each.finished]
        if not (going_on and (self.attempts[0].gave_up or self.attempts[0].late)):
            return self
        rest = (each for each in self.attempts if each != going_on[0])
        return self._replace(attempts=(going_on[0], *rest))

    def as_revealed(self) -> "Record":
        return self._replace(revealed=True)

    def as_late(self) -> "Record":
        """The same attempts, as made away from the puzzle's day."""
        late = (it if it.replay else it._replace(late=it.finished) for it in self.attempts)
        return self._replace(tried=False).with_attempts(late)


def merge(one: Record, other: Record) -> Record:
    """Every attempt of both is kept, bar one whose every rung lives on in a later copy."""
    ranked = one.with_attempts(one.attempts + other.attempts).attempts
    kept = (
        game
        for rank, game in enumerate(ranked)
        if game.finished or not any(_carries_on(later, game) for later in ranked[:rank])
    )
    # All else that is known of a puzzle only grows, so `|` merges each part of it.
    return Record((), *map(or_, one[1:], other[1:])).with_attempts(kept)


def _merit(game: Game) -> tuple[bool, bool, bool, tuple[int, ...], Game]:
    if game.solved:  # Of two, the one in time stands, and then the one worth more points.
        worth = (-game.late, -game.peeked, -game.steps - game.hints)
        return not game.replay, True, True, (*worth, -game.steps, -game.undos, game.hard), game
    # Words entered come first, and no move lowers this: a later copy beats an earlier one.
    progress = (-game.late, game.steps + game.undos, game.undos, game.hints, game.peeked)
    return not game.replay, False, game.gave_up, progress, game


def _carries_on(later: Game, earlier: Game) -> bool:
    from_target = later.ladder[-2::-1] if later.solved else later.back
    return (
        later.ladder[: len(earlier.ladder)] == earlier.ladder
        and from_target[: len(earlier.back)] == earlier.back
        and later.undos >= earlier.undos
        and later.hints >= earlier.hints
        and later.peeked >= earlier.peeked
    )
