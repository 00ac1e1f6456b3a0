"""What a bot or a blog calls."""

import pickle
import time
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from poople_core import WordGraph, check_ladder, day_number, shortest_path
from tests.support import oracle

DAY_40 = datetime(2025, 9, 23, 8, tzinfo=UTC)


def test_a_day_is_numbered_from_a_datetime_milliseconds_or_the_clock(monkeypatch):
    in_new_york = DAY_40.astimezone(timezone(timedelta(hours=-4)))
    assert [day_number(it) for it in (in_new_york, DAY_40 - timedelta(seconds=1))] == [40, 39]
    assert day_number(datetime.fromtimestamp(DAY_40.timestamp())) == 40
    assert (day_number(now_ms=DAY_40.timestamp() * 1000), day_number(0)) == (40, 0)
    monkeypatch.setattr(time, "time", DAY_40.timestamp)
    assert day_number() == 40


def test_seconds_and_bare_dates_are_refused():
    with pytest.raises(ValueError, match="seconds"):
        day_number(DAY_40.timestamp())
    with pytest.raises(TypeError, match="spans two puzzles"):
        day_number(date(2025, 9, 23))


def test_a_legal_ladder_passes():
    assert check_ladder(shortest_path("cold")) is None
    assert check_ladder(word for word in ["Cat", " COT ", "cat"]) is None
    assert check_ladder(["aaa", "aab"], WordGraph(["aaa", "aab"])) is None


@pytest.mark.parametrize(
    ("ladder", "message"),
    [
        ("cat cot dog dxg", "step 2, from 'cot' to 'dog': it changes 2 letters"),
        ("cat cat", "step 1, .* no letters"),
        ("cat cart", "step 1, .* 3 and 4 letters"),
        ("cat cxt dog", "step 1, .* 'cxt' is not in the word list"),
        ("cxt cat", "first word, 'cxt', is not in"),
        ("", "no words"),
    ],
)
def test_the_first_bad_step_is_named(ladder, message):
    with pytest.raises(ValueError, match=message):
        check_ladder(ladder.split())


def test_a_graph_is_read_from_a_word_file(tmp_path):
    graph = WordGraph.from_file(oracle.ROOT / "words.txt")
    assert set(graph) == oracle.tiers().keys()
    assert graph.ladder("cold", "poop") == shortest_path("cold")
    path = tmp_path / "words.txt"
    path.write_text("кот\nкит\nкот\n", "cp1251")
    with pytest.raises(ValueError, match="not valid UTF-8"):
        WordGraph.from_file(path)
    with pytest.warns(UserWarning, match="skipped 1 entry"):
        assert list(WordGraph.from_file(path, encoding="cp1251")) == ["кит", "кот"]


def test_distance_is_the_fewest_steps():
    graph = WordGraph.builtin(3)
    for word in graph:
        assert graph.distance(word.upper(), "dog") == oracle.distances("dog").get(word)
    assert graph.distance("cat", "cog", avoid=["cot"]) > 2


def test_a_field_is_asked_in_any_letter_case():
    field = pickle.loads(pickle.dumps(WordGraph(["cat", "cot", "emu"]).field("cot")))
    assert (field["CAT"], field.get(" Cot"), "Cat" in field) == (1, 0, True)
    assert (field.get("EMU", -1), "EMU" in field, 3 in field) == (-1, False, False)
    with pytest.raises(KeyError):
        field["EMU"]
