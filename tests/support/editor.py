"""Someone who runs a game of their own, on a clock that the test sets. No page is built."""

import json
from argparse import Namespace
from datetime import UTC, datetime, timedelta

from tools.edition import publishing
from tools.edition.order import order_from

FIRST_DAY = datetime(2027, 1, 4, 12, tzinfo=UTC)


class Editor:
    def __init__(self, folder, target, tiers):
        self.folder, self.today, self.flags = folder, 0, {}
        self.lock, self.out = folder / "ours.lock", folder / "site"
        self.keys = {"target": target, "first-day": str(FIRST_DAY.date()), "language": "en"}
        folder.mkdir(exist_ok=True)
        self.write("words", ["word,tier", *(f"{word},{tier}" for word, tier in tiers.items())])

    def write(self, key, lines):
        """A file of words, and the key that names it."""
        (self.folder / key).write_text("".join(f"{line}\n" for line in lines), "utf-8")
        self.keys[key] = key

    def _order_and_time(self):
        edition = self.folder / "ours.toml"
        edition.write_text(
            "".join(f"{key} = {json.dumps(it)}\n" for key, it in self.keys.items()), "utf-8"
        )
        flags = {"edition": edition, "out": self.out, "proof": self.folder / "proof"} | self.flags
        return order_from(Namespace(**flags)), (FIRST_DAY + timedelta(self.today)).timestamp()

    def build(self, locked=False):
        with publishing.building(*self._order_and_time(), locked) as game:
            return game

    def days(self, **options):
        """Each day's start and par, from the proof."""
        publishing.list_days(*self._order_and_time(), **options)
        _, _, *rows = (self.folder / "proof").read_text("utf-8").partition("\n\n")[0].splitlines()
        return [(start, int(par)) for _, _, start, par, _ in (row.split("\t") for row in rows)]

    def take_lock(self, site):
        publishing.lock(*self._order_and_time(), str(site))


def played(game, count=None):
    """The first days' starts and pars, by the tables that the core reads, round any wrap."""
    starts = game.tables["schedule.txt"].split()
    pars = dict(row.split(",") for row in game.tables["field.csv"].split()[1:])
    days = (starts[number % len(starts)] for number in range(count or len(starts)))
    return [(start, int(pars[start])) for start in days]
