"""Reads a file of Number Two's pairs: a start, a target and a prompt to a line."""

import csv
import re
from collections.abc import Callable
from pathlib import Path

from poople_core.rules.pairs import Pair
from poople_core.words.letters import is_letters
from poople_core.words.wordfile.text import lines_of, text_of

from ..steps import BuildError
from .vocabulary import reading_from

MAX_PAIRS = 3_660
MAX_PROMPT = 80  # Three lines on a small phone.
EXAMPLE = "seed tree Grow a {start} into a {target}"


def read_pairs(path: Path, encoding: str | None, spell: Callable[[str], str]) -> dict[Pair, int]:
    """Each with the number of its line."""
    with reading_from(path):
        text = text_of(path, encoding)
    pairs: dict[Pair, int] = {}
    lines: dict[frozenset[str], int] = {}
    for number, line in lines_of(text):
        try:
            cells = _cells(line)
            if tuple(map(str.lower, cells)) == Pair._fields:  # A spreadsheet's header.
                continue
            pair = _pair(cells, spell)
            if (first := lines.setdefault(frozenset(pair[:2]), number)) != number:
                raise ValueError(f"has the same two words as line {first}")
        except (ValueError, csv.Error) as fault:
            raise BuildError(f"{path}: line {number}, {line[:40]!r}, {fault}.") from None
        pairs[pair] = number
        if len(pairs) > MAX_PAIRS:
            raise BuildError(f"{path} is over the limit of {MAX_PAIRS:,} pairs.")
    return pairs


def _cells(line: str) -> list[str]:
    """Whatever follows the first word parts the cells. After spaces the prompt is all the rest."""
    found = re.match(r"\s*[^\s,;]*[ \xa0]*([\t,;])", line)
    if found:
        cells = next(csv.reader([line], delimiter=found[1], skipinitialspace=True))
    else:
        cells = line.split(maxsplit=2)
    # A no-break space stays before punctuation, as in French. Elsewhere it stops a prompt wrapping.
    return [re.sub(r"\t|\xa0(?=[\w{])", " ", cell.strip()) for cell in cells if cell.strip()]


def _pair(cells: list[str], spell: Callable[[str], str]) -> Pair:
    if len(cells) > len(Pair._fields):
        raise ValueError("has more than three cells. Put a prompt with commas in quotation marks")
    if len(cells) < len(Pair._fields) or not all(map(is_letters, cells[:2])):
        raise ValueError(
            f"is not a start, a target and a prompt, such as {EXAMPLE!r}. "
            "Put a # before a title or a note"
        )
    start, target, prompt = spell(cells[0]), spell(cells[1]), re.sub(r"(?<!\.)\.$", "", cells[2])
    prompt = re.sub(r"\{\w+\}", lambda slot: slot[0].lower(), prompt)
    if set(re.findall(r"\{\w*\}|[{}]", prompt)) != {"{start}", "{target}"}:
        raise ValueError(
            f"needs {{start}} and {{target}} in its prompt, and no other braces, as in {EXAMPLE!r}"
        )
    if len(prompt.format(start=start, target=target)) > MAX_PROMPT:
        raise ValueError(f"has a prompt of more than {MAX_PROMPT} characters")
    if len(start) != len(target) or start == target:
        raise ValueError("needs two different words of one length")
    return Pair(start, target, prompt)
