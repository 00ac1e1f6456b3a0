"""Any number of words on a line, with spaces or commas between them."""

import re
from collections.abc import Sequence

from ..letters import is_letters
from .cells import NUMBER
from .collector import Collector
from .text import PADDING, lines_of

_ENTRY = re.compile(r"[^\s,;|\[\]]+")


def fits(sample: Sequence[str]) -> bool:
    """One line of several words. On more lines they could be phrases, unless all are as long."""
    rows = [_entries(line[:1000]) for line in sample]
    if len(rows) == 1:
        return sum(map(is_letters, rows[0])) > 1
    lengths = {len(entry) for row in rows for entry in row}
    return len(lengths) == 1 and 2 * sum(len(row) > 2 for row in rows) >= len(rows)


def read(text: str, collector: Collector) -> None:
    for number, line in lines_of(text):
        for entry in _entries(line):
            collector.add(number, entry)


def _entries(line: str) -> list[str]:
    entries = (found[0].strip(PADDING) for found in _ENTRY.finditer(line))
    return [entry for entry in entries if entry and not NUMBER.fullmatch(entry)]
