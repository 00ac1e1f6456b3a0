"""`poople puzzles`: fair puzzles from any list, as text, JSON or a worksheet."""

import json
import random
import re
from argparse import Namespace
from itertools import islice

from ..errors import PoopleError, UnknownWordError
from ..words import definitions
from ..words.wordfile import EncodingError, WordFile, spelling
from . import word_list, worksheet
from .dealer import Dealer
from .spelling import print_sheet
from .worksheet import Look, Puzzle

DEFAULT_LENGTH = 4
DEFAULT_PAR = 4
DEFAULT_COUNT = 12
MAX_COUNT = 1000


def puzzles(options: Namespace) -> None:
    if options.html and options.json:
        raise PoopleError("choose one of --html and --json")
    if options.large_print and not options.html:
        raise PoopleError("--large-print is for a worksheet: add --html")
    seed = random.randrange(10**6) if options.seed is None else options.seed
    is_for_spelling = options.spelling is not None or options.age
    (print_sheet if is_for_spelling else _print_puzzles)(options, seed)
    if options.seed is None:
        word_list.warn(f"to deal these again, add --seed {seed}")


def _print_puzzles(options: Namespace, seed: int) -> None:
    if options.any_words and (options.classroom or options.starter):
        raise PoopleError("--any-words cannot go with --classroom or --starter")
    options.par = options.par or DEFAULT_PAR
    listed, ladders = (_deal if options.targets is None else _deal_to_targets)(options, seed)
    dealt = [
        Puzzle(
            ladder,
            [_clue(options, listed, word) for word in ladder[1:-1]] if options.clues else None,
            options.site and f"{options.site}#/challenge/{ladder[0]}/{ladder[-1]}",
        )
        for ladder in ladders
    ]
    look = Look(options.title, str if options.lower_case else listed.capitals, options.large_print)
    if options.json:
        print(json.dumps({"puzzles": list(map(_as_json, dealt))}))
    else:
        print(worksheet.as_html(dealt, look) if options.html else _as_text(dealt, look))


def _length(options: Namespace) -> int:
    if options.target is None:
        return options.length or DEFAULT_LENGTH
    length = len(spelling(options.target))
    if options.length not in (None, length):
        raise PoopleError(f"--length is {options.length}, but the target has {length} letters")
    return length


def _deal(options: Namespace, seed: int) -> tuple[WordFile, list[list[str]]]:
    count, length = options.count or DEFAULT_COUNT, _length(options)
    if count > MAX_COUNT:
        raise PoopleError(f"--count is at most {MAX_COUNT:,}")
    listed = word_list.load(options, [length])
    word_list.require_words(listed, length)
    if lack := _lack_of_clues(options, listed, length):
        raise PoopleError(lack)
    dealer, target = Dealer(options, listed, seed), options.target and listed.spell(options.target)
    if target is not None and target not in listed.words:
        raise UnknownWordError(target)
    if target and (refusal := dealer.refusal(target)):
        raise PoopleError(f"no puzzle for {target!r}: {refusal}")
    ladders = list(islice(dealer.ladders(options.par, target), count))
    if len(ladders) < count:
        is_narrowed = dealer.is_for_children or options.max_tier or options.avoid
        raise PoopleError(
            f"the word list has {len(ladders)} fair puzzle{'' if len(ladders) == 1 else 's'} of "
            f"{length} letters and par {options.par}"
            f"{' in the words allowed' if is_narrowed else ''}, and --count is {count}"
        )
    return listed, ladders


def _targets(options: Namespace) -> list[str]:
    if options.targets == options.words == "-":
        raise PoopleError("only one of --words and --targets can be standard input")
    encoding = options.encoding if options.words is None else None
    try:
        return word_list.spelling_list(options.targets, encoding, MAX_COUNT).words
    except EncodingError:
        if options.words is None:
            raise
        raise PoopleError(f"save {options.targets} as UTF-8: --encoding is for --words") from None


def _deal_to_targets(options: Namespace, seed: int) -> tuple[WordFile, list[list[str]]]:
    """One puzzle for each word of a spelling list, in its order."""
    if options.target is not None:
        raise PoopleError("choose one of --target and --targets")
    for flag in "count", "length":
        if getattr(options, flag):
            word_list.warn(f"--{flag} changes nothing: each word of --targets gets one puzzle")
    typed = _targets(options)
    listed = word_list.load(options, {len(spelling(word)) for word in typed})
    targets = list(map(listed.spell, typed))
    dealer, used, ladders = Dealer(options, listed, seed), list(targets), []
    for target in targets:
        refusal = dealer.refusal(target)
        if ladder := not refusal and dealer.ladder_to(target, options.par, used):
            ladders.append(ladder)
            used += ladder
        else:
            cause = refusal or "no ladder in the words allowed leads to it"
            word_list.warn(f"no puzzle for {target!r}: {cause}")
    if not ladders:
        raise PoopleError(f"no word of {options.targets} has a puzzle")
    for length in sorted({len(ladder[0]) for ladder in ladders}):
        if lack := _lack_of_clues(options, listed, length):
            word_list.warn(lack)
    return listed, ladders


def _clue(options: Namespace, listed: WordFile, word: str) -> str | None:
    if options.words is None:  # Our definitions are of our words: another list may not be English.
        return definitions.clue(word)
    meaning = listed.meanings.get(word)
    return meaning and re.sub(rf"\b{re.escape(word)}\w*", "____", meaning, flags=re.IGNORECASE)


def _lack_of_clues(options: Namespace, listed: WordFile, length: int) -> str | None:
    words = (word for word in listed.words if len(word) == length)
    if not options.clues or any(_clue(options, listed, word) for word in words):
        return None
    return (
        f"--clues needs meanings, and {options.words or 'the built-in list'} "
        f"has none for words of {length} letters"
    )


def _as_json(puzzle: Puzzle) -> dict[str, object]:
    ladder = puzzle.ladder
    facts = {"start": ladder[0], "target": ladder[-1], "par": puzzle.par, "ladder": ladder}
    asked_for = {"clues": puzzle.clues, "link": puzzle.link}
    return {**facts, **{key: it for key, it in asked_for.items() if it is not None}}


def _as_text(dealt: list[Puzzle], look: Look) -> str:
    questions, answers = [look.title, ""] if look.title else [], []
    for number, puzzle in enumerate(dealt, 1):
        label = f"{number:>{len(str(len(dealt)))}}. "
        indent = " " * len(label)
        start, *_, target = map(look.cased, puzzle.ladder)
        questions.append(f"{label}{start} to {target}, par {puzzle.par}")
        questions += (f"{indent}- {clue or '(no clue)'}" for clue in puzzle.clues or ())
        questions += [indent + puzzle.link] if puzzle.link else []
        answers.append(label + " ".join(puzzle.ladder))
    return "\n".join([*questions, "", "Answers", *answers])
