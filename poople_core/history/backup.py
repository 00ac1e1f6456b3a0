"""A whole history as a file or a link, and back again. Reading one changes nothing."""

import re
import zlib
from typing import NamedTuple

from ..errors import PoopleError
from ..rules.game import Game
from ..rules.share import game_name
from ..solver.course import daily_course
from . import codes, packing, records
from .codes import TooLargeError
from .records import DamagedError, Record, Settings, take
from .saves import HISTORY_KEY

FORMAT = "poople-backup"
LINK_MARK = "#/import/"
MAX_FILE_BYTES = 5_000_000
MAX_GAMES = 30_000


class ForeignError(PoopleError):
    """Something that is not a backup of this game."""


class Backup(NamedTuple):
    games: dict[str, Game]
    settings: Settings | None = None


def to_file(backup: Backup) -> str:
    """JSON, with a line for each game."""
    document = _document(backup)
    games = document.pop("games")
    lines = ",\n".join(f"{records.dumps(key)}:{records.dumps(games[key])}" for key in sorted(games))
    head = records.dumps({"format": FORMAT, **document}).removesuffix("}")
    return f'{head},"games":{{\n{lines}\n}}}}\n'


def to_link(backup: Backup, site: str) -> str | None:
    """None if the history is more than a link may hold."""
    document = _document(backup)
    target = document["target"]
    packed = {key: game for key, game in backup.games.items() if packing.fits(key, game, target)}
    document["games"] = {key: game for key, game in document["games"].items() if key not in packed}
    notes, pars, steps = packing.pack(packed)
    sections = (records.dumps(document).encode() + b"\n", notes + b"\n", pars + b"\n", steps)
    code = codes.seal(*sections)
    if len(code) > codes.MAX_CODE_LENGTH or sum(map(len, sections)) > codes.MAX_UNPACKED_BYTES:
        return None
    return site + LINK_MARK + code


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise TooLargeError(f"This is too big for a backup: the limit is {MAX_FILE_BYTES:,} bytes.")


def from_bytes(data: bytes) -> Backup:
    check_size(len(data))
    wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    return from_text(data.decode("utf-16" if wide else "utf-8-sig", errors="replace"))


def from_text(text: str) -> Backup:
    """A backup file's text, or any text with a backup link in it."""
    check_size(len(text))
    text = codes.LINE_BREAKS.sub("", text)
    link = re.search(r"(?:#|%23)/import/", text)
    try:
        if link:
            return _checked(_link_document(text[link.end() :]))
        if f'"{FORMAT}"' in text:
            # An email or a note may have put words around it.
            return _checked(_ours(text[text.find("{") : text.rfind("}") + 1]))
    except DamagedError as error:
        raise PoopleError(f"This backup is damaged: {error}.") from None
    raise ForeignError(f"This is not a {game_name()} backup.")


def _document(backup: Backup) -> Record:
    games = {key: records.game_to_record(game) for key, game in backup.games.items()}
    document = {"v": records.VERSION, "target": daily_course().target, "games": games}
    if backup.settings:
        document["settings"] = records.settings_to_record(backup.settings)
    return {**document, "check": _checksum(games)}


def _checksum(games: Record) -> str:
    return f"{zlib.crc32(records.dumps(games).encode()):08x}"


def _ours(text: str) -> Record:
    document = records.loads(text)
    records.check_version(document, "backup")
    if take(document, "target", str) != daily_course().target:
        raise ForeignError(f"This backup belongs to another game, not to {game_name()}.")
    return document


def _link_document(code: str) -> Record:
    sections = codes.unseal(code).split(b"\n")
    if len(sections) != 4:
        raise ForeignError(f"This link does not hold a {game_name()} backup.")
    head, notes, pars, steps = sections
    document = _ours(head.decode("latin-1"))
    _check_count(len(pars))
    take(document, "games", dict).update(packing.unpack(notes, pars, steps, daily_course().target))
    return document


def _check_count(games: int) -> None:
    if games > MAX_GAMES:
        raise TooLargeError(f"This backup has too many games: the limit is {MAX_GAMES:,}.")


def _checked(document: Record) -> Backup:
    saved = take(document, "games", dict)
    _check_count(len(saved))
    games = {}
    for key in saved:
        if not HISTORY_KEY.fullmatch(key):
            raise DamagedError(f"{key[:40]!r} names no puzzle")
        games[key] = records.game_from_record(take(saved, key, dict))
    canonical = {key: records.game_to_record(game) for key, game in games.items()}
    if take(document, "check", str) != _checksum(canonical):
        raise DamagedError("its games were changed after it was made")
    if "settings" not in document:
        return Backup(games)
    return Backup(games, records.settings_from_record(take(document, "settings", dict)))
