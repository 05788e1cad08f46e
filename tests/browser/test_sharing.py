"""A deal goes to a friend as a link or a code, and comes back as the same game."""

from playwright.sync_api import expect

from crazy8 import Match, Rules
from tests.browser.driver import action, against, reach_decision, reload, wait_for
from tests.browser.stored import holding, open_panel, sample, stored

CODE = "rules=action&players=3&must_play=false&level=easy&seed=Pal_7-"
SHEET = "navigator.share = async (parcel) => { window.shared = parcel };"
NO_WAY = "delete Navigator.prototype.share; delete Navigator.prototype.clipboard;"


def expect_the_deal(page):
    match = Match(Rules.preset("action", players=3, must_play=False), "Pal_7-")
    assert reach_decision(page, match, against("easy", match)) == "your-turn"


def test_a_resumed_game_goes_to_the_share_sheet_or_the_clipboard(open_page, site_url):
    permissions = ["clipboard-read", "clipboard-write"]
    page = open_page(f"{CODE}&speed=instant", init_script=SHEET, permissions=permissions)
    wait_for(page, "your-turn")
    reload(page)
    open_panel(page, "share")
    action(page, "send").click()
    assert page.evaluate("shared") == {"url": f"{site_url}#{CODE}"}
    action(page, "copy").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == f"{site_url}#{CODE}"


def test_with_neither_the_link_is_selected_to_copy(open_page, site_url):
    page = open_page(f"{CODE}&speed=instant", init_script=NO_WAY)
    field = open_panel(page, "share").get_by_label("Select this text and copy it")
    expect(field).to_be_focused()
    assert page.evaluate("String(getSelection())") == f"{site_url}#{CODE}"


def test_from_a_file_it_is_a_code_that_the_menu_takes(open_page, dist):
    url = (dist / "crazy8.html").as_uri()
    sender = open_page(f"{CODE}&speed=instant", url=url)
    expect(open_panel(sender, "share").get_by_label("Code")).to_have_value(CODE)
    sender.close()

    friend = open_page("speed=instant", url=url)
    field = open_panel(friend, "code").get_by_role("textbox")
    field.fill("hello")
    field.press("Enter")
    expect(friend.get_by_role("alert")).to_contain_text("no game in that text")
    field.fill(f"Try this: {CODE}.\nI won!")
    action(friend, "open-code").click()
    expect_the_deal(friend)


def test_a_mangled_link_deals_the_same_game(open_page):
    mangled = CODE.replace("rules=", "RULES%3D").replace("&", "&amp;")
    expect_the_deal(open_page(f"utm_source=chat&speed=instant&{mangled})."))


def test_a_link_asks_before_it_replaces_a_game(open_page, site_url):
    game = sample("stored-game")
    page = open_page(CODE, init_script=holding(game=game))
    action(page, "cancel").click()
    wait_for(page, "your-turn")
    assert stored(page)["game"] == game

    page.goto(f"{site_url}#{CODE}")
    action(page, "confirm").click()
    expect_the_deal(page)


def test_a_bad_value_is_named_and_the_saved_game_stays(open_page):
    game = sample("stored-game")
    page = open_page("rules=action&draw_limit=77", init_script=holding(game=game))
    expect(page.get_by_role("alert")).to_contain_text("draw_limit")
    expect(page.get_by_role("alert")).to_contain_text("77")
    wait_for(page, "your-turn")
    assert stored(page)["game"] == game
