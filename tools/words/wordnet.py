"""Read WordNet: each word's senses, and the irregular inflections."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tools.words.errors import RecipeError

DEFAULT_DIRECTORY = Path("/usr/share/wordnet")

PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
# The digit that a sense key gives each part of speech. 5 is a "satellite" adjective.
PART_OF_SPEECH_DIGITS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# The usage domains "ethnic slur", "obscenity" and "disparagement" in WordNet 3.0's data.noun.
OFFENSIVE_DOMAINS = (";u 06718862 n", ";u 07124340 n", ";u 06717170 n")


@dataclass(frozen=True)
class Sense:
    """One meaning of a word."""

    part_of_speech: str
    gloss: str
    uses: int  # in the text that WordNet's authors tagged by sense


@dataclass(frozen=True)
class WordNet:
    """What the definitions need from WordNet."""

    senses: dict[str, list[Sense]]  # in WordNet's order, without names and offensive senses
    irregular_bases: dict[tuple[str, str], str]  # ("feet", "noun") -> "foot"


def read_wordnet(directory: Path) -> WordNet:
    """Read the database files in the directory."""
    senses: dict[str, list[Sense]] = defaultdict(list)
    irregular_bases: dict[tuple[str, str], str] = {}
    uses = _read_uses(directory)
    for part in PARTS_OF_SPEECH:
        synsets = {line[:8]: line for line in _read_lines(directory / f"data.{part}")}
        for word, offsets in _read_index(directory / f"index.{part}"):
            for number, offset in enumerate(offsets, start=1):
                if gloss := _usable_gloss(synsets[offset], word):
                    senses[word].append(Sense(part, gloss, uses.get((word, part, number), 0)))
        for line in _read_lines(directory / f"{part}.exc"):
            inflection, base = line.split()[:2]
            irregular_bases[inflection, part] = base
    return WordNet(dict(senses), irregular_bases)


def _read_uses(directory: Path) -> dict[tuple[str, str, int], int]:
    """Map (word, part of speech, sense number) to that sense's count of uses."""
    uses = {}
    for line in _read_lines(directory / "cntlist.rev"):
        sense_key, number, count = line.split()
        word, _, details = sense_key.partition("%")
        uses[word, PART_OF_SPEECH_DIGITS[details[0]], int(number)] = int(count)
    return uses


def _read_index(path: Path) -> Iterator[tuple[str, list[str]]]:
    """Yield each word with the offsets of its synsets, commonest sense first."""
    for line in _read_lines(path):
        fields = line.split()
        word, synset_count = fields[0], int(fields[2])
        yield word, fields[-synset_count:]


def _usable_gloss(synset: str, word: str) -> str | None:
    """The synset's gloss, unless it is offensive or has the word only with capitals, as a name."""
    head, _, gloss = synset.partition(" | ")
    if any(domain in head for domain in OFFENSIVE_DOMAINS):
        return None
    fields = head.split()
    member_count = int(fields[3], 16)
    # An adjective may carry a marker of its position, as in "ajar(p)".
    members = [re.sub(r"\(\w+\)$", "", member) for member in fields[4 : 4 + 2 * member_count : 2]]
    return gloss.strip() if word in members else None


def _read_lines(path: Path) -> list[str]:
    if not path.is_file():
        raise RecipeError(
            f"WordNet's {path.name} is not in {path.parent}. "
            "Run `apt-get install wordnet-base`, or pass --wordnet DIR."
        )
    # The licence at the top of a file is indented.
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]
