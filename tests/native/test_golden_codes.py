"""Each flag's code in each format, as it was released. A writer and a reader that change together
would pass every round trip, and misread every link that has been sent."""

import json

import pytest

from poople_core.friends.anonymous_code import challenge_path, senders_game
from poople_core.friends.names import Name
from poople_core.friends.result_code import Sent, read_code, write_code
from poople_core.friends.results import entry_of, game_in
from poople_core.history import backup
from poople_core.history.formats import read_record
from poople_core.rules.game import Game
from poople_core.rules.record import Record
from tests.support.oracle import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
PAR = Game("poop", ("sang", "song", "sons", "cons", "coos", "coop", "poop"), 6)
GAMES = {
    "plain": PAR,
    "hard": PAR._replace(hard=True),
    "peeked": PAR._replace(peeked=True),
    "late": PAR._replace(late=True),
    "undos": PAR._replace(undos=2),
    "hints": PAR._replace(hints=2),
    "gave_up": PAR._replace(ladder=PAR.ladder[:2], gave_up=True),
}
SENDER = "0123456789", Name(7, "Zoë"), 499
ANOTHER_TRY = PAR._replace(ladder=(*PAR.ladder[:-2], "poos", "poop"), replay=True)
RECORDS = {
    "revealed": Record((PAR,), revealed=True),
    "shown": Record((PAR,), shown=True),
    "completed": Record((PAR,), completed=True),
    "tried": Record((GAMES["late"],), tried=True),
    "found": Record((PAR,), found=frozenset({"sans", "cans", "zoos", "zinc"})),
    "replay": Record((PAR, ANOTHER_TRY)),
}


def record_in(link):
    return read_record(backup.from_text(link).games["daily:499"])


@pytest.mark.parametrize("version", ["v3", "v4"])
@pytest.mark.parametrize("flag", GAMES)
def test_each_flag_of_a_game_has_its_code(version, flag):
    codes, game = json.loads((FIXTURES / version / "codes.json").read_text())[flag], GAMES[flag]
    assert write_code(*SENDER, game) == codes["result"]
    assert read_code(codes["result"], "sang", "poop") == Sent(*SENDER, game._replace(par=1))
    assert (entry_of(game), game_in(codes["entry"], PAR)) == (codes["entry"], game)
    # Deflate may spell the same bytes in other ways, so these two are pinned as they are read.
    for code in codes["challenge"], challenge_path(game).rpartition("/")[2]:
        assert senders_game(code, "sang", "poop") == game._replace(late=False)
    assert record_in(codes["backup"]).attempts == (game,)


@pytest.mark.parametrize("field", RECORDS)
def test_each_field_of_a_record_has_its_place_in_a_link(field):
    links = json.loads((FIXTURES / "v4" / "record-links.json").read_text())
    assert record_in(links[field]) == RECORDS[field]


def test_a_senders_other_ids_follow_the_result():
    code, others = (FIXTURES / "v4" / "result-code.txt").read_text().strip(), ("a" * 10, "b" * 10)
    assert write_code(*SENDER, PAR, others) == code
    assert read_code(code, "sang", "poop") == Sent(*SENDER, PAR._replace(par=1), others)
