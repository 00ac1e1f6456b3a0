"""The coach's review of a finished game: how hard it was, what each step cost and why."""

from collections.abc import Container, Sequence
from typing import Literal, TypedDict

from ...rules import review as coach
from ...rules import share
from ...rules.difficulty import GRADES, difficulty
from ...rules.game import Game
from ...rules.record import Record
from ...rules.review import Step
from ...solver import routes
from ...solver.distances import distances_to
from ...text import counted, say, to_say
from ...words import lexicon
from ...words.citing import cited
from ..looks import Spoiler, look
from ..request import Address, Request

Kind = Literal["closer", "sideways", "away"]
KINDS: tuple[Kind, ...] = ("closer", "sideways", "away")  # Indexed by cost.
# By whether no everyday word would have done better, and whether the word needed is polite.
EXCUSES = {
    (True, True): to_say("No fault of yours. The shortest way needed {word}, a rare word:"),
    (True, False): to_say("No fault of yours. The shortest way needed {word}, an impolite word:"),
    (False, True): to_say(
        "The shortest way needed {word}, a rare word, which is no fault of yours. "
        "In everyday words, {better} was better:"
    ),
    (False, False): to_say(
        "The shortest way needed {word}, an impolite word, which is no fault of yours. "
        "In everyday words, {better} was better:"
    ),
}


class ReviewStep(TypedDict):
    word: str
    left: int
    cost: int
    kind: Kind
    excused: bool
    praise: str | None
    why: str | None
    way: list[str]  # The better word first.


class Rest(TypedDict):
    text: str
    way: list[str]


class DifficultyView(TypedDict):
    grade: str
    level: int
    levels: int
    reasons: str


class ReviewView(TypedDict):
    start: str
    target: str
    par: int
    summary: str
    difficulty: DifficultyView
    steps: list[ReviewStep]
    back: list[ReviewStep]
    rest: Rest | None
    answer: list[str] | None  # A par ladder, unless the player has made one.


def review(request: Request, *, address: Address, spoil: bool = False) -> ReviewView | Spoiler:
    destination, board = request.finished(address)
    game, coached, record = board.game, coach.review(board.game), board.record
    if spoiler := look(board.twins(), spoil=spoil):
        return spoiler
    if record.keeps_a_secret:
        if not spoil:
            warning = say("The rest gives away a par ladder. You may want to try for it first.")
            return {"warning": warning, "path": f"{destination.path}/replay".lstrip("/")}
        board.history.save(board.puzzle, record._replace(shown=True))
    played = game.words
    gap = len(coached.rest) - 1
    rest: Rest = {
        "text": counted(
            "Your two ends were {count} step apart:", "Your two ends were {count} steps apart:", gap
        )
        if game.back and coached.rest[-1:] != (game.target,)
        else counted("You had {count} step to go:", "You had {count} steps to go:", gap),
        "way": _shown(coached.rest, played),
    }
    return {
        "start": game.start,
        "target": game.target,
        "par": game.par,
        "summary": " ".join(filter(None, [share.summary(game), par_later(record)])),
        "difficulty": difficulty_view(game),
        "steps": _steps(coached.steps, game.target, played, coach.best_step(game, coached.steps)),
        "back": _steps(coached.back, game.start, played, None),
        "rest": rest if coached.rest else None,
        "answer": None if record.finds else _shown(coached.par_ladder, played),
    }


def par_later(record: Record) -> str | None:
    is_later = record.finds and record.game.ladder not in record.finds
    return say("You made par at another try.") if is_later else None


def _steps(
    steps: list[Step], goal: str, played: Container[str], best: int | None
) -> list[ReviewStep]:
    return [
        {
            "word": step.word,
            "left": step.left,
            "cost": step.cost,
            "kind": KINDS[step.cost],
            "excused": step.excused,
            "praise": _praise(step) if at == best else None,
            "why": _why(step, goal) if step.way else None,
            "way": _shown(step.way, played),
        }
        for at, step in enumerate(steps)
    ]


def _shown(way: Sequence[str], played: Container[str]) -> list[str]:
    return [word if word in played else lexicon.masked(word) for word in way]


def _praise(step: Step) -> str:
    if step.choices:
        return say(
            "Your best move. Of {choices} words to choose from, only this one got closer.",
            choices=step.choices,
        )
    return say("Your best move. It takes nerve to give up a matching letter.")


def _why(step: Step, goal: str) -> str:
    """It leads up to the way on, which the page draws after it."""
    if step.back_to:
        return say("Undo is free, and the way was better from {word}:", word=cited(step.back_to))
    better = cited(lexicon.masked(step.way[0]))
    if step.rare is None:
        leaves = counted(
            "{word} leaves {count} step to {goal}.",
            "{word} leaves {count} steps to {goal}.",
            step.left,
            word=cited(step.word),
            goal=cited(goal),
        )
        if on := len(step.way) - 1:
            # Translators: Follows "SING leaves 6 steps to POOP.", with a better word.
            return " ".join([leaves, say("{word} leaves {steps}:", word=better, steps=on)])
        return " ".join([leaves, say("{word} was there to be played:", word=better)])
    excuse = EXCUSES[step.excused, lexicon.is_polite(step.rare)]
    return say(excuse, word=cited(lexicon.masked(step.rare)), better=better)


def difficulty_view(game: Game) -> DifficultyView:
    distances = distances_to(game.target)
    route_map = distances.route_map(game.start)
    found, count = difficulty(route_map, distances), routes.count(route_map)
    reasons = [
        counted("There is only one way to make par.", "There are {count} ways to make par.", count)
    ]
    if not found.everyday_ladders:
        reasons.append(say("You need a rare word for it."))
    if found.needs_sacrifice:
        reasons.append(say("You have to give up a matching letter on the way."))
    return {
        "grade": say(found.grade),
        "level": found.level,
        "levels": len(GRADES),
        "reasons": " ".join(reasons),
    }
