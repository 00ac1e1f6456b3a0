"""A whole history as a file or a link, and back again. Reading one changes nothing.

A backup carries each record just as it was saved, so its checksum holds in every version.
"""

import re
import zlib
from typing import NamedTuple

from ...edition import POOPLE_EPOCH_MS, edition
from ...errors import PoopleError
from ...solver.distances import daily_distances
from ...text import figure, say
from .. import codes
from ..formats import read_record
from ..keys import PLAYER_KEY, PUZZLE_KEY
from ..saved_json import VERSION, DamagedError, JsonObject, dumps, loads, take, version_of
from ..saves import Saves
from ..settings import SETTINGS_KEY, read_settings
from . import packing
from .salvage import salvage

FORMAT = "poople-backup"
LINK_MARK = "#/import/"
MAX_FILE_BYTES = 12_000_000  # More than any browser lets a site store.
# A link is opened with one tap, and compresses well, so it is held to a few seconds' work.
MAX_LINK_GAMES = 10_000
MAX_LINK_STEPS = 200_000


class Backup(NamedTuple):
    games: dict[str, JsonObject]
    settings: JsonObject | None = None
    friends: dict[str, JsonObject] | None = None  # Their records and the player's, carried unread.
    left_out: tuple[str, ...] = ()  # The keys of games that a link could not bring.


def backup_of(saves: Saves, friends: dict[str, JsonObject]) -> Backup:
    keys = sorted(filter(PUZZLE_KEY.fullmatch, saves.keys()))
    for key in keys:
        saves.read(key, read_record)  # This sets a damaged one aside.
    saves.read(SETTINGS_KEY, read_settings)
    settings = saves.text(SETTINGS_KEY)
    games = {key: loads(text) for key in keys if (text := saves.text(key))}
    return Backup(games, loads(settings) if settings else None, friends or None)


def to_file(backup: Backup) -> str:
    """JSON, with a line for each game."""
    lines = ",\n".join(
        f"{_spaceless(key)}:{_spaceless(each)}" for key, each in backup.games.items()
    )
    head = _spaceless({"format": FORMAT, **_head(backup)}).removesuffix("}")
    text = f'{head},"games":{{\n{lines}\n}}}}\n'
    check_size(len(text))
    return text


def to_link(backup: Backup, site: str, *, with_friends: bool = False) -> str | None:
    """None if the history is more than a link may hold. Years of friends would overfill one."""
    if not with_friends:
        player = (backup.friends or {}).get(PLAYER_KEY)
        backup = backup._replace(friends={PLAYER_KEY: player} if player else None)
    target = daily_distances().target
    packed = {
        key: fields for key, fields in backup.games.items() if packing.fits(key, fields, target)
    }
    rest = {key: fields for key, fields in backup.games.items() if key not in packed}
    head = _spaceless({**_head(backup), "games": rest}).encode()
    notes, pars, steps = packing.pack(packed, VERSION)
    sections = (head + b"\n", notes + b"\n", pars + b"\n", steps)
    if _overfills_link(head, notes, steps) or sum(map(len, sections)) > codes.MAX_UNPACKED_BYTES:
        return None
    code = codes.seal(*sections)
    return site + LINK_MARK + code if len(code) <= codes.MAX_CODE_LENGTH else None


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise PoopleError(
            say(
                "This is too big for a backup: the limit is {limit} bytes.",
                limit=figure(MAX_FILE_BYTES),
            )
        )


def from_text(text: str) -> Backup:
    """A backup file's text, or any text with a backup link in it."""
    check_size(len(text))
    text = codes.LINE_BREAKS.sub("", text)
    link = re.search(r"(?:#|%23)/import/", text)
    try:
        if link:
            return _from_link(text[link.end() :])
        if f'"{FORMAT}"' in text:
            # An email or a note may have put words around it.
            return _checked(_ours(text[text.find("{") : text.rfind("}") + 1]))
    except DamagedError as error:
        # Translators: {reason} is one of the clauses that begin in lower case. They also explain a
        # damaged link, so word them to suit either.
        raise PoopleError(say("This backup is damaged: {reason}.", reason=error)) from None
    raise PoopleError(say("This is not a {name} backup.", name=edition().name))


def _spaceless(value: object) -> str:
    """Reading ignores white space and its escapes in links, so any that is meant is escaped."""
    return dumps(value).replace(" ", r"\u0020").replace("%", r"\u0025").replace("#", r"\u0023")


def _head(backup: Backup) -> JsonObject:
    head = {"v": VERSION, "target": daily_distances().target, "check": _checksum(backup.games)}
    if edition().epoch != POOPLE_EPOCH_MS:
        head["epoch"] = edition().epoch
    if backup.friends:
        head.update(company=backup.friends, company_check=_checksum(backup.friends))
    return {**head, "settings": backup.settings} if backup.settings else head


def _checksum(games: JsonObject) -> str:
    return f"{zlib.crc32(dumps(games).encode()):08x}"


def _ours(text: str) -> JsonObject:
    document = loads(text)
    version_of(document)
    theirs = take(document, "target", str), document.get("epoch", POOPLE_EPOCH_MS)
    if theirs != (daily_distances().target, edition().epoch):
        raise PoopleError(
            say("This backup belongs to another game, not to {name}.", name=edition().name)
        )
    return document


def _overfills_link(head: bytes, notes: bytes, steps: bytes) -> bool:
    games = notes.count(b",") + notes.count(b"+") + head.count(b"{")
    return games > MAX_LINK_GAMES or len(steps) + head.count(b"-") > MAX_LINK_STEPS


def _from_link(code: str) -> Backup:
    sections = codes.unseal(code).split(b"\n")
    if len(sections) != 4:
        raise PoopleError(say("This link does not hold a {name} backup.", name=edition().name))
    head, notes, pars, steps = sections
    if _overfills_link(head, notes, steps):
        raise PoopleError(
            say(
                "This link holds too much: the limit is {games} games and {steps} steps. "
                "Use a backup file.",
                games=figure(MAX_LINK_GAMES),
                steps=figure(MAX_LINK_STEPS),
            )
        )
    document = _ours(head.decode("latin-1"))
    games = take(document, "games", dict)
    packed = list(packing.read_notes(notes, pars, document["target"], document["v"]))
    stream = iter(steps)
    try:
        unpacked = {each.key: packing.unpack(each, stream) for each in packed}
        return _checked({**document, "games": games | unpacked})
    except DamagedError:
        # The code's own checksum holds, so it is the schedule that has changed.
        if not (salvaged := salvage(packed, steps)):
            raise
    games |= salvaged[0]
    whole = _checked({**document, "games": games, "check": _checksum(games)})
    return whole._replace(left_out=tuple(salvaged[1]))


def _checked(document: JsonObject) -> Backup:
    games = take(document, "games", dict)
    for key in games:
        if not PUZZLE_KEY.fullmatch(key):
            raise DamagedError(say("{key} names no puzzle", key=repr(key[:40])))
    if take(document, "check", str) != _checksum(games):
        raise DamagedError(say("its games were changed after it was made"))
    for key in games:
        read_record(take(games, key, dict))
    settings = take(document, "settings", dict) if "settings" in document else None
    if settings is not None:
        read_settings(settings)
    friends = take(document, "company", dict) if "company" in document else None
    if friends is not None and take(document, "company_check", str) != _checksum(friends):
        raise DamagedError(say("its friends were changed after it was made"))
    return Backup(games, settings, friends)
