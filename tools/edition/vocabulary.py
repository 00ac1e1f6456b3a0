"""From a recipe's files to a game's words and their tiers, all spelled one way."""

import re
import unicodedata
from collections.abc import Iterator, Set
from contextlib import contextmanager
from pathlib import Path

from poople_core.errors import PoopleError
from poople_core.words import lexicon
from poople_core.words.letters import DOTTED_I_LANGUAGES, JOINERS, as_listed, is_letters
from poople_core.words.wordfile import EncodingError, Reading, WordFile, read_word_file, spelling

from ..steps import ROOT, BuildError
from . import frequencies, usage
from .dictionary import Dictionary
from .recipe import Recipe

STANDARD_WORDS = ROOT / "words.txt"
LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
ACCENTED_CYRILLIC = "ёѐѝ"  # The rest, such as й, ї and ў, are letters in their own right.
# Unicode's classes of the marks that spell: kana's voicing, viramas, and Thai vowels and the like.
SPELLING_MARKS = {0, 8, 9, *range(84, 133)}
LEAST_KNOWN = 0.1  # If wordfreq has met no more of a list than this, it is not of that language.
_NO_LETTERS = re.compile(r"[!-@[-`{-~«»\u2010-\u2027]")  # Digits and punctuation.


class Vocabulary:
    def __init__(self, recipe: Recipe, dictionary: Dictionary | None = None) -> None:
        """`dictionary` is the recipe's, if it names one."""
        self._recipe = recipe
        self._stems = dictionary.stems if dictionary else {}
        language = recipe.language_tag()
        listed = dictionary and dictionary.as_word_file(language or "", recipe.reading.skip_names)
        self.path = recipe.words or Path(recipe.dictionary or STANDARD_WORDS)
        # Folding can shorten a word, as it does one with Hebrew's points.
        lengths = range(2, 3 * lexicon.LENGTHS.stop) if recipe.fold_accents else lexicon.LENGTHS
        reading = recipe.reading if recipe.words else Reading()
        self._listed = listed or _read(self.path, reading, lengths)
        self.likely_language = "tr" if self._listed.is_turkish else "und" if recipe.words else "en"
        self._is_dotted = (recipe.language or self.likely_language)[:2] in DOTTED_I_LANGUAGES
        self._kept = spelling(recipe.keep_letters, self._is_dotted)
        self.tiers = self._listed_tiers()
        self._leave_out_stray_latin()
        self.meanings = self._listed_meanings()
        self.uses_wordfreq = bool(dictionary)
        if recipe.frequencies:
            self._rank_by(recipe.frequencies)
        elif self._listed.tiers is None:
            self._rank_by_usage(language)

    def spell(self, typed: str) -> str:
        """A word as this game has it."""
        return self._played(self._listed.spell(typed))

    def forms_of(self, words: Set[str]) -> set[str]:
        """These, and the dictionary's words that can only be forms of them."""
        stems = {stem for stem in set(self._stems.values()) if self.spell(stem) in words}
        return {*words, *(self.spell(form) for form, stem in self._stems.items() if stem in stems)}

    def read_starts(self, path: Path) -> list[str]:
        """In the file's order. A skipped entry would move every later day, so none may be."""
        listed = _read(path, Reading(self._recipe.reading.encoding), None)
        starts = list(map(self._played, listed.words))
        if listed.dropped or len(set(starts)) < len(starts):
            raise BuildError(f"{path}: each start must be one word, and be listed just once.")
        for number, heading in listed.headings:
            if self._may_be_a_start(heading, len(starts[0])):
                raise BuildError(
                    f"{path}: line {number}, {heading[:40]!r}, may be a start or a title. "
                    "Put a # before a title or a note, or a day's number before a start."
                )
        return starts

    def _may_be_a_start(self, heading: str, length: int) -> bool:
        """Whether a word of that length opens a heading, or is set apart in it."""
        phrases = list(filter(None, map(str.split, _NO_LETTERS.split(heading))))
        if len(phrases) == 1 and " ".join(phrases[0]).lower() == "word":  # A column's name?
            return length == len("word") and "word" in self.tiers and phrases != [["Word"]]
        apart = (words[0] for at, words in enumerate(phrases) if at == 0 or len(words) == 1)
        return any(len(self._folded(word)) == length for word in apart)

    def _played(self, word: str) -> str:
        return as_listed(self._folded(word), self.tiers.__contains__)

    def _folded(self, word: str) -> str:
        if not self._recipe.fold_accents or word.isascii():
            return word
        return "".join(letter if letter in self._kept else _bare(letter) for letter in word)

    def _listed_tiers(self) -> dict[str, int]:
        """In a list with no tiers, every word counts as everyday until it is ranked."""
        listed = self._listed
        given = listed.tiers or {}
        tiers: dict[str, int] = {}
        unplayable = listed.other_lengths
        for written in listed.words:
            word, tier = self._folded(written), given.get(written, lexicon.EVERYDAY)
            if is_playable(word):
                both = (tier, tiers.get(word, tier))
                tiers[word] = lexicon.VULGAR if lexicon.VULGAR in both else min(both)
            else:
                unplayable += 1
        if unplayable:
            print(f"Left out {unplayable:,} entries that are not plain words of 3 to 7 letters.")
        return tiers

    def _leave_out_stray_latin(self) -> None:
        """In a game in another alphabet, they would put their letters on the keyboard."""
        if _latin_in(self._recipe.target or "a"):
            return
        latin = [word for word in self.tiers if _latin_in(word)]
        is_stray = 2 * len(latin) < len(self.tiers)
        strays = [word for word in latin if is_stray and _latin_in(word) == word]
        for word in strays:
            del self.tiers[word]
        if strays:
            print(f"Left out {len(strays):,} entries in Latin letters, such as {strays[0]}.")
        if kept := [word for word in latin if word in self.tiers]:
            print(
                f"Warning: {len(kept):,} entries, such as {kept[0]}, put Latin letters on the "
                f"keyboard: {' '.join(sorted(set(_latin_in(''.join(kept)))))}"
            )

    def _listed_meanings(self) -> dict[str, str]:
        """Where folding joins spellings, the first that has a meaning gives it."""
        meanings: dict[str, str] = {}
        for written in self._listed.words:
            if written in self._listed.meanings and (word := self._folded(written)) in self.tiers:
                meanings.setdefault(word, self._listed.meanings[written])
        return meanings

    def _rank_by(self, path: Path) -> None:
        with reading_from(path):
            ranked, notes = frequencies.commonest_first(
                path, self._recipe.reading.encoding, self._recipe.frequency_column
            )
        words = dict.fromkeys(self._played(spelling(word, self._is_dotted)) for word in ranked)
        ranks = {word: rank for rank, word in enumerate(words) if word in self.tiers}
        if not ranks:
            raise BuildError(f"{path}: none of its words is in {self.path}.")
        notes.append(f"ranks {len(ranks):,} of the words, from {', '.join(list(ranks)[:3])} down")
        print(*(f"{path}: {note}" for note in notes), sep="\n")
        for word, tier in self.tiers.items():
            if tier != lexicon.VULGAR:
                self.tiers[word] = frequencies.tier_at(ranks.get(word))

    def _rank_by_usage(self, language: str | None) -> None:
        used: dict[str, float] = {}
        for written, zipf in (usage.zipf_values(language) if language else {}).items():
            word = self._folded(written)
            used[word] = max(zipf, used.get(word, 0))
        known = {word: used[word.casefold()] for word in self.tiers if word.casefold() in used}
        if len(known) <= LEAST_KNOWN * len(self.tiers):
            cause = f"wordfreq knows too few of its words in {language}" if language else None
            print(
                f"Warning: {self.path} has no tiers and {cause or 'no --language'}, so any word "
                "may start a day or be a hint, however rare. Add --frequencies or a tier column."
            )
            return
        self.tiers = {word: usage.tier_for(known.get(word, 0)) for word in self.tiers}
        everyday = sum(tier <= lexicon.EVERYDAY for tier in self.tiers.values())
        print(f"{self.path}: by wordfreq, {everyday:,} of {len(self.tiers):,} words are everyday.")
        self.uses_wordfreq = True


