"""A Hunspell dictionary: a count, then `stem/FLAGS` on each line. Its .aff file explains those."""

import codecs
import os
import re
from collections.abc import Sequence

from .collector import Collector
from .text import EncodingError, lines_of, read_bytes

_FLAGGED = re.compile(r"[^\s/]+/\S")
_ENTRY = re.compile(r"(.*?)(?:/(\S*)|\t| \w\w:|$)")  # Up to its flags, or a field like "po:noun".
_SET = re.compile(rb"(?:^|[\r\n])[ \t]*SET[ \t]+(?:microsoft-)?([!-~]+?)(?:-2533)?(?!\S)")
_CONDITION = re.compile(r"\[[^\]]+\]|.")
_ONE_FLAG = {"long": "..", "num": "[1-9][0-9]*"}  # By FLAG. Otherwise it is one character.
_NEVER_ALONE = ("FORBIDDENWORD", "ONLYINCOMPOUND")
_NEEDS_AFFIX = ("NEEDAFFIX", "PSEUDOROOT")


class Affixes:
    """What an .aff file says of the stems."""

    def __init__(self, text: str, encoding: str | None) -> None:
        self.encoding = encoding
        rows = [row for line in re.split(r"[\r\n]", text) if len(row := line.split()) > 1]

        def values(*keys: str) -> list[str]:
            return [row[1] for row in rows if row[0] in keys]

        self._one_flag = re.compile(_ONE_FLAG.get("".join(values("FLAG")[:1]), "."))
        # With AF lines, an entry has the number of its flags in their place.
        self._aliases = {str(number): flags for number, flags in enumerate(values("AF"))}
        self._needs_affix = set(values(*_NEEDS_AFFIX))
        self._marks = self._needs_affix.union(values(*_NEVER_ALONE))
        # French marks most stems as needing an affix, and gives them one that changes nothing.
        self._empty_affixes: dict[str, list[re.Pattern[str]]] = {}
        for kind, flag, *rule in rows:
            if kind in ("PFX", "SFX") and len(rule) > 1:
                self._note_if_empty(kind, flag, *rule[:3])

    def _note_if_empty(self, kind: str, flag: str, cut: str, affix: str, where: str = ".") -> None:
        added, _, flags = affix.partition("/")
        if cut == (added or "0") and self._marks.isdisjoint(self._flags(flags)):
            signs = _CONDITION.sub(_as_pattern, where)
            pattern = f"^{signs}" if kind == "PFX" else f"{signs}$"
            self._empty_affixes.setdefault(flag, []).append(re.compile(pattern))

    def _flags(self, written: str) -> list[str]:
        return self._one_flag.findall(self._aliases.get(written, written))

    def rule_out(self, stem: str, written: str) -> bool:
        """Whether a stem with these flags is no word by itself."""
        flags = self._flags(written)
        marks = self._marks.intersection(flags)
        if not marks or not marks <= self._needs_affix:
            return bool(marks)
        return not any(
            it.search(stem) for flag in flags for it in self._empty_affixes.get(flag, ())
        )


def _as_pattern(found: re.Match[str]) -> str:
    """A condition has letters, dots and sets in brackets, and nothing else is special in it."""
    if len(sign := found[0]) == 1:
        return sign if sign == "." else re.escape(sign)
    opening = "[^" if sign[1] == "^" and len(sign) > 3 else "["
    return f"{opening}{re.escape(sign[len(opening) : -1])}]"


def affixes_beside(name: str, encoding: str | None) -> Affixes | None:
    """Those of a .dic file. An `encoding` overrules their own."""
    stem, extension = os.path.splitext(name)
    path = stem + (".AFF" if extension.isupper() else ".aff")
    if extension.lower() != ".dic" or not os.path.isfile(path):
        return None
    data = read_bytes(path).removeprefix(codecs.BOM_UTF8)
    if encoding is None and (named := _SET.search(data)):
        encoding = named[1].decode()
    try:
        # Hunspell lets comments and flags be any bytes, and none of them becomes part of a word.
        text = data.decode(encoding or "utf-8", "surrogateescape")
    except (LookupError, ValueError):
        raise EncodingError(f"{path} cannot be read as {encoding!r}") from None
    return Affixes(text, encoding)


def fits(sample: Sequence[str], name: str) -> bool:
    flagged = sum(bool(_FLAGGED.match(line)) for line in sample)
    if sample and sample[0].strip().isdecimal():
        return bool(flagged) or name.lower().endswith(".dic")
    return 2 * flagged > len(sample)


def read(text: str, collector: Collector, affixes: Affixes | None = None) -> None:
    ruled_out = 0
    for at, (number, line) in enumerate(lines_of(text)):
        is_count, is_comment = at == 0 and line.strip().isdecimal(), line.startswith("\t")
        if not (is_count or is_comment) and (entry := _ENTRY.match(line)):
            if affixes and entry[2] and affixes.rule_out(entry[1], entry[2]):
                ruled_out += 1
            else:
                collector.add(number, entry[1].strip())
    note = (
        "this is a Hunspell dictionary, so only its stems were read, "
        "without the plurals and other forms that its .aff file would add"
    )
    if affixes is None:
        note += "; put that file beside it to leave out stems that are no words by themselves"
    elif ruled_out:
        note += f"; that file marks {ruled_out:,} as no words by themselves, which were left out"
    collector.notes.append(note)
