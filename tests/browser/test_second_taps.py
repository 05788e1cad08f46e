"""A second tap never acts on what the first uncovered. These tests run on the real clock."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import action, card_in_hand, cards_of, resize, state_of, wait_for
from tests.browser.scenes import (
    after,
    eight_of,
    holds_plain_move,
    holds_playable_eight,
    plain_move,
    reach,
    reach_round_end,
    view_of,
)

SHARED = ["person", "person", "normal"]
ALONE = ["person", "normal"]
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "real_time": True}
SIZES = [(320, 568), (390, 720), (568, 320), (844, 390), (1280, 800)]

# Each tap is made first and handled later, as on a busy phone, so load cannot part them.
DOUBLE_TAP = """([first, second]) => {
    const { x, y, width, height } = first.getBoundingClientRect();
    const place = { clientX: x + width / 2, clientY: y + height / 2 };
    const tap = { ...place, detail: 1, bubbles: true, cancelable: true };
    const taps = [new MouseEvent("click", tap), new MouseEvent("click", tap)];
    first.dispatchEvent(taps[0]);
    document.querySelector(second).dispatchEvent(taps[1]);
}"""
TAP_LATE = """async ([first, second, awaited]) => {
    document.querySelector(first).click();
    const tap = new MouseEvent("click", { detail: 1, bubbles: true, clientX: 99, clientY: 99 });
    while (document.body.dataset.state !== awaited) await new Promise(requestAnimationFrame);
    const age = performance.now() - tap.timeStamp;
    // The page does not believe an event that claims to have waited for seconds.
    if (age < 2500) document.querySelector(second).dispatchEvent(tap);
}"""


def hands_over_after_a_draw(match):
    return match.round.turn == 0 and view_of(after(match, SHARED, "draw")).seat == 1


def boxes_at_every_size(page, selector):
    boxes = {}
    for size in SIZES:
        resize(page, size)
        boxes[size] = page.locator(selector).evaluate_all(
            "all => all.map(each => each.getBoundingClientRect().toJSON())"
        )
    return boxes


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    return min(across, down) > 8


def test_show_my_cards_lies_on_no_control_that_comes_before_or_after_it(open_page):
    table = {"options": {"players": 3, "target": 100}, "seats": SHARED, "reduced_motion": "reduce"}
    page = reach_round_end(open_page, **table).page
    others = [boxes_at_every_size(page, '[data-action="next"]')]
    action(page, "next").click()
    wait_for(page, "handover")
    reveal = boxes_at_every_size(page, '[data-action="reveal"]')
    action(page, "reveal").click()
    wait_for(page, "your-turn")
    others.append(boxes_at_every_size(page, "#hand [data-card], #stock, .moves *, .tools *"))

    for size, (button,) in reveal.items():
        assert not [box for boxes in others for box in boxes[size] if overlap(box, button)], size


@pytest.mark.parametrize("first", ["draw", "reveal"])
def test_a_tap_made_before_a_handover_ended_is_not_taken_after_it(open_page, first):
    table = {"options": {"players": 3}, "seats": SHARED, **PHONE}
    scene = reach(open_page, hands_over_after_a_draw, **table)
    page = scene.page
    second, state = ("reveal", "handover") if first == "draw" else ("draw", "your-turn")
    if first == "reveal":
        action(page, "hide").tap()
        wait_for(page, "handover")
        assert cards_of(page) == []

    page.evaluate(TAP_LATE, [f'[data-action="{first}"]', f'[data-action="{second}"]', state])

    assert state_of(page) == state


def test_a_double_tap_on_main_menu_deals_nothing(open_page):
    page = reach_round_end(open_page, **PHONE).page
    home = page.get_by_role("button", name="Main menu").element_handle()

    page.evaluate(DOUBLE_TAP, [home, '[data-action="start"]'])

    assert state_of(page) == "menu"
    page.wait_for_timeout(300)
    assert state_of(page) == "menu"
    action(page, "start").tap()
    wait_for(page, "your-turn")


def test_undo_with_the_picker_open_takes_back_only_the_eight(open_page):
    def can_play_then_name(match):
        return holds_plain_move(match) and holds_playable_eight(
            after(match, ALONE, plain_move(view_of(match)))
        )

    scene = reach(open_page, can_play_then_name, **PHONE)
    page = scene.page
    scene.play(plain_move(scene.view))
    card_in_hand(page, eight_of(scene.view)).tap()
    wait_for(page, "name-suit")

    page.evaluate(DOUBLE_TAP, [action(page, "undo").element_handle(), '[data-action="undo"]'])

    expect(page.locator("[data-name-suit]")).to_have_count(0)
    scene.settle()
