"""One attempt at a puzzle, and its rules. A move returns a new game, or raises."""

from itertools import product
from typing import Literal, NamedTuple

from ..errors import PoopleError
from ..text import say, to_say
from ..words import lexicon
from ..words.citing import cited

MAX_STEPS = 500

# The build hands these to the page, which says them until the core has loaded.
REFUSALS = {
    "length": to_say("Each word needs {length} letters."),
    "same": to_say("You are already on {last}. Change one letter."),
    "unlisted": to_say("{word} is not in the word list."),
    "held_out": to_say(
        "{word} is a real word, but such a shortcut that we had to ban it. Nice try!"
    ),
    # Translators: {changed} is from 2 to 7.
    "far": to_say("{word} changes {changed} letters of {last}. Change just one."),
    "end": to_say("{word} is already the end of the ladder."),
    "hard_undo": to_say("Hard mode has no undo."),
    "hard_hint": to_say("Hard mode has no hints."),
    "no_undo": to_say("There is nothing to undo."),
}

Ladder = tuple[str, ...]
End = Literal["start", "target"]


class RefusedError(PoopleError):
    """A move that the rules do not allow. The message says which rule."""


class Game(NamedTuple):
    target: str
    ladder: Ladder  # The start, then one word for each step down from it.
    par: int  # As it stood when the game was played.
    undos: int = 0
    hints: int = 0
    hard: bool = False
    gave_up: bool = False
    back: Ladder = ()  # The steps up from the target, nearest it first, until the ends join.
    paid: tuple[tuple[str, int], ...] = ()  # How much of the hint at each word has been bought.
    peeked: bool = False  # The answer was seen before the end.
    late: bool = False  # It ended after its day's deadline.
    replay: bool = False

    @property
    def start(self) -> str:
        return self.ladder[0]

    @property
    def steps(self) -> int:
        return len(self.ladder) - 1 + len(self.back)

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
        return bool(self.steps or self.undos or self.hints or self.gave_up or self.peeked)

    @property
    def words(self) -> set[str]:
        return {*self.ladder, *self.back}

    def side(self, end: End) -> Ladder:
        """One end's words, from the puzzle's own word to the one last played."""
        return self.ladder if end == "start" else (self.target, *self.back)

    def tips(self, end: End) -> tuple[str, str]:
        """The last word at one end, then at the other."""
        down, up = self.ladder[-1], self.side("target")[-1]
        return (down, up) if end == "start" else (up, down)


def matches(word: str, target: str) -> list[int]:
    """The positions at which a word already has the target's letter."""
    return [at for at, letter in enumerate(word) if letter == target[at]]


def with_hard_mode(game: Game, wanted: bool) -> Game:
    """The setting applies only until a game has begun."""
    return game if game.begun else game._replace(hard=wanted)


def require_unfinished(game: Game) -> None:
    if game.finished:
        raise RefusedError(say("This game is over."))


def why_unlisted(word: str) -> str:
    reason = "held_out" if word in lexicon.held_out() else "unlisted"
    return say(REFUSALS[reason], word=cited(word))


def check_step(last: str, word: str) -> None:
    changed = len(lexicon.differences(word, last)) if len(word) == len(last) else None
    if changed is None:
        reason = "length"
    elif not changed:
        reason = "same"
    elif not lexicon.is_word(word):
        raise RefusedError(why_unlisted(word))
    elif changed > 1:
        reason = "far"
    else:
        return
    raise RefusedError(
        say(REFUSALS[reason], word=cited(word), last=cited(last), length=len(last), changed=changed)
    )


def enter(game: Game, word: str, end: End = "start") -> Game:
    require_unfinished(game)
    word = lexicon.spell(word)
    check_step(game.side(end)[-1], word)
    if end == "start":
        moved = game._replace(ladder=(*game.ladder, word))
    elif word == game.target:
        raise RefusedError(say(REFUSALS["end"], word=cited(word)))
    else:
        moved = game._replace(back=(*game.back, word))
    moved = _joined(moved)
    if moved.steps > MAX_STEPS:
        raise RefusedError(say("A ladder can have at most {limit} steps.", limit=MAX_STEPS))
    return moved


def _joined(game: Game) -> Game:
    """Ends that touch join by the shortest way through their rungs, and the rest count as undos."""
    down, up = game.ladder, game.side("target")
    meets = down[-1] in up or up[-1] in down
    if game.solved:
        ladder = down
    elif game.back and (meets or _is_step(down[-1], up[-1])):
        cuts = product(enumerate(down), enumerate(up))
        _, last, first = min((i + j, i, j) for (i, one), (j, other) in cuts if _is_step(one, other))
        ladder = down[: last + 1] + up[first::-1]
    else:
        return game
    left_out = len(down) + len(up) - meets - len(ladder)
    undos, hard = game.undos + left_out, game.hard and not left_out
    return game._replace(ladder=ladder, back=(), paid=(), undos=undos, hard=hard)


def _is_step(word: str, other: str) -> bool:
    return len(lexicon.differences(word, other)) == 1


def undo(game: Game, end: End = "start") -> Game:
    require_unfinished(game)
    if game.hard:
        raise RefusedError(say(REFUSALS["hard_undo"]))
    if len(game.side(end)) == 1:
        raise RefusedError(say(REFUSALS["no_undo"]))
    if end == "start":
        return _joined(game._replace(ladder=game.ladder[:-1], undos=game.undos + 1))
    return _joined(game._replace(back=game.back[:-1], undos=game.undos + 1))


def give_up(game: Game) -> Game:
    require_unfinished(game)
    return game._replace(gave_up=True, paid=())


def peek(game: Game) -> Game:
    """Note that the answer was seen. That is help, so the game is no longer a hard one."""
    return game if game.finished else game._replace(peeked=True, hard=False)
