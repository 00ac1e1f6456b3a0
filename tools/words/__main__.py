"""Remake words.txt from its sources and the curated lists."""

import argparse
import sys
from pathlib import Path

from tools.words import scowl
from tools.words.curated import read_curated_lists
from tools.words.errors import RecipeError
from tools.words.frequency import read_zipf_values
from tools.words.output import format_words
from tools.words.tiers import accepted_words, choose_tier

REPOSITORY = Path(__file__).resolve().parents[2]


def main() -> None:
    """Run the recipe, or exit with a message that says what to fix."""
    parser = argparse.ArgumentParser(prog="python -m tools.words", description=__doc__)
    parser.add_argument("--scowl", type=Path, default=scowl.DEFAULT_DIRECTORY, metavar="DIR")
    arguments = parser.parse_args()
    try:
        curated = read_curated_lists()
        sizes = scowl.read_sizes(arguments.scowl)
        zipf_values = read_zipf_values(accepted_words(sizes, curated))
    except RecipeError as error:
        sys.exit(f"error: {error}")
    tiers = {
        word: choose_tier(word, sizes.get(word), zipf, curated)
        for word, zipf in zipf_values.items()
    }
    (REPOSITORY / "words.txt").write_bytes(format_words(tiers).encode())


if __name__ == "__main__":
    main()
