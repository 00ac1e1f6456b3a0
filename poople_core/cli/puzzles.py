"""`poople puzzles`: fair puzzles from any list, as text, JSON or a worksheet."""

import json
import random
import re
from argparse import Namespace
from collections.abc import Callable
from itertools import islice

from ..errors import PoopleError, UnknownWordError
from ..rules.game import plural
from ..solver import dealing
from ..solver.graph import WordGraph
from ..words import definitions, lexicon
from ..words.wordfile import WordFile, spelling
from . import word_list, worksheet
from .worksheet import Puzzle

DEFAULT_LENGTH = 4
MAX_COUNT = 1000


def puzzles(options: Namespace) -> None:
    if options.html and options.json:
        raise PoopleError("choose one of --html and --json")
    if options.count > MAX_COUNT:
        raise PoopleError(f"--count is at most {MAX_COUNT:,}")
    length = _length(options)
    listed = word_list.load(options, [length])
    word_list.require_words(listed, length)
    clue = _clues(options, listed, length) if options.clues else None
    seed = random.randrange(10**6) if options.seed is None else options.seed
    dealt = [
        Puzzle(ladder, list(map(clue, ladder[1:-1])) if clue else None)
        for ladder in _deal(options, listed, length, seed)
    ]
    if options.seed is None:
        word_list.warn(f"to deal these again, add --seed {seed}")
    if options.json:
        print(json.dumps({"puzzles": list(map(_as_json, dealt))}))
    else:
        print(
            worksheet.as_html(dealt, listed.capitals) if options.html else _as_text(dealt, listed)
        )


def _length(options: Namespace) -> int:
    if options.target is None:
        return options.length or DEFAULT_LENGTH
    length = len(spelling(options.target))
    if options.length not in (None, length):
        raise PoopleError(f"--length is {options.length}, but the target has {length} letters")
    return length


def _deal(options: Namespace, listed: WordFile, length: int, seed: int) -> list[list[str]]:
    if listed.tiers is None:
        word_list.warn(
            f"{options.words} has no tiers, so every word counts as everyday: "
            "read the puzzles before you hand them out"
        )
    tiers = listed.tiers or dict.fromkeys(listed.words, lexicon.EVERYDAY)
    graph = WordGraph(listed.words, tiers)
    if options.target is None:
        targets = [word for word in listed.words if tiers[word] <= lexicon.EVERYDAY]
    elif (target := listed.spell(options.target)) in graph:
        targets = [target]
    else:
        raise UnknownWordError(target)
    pairs = list(
        islice(dealing.fair_pairs(graph, tiers, targets, options.par, seed), options.count)
    )
    if len(pairs) < options.count:
        raise PoopleError(
            f"the word list has {plural(len(pairs), 'fair puzzle')} of {length} letters and par "
            f"{options.par}, and --count is {options.count}"
        )
    # A fair puzzle's commonest ladder is wholly in everyday words.
    return [ladder for start, end in pairs if (ladder := graph.ladder(start, end))]


def _clues(options: Namespace, listed: WordFile, length: int) -> Callable[[str], str | None]:
    def blanked_meaning(word: str) -> str | None:
        meaning = listed.meanings.get(word)
        return meaning and re.sub(rf"\b{re.escape(word)}\w*", "____", meaning, flags=re.IGNORECASE)

    # Our definitions are of our words: another list may not be English.
    clue = definitions.clue if options.words is None else blanked_meaning
    if not any(map(clue, listed.words)):
        raise PoopleError(
            f"--clues needs meanings, and {options.words or 'the built-in list'} "
            f"has none for words of {length} letters"
        )
    return clue


def _as_json(puzzle: Puzzle) -> dict[str, object]:
    ladder = puzzle.ladder
    facts = {"start": ladder[0], "target": ladder[-1], "par": puzzle.par, "ladder": ladder}
    return facts if puzzle.clues is None else {**facts, "clues": puzzle.clues}


def _as_text(dealt: list[Puzzle], listed: WordFile) -> str:
    questions, answers = [], []
    for number, puzzle in enumerate(dealt, 1):
        label = f"{number:>{len(str(len(dealt)))}}. "
        start, *_, target = map(listed.capitals, puzzle.ladder)
        questions.append(f"{label}{start} to {target}, par {puzzle.par}")
        questions += (f"{' ' * len(label)}- {clue or '(no clue)'}" for clue in puzzle.clues or ())
        answers.append(label + " ".join(puzzle.ladder))
    return "\n".join([*questions, "", "Answers", *answers])
