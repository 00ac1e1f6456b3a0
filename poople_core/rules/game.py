"""One game and its rules. A move returns a new game, or raises and changes nothing."""

from typing import NamedTuple

from ..errors import PoopleError
from ..words import lexicon

MAX_STEPS = 500

Ladder = tuple[str, ...]


class RefusedError(PoopleError):
    """A move that the rules do not allow. The message says which rule."""


class Game(NamedTuple):
    target: str
    ladder: Ladder  # The start, then one word for each step.
    par: int  # As it stood when the game was played.
    undos: int = 0
    hints: int = 0
    hint_step: int = 0  # How much of the hint for the last rung has been shown.
    hard: bool = False
    gave_up: bool = False
    finds: tuple[Ladder, ...] = ()  # Other par ladders, found by replaying.

    @property
    def start(self) -> str:
        return self.ladder[0]

    @property
    def steps(self) -> int:
        return len(self.ladder) - 1

    @property
    def over_par(self) -> int:
        return self.steps - self.par

    @property
    def solved(self) -> bool:
        return self.ladder[-1] == self.target

    @property
    def finished(self) -> bool:
        return self.solved or self.gave_up

    @property
    def begun(self) -> bool:
        return bool(self.steps or self.undos or self.hints or self.gave_up)

    @property
    def par_ladders(self) -> set[Ladder]:
        """Every par ladder that the player has made, the scored one included."""
        scored = {self.ladder} if self.solved and self.over_par == 0 else set()
        return scored | set(self.finds)


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def matches(word: str, target: str) -> list[int]:
    """The positions at which a word already has the target's letter."""
    return [at for at, letter in enumerate(word) if letter == target[at]]


def with_hard_mode(game: Game, wanted: bool) -> Game:
    """The setting applies only until a game has begun."""
    return game if game.begun else game._replace(hard=wanted)


def require_unfinished(game: Game) -> None:
    if game.finished:
        raise RefusedError("This game is over.")


def enter(game: Game, word: str) -> Game:
    require_unfinished(game)
    word, last = lexicon.normalize(word), game.ladder[-1]
    if len(word) != len(last):
        raise RefusedError(f"Each word needs {len(last)} letters.")
    if word == last:
        raise RefusedError(f"You are already on {last.upper()}. Change one letter.")
    if not lexicon.is_word(word):
        raise RefusedError(f"{word.upper()} is not in the word list.")
    if (changed := len(lexicon.differences(word, last))) > 1:
        raise RefusedError(
            f"{word.upper()} changes {changed} letters of {last.upper()}. Change just one."
        )
    if game.steps >= MAX_STEPS:
        raise RefusedError(f"A ladder can have at most {MAX_STEPS} steps.")
    return game._replace(ladder=(*game.ladder, word), hint_step=0)


def undo(game: Game) -> Game:
    require_unfinished(game)
    if game.hard:
        raise RefusedError("Hard mode has no undo.")
    if not game.steps:
        raise RefusedError("There is nothing to undo.")
    return game._replace(ladder=game.ladder[:-1], undos=game.undos + 1, hint_step=0)


def give_up(game: Game) -> Game:
    require_unfinished(game)
    return game._replace(gave_up=True, hint_step=0)


def with_finds(game: Game, ladders: set[Ladder]) -> Game:
    """Keep more par ladders. The score does not change."""
    return game._replace(finds=tuple(sorted((set(game.finds) | ladders) - {game.ladder})))
