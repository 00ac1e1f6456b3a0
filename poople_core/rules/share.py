"""A finished game in words and squares that give no letter away."""

from ..solver.course import daily_course
from .game import Game, matches, plural

MATCH, MISS = "🟫", "⬜"


def game_name(target: str | None = None) -> str:
    target = target or daily_course().target
    return "Poople" if target == "poop" else f"{target.capitalize()} Ladder"


def score(game: Game) -> str:
    return f"{game.steps if game.solved else 'X'}/{game.par}"


def summary(game: Game) -> str:
    if not game.solved:
        return f"Gave up after {plural(game.steps, 'step')}. Par was {game.par}."
    gap = f"{abs(game.over_par)} {'over' if game.over_par > 0 else 'under'}"
    return f"Solved in {plural(game.steps, 'step')}, {gap if game.over_par else 'right on'} par."


def extras(game: Game) -> list[str]:
    """The help that a player took, or went without."""
    used = [plural(n, noun) for n, noun in ((game.undos, "undo"), (game.hints, "hint")) if n]
    return used + ["saw the answer"] * game.peeked + ["hard mode"] * game.hard


def share_text(game: Game, label: str, address: str, *, words_only: bool) -> str:
    """`label` names the puzzle, as in "#498". Screen readers stumble through rows of squares."""
    words = game.ladder + game.back[::-1]
    rows = [summary(game)] if words_only else [_squares(word, game.target) for word in words]
    lines = [f"{game_name()} {label} {score(game)}", *rows, ", ".join(extras(game)), address]
    return "\n".join(line for line in lines if line)


def _squares(word: str, target: str) -> str:
    matched = matches(word, target)
    return "".join(MATCH if at in matched else MISS for at in range(len(word)))
