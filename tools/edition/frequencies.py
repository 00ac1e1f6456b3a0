"""Reads a frequency list: words with counts or ranks, or words alone with the commonest first."""

import csv
import math
import statistics
import unicodedata
from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

from poople_core.words import lexicon
from poople_core.words.letters import is_letters
from poople_core.words.wordfile.cells import NUMBER, beside_numbers, cells_of, numbers_in
from poople_core.words.wordfile.table import WORD_COLUMNS
from poople_core.words.wordfile.text import PADDING, WordFileError, lines_of, text_of

# The last rank of tiers 1, 2 and 3, counting words of every length.
LAST_RANKS = (2_000, 6_000, 20_000)
# The headers that say what a column holds. The first that a file has is used.
MEANINGS = {"rank": "rank", "count": "count", "frequency": "count", "freq": "count"}
_TOP = 20  # So many lines are in no order by chance.

Lines = dict[int, str]


class Row(NamedTuple):
    line: int
    word: str
    numbers: list[str]


def tier_at(rank: int | None) -> int:
    """Ranks start at 0. A word that has none is rare."""
    return lexicon.RARE if rank is None else 1 + sum(rank >= last for last in LAST_RANKS)


def commonest_first(
    path: Path, encoding: str | None, column: str | None = None
) -> tuple[list[str], list[str]]:
    """The words as the file writes them, and what the user should know of how it was read."""
    lines, notes = dict(lines_of(text_of(path, encoding))), []
    meaning, rows = _chosen_rows(lines, column)
    if any(row.numbers for row in rows):  # Less any title above, and a spreadsheet's total below.
        first = next(at for at, row in enumerate(rows) if row.numbers)
        rows = rows[first : -1 if rows[-1].word in ("Total", "TOTAL") else None]
    elif rows:
        _refuse_empty_column(rows, lines)
    if not rows:
        raise WordFileError("there are no words: put one on each line, with its count")
    if skipped := sorted(lines.keys() - {row.line for row in rows}):
        these = f"{len(skipped):,} {'line' if len(skipped) == 1 else 'lines'}"
        first_skipped = f"line {skipped[0]}, {lines[skipped[0]][:40]!r}"
        notes.append(f"skipped {these} with no word or count, from {first_skipped}")
    if meaning is None and (not rows[0].numbers or _is_numbered_in_order(rows, lines)):
        _refuse_alphabetical(rows)
    else:
        _refuse_dotted_thousands(rows)
        values = [_value(row, meaning) for row in rows]
        if meaning is None:
            _refuse_what_may_be_ranks(values)
        notes.append(f"its numbers were read as {meaning or 'count'}s")
        order = sorted(range(len(rows)), key=values.__getitem__, reverse=meaning != "rank")
        rows = [rows[at] for at in order]
    return [row.word for row in rows], notes


def _chosen_rows(lines: Lines, option: str | None) -> tuple[str | None, list[Row]]:
    """What the numbers mean, if the option or a header says, and the rows with those numbers."""
    if option is None:
        for name, meaning in MEANINGS.items():
            if rows := _under_header(lines, name, meaning):
                return "rank" if name != meaning and _rises_from_1(rows) else meaning, rows
        return None, _loose_rows(lines)
    kind, _, name = (part.strip() for part in option.lower().partition(":"))
    if kind not in MEANINGS:
        raise WordFileError(
            "--frequency-column must say what the column holds, "
            f"as in count:{name or option} or rank:{name or option}"
        )
    meaning = MEANINGS[kind]
    if not name:
        return meaning, _under_header(lines, kind, meaning) or _loose_rows(lines)
    rows = _under_header(lines, name, meaning) or _in_place(lines, name, meaning)
    if not rows:
        top = next(iter(lines.values()), "")[:80]
        raise WordFileError(f"it has no column {name!r} of numbers beside words: it begins {top!r}")
    return meaning, rows


def _loose_rows(lines: Lines) -> list[Row]:
    """Each word with every number on its line, however they are parted."""
    return [Row(at, word, numbers_in(line)) for at, line in lines.items() if (word := _word(line))]


def _word(line: str) -> str | None:
    cells = beside_numbers(line)
    return cells[0] if cells and is_letters(cells[0]) else None


def _under_header(lines: Lines, name: str, meaning: str) -> list[Row]:
    """A header is as wide as a line below it, and has the name over a number. A title is not."""
    top = list(islice(lines.items(), _TOP))
    for after, (number, line) in enumerate(top, 1):
        delimiter = _delimiter(line)
        names = _cells(line.lower(), delimiter)
        if name not in names or any(map(NUMBER.fullmatch, names)):
            continue
        widths = range(len(names) + 1) if delimiter else [len(names)]
        below = (_cells(text, delimiter) for _, text in top[after:])
        if any(len(it) in widths and _has_number_at(it, names.index(name)) for it in below):
            body = {at: text for at, text in lines.items() if at > number}
            return list(_table_rows(body, delimiter, names, names.index(name), meaning))
    return []


def _in_place(lines: Lines, place: str, meaning: str) -> list[Row]:
    """By a column's number, from 1. Most of the lines that have it show the table's shape."""
    column = int(place) - 1 if place.isdecimal() and len(place) < 4 else -1
    shapes = [
        (len(cells), delimiter)
        for line in lines.values()
        if _has_number_at(cells := _cells(line, delimiter := _delimiter(line)), column)
        and any(map(is_letters, cells))
    ]
    if not shapes:
        return []
    width, delimiter = statistics.mode(shapes)
    return list(_table_rows(lines, delimiter, [""] * width, column, meaning))


