"""The table, the standings and the list of friends. Day 499 is a Saturday, and SANG, par 6."""

import json
import math
import random
from itertools import permutations

import pytest

from poople_core import start_word
from poople_core.friends.friend_list import MAX_ENTRIES
from poople_core.friends.links import link_at, read_link
from poople_core.friends.names import Name
from poople_core.friends.people import Friends
from poople_core.friends.player import Player
from poople_core.friends.result_code import write_code
from poople_core.friends.results import entry_of
from poople_core.history import backup
from poople_core.history.saves import Saves
from tests.support import oracle
from tests.support.friends import chat_of, detour, friends_saved, id_of, link
from tests.support.histories import as_played, at_par, daily_history, late, noon, saved, streak
from tests.support.shell import SITE, CoreError, Shell, path_of, words_of

PAR = at_par(499)
GAVE_UP = PAR._replace(ladder=PAR.ladder[:2], gave_up=True)


def with_friends(*links, own=PAR):
    shell = Shell(499, saved({"daily:499": own, "daily:1": late(at_par(1))}))
    shell.paste("\n".join(links))
    return shell


def sender_of(share):
    """The id and the name in a share of a day's."""
    sent = read_link(link_at(path_of(share)))
    return sent.player, sent.name.text


def names(shell):
    return [friend["name"] for friend in shell.ask("friends")["friends"]]


def change(shell, number, what, **more):
    shell.now += 60_000
    if what == "rename":
        return shell.ask("nickname", friend=id_of(number), **more)
    return shell.ask("change_friend", friend=id_of(number), change=what, **more)


def test_the_table_has_each_score_with_its_help_and_points():
    games = {
        "Hard": PAR._replace(hard=True),
        "Hinted": PAR._replace(hints=3, undos=1),
        "Long": detour(PAR),
        "Lost": detour(PAR, 9),
        "Peeked": PAR._replace(peeked=True),
        "Quit": GAVE_UP,
        "Tardy": late(PAR),
        "Unsure": PAR._replace(undos=2),
    }
    shell = with_friends(*(link(at, 499, games[name], name) for at, name in enumerate(games)))
    rows = shell.ask("day_table")["rows"]
    assert [(r["place"], r["name"], r["score"], r["notes"], r["points"]) for r in rows] == [
        (1, "You", "6/6", [], 10),
        (1, "Hard", "6/6", ["hard mode"], 10),
        (3, "Unsure", "6/6", ["2 undos"], 10),
        (4, "Long", "8/6", [], 8),
        (5, "Hinted", "6/6", ["1 undo", "3 hints"], 7),
        (6, "Lost", "24/6", [], 2),
        (7, "Peeked", "6/6", ["saw the answer"], 1),
        (7, "Quit", "X/6", [], 1),
        (9, "Tardy", "6/6", ["played later"], None),
    ]
    assert {row["name"]: tuple(words_of(row["rungs"])) for row in rows} == {
        name: game.ladder for name, game in {"You": PAR, **games}.items()
    }


@pytest.mark.parametrize(
    ("ours", "theirs", "outcome"),
    [
        (PAR, PAR, "Al tied with you."),
        (PAR, detour(PAR), "You win!"),
        (PAR, PAR._replace(undos=1), "You win, on fewer undos!"),
        (PAR._replace(undos=1), PAR, "Al wins, on fewer undos."),
        (GAVE_UP, GAVE_UP._replace(undos=1), "It beat you both."),
        (late(PAR), detour(PAR), "You played it late, so this one is just for fun."),
        (detour(PAR), late(PAR), "Al played it late, so this one is just for fun."),
        (late(detour(PAR)), late(PAR), "Al wins."),
    ],
)
def test_the_outcome_against_a_links_sender(ours, theirs, outcome):
    sent = link(1, 499, theirs, "Al")
    shell = with_friends(sent, own=ours)
    assert shell.sender(path_of(sent))["outcome"] == outcome
    assert (
        ours.late == theirs.late or "win" not in shell.ask("result", path=path_of(sent))["friends"]
    )


