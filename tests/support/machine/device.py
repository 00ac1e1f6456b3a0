"""One browser, with an independent model of what its history must hold."""

import copy
import re

from poople_core.rules.daily import day_number

from ..shell import Shell, words_of
from . import invariants

GAME_KEY = re.compile("(daily|archive|challenge):")


def day_of(key):
    return int(key.removeprefix("daily:")) if key.startswith("daily:") else None


def sides_of(board):
    return {
        "start": words_of(board["rungs"]),
        "target": [board["target"], *words_of(board["back"])],
    }


class Device(Shell):
    def __init__(self, day, spare_id, used):
        super().__init__(day)
        self.spare_id = spare_id
        self.used = used  # Every operation that any device has asked for.
        self.address = {"path": "", "replay": False}
        self.finished = set()  # Each scored ladder that ended.
        self.prizes = {}
        self.counted = set()  # The days that were solved, at any try, before the next one ended.

    @property
    def today(self):
        return day_number(self.now)

    def twin(self):
        return copy.deepcopy(self, {id(self.used): self.used})

    def games(self):
        return {key: text for key, text in self.storage.items() if GAME_KEY.match(key)}

    def names(self):
        return {tuple(each["ids"]): each["name"] for each in self.ask("friends")["friends"]}

    def backup(self, form):
        return f"#/{self.ask('carry_home')}" if form == "home" else self.ask("export_history")[form]

    def learn_from(self, other):
        """A fact about a day is true if it is true on either device."""
        self.finished |= other.finished
        self.counted |= other.counted

    def ask(self, op, **args):
        self.used.add(op)
        return super().ask(op, **args)

    def here(self, op, **args):
        return self.ask(op, **self.address, **args)

    def open(self, path, *, replay=False, fresh=False):
        self.address = {"path": path, "replay": replay}
        return self.board(fresh=fresh)

    def board(self, *, fresh=False):
        """As the page does, it keeps to the address that the core gives."""
        day = re.match(r"(?:archive|day|two)/(\d+)", self.address["path"])
        if day and int(day[1]) > self.today:  # The clock has gone back.
            self.address = {"path": "", "replay": False}
        board = self.here("board", fresh=fresh)
        self.address = {
            **board["address"],
            "path": board["address"]["path"] or f"archive/{self.today}",
        }
        return board

    def move(self, board, action, word="", end="start"):
        """The board afterwards, and any refusal."""
        reply = self.act(action, word, end, **self.address)
        after = reply["board"]
        if not reply["refusal"]:
            if action != "give_up":  # That may bring another attempt to the board.
                invariants.move_added_nothing(sides_of(board), action, word, end, after)
            self.note_play(after)
        return after, reply["refusal"]

    def note_play(self, board):
        day, ending = day_of(board["key"]), board["ending"]
        if ending and ending["solved"] and day is not None and self.today <= day + 1:
            self.counted.add(day)
        if ending and not self.address["replay"]:
            self.finished.add((*words_of(board["rungs"]), board["target"]))
            invariants.ending_opens(self, board)
