"""JSON: an array of words or of objects with a `word`, or an object whose keys are the words."""

import json
import re

from .collector import Collector
from .table import WORD_COLUMNS, add_row
from .text import WordFileError, cleaned

_OPENING = re.compile(r'\ufeff?\s*(?:\[\s*["\[\]{]|\{\s*["}])')


def fits(text: str) -> bool:
    return bool(_OPENING.match(text))


def parse(text: str) -> object:
    try:
        return json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise WordFileError(f"it is not valid JSON: {error}") from None


def read(text: str, collector: Collector) -> None:
    collector.place = "item"
    for number, item in enumerate(_items(parse(text)), 1):
        match item:
            case str(word):
                collector.add(number, cleaned(word).strip())
            case [str(word), str(meaning)]:
                collector.add(number, cleaned(word).strip(), meaning=meaning)
            case [str(word), *rest] if not any(isinstance(other, str) for other in rest):
                collector.add(number, cleaned(word).strip())
            case dict() if any(key.lower() in WORD_COLUMNS for key in item):
                row = {key.lower(): _text(value) for key, value in item.items()}
                add_row(number, row, collector)
            case None | int() | float():
                collector.add(number, "")
            case _:
                raise WordFileError(
                    f"item {number} is {json.dumps(item)[:40]}: "
                    'each must be a word, or an object with a "word"'
                )


def _items(content: object) -> list[object]:
    if isinstance(content, list):
        return content
    if not isinstance(content, dict):
        raise WordFileError("its JSON is not an array of words")
    if isinstance(words := content.get("words"), list):
        return words
    in_arrays = [item for value in content.values() if isinstance(value, list) for item in value]
    return in_arrays or list(content.items())


def _text(value: object) -> str:
    return cleaned(str(value)).strip() if isinstance(value, str | int | float) else ""
