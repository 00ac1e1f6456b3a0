"""What a game has published, and the file that it is written down in."""

import json
import textwrap
import tomllib
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, timedelta
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from poople_core.rules.pairs import Pair, PairDays

from ..steps import BuildError, digest

FORMAT = 1
MAX_BYTES = 10 * 2**20
NO_PAIRS = PairDays()
HEADING = """\
# This game's published days, and where its players' histories are kept. Keep it, and commit it.
# Only build.py may change it: see "The lock" in docs/own-game.md.
"""
RESTORE = "Put back a sound copy, or take the published one with `build.py lock --from SITE`."


class Identity(NamedTuple):
    """Saved games go by the day's number, so another first day makes another game."""

    target: str
    first_day: date

    def __str__(self) -> str:
        return f"{self.target.upper()} from {self.first_day}"

    @property
    def file_name(self) -> str:
        """Of the copy in the game's site. A folder may have held several games."""
        return f"poople-{self.target}-{self.first_day}.lock"

    @property
    def storage_prefix(self) -> str:
        """For any game but Poople itself."""
        dated = "" if self.first_day == POOPLE.first_day else f"-{self.first_day}"
        return f"poople-{self.target}{dated}:"


POOPLE = Identity("poop", date(2025, 8, 14))


class Day(NamedTuple):
    start: str
    par: int
    chosen: str = ""  # What the editor's starts file has for this day, if anything.


class Lock(NamedTuple):
    identity: Identity
    storage_prefix: str
    opens: int  # When day 0 does, in seconds since 1970: the earliest that it has ever been set to.
    days: tuple[Day, ...]
    words: frozenset[str]  # The accepted ones as long as the target, from which the pars follow.
    held_out: frozenset[str]
    pairs: PairDays = NO_PAIRS

    def day(self, number: int) -> Day:
        return self.days[number % len(self.days)]

    def opening(self, number: int) -> datetime:
        return datetime.fromtimestamp(self.opens, UTC) + timedelta(number)

    def as_text(self) -> str:
        """TOML, with a line to a day so that a change reads well in a diff."""
        days = (list(filter(None, day)) for day in self.days)
        body = "\n".join(
            [
                f"target = {_quoted(self.identity.target)}",
                f"first-day = {self.identity.first_day}",
                f"opens = {self.opening(0).isoformat()}",
                f"storage-prefix = {_quoted(self.storage_prefix)}",
                f"held-out = {_paragraph(self.held_out)}",
                f"words = {_paragraph(self.words)}",
                "\n[days]  # Start, par, and any entry of the starts file.",
                *(f"{number} = {_quoted(day)}" for number, day in enumerate(days)),
                *_pair_lines(self.pairs),
            ]
        )
        return f'{HEADING}format = {FORMAT}\nchecksum = "{self.checksum()}"\n{body}\n'

    def checksum(self) -> str:
        """Of what it says, so that line ends and spacing are free."""
        said = [*self[:4], sorted(self.words), sorted(self.held_out)]
        said += [self.pairs] if any(self.pairs) else []
        return digest([json.dumps(said, default=str).encode()])


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _pair_lines(pairs: PairDays) -> Iterator[str]:
    numbers = count()
    for name, part in pairs._asdict().items():
        if part:
            yield f"\n[{name}-pairs]  # Number Two's start, target and prompt."
            yield from (f"{next(numbers)} = {_quoted(pair)}" for pair in part)


def _parse_pairs(said: dict[str, Any]) -> PairDays:
    parts = (said.get(f"{name}-pairs", {}).values() for name in PairDays._fields)
    return PairDays(*(tuple(Pair(*cells) for cells in part) for part in parts))


def _paragraph(words: Iterable[str]) -> str:
    """A line begins with each initial, so that one new word does not refill every line."""
    by_initial: dict[str, list[str]] = {}
    for word in sorted(words):
        by_initial.setdefault(word[0], []).append(word)
    lines = (line for run in by_initial.values() for line in textwrap.wrap(" ".join(run), 100))
    return "\n".join(["'''", *lines, "'''"])


def parse_lock(data: bytes, source: object) -> Lock:
    try:
        said = tomllib.loads("\n".join(data.decode("utf-8-sig").splitlines()))
        if said["format"] > FORMAT:
            raise BuildError(f"{source} was written by a newer version of Poople. Upgrade first.")
        lock = Lock(
            Identity(said["target"], said["first-day"]),
            said["storage-prefix"],
            int(said["opens"].timestamp()),
            tuple(Day(*said["days"][str(number)]) for number in range(len(said["days"]))),
            frozenset(said["words"].split()),
            frozenset(said["held-out"].split()),
            _parse_pairs(said),
        )
        is_as_written = said["checksum"] == lock.checksum()
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise BuildError(f"{source} is damaged. {RESTORE}") from None
    if not is_as_written:
        raise BuildError(
            f"{source} was edited or cut short. {RESTORE} "
            "To replace a day to come, list its start under poor-starts."
        )
    return lock


def read_lock(path: Path) -> Lock | None:
    try:
        with path.open("rb") as file:
            return parse_lock(file.read(MAX_BYTES), path)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise BuildError(f"cannot read {path}: {error.strerror}") from None


def write_lock(path: Path, lock: Lock) -> None:
    """Whole or not at all."""
    unfinished = path.with_name(f"{path.name}.new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished.write_bytes(lock.as_text().encode())
        unfinished.replace(path)
    except OSError as error:
        raise BuildError(
            f"cannot write {path}: {error.strerror}. Run `build.py lock` where it can be written, "
            "and commit it, before you publish."
        ) from None
