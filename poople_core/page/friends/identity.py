"""The player's own name and id, and bringing two browsers of theirs together."""

from typing import TypedDict

from ...errors import PoopleError
from ...friends.names import is_cut, renamed
from ...friends.own_results import as_newest, import_path
from ...friends.player import Player, read_player, write_player
from ...friends.records import all_saved
from ...history import backup
from ...history.keys import PLAYER_KEY
from ...text import say
from ..request import Request

LONGEST_WITH_FRIENDS = 8_000  # Some apps hand on no longer an address.


class NameView(TypedDict):
    name: str
    standIn: str  # What a friend is called while the name is empty.
    cut: bool  # More was typed than a name holds.


def save_player(request: Request, player: Player) -> None:
    if player != request.saves.read(PLAYER_KEY, read_player):
        request.saves.write(PLAYER_KEY, write_player(player))


def enrol(request: Request) -> None:
    """A link with the player's id has been shared, so from now on backups carry that id."""
    save_player(request, request.player)


def own_name(request: Request, *, name: str | None = None) -> NameView:
    """The name in the player's links, after changing it to `name`."""
    player = request.player
    if name is not None:
        player = player._replace(name=renamed(player.signature, name, request.now))
        save_player(request, player)
    return {"name": player.name.text, "standIn": "", "cut": is_cut(name or "")}


def carry_home(request: Request, *, moving: bool = False) -> str:
    """A path that takes this browser's games and identity to the player's usual one. If the site
    is `moving`, it is their whole history, just as it is."""
    request.friends()
    company = all_saved(request.saves)
    if PLAYER_KEY in company and not moving:
        company |= as_newest(request.player, request.now)
    contents = backup.backup_of(request.saves, company)
    contents = contents if moving else contents._replace(settings=None)
    link = backup.to_link(contents, "", with_friends=True)
    if not moving and (not link or len(link) > LONGEST_WITH_FRIENDS):
        link = backup.to_link(contents, "")
    if not link:
        raise PoopleError(say("Your history is too long for a link. Carry it in a backup file."))
    return link.removeprefix("#/")


def claim(request: Request, *, friend: str) -> str | None:
    """A path that makes a friend's results and ids the player's own: it was them all along."""
    enrol(request)
    friends, history = request.friends(), request.history()
    ids = friends.listed(friend).ids
    return import_path(history, friends.entries(ids, range(history.today + 1)), ids)
