"""The formats of word file, and the choice of one for a whole file."""

from collections.abc import Callable

from . import hunspell, json_list, lines, meanings, spaced, table
from .collector import Collector
from .text import WordFileError, top_lines

READERS: dict[str, Callable[[str, Collector], None]] = {
    "lines": lines.read,
    "csv": table.read,
    "json": json_list.read,
    "hunspell": hunspell.read,
    "spaced": spaced.read,
    "meanings": meanings.read,
}


def read_entries(
    text: str, name: str, chosen: str | None, collector: Collector, affixes: hunspell.Affixes | None
) -> None:
    if chosen is not None and chosen not in READERS:
        raise WordFileError(f"--format must be one of {', '.join(READERS)}, not {chosen!r}")
    collector.is_format_named = chosen is not None
    if affixes and chosen in (None, "hunspell"):
        hunspell.read(text, collector, affixes)
    else:
        READERS[chosen or _format_of(text, name)](text, collector)


def _format_of(text: str, name: str) -> str:
    top = top_lines(text)
    sample = [line for _, line in top]
    # An array with one word on each line is still a list of words when its JSON is faulty.
    if json_list.fits(text) and (len(sample) == 1 or _is_json(text)):
        return "json"
    if (header := table.find_header(top)) and _is_over_a_table(top.index(header), sample):
        return "csv"
    if hunspell.fits(sample, name):
        return "hunspell"
    if spaced.fits(sample):
        return "spaced"
    return "meanings" if meanings.fits(sample) else "lines"


def _is_over_a_table(at: int, sample: list[str]) -> bool:
    """Whether a line that could be a header is one, and not just where WORD is listed."""
    if len(sample) == 1:
        return sample[0].lower().startswith("word")
    return at == 0 or not meanings.fits(sample[: at + 1])


def _is_json(text: str) -> bool:
    try:
        json_list.parse(text)
    except WordFileError:
        return False
    return True