def _table_rows(
    lines: Lines, delimiter: str | None, names: list[str], column: int, meaning: str
) -> Iterator[Row]:
    word_columns = [at for at, name in enumerate(names) if name in WORD_COLUMNS]
    for number, line in lines.items():
        cells = _cells(line, delimiter)
        is_too_wide = any(cells[len(names) :])
        cells += [""] * len(names)
        texts = (cell for cell in cells if cell and not NUMBER.fullmatch(cell))
        word = cells[word_columns[0]] if word_columns else next(texts, "")
        if not is_letters(word) or (is_too_wide and not _word(line)):
            continue
        if is_too_wide and meaning == "count":  # A thousands separator may have split it.
            yield Row(number, word, numbers_in(line))
        else:
            yield Row(number, word, [cells[column]] if numbers_in(cells[column]) else [])


def _delimiter(line: str) -> str | None:
    return next((sign for sign in "\t;|," if sign in line.strip()), None)


def _cells(line: str, delimiter: str | None) -> list[str]:
    cells = line.split(delimiter)
    # Between tabs, a quotation mark is an entry like any other.
    if delimiter and delimiter != "\t" and '"' in line and len(line) < csv.field_size_limit():
        [cells] = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    return [cell.strip(PADDING) for cell in cells]


def _has_number_at(cells: list[str], column: int) -> bool:
    return 0 <= column < len(cells) and bool(numbers_in(cells[column]))


def _number(written: str) -> float:
    try:
        return float(written.rstrip(".)%"))
    except ValueError:
        return math.nan


def _value(row: Row, meaning: str | None) -> float:
    if len(row.numbers) == 1 and (value := _number(row.numbers[0])) >= 0:
        return value
    raise WordFileError(
        f"line {row.line} gives {row.word!r} {' and '.join(row.numbers[:5]) or 'no number'}: give "
        f"each word one {meaning or 'count'}, with a decimal point if any and no thousands "
        "separators. If there are several columns, name one, as in --frequency-column count:3"
    )


def _rises_from_1(rows: list[Row]) -> bool:
    """As ranks do under the header "frequency". Counts that low would tie."""
    top = [_number(number) for row in rows[:_TOP] for number in row.numbers]
    steps = {after - before for before, after in pairwise(top)}
    return top[:1] in ([0], [1]) and (steps == {1} or (len(top) == _TOP and min(steps) >= 1))


def _is_numbered_in_order(rows: list[Row], lines: Lines) -> bool:
    """Whether the lines count up from 0 or 1. Ids do too, so any count must be highest first."""
    every_line = filter(None, map(numbers_in, lines.values()))  # Such as that of "n't".
    for numbered in (row.numbers for row in rows if row.numbers), every_line:
        top = [_number(numbers[0]) for numbers in islice(numbered, _TOP)]
        if top[:1] in ([0], [1]) and all(after == before + 1 for before, after in pairwise(top)):
            counts = [(len(row.numbers), list(map(_number, row.numbers[1:]))) for row in rows]
            return counts[0] == max(counts) or len(rows[0].numbers) == 1
    return False


def _refuse_what_may_be_ranks(values: list[float]) -> None:
    """Small whole numbers are surely counts only if they fall, or tie most where they are low."""
    rising = sorted(values)
    if values == rising[::-1] or not all(map(float.is_integer, values)):
        return
    few = min(_TOP, len(values) // 2)
    if rising[:3][-1] <= len(values) and len(set(rising[:few])) >= len(set(rising[-few:])):
        raise WordFileError(
            "its numbers may be ranks or counts: say which with --frequency-column rank or "
            "--frequency-column count, or in a header such as word,rank"
        )


def _refuse_empty_column(rows: list[Row], lines: Lines) -> None:
    """Otherwise a header and any words under it would be ranked in the file's order."""
    names = cells_of(lines[rows[0].line].lower())
    name = next(filter(MEANINGS.get, names), None)
    if name and (len(names) > 1 or len(rows) == 1):
        raise WordFileError(
            f"line {rows[0].line} names a column {name!r}, but no word has a number"
        )


def _refuse_dotted_thousands(rows: list[Row]) -> None:
    dotted = [row for row in rows if row.numbers and "." in row.numbers[0]]
    if 0 < len(dotted) < len(rows) and all(row.numbers[0][-4:-3] == "." for row in dotted):
        raise WordFileError(
            f"the count {dotted[0].numbers[0]} on line {dotted[0].line} may be a decimal or "
            "thousands: save the counts with no thousands separators"
        )


def _refuse_alphabetical(rows: list[Row]) -> None:
    """Only the top tells, since ties further down are in alphabetical order in any list."""
    top = [unicodedata.normalize("NFD", row.word.lower()) for row in rows[:_TOP]]
    letters = ["".join(filter(str.isalpha, word)) for word in top]
    if len(top) == _TOP and sum(map(str.__gt__, letters, letters[1:])) <= 2:
        raise WordFileError(
            "it is in alphabetical order and has no counts: "
            "add a count to each word, or put the commonest first"
        )
