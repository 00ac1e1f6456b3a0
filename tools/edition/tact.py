"""The words that a game's puzzles must not begin or end at: its language's, and its editor's."""

from collections.abc import Callable

from poople_core.edition import Edition
from poople_core.words.tact import Tact

from ..words.curated import LISTS_DIRECTORY
from .corrections import entries
from .recipe import Recipe

DEFAULT_LISTS = LISTS_DIRECTORY / "tact"


def tact_for(recipe: Recipe, spell: Callable[[str], str], edition: Edition, target: str) -> Tact:
    """A list in no known language is most likely English, and if not loses only a few starts."""
    language = "en" if edition.language == "und" else edition.language.partition("-")[0]
    own_lists = recipe.group_words, recipe.person_words, recipe.lavatory_words
    kinds = []
    for kind, own in zip(Tact._fields, own_lists, strict=True):
        words = [word for path in own for word in entries(path, recipe.reading.encoding)]
        if (DEFAULT_LISTS / language).is_dir():
            words += entries(DEFAULT_LISTS / language / f"{kind}.txt", None)
        kinds.append(frozenset(map(spell, words)))
    groups, persons, lavatory = kinds
    if not groups:
        print(f"No words for peoples, faiths or disabilities come for {language}: see group-words.")
    if edition.lavatory:
        lavatory |= {edition.lavatory}
    return Tact(groups, persons, lavatory).choosing(target)
