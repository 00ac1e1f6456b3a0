"""The one function that the page calls. It keeps no game state, so a lost worker loses nothing."""

import json
from importlib import import_module
from typing import Any

from .. import tables
from ..errors import MissingTableError, PoopleError
from ..history.saves import KeyNeededError
from .request import Request, View

# Each operation is the function of that name in a module that is imported on first use.
MODULES = {
    "board": "play",
    "move": "play",
    "check": "play",
    "result": "results",
    "stats": "results",
    "answer": "results",
    "review": "results",
    "solve": "explore",
    "define": "explore",
    "invite": "explore",
    "calendar": "archive",
    "export_history": "transfer",
    "import_history": "transfer",
}


def handle(text: str) -> str:
    """Answer with a `view` and the `writes` to make, an `error`, or what it still `needs`."""
    return json.dumps(_answer(json.loads(text)))


def _answer(message: dict[str, Any]) -> View:
    for name, table in message.get("tables", {}).items():
        tables.supply(name, table)
    operation = message["op"]
    request = Request(message)
    try:
        view = getattr(import_module(f".{MODULES[operation]}", __package__), operation)(request)
    except KeyNeededError as need:
        return {"needsKey": need.key}
    except MissingTableError as need:
        return {"needsTable": need.name}
    except PoopleError as error:
        return {"error": str(error)}
    return {"view": view, "writes": request.saves.writes, "setAside": request.saves.set_aside}
