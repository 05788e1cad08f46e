"""A backup takes everything to another device. tests/web has the many kinds of bad file."""

import json

from playwright.sync_api import expect

from tests.bridge.client import new_game
from tests.browser.driver import action, reach_decision
from tests.browser.stored import (
    FULL_WHEN_TOLD,
    downloaded,
    holding,
    match_in,
    open_panel,
    sample,
    stored,
    stored_game,
)

BACKUP = sample("backup")
PARTS = {name: BACKUP[name] for name in ("settings", "pictures", "game", "statistics")}
OTHER_GAME = stored_game(new_game(seed="other").advance_to("your-turn"))


def choose(page, content):
    with page.expect_file_chooser() as chooser:
        action(page, "import").click()
    chooser.value.set_files({"name": "backup.txt", "mimeType": "text/plain", "buffer": content})


def test_an_export_is_the_whole_of_what_is_stored_in_ascii(open_page):
    page = open_page(init_script=holding(**PARTS))
    open_panel(page, "backup")
    assert json.loads(downloaded(page, action(page, "export")).decode("ascii")) == BACKUP


def test_an_import_says_what_it_replaces_and_waits_for_a_yes(open_page):
    page = open_page(init_script=holding(game=OTHER_GAME))
    open_panel(page, "backup")
    before = stored(page)
    resaved = json.dumps(BACKUP, indent=2, sort_keys=True).replace("\n", "\r\n").encode("utf-16")
    choose(page, resaved)
    expect(page.locator('[data-part="statistics"] td')).to_have_text(["0 games", "6 games"])
    expect(page.locator('[data-part="pictures"] td')).to_have_text(["0", "2"])
    action(page, "cancel").click()
    assert stored(page) == before

    choose(page, resaved)
    action(page, "confirm").click()
    expect(page.get_by_text("has been imported")).to_be_visible()
    after = stored(page)
    del after["game"]["preview"]
    assert after == PARTS
    expect(page.locator("body")).to_have_attribute("data-deck", "four")
    while page.locator("dialog").count():
        page.keyboard.press("Escape")
    expect(page.locator("[data-seat]")).to_have_count(3)
    reach_decision(page, match_in(BACKUP["game"]["save"]), ["person", "easy", "normal"])


def with_bad_recent_game():
    backup = sample("backup")
    backup["statistics"]["results"][-1]["save"] = BACKUP["game"]["save"].replace("draw", "pass")
    return json.dumps(backup)


def with_newer_game():
    save = BACKUP["game"]["save"].replace('"version": 1', '"version": 2')
    return json.dumps({**BACKUP, "game": {**BACKUP["game"], "save": save}})


def test_a_bad_file_is_named_and_changes_nothing(open_page):
    page = open_page(init_script=holding(game=OTHER_GAME))
    open_panel(page, "backup")
    before = stored(page)
    for text, cause in [
        (with_bad_recent_game(), "statistics in that backup are damaged"),
        (with_newer_game(), "newer version"),
        (json.dumps(BACKUP)[:-50], "cut short"),
        ("[" * 100_000, "nested more than 16 deep"),
        (" " * 20_000_001, "larger than 20 MB"),
        ("Dear Sarah", "not a Crazy Eights backup"),
    ]:
        choose(page, text.encode())
        expect(page.get_by_role("alert")).to_contain_text(cause)
    assert stored(page) == before


def test_an_import_that_does_not_fit_changes_nothing(open_page):
    page = open_page(init_script=holding(game=OTHER_GAME) + FULL_WHEN_TOLD)
    open_panel(page, "backup")
    before = stored(page)
    # The room runs out after the first part is written.
    page.evaluate("let n = 0; Object.defineProperty(window, 'isFull', { get: () => n++ > 0 }); 0")
    choose(page, json.dumps(BACKUP).encode())
    action(page, "confirm").click()
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    assert stored(page) == before
    expect(page.locator("body")).to_have_attribute("data-deck", "two")
