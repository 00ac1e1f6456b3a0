"""How much a language uses each of its words, by wordfreq, and the tier that this earns."""

import json
import sys
from pathlib import Path

from poople_core.words import lexicon

from ..environment import packages_apart
from ..steps import cached, run
from ..words.tiers import COMMON_ZIPF, COMMONEST_ZIPF, EVERYDAY_ZIPF

# wordfreq is installed apart from the build, so another process asks it.
REPORT = """import json, pathlib, sys, wordfreq
language, longest, report = sys.argv[1:]
is_known = language in wordfreq.available_languages()
shares = wordfreq.get_frequency_dict(language) if is_known else {}
short = (word for word in shares if len(word) <= int(longest))
values = {word: round(wordfreq.freq_to_zipf(shares[word]), 2) for word in short}
pathlib.Path(report).write_text(json.dumps(values))"""


def zipf_values(language: str) -> dict[str, float]:
    """log10 of each case-folded word's uses in a billion. Empty if wordfreq lacks the language."""
    arguments = language.partition("-")[0], str(lexicon.LENGTHS[-1] + 2)  # ß is folded to ss.

    def make(scratch: Path) -> bytes:
        run_with_dictionaries("-c", REPORT, *arguments, scratch / "report")
        return (scratch / "report").read_bytes()

    report = cached(f"Reading wordfreq's words of {language}", map(str.encode, arguments), make)
    return dict(json.loads(report))


def run_with_dictionaries(*arguments: str | Path) -> None:
    """Runs Python where it can import wordfreq and spylls."""
    run(sys.executable, "-P", *arguments, env={"PYTHONPATH": str(packages_apart("dictionaries"))})


def tier_for(zipf: float) -> int:
    """By the same bounds as Poople's own words."""
    return 1 + sum(zipf < bound for bound in (COMMONEST_ZIPF, COMMON_ZIPF, EVERYDAY_ZIPF))
