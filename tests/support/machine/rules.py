"""Everything that a player can do, on two devices, as the rules of a Hypothesis state machine."""

import json
import re
from contextlib import suppress

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from poople_core import start_word
from poople_core.friends.names import clean_name
from poople_core.history.saved_json import VERSION

from .. import friends, oracle
from ..histories import HOUR, noon
from ..shell import CoreError, path_of
from . import invariants
from .device import Device, sides_of

FIRST_DAY = 499
SWITCHES = ("hard", "bare_link", "words_only", "sound", "vibration")
OTHER_PUZZLES = [
    "challenge/cool/poop",
    "challenge/cat/dog",
    "challenge/poop/sang",  # The first day's, backwards.
    "challenge/term/poop",  # The second day's, ahead of it.
    "doublets/head/tail",
    "two",
    "unlimited/easy",
    "unlimited/starter",
]

devices = st.integers(0, 1)
ends = st.sampled_from(["start", "target"])
picks = st.integers(0, 59)
days_back = st.sampled_from([0, 0, 1, 1, 2])
# A step heads for the other end's last word or its first, or wanders.
steps = st.tuples(st.sampled_from(["tip", "root", "root", "wander", "undo"]), ends, picks)
plays = st.lists(steps, min_size=1, max_size=8)
names = st.text(max_size=25) | st.sampled_from(["Al", "al", "Al (2)"])


def choose(items, pick):
    return items[pick % len(items)]


def move_for(board, kind, end, pick):
    sides = sides_of(board)
    here, other = sides[end][-1], sides["target" if end == "start" else "start"]
    if kind == "undo":
        return "undo", "", end
    near = sorted(oracle.graph(len(here))[here])
    if kind != "wander":
        distance = oracle.distances(other[-1 if kind == "tip" else 0])
        near = [word for word in near if distance[word] < distance[here]] or near
    return "enter", choose(near, pick), end


def play(device, steps):
    """Gives the moves that were accepted."""
    board, accepted = device.board(), []
    for step in steps:
        if not board["ending"]:
            move = move_for(board, *step)
            board, refusal = device.move(board, *move)
            accepted += [move] * (not refusal)
    return accepted


def solve(device):
    while not device.board()["ending"]:
        assert play(device, [("root", "start", 0)] * 8)


def early_play(device, steps):
    """A twin that makes some moves with its core up, and what the page stores without one."""
    board, live = device.board(), device.twin()
    common = {"address": device.address, "puzzle": board["key"], "at": device.now}
    moves = [
        {"action": action, "word": word, "end": end, "hard": board["hard"], **common}
        for action, word, end in play(live, steps)
    ]
    for move in moves[:1]:
        move["base"] = {board["key"]: device.storage.get(board["key"])}
    return live, {"early": json.dumps({"v": VERSION, "moves": moves})} if moves else {}


def found_on(hunt):
    drawn = (word["word"] for word in hunt["map"]["words"] if word.get("standing") == "found")
    return {*drawn, *hunt["bonus"]}


def hinted_word(hint, here):
    said, at = hint["text"].removesuffix(".").split()[-1].lower(), hint["position"]
    return said if len(said) > 1 else here[:at] + said + here[at + 1 :]


