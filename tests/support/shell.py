"""Plays the page's part against the bridge, with a dict for storage."""

import json

from poople_core import shortest_path
from poople_core.page.bridge import handle

from .histories import noon
from .oracle import ROOT

SITE = "https://example.org/poople/"


class CoreError(Exception):
    pass


class Shell:
    def __init__(self, day=499, storage=None):
        self.now = noon(day)
        self.storage = dict(storage or {})
        self.seed = 0
        self.keys_read = []
        self.set_aside = 0

    def ask(self, op, **args):
        self.seed += 1
        self.keys_read = []
        request = {"op": op, "args": args, "now": self.now, "seed": self.seed, "site": SITE}
        while True:
            complete = "*" in self.keys_read
            saved = self.storage if complete else {k: self.storage.get(k) for k in self.keys_read}
            reply = json.loads(
                handle(json.dumps({**request, "saved": saved, "complete": complete}))
            )
            if "needsKey" in reply:
                self.keys_read.append(reply["needsKey"])
            elif "needsTable" in reply:
                request["tables"] = {reply["needsTable"]: (ROOT / reply["needsTable"]).read_text()}
            elif "error" in reply:
                raise CoreError(reply["error"])
            else:
                break
        written = {**self.storage, **dict(reply["writes"])}
        self.storage = {key: text for key, text in written.items() if text is not None}
        self.set_aside += reply["setAside"]
        return reply["view"]

    def act(self, action, **args):
        return self.ask("move", action=action, **args)

    def play(self, words, **address):
        for word in words.split() if isinstance(words, str) else words:
            reply = self.act("enter", word=word, **address)
            assert reply["refusal"] is None
        return reply["board"]

    def solve(self, **address):
        last = self.ask("board", **address)["rungs"][-1]["word"]
        return self.play(shortest_path(last)[1:], **address)

    def choose(self, **settings):
        self.storage["settings"] = json.dumps({"v": 1, **settings})


def words_of(rungs):
    return [rung["word"] for rung in rungs]
