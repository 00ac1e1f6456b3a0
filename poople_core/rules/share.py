"""A finished game in words and squares that give away no letter of its ladder."""

from ..edition import edition
from ..text import counted, say
from ..words.letters import capitals, is_right_to_left
from .game import Game, matches
from .verdicts import has_jokes, mark_of

LAVATORY_MATCH, MATCH, MISS = "🟫", "🟦", "⬜"
MARKS = {None: "", "crown": " 👑", "spotless": " 👑✨"}
MOST_ROWS = 8  # A longer ladder is shared without its middle.
RIGHT_TO_LEFT = "\u200f"  # Squares have no direction, so they take that of the marks around them.


def score(game: Game) -> str:
    return f"{game.steps if game.solved else 'X'}/{game.par}"


def summary(game: Game) -> str:
    steps, gap = game.steps, abs(game.over_par)
    if not game.solved:
        return counted(
            "Gave up after {count} step. Par was {par}.",
            "Gave up after {count} steps. Par was {par}.",
            steps,
            par=game.par,
        )
    if game.over_par > 0:
        return counted(
            "Solved in {count} step, {gap} over par.",
            "Solved in {count} steps, {gap} over par.",
            steps,
            gap=gap,
        )
    if game.over_par < 0:
        return counted(
            "Solved in {count} step, {gap} under par.",
            "Solved in {count} steps, {gap} under par.",
            steps,
            gap=gap,
        )
    return counted(
        "Solved in {count} step, right on par.", "Solved in {count} steps, right on par.", steps
    )


def undos(count: int) -> str:
    return counted("{count} undo", "{count} undos", count)


def extras(game: Game) -> list[str]:
    """The help that a player took, or went without."""
    used = [
        (game.undos, undos(game.undos)),
        (game.hints, counted("{count} hint", "{count} hints", game.hints)),
        (game.peeked, say("saw the answer")),
        (game.hard, say("hard mode")),
    ]
    return [words for is_so, words in used if is_so]


def notes(game: Game) -> list[str]:
    return extras(game) + [say("played later")] * game.late


def headline(game: Game) -> str:
    """In words: to anyone who plays Wordle, 6/6 is a near miss."""
    if not game.solved:
        return say("gave up")
    if game.over_par > 0:
        return say("{gap} over par", gap=game.over_par)
    if game.over_par < 0:
        return say("{gap} under par", gap=-game.over_par)
    return say("par in {steps}", steps=game.steps) + MARKS[mark_of(game)]


def two_words(game: Game, *, words_only: bool) -> str:
    """The start spoils nothing, and it is what makes a friend want a go."""
    start, target = capitals(game.start), capitals(game.target)
    if words_only:
        return say("{start} to {target}", start=start, target=target)
    arrow = "←" if is_right_to_left(game.target) else "→"
    return f"{start} {arrow} {target}" + " 💩" * (game.target == edition().lavatory)


def share_lines(game: Game, label: str, streak: int, *, words_only: bool) -> list[str]:
    """`label` names the puzzle, as in "#498". Screen readers stumble through rows of squares."""
    puzzle, words = f"{edition().name} {label}", two_words(game, words_only=words_only)
    days = "🔥 " + counted("{count}-day streak", "{count}-day streak", streak) if streak > 1 else ""
    manner = [headline(game), ", ".join(extras(game)), days]
    heading = [say("{label}: {value}", label=puzzle, value=words), " · ".join(filter(None, manner))]
    return heading + ([summary(game)] if words_only else _rows(game))


def _rows(game: Game) -> list[str]:
    rows = [_row(word, game.target) for word in game.ladder + game.back[::-1]]
    return rows if len(rows) <= MOST_ROWS else [*rows[:3], f"⋮ +{len(rows) - 6}", *rows[-3:]]


def _row(word: str, target: str) -> str:
    matched, mark = matches(word, target), RIGHT_TO_LEFT * is_right_to_left(target)
    match = LAVATORY_MATCH if has_jokes() else MATCH
    return mark + "".join(match if at in matched else MISS for at in range(len(word))) + mark
