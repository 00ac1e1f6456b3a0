"""The operations that carry a history between devices."""

from typing import Literal, TypedDict

from ...edition import edition
from ...friends.people import Friends
from ...friends.player import read_player
from ...friends.records import all_saved, with_backup
from ...history import backup
from ...history.backup.importing import Change, plan_import
from ...history.history import History
from ...history.keys import FRIEND_LIST_KEY, PLAYER_KEY
from ...history.saved_json import JsonObject, dumps
from ...history.saves import Saves
from ...history.settings import SETTINGS_KEY, read_settings
from ...rules import share
from ...rules.game import Game
from ...text import counted, say
from ..request import Request


class ExportView(TypedDict):
    games: int
    hasFriends: bool  # Only the file carries them.
    file: str
    fileName: str
    link: str | None


class Totals(TypedDict):
    played: int
    solved: int
    streak: int
    bestStreak: int


class ImportView(TypedDict):
    added: list[str]
    changed: list[str]  # Games that are here already, and what becomes of each.
    leftOut: str | None
    known: int
    friends: list[str]  # What changes for the player's name and friends.
    settings: Literal["taken", "offered"] | None
    before: Totals
    after: Totals


def export_history(request: Request) -> ExportView:
    history = request.history()
    request.friends()  # This takes in any links that are waiting.
    contents = backup.backup_of(request.saves, all_saved(request.saves))
    name = edition().name.lower().replace(" ", "-")
    return {
        "games": len({history.puzzle_at(key) for key in contents.games}),
        "hasFriends": FRIEND_LIST_KEY in (contents.friends or {}),
        "file": backup.to_file(contents),
        "fileName": say("{game}-backup-{day}", game=name, day=history.today) + ".json",
        "link": backup.to_link(contents, request.site),
    }


def import_history(
    request: Request,
    *,
    text: str,
    size: int = 0,
    commit: bool = False,
    take_settings: bool = False,
) -> ImportView:
    """What a backup's `text` would add. A file over the limit sends only its `size`.

    Only `commit` adds it.
    """
    ours = request.history()
    backup.check_size(size)
    before = _totals(ours)
    incoming = backup.from_text(text)
    plan = plan_import(ours, incoming)
    settings = _fate_of_settings(request, incoming.settings, wanted=take_settings)
    merged = with_backup(request.saves, incoming.friends or {})
    texts = {key: text for key, text in dict(merged.writes).items() if text != ours.saves.text(key)}
    friends = _changes_to_friends(request, merged, set(texts))
    if commit:
        for key, saved in [*plan.history.saves.writes, *texts.items()]:
            request.saves.put(key, saved)
        if settings == "taken":
            request.saves.put(SETTINGS_KEY, dumps(incoming.settings))
    added = [change for change in plan.changes if change.before is None]
    return {
        "added": [
            say("{label}: {value}", label=it.puzzle.name, value=_standing(it.after.game))
            for it in added
        ],
        "changed": [_what_changes(each) for each in plan.changes if each.before],
        "leftOut": _left_out(ours, incoming.left_out),
        "known": plan.known,
        "friends": friends,
        "settings": settings,
        "before": before,
        "after": _totals(plan.history),
    }


def _left_out(history: History, keys: tuple[str, ...]) -> str | None:
    names = ", ".join(puzzle.name for key in keys if (puzzle := history.puzzle_at(key)))
    text = say(
        "Left out, since the puzzle has changed: {puzzles}. A backup file would bring it.",
        puzzles=names,
    )
    return text if names else None


def _changes_to_friends(request: Request, merged: Saves, keys: set[str]) -> list[str]:
    ours = request.player
    player = merged.read(PLAYER_KEY, read_player) or ours
    changes = []
    if player.ids.keys() - ours.ids.keys():
        changes.append(say("Links from that browser will count as your own"))
    if player.name.text != ours.name.text:
        changes.append(say("Your name in links: {name}", name=player.name.text or "–"))
    if keys - {PLAYER_KEY}:
        before, after = Friends(request.saves, ours).people(), Friends(merged, player).people()
        had, has = ({each for it in people for each in it.ids} for people in (before, after))
        changes += [
            say("New friend: {name}", name=it.name) for it in after if had.isdisjoint(it.ids)
        ]
        changes += [
            say("No longer listed: {name}", name=it.name) for it in before if has.isdisjoint(it.ids)
        ]
        changes.append(say("Friends' names and results are merged with those here"))
    return changes


def _fate_of_settings(
    request: Request, theirs: JsonObject | None, *, wanted: bool
) -> Literal["taken", "offered"] | None:
    """Only a device with no settings of its own takes them unasked."""
    ours = request.saves.read(SETTINGS_KEY, read_settings)
    if theirs is None or read_settings(theirs) == ours:
        return None
    return "taken" if wanted or ours is None else "offered"


def _totals(history: History) -> Totals:
    figures = history.statistics()
    return {
        "played": figures.played,
        "solved": figures.solved,
        "streak": figures.streak,
        "bestStreak": figures.best_streak,
    }


def _standing(game: Game) -> str:
    if game.solved:
        state = say("solved {score}", score=share.score(game))
    elif game.gave_up:
        state = say("given up")
    else:
        state = counted("{count} step in", "{count} steps in", game.steps)
    notes = share.notes(game) if game.solved else share.extras(game)
    return f"{state} ({', '.join(notes)})" if notes else state


def _what_changes(change: Change) -> str:
    after = change.after.game
    before = change.before.game if change.before else after
    slots = {"puzzle": change.puzzle.name, "after": _standing(after), "before": _standing(before)}
    if before == after:
        return say("{puzzle}: stays {after}, and keeps the backup's attempt too", **slots)
    if slots["before"] == slots["after"]:
        return say("{puzzle}: still {after}, but shows the backup's ladder", **slots)
    return say("{puzzle}: {after}, in place of {before}", **slots)
