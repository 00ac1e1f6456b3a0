"""A spelling list, as a teacher types or pastes it. Whatever is not taken as a word is named."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import PoopleError
from ..text import figure, say
from ..words.letters import is_letters
from ..words.lexicon import normalize

MAX_WORDS = 200
_MAX_LETTERS = 30
_ROOM_FOR_A_WORD = 100  # In characters, with its number and a sentence.

_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]")
_STYLED = re.compile("[\u00a0\ufb00-\ufb06\uff01-\uff5e]")  # Such as a PDF's joined "fi".
# Word's own bullets are in the private use area, or are an "o" before a tab.
_BULLETS = "•◦▪▫‣·●○■□☐✓✔➢➤►→\ue000-\uf8ff"
_BETWEEN_ENTRIES = re.compile(rf"^o\t|[,;|/\t{_BULLETS}]|\s\s+|\.\s|(?<!\S)\(?\d+[.)]|\s&\s")
_AROUND_AN_ENTRY = " \"'‘“”«»[]*-–—_.!?…"
_ASIDE = re.compile(r"(?<!\S)\(\s*[^\W\d][^()]*\)(?!\w)")
_OPTIONAL = re.compile(r"\(-?(\w+)-?\)")
_LOOSE_ENDING = re.compile(r"(?<=\w) (?=\(-?(?:e?s|e?d|ly|ally|ing|ion|er|est)\))")
_LABELLED = re.compile(r"(.*?\w.*?)(?::|\s[-–—=]\s)(.*)")
_LAST_OF_A_LIST = re.compile(r"(,\s*\w+) and(?= \w+\W*$)")
_NAMES_AN_ENDING = re.compile(r"(?<!\w)[-–]\w")
_COUNT = re.compile(r"^\d+\s+|\s+\d+$")
_TITLE = re.compile(
    r"\b(?:week|wk|year|term|grade|unit|lesson|list|group|set|stage|phase|class)\s*#?\d"
    r"|^(?:spellings|homophones)$|^group \w$"
    r"|\w.*\s(?:spellings?|words|list)$|\b(?:spellings|spelling (?:list|test|words)|words to)\b",
    re.IGNORECASE,
)
_COLUMNS = {"word", "words", "spelling", "spellings", "tier", "meaning", "definition", "clue"}
_COLUMNS |= {"sentence", "count", "no", "number", "look", "say", "cover", "write", "check"}


class SpellingList(NamedTuple):
    words: list[str]  # As they were typed, in order, each once.
    skipped: list[str]


class _Entry(NamedTuple):
    text: str
    is_aside: bool = False  # A title, a comment or a meaning.
    is_whole_line: bool = False


def read_spelling_list(text: str, most: int = MAX_WORDS) -> SpellingList:
    too_long = PoopleError(
        say("A list can have up to {limit} words, and this one is longer.", limit=figure(most))
    )
    if len(text) > most * _ROOM_FOR_A_WORD:
        raise too_long
    text = _STYLED.sub(lambda it: unicodedata.normalize("NFKC", it[0]), _INVISIBLE.sub("", text))
    lines = unicodedata.normalize("NFC", text).replace("’", "'").splitlines()
    entries = [entry for line in lines for entry in _entries(line.strip())]
    # "ice cream" is a phrase among single words, and two words where lines like it are the rule.
    rows = sum(entry.is_whole_line and " " in entry.text for entry in entries)
    spaces_part_words = rows >= sum(not (it.is_aside or " " in it.text) for it in entries)
    words: dict[str, str] = {}
    skipped = []
    for entry in entries:
        is_row = spaces_part_words and entry.is_whole_line
        for part in entry.text.split() if is_row else [entry.text]:
            forms = _forms(part.strip(_AROUND_AN_ENTRY))
            if not entry.is_aside and all(map(_is_a_word, forms)):
                words |= {normalize(it): it for it in forms if normalize(it) not in words}
            elif _has_letters(part):
                skipped.append(part)
    if len(words) > most:
        raise too_long
    return SpellingList(list(words.values()), list(dict.fromkeys(skipped)))


def _entries(line: str) -> Iterator[_Entry]:
    if line.startswith(("#", "//")) or line.rstrip("_. ").endswith(":") or _names_columns(line):
        yield _Entry(" ".join(line.split()), is_aside=True)
        return
    if labelled := _LABELLED.fullmatch(line):
        label, rest = _cells(labelled[1]), labelled[2].strip()
        is_a_list = len(cells := _cells(rest)) > 1 and " " not in "".join(cells)
        if not _has_letters(labelled[1]):
            line = rest
        elif _TITLE.search(labelled[1]) and _NAMES_AN_ENDING.search(
            rest
        ):  # "Week 1: adding -ed, -er"
            yield _Entry(line, is_aside=True)
            return
        elif is_a_list or any(" " in cell or _TITLE.search(cell) for cell in label):
            yield _Entry(labelled[1].strip(), is_aside=True)
            line = rest
        else:
            yield _Entry(rest, is_aside=True)
            line = labelled[1]
    line = _LAST_OF_A_LIST.sub(r"\1,", _LOOSE_ENDING.sub("", line))
    yield from (_Entry(aside, is_aside=True) for aside in _ASIDE.findall(line))
    cells = _cells(_ASIDE.sub("", line))
    for cell in cells:
        if _TITLE.search(cell):
            yield _Entry(cell, is_aside=True)
        else:
            # A numbered or bulleted line is one entry, however many words it has.
            is_whole_line = len(cells) == 1 and line.startswith(cell)
            yield _Entry(_COUNT.sub("", cell), is_whole_line=is_whole_line)


def _cells(line: str) -> list[str]:
    cells = (cell.strip(_AROUND_AN_ENTRY) for cell in _BETWEEN_ENTRIES.split(line))
    return list(filter(_has_letters, cells))


def _names_columns(line: str) -> bool:
    names = re.findall(r"[^\W\d]+", line.lower())
    # "look, say" and "word, words" could be somebody's spellings.
    is_everyday = set(names) <= {"word", "words", "no", "look", "say", "write", "check", "count"}
    return len(names) > 1 and _COLUMNS.issuperset(names) and not is_everyday


def _forms(entry: str) -> list[str]:
    """FINAL and FINALLY for `final(ly)`."""
    return [_OPTIONAL.sub("", entry), _OPTIONAL.sub(r"\1", entry)]


def _is_a_word(text: str) -> bool:
    """CAN'T and CO-OWN are spellings too."""
    return len(text) <= _MAX_LETTERS and all(map(is_letters, re.split("['-]", text)))


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))
