"""Another try at a finished puzzle. Its words join the map, and the first solve stands."""

from ..errors import PoopleError
from ..history.board import Board
from ..history.formats import read_record, write_record
from ..history.history import History
from ..history.keys import key_of
from ..rules.game import Game, with_hard_mode
from ..rules.hunt import with_found
from ..rules.puzzle import Puzzle
from ..rules.record import Record
from ..text import say


class Replay(Board):
    def __init__(self, history: History, puzzle: Puzzle, *, hard: bool = False) -> None:
        super().__init__(history, puzzle)
        scored = self.game
        if not scored.finished:
            raise PoopleError(say("Finish this puzzle first. Then you can try it again."))
        self._key = f"replay:{key_of(puzzle)}"
        self._blank = Game(scored.target, (scored.start,), scored.par, hard=hard, replay=True)
        saved = history.saves.read(self._key, read_record)
        game = saved.game if saved and saved.game.start == scored.start else self._blank
        self.game = with_hard_mode(game._replace(replay=True), hard)

    @property
    def is_under_way(self) -> bool:
        return self.game.begun and not self.game.finished

    def restart(self) -> None:
        """Only a finished replay gives way, so one in play survives a stale button."""
        if self.game.finished:
            self.keep(self._blank)

    def advance(self, moved: Game) -> None:
        self._taken_back |= self.game.words - moved.words
        self.game = moved

    def save(self) -> None:
        game, record = self.game, self.record
        if game.solved and self.can_count:  # Any solve in time counts, even after giving up.
            record = record.with_attempts([*record.attempts, _as_scored(game)])
        elif game.solved:
            record = record.with_replay(game)
        record = with_found(record, game.words | self._taken_back)
        if record != self.record:
            self.record = record
            self.history.save(self.puzzle, record)
        self.history.saves.write(self._key, write_record(Record((game,))))


def _as_scored(game: Game) -> Game:
    return game._replace(replay=False, peeked=True, hard=False)
