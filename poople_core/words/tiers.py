"""How familiar a built-in word is."""

from . import lexicon


def tier(word: str) -> int | None:
    """1 for the commonest words, up to 5. None if the word is not accepted."""
    word = lexicon.normalize(word)
    return lexicon.tiers_of_length(len(word)).get(word)
