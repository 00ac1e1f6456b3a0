"""Whose words a game uses and on what terms, for the notices of its site and its wheel."""

from pathlib import Path
from typing import NamedTuple

from packaging.licenses import InvalidLicenseExpression, canonicalize_license_expression

from poople_core.words.wordfile.text import EncodingError, text_of

from ..steps import BuildError
from .dictionary import Dictionary
from .recipe import Recipe
from .vocabulary import reading_from

UNSTATED = "LicenseRef-Unstated"
WORDFREQ = """\
- The words' tiers derive from the word frequencies of wordfreq, by Robyn Speer
  (<https://github.com/rspeer/wordfreq>), whose data is under CC BY-SA 4.0
  (<https://creativecommons.org/licenses/by-sa/4.0/>). We changed it by reducing it to five coarse
  tiers. wordfreq draws on Google Books Ngrams, Wikipedia, OpenSubtitles and the freely available
  SUBTLEX lists by Marc Brysbaert and colleagues."""
NAUGHTY_WORDS = """\
- The choice of words that are never shown draws on naughty-words, © 2012–2020 Shutterstock, Inc.
  (<https://github.com/LDNOOBW>), which is under CC BY 4.0
  (<https://creativecommons.org/licenses/by/4.0/>). We use only its short words."""


class Credit(NamedTuple):
    licence: str  # Of the words, as an SPDX expression.
    notice: str  # In place of the sections of NOTICE.md that concern the words.
    licences: dict[str, str]  # The texts that the notice names, by their names.

    def files(self, standard_notice: str) -> dict[str, str]:
        """The game's own NOTICE.md, and the licences of its words."""
        opening, rest = standard_notice.split("## Words\n")
        runtime = rest[rest.index("## The runtime") :]
        return {"NOTICE.md": f"{opening}## Words\n\n{self.notice}\n\n{runtime}", **self.licences}


def credit_for(recipe: Recipe, dictionary: Dictionary | None, uses_wordfreq: bool) -> Credit | None:
    """None for Poople's own words, which NOTICE.md credits."""
    if not recipe.has_own_words:
        return None
    licence = _expression(recipe.licence)
    lines = [f"- {' '.join((recipe.credit or 'The publisher supplied the words.').split())}"]
    licences = {}
    if recipe.licence:
        lines.append(
            f"- The word list, in this site and its wheel, is under this licence: {licence}."
        )
    else:
        lines.append("- The word list's licence is not stated. Poople's does not cover it.")
        print("Warning: the site will say that the word list's licence is not stated: see licence.")
    if recipe.licence_file:
        licences["licenses/words.txt"] = _text(recipe.licence_file)
        lines.append("- Its terms are in `licenses/words.txt`.")
    if dictionary:
        licences["licenses/dictionary.txt"] = dictionary.licence
        source = f"the npm package {recipe.dictionary} (`licenses/dictionary.txt`)"
        lines.append(f"- The words are a selection of the forms in {source}.")
    if uses_wordfreq:
        lines.append(WORDFREQ)
        licence = f"({licence}) AND CC-BY-SA-4.0"
    if recipe.language:
        lines.append(NAUGHTY_WORDS)
    return Credit(licence, "\n".join(lines), licences)


def _expression(licence: str | None) -> str:
    try:
        return canonicalize_license_expression(licence or UNSTATED)
    except InvalidLicenseExpression:
        raise BuildError(
            f"licence must be an SPDX name, such as GPL-3.0-or-later or CC-BY-4.0, not "
            f"{licence!r}. For terms of your own, write LicenseRef-Ours and give a licence-file."
        ) from None


def _text(path: Path) -> str:
    with reading_from(path):
        try:
            return text_of(path)
        except EncodingError:
            raise BuildError(f"{path} is not in UTF-8: save it again in that encoding.") from None
