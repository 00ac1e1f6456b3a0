"""The clock, and the days that Poople and its editions have published."""

import hashlib
from datetime import UTC, datetime, timedelta
from statistics import mean

import pytest

from poople_core import day_number, shortest_path, start_word
from poople_core.rules.daily import schedule
from poople_core.words.tact import tact
from tests.support import oracle
from tests.support.shell import Shell
from tools.edition import game_data
from tools.edition.keeping import POOPLES_LOCK
from tools.edition.lock import read_lock
from tools.words.curated import read_curated_lists

FIRST = datetime(2025, 8, 14, 8, tzinfo=UTC)

# Each game's storage prefix, and its days up to 2026-12-31, from the sites that 2.0.0 built.
# Never change a line: that would mean that a day has moved, or that histories are lost.
RELEASED = [
    ("poople", "poople:", 505, "06f2cd627c7a1a83"),
    ("classroom", "poople-cake-2026-12-07:", 25, "691b49e6b7388812"),
    ("es", "poople-caca-2026-11-30:", 32, "57e71824e8ee0af9"),
    ("fr", "poople-pets-2026-12-07:", 25, "98d47a1a352bf1b9"),
    ("de", "poople-mist-2026-12-14:", 18, "bf0c4de966cd53f8"),
]


@pytest.mark.parametrize(
    ("moment", "day"),
    [
        ("1969-01-01T00:00:00Z", 0),
        ("2025-08-14T07:59:59.999Z", 0),
        ("2025-08-15T07:59:59.999Z", 0),
        ("2025-08-15T08:00:00Z", 1),
        ("2026-12-25T03:00:00-05:00", 498),
        ("2028-02-29T08:00:00Z", 929),
    ],
)
def test_the_day_turns_at_eight_utc(moment, day):
    assert day_number(datetime.fromisoformat(moment).timestamp() * 1000) == day


def test_the_schedule_wraps_both_ways():
    length = len(schedule())
    assert start_word(length + 3) == start_word(3) == schedule()[3]
    assert start_word(-1) == schedule()[-1]


@pytest.mark.parametrize(("name", "prefix", "count", "fingerprint"), RELEASED)
def test_opened_days_and_the_place_of_histories_never_change(name, prefix, count, fingerprint):
    lock = read_lock(POOPLES_LOCK.with_stem(name))
    days = " ".join(f"{day.start}:{day.par}" for day in lock.days[:count])
    assert hashlib.sha256(days.encode()).hexdigest()[:16] == fingerprint
    assert lock.storage_prefix == prefix


def test_every_day_keeps_the_par_of_release_1():
    released = (oracle.ROOT / "tests/fixtures/v1/pars.txt").read_text().split()
    assert len(released) == 980
    assert [str(oracle.distances()[start]) for start in schedule()[:980]] == released


def test_pooples_lock_is_up_to_date_and_is_what_the_core_plays():
    lock = read_lock(POOPLES_LOCK)
    assert game_data.load().lock == lock, "Run: python3 build.py"
    assert [day[:2] for day in lock.days] == [(it, oracle.distances()[it]) for it in schedule()]


def test_words_txt_changes_no_published_par():
    lock = game_data.load().lock
    assert lock.held_out == read_curated_lists().held_out, "List these in held_out.txt."
    assert lock.words == {word for word in oracle.tiers() if len(word) == 4}


def test_no_day_since_version_3_is_tactless():
    assert [start for start in schedule()[505:] if not tact().allows(start, "poop")] == []
    assert not any(tact().allows(start, "poop") for start in ("girl", "deaf"))


def test_there_are_enough_distinct_starts_in_whole_weeks():
    assert len(set(schedule())) == len(schedule()) >= 910
    assert len(schedule()) % 7 == 0


def test_every_day_is_solved_at_par_in_everyday_words_by_its_published_answer():
    for day, start in enumerate(schedule()):
        answer = shortest_path(start)
        assert max(oracle.tiers()[word] for word in answer) <= 3, answer
        board = Shell(day).play(answer[1:])
        assert board["ending"]["solved"]
        assert len(board["rungs"]) - 1 == board["par"] == oracle.distances()[start] >= 4


def test_the_week_gets_harder_from_monday_to_sunday():
    pars = [[] for _ in range(7)]
    for day, start in enumerate(schedule()):
        pars[(FIRST + timedelta(day)).weekday()].append(oracle.distances()[start])
    means = [mean(weekday) for weekday in pars]
    assert means == sorted(means)
    assert means[5] > means[4] > means[0]


def test_look_alikes_are_over_a_fortnight_apart_even_across_the_wrap():
    for day in range(len(schedule())):
        for other in map(start_word, range(day + 1, day + 15)):
            assert not oracle.graph().has_edge(start_word(day), other)
            assert sorted(start_word(day)) != sorted(other)
