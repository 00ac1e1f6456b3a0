"""What a site's owner asks of a daily game: build.py's flags or an edition file's keys, checked."""

import re
from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, time
from pathlib import Path
from typing import NamedTuple

from poople_core.edition import POOPLE_EPOCH_MS, POOPLE_TURNS, Edition
from poople_core.words.letters import JOINERS
from poople_core.words.wordfile import Reading

from ..steps import BuildError

STANDARD_TARGET = "poop"
MAX_NAME = 24  # Any more would not fit the header of a small phone.
FIRST_YEARS = range(2000, 2100)
DEFAULT_READING = Reading()
_TURN = re.compile(
    r"([01]?\d|2[0-3]):([0-5]\d)(?::00)? ?(?:Z|UTC)?(?:([-−+])(0?\d|1[0-4])(?::([0-5]\d))?)?"
)
_ORIGIN = re.compile(r"https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?")


class Recipe(NamedTuple):
    """With every field at its default, it makes Poople itself. docs/own-game.md explains them."""

    target: str | None = None
    words: Path | None = None
    reading: Reading = DEFAULT_READING
    name: str | None = None
    first_day: str | None = None
    language: str | None = None
    fold_accents: bool = False
    keep_letters: str = ""
    frequencies: Path | None = None
    starts: Path | None = None
    pairs: Path | None = None
    translation: Path | None = None
    frequency_column: str | None = None
    dictionary: str | None = None
    accepted: Sequence[Path] = ()
    everyday: Sequence[Path] = ()
    not_everyday: Sequence[Path] = ()
    never_shown: Sequence[Path] = ()
    refused: Sequence[Path] = ()
    poor_starts: Sequence[Path] = ()
    group_words: Sequence[Path] = ()
    person_words: Sequence[Path] = ()
    lavatory_words: Sequence[Path] = ()
    licence: str | None = None
    licence_file: Path | None = None
    credit: str | None = None
    lavatory: bool | None = None
    day_turns: str | None = None
    keyboard: Sequence[str] = ()
    logo: Path | None = None
    colours: Mapping[str, Mapping[str, str]] | None = None
    embed: Sequence[str] = ()
    lock: Path | None = None  # Beside its edition file.

    @property
    def has_own_words(self) -> bool:
        return bool(self.words or self.dictionary)

    @property
    def corrects_words(self) -> bool:
        return any(
            (self.accepted, self.everyday, self.not_everyday, self.never_shown, self.refused)
        )

    def check(self) -> None:
        """An option that would do nothing is a mistake."""
        lists = self.poor_starts, self.group_words, self.person_words, self.lavatory_words
        files = self.words, self.frequencies, self.starts, self.pairs, self.corrects_words, *lists
        language = (self.language_tag() or "en").partition("-")[0]
        own, reading = self.has_own_words, self.reading
        for is_given, can_apply, fault in (
            (reading.format, self.words, "--format applies only to a --words file"),
            (reading.skip_names, own, "--skip-names applies only to --words or a dictionary"),
            (reading.encoding, any(files), "--encoding applies only to files of words"),
            (self.frequency_column, self.frequencies, "--frequency-column needs --frequencies"),
            (self.keep_letters, self.fold_accents, "--keep-letters needs --fold-accents"),
            (self.dictionary, not self.words, "Give --words or a dictionary, not both"),
            (self.dictionary, self.language, "A dictionary needs a --language, such as es"),
            (
                language != "en",
                own,
                f"Poople's words are English. For {language}, give --words, or name a dictionary "
                "in an edition file: see docs/own-game.md",
            ),
            (
                self.licence or self.licence_file or self.credit,
                own,
                "licence, licence-file and credit apply only to --words or a dictionary",
            ),
        ):
            if is_given and not can_apply:
                raise BuildError(f"{fault}.")

    def edition(self, target: str, likely_language: str) -> Edition:
        has_jokes = target == STANDARD_TARGET if self.lavatory is None else self.lavatory
        lavatory = target if has_jokes else ""
        language = self.language_tag() or likely_language
        return Edition(self._name(target), self._epoch(), language, lavatory, *self._turn())

    def embedders(self) -> list[str]:
        origins = [site.strip().lower().removesuffix("/") for site in self.embed]
        for origin in origins:
            if not _ORIGIN.fullmatch(origin):
                raise BuildError(
                    "embed lists sites with no path, such as https://www.example.org or "
                    f"https://*.example.org, and {origin!r} is not one."
                )
        return origins

    def language_tag(self) -> str | None:
        if self.language is None:
            return None
        if not (tag := re.fullmatch("([A-Za-z]{2,3})((?:[-_][A-Za-z0-9]{2,8})*)", self.language)):
            raise BuildError(
                f"--language must be a tag such as fr, he or pt-BR, not {self.language!r}."
            )
        return tag[1].lower() + tag[2].replace("_", "-")

    def _name(self, target: str) -> str:
        if self.name is None:
            return "Poople" if target == STANDARD_TARGET else f"{target.capitalize()} Ladder"
        name = " ".join(self.name.split())
        seen = re.sub(f"[{JOINERS}]", "", name).strip()  # Persian and emoji are written with them.
        if not seen or len(name) > MAX_NAME or not seen.isprintable():
            raise BuildError(f"--name must be 1 to {MAX_NAME} visible characters, not {name!r}.")
        return name

    def _epoch(self) -> int:
        if self.first_day is None:
            return POOPLE_EPOCH_MS
        try:
            day = date.fromisoformat(self.first_day)
        except ValueError:
            day = date.min
        if day.year not in FIRST_YEARS:
            raise BuildError(
                f"--first-day must be a date of this century, written YYYY-MM-DD, "
                f"not {self.first_day!r}."
            )
        return int(datetime.combine(day, time(8), UTC).timestamp()) * 1000

    def _turn(self) -> tuple[int, int]:
        if self.day_turns is None:
            return POOPLE_TURNS, 0
        if not (found := _TURN.fullmatch(self.day_turns.strip())):
            raise BuildError(
                'day-turns must be a time on the 24-hour clock, such as "06:00" for UTC or '
                f'"00:00 UTC+1", not {self.day_turns!r}.'
            )
        hour, minute, sign, hours, minutes = found.groups("0")
        zone = int(hours) * 60 + int(minutes)
        return int(hour) * 60 + int(minute), zone if sign == "+" else -zone
