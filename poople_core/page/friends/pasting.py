"""Taking in a chat. The page has it sifted and read in pieces, so that it can show progress, and
then kept all at once."""

from contextlib import suppress
from functools import lru_cache

from ...errors import PoopleError
from ...friends import chat, links
from ...friends.names import Name, read_name, stand_in, write_name
from ...friends.own_results import import_path
from ...friends.people import Friends
from ...friends.result_code import read_days_code
from ...friends.results import better, entry_of
from ...history.history import History
from ...modes.dated import path_of
from ...modes.destination import PageLink
from ...rules.puzzle import Puzzle
from ...text import say
from ..request import Request
from .paste_report import Fates, PasteView, report

CHALLENGES_OFFERED = 5
UNREAD = ("cut", "newer", "bare")


def sift_chat(
    request: Request, *, text: str, following: str = "", size: int = 0, found: int = 0
) -> list[str]:
    """The finds in one piece of a chat of `size` bytes, in which some have been `found` so far."""
    chat.check_limits(size, found)
    return chat.finds_in(text, following, request.site)


def read_finds(request: Request, *, finds: list[str], found: int = 0) -> list[str]:
    """Some of the finds, with each code unpacked and held to the rules."""
    chat.check_limits(0, found)
    return [_unpacked(find) for find in finds]


def _unpacked(find: str) -> str:
    kind, _, code = find.partition(" ")
    if kind == "code":
        with suppress(PoopleError):
            player, name, day, game, other_ids = read_days_code(code)
            if day is not None:
                fields = day, player, write_name(name), entry_of(game), code
                kind = "result" if links.is_legal(game) else "illegal"
                return " ".join(map(str, (kind, *fields, *other_ids)))
    return find


def paste(request: Request, *, finds: list[str], welcome_back: bool = False) -> PasteView:
    request.saves.keys()  # Or the finds would be sent again for each batch of results.
    friends, history = request.friends(), request.history()
    lines = [find.split(" ") for find in finds]
    results = [line for line in lines if line[0] in ("result", "illegal")]
    if welcome_back:
        for player in dict.fromkeys(line[2] for line in results if line[0] == "result"):
            friends.welcome_back(player)
    fates, own = _keep(request, friends, results)
    codes = {line[5] for line in results}
    paths = [line[1] for line in lines if line[0] == "path" and line[1].split("/")[-1] not in codes]
    days = [day for line in results if (day := int(line[1])) <= history.today]
    offers = [_way_to(history, max(days))] if days else []
    if path := import_path(history, own):
        offers.append({"label": say("Add my results from another browser"), "path": path})
    return report(fates, offers + _offers(paths), [line[0] for line in lines if line[0] in UNREAD])


def _keep(
    request: Request, friends: Friends, results: list[list[str]]
) -> tuple[Fates, dict[int, str]]:
    """What became of each result, and the player's own."""
    last_day = request.history().today + links.DAYS_AHEAD
    kept: list[tuple[str, str, int]] = []
    in_links: dict[str, Name] = {}
    own: dict[int, str] = {}
    for kind, number, player, saved_name, entry, _, *other_ids in results:
        day, name = int(number), _name(saved_name)
        in_links[player] = max(name, in_links.get(player, name))
        if kind == "result":
            kind = "early" if day > last_day else friends.keep(player, name, day, entry, other_ids)
        if kind == "own":
            own[day] = better(own.get(day, ""), entry)
        kept.append((kind, player, day))
    friends.save()
    names = {each: name.text or stand_in() for each, name in in_links.items()}
    names |= {each: person.name for person in friends.people() for each in person.ids}
    fates: Fates = {}
    for fate, player, day in kept:
        name_shown = "" if fate == "own" else names[player]
        fates.setdefault(fate, {}).setdefault(name_shown, set()).add(day)
    return fates, own


@lru_cache(maxsize=64)
def _name(saved: str) -> Name:
    return read_name({"name": saved}, "name")


def _offers(paths: list[str]) -> list[PageLink]:
    """Where the chat's other links lead, for an app that cannot open them."""
    backups: dict[str, str] = {}
    challenges: dict[str, str] = {}
    for path in paths:
        match path.split("/"):
            case ["challenge", start, target, *_]:
                challenges[say("Challenge: {puzzle}", puzzle=Puzzle(start, target).name)] = path
            case _:
                backups[say("Import the backup")] = path
    offers = [*backups.items(), *list(challenges.items())[-CHALLENGES_OFFERED:]]
    return [{"label": label, "path": path} for label, path in offers]


def _way_to(history: History, day: int) -> PageLink:
    path, game = path_of(day, history.today), history.game_on(day)
    if game and game.finished:
        label = say("See the table for #{day}", day=day)
        return {"label": label, "path": f"{path}/table".lstrip("/")}
    return {"label": say("Play #{day}", day=day), "path": path}
