"""Another go at a finished puzzle. Its ladder joins the record, and the first score stands."""

from ..errors import PoopleError
from ..history.fields import Fields, take
from ..history.formats import read_record, write_record
from ..history.history import History
from ..history.keys import key_of
from ..rules.game import Game
from ..rules.puzzle import Puzzle
from ..rules.record import Record
from .sitting import Sitting

VERSION_1_KEY = "replay"  # It had one replay for all puzzles.


class Replay(Sitting):
    def __init__(self, history: History, puzzle: Puzzle) -> None:
        super().__init__(history, puzzle)
        scored = self.game
        if not scored.finished:
            raise PoopleError("Finish this puzzle first. Then you can replay it.")
        self._key = f"replay:{key_of(puzzle)}"
        self.game = self._blank = Game(scored.target, (scored.start,), scored.par, replay=True)
        history.saves.require(self._key, VERSION_1_KEY)
        for key in (VERSION_1_KEY, self._key):
            saved = history.saves.read_if_known(key, _read_replay)
            if saved and (saved[0].start, saved[0].target) == (scored.start, scored.target):
                self.game, self.is_repeat = saved

    def restart(self) -> None:
        """Only a finished replay gives way, so one in play survives a stale button."""
        if self.game.finished:
            self.keep(self._blank)

    def keep(self, moved: Game) -> None:
        self.game, self.is_repeat = moved, moved.ladder in self.record.finds
        if moved.solved:
            self.record = self.record.with_replay(moved)
            self.history.save(self.puzzle, self.record)
        fields = write_record(Record((moved,)))
        self.history.saves.write(self._key, {**fields, "repeat": self.is_repeat})


def _read_replay(fields: Fields) -> tuple[Game, bool]:
    return read_record(fields).game._replace(replay=True), take(fields, "repeat", bool, False)
