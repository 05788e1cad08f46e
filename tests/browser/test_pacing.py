"""What spares the players taps: forced moves, and open hands."""

from playwright.sync_api import expect

from crazy8 import Match, Rules, ai
from tests.browser.driver import action, catch_up, make_move, reach_decision, wait_for
from tests.browser.scenes import reach


def test_with_the_setting_on_a_player_is_asked_only_when_there_is_a_choice(open_page):
    def has_a_choice(match):
        return len(match.round.legal_moves()) > 1

    scene = reach(open_page, has_a_choice, "action")
    page, match = scene.page, scene.match
    action(page, "menu").click()
    page.locator('[data-open="settings"]').click()
    page.get_by_role("switch", name="Make my only move for me").check()
    for _ in range(2):
        page.keyboard.press("Escape")
    scene.settle()

    made_for_them = 0
    while made_for_them < 3:
        move = ai.choose(scene.view, "normal")
        match.play(move)
        catch_up(match, scene.seats)
        while len(match.round.legal_moves()) == 1:
            match.play(match.round.legal_moves()[0])
            catch_up(match, scene.seats)
            made_for_them += 1
        make_move(page, move)
        scene.settle()


def test_open_hands_need_no_handover_and_can_be_undone(open_page):
    seats = ["person", "person", "normal"]
    page = open_page("seats=person-person-normal&hands=open&seed=a&speed=instant")
    match, earlier = Match(Rules.preset("classic", players=3), "a"), []
    assert wait_for(page) == "your-turn"
    reach_decision(page, match, seats)
    for _ in range(4):
        earlier.append(match.copy())
        move = ai.choose(match.view(match.round.turn), "normal")
        make_move(page, move)
        match.play(move)
        assert wait_for(page) == "your-turn"
        reach_decision(page, match, seats)
    assert {each.round.turn for each in earlier} == {0, 1}

    for position in reversed(earlier):
        action(page, "undo").click()
        reach_decision(page, position, seats)
    expect(action(page, "undo")).to_be_disabled()