@pytest.mark.parametrize(
    ("back", "days", "dates"),
    [
        (0, range(494, 500), ("2026-12-21", "2026-12-27")),
        (1, range(487, 494), ("2026-12-14", "2026-12-20")),
    ],
)
def test_the_standings_follow_the_rule_as_it_is_worded(back, days, dates):
    chance = random.Random(3)
    played = {
        name: {day: as_played(day, chance) for day in range(440, 500) if chance.random() < 0.8}
        for name in ("You", "Al", "Bo")
    }
    shell = Shell(499, saved({f"daily:{day}": game for day, game in played["You"].items()}))
    for number, name in enumerate(("Al", "Bo")):
        shell.paste(" ".join(link(number, *it, name) for it in played[name].items()))

    def worth(day, game):
        over = len(game.ladder) - 1 - oracle.distances()[start_word(day)]
        return 1 if game.gave_up else max(2, 10 - over - game.hints)

    view = shell.ask("standings", period="week", back=back)
    assert (view["first"], view["last"], len(view["rows"])) == (*dates, 3)
    assert "best five days of the week" in view["rule"]
    for row in view["rows"]:
        points = sorted(
            worth(day, game) for day, game in played[row["name"]].items() if day in days
        )
        assert row["played"] == len(points)
        assert row["points"] == str(sum(points[-5:]))
    for friend in shell.ask("friends")["friends"]:
        costs = [
            [
                (math.inf, 0) if it.gave_up else (it.steps + it.hints, it.undos)
                for it in (ours, theirs)
            ]
            for day, ours in played["You"].items()
            if (theirs := played[friend["name"]].get(day))
        ]
        assert friend["won"] == sum(us < them for us, them in costs)
        assert friend["tied"] == sum(us == them for us, them in costs)
        assert friend["lost"] == sum(us > them for us, them in costs)


def test_two_missed_days_cost_nothing_and_the_shared_standings_spoil_nothing():
    shell = Shell(500, saved(streak(range(494, 501))))
    shell.ask("own_name", name="Me")
    shell.paste(" ".join(link(1, day, name="שרה") for day in range(494, 499)))
    change(shell, 1, "rename", name="Bossy")
    assert shell.ask("standings", period="week")["share"].split("\n") == [
        "Poople standings, #494 to #500",
        "1. Me: 50 from 7 days",
        "1. \u2068שרה\u2069: 50 from 5 days",
        SITE,
    ]


def standings(shell, period):
    rows = shell.ask("standings", period=period)["rows"]
    return [(row["place"], row["name"], row["points"], row["note"]) for row in rows]


@pytest.mark.parametrize("played", range(1, 8))
def test_each_of_the_weeks_first_five_perfect_days_adds_ten(played):
    shell = Shell(493 + played, saved(streak(range(494, 494 + played))))
    assert standings(shell, "week") == [(1, "You", str(10 * min(played, 5)), None)]


def test_fewer_undos_on_the_days_that_count_break_a_tie():
    shell = Shell(499, saved(streak(range(494, 500))))
    for number, undos in enumerate(([0, 0, 0, 0, 0, 9], [1, 0, 0, 0, 2, 2])):
        games = {day: at_par(day)._replace(undos=it) for day, it in enumerate(undos, 494)}
        shell.paste(" ".join(link(number, *each, "AB"[number]) for each in games.items()))
    assert standings(shell, "week") == [
        (1, "You", "50", "0 undos"),
        (1, "A", "50", "0 undos"),
        (3, "B", "50", "3 undos"),
    ]


def test_all_time_is_fair_to_a_late_joiner_but_not_won_in_a_day():
    games = {f"daily:{day}": detour(at_par(day), day % 2) for day in range(300, 500)}
    shell = Shell(499, saved(games))
    shell.paste(
        " ".join([link(2, 499, name="Once"), *(link(1, d, name="New") for d in range(495, 500))])
    )
    assert standings(shell, "all") == [
        (1, "New", "10.0", None),
        (2, "You", "9.0", None),
        (None, "Once", "10.0", None),
    ]


def test_the_standings_stop_at_the_first_day():
    view = Shell(2).ask("standings", period="week", back=3)
    assert (view["first"], view["hasEarlier"]) == ("2025-08-14", False)


