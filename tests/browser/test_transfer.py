"""Carrying a history from one browser profile to another."""

from playwright.sync_api import expect

from poople_core.history.backup import MAX_FILE_BYTES
from tests.support.histories import daily_history, saved, streak


def choose_file(player, content):
    picked = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    player.sheet.get_by_label("Choose a backup file").set_input_files(picked)


def test_a_link_or_a_file_is_previewed_then_merged_into_another_profile(visitor):
    old_phone = visitor(storage=saved(daily_history(range(134, 499)))).open("backup")
    link = old_phone.copy_with("Share a link")
    new_phone = visitor(storage=saved(streak([499])))
    new_phone.page.goto(link + ".")
    expect(new_phone.sheet).to_contain_text("365 new games")
    assert new_phone.stored() == saved(streak([499]))
    new_phone.click("Add to my history")
    expect(new_phone.sheet).to_contain_text("Imported.")
    assert new_phone.stored() == old_phone.stored() | saved(streak([499]))

    new_phone.go("backup")
    new_phone.sheet.get_by_label("Or paste a backup link").fill(f"{link[:900]}\n{link[900:]}")
    new_phone.click("Check the link")
    expect(new_phone.sheet).to_contain_text("adds no games")

    with old_phone.page.expect_download() as download:
        old_phone.click("Save a file")
    text = download.value.path().read_text()
    new_phone.store({})
    choose_file(new_phone, text.replace("\n", "\r\n").encode("utf-8-sig"))
    new_phone.click("Add to my history")
    expect(new_phone.sheet).to_contain_text("Imported.")
    assert new_phone.stored() == old_phone.stored()

    expect(new_phone.sheet).to_contain_text("365 games so far")
    with new_phone.page.expect_download() as download:
        new_phone.click("Save a file")
    assert download.value.path().read_text() == text
    expect(new_phone.sheet).to_contain_text("If it is not there, share the link instead.")


def test_bad_files_are_explained_and_change_nothing(visitor):
    player = visitor(storage=saved(streak([498]))).open("backup")
    for content, reason in [
        (b"\x89PNG\r\n\x1a\n\0\0", "not a Poople backup"),
        (b'{"format":"poople-backup","v":99}', "newer version"),
        (b"", "not a Poople backup"),
        (bytes(MAX_FILE_BYTES + 1), f"limit is {MAX_FILE_BYTES:,} bytes"),
    ]:
        choose_file(player, content)
        expect(player.sheet.get_by_role("alert")).to_contain_text(reason)
    assert player.stored() == saved(streak([498]))


def test_a_streak_brings_a_backup_offer_and_a_silent_request_to_persist(visitor):
    script = "(navigator.storage ?? {}).persist = async () => (window.asked = true)"
    player = visitor(storage=saved(streak(range(480, 499))), script=script).open()
    player.solve().click("Back up")
    expect(player.sheet).to_contain_text("20 games so far")
    assert player.page.evaluate("window.asked")


def test_a_history_too_long_to_carry_home_leads_to_a_backup_file(visitor):
    """The core's refusal is tested natively, since it takes decades of games."""
    refuse = """{
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (request) {
            if (!String(request).includes("carry_home")) return post.call(this, request);
            this.onmessage({ data: { kind: "reply", text: '{"error": "Use a backup file."}' } });
        };
    }"""
    app = {"user_agent": "(Linux; Android 15; wv)", "script": refuse}
    player = visitor(storage=saved(streak([498])), **app).open()
    player.click("Open in browser")
    expect(player.popup.get_by_role("alert")).to_contain_text("backup file")
    player.click("Back up")
    expect(player.control("Save a file")).to_be_visible()
