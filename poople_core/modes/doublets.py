"""Lewis Carroll's Doublets. Each is the same game as a challenge in its words."""

from functools import partial

from .. import tables
from ..history.history import History
from ..history.keys import key_of
from ..rules.puzzle import Puzzle, puzzle_of_words
from ..text import say
from ..words.citing import cited
from .destination import Destination, ModeContext, PageLink

DOUBLETS_TABLE = "doublets.txt"


def prompts(today: int) -> dict[Puzzle, str]:
    """Each puzzle with its prompt, easiest first."""
    rows = (line.split("\t") for line in tables.read_lines(DOUBLETS_TABLE))
    return {
        puzzle_of_words(start, target, today): prompt.format(
            start=cited(start), target=cited(target)
        )
        for start, target, prompt in rows
    }


def path_of(puzzle: Puzzle) -> str:
    return f"doublets/{puzzle.start}/{puzzle.target}"


def find(words: list[str], context: ModeContext) -> Destination | None:
    history = context.history
    doublets = list(prompts(history.today).items())
    for at, (puzzle, prompt) in enumerate(doublets):
        if (path := path_of(puzzle)) == "/".join(words).lower():
            rest = [each for each, _ in doublets[at + 1 :] + doublets[:at]]
            return Destination(
                puzzle,
                path,
                say("Doublet {number}", number=at + 1),
                title=prompt,
                note=f"{prompt}.",
                find_next=partial(_next, history, rest),
                shares_ladder=True,
            )
    return None


def _next(history: History, puzzles: list[Puzzle]) -> PageLink:
    history.saves.require(*map(key_of, puzzles))
    for puzzle in puzzles:
        record = history.record(puzzle)
        if not (record and record.game.finished):
            return PageLink(label=say("Next: {puzzle}", puzzle=puzzle.name), path=path_of(puzzle))
    return PageLink(label=say("All the Doublets"), path="doublets")