def test_the_order_of_opening_makes_no_difference():
    links = [
        link(1, 499, GAVE_UP, "Al", stamp=9),
        link(1, 499, detour(PAR), "A", stamp=1),
        link(1, 499, late(PAR), "Alan", stamp=5),
        link(2, 499, PAR, "Bo"),
    ]
    stores = []
    for order in permutations(links):
        shell = with_friends()
        for each in order:
            shell.ask("greet", path=path_of(each))
        stores.append(shell.storage)
    assert all(store == stores[0] for store in stores)
    rows = [(row["name"], row["score"]) for row in shell.ask("day_table")["rows"]]
    assert rows == [("You", "6/6"), ("Bo", "6/6"), ("Al", "8/6")]


@pytest.mark.parametrize(("old", "new"), [(1, 2), (2, 1)])
def test_a_newcomer_never_takes_an_old_friends_name(old, new):
    def called(number):
        return shell.ask("greet", path=path_of(link(number, 499, stamp=0)))["name"]

    shell = with_friends(link(old, 499, name="Sam"), link(3, 499, name="Jo"))
    shell.paste(link(new, 400, name="sam"))
    assert (called(old), called(new)) == ("Sam", "sam (2)")
    shell.paste(link(0, 499, name="sam (2)") + link(3, 499, name="Sam", stamp=5))
    assert (called(old), called(new)) == ("Sam", "sam (2)")
    for typed in ("x", ""):
        change(shell, old, "rename", name=typed)
    assert (called(old), called(new)) == ("Sam", "sam (2)")
    lines = shell.ask("standings", period="week")["share"].split("\n")
    assert len(set(lines)) == len(lines)
    restored = Shell()
    restored.take_in(shell)
    assert restored.ask("friends") == shell.ask("friends")


def test_a_rename_is_shown_in_its_field_and_a_cut_one_is_said_to_be():
    shell = with_friends(link(1, 499, name="Sue"))
    assert change(shell, 1, "rename", name="M" * 21)["cut"]
    assert shell.ask("nickname", friend=id_of(1)) == {
        "name": "M" * 20,
        "standIn": "Sue",
        "cut": False,
    }
    assert [shell.ask("own_name", name=" é" + "e\u0301" * n)["cut"] for n in (19, 20)] == [
        False,
        True,
    ]


def test_adding_back_restores_all_of_a_joined_friend():
    phone, laptop = link(1, 499, name="Sue"), link(2, 498, name="Sue")
    shell = with_friends(phone, laptop)
    change(shell, 1, "join", other=id_of(2))
    change(shell, 1, "remove")
    shell.ask("greet", path=path_of(phone), welcome_back=True)
    assert not shell.ask("greet", path=path_of(laptop))["removed"]
    assert [each["ids"] for each in shell.ask("friends")["friends"]] == [[id_of(1), id_of(2)]]


def test_the_result_says_that_a_senders_result_was_not_kept():
    sent = link(1, 499, name="Sue")
    shell = with_friends(sent)
    change(shell, 1, "remove")
    assert shell.ask("result", path=path_of(sent))["friends"] == "Not kept: the result from Sue"
    assert shell.sender(path_of(sent))["notes"] == ["not kept"]


def test_a_friend_can_be_renamed_joined_separated_removed_and_added_back():
    first, second = link(1, 499, detour(PAR), "Sue"), link(2, 499)
    shell = with_friends(first, second)
    change(shell, 1, "rename", name="Mum")
    assert shell.ask("greet", path=path_of(link(1, 498, name="Susan", stamp=9)))["name"] == "Mum"
    change(shell, 2, "join", other=id_of(1))
    assert [(row["name"], row["score"]) for row in shell.ask("day_table")["rows"]][1:] == [
        ("Mum", "6/6")
    ]
    change(shell, 2, "rename", name="")
    assert names(shell) == ["Susan"]
    change(shell, 1, "separate")
    assert len(names(shell)) == 2
    change(shell, 1, "remove")
    assert "Susan" not in str(shell.storage)
    assert id_of(1) not in shell.storage["friends:15"]
    assert shell.ask("greet", path=path_of(first))["removed"]
    assert len(names(shell)) == 1
    shell.ask("greet", path=path_of(first), welcome_back=True)
    assert names(shell) == ["A friend", "Sue"]
    with pytest.raises(CoreError, match="no longer in your list"):
        change(shell, 9, "remove")


