"""A Hunspell dictionary: a count, then `stem/FLAGS` on each line."""

import re
from collections.abc import Sequence

from .collector import Collector
from .text import lines_of

_FLAGGED = re.compile(r"[^\s/]+/\S")
_AFTER_STEM = re.compile(r"/|\t| \w\w:")  # Flags, or a field such as "po:noun".


def fits(sample: Sequence[str], name: str) -> bool:
    flagged = sum(bool(_FLAGGED.match(line)) for line in sample)
    if sample and sample[0].strip().isdecimal():
        return bool(flagged) or name.lower().endswith(".dic")
    return 2 * flagged > len(sample)


def read(text: str, collector: Collector) -> None:
    collector.notes.append(
        "this is a Hunspell dictionary, so only its stems were read, "
        "without the plurals and other forms that its .aff file would add"
    )
    for at, (number, line) in enumerate(lines_of(text)):
        is_count, is_comment = at == 0 and line.strip().isdecimal(), line.startswith("\t")
        if not (is_count or is_comment):
            collector.add(number, _AFTER_STEM.split(line, maxsplit=1)[0].strip())
