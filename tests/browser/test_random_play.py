"""Two tabs played at random, against a plain model of what the history should then be."""

import json
import random

from playwright.sync_api import expect

from poople_core import start_word
from tests.support import oracle

ACTIONS = {"closer": 30, "wander": 5, "junk": 4, "undo": 5, "reload": 2, "jump": 4}


def test_the_history_stays_consistent(visitor):
    chance = random.Random(0)
    first = visitor().open()
    tabs = [first, first.another_tab().open()]
    today, ladders = 499, {}

    def ladder():
        return ladders.get(today, [start_word(today)])

    def show_today(tab):
        tab.page.locator("a[href='#/menu']").dispatch_event("click")
        tab.sheet.get_by_role("link", name="Today's puzzle").click()

    for _ in range(70):
        tab = chance.choice(tabs)
        [action] = chance.choices(list(ACTIONS), list(ACTIONS.values()))
        here = ladder()[-1]
        if action == "jump" or here == "poop":
            today += chance.choice([1, 1, 1, 2, -1, -3])
            tab.set_day(today)
            for each in tabs:
                show_today(each)
        elif action == "reload":
            tab.reload()
        elif action == "undo" and len(ladder()) > 1:
            tab.click("Undo")
            ladders[today] = ladder()[:-1]
        elif action in ("junk", "undo"):
            tab.enter("".join(chance.choices("qxzj", k=chance.randint(1, 6))))
            expect(tab.status.locator(".problem")).to_be_visible()
            for _ in range(4):
                tab.press("Backspace")
        else:
            near = sorted(oracle.graph()[here])
            word = (
                min(near, key=oracle.distances().get) if action == "closer" else chance.choice(near)
            )
            tab.enter([word])
            ladders[today] = [*ladder(), word]
            if word == "poop":
                tab.sees_result()
        for each in tabs:
            each.expect_rungs(ladder())

    games = {k: json.loads(v) for k, v in first.stored().items() if k.startswith("daily:")}
    assert {key: game["ladder"].split("-") for key, game in games.items()} == {
        f"daily:{day}": words for day, words in ladders.items()
    }
    solved = sum(words[-1] == "poop" for words in ladders.values())
    assert solved > 1
    first.go("stats")
    expect(first.sheet.locator("[data-stat=solved]")).to_have_text(str(solved))