def test_me_in_another_browser_brings_its_games_and_mends_the_streak():
    shell = Shell(499, saved(streak([496, 498, 499])))
    own = sender_of(shell.ask("board")["ending"]["share"])
    shell.paste(link(1, 497, name="Me too") + link(1, 400, late(at_par(400))))
    path = shell.ask("claim", friend=id_of(1))
    assert (names(shell), shell.figures()[2]) == (["Me too"], 2)
    shell.follow(path)
    assert (names(shell), shell.figures()) == ([], (4, 4, 4, 4))
    assert standings(shell, "week") == [(1, "You", "40", None)]
    assert shell.ask("board", path="archive/400")["ending"]["solved"]
    assert sender_of(shell.ask("board")["ending"]["share"]) == own
    assert shell.ask("friends")["ownGames"] is None

    # Later links from that browser lead the same way, opened or pasted.
    offer = shell.ask("greet", path=path_of(link(1, 495)))["offer"]
    assert offer["path"] == shell.paste(link(1, 495))["links"][1]["path"]
    shell.follow(offer["path"])
    assert shell.figures()[2] == 5
    assert shell.ask("greet", path=path_of(link(1, 495))) == {"text": "This is your own link."}


def test_the_same_ladder_played_on_time_elsewhere_mends_a_late_day():
    shell = Shell(499, saved({"daily:497": late(at_par(497)), **streak([498])}))
    shell.paste(link(1, 497))
    shell.follow(shell.ask("claim", friend=id_of(1)))
    assert shell.figures()[2] == 2
    assert shell.ask("friends")["ownGames"] is None


def test_a_browser_that_a_release_joined_to_the_player_can_bring_its_games_or_be_parted():
    shell = with_friends(link(1, 498, name="Me too"))
    shell.ask("enrol")
    joins = {f"{shell.spare_id:010x}+{id_of(1)}": 1}
    shell.storage["friends"] = json.dumps(json.loads(shell.storage["friends"]) | {"joins": joins})
    view, parted = shell.ask("friends"), Shell(499, shell.storage)
    assert (view["friends"], view["ownBrowsers"]) == ([], 1)
    shell.follow(view["ownGames"])
    assert (shell.figures()[2], shell.ask("friends")["ownBrowsers"]) == (2, 0)
    parted.ask("change_friend", friend=None, change="separate")
    assert names(parted) == ["Me too"]


def test_one_path_carries_a_game_its_friend_and_its_id_home():
    home, inside = Shell(499, saved(streak([497, 498]))), Shell()
    sent = path_of(link(1, 499, name="Al"))
    inside.choose(hard=True)
    inside.now, now = noon(400), inside.now
    inside.ask("enrol")
    inside.now = now
    home.ask("enrol")
    own = sender_of(home.ask("board", path="archive/498")["ending"]["share"])
    inside.ask("greet", path=sent)
    shared = path_of(inside.solve(path=sent)["ending"]["share"])
    assert home.follow(f"{inside.ask('carry_home')}/{sent}")["settings"] is None
    assert (home.figures()[2], names(home)) == (3, ["Al"])
    assert sender_of(home.ask("board", path="archive/498")["ending"]["share"]) == own
    assert home.ask("greet", path=shared) == {"text": "This is your own link."}
    inside.storage |= friends_saved(20, range(499))
    assert len(inside.ask("carry_home")) < 500


def shared_by(shell, name=None):
    for length in range(len(name or "")):  # It is saved as it is typed.
        shell.ask("own_name", name=name[: length + 1])
    share = shell.solve()["ending"]["share"]
    shell.ask("enrol")
    return share


@pytest.mark.parametrize("by", ["link", "paste"])
@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_one_who_shares_from_a_messenger_and_goes_home_is_one_person_at_a_friends_table(order, by):
    home, messenger, friend = Shell(498), Shell(499), Shell(500)
    shares = [shared_by(home, "Dee"), shared_by(messenger, "Dee on the bus")]
    home.now = messenger.now
    home.follow(messenger.ask("carry_home"))
    home.now = noon(500)
    shares.append(shared_by(home))
    for at in order:
        friend.paste(shares[at]) if by == "paste" else friend.ask("greet", path=path_of(shares[at]))
    assert (home.ask("own_name")["name"], names(friend)) == ("Dee", ["Dee"])
    assert standings(friend, "week")[0] == (1, "Dee", "30", None)