def is_playable(word: str) -> bool:
    """A joiner cannot be seen, so it could have no tile or key."""
    return len(word) in lexicon.LENGTHS and is_letters(word) and set(JOINERS).isdisjoint(word)


def _latin_in(word: str) -> str:
    return "".join(letter for letter in word if "LATIN" in unicodedata.name(letter, ""))


def _bare(letter: str) -> str:
    if unicodedata.name(letter, "").startswith("CYRILLIC") and letter not in ACCENTED_CYRILLIC:
        return letter
    parts = unicodedata.normalize("NFD", letter.translate(LIGATURES))
    kept = (part for part in parts if unicodedata.combining(part) in SPELLING_MARKS)
    return unicodedata.normalize("NFC", "".join(kept))


@contextmanager
def reading_from(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BuildError(f"cannot read {path}: {error.strerror}") from None
    except PoopleError as error:
        raise BuildError(f"{path}: {_explained(error)}") from None


def _explained(error: PoopleError) -> str:
    key = '. In an edition file, that is the key encoding, as in encoding = "cp1252".'
    return f"{error}{key if isinstance(error, EncodingError) else ''}"


def _read(path: Path, reading: Reading, lengths: range | None) -> WordFile:
    try:
        listed = read_word_file(path, reading, lengths)
    except PoopleError as error:
        raise BuildError(_explained(error)) from None
    for note in listed.notes:
        print(f"{path}: {note}")
    return listed
