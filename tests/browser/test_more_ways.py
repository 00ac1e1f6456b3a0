"""Unlimited, the archive, challenges, the solver, and their addresses."""

from playwright.sync_api import expect

from poople_core import shortest_path, start_word
from tests.support import oracle
from tests.support.histories import saved, streak
from tests.support.player import SMALL_PHONE


def test_unlimited_deals_fresh_puzzles_and_leaves_the_streak(player):
    for name in ("Menu", "Unlimited", "Medium"):
        player.click(name)
    expect(player.page.locator("#facts p")).to_have_text(["Unlimited (medium)", "0 steps · Par 5"])
    [start] = player.rungs()
    player.solve().click("Next puzzle")
    expect(player.page.locator("[data-rung]")).to_have_count(1)
    assert player.rungs() != [start]
    player.expect_figures(0, 0, 0, 0)


def test_the_doublets_keep_count(visitor):
    player = visitor(**SMALL_PHONE).open()
    for name in ("Menu", "Unlimited", "Doublets", "Play the next"):
        player.click(name)
    expect(player.status).to_have_text("Cover EYE with LID.")
    player.enter(oracle.par_ladders("eye", "lid")[0][1:])
    expect(player.sees_result().sheet).to_contain_text("Cover EYE with LID")
    player.click("Next: TEA to HOT")
    player.expect_rungs("tea")
    player.go("doublets")
    expect(player.sheet).to_contain_text("1 of 24 solved")
    player.go("challenge/pitch/tents")
    expect(player.status).to_contain_text("Par needs a rare word.")


def test_the_archive_shows_results_and_plays_any_past_day(visitor):
    player = visitor(storage=saved(streak([496, 498]))).open("archive")
    expect(player.control("23 December")).to_contain_text("puzzle 496, solved at par5/5")
    expect(player.sheet.locator(".calendar a")).to_have_count(26)
    player.click("Previous month")
    expect(player.sheet.get_by_label("Month", exact=True)).to_have_value("2026-11")
    player.page.go_back()
    player.click("24 December")
    player.expect_rungs([start_word(497)])
    player.solve().click("Back to the archive")
    expect(player.control("24 December")).to_contain_text("solved at par, played later")
    player.expect_figures(2, 2, 1, 1)

    player.go("archive/100")
    before = player.stored()
    player.click("Answer")
    expect(player.sheet.get_by_role("alert")).to_contain_text("If you look")
    player.click("Play it")
    assert player.stored() == before
    player.click("Answer")
    player.click("Show the answer")
    expect(player.sheet.locator("[data-word]").first).to_have_text(start_word(100))
    player.click("Play it")
    expect(player.page.locator("#puzzle-name")).to_contain_text("Saw the answer")
    player.go("archive/500/answer")
    expect(player.status).to_contain_text("#500 is not out yet")
    expect(player.page.locator("[data-rung], [data-word]")).to_have_count(0)


def test_a_challenge_between_two_profiles(visitor, host):
    sender = visitor().open("challenge")
    sender.sheet.get_by_label("From").fill("Cat ")
    sender.sheet.get_by_label("To", exact=True).fill("dog")
    sender.click("Play it first")
    sender.expect_rungs("cat")
    sender.enter("cot cog bog dog")
    link = sender.sees_result().copy_with("Share").split()[-1]
    assert link.startswith(f"{host.url}#/challenge/cat/dog/")

    host.hold("wasm")
    friend = visitor()
    friend.page.goto(link + ").")
    friend.expect_rungs("cat")
    friend.enter("cot dot")
    friend.expect_rungs("cat cot dot")
    assert "bog" not in link + friend.page.content() + str(
        friend.page.evaluate("({...localStorage})")
    )
    friend.enter("dog")
    host.release()
    friend.click("You win!")
    theirs = friend.sheet.get_by_role("list", name="Friend").locator(".tiles")
    expect(theirs).to_have_text(["cat", "cot", "cog", "bog", "dog"])
    friend.expect_figures(0, 0, 0, 0)


def test_the_challenge_form_answers_as_it_is_typed_and_shares_the_words_shown(player):
    player.go("challenge")
    start = player.sheet.get_by_label("From")
    for word, steps in (("fart", 5), ("loop", 1)):
        start.fill(word)
        expect(player.sheet.locator(".distance h3")).to_contain_text(f"{steps} step")
        assert f"#/challenge/{word}/poop" in player.copy_with("Share")
    start.fill("loo")
    expect(player.control("Share").or_(player.control("Copied"))).to_have_count(0)


def test_a_seven_letter_challenge_fits_a_small_phone(visitor):
    player = visitor(**SMALL_PHONE).open("challenge/setters/letters")
    expect(player.page.locator("#draft-tiles")).to_be_in_viewport(ratio=1)
    player.tap_in("letters")
    expect(player.sheet).to_contain_text("Solved in 1 step, right on par.")


def test_the_solver_draws_every_shortest_ladder_at_a_linkable_address(player, host):
    ladders = oracle.par_ladders("black", "white")
    player.go("solver")
    player.sheet.get_by_label("From").fill("Black")
    player.sheet.get_by_label("To", exact=True).fill("white")
    assert not any(role.startswith("words") for role in host.requests)
    player.click("Solve")
    headline = f"{len(ladders[0]) - 1} steps, {len(ladders)} shortest ladders"
    expect(player.sheet).to_contain_text(headline)
    assert [role for role in host.requests if role.startswith("words")] == ["words-5"]
    assert player.page.url.endswith("#/solver/black/white")

    expect(player.sheet).to_contain_text(f"of the {len(ladders)} shortest ladders")
    player.sheet.get_by_text("The map in words").click()
    expect(player.sheet.get_by_text("From BLACK (8 to go), play")).to_be_visible()

    player.go("solver/like/poop")
    expect(player.sheet).to_contain_text(f"{oracle.distances()['like']} steps")
    player.sheet.get_by_role("switch", name="Everyday words only").check()
    expect(player.sheet).to_contain_text(f"{oracle.distances(rarest=3)['like']} steps")
    assert player.page.url.endswith("#/solver/like/poop/everyday")


def test_the_solver_explains_what_it_cannot_do_and_warns_before_it_spoils(player):
    for pair, reason in {
        "zzzz/poop": "ZZZZ is not in the word list.",
        "cat/poop": "CAT has 3 letters and POOP has 4.",
        "ugly/poop": "No ladder joins UGLY and POOP.",
        "<img>/<b>hi": "<IMG> is not in the word list.",
        "%/poop": "3 to 7 letters",
    }.items():
        player.go(f"solver/{pair}")
        expect(player.sheet.get_by_role("alert")).to_contain_text(reason)
    expect(player.sheet.locator("img")).to_have_count(0)

    player.go("challenge/cat/dog")
    player.until("localStorage['poople:cache:other-board']?.includes('challenge/cat')")
    player.go("")
    player.go("solver/cat/dog")
    expect(player.sheet).to_contain_text("could spoil CAT to DOG")
    player.go("solver/sang")
    expect(player.sheet).to_contain_text("could spoil today's puzzle")
    expect(player.sheet.locator("[data-word]")).to_have_count(0)
    player.click("Show it anyway")
    expect(player.sheet.locator("[data-word] .tiles")).to_have_text(shortest_path("sang"))
