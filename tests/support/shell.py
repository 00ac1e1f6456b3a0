"""Plays the page's part against the bridge, with a dict for storage."""

import inspect
import json
from itertools import count

from poople_core import shortest_path
from poople_core.page import bridge
from poople_core.words.citing import MARK

from .histories import noon

SITE = "https://example.org/poople/"
ADDRESS = ("path", "replay")
ESCAPED_MARK = json.dumps(MARK).strip('"')  # The page shows none.
SPARE_IDS = count(0xA000000001, 7919)


class CoreError(Exception):
    pass


class Shell:
    def __init__(self, day=499, storage=None):
        self.now = noon(day)
        self.storage = dict(storage or {})
        self.conflicts = {}
        self.seed = 0
        self.spare_id = next(SPARE_IDS)
        self.keys_read = []
        self.writes = []
        self.set_aside = 0
        self.overruled = []
        self.recovered = []
        self.is_new_visit = True

    def ask(self, op, **args):
        """`path` and `replay` make up the address, for an operation that takes one."""
        if "address" in inspect.signature(bridge.operation(op)).parameters:
            parts = {name: args.pop(name) for name in ADDRESS if name in args}
            args["address"] = {"path": "", **parts}
        self.seed += 1
        self.keys_read = [*self.conflicts, *["*"] * self.is_new_visit]
        request = {"op": op, "args": args, "now": self.now, "seed": self.seed, "site": SITE}
        request["spareId"] = self.spare_id
        while True:
            complete = "*" in self.keys_read
            saved = self.storage if complete else {k: self.storage.get(k) for k in self.keys_read}
            known = {"saved": saved, "complete": complete, "conflicts": self.conflicts}
            reply = json.loads(bridge.handle(json.dumps(request | known)).replace(ESCAPED_MARK, ""))
            if "needsKeys" not in reply:
                break
            self.keys_read += reply["needsKeys"]
        if "error" in reply:
            raise CoreError(reply["error"])
        self.writes, self.conflicts = reply["writes"], {}
        written = {**self.storage, **dict(self.writes)}
        self.storage = {key: text for key, text in written.items() if text is not None}
        self.set_aside += reply["setAside"]
        self.overruled += reply["overruled"]
        self.recovered += reply["recovered"]
        self.is_new_visit = False
        return reply["view"]

    def act(self, action, word="", end="start", **address):
        return self.ask("move", move={"action": action, "word": word, "end": end}, **address)

    def play(self, words, **where):
        for word in words.split() if isinstance(words, str) else words:
            reply = self.act("enter", word=word, **where)
            assert reply["refusal"] is None
        return reply["board"]

    def solve(self, **address):
        last = self.ask("board", **address)["rungs"][-1]["word"]
        return self.play(shortest_path(last)[1:], **address)

    def outcome(self, **address):
        """A finished game's result and its comparison together."""
        result, compared = self.ask("result", **address), self.ask("comparison", **address)
        is_crowned = bool(result["ending"]["mark"])
        return {**result, **compared, "score": compared["ours"]["score"], "crown": is_crowned}

    def paste(self, text, piece=250_000, **options):
        """In pieces, as the page does."""
        finds = {}
        for at in range(0, len(text), piece):
            pieces = {"text": text[at : at + piece], "following": text[at + piece :][:8000]}
            finds |= dict.fromkeys(
                self.ask("sift_chat", **pieces, size=len(text), found=len(finds))
            )
        read = self.ask("read_finds", finds=list(finds), found=len(finds))
        return self.ask("paste", finds=read, **options)

    def sender(self, path):
        """The row of a link's sender in its table, with how the player did against them."""
        table = self.ask("day_table", path=path)
        rows = (row | {"outcome": table["outcome"]} for row in table["rows"] if row["isSender"])
        return next(rows, None)

    def follow(self, path):
        """Accepts the import at a path."""
        return self.ask("import_history", text=f"#/{path}", commit=True)

    def figures(self):
        stats = self.ask("stats")
        return stats["played"], stats["solved"], stats["streak"], stats["bestStreak"]

    def choose(self, **settings):
        self.storage["settings"] = json.dumps({"v": 1, **settings})

    def take_in(self, other, **options):
        text = other.ask("export_history")["file"]
        return self.ask("import_history", text=text, commit=True, **options)


def words_of(rungs):
    return [rung["word"] for rung in rungs]


def path_of(link):
    return link.partition("#/")[2]
