"""Joining two histories. Order and repetition make no difference to the outcome."""

from collections.abc import Mapping

from ..rules.game import Game, with_finds


def merge(ours: Mapping[str, Game], theirs: Mapping[str, Game]) -> dict[str, Game]:
    both = {key: _merge_games(ours[key], theirs[key]) for key in ours.keys() & theirs.keys()}
    return {**ours, **theirs, **both}


def _merge_games(one: Game, other: Game) -> Game:
    """One puzzle played on two devices: the better result stands, and every par ladder is kept."""
    return with_finds(max(one, other, key=_merit), one.par_ladders | other.par_ladders)


def _merit(game: Game) -> tuple[bool, bool, tuple[int, ...], Game]:
    if game.solved:
        standing = (-game.over_par, game.hard, -game.hints, -game.undos)
        return True, True, standing, game._replace(finds=())
    # Every action raises this, undo included, so a later copy of a game beats an earlier one.
    progress = game.steps + 2 * game.undos + game.hints
    return False, game.gave_up, (progress,), game._replace(finds=())
