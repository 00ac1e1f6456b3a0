"""Read SCOWL, the spell-checker lists that supply most accepted words."""

import unicodedata
from pathlib import Path

from tools.words.errors import RecipeError

DEFAULT_DIRECTORY = Path("/usr/share/dict/scowl")

# SCOWL files each word under a size: the smallest dictionary that would hold it.
SIZES = (10, 20, 35, 40, 50, 55, 60)
STANDARD_SPELLINGS = ("english", "american", "british", "british_z", "canadian")
VARIANT_SPELLINGS = (
    "variant_1",
    "variant_2",
    "british_variant_1",
    "british_variant_2",
    "canadian_variant_1",
    "canadian_variant_2",
)


def read_sizes(directory: Path) -> dict[str, int]:
    """Map each lower-case word to its smallest size. Names and abbreviations are not read."""
    if not (directory / "english-words.10").is_file():
        raise RecipeError(
            f"SCOWL is not in {directory}. Run `apt-get install scowl`, or pass --scowl DIR."
        )
    sizes: dict[str, int] = {}
    for size in SIZES:
        for spelling in STANDARD_SPELLINGS + VARIANT_SPELLINGS:
            for word in _read_words(directory / f"{spelling}-words.{size}"):
                sizes.setdefault(word, size)
    return sizes


def _read_words(path: Path) -> list[str]:
    try:
        text = path.read_text(encoding="utf-8")
    except FileNotFoundError:
        raise RecipeError(f"{path} is missing. Reinstall SCOWL.") from None
    except UnicodeDecodeError:  # Debian converts the lists; SCOWL's own release is Latin-1.
        raise RecipeError(f"{path} is not in UTF-8. Run `iconv -f latin1` on it.") from None
    entries = map(_strip_accents, text.split())
    return [word for word in entries if word.isascii() and word.isalpha() and word.islower()]


def _strip_accents(word: str) -> str:
    letters = unicodedata.normalize("NFD", word)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
