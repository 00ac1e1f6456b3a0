"""JSON: an array of words or of objects with a `word`, or an object whose keys are the words."""

import json
import re
from collections.abc import Collection

from ..letters import is_letters
from .collector import Collector
from .table import WORD_COLUMNS, add_row
from .text import WordFileError, cleaned

_OPENING = re.compile(r'\s*(?:\[\s*["\[\]{]|\{\s*["}])')
_PARTS_OF_SPEECH = re.compile(r"(n|noun|v|verb|adj|adjective|adv|adverb)\.?", re.IGNORECASE)


def fits(text: str) -> bool:
    return bool(_OPENING.match(text))


def parse(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise WordFileError(f"it is not valid JSON: {error}") from None


def read(text: str, collector: Collector) -> None:
    collector.place = "item"
    for number, item in enumerate(_items(parse(text), collector.notes), 1):
        match item:
            case str(word):
                collector.add(number, cleaned(word).strip())
            case [str(word), str(meaning)]:
                collector.add(number, cleaned(word).strip(), meaning=meaning)
            case [str(word), *rest] if not any(isinstance(other, str) for other in rest):
                collector.add(number, cleaned(word).strip())
            case dict() if any(key.lower() in WORD_COLUMNS for key in item):
                row = {key.lower(): _text(it) for key, it in item.items() if it is not None}
                add_row(number, row, collector)
            case None | int() | float():
                collector.add(number, "")
            case _:
                raise WordFileError(
                    f"item {number} is {json.dumps(item)[:40]}: "
                    'each must be a word, or an object with a "word"'
                )


def _items(content: object, notes: list[str]) -> list[object]:
    if isinstance(content, list):
        return content
    if not isinstance(content, dict):
        raise WordFileError("its JSON is not an array of words")
    arrays = {key: value for key, value in content.items() if isinstance(value, list) and value}
    in_arrays = [item for array in arrays.values() for item in array]
    if _are_labels(in_arrays, arrays):
        notes.append("its keys were read as the words, and what is listed under them as labels")
        return list(content)
    if isinstance(words := content.get("words"), list):
        return words
    named = [key for key in arrays if len(key) > 1 and is_letters(key)]
    if 2 * len(named) > len(arrays):
        notes.append(
            f"what is listed under its keys was read as the words; if the keys, such as "
            f"{named[0][:30]!r}, are the words, save them as one array"
        )
    return in_arrays or list(content.items())


def _are_labels(items: list[object], keys: Collection[str]) -> bool:
    """Whether these cannot be the list's words: they are fewer than its keys, or like "noun"."""
    texts = {item for item in items if isinstance(item, str)}
    if len(texts) < len(keys) or not texts:
        return bool(texts)
    parts_of_speech = list(filter(_PARTS_OF_SPEECH.fullmatch, texts))
    return "words" not in keys and 2 * len(parts_of_speech) >= len(texts)


def _text(value: object) -> str:
    return cleaned(str(value)).strip() if isinstance(value, str | int | float) else ""
