"""An editor's lists of words that the word list gets wrong."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, Self

from poople_core.words import lexicon
from poople_core.words.letters import is_letters
from poople_core.words.wordfile.text import PADDING, lines_of, text_of

from ..steps import BuildError
from .obscenities import obscenities
from .recipe import STANDARD_TARGET, Recipe
from .vocabulary import Vocabulary, is_playable, reading_from

WORDS_SHOWN = 8


class Corrections(NamedTuple):
    """Each is from files in the recipe. A word in several of the first five goes by the last."""

    accepted: frozenset[str]
    everyday: frozenset[str]
    not_everyday: frozenset[str]
    never_shown: frozenset[str]
    refused: frozenset[str]
    poor_starts: frozenset[str]

    @classmethod
    def read(cls, recipe: Recipe, vocabulary: Vocabulary) -> Self:
        known, lists = set(vocabulary.tiers), []
        for field in cls._fields:
            adds = field in ("accepted", "everyday")
            found: set[str] = set()
            for path in getattr(recipe, field):
                words = set(map(vocabulary.spell, entries(path, recipe.reading.encoding)))
                if strange := sorted(filter(is_playable, words - known)):
                    fate = "added" if adds else "passed over"
                    count, such = len(strange), ", ".join(strange[:WORDS_SHOWN])
                    print(f"{path}: {fate} {count:,} that the word list lacks, such as {such}")
                found |= words
            known |= found if adds else set()
            lists.append(frozenset(found))
        own = cls(*lists)
        return own._hiding_obscenities(recipe, vocabulary) if recipe.has_own_words else own

    def _hiding_obscenities(self, recipe: Recipe, vocabulary: Vocabulary) -> Self:
        """The open lists hold some harmless words, so an editor's choice overrules them."""
        target = vocabulary.spell(recipe.target or STANDARD_TARGET)
        chosen = self.everyday | self.not_everyday | {target}
        obscene = set(map(vocabulary.spell, obscenities(recipe.language_tag())))
        hidden = vocabulary.forms_of(obscene - chosen) - chosen
        return self._replace(never_shown=self.never_shown | hidden)

    def before_hiding(self, listed: Mapping[str, int]) -> dict[str, int]:
        """The tiers with every correction but `never_shown`."""
        tiers = dict.fromkeys(filter(is_playable, self.accepted), lexicon.RARE) | dict(listed)
        for word in filter(is_playable, self.everyday):
            tiers[word] = min(tiers.get(word, lexicon.EVERYDAY), lexicon.EVERYDAY)
        for word in self.not_everyday & tiers.keys():
            tiers[word] = max(tiers[word], lexicon.RARE)
        return {word: tier for word, tier in tiers.items() if word not in self.refused}

    def applied(self, listed: Mapping[str, int]) -> dict[str, int]:
        tiers = self.before_hiding(listed)
        return tiers | dict.fromkeys(self.never_shown & tiers.keys(), lexicon.VULGAR)

    def allow(self, text: str) -> bool:
        """Whether a meaning or a prompt is free of the words that must not be shown."""
        words = set(re.findall(r"\w+", lexicon.normalize(text)))
        return words.isdisjoint(self.never_shown) and words.isdisjoint(self.refused)


def entries(path: Path, encoding: str | None) -> list[str]:
    """Unlike a word file's reader this takes no line for a title: a skipped word would be shown."""
    with reading_from(path):
        text = text_of(path, encoding)
    words = []
    for number, line in lines_of(text):
        for entry in filter(None, (it.strip(PADDING) for it in re.split(r"[\s,;]+", line))):
            if not is_letters(entry):
                raise BuildError(
                    f"{path}: line {number} has {entry[:40]!r}, which is not a word. "
                    "List words alone, and put a # before any remark."
                )
            words.append(entry)
    return words
