"""Results are counted once, summed up, replayed and reset."""

from playwright.sync_api import expect

from crazy8 import Match, Rules
from tests.browser.driver import action, reach_decision, reload, shown_totals, wait_for
from tests.browser.stored import (
    figures,
    finish,
    holding,
    nearly_over,
    open_panel,
    sample,
    stored,
)


def test_results_are_summed_up_beside_chance(open_page):
    page = open_page(init_script=holding(statistics=sample("statistics")))
    panel = open_panel(page, "stats")
    assert figures(page) == [4, 3, 3, 3]
    expect(panel.locator(".win-rate").first).to_have_text("75% wonChance gives 44%")
    expect(panel.locator(".stats-kinds h4")).to_have_text(
        [
            "Classic · Normal · 2 players",
            "Classic · Hard · 2 players",
            "Action with house rules · Easy · 4 players",
        ]
    )
    expect(panel.locator(".stats-kinds li").first).to_contain_text("Won 1 of 2 · streak 1, best 1")
    expect(panel.get_by_role("img", name="Recent games won: 3 of 4")).to_be_visible()
    expect(panel).to_contain_text("1 game between people")

    panel.get_by_role("radio", name="Assisted").check()
    expect(panel.locator(".figures dd")).to_have_text(["1", "0", "0", "0"])


def test_a_game_with_a_hint_is_counted_apart(open_page):
    game, move = nearly_over()
    page = open_page(init_script=holding(game=game))
    wait_for(page, "your-turn")
    action(page, "hint").click()
    finish(page, move)
    [result] = stored(page)["statistics"]["results"]
    assert result["assisted"]
    assert tuple(result["totals"]) == shown_totals(page, 2)


def test_a_reset_asks_first_and_the_last_game_is_not_counted_again(open_page):
    game, move = nearly_over()
    page = open_page(init_script=holding(game=game, statistics=sample("statistics")))
    finish(page, move)
    open_panel(page, "stats")
    action(page, "reset-statistics").click()
    action(page, "cancel").click()
    assert len(stored(page)["statistics"]["results"]) == 7

    action(page, "reset-statistics").click()
    action(page, "confirm").click()
    expect(page.locator(".stats-empty")).to_be_visible()
    reload(page)
    wait_for(page, "match-over")
    statistics = stored(page)["statistics"]
    assert (statistics["results"], len(statistics["days"])) == ([], 1)


def test_a_recent_game_can_be_reviewed_and_dealt_again(open_page):
    page = open_page(init_script=holding(statistics=sample("statistics")))
    open_panel(page, "stats")
    action(page, "review-recent").nth(1).click()
    expect(page.get_by_role("dialog", name="Review")).to_be_visible()
    page.keyboard.press("Escape")
    action(page, "deal-again").nth(1).click()
    assert reach_decision(page, Match(Rules(), "d"), ["person", "normal"]) == "your-turn"


def test_later_presets_eight_seats_rivals_and_accuracy_are_summed_up(open_page):
    statistics = sample("statistics", 2)
    panel = open_panel(open_page(init_script=holding(statistics_2=statistics)), "stats")
    expect(panel.locator(".stats-kinds h4")).to_contain_text(["Mau-Mau · Easy · 8 players"])
    expect(panel.locator(".stats-rivals li")).to_have_text(["PipOf 1, you won 1 and they won 0"])
    expect(panel.locator(".accuracy-chart figcaption")).to_have_text("Latest 3 games: 80%")
    expect(panel.locator(".accuracy-chart circle")).to_have_count(3)
