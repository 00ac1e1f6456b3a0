"""The one function that the page calls. It keeps no game state, so a lost worker loses nothing."""

import json
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

from .. import tables
from ..errors import MissingTableError, PoopleError
from ..history.saved_json import has_newer
from ..history.saves import KeysNeededError
from ..text import say
from .catch_up import catch_up
from .request import Request

# Each operation is the function of that name in a module that is imported on first use. It takes
# the request, then its arguments by name, and its annotations become web/types.d.ts.
MODULES = {
    "board": "board.play",
    "move": "board.play",
    "check": "board.play",
    "give_up_warning": "board.play",
    "result": "after.result",
    "answer": "after.result",
    "progress": "after.progress",
    "news": "after.progress",
    "stars": "after.progress",
    "comparison": "after.versus",
    "lesson": "after.lesson",
    "review": "after.review",
    "hunt": "after.hunt",
    "blank_clue": "after.hunt",
    "guess": "after.hunt",
    "reveal": "after.hunt",
    "stats": "menu.statistics",
    "collection": "menu.collection",
    "reminder": "menu.reminder",
    "solve": "menu.solver",
    "define": "menu.solver",
    "invite": "menu.solver",
    "doublets": "menu.doublets",
    "calendar": "menu.archive",
    "greet": "friends.greeting",
    "day_table": "friends.day_table",
    "sift_chat": "friends.pasting",
    "read_finds": "friends.pasting",
    "paste": "friends.pasting",
    "standings": "friends.standings",
    "friends": "friends.friend_list",
    "nickname": "friends.friend_list",
    "change_friend": "friends.friend_list",
    "own_name": "friends.identity",
    "enrol": "friends.identity",
    "carry_home": "friends.identity",
    "claim": "friends.identity",
    "export_history": "menu.backup",
    "import_history": "menu.backup",
    "worksheet": "worksheet.editing",
}


@cache
def operation(name: str) -> Callable[..., object]:
    function: Callable[..., object] = getattr(import_module(f".{MODULES[name]}", __package__), name)
    return function


def handle(text: str) -> str:
    """Answer with a `view` and the `writes` to make, an `error`, or what it still `needs`."""
    return json.dumps(_answer(json.loads(text)))


def _answer(message: dict[str, Any]) -> dict[str, object]:
    for name, table in message.get("tables", {}).items():
        tables.supply(name, table)
    request, conflicts = Request(message), message.get("conflicts", {})
    if has_newer(message.get("saved", {})) or has_newer(conflicts):
        return {
            "error": say("Your games were saved by a newer version. Update to go on."),
            "newer": True,
        }
    try:
        news = catch_up(request, conflicts)
        view = operation(message["op"])(request, **message.get("args", {}))
    except KeysNeededError as need:
        return {"needsKeys": need.keys}
    except MissingTableError as need:
        return {"needsTable": need.name}
    except PoopleError as error:
        return {"error": str(error)}
    saves = request.saves
    return {"view": view, "writes": saves.writes, "setAside": saves.set_aside, **news}
