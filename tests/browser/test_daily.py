"""The deal of the day: one deal for a date, a streak, and a result that names no card."""

import re

from playwright.sync_api import expect

from crazy8 import Match, Rules
from tests.browser.driver import action, play_round, reach_decision
from tests.browser.stored import figures, finish, holding, nearly_over, open_panel, sample, stored

SEATS = ["person", "hard"]
SEED = "daily-2026-12-23"
STAND_INS = """
window.Date = class extends Date {
  constructor(...values) { super(...(values.length ? values : [window.now])); }
};
navigator.share = async (parcel) => { window.shared = parcel };
"""


def open_today(open_page, now="2026-12-22T20:00Z", **values):
    """By default it is, in Ulaanbaatar, already the day after the sample's deal of the day."""
    script = (
        holding(statistics=sample("statistics"), **values) + f"window.now = '{now}'; {STAND_INS}"
    )
    return open_page(init_script=script, timezone_id="Asia/Ulaanbaatar")


def test_todays_deal_extends_the_streak_and_can_be_shared(open_page):
    page, match = open_today(open_page), Match(Rules(), SEED)
    expect(open_panel(page, "daily")).to_contain_text("23 December")
    assert figures(page) == [1, 1, 1]
    action(page, "play-daily").click()
    reach_decision(page, match, SEATS)

    open_panel(page, "daily").get_by_role("button", name="Continue").click()
    play_round(page, match, SEATS)
    expect(page.locator(".daily-result")).to_contain_text("2 days in a row")
    percent = page.locator("[data-accuracy]").get_attribute("data-accuracy")
    action(page, "share-day").click()
    heading, outcome, *trail, accuracy, streak, code = page.evaluate("shared.text").splitlines()
    assert code.endswith(f"&rules=classic&level=hard&seed={SEED}")
    own, other = match.totals
    assert heading == "Crazy Eights · deal of 2026-12-23"
    assert outcome.startswith(f"{'Beat' if own < other else 'Lost to'} Hard by {abs(own - other)} ")
    assert set("".join(trail)) - {"○"} == {"●"}
    assert accuracy == f"Accuracy {percent}%"
    assert streak == "2 days in a row"

    action(page, "new").click()
    assert reach_decision(page, Match(Rules(), SEED), SEATS) == "your-turn"


def test_a_second_try_leaves_the_first_standing(open_page):
    game, move = nearly_over("person hard", "daily-2026-12-22", dealt_on="2026-12-22")
    page = open_today(open_page, game=game)
    finish(page, move)
    [day] = stored(page)["statistics"]["days"]
    assert day == {**sample("statistics")["days"][0], "isLate": False}
    expect(page.locator(".daily-result")).to_contain_text("First try: Beat Hard by 20 points")


def test_a_missed_day_is_played_from_the_calendar_and_marked_late(open_page):
    page = open_today(open_page)
    panel = open_panel(page, "daily")
    expect(panel.get_by_role("radio", name="24 December")).to_be_disabled()
    action(page, "earlier-month").click()
    panel.get_by_role("radio", name="30 November").check()
    action(page, "play-daily").click()
    play_round(page, Match(Rules(), "daily-2026-11-30"), SEATS)
    expect(page.locator(".daily-result")).to_contain_text("Played late")
    page.evaluate("navigator.share = undefined; delete Navigator.prototype.clipboard")
    action(page, "share-day").click()
    assert re.search(
        r"Played late\n.*seed=daily-2026-11-30", page.get_by_role("textbox").input_value()
    )

    panel = open_panel(page, "daily")
    assert figures(page)[:2] == [1, 1]
    action(page, "earlier-month").click()
    expect(panel.get_by_role("radio", name=re.compile("30 November.*late"))).to_be_attached()


def test_the_menu_and_the_panel_follow_the_date_over_midnight(open_page):
    page = open_today(open_page, now="2026-12-22T15:59Z")
    button = page.locator('[data-open="daily"]')
    expect(button).to_have_accessible_name("Done for today, 1 day in a row, Deal of the day")
    heading = open_panel(page, "daily").locator(".daily-today h3")
    expect(heading).to_have_text("22 December")
    page.evaluate("now = '2026-12-22T16:01Z'")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(heading).to_have_text("23 December")
    expect(action(page, "play-daily")).to_have_text("Play today’s deal")
    expect(button.locator("[data-done]")).to_have_count(0)
