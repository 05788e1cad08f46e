"""Hints and the review, in the page."""

import pytest
from playwright.sync_api import expect

from crazy8 import ai, coach
from tests.browser.driver import PHONE, action, card_in_hand, cards_of, wait_for
from tests.browser.scenes import holds_plain_move, reach, reach_round_end, textbook, view_of
from tools.make.texts import LANGUAGES


def hard_move(match):
    return ai.choose(view_of(match), "hard")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hint_marks_hard_s_move_and_says_why(open_page, language):
    scene = reach(open_page, holds_plain_move, extra=f"speed=instant&lang={language}", **PHONE)
    page, move = scene.page, hard_move(scene.match)

    action(page, "hint").tap()

    marked = page.locator("[data-hinted]")
    expect(marked).to_have_attribute("data-card" if move.card else "data-action", move.card or move)
    expect(page.locator("#prompt")).to_have_attribute("data-tone", "hint")
    expect(page.locator("#prompt")).to_be_in_viewport(ratio=1)
    scene.settle()
    scene.play(move, "touch")
    expect(marked).to_have_count(0)


def test_a_hint_by_key_marks_the_suit_to_name_too(open_page):
    scene = reach(open_page, lambda match: not match.round.is_over and hard_move(match).named_suit)
    page, move = scene.page, hard_move(scene.match)

    page.keyboard.press("h")
    wait_for(page, "your-turn")
    expect(card_in_hand(page, move.card)).to_be_focused()
    page.keyboard.press("Enter")

    suit = page.locator("[data-name-suit][data-hinted]")
    expect(suit).to_have_attribute("data-name-suit", move.named_suit)


def open_review(page):
    action(page, "review").click()
    expect(page.locator('[data-analysis="done"]')).to_be_visible()
    return page.get_by_role("dialog")


def test_the_review_steps_through_the_round_with_all_hands_and_the_chance(open_page):
    scene = reach_round_end(open_page, options={"players": 3}, **PHONE)
    page = scene.page
    review = open_review(page)

    replay = scene.match.redeal(1)
    for step, move in enumerate([*scene.match.round.moves, None]):
        held = [card for hand in replay.hands for card in hand]
        assert sorted(cards_of(page, ".review-seat [data-card]")) == sorted(held)
        shown = int(review.locator(".chance-head b").inner_text().rstrip("%"))
        assert abs(shown * 10 - coach.chance(replay.view(0))) <= 5
        if move is None:
            break
        replay.play(move)
        if step % 2:
            page.keyboard.press("ArrowRight")
        else:
            review.get_by_role("button", name="Next move").tap()
        expect(review.get_by_role("slider")).to_have_value(str(step + 1))


def test_the_review_marks_at_most_three_moments_with_the_better_move(open_page):
    def never_go_out(view):
        return view.legal_moves[-1] if len(view.hand) == 1 else textbook(view)

    def faults_of(match):
        replay, faults = match.redeal(1), {}
        for index, move in enumerate(match.round.moves):
            if replay.turn == 0 and len(replay.legal_moves()) > 1:
                faults[index] = coach.judge(replay.view(0), move)
            replay.play(move)
        return {index: advice for index, advice in faults.items() if advice}

    def lost_with_many_faults(match):
        return match.round.is_over and len(faults_of(match)) > 3

    scene = reach(
        open_page, lost_with_many_faults, options={"hand_size": 3}, policy=never_go_out, within=14
    )
    review = open_review(scene.page)

    faults = faults_of(scene.match)
    gravest = sorted(sorted(faults, key=lambda index: -faults[index].gain)[:3])
    moments = review.locator("button[data-moment]")
    expect(moments).to_have_text([f"Move {index + 1}" for index in gravest])
    moments.first.click()
    expect(review.locator(".review-advice")).to_contain_text("Better")
    assert cards_of(scene.page, "[data-marked]") == [faults[gravest[0]].move.card]


def test_a_hint_does_not_outlive_an_undo(open_page):
    scene = reach(open_page)
    page = scene.page
    page.keyboard.press("d")
    wait_for(page, "your-turn")

    page.evaluate(
        """() => ["hint", "undo"].forEach(name =>
            document.querySelector(`[data-action=${name}]`).click())"""
    )

    scene.settle()
    expect(page.locator("[data-hinted]")).to_have_count(0)
