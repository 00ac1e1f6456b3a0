"""The text of the files that the recipe writes."""

from collections.abc import Mapping

WORDS_HEADER = """\
# Poople's accepted words. Made by `python -m tools.words`: edit tools/words/lists/, not this file.
# Tiers: 1 commonest, 2 common, 3 the other everyday words, 4 not everyday, 5 never shown unprompted.
# Words from SCOWL, copyright Kevin Atkinson and others (licenses/scowl.txt), with additions.
# Tiers derived from wordfreq by Robyn Speer (https://github.com/rspeer/wordfreq), with corrections.
# Licence: CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/).
word,tier
"""


def format_words(tiers: Mapping[str, int]) -> str:
    """The text of words.txt: shortest words first, then in alphabetical order."""
    words = sorted(tiers, key=lambda word: (len(word), word))
    return WORDS_HEADER + "".join(f"{word},{tiers[word]:d}\n" for word in words)
