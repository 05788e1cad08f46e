"""The page follows the browser's language, and switches without losing the game."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import action, reload, wait_for
from tests.browser.scenes import reach


@pytest.mark.parametrize(
    ("locale", "tag", "title"),
    [
        ("zh-CN", "zh-Hans", "疯狂八点"),
        ("mn-MN", "mn", "Галзуу найм"),
        ("fr-FR", "en", "Crazy Eights"),
    ],
)
def test_the_page_follows_the_browser(open_page, locale, tag, title):
    page = open_page(locale=locale)
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    expect(page).to_have_title(title)
    expect(page.locator("html")).to_have_attribute("lang", tag)


def test_a_switch_keeps_the_game_and_is_remembered(open_page):
    scene = reach(open_page)
    page = scene.page
    scene.play("draw")
    action(page, "menu").click()
    page.locator('[data-open="settings"]').click()

    page.get_by_label("Language").select_option(label="简体中文")

    for _ in range(2):
        page.get_by_role("button", name="关闭").last.click()
    expect(action(page, "draw")).to_have_text("摸牌")
    scene.settle()
    reload(page)
    scene.settle()
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hans")


def test_a_language_or_speed_alone_deals_nothing_and_a_bad_one_is_named(open_page):
    page = open_page("lang=mn&speed=warp")
    wait_for(page, "menu")
    expect(action(page, "start")).to_have_text("Тоглох")
    expect(page.get_by_role("alert")).to_contain_text("speed=warp")
