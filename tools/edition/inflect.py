"""A script: lists a Hunspell dictionary's words, inflected forms included, with their frequencies.

It runs apart from the build, with packages of its own. `dictionary.py` starts it.
"""

import json
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

import wordfreq
from spylls.hunspell import Dictionary

SHORT = 5  # Longer words count only if wordfreq has met them: most are forms that nobody uses.


def possible_forms(dictionary: Dictionary) -> Iterator[tuple[str, str]]:
    """Every word with its stem, and some non-words. Looking up wordfreq's would take minutes."""
    affixes = dictionary.aff

    def suffixed(stem: str, flags: set[str]) -> Iterator[tuple[str, set[str]]]:
        for rule in (rule for flag in flags for rule in affixes.SFX.get(flag, ())):
            if stem.endswith(rule.strip) and rule.cond_regexp.search(stem):
                yield stem.removesuffix(rule.strip) + rule.add, rule.flags

    for entry in dictionary.dic.words:
        once = list(suffixed(entry.stem, entry.flags))
        twice = [form for stem, flags in once for form in suffixed(stem, flags)]
        for form, flags in [(entry.stem, set()), *once, *twice]:
            yield form, entry.stem
            for flag in entry.flags | flags:
                for rule in affixes.PFX.get(flag, ()):
                    if rule.add.isalpha() and form.startswith(rule.strip):
                        yield rule.add + form.removeprefix(rule.strip), entry.stem


def zipf_values(dictionary: Dictionary, language: str, forms: Iterable[str]) -> dict[str, float]:
    """As the dictionary spells them. Abbreviations in capitals and free compounds are left out."""
    shares = wordfreq.get_frequency_dict(language)
    found = {}
    for form in sorted(forms):
        share = shares.get(form.casefold())
        if share and stem_flags(dictionary, form) is not None:
            found[form] = round(wordfreq.freq_to_zipf(share), 2)
        elif not share and is_plain_short_word(dictionary, form):
            found[form] = 0.0
    return found


def is_plain_short_word(dictionary: Dictionary, form: str) -> bool:
    """Not an ordinal with raised letters, as xxᵉ, nor a symbol that keeps its case, as kcal."""
    if len(form) > SHORT or not form.isalpha() or not unicodedata.is_normalized("NFKC", form):
        return False
    flags = stem_flags(dictionary, form)
    return flags is not None and dictionary.aff.KEEPCASE not in flags


def stem_flags(dictionary: Dictionary, form: str) -> set[str] | None:
    """None unless the dictionary accepts the form as it is written."""
    forbidden = dictionary.aff.FORBIDDENWORD
    if form[1:] != form[1:].lower():
        return None
    if forbidden and dictionary.dic.has_flag(form, forbidden, for_all=True):
        return None
    readings = dictionary.lookuper.good_forms(form, capitalization=False, compound_forms=False)
    return next((set(reading.flags()) for reading in readings), None)


def words_and_stems(dictionary: Dictionary, language: str, longest: int) -> list[object]:
    """Each word's Zipf value, and the stem of each that has only one."""
    stems: dict[str, set[str]] = {}
    for form, stem in possible_forms(dictionary):
        if len(form) <= longest:
            stems.setdefault(form, set()).add(stem)
    words = zipf_values(dictionary, language, stems)
    return [words, {word: min(stems[word]) for word in words if len(stems[word]) == 1}]


if __name__ == "__main__":
    files, language, longest, report = sys.argv[1:]
    if language not in wordfreq.available_languages():
        sys.exit(f"wordfreq has only: {' '.join(sorted(wordfreq.available_languages()))}")
    found = words_and_stems(Dictionary.from_files(files), language, int(longest))
    Path(report).write_text(json.dumps(found))
