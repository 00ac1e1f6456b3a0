"""What counts as a letter, and how one is shown. Each takes one tile, in any alphabet."""

import unicodedata
from collections.abc import Callable

from ..edition import edition

JOINERS = "\u200c\u200d"
DOTTED_I_LANGUAGES = ("tr", "az")
# Greek and Hebrew letters that take another form at the end of a word.
FINAL_FORMS = dict(zip("σכמנפצ", "ςךםןףץ", strict=True))
_TO_PLAIN = str.maketrans({final: plain for plain, final in FINAL_FORMS.items()})
# Pairs that keyboards and lists put for each other: Persian's and Arabic's yeh and kaf, Urdu's and
# Arabic's heh, and Romanian's s and t with a comma or a cedilla.
LOOK_ALIKES = (
    ("\u06cc", "\u064a"),
    ("\u06cc", "\u0649"),
    ("\u06a9", "\u0643"),
    ("\u06c1", "\u0647"),
    ("\u0219", "\u015f"),
    ("\u021b", "\u0163"),
)


def is_letters(word: str) -> bool:
    # Many scripts write vowels as combining marks, and some need joiners.
    return word.isalpha() or (
        word[:1].isalpha()
        and all(unicodedata.category(sign)[0] in "LM" or sign in JOINERS for sign in word)
    )


def as_listed(word: str, is_listed: Callable[[str], bool]) -> str:
    """A typed word with the final form or the look-alike letters that its list gives it."""
    plain = word.translate(_TO_PLAIN)
    spellings = [word, plain[:-1] + FINAL_FORMS.get(plain[-1:], plain[-1:]), plain]
    for pair in LOOK_ALIKES:
        swaps = pair, pair[::-1]
        spellings += [it.replace(old, new) for it in spellings for old, new in swaps if old in it]
    return word if len(set(spellings)) == 1 else next(filter(is_listed, spellings), word)


def capitals(word: str, language: str | None = None) -> str:
    """Upper case, but letter for letter, and never one capital for two different letters."""
    is_dotted = (language or edition().language).partition("-")[0] in DOTTED_I_LANGUAGES
    special = {"ß": "ẞ", "i": "İ", "ı": "I"} if is_dotted else {"ß": "ẞ"}
    return "".join(special.get(letter) or _capital(letter) for letter in word)


def _capital(letter: str) -> str:
    capital = letter.title()
    return capital if capital.lower() == letter else letter


def is_right_to_left(word: str) -> bool:
    return unicodedata.bidirectional(word[0]) in ("R", "AL")
