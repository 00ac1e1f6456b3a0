"""Who the player is. Until that is saved, the page's spare id stands in, so Share needs no wait."""

from ..history.keys import PLAYER_KEY
from ..history.naming import stamp_of
from ..history.player import Player, read_player, write_player
from .request import Request


def player_of(request: Request) -> Player:
    saved = request.saves.read_if_known(PLAYER_KEY, read_player)
    return saved or Player({f"{request.spare_id:010x}": stamp_of(request.now)})


def save_player(request: Request, player: Player) -> None:
    if player != request.saves.read_if_known(PLAYER_KEY, read_player):
        request.saves.write(PLAYER_KEY, write_player(player))
