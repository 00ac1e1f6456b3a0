"""Remake words.txt and the definitions from their sources and the curated lists."""

import argparse
import sys
from pathlib import Path

from tools.words import scowl, wordnet
from tools.words.curated import read_curated_lists
from tools.words.definitions import define_words, split_into_tables
from tools.words.errors import RecipeError
from tools.words.frequency import read_zipf_values
from tools.words.output import format_definitions, format_words
from tools.words.tiers import accepted_words, choose_tier

REPOSITORY = Path(__file__).resolve().parents[2]
DATA = REPOSITORY / "poople_core" / "data"


def main() -> None:
    """Run the recipe, or exit with a message that says what to fix."""
    parser = argparse.ArgumentParser(prog="python -m tools.words", description=__doc__)
    parser.add_argument(
        "--scowl",
        type=Path,
        default=scowl.DEFAULT_DIRECTORY,
        metavar="DIR",
        help="SCOWL's word files (default: %(default)s)",
    )
    parser.add_argument(
        "--wordnet",
        type=Path,
        default=wordnet.DEFAULT_DIRECTORY,
        metavar="DIR",
        help="WordNet 3.0's database files (default: %(default)s)",
    )
    arguments = parser.parse_args()
    try:
        _remake(arguments.scowl, arguments.wordnet)
    except RecipeError as error:
        sys.exit(f"error: {error}")


def _remake(scowl_directory: Path, wordnet_directory: Path) -> None:
    curated = read_curated_lists()
    sizes = scowl.read_sizes(scowl_directory)
    zipf_values = read_zipf_values(accepted_words(sizes, curated))
    tiers = {
        word: choose_tier(word, sizes.get(word), zipf, curated)
        for word, zipf in zipf_values.items()
    }
    definitions = define_words(tiers, wordnet.read_wordnet(wordnet_directory), curated)
    # Written last, so that an error changes no file, and as bytes, so that lines end in LF.
    (REPOSITORY / "words.txt").write_bytes(format_words(tiers).encode())
    for name, table in split_into_tables(definitions).items():
        (DATA / name).write_bytes(format_definitions(table).encode())
    print(f"words.txt: {len(tiers):,} words, of which {len(definitions):,} are defined.")


if __name__ == "__main__":
    main()
