"""The list of friends: each one's record against the player, and changes to it."""

from typing import Literal, TypedDict

from ...friends.names import is_cut
from ...friends.own_results import import_path
from ...friends.standings import head_to_head
from ..request import Request
from .identity import NameView
from .standings import own_scores


class FriendView(TypedDict):
    ids: list[str]  # One for each of their browsers.
    name: str
    won: int  # By the player.
    tied: int
    lost: int
    last: int | None  # The day of their latest result.


class FriendsView(TypedDict):
    friends: list[FriendView]
    ownBrowsers: int  # Those that were joined to the player, without their games.
    ownGames: str | None  # A path to the import of any that the history lacks.


def friends(request: Request) -> FriendsView:
    history, friends = request.history(), request.friends()
    ours, days = own_scores(history), range(history.today + 1)
    views: list[FriendView] = []
    for person in sorted(friends.people(), key=lambda person: person.name.casefold()):
        theirs = friends.scores(person, days)
        won, tied, lost = head_to_head(ours, theirs)
        views.append(
            {
                "ids": person.ids,
                "name": person.name,
                "won": won,
                "tied": tied,
                "lost": lost,
                "last": max(theirs, default=None),
            }
        )
    joined = friends.own_ids() - friends.player.ids.keys()
    return {
        "friends": views,
        "ownBrowsers": len(joined),
        "ownGames": import_path(history, friends.entries(friends.own_ids(), days), sorted(joined)),
    }


def nickname(request: Request, *, friend: str, name: str | None = None) -> NameView:
    """What the player calls a friend, after changing it to `name`."""
    friends = request.friends()
    if name is not None:
        friends.rename(friends.listed(friend), name, request.now)
        friends.save()
    person = friends.listed(friend)
    return {"name": friends.alias(person.ids), "standIn": person.given, "cut": is_cut(name or "")}


def change_friend(
    request: Request,
    *,
    friend: str | None,
    change: Literal["join", "separate", "remove"],
    other: str | None = None,
) -> None:
    """In a separation, None means the player."""
    friends = request.friends()
    match change:
        case "join":
            friends.join(friends.listed(friend).ids[0], friends.listed(other).ids[0])
        case "separate":
            friends.separate(friends.listed(friend).ids if friend else friends.own_ids())
        case "remove":
            friends.remove(friends.listed(friend))
    friends.save()
