"""Hints from wherever the player stands: how far is left, which letter, then the word."""

from typing import NamedTuple

from ..solver.distances import distances_to
from ..solver.everyday import everyday_way
from ..solver.starter import child_way, suits_a_child
from ..text import counted, say, to_say
from ..words import lexicon
from ..words.citing import cited
from .game import REFUSALS, End, Game, RefusedError, require_unfinished

HINT_STEPS = 3
ORDINALS = (
    # Translators: This and the next six fill {nth}, as in "Change the first letter."
    to_say("first"),
    to_say("second"),
    to_say("third"),
    to_say("fourth"),
    to_say("fifth"),
    to_say("sixth"),
    to_say("seventh"),
)


class Hint(NamedTuple):
    step: int
    text: str
    position: int | None = None
    clue_for: str | None = None  # The word whose meaning goes with the text.


def take_hint(game: Game, end: End = "start") -> Game:
    """Uncover one more step of the hint. What was paid for at a word stays uncovered there."""
    require_unfinished(game)
    if game.hard:
        raise RefusedError(say(REFUSALS["hard_hint"]))
    here, paid = game.side(end)[-1], dict(game.paid)
    if not (way := _best_way(game, end)):
        raise RefusedError(say("The word list has changed, and no hint leads on from this word."))
    if (hint := current_hint(game, end)) and hint.step == HINT_STEPS:
        raise RefusedError(f"{hint.text} {say('That is the whole hint.')}")
    # Nothing is charged for what the board shows: the par, or that the next word is on it.
    repeats_par = {here, way[-1]} == {game.start, game.target} and len(way) - 1 == game.par
    is_last = way[:-1] == [here]
    paid[here] = HINT_STEPS if is_last else paid.get(here, int(repeats_par)) + 1
    return game._replace(hints=game.hints + (not is_last), paid=tuple(sorted(paid.items())))


def current_hint(game: Game, end: End = "start") -> Hint | None:
    """As much of the hint as the player has paid for. Undo is free, so it beats a step back."""
    here = game.side(end)[-1]
    step = dict(game.paid).get(here)
    if not (step and (way := _best_way(game, end))):
        return None
    if way[0] != here:
        advice = say("Undo back to {word}. The way is better from there.", word=cited(way[0]))
        return Hint(HINT_STEPS, advice)
    return hint_between(here, way[-1], step, suits_a_child(game.start, game.target))


def hint_between(here: str, goal: str, step: int, for_a_child: bool = False) -> Hint | None:
    if not (way := _way(here, goal, for_a_child)):
        return None
    shortest, left, following = distances_to(goal).field[here], len(way) - 1, way[1]
    if step == 1:
        return Hint(step, _distance(cited(here), cited(goal), shortest, left))
    to_go = (
        counted(
            "{count} step to go the longer, everyday way.",
            "{count} steps to go the longer, everyday way.",
            left,
        )
        if left > shortest
        else counted("{count} step to go.", "{count} steps to go.", left)
    )
    [at] = lexicon.differences(here, following)
    polite, nth = lexicon.is_polite(following), say(ORDINALS[at])
    if step == 2:
        advice = say("Change the {nth} letter.", nth=nth)
    elif polite:
        advice = say("Try {word}.", word=cited(following))
    else:  # Nothing politer is as short, so point without saying.
        advice = say("Make the {nth} letter {letter}.", nth=nth, letter=cited(following[at]))
    return Hint(step, f"{to_go} {advice}", at, following if polite and step == 2 else None)


def _distance(word: str, goal: str, shortest: int, everyday: int) -> str:
    if everyday <= shortest:
        return counted(
            "{word} is {count} step from {goal}.",
            "{word} is {count} steps from {goal}.",
            shortest,
            word=word,
            goal=goal,
        )
    return counted(
        "{word} is {count} step from {goal}, or {more} in everyday words.",
        "{word} is {count} steps from {goal}, or {more} in everyday words.",
        shortest,
        word=word,
        goal=goal,
        more=everyday,
    )


def _best_way(game: Game, end: End) -> list[str] | None:
    """From the last rung, unless an earlier one is closer. It leads to the other end's last word,
    or to its first if that makes the shorter ladder."""
    here, other = game.side(end)[-1], game.side("target" if end == "start" else "start")
    for_a_child = suits_a_child(game.start, game.target)
    choices = [
        (everyday_way(rung, other[at]) is None, len(way) + at, order, -at, way)
        for order, rung in enumerate(dict.fromkeys([here, *game.side(end)]))
        for at in {0, len(other) - 1}
        if (way := _way(rung, other[at], for_a_child))
    ]
    return min(choices)[-1] if choices else None


def _way(here: str, goal: str, for_a_child: bool) -> list[str] | None:
    """By everyday words wherever they lead at all, even if that way is longer."""
    distances = distances_to(goal)
    if not distances.field.get(here):
        return None
    way = child_way(here, goal) if for_a_child else None
    return way or everyday_way(here, goal) or distances.answer(here)
