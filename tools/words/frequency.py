"""How often a word is used, from the wordfreq package."""

import importlib.metadata
from collections.abc import Iterable

from tools.words.errors import RecipeError

# Another release has other frequencies, and so would move words between tiers.
WORDFREQ_VERSION = "3.1.1"


def read_zipf_values(words: Iterable[str]) -> dict[str, float]:
    """Map each word to its Zipf value: log10 of its uses in a billion words of English."""
    try:
        installed = importlib.metadata.version("wordfreq")
    except importlib.metadata.PackageNotFoundError:
        installed = "none"
    if installed != WORDFREQ_VERSION:
        raise RecipeError(
            f"wordfreq {WORDFREQ_VERSION} is needed (installed: {installed}). "
            f"Run `pip install wordfreq=={WORDFREQ_VERSION}`."
        )
    from wordfreq import zipf_frequency  # Imported late, so that its absence is explained above.

    return {word: zipf_frequency(word, "en") for word in words}
