"""Runs inside Pyodide: uses every operation of the page, to see which modules that imports."""

import json
import sys
import traceback
from typing import Any

from poople_core import shortest_path, start_word
from poople_core.page import bridge
from poople_core.rules.daily import opens_at
from poople_core.tables import supply

TODAY = 10
saved: dict[str, str] = {}
used: set[str] = set()


def ask(op: str, **args: object) -> Any:
    used.add(op)
    tables = {"definitions.txt": "word\tits meaning", "doublets.txt": "one\tore\tA prompt"}
    tables |= {"definitions-5.txt": "", "tact.txt": "", "pairs.txt": "one\tore\tA prompt"}
    request = {"op": op, "args": args, "now": opens_at(TODAY), "saved": saved, "tables": tables}
    reply = json.loads(bridge.handle(json.dumps(request)))
    saved.update(reply.get("writes", ()))
    return reply.get("view")


def ask_at(path: str, op: str, **args: object) -> Any:
    return ask(op, address={"path": path}, **args)


def rehearse() -> str:
    """The files of all imported modules, one to a line."""
    ladder = shortest_path(start_word(TODAY))
    assert ladder
    assert ask_at("", "board")
    assert ask_at("", "check", word="é")
    assert ask_at("", "give_up_warning")
    for _ in range(3):
        assert ask_at("", "move", move={"action": "hint"})
    for word in ladder[1:]:
        assert ask_at("", "move", move={"action": "enter", "word": word})
    for op in ("result", "review", "hunt", "progress", "news", "comparison"):
        assert ask_at("", op), op
    ask_at("", "lesson")
    ask_at("two", "board")
    ask_at("", "blank_clue", number=1)
    assert ask_at("", "guess", word="é")
    ask_at("", "reveal")
    assert ask("stats")
    assert ask("stars")
    assert ask("collection")
    assert ask("reminder", local="2025-08-24T09:10")
    replay = {"path": "", "replay": True}
    assert ask("board", address=replay)
    for word in ladder[1:]:
        assert ask("move", address=replay, move={"action": "enter", "word": word})
    assert ask("calendar", month="2025-08")
    assert ask_at("archive/0", "answer", spoil=True)
    assert ask_at(ask_at("", "comparison")["challenge"].partition("#/")[2], "board")
    ask_at("unlimited/easy", "board")
    assert ask("doublets")
    assert ask("invite", start=ladder[0], target=ladder[1])
    assert ask("solve", start=ladder[0], target=ladder[-1], everyday=True)
    assert ask("define", word="word")
    link = ask_at("", "board")["ending"]["share"].split()[-1]
    chat = f"{link} %23/challenge/one/two"
    assert ask("paste", finds=ask("read_finds", finds=ask("sift_chat", text=chat)))["links"]
    for op in ("board", "greet"):
        assert ask_at(link.removeprefix("#/"), op)
    assert ask_at("", "day_table")
    ask("enrol")
    assert ask("own_name", name="é")
    assert ask("standings", period="week")
    assert ask("carry_home")
    ask("claim", friend="")
    ask("nickname", friend="")
    assert ask("friends")
    ask("change_friend", friend=None, change="separate")
    backup = ask("export_history")
    for form in ("link", "file"):
        assert ask("import_history", text=backup[form])
    for name in ("unfit.txt", "words-3.csv", "words-5.csv", "words-6.csv", "words-7.csv"):
        supply(name, "")
    supply("clues.txt", "word\t5\tIts clue\nwork\t5\tA job")
    fields = {"text": "Week 1:\nword, é", "age": 7, "title": "", "large": False}
    sheet = ask("worksheet", code="", change={"form": fields})
    assert ask("worksheet", code=sheet["code"], change={"remove": "word", "again": 0})
    assert used == bridge.MODULES.keys(), "The rehearsal must use every operation."
    try:
        bridge.handle("{")
    except ValueError:
        traceback.format_exc()  # So that a bug in the core can still be reported.
    specs = (getattr(module, "__spec__", None) for module in sys.modules.values())
    return "\n".join(spec.origin for spec in specs if spec and spec.origin)
