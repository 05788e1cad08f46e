"""The table's keys."""

from playwright.sync_api import expect

from tests.browser.driver import action, card_in_hand, cards_of, state_of, wait_for
from tests.browser.scenes import (
    eight_of,
    holds_plain_move,
    holds_playable_eight,
    plain_move,
    reach,
)


def focused_card(page):
    return page.evaluate("document.activeElement.dataset.card")


def test_left_and_right_visit_playable_cards_and_up_and_down_every_card(open_page):
    page = reach(open_page, lambda match: len(match.round.legal_moves()) == 4).page

    def visit(key, times):
        visited = []
        for _ in range(times):
            page.keyboard.press(key)
            visited.append(focused_card(page))
        return visited

    playable = cards_of(page, "#hand [data-playable]")
    assert visit("ArrowRight", 3) == playable
    assert visit("ArrowLeft", 2) == playable[1::-1]
    assert sorted(visit("ArrowDown", 7)) == sorted(cards_of(page))


def test_escape_takes_back_an_eight_and_returns_focus_to_it(open_page):
    scene = reach(open_page, holds_playable_eight)
    eight = card_in_hand(scene.page, eight_of(scene.view))
    eight.press("Enter")
    scene.page.keyboard.press("Enter")
    assert state_of(scene.page) == "name-suit"

    scene.page.keyboard.press("Escape")

    scene.settle()
    expect(eight).to_be_focused()


def test_n_asks_before_replacing_a_game(open_page):
    scene = reach(open_page, holds_plain_move)
    page = scene.page
    scene.play(plain_move(scene.view))

    page.keyboard.press("n")
    page.get_by_role("button", name="Keep this game").click()
    scene.settle()

    page.keyboard.press("n")
    action(page, "confirm").click()
    wait_for(page, "your-turn")
    expect(page.locator("#hand [data-card]")).to_have_count(7)


def test_browser_shortcuts_and_keys_in_a_dialog_are_left_alone(open_page):
    scene = reach(open_page)
    page = scene.page
    was_taken = page.evaluate(
        """() => ["ctrlKey", "metaKey", "altKey"].map(modifier => {
            const press = { key: "d", [modifier]: true, bubbles: true, cancelable: true };
            return !document.body.dispatchEvent(new KeyboardEvent("keydown", press));
        })"""
    )
    assert was_taken == [False] * 3

    action(page, "menu").click()
    page.locator('[data-open="looks"]').click()
    name = page.get_by_role("textbox").first
    name.press_sequentially("dpnuh")
    expect(name).to_have_value("dpnuh")
    for _ in range(2):
        page.get_by_role("button", name="Close").last.click()
    scene.settle()


def test_letter_keys_can_be_switched_off(open_page):
    scene = reach(open_page)
    page = scene.page
    action(page, "menu").click()
    page.locator('[data-open="settings"]').click()
    page.get_by_role("switch", name="Single-letter keys").uncheck()
    for _ in range(2):
        page.get_by_role("button", name="Close").last.click()

    for key in "dnh":
        page.keyboard.press(key)
        assert state_of(page) == "your-turn"
    scene.settle()


def test_a_cyrillic_layout_draws_with_the_key_in_the_place_of_d(open_page):
    scene = reach(open_page)
    scene.page.locator("body").dispatch_event("keydown", {"key": "б", "code": "KeyD"})
    scene.match.play("draw")
    scene.settle()


def test_a_held_key_moves_once(open_page):
    scene = reach(open_page, holds_plain_move)
    page = scene.page
    page.keyboard.down("d")
    scene.match.play("draw")
    scene.settle()

    page.keyboard.down("d")

    assert state_of(page) == "your-turn"
    scene.settle()
