"""The "Last card!" button, and the wait for it."""

from playwright.sync_api import expect

from tests.browser.driver import action, make_move, state_of
from tests.browser.scenes import reach, textbook, view_of

OPTIONS = {"hand_size": 3, "call_penalty": 2}

# In the page, so that a busy machine cannot make the test miss the wait.
WHEN_THE_CALL_IS_DUE = """keys => new MutationObserver((_, observer) => {
    if (document.body.dataset.state !== "your-turn") return;
    observer.disconnect();
    window.due = {
        at: performance.now(),
        prompt: document.querySelector("#prompt").textContent,
        focus: document.activeElement.dataset.action,
        canPass: document.querySelector("[data-action=pass]") !== null,
    };
    new MutationObserver(() => {
        if (document.body.dataset.state !== "your-turn") due.lasted ??= performance.now() - due.at;
    }).observe(document.body, { attributeFilter: ["data-state"] });
    for (const key of keys) dispatchEvent(new KeyboardEvent("keydown", { key }));
}).observe(document.body, { attributeFilter: ["data-state"] })"""


def is_about_to_call(match):
    if match.round.is_over:
        return False
    view, future = view_of(match), match.copy()
    move = textbook(view)
    future.play(move)
    return "call" in future.round.legal_moves() and not move.named_suit and view.counts[1] > 1


def play_down_to_one(scene, keys):
    """Make the play, press these keys once the call is due, and return what was then on show."""
    move = textbook(scene.view)
    scene.page.evaluate(WHEN_THE_CALL_IS_DUE, keys)
    make_move(scene.page, move)
    scene.match.play(move)
    scene.page.wait_for_function("() => window.due?.lasted !== undefined")
    return scene.page.evaluate("due")


def test_the_key_calls_during_the_wait(open_page):
    scene = reach(open_page, is_about_to_call, options=OPTIONS, within=1)

    due = play_down_to_one(scene, ["c"])

    assert (due["prompt"], due["focus"]) == ("One card left: call it!", "call")
    scene.match.play("call")
    scene.settle()
    expect(action(scene.page, "call")).not_to_be_focused()
    expect(scene.page.get_by_role("log")).to_contain_text("You call “Last card!”")


def test_nothing_but_the_end_of_the_wait_passes(open_page):
    scene = reach(open_page, is_about_to_call, options=OPTIONS, within=1)

    due = play_down_to_one(scene, ["p", "d"])

    assert due["lasted"] >= 2500
    assert not due["canPass"]
    scene.match.play("pass")
    scene.settle()
    expect(scene.page.get_by_role("log")).to_contain_text("You forget to call.")


def test_a_call_is_refused_until_the_play_that_leaves_one_card(open_page):
    scene = reach(open_page, options=OPTIONS)
    page, call = scene.page, action(scene.page, "call")

    call.click()

    expect(page.locator("#prompt")).to_contain_text("Too early")
    expect(call).to_have_attribute("aria-pressed", "false")
    assert state_of(page) == "your-turn"
