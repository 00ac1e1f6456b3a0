"""One word on each line, perhaps with a number beside it and a title above."""

from itertools import chain, islice

from ..letters import is_letters
from .cells import beside_numbers, cells_of, has_number
from .collector import Collector
from .text import PADDING, Line, WordFileError, lines_of

_HEADERS = (["word"], ["words"], ["wordlist"])
_MAX_TITLES = 1000
_MAX_CROWDED = 10_000
_LINES_PER_CROWDED = 100


def read(text: str, collector: Collector) -> None:
    lines = lines_of(text)
    top = list(islice(lines, _MAX_TITLES))
    headings = _count_headings(top, collector.is_format_named)
    for heading in top[:headings]:
        collector.heading(*heading)
    total: Line | None = None  # A spreadsheet's total, if no other line follows it.
    crowded: list[Line] = []  # Those with more than one cell of text.
    number = 0
    for number, line in chain(top[headings:], lines):
        if total:
            collector.add(*total)
            total = None
        if line.isalpha():
            collector.add(number, line)
        elif len(found := beside_numbers(line) or [line]) > 1:
            crowded.append((number, line))
            collector.add(number, " ".join(found))
            if len(crowded) > _MAX_CROWDED:
                break
        elif found[0].lower() == "total" and has_number(line):
            total = number, found[0]
        else:
            collector.add(number, found[0])
    if total:
        collector.heading(*total)
    _refuse_columns(crowded, number)


def _refuse_columns(crowded: list[Line], lines: int) -> None:
    """A rare line such as "Smith, John" is a phrase. More of them may be a second column."""
    if len(crowded) > min(_MAX_CROWDED, lines // _LINES_PER_CROWDED):
        number, line = crowded[0]
        first, second, *_ = beside_numbers(line)
        raise WordFileError(
            f"line {number} has both {first[:30]!r} and {second[:30]!r}: put one word on "
            "each line, add a header that names one column 'word', or give --format spaced "
            "(all are words) or --format meanings (only the first is)"
        )


def _count_headings(lines: list[Line], is_format_named: bool) -> int:
    """How many lines at the top are titles, or the header of a list with no named columns."""
    at = 0
    while at < len(lines) - 1 and _is_title(lines[at][1]):
        at += 1
    first, *rest = [line for _, line in lines[at : at + 4]] or [""]
    if is_format_named and is_letters(first.strip(PADDING + ",;|")):
        return at
    if rest and not has_number(first) and cells_of(first.lower()) in _HEADERS:
        return at + 1
    # "Name,Count" over counts, or "Top 100" over none; but not "cat 12" over "cot".
    stands_out = len(rest) > 1 and has_number(first) not in map(has_number, rest)
    return at + 1 if stands_out and not _are_written_alike(first, rest[0]) else at


def _is_title(line: str) -> bool:
    found = beside_numbers(line)
    return not found or not all(map(is_letters, found))


def _are_written_alike(*lines: str) -> bool:
    """Whether each line has a single word, and all are in the same case."""
    found = [beside_numbers(line) for line in lines]
    if any(len(words) != 1 for words in found):
        return False
    return len({(word.islower(), word.isupper()) for [word] in found}) == 1
