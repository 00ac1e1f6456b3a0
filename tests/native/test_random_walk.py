"""Two devices of two tabs, played at random by every way in, with imports and clock jumps."""

import random

import pytest

from poople_core import start_word
from poople_core.rules.daily import day_number, opens_at
from tests.support import oracle
from tests.support.histories import HOUR, noon
from tests.support.shell import Shell, words_of

ACTIONS = {"step": 40, "slip": 4, "undo": 3, "hint": 2, "give_up": 1, "open": 9, "jump": 4}
ACTIONS |= {"import": 2, "answer": 1, "practise": 2}
JUMPS = [HOUR / 2, HOUR, 10 * HOUR, 20 * HOUR, 24 * HOUR, 24 * HOUR, 72 * HOUR, -24 * HOUR]
DAYS = range(480, 560)


def ways_in(day, opened):
    dated = [f"archive/{day}", f"challenge/{start_word(day)}", f"challenge/{start_word(day)}/poop"]
    return [*dated, ""] if day == day_number(opened) else dated


class Walk:
    """`route` picks the way in, and `chance` all else: two walks may differ in the route alone."""

    def __init__(self, seed, route_seed):
        self.chance, self.route = random.Random(seed), random.Random(route_seed)
        self.now = noon(499)
        self.devices = [Shell(), Shell()]
        self.tabs = [[device, 499, self.now] for device in (0, 0, 1, 1)]
        self.finished = [set(), set()]
        self.begun = [{}, {}]
        self.counted = [set(), set()]
        self.practice = 0

    def run(self, steps):
        for _ in range(steps):
            tab = self.chance.choice(self.tabs)
            [action] = self.chance.choices(list(ACTIONS), list(ACTIONS.values()))
            today = day_number(self.now)
            if action == "jump":
                self.now += self.chance.choice(JUMPS)
            elif action == "open" or tab[1] > today:
                tab[1:] = today - self.chance.choice([0, 0, 0, 1, 1, 2]), self.now
            elif action == "import":
                self.take_in(tab[0])
            elif action == "practise":
                self.practise(tab[0])
            else:
                self.play(action, *tab)
            for device in self.devices:
                device.now = self.now
        return self

    def take_in(self, device):
        ours = self.devices[device]
        after = ours.take_in(self.devices[1 - device])["after"]
        assert tuple(after.values()) == ours.figures()
        self.finished[device] |= self.finished[1 - device]
        self.counted[device] |= self.counted[1 - device]
        for day, on_time in self.begun[1 - device].items():
            self.begun[device][day] = on_time or self.begun[device].get(day, False)

    def practise(self, device):
        shell = self.devices[device]
        shell.seed = self.practice = self.practice + 1000
        shell.ask("board", path="unlimited/hard", fresh=True)
        board = shell.solve(path="unlimited/hard")
        self.finished[device].add(tuple(words_of(board["rungs"])))

    def play(self, action, device, day, opened):
        shell, today = self.devices[device], day_number(self.now)
        address = {"path": self.route.choice(ways_in(day, opened)), "opened": opened}
        board = shell.ask("board", path=f"archive/{day}", opened=opened)
        if board["ending"] or (action == "answer" and day == today):
            return
        near = sorted(oracle.graph()[board["rungs"][-1]["word"]])
        word = (
            self.chance.choice(near) if action == "slip" else min(near, key=oracle.distances().get)
        )
        if action == "answer":
            shell.ask("answer", **address)
        else:
            reply = shell.act("enter" if action in ("step", "slip") else action, word, **address)
            if reply["refusal"]:
                return
            board = reply["board"]
        in_grace = day_number(opened) == day and self.now < opens_at(day + 1) + HOUR
        on_time = self.begun[device].setdefault(day, day == today or in_grace)
        if board["ending"]:
            self.finished[device].add(tuple(words_of(board["rungs"])))
            if board["ending"]["solved"] and on_time and today <= day + 1:
                self.counted[device].add(day)


def ladders_shown(shell, start):
    result = shell.ask("result", path=f"challenge/{start}/poop")
    board = shell.ask("board", path=f"challenge/{start}/poop")
    return {tuple(words_of(each["rungs"])) for each in (board, *result["others"])}


@pytest.mark.parametrize("seed", range(4))
def test_no_finished_ladder_disappears_and_the_way_in_changes_nothing(seed):
    walk, rerouted = Walk(seed, 1).run(300), Walk(seed, 2).run(300)
    assert [shell.storage for shell in walk.devices] == [each.storage for each in rerouted.devices]
    for shell, finished, counted in zip(walk.devices, walk.finished, walk.counted, strict=True):
        shell.now = noon(DAYS[-1])
        assert len(finished) > 5
        assert [
            ladder for ladder in finished if ladder not in ladders_shown(shell, ladder[0])
        ] == []
        days = "".join("s" if day in counted else " " for day in DAYS)
        _, solved, _, best = shell.figures()
        assert (solved, best) == (len(counted), max(map(len, days.split()), default=0))
