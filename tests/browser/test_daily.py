"""The deal of the day: one deal for a date, a streak, and a result that names no card."""

from playwright.sync_api import expect

from crazy8 import Match, Rules
from tests.browser.driver import action, play_round, reach_decision
from tests.browser.stored import figures, finish, holding, nearly_over, open_panel, sample, stored

SEATS = ["person", "hard"]
SEED = "daily-2026-12-23"
# In Ulaanbaatar it is already the day after the sample's deal of the day.
EVENING = """
window.Date = class extends Date {
  constructor(...values) { super(...(values.length ? values : ["2026-12-22T20:00Z"])); }
};
navigator.share = async (parcel) => { window.shared = parcel };
"""


def open_today(open_page, **values):
    script = holding(statistics=sample("statistics"), **values) + EVENING
    return open_page(init_script=script, timezone_id="Asia/Ulaanbaatar")


def test_todays_deal_extends_the_streak_and_can_be_shared(open_page, site_url):
    page, match = open_today(open_page), Match(Rules(), SEED)
    expect(open_panel(page, "daily")).to_contain_text("23 December")
    assert figures(page) == [1, 1, 1]
    action(page, "play-daily").click()
    reach_decision(page, match, SEATS)

    open_panel(page, "daily").get_by_role("button", name="Continue").click()
    play_round(page, match, SEATS)
    expect(page.locator(".daily-result")).to_contain_text("2 days in a row")
    action(page, "share-day").click()
    shared = page.evaluate("shared")
    assert shared["url"] == f"{site_url}#rules=classic&level=hard&seed={SEED}"
    heading, outcome, *trail, streak = shared["text"].splitlines()
    own, other = match.totals
    assert heading == "Crazy Eights · deal of 2026-12-23"
    assert outcome.startswith(f"{'Beat' if own < other else 'Lost to'} Hard by {abs(own - other)} ")
    assert set("".join(trail)) - {"○"} == {"●"}
    assert streak == "2 days in a row"


def test_a_second_try_leaves_the_first_standing(open_page):
    game, move = nearly_over("person hard", "daily-2026-12-22", dealt_on="2026-12-22")
    game["save"] = game["save"].replace('"assisted": false', '"assisted": true')
    page = open_today(open_page, game=game)
    finish(page, move)
    expect(page.locator(".daily-result")).to_contain_text("First try: Beat Hard by 20 points")
    assert stored(page)["statistics"]["days"] == sample("statistics")["days"]


def test_another_days_deal_does_not_count_and_can_be_copied_by_hand(open_page):
    game, move = nearly_over("person hard", "daily-2026-12-01", dealt_on="2026-12-23")
    page = open_today(open_page, game=game)
    finish(page, move)
    expect(page.locator(".daily-result")).to_contain_text("does not count")
    assert stored(page)["statistics"]["days"] == sample("statistics")["days"]
    page.evaluate("navigator.share = undefined; delete Navigator.prototype.clipboard")
    action(page, "share-day").click()
    assert "seed=daily-2026-12-01" in page.get_by_role("textbox").input_value()
