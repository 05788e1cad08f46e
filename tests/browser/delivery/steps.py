"""What the delivery tests do to a page."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driver import cards_of

GAME = "hand_size=3&seed=short1470&speed=instant"
"""The player starts, and holds two eights and a card that fits: the round is soon over."""
AUTOPLAY = Path(__file__).with_name("autoplay.js").read_text(encoding="utf-8")
STOPPED_WATCH = Path(__file__).with_name("stopped_watch.js").read_text(encoding="utf-8")
NOTE_INSTALLS = """setInterval(async () => {
    const worker = (await navigator.serviceWorker?.getRegistration())?.installing;
    if (worker) window.installing = worker;
}, 20)"""


def expect_state(page, state):
    expect(page.locator("body")).to_have_attribute("data-state", state)


def expect_failure(page, cause):
    expect(page.locator("#failure")).to_have_attribute("data-cause", cause)
    expect_state(page, "failed")
    expect(page.locator("#failure h1")).to_be_visible()
    expect(page.locator("#app")).to_be_hidden()


def hand(page):
    expect_state(page, "your-turn")
    return cards_of(page)


def play_to_the_end(page):
    expect_state(page, "your-turn")
    page.evaluate(f"() => {{ {AUTOPLAY}; autoplay(1); }}")
    expect(page.locator("body")).to_have_attribute("data-state", re.compile("-over|failed"))
    assert page.locator("body").get_attribute("data-state") == "match-over"


def wait_for_progress(page, past):
    page.wait_for_function("past => document.querySelector('progress')?.position > past", arg=past)


def pass_time_until(
    page,
    condition,
):
    """Run the STOPPED_WATCH until a condition in JavaScript holds, and return the seconds."""
    page.evaluate("window.passed = 0")
    step = f"() => ({condition}) || void (passSeconds(1), passed += 1)"
    page.wait_for_function(step)
    return page.evaluate("passed")


def wait_for_offline_copy(page):
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")


def finish_looking_for_updates(page):
    """A look that is asked for while another is under way joins it, and sees what that one saw."""
    page.evaluate("async () => { await (await navigator.serviceWorker.ready).update(); }")


def wait_for_failed_install(page, host):
    """The page must run NOTE_INSTALLS, and the host must be holding the bad reply back."""
    page.wait_for_function("() => window.installing?.state === 'installing'")
    host.resume.set()
    page.wait_for_function("() => window.installing.state === 'redundant'")


def come_back_online(page):
    page.evaluate("dispatchEvent(new Event('online'))")


def wait_until_an_update_waits(page):
    page.evaluate("async () => { window.known = await navigator.serviceWorker.ready; }")
    page.wait_for_function("() => known.waiting")


def cached_urls(page):
    return page.evaluate("""async () => {
        const cache = await caches.open(`crazy8 ${new URL(".", location).pathname}`);
        return (await cache.keys()).map((request) => request.url);
    }""")


def for_asset(stem, change):
    """Make a host's `alter` that changes only the replies for one asset."""
    return lambda reply: reply.name.startswith(f"assets/{stem}") and change(reply)


def remove(reply):
    reply.status, reply.body = 404, b"Not found"


def cut_quietly(reply):
    reply.body = reply.body[: len(reply.body) // 2]


def hold_halfway(reply):
    reply.stop_at = len(reply.body) // 2


def held_back(fault):
    def change(reply):
        fault(reply)
        reply.stop_at = 0

    return change
