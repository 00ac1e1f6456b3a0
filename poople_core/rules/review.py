"""The coach: what each step cost, and why. In a solved game the costs add up to the steps over par.

Every way that it shows keeps to words that the player has seen, wherever that is as short and as
easy, so that it gives away as little of the map as it can.
"""

from collections.abc import Container
from itertools import pairwise
from typing import NamedTuple

from ..errors import PoopleError
from ..solver.distances import Distances, distances_to
from ..solver.everyday import everyday_way
from ..solver.starter import child_way, suits_a_child
from ..text import say
from ..words import classroom, lexicon
from .game import Game, Ladder, matches
from .puzzle import par_holds
from .verdicts import is_unaided


class Step(NamedTuple):
    before: str
    word: str
    left: int  # The fewest steps from this word to the end that it is heading for.
    cost: int
    choices: int = 0  # If no other move got closer: how many there were to choose from.
    gave_up_letter: bool = False  # It got closer by changing a letter that matched.
    way: Ladder = ()  # For a slip: a better word, and the way on from it.
    rare: str | None = None  # For a slip: a rare word that the shortest way needed.
    excused: bool = False  # No everyday word would have done better.
    back_to: str | None = None  # For a slip: an earlier rung, from which `way` leads on instead.


class Review(NamedTuple):
    par_ladder: Ladder
    steps: list[Step]
    back: list[Step]  # A given-up game's steps up from the target, judged by the start.
    rest: Ladder  # The way across a given-up game's gap, from one tip to the other.

    @property
    def words(self) -> set[str]:
        """Every word that it puts before the player."""
        ways = ((*step.way, step.rare or step.word) for step in self.steps + self.back)
        return {*self.par_ladder, *self.rest}.union(*ways)


def par_ladder(game: Game) -> Ladder | None:
    """The player's own if it made par, or else the one most like it."""
    if not par_holds(game):
        return None
    if game.solved and not game.over_par:
        return game.ladder
    distances = distances_to(game.target)
    if game.peeked:  # It has been seen already.
        return tuple(distances.answer(game.start))
    played = game.words
    return _best_way(game.start, distances, played, played)


def can_review(game: Game) -> bool:
    """False if the word list has changed since, so that today's distances would misjudge it."""
    return par_holds(game) and distances_to(game.target).field.keys() >= game.words


def review(game: Game) -> Review:
    played = game.words
    answer = par_ladder(game)
    if answer is None or not can_review(game):
        raise PoopleError(
            say(
                "The word list has changed since this game, so it cannot be reviewed fairly. "
                "Your score stands."
            )
        )
    seen = played.union(answer)
    for_a_child = suits_a_child(game.start, game.target)
    steps, back = (
        _steps(side, distances_to(goal), played, seen, for_a_child) if len(side) > 1 else []
        for side, goal in ((game.ladder, game.target), (game.side("target"), game.start))
    )
    here, there = game.tips("start")
    rest: Ladder = ()
    if game.steps and not game.solved:
        rest = _best_way(here, distances_to(there), played, seen)
        if for_a_child and any(map(classroom.is_unfit, set(rest) - played)):
            rest = tuple(child_way(here, there) or ())
        if game.target in rest:  # Reaching it wins, whatever stands at its end.
            rest = rest[: rest.index(game.target) + 1]
    return Review(answer, steps, back, rest)


def _steps(
    ladder: Ladder, distances: Distances, played: set[str], seen: set[str], for_a_child: bool
) -> list[Step]:
    judged: dict[tuple[str, str], Step] = {}  # A long ladder repeats itself.
    for before, word in pairwise(ladder):
        if (before, word) not in judged:
            left = distances.field[word]
            step = Step(before, word, left, left - distances.field[before] + 1)
            if not step.cost:
                step = _praised(step, distances)
            elif for_a_child:
                step = _explained_to_a_child(step, distances.target)
            else:
                step = _explained(step, distances, played, seen)
            judged[before, word] = step
            seen.update(step.way)
    return [_undoing(judged[move], ladder[:at]) for at, move in enumerate(pairwise(ladder))]


def _undoing(step: Step, earlier: Ladder) -> Step:
    """A better way that leads back over the player's own rungs begins with Undo, which is free."""
    for at, word in reversed(list(enumerate(step.way))):
        if word in earlier:
            return step._replace(back_to=word, way=step.way[at + 1 :])
    return step


def _praised(step: Step, distances: Distances) -> Step:
    moves = lexicon.neighbors(step.before)
    closer = [word for word in moves if distances.field[word] == step.left]
    # The last step is always the only one, and a word with two neighbours leaves no choice.
    is_only = len(closer) == 1 and step.left > 0 and len(moves) > 2
    had, has = (len(matches(word, distances.target)) for word in (step.before, step.word))
    return step._replace(choices=len(moves) if is_only else 0, gave_up_letter=has < had)


def _explained(step: Step, distances: Distances, played: set[str], seen: set[str]) -> Step:
    way = _best_way(step.before, distances, played, seen)[1:]
    rare = next((word for word in way[:-1] if _rarity(word, played)), None)
    if rare is None:
        return step._replace(way=way)
    open_to_all, taken = (everyday_way(word, distances.target) for word in (step.before, step.word))
    if open_to_all is None or (taken and len(taken) < len(open_to_all)):
        return step._replace(way=way, rare=rare, excused=True)
    return step._replace(way=tuple(open_to_all[1:]), rare=rare)


def _explained_to_a_child(step: Step, goal: str) -> Step:
    """By the way that the hints take. If that is no better, there is nothing to say."""
    way = tuple(child_way(step.before, goal) or ())[1:]
    return step._replace(way=way) if 0 < len(way) <= step.left else step._replace(excused=True)


def _best_way(start: str, distances: Distances, played: set[str], seen: Container[str]) -> Ladder:
    """Of the shortest ways: the politest, then the least rare, the least new and the commonest."""
    route_map, tiers = distances.route_map(start), lexicon.tiers_of_length(len(start))
    best: dict[str, tuple[tuple[int, ...], Ladder]] = {}
    for word in reversed(route_map):
        onward, way = min((best[near] for near in route_map[word]), default=((0, 0, 0, 0), ()))
        rarity = _rarity(word, played)
        own = (rarity > 1, rarity > 0, word not in seen, tiers[word])
        best[word] = tuple(map(sum, zip(own, onward, strict=True))), (word, *way)
    return best[start][1]


def _rarity(word: str, played: set[str]) -> int:
    """0 for an everyday word or one that the player knew, 1 for a rare one, 2 for a rude one."""
    tier = lexicon.tiers_of_length(len(word))[word]
    return 0 if word in played else max(tier - lexicon.EVERYDAY, 0)


def best_step(game: Game, steps: list[Step]) -> int | None:
    """Which step earns the star. None after help, which may have spelled any of them out."""
    merits = [
        (step.choices, step.gave_up_letter, -at)
        for at, step in enumerate(steps)
        if step.choices or step.gave_up_letter
    ]
    return -max(merits)[2] if merits and is_unaided(game) else None
