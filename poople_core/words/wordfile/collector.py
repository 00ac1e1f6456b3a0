"""What every format shares: which entries are words, and the account of those that are not."""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from .. import lexicon
from ..letters import as_listed, capitals, is_letters
from .text import Line, WordFileError

MAX_WORD_LETTERS = 100

_FAIR_HEADINGS = 10  # Any more than these count against the file.
TIER = re.compile(rf"0*([1-{lexicon.VULGAR}])(?:[.,]0+)?")

_HEADING = "taken as a title, header or total"
_PHRASE = "with a space inside"
_NOT_LETTERS = "not all letters"
_DUPLICATE = "listed before"

_KOREAN_LETTERS = re.compile("[\u1100-\u1112][\u1161-\u1175]")  # Such as NFC joins.
_COMPOSED = (
    "its Korean letters were composed into syllables, and a syllable counts as one letter; "
    "to keep them apart, write them as compatibility jamo, as in ㅅㅏㄹㅏㅇ"
)


class WordFile(NamedTuple):
    words: list[str]
    tiers: dict[str, int] | None
    meanings: dict[str, str]
    other_lengths: int  # How many entries were left out for their length.
    notes: list[str]  # For the user: what was skipped, and what was assumed.
    is_turkish: bool
    dropped: int = 0  # How many entries were no word, or a word again. Headings are neither.
    headings: tuple[Line, ...] = ()  # What was taken as a title, header or total.

    def spell(self, typed: str) -> str:
        """A word as this list would have it. Not every keyboard tells I from İ."""
        word, dotted = spelling(typed, self.is_turkish), spelling(typed)
        # A build spells thousands of words, so the list is searched only where there is a choice.
        if dotted != word and word not in self.words and dotted in self.words:
            return dotted
        return as_listed(word, self.words.__contains__)

    def capitals(self, word: str) -> str:
        return capitals(word, "tr" if self.is_turkish else "und")


def spelling(text: str, is_turkish: bool = False) -> str:
    """`lexicon.normalize`, but İ stays one letter, and in Turkish a small I has no dot."""
    if is_turkish:
        text = text.replace("I\u0307", "i").replace("I", "ı")
    return lexicon.normalize(text).replace("i\u0307", "i")


