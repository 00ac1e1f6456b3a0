"""Words from a pinned Hunspell dictionary on npm, in tiers by wordfreq. Neither is committed."""

import json
import re
import subprocess
import tarfile
from pathlib import Path
from typing import NamedTuple

from poople_core.words import lexicon
from poople_core.words.letters import DOTTED_I_LANGUAGES
from poople_core.words.wordfile import WordFile, spelling

from ..steps import BuildError, cached, find_program
from .usage import run_with_dictionaries, tier_for

PINNED = re.compile(r"dictionary(-[a-z0-9]+)+@\d+\.\d+\.\d+")
INFLECT = Path(__file__).with_name("inflect.py")


class Dictionary(NamedTuple):
    licence: str  # The text of its own notice.
    zipf_values: dict[str, float]  # log10 of each word's uses in a billion, or 0.
    stems: dict[str, str]  # Of the words that have only one.

    def as_word_file(self, language: str, skip_names: bool) -> WordFile:
        """ß is played as SS, as in German crosswords. wordfreq does not tell them apart either."""
        tiers: dict[str, int] = {}
        is_dotted = language.partition("-")[0] in DOTTED_I_LANGUAGES
        for written, zipf in self.zipf_values.items():
            word = spelling(written, is_dotted).replace("ß", "ss")
            if len(word) in lexicon.LENGTHS and not (skip_names and written[0].isupper()):
                tiers[word] = min(tier_for(zipf), tiers.get(word, lexicon.RARE))
        return WordFile(list(tiers), tiers, {}, 0, [], is_dotted)


def fetch(package: str, language: str) -> Dictionary:
    if not PINNED.fullmatch(package):
        raise BuildError(
            f"dictionary must be an npm package with its version, such as dictionary-es@4.0.0, "
            f"not {package!r}."
        )
    language, longest = language.partition("-")[0], str(lexicon.LENGTHS[-1])

    def make(scratch: Path) -> bytes:
        folder, report = _unpacked(package, scratch), scratch / "report"
        run_with_dictionaries(INFLECT, folder / "index", language, longest, report)
        licence = folder / "license"
        notice = licence.read_text("utf-8") if licence.exists() else ""
        return json.dumps([notice, *json.loads(report.read_bytes())]).encode()

    inputs = [INFLECT.read_bytes(), *map(str.encode, (package, language, longest))]
    return Dictionary(*json.loads(cached(f"Listing the words of {package}", inputs, make)))


def _unpacked(package: str, scratch: Path) -> Path:
    """npm checks the download against its checksum, and none of its code is run."""
    command = [
        find_program("npm") or "npm",
        "pack",
        "--ignore-scripts",
        "--loglevel=error",
        package,
    ]
    if subprocess.run(command, cwd=scratch, stdout=subprocess.DEVNULL).returncode:
        raise BuildError(f"npm could not fetch {package}. Check its name and your connection.")
    with tarfile.open(next(scratch.glob("*.tgz"))) as archive:
        archive.extractall(scratch, filter="data")
    return scratch / "package"
