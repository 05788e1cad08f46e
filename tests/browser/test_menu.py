"""Setting up a game, and the help that follows its rules."""

import pytest
from playwright.sync_api import expect

from crazy8 import Rules
from tests.browser.driver import action, state_of, wait_for
from tests.browser.scenes import reach
from tests.browser.stored import stored_match_and_seats


@pytest.fixture
def menu(open_page):
    page = open_page("speed=instant")
    wait_for(page, "menu")
    return page


def choose(page, label, option):
    page.get_by_label(label, exact=True).select_option(label=option)


def start(page):
    action(page, "start").click()
    wait_for(page)
    return stored_match_and_seats(page)


def test_one_tap_starts_classic_against_one_normal(menu):
    match, seats = start(menu)
    assert match.rules == Rules.preset("classic")
    assert seats == ["person", "normal"]


def test_every_choice_reaches_the_engine_and_is_remembered(menu):
    for name in ("Family", "Hard"):
        menu.get_by_role("radio", name=name, exact=True).check()
    menu.get_by_role("button", name="Fewer").click()
    choose(menu, "Play to", "200 points")
    menu.get_by_text("House rules").click()
    for label, option in {
        "Cards dealt": "6 cards",
        "Draw up to": "One that fits",
        "Twos": "Next draws two",
        "After a penalty": "Play as usual",
        "Reverse card": "10",
        "Skip card": "None",
        "Scoring": "Winner collects",
    }.items():
        choose(menu, label, option)
    menu.get_by_role("switch", name="Must play when you can").check()
    menu.get_by_role("switch", name="Reshuffle the pile").uncheck()

    match, seats = start(menu)

    assert seats == ["person", "hard", "hard"]
    assert match.rules == Rules(
        players=3,
        hand_size=6,
        draw_limit=None,
        must_play=True,
        twos="draw",
        after_penalty="play",
        reverse="T",
        reshuffle=False,
        target=200,
        scoring="collect",
    )
    menu.reload()
    action(menu, "menu").click()
    action(menu, "home").click()
    expect(menu.get_by_text("9 changed")).to_be_visible()


@pytest.mark.parametrize(("typed", "target"), [(" 1,000 ", 1000), ("１５０", 150)])
def test_an_end_score_is_read_as_people_type_it(menu, typed, target):
    choose(menu, "Play to", "Another score…")
    menu.get_by_label("End score").fill(typed)
    assert start(menu)[0].rules.target == target


def test_a_bad_end_score_is_named_and_deals_nothing(menu):
    choose(menu, "Play to", "Another score…")
    for typed in ("0", "10000", "1.5", "-3", "many", ""):
        menu.get_by_label("End score").fill(typed)
        action(menu, "start").click()
        expect(menu.get_by_role("alert")).to_contain_text("whole number from 1 to 9,999")
        assert state_of(menu) == "menu"


def test_house_rules_that_would_clash_cannot_be_chosen(menu):
    menu.get_by_text("House rules").click()
    choose(menu, "Skip card", "2")

    def option(label, name):
        return menu.get_by_label(label, exact=True).get_by_role("option", name=name)

    expect(option("Twos", "stacking")).to_be_disabled()
    expect(option("Reverse card", "2")).to_be_disabled()
    choose(menu, "Skip card", "None")
    choose(menu, "Twos", "Next draws two")
    expect(option("Skip card", "2")).to_be_disabled()


def test_another_rule_set_keeps_the_people_who_are_seated(menu):
    menu.get_by_text("Action", exact=True).click()
    menu.locator('[data-open="players"]').click()
    choose(menu, "Seat 4", "Person")
    menu.get_by_role("button", name="Close").click()
    menu.get_by_text("Classic", exact=True).click()
    assert start(menu)[1] == ["person", "normal", "normal", "person"]


def test_a_complaint_about_a_link_goes_with_the_next_link(menu):
    menu.evaluate("location.hash = 'players=9'")
    expect(menu.get_by_role("alert")).to_contain_text("“players=9”")
    menu.evaluate("location.hash = 'players=3'")
    wait_for(menu, "your-turn")
    expect(menu.get_by_role("alert")).to_have_count(0)


def test_the_menu_and_help_work_while_python_loads(open_page, site_url):
    page = open_page(url="about:blank", strict=False)
    held = []
    page.route("**/*wasm*", lambda route: held.append(route))  # noqa: PLW0108 - no built-in will do
    page.goto(site_url)

    page.get_by_role("radio", name="Action").check()
    page.get_by_role("button", name="How to play").click()
    expect(page.get_by_role("dialog")).to_contain_text("The 9 reverses the direction of play.")
    page.get_by_role("button", name="Close").click()
    action(page, "start").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert state_of(page) == "loading"

    held[0].continue_()
    wait_for(page)
    assert stored_match_and_seats(page)[0].rules == Rules.preset("action")


def test_the_help_is_written_from_the_rules_on_the_table(open_page):
    options = {"skip": "K", "draw_limit": 3, "target": 75, "scoring": "collect"}
    page = reach(open_page, options=options).page
    action(page, "help").click()
    help_ = page.get_by_role("dialog")

    for words in ("The king skips your opponent", "3 cards at most", "75, the highest total"):
        expect(help_).to_contain_text(words)
    expect(help_).not_to_contain_text("reverses")
    expect(help_.get_by_role("img", name="king of clubs")).to_be_visible()
    expect(help_.locator("[data-card]")).to_have_count(0)


def test_a_game_waits_behind_the_menu(open_page):
    scene = reach(open_page)
    action(scene.page, "menu").click()
    action(scene.page, "home").click()
    action(scene.page, "start").click()
    action(scene.page, "cancel").click()
    action(scene.page, "continue").click()
    scene.settle()


def test_enter_on_the_first_screen_plays(menu):
    menu.keyboard.press("Enter")
    wait_for(menu, "your-turn")
