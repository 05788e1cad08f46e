"""Undo goes back one decision at a time, within the round."""

from playwright.sync_api import expect

from tests.browser.driver import action, cards_of, position_for, shown_position, wait_for
from tests.browser.scenes import reach, reach_round_end, textbook


def test_undo_walks_back_through_every_decision_even_after_a_reload(open_page):
    scene = reach(open_page, preset="action", options={"hand_size": 8})
    page = scene.page
    expect(action(page, "undo")).to_be_disabled()
    positions = []
    for _ in range(4):
        positions.append(position_for(scene.view))
        scene.play(textbook(scene.view))
    page.reload()
    scene.settle()

    for step, position in enumerate(reversed(positions)):
        if step % 2:
            page.keyboard.press("u")
        else:
            action(page, "undo").click()
        wait_for(page, "your-turn")
        assert shown_position(page) == position
    expect(action(page, "undo")).to_be_disabled()


def test_the_same_move_draws_the_same_card(open_page):
    page = reach(open_page).page
    hands = []
    for key in "dudu":
        page.keyboard.press(key)
        wait_for(page, "your-turn")
        hands.append(cards_of(page))
    assert hands[:2] == hands[2:]
    assert [len(hand) for hand in hands[:2]] == [8, 7]


def test_undo_stays_within_the_round(open_page):
    scene = reach_round_end(open_page, options={"target": 500})
    scene.page.keyboard.press("u")
    assert scene.settle() == "round-over"

    action(scene.page, "next").click()
    scene.match.next_round()
    scene.settle()
    expect(action(scene.page, "undo")).to_be_disabled()
