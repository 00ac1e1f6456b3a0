"""All that the rules may know of the outside world: the time, a seed and the saved text."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NotRequired, TypedDict

from ..errors import MissingTableError, PoopleError
from ..friends.names import stamp_of
from ..friends.player import Player, read_player
from ..history.board import Board
from ..history.history import History
from ..history.keys import FRIEND_LIST_KEY, PLAYER_KEY, WAITING_KEY
from ..history.saved_json import Value
from ..history.saves import Saves
from ..history.settings import SETTINGS_KEY, Settings, read_settings
from ..modes.addresses import resolve
from ..modes.destination import Destination, ModeContext
from ..rules.puzzle import Puzzle
from ..text import say

if TYPE_CHECKING:
    from ..friends.people import Friends


class Address(TypedDict):
    """Which game is meant."""

    path: str
    replay: NotRequired[bool]


class Request:
    def __init__(self, message: dict[str, Any]) -> None:
        self.saves = Saves(message.get("saved", {}), complete=message.get("complete", True))
        self.now: float = message["now"]
        self.seed: int = message.get("seed", 0)
        self.spare_id: int = message.get("spareId", 0)
        self.site: str = message.get("site", "")
        self.unavailable: list[str] = message.get("unavailable", [])

    @property
    def settings(self) -> Settings:
        return self.saves.read(SETTINGS_KEY, read_settings) or Settings()

    @property
    def player(self) -> Player:
        """Until one is saved, the page's spare id stands in, so Share needs no wait."""
        saved = self.saves.read(PLAYER_KEY, read_player)
        return saved or Player({f"{self.spare_id:010x}": stamp_of(self.now)})

    def friends(self) -> "Friends":
        from ..friends.links import keep_waiting
        from ..friends.people import Friends

        self.saves.require(PLAYER_KEY, FRIEND_LIST_KEY, WAITING_KEY)
        friends = Friends(self.saves, self.player)
        keep_waiting(self.saves, friends, self.history().today)
        return friends

    def history(self) -> History:
        return History(self.saves, self.now)

    def destination(self, address: Address) -> Destination:
        return resolve(address["path"], ModeContext(self.history(), self.seed))

    def board(self, address: Address, destination: Destination) -> Board:
        """The game on the board at an address."""
        hard = self.settings.hard and not destination.for_a_child
        return board_of(self.history(), destination.puzzle, address, hard=hard)

    def finished(self, address: Address) -> tuple[Destination, Board]:
        """The scored game at an address, for a screen that would spoil it in play."""
        destination = self.destination(address)
        board = Board(self.history(), destination.puzzle)
        if not board.game.finished:
            raise PoopleError(say("Finish the puzzle first. No peeking!"))
        return destination, board

    def if_available(self, look_up: Callable[[], Value]) -> Value | None:
        """For what a view can do without, when its table cannot be had."""
        try:
            return look_up()
        except MissingTableError as need:
            if need.name not in self.unavailable:
                raise
            return None


def board_of(history: History, puzzle: Puzzle, address: Address, *, hard: bool = False) -> Board:
    if address.get("replay"):
        from ..modes.replay import Replay

        return Replay(history, puzzle, hard=hard)
    return Board(history, puzzle, hard=hard)