def test_a_home_with_no_name_takes_the_messengers_and_an_id_never_shared_is_not_carried():
    home, named, unshared = Shell(498), Shell(), Shell()
    shared_by(home)
    shared_by(named, "Dee")
    unshared.play("song")
    for messenger in (named, unshared):
        home.follow(messenger.ask("carry_home"))
    assert (home.ask("own_name")["name"], len(json.loads(home.storage["player"])["ids"])) == (
        "Dee",
        2,
    )


def test_a_link_joins_no_ids_that_the_player_parted_and_none_of_the_players_own():
    shell = with_friends(link(2, 499, name="Bo"))
    shell.ask("enrol")
    others = [id_of(2), f"{shell.spare_id:010x}"]
    both = f"{SITE}#/day/499/{write_code(id_of(1), Name(9, 'Al'), 499, PAR, others)}"
    shell.paste(both)
    assert names(shell) == ["Al"]
    change(shell, 1, "separate")
    shell.paste(both)
    assert names(shell) == ["Al", "Bo"]


def test_the_fifty_first_friend_is_not_kept_until_there_is_room():
    shell = with_friends(*(link(number, 499) for number in range(50)))
    assert "50 friends" in shell.ask("greet", path=path_of(link(50, 499)))["warning"]
    assert len(names(shell)) == 50
    change(shell, 0, "remove")
    assert shell.paste(link(50, 499))["found"]


@pytest.mark.parametrize("seed", range(8))
def test_three_devices_end_alike_in_any_order_of_merging(seed):
    chance, files = random.Random(seed), []
    for _ in range(3):
        shell = Shell()
        shell.now += chance.randrange(9) * 60_000
        shell.ask("own_name", name=chance.choice(["", "Me", "I, myself"]))
        for _ in range(5):
            chat = chat_of(["Al", "Bo", "Cy", "Di"], [chance.randrange(460, 500)], chance.random())
            shell.paste(chat, welcome_back=chance.random() < 0.3)
            ids = [friend["ids"][0] for friend in shell.ask("friends")["friends"]]
            what = chance.choice(["rename", "join", "join", "separate", "remove"])
            if len(ids) > 1:
                one, other = chance.sample(ids, 2)
                name = chance.choice(["X y", "Z", ""])
                if what == "rename":
                    shell.ask("nickname", friend=one, name=name)
                else:
                    shell.ask("change_friend", friend=one, change=what, other=other)
        files.append(shell.ask("export_history")["file"])
    stores = []
    for order in permutations(files):
        shell = Shell()
        for text in order:
            shell.ask("import_history", text=text, commit=True)
        stores.append(shell.storage)
    assert all(store == stores[0] for store in stores)
    assert shell.ask("import_history", text=files[0], commit=True)["friends"] == shell.writes == []


def test_two_devices_ids_are_both_the_players_own_and_the_older_is_sent():
    old, new = Shell(498), Shell()
    paths = []
    for shell in (old, new):
        paths.append(path_of(shell.solve()["ending"]["share"]))
        shell.ask("enrol")
    old.ask("own_name", name="Aunt May 👩\u200d👧")
    new.ask("greet", path=paths[0])
    new.ask("import_history", text=old.ask("export_history")["link"], commit=True)
    assert [new.ask("greet", path=path)["text"] for path in paths] == ["This is your own link."] * 2
    assert names(new) == []
    assert new.ask("own_name") == old.ask("own_name")


def test_the_file_carries_friends_and_the_link_only_the_player():
    shell = Shell(499, saved(daily_history(range(135, 500))))
    alone = shell.ask("export_history")["link"]
    shell.ask("own_name", name="Jennifer")
    shell.paste(chat_of(["Aunt May", "Zoë"], range(490, 500)))
    exported = shell.ask("export_history")
    assert len(exported["link"]) < len(alone) + 150
    other = Shell()
    resaved = json.dumps(json.loads(exported["file"]), indent=1, ensure_ascii=False)
    assert "New friend: Aunt May" in other.ask("import_history", text=resaved)["friends"]
    assert other.storage == {}
    other.ask("import_history", text=resaved, commit=True)
    assert other.storage == shell.storage
    with pytest.raises(CoreError, match="its friends were changed"):
        other.ask("import_history", text=exported["file"].replace("Aunt", "Ant"))


