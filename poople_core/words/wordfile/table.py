"""CSV under a header that names the columns: `word`, and perhaps `tier` and `meaning`."""

import csv
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from .cells import DELIMITER, NUMBER, cells_of, has_number
from .collector import TIER, Collector
from .text import PADDING, Line, WordFileError, lines_of

WORD_COLUMNS = ("word", "words")
_MEANING_COLUMNS = ("meaning", "definition", "clue")
_MAX_TITLES = 10  # Further down, it is not a header.

Row = Mapping[str, str]  # Cells, by the lower-case names of their columns.


def find_header(lines: Iterable[Line]) -> Line | None:
    for number, line in islice(lines, _MAX_TITLES + 1):
        cells = cells_of(line.lower())
        names_words = len(cells) > 1 and any(cell in WORD_COLUMNS for cell in cells)
        if names_words and not any(map(NUMBER.fullmatch, cells)):  # "word,12" is WORD's count.
            return number, line
    return None


def read(text: str, collector: Collector) -> None:
    header = find_header(lines_of(text))
    if header is None:
        raise WordFileError("there is no header of two or more columns that names one 'word'")
    lines = lines_of(text)
    for line in lines:
        if line == header:
            break
        collector.heading(*line)
    last = None
    for numbered_row in _rows(header, lines):
        if last:
            _add_unless_header(*last, collector)
        last = numbered_row
    if last and _is_total(last[1]):
        collector.heading(last[0], _cell(last[1], WORD_COLUMNS))
    elif last:
        _add_unless_header(*last, collector)


def add_row(number: int, row: Row, collector: Collector) -> None:
    tier = row.get("tier") or None
    collector.add(number, _cell(row, WORD_COLUMNS), tier, _cell(row, _MEANING_COLUMNS))


def _add_unless_header(number: int, row: Row, collector: Collector) -> None:
    if all(name == cell.lower() for name, cell in row.items()):
        collector.heading(number, ",".join(row))
    else:
        add_row(number, row, collector)


def _cell(row: Row, names: Iterable[str]) -> str:
    return next((row[name] for name in names if name in row), "")


def _is_total(row: Row) -> bool:
    word = _cell(row, WORD_COLUMNS)
    is_ranked = word != "Total" and TIER.fullmatch(row.get("tier", ""))
    return word.lower() == "total" and any(map(has_number, row.values())) and not is_ranked


def _rows(header: Line, lines: Iterator[Line]) -> Iterator[tuple[int, Row]]:
    numbers = [header[0]]  # Of the lines in the row that is being read.

    def texts() -> Iterator[str]:
        yield header[1].lower().strip(" ") + "\n"
        for number, line in lines:
            numbers.append(number)
            yield line.strip(" ") + "\n"

    delimiter = DELIMITER.findall(header[1].strip())[0]
    rows = csv.reader(texts(), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        names = [cell.strip(PADDING) for cell in next(rows)]
        if not any(name in WORD_COLUMNS for name in names):
            raise csv.Error("its columns are not all separated in the same way")
        numbers.clear()
        for row in rows:
            cells = [cell.strip(PADDING) for cell in row] + [""] * len(names)
            yield numbers[0], dict(zip(names, cells, strict=False))
            numbers.clear()
    except csv.Error as error:
        raise WordFileError(f"line {numbers[0]} is not valid CSV: {error}") from None