class Collector:
    def __init__(self, text: str, lengths: Collection[int] | None, skip_names: bool) -> None:
        self.notes = [_COMPOSED] if not text.isascii() and _KOREAN_LETTERS.search(text) else []
        self.is_format_named = False
        # In Turkish about half of these letters are its own two. Elsewhere, only a few names' are.
        self._is_turkish = 10 * _count(text, "İ", "ı", "I\u0307") > _count(text, "I", "i")
        self._lengths = sorted(lengths or ())
        every_length = range(1, MAX_WORD_LETTERS + 1)
        self._unwanted = {n for n in every_length if lengths is not None and n not in lengths}
        self._skip_names = skip_names
        self._is_name: dict[str, bool] = {}  # Each word, and whether it always had a capital.
        self._has_lower_case = False
        self._tiers: dict[str, int] = {}
        self._has_tiers = False
        self._meanings: dict[str, str] = {}
        self._other_lengths = 0
        self._headings: list[Line] = []
        self._skipped: Counter[str] = Counter()
        self._first_skipped: dict[str, int] = {}
        self.place = "line"  # What a reader's numbers count.

    def add(self, line: int, entry: str, tier: str | None = None, meaning: str = "") -> None:
        self._has_lower_case = self._has_lower_case or entry.islower()
        if tier is None and len(entry) in self._unwanted and entry.isalpha():
            self._other_lengths += 1  # Most of a large list goes this way, so it comes first.
            return
        word = spelling(entry, self._is_turkish)
        if not is_letters(word):
            self._skip(line, _PHRASE if len(word.split()) > 1 else _NOT_LETTERS)
            return
        if len(word) > MAX_WORD_LETTERS:
            raise WordFileError(
                f"{self.place} {line} has a word of {len(word):,} letters: "
                f"the limit is {MAX_WORD_LETTERS}"
            )
        rank = None if tier is None else self._checked_tier(line, word, tier)
        if len(word) in self._unwanted:
            self._other_lengths += 1
            return
        if word in self._is_name:
            self._skip(line, _DUPLICATE)
        self._is_name[word] = self._is_name.get(word, True) and entry != entry.lower()
        if rank:
            self._tiers[word] = rank
        if meaning:
            self._meanings.setdefault(word, " ".join(meaning.split()))

    def heading(self, line: int, text: str) -> None:
        self._headings.append((line, text))
        self._skip(line, _HEADING)

    def finish(self) -> WordFile:
        found = len(self._is_name) + self._other_lengths
        lost = (
            self._skipped.total()
            - self._skipped[_DUPLICATE]
            - min(self._skipped[_HEADING], _FAIR_HEADINGS)
        )
        if not found:
            cause = self._skipped and f": {self._report()}. Name its form with --format"
            raise WordFileError(f"there are no words{cause or ''}")
        if not self.is_format_named and lost > found + self._skipped[_DUPLICATE]:
            raise WordFileError(
                f"most of it is not words, one to a line: {self._report()}. Name its form with "
                "--format, or give --format lines to read the words that it has"
            )
        if self._skipped:
            self.notes.append(self._report())
        dropped = self._settle_names()
        words = [word for word in self._is_name if word not in dropped]
        if not words:
            raise WordFileError(self._why_none_is_left())
        untiered = [word for word in words if word not in self._tiers] if self._has_tiers else []
        if untiered:
            self.notes.append(
                f"it gives no tier to {len(untiered):,} of its words, such as {untiered[0]!r}"
            )
        return WordFile(
            words,
            {word: self._tiers.get(word, lexicon.RARE) for word in words}
            if self._has_tiers
            else None,
            self._meanings,
            self._other_lengths,
            self.notes,
            self._is_turkish,
            self._skipped.total() - self._skipped[_HEADING],
            tuple(self._headings),
        )

    def _why_none_is_left(self) -> str:
        wanted = " or ".join(map(str, self._lengths))
        if len(self._lengths) > 2 and self._lengths[-1] - self._lengths[0] < len(self._lengths):
            wanted = f"{self._lengths[0]} to {self._lengths[-1]}"
        lack = f"there are no words of {wanted} letters" if wanted else "there are no words"
        others = [f"it has {self._other_lengths:,} of other lengths"] if self._other_lengths else []
        return f"{lack}: {'; '.join(others + self.notes)}"

    def _settle_names(self) -> set[str]:
        """The names to leave out. Capitals mark a name only in a list that has lower case too."""
        if not self._has_lower_case:
            if self._skip_names:
                self.notes.append("--skip-names skipped nothing: no entry is in lower case")
            return set()
        names = [word for word, is_name in self._is_name.items() if is_name]
        if names:
            are = "entry" if len(names) == 1 else "entries"
            these = f"{len(names):,} capitalised {are}, such as {names[0].upper()}"
            self.notes.append(
                f"skipped {these}"
                if self._skip_names
                else f"kept {these}: if capitals mark names here, add --skip-names"
            )
        return set(names) if self._skip_names else set()

    def _checked_tier(self, line: int, word: str, written: str) -> int:
        self._has_tiers = True
        gives = f"{self.place} {line} gives {word!r}"
        found = TIER.fullmatch(written)
        if not found:
            raise WordFileError(f"{gives} the tier {written!r}: a tier is 1 to {lexicon.VULGAR}")
        tier, earlier = int(found[1]), self._tiers.get(word)
        if earlier not in (None, tier):
            raise WordFileError(f"{gives} tier {tier}, but an earlier one gave {earlier}")
        return tier

    def _skip(self, line: int, reason: str) -> None:
        self._skipped[reason] += 1
        self._first_skipped.setdefault(reason, line)

    def _report(self) -> str:
        if not (total := self._skipped.total()):
            return ""
        reasons = "; ".join(
            f"{count:,} {reason} "
            f"({'' if count == 1 else 'first on '}{self.place} {self._first_skipped[reason]})"
            for reason, count in self._skipped.items()
        )
        return f"skipped {total:,} {'entry' if total == 1 else 'entries'}: {reasons}"


def _count(text: str, *letters: str) -> int:
    return sum(map(text.count, letters))