def test_a_backups_friends_cannot_write_any_other_key():
    text = backup.to_file(backup.Backup({}, None, {"daily:499": {"v": 2}}))
    with pytest.raises(CoreError, match="names no record of friends"):
        Shell().ask("import_history", text=text, commit=True)


def test_backups_cannot_bring_friends_without_limit():
    def roster(numbers):
        fields = {"v": 2, "friends": {id_of(number): {} for number in numbers}, "joins": {}}
        return backup.to_file(backup.Backup({}, None, {"friends": fields}))

    shell = Shell()
    shell.ask("import_history", text=roster(range(60)), commit=True)
    with pytest.raises(CoreError, match="limit is 10,000 ids"):
        shell.ask("import_history", text=roster(range(60, 10_001)), commit=True)
    assert len(names(shell)) == 60


def test_a_friend_with_a_new_id_every_day_never_costs_the_list():
    saves = Saves({})
    friends = Friends(saves, Player({"0" * 10: 0}))
    for day in range(600):
        assert friends.keep(id_of(day), Name(1, "Private"), day, entry_of(at_par(day))) == "new"
        friends.join(id_of(0), id_of(day + 1))
    friends.save()
    shell = Shell(600, dict(saves.writes))
    [friend] = shell.ask("friends")["friends"]
    assert (len(friend["ids"]), friend["last"], shell.set_aside) == (600, 599, 0)
    restored = Shell(600)
    restored.take_in(shell)
    assert restored.ask("friends") == shell.ask("friends")


def test_a_list_at_its_limit_takes_no_one_more_and_stays_whole():
    removed = {id_of(number): {"era": 1} for number in range(1, MAX_ENTRIES)}
    roster = json.dumps({"v": 2, "friends": {id_of(0): {}, **removed}, "joins": {}})
    shell = Shell(499, {"friends": roster})
    assert "full" in shell.ask("greet", path=path_of(link(MAX_ENTRIES, 499)))["warning"]
    with pytest.raises(CoreError, match="limit is 10,000 ids"):
        shell.ask("change_friend", friend=id_of(0), change="join", other=id_of(0))
    assert (len(names(shell)), shell.set_aside) == (1, 0)


def test_two_tabs_that_both_kept_a_link_lose_neither():
    one, other = with_friends(link(1, 499)), with_friends(link(2, 499))
    one.conflicts = {key: other.storage[key] for key in ("friends", "friends:15")}
    assert len(one.ask("day_table")["rows"]) == 3


@pytest.mark.parametrize("key", ["player", "friends", "friends:15", "friends:links"])
def test_a_record_that_cannot_be_read_is_kept_and_stops_no_game(key):
    text = '{"v":2,"results":{"x":1}}'
    shell, path = Shell(499, {key: text}), path_of(link(1, 499))
    shell.solve(path=path)
    assert shell.ask("comparison", path=path)["ours"]["score"] == "6/6"
    assert shell.ask("export_history")["games"] == 1
    shell.ask("greet", path=path)
    assert len(shell.ask("day_table")["rows"]) == 2
    assert text in shell.storage.values()


def test_twenty_friends_for_three_years_take_a_fifth_of_safaris_room():
    texts = friends_saved(20, range(3 * 365))
    assert len(texts) == 1 + 35
    assert sum(len(key) + len(text) for key, text in texts.items()) < 500_000


def test_no_result_is_dropped_for_room_and_a_file_carries_them_all():
    texts = friends_saved(50, range(1100))
    shell, restored = Shell(1100, texts), Shell(1100)
    shell.paste(link(1, 1100))
    restored.take_in(shell)
    assert sum(map(len, texts.values())) > 800_000
    assert (restored.storage["friends:0"], restored.storage) == (texts["friends:0"], shell.storage)