class Poople(RuleBasedStateMachine):
    steps_taken = 0
    operations = set()  # noqa: RUF012 - What all the runs have reached, together.
    saved_fields = set()  # noqa: RUF012

    def __init__(self):
        super().__init__()
        self.devices = [Device(FIRST_DAY, 0xB000000001 + at, self.operations) for at in (0, 1)]

    @invariant()
    def every_history_holds(self):
        Poople.steps_taken += 1
        for device in self.devices:
            invariants.history_holds(device)
            invariants.nothing_was_taken(device)

    def teardown(self):
        for device in self.devices:
            self.saved_fields.update(re.findall(r'"(\w+)":', "".join(device.storage.values())))

    @rule(hours=st.sampled_from([0.5, 1, 10, 20.25, 24, 24, 48, -24]))
    def the_clock_jumps(self, hours):
        for device in self.devices:
            device.now = max(device.now + hours * HOUR, noon(FIRST_DAY - 2))

    @rule(at=devices, back=days_back, way=picks, steps=st.lists(steps, max_size=3))
    def open_a_day(self, at, back, way, steps):
        """Every way in leads to the day's one game."""
        device = self.devices[at]
        day = device.today - back
        ways = [f"archive/{day}", f"challenge/{start_word(day)}", path_of(friends.link(1, day))]
        board = device.open(choose(ways + [""] * (not back), way))
        shown = device.ask("board", path=f"archive/{day}")
        assert (board["key"], sides_of(board)) == (f"daily:{day}", sides_of(shown))
        play(device, steps)

    @rule(at=devices, path=st.sampled_from(OTHER_PUZZLES))
    def open_another_puzzle(self, at, path):
        self.devices[at].open(path, fresh=True)

    @rule(at=devices, steps=plays)
    def play_some_moves(self, at, steps):
        play(self.devices[at], steps)

    @rule(at=devices)
    def finish_from_the_start(self, at):
        solve(self.devices[at])

    @rule(at=devices, end=ends, word=st.sampled_from(["poop", "sang", "zzzz", "so", "é"]))
    def try_any_word(self, at, end, word):
        device = self.devices[at]
        board = device.board()
        verdict = device.here("check", word=word, end=end)
        assert device.move(board, "enter", word, end)[1] == verdict["refusal"]

    @rule(at=devices, end=ends, count=st.integers(1, 3), elsewhere=steps)
    def buy_hints(self, at, end, count, elsewhere):
        """What was paid for stays, whatever is then done at the other end."""
        device = self.devices[at]
        board = device.board()
        for _ in range(count):
            board, _ = device.move(board, "hint", end=end)
        if (paid := board["hints"][end]) and elsewhere[1] != end:
            play(device, [elsewhere])
            board = device.board()
            if not board["ending"]:
                hints = paid, board["hints"][end]
                assert hints[1]["step"] == paid["step"] or any("Undo" in it["text"] for it in hints)

    @rule(at=devices, turns=st.lists(ends, min_size=1, max_size=3))
    def follow_the_hints(self, at, turns):
        """3"""
        device = self.devices[at]
        board = device.board()
        for end in turns * 60:
            if board["ending"] or board["hard"]:
                return
            for _ in range(3):
                board, refusal = device.move(board, "hint", end=end)
            if "Undo" in board["hints"][end]["text"]:
                board, refusal = device.move(board, "undo", end=end)
            else:
                word = hinted_word(board["hints"][end], sides_of(board)[end][-1])
                assert word not in sides_of(board)[end]
                board, refusal = device.move(board, "enter", word, end)
            assert refusal is None
        raise AssertionError("the hints go round in a circle")

    @rule(at=devices)
    def give_up(self, at):
        device = self.devices[at]
        board = device.board()
        assert device.here("give_up_warning")
        if not device.move(board, "give_up")[1]:
            assert device.board()["ending"]

    @rule(
        at=devices, hat=st.sampled_from(["none", "cap"]), **dict.fromkeys(SWITCHES, st.booleans())
    )
    def change_the_settings(self, at, **settings):
        self.devices[at].choose(**settings)

    @rule(at=devices, steps=plays, reveal=st.booleans(), number=picks)
    def replay(self, at, steps, reveal, number):
        device = self.devices[at]
        device.board()
        if not (scored := device.ask("board", path=device.address["path"]))["ending"]:
            return
        device.here("blank_clue", number=number)
        if reveal:
            device.here("reveal")
        device.address = {**device.address, "replay": True}
        device.board(fresh=True)
        play(device, steps)
        solve(device)
        device.address = {**device.address, "replay": False}
        assert sides_of(device.board()) == sides_of(scored) or device.board()["peeked"]
        device.here("news")

    @rule(at=devices, share=st.sampled_from([1, 1, 3]), show_me=st.booleans())
    def fill_in_the_map(self, at, share, show_me):
        """A word that is typed in stays found, and the last one completes the map."""
        device = self.devices[at]
        if not (board := device.board())["ending"]:
            return
        device.here("review", spoil=show_me)
        before = device.here("hunt", spoil=True)
        ladders = oracle.par_ladders(sides_of(board)["start"][0], board["target"])
        words = sorted({word for ladder in ladders for word in ladder})[::share]
        filled = {word for word in words if device.here("guess", word=word) is None}
        after = device.here("hunt")
        assert found_on(after) == found_on(before) | filled
        assert share > 1 or not before["isOpen"] or after["complete"]
        device.here("news", can_offer=["reminder", "install", "backup"])
        assert device.here("news")["lines"] == []
        device.ask("stars")

    @rule(at=devices, back=st.integers(1, 2), by_solver=st.booleans())
    def ask_for_an_answer(self, at, back, by_solver):
        device = self.devices[at]
        if by_solver:
            start = start_word(device.today - back + 1)
            assert device.ask("solve", start=start, target="poop", spoil=True)["ladder"]
        else:
            assert device.ask("answer", path=f"archive/{device.today - back}", spoil=True)["answer"]

    @rule(at=devices)
    def ask_the_solver_about_the_board(self, at):
        device = self.devices[at]
        board, games = device.board(), device.games()
        words = {"start": sides_of(board)["start"][0], "target": board["target"]}
        if not (board["ending"] or board["peeked"]):
            assert "warning" in device.ask("solve", **words, open_at=[device.address])
            assert device.games() == games

    @rule(at=devices, back=days_back, friend=st.integers(1, 3), name=names)
    def open_any_link(self, at, back, friend, name):
        """5"""
        device, other = self.devices[at], self.devices[1 - at]
        games, day = device.games(), device.today - back
        sent = path_of(friends.link(friend, day, name=clean_name(name), stamp=friend))
        called = device.names()
        assert re.search("solved this|your own", device.ask("greet", path=sent)["text"])
        if not any(friends.id_of(friend) in ids for ids in called):
            assert called.items() <= device.names().items()
        opened = [(op, {"path": sent}) for op in ("board", "result", "review", "hunt", "answer")]
        opened += [(op, {"path": sent}) for op in ("progress", "comparison", "day_table")]
        opened += [("solve", {"start": start_word(day), "target": "poop"})]
        opened += [("import_history", {"text": other.ask("export_history")["link"]})]
        for op, args in opened:
            with suppress(CoreError):
                device.ask(op, **args)
        assert device.games() == games

    @rule(at=devices, days=st.lists(days_back, max_size=3), name=names, back=st.booleans())
    def paste_a_chat(self, at, days, name, back):
        device, other = self.devices[at], self.devices[1 - at]
        other.ask("own_name", name=name)
        links = [friends.link(who, device.today - day) for who, day in enumerate(days, 1)]
        if (ending := other.board()["ending"]) and ending["share"]:
            other.ask("enrol")
            links.append(ending["share"])
        games = device.games()
        report = device.paste("\n".join(links), welcome_back=back)
        assert "cut short" not in (report["unread"] or "")
        assert device.games() == games

    @rule(
        at=devices,
        change=st.sampled_from(["rename", "join", "separate", "remove"]),
        who=picks,
        whom=picks,
        name=names,
    )
    def change_a_friend(self, at, change, who, whom, name):
        device = self.devices[at]
        if ids := [friend["ids"][0] for friend in device.ask("friends")["friends"]]:
            friend, other = choose(ids, who), choose(ids, whom)
            if change == "rename":
                assert device.ask("nickname", friend=friend, name=name)["name"] == clean_name(name)
            else:
                device.ask("change_friend", change=change, friend=friend, other=other)

    @rule(at=devices, who=picks)
    def a_friend_is_the_player(self, at, who):
        """Only the import changes a game, and it costs no streak."""
        device = self.devices[at]
        if listed := device.ask("friends")["friends"]:
            friend, games = choose(listed, who), device.games()
            path = device.ask("claim", friend=friend["ids"][0])
            assert device.games() == games
            after = device.twin()
            after.follow(path)
            assert tuple(friend["ids"]) not in after.names()
            assert after.figures()[3] >= device.figures()[3]
            if (day := friend["last"]) is not None:
                record = (
                    after.storage.get(f"daily:{day}")
                    or after.storage[f"challenge:{start_word(day)}:poop"]
                )
                assert any(each.finished for each in invariants.record_in(record).attempts)

    @rule(at=devices, period=st.sampled_from(["week", "all"]))
    def browse(self, at, period):
        device = self.devices[at]
        games = device.games()
        assert device.ask("standings", period=period)["rows"]
        assert any(device.ask("calendar", second=period == "all")["days"])
        assert device.ask("doublets")["doublets"]
        sheet = device.ask("worksheet", code="", change={"again": 0})
        assert device.ask("worksheet", code=sheet["code"], change={})["paper"] == sheet["paper"]
        assert (
            device.ask("invite", start="cat", target="dog")["distance"]
            == "CAT is 3 steps from DOG."
        )
        assert "RRULE" in device.ask("reminder", local="2026-12-26T08:20")["text"]
        assert device.ask("define", word="coop")
        assert device.games() == games

    @rule(at=devices, form=st.sampled_from(["file", "link", "home"]))
    def import_from_the_other_device(self, at, form):
        device, other = self.devices[at], self.devices[1 - at]
        invariants.backup_reads_back(other, form)
        before = device.twin()
        view = device.ask("import_history", text=other.backup(form), commit=True)
        assert tuple(view["after"].values()) == device.figures()
        device.learn_from(other)
        invariants.merge_lost_nothing(before, device)
        invariants.merge_lost_nothing(other, device)

    @rule(at=devices, steps=plays, room=st.integers(0, 3), hours=st.sampled_from([0, 0, 30]))
    def play_before_the_core_is_up(self, at, steps, room, hours):
        """6. Then storage fills after a few writes, and the tab is closed and opened again."""
        device = self.devices[at]
        live, early = early_play(device, steps)
        stored = device.storage = {**device.storage, **early}
        device.learn_from(live)
        self.the_clock_jumps(hours)
        live.now = device.now
        device.ask("stats")
        stored = {**stored, **dict(device.writes[:room])}
        device.storage = {key: text for key, text in stored.items() if text is not None}
        assert device.board() == live.board()
        assert device.games() == live.games()

    @rule(at=devices, ours=plays, theirs=plays, early=st.booleans(), wins=st.booleans())
    def a_tab_cannot_save_and_another_does(self, at, ours, theirs, early, wins):
        device = self.devices[at]
        device.board()
        before, other = dict(device.storage), device.twin()
        ours = ours + [("root", "start", 0)] * 12 * wins
        if early:
            live, waiting = early_play(device, ours)
            device.storage |= waiting
            device.learn_from(live)
        else:
            play(device, ours)
        if early and not wins:
            live, waiting = early_play(other, theirs)
            other.storage |= waiting
            other.learn_from(live)
        else:
            play(other, theirs)
        keys = before.keys() | device.storage.keys()
        unsaved = {key for key in keys if device.storage.get(key) != before.get(key)}
        stored = {key: other.storage.get(key) for key in unsaved}
        device.conflicts = {key: text for key, text in stored.items() if text != before.get(key)}
        seen = other.storage | {key: device.storage.get(key) for key in unsaved}
        device.storage = {key: text for key, text in seen.items() if text is not None}
        device.learn_from(other)
        device.board()

    @rule(at=devices, pick=picks)
    def an_older_release_sets_a_record_aside(self, at, pick):
        """The next visit takes it back."""
        device = self.devices[at]
        if games := device.games():
            key = choose(sorted(games), pick)
            device.storage[f"damaged:{key}:00000000"] = device.storage.pop(key)
            device.is_new_visit, device.recovered = True, []
            device.board()
            assert len(device.recovered) == 1
            assert device.games() == games
