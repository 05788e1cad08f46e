"""Whatever stops the game gets a plain message, and Retry where that can help."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.delivery.steps import (
    GAME,
    cut_quietly,
    expect_failure,
    expect_state,
    for_asset,
    hand,
    hold_halfway,
    play_to_the_end,
    remove,
)
from tools.make.texts import boot_texts

TEXTS = boot_texts()
RETRY = "[data-action=retry]"


def hang_up_halfway(reply):
    hold_halfway(reply)
    reply.hang_up = True


def flip_a_byte(reply):
    middle = len(reply.body) // 2
    reply.body = reply.body[:middle] + bytes([reply.body[middle] ^ 1]) + reply.body[middle + 1 :]


def answer_with_a_page(reply):
    reply.body = b"<!doctype html><title>Sign in to this Wi-Fi</title>"


def send_nothing(reply):
    reply.body = b""


@pytest.mark.parametrize(
    ("asset", "fault"),
    [
        ("python-wasm", remove),
        ("python-wasm", hang_up_halfway),
        ("python-wasm", cut_quietly),
        ("python-wasm", hold_halfway),
        ("library-zip", flip_a_byte),
        ("game-zip", send_nothing),
        ("worker-js", answer_with_a_page),
        ("en-first", remove),
        ("shell-pastmenu-js", cut_quietly),
        ("shell-pastmenu-css", remove),
    ],
)
def test_a_bad_download_is_named_and_retry_mends_it(host, open_page, asset, fault):
    def spoil_for_a_year(reply):
        fault(reply)
        reply.headers["Cache-Control"] = "max-age=31536000, immutable"

    host.alter = for_asset(asset, spoil_for_a_year)
    page = open_page(GAME, url=host.url, strict=False)
    expect_failure(page, "download")
    host.alter = lambda _: None
    host.resume.set()
    page.click(RETRY)
    expect_state(page, "your-turn")


def test_a_page_that_is_cut_short(host, open_page):
    host.alter = cut_quietly
    expect_failure(open_page(url=host.url, strict=False), "download")


def test_a_one_file_game_that_is_cut_short(files, tmp_path, open_page):
    cut = tmp_path / "crazy8.html"
    cut.write_bytes(files["crazy8.html"][:2_000_000])
    expect_failure(open_page(url=cut.as_uri()), "download")


@pytest.mark.parametrize(
    ("fragment", "locale", "tag"),
    [("", "zh-TW", "zh-Hans"), ("", "mn-MN", "mn"), ("lang=mn", "zh-CN", "mn"), ("", "fr", "en")],
)
def test_an_old_browser_is_told_in_its_language(open_page, fragment, locale, tag):
    page = open_page(fragment, locale=locale, init_script="delete window.DecompressionStream")
    expect_failure(page, "old-browser")
    expect(page.locator("#failure h1")).to_have_text(TEXTS[tag]["boot-old-browser"])
    expect(page.locator("html")).to_have_attribute("lang", tag)
    expect(page.locator(RETRY)).to_have_count(0)


def test_webassembly_that_is_switched_off(open_page):
    expect_failure(open_page(init_script="delete window.WebAssembly"), "no-webassembly")


@pytest.mark.parametrize(
    ("policy", "cause"),
    [("script-src 'unsafe-inline'", "no-webassembly"), ("worker-src 'none'", "crashed")],
)
def test_a_hosts_own_policy_that_blocks_the_game(host, open_page, policy, cause):
    host.alter = lambda reply: reply.headers.update({"Content-Security-Policy": policy})
    expect_failure(open_page(url=host.url, strict=False), cause)


def test_a_failure_before_the_first_screen_leaves_no_splash(open_page):
    page = open_page(strict=False, init_script="Element.prototype.replaceChildren = null")
    expect_failure(page, "crashed")
    expect(page.locator("#splash")).to_be_hidden()


def test_without_javascript_all_three_languages_say_so(open_page):
    page = open_page(java_script_enabled=False)
    for tag, texts in TEXTS.items():
        line = page.locator(f"noscript [lang={tag}]")
        expect(line).to_be_visible()
        assert line.text_content() == texts["boot-no-script"]


@pytest.mark.parametrize("fate", ["close()", "for (;;);"])
def test_a_worker_that_dies_or_hangs_is_replaced_and_the_game_goes_on(open_page, fate):
    undisturbed = open_page(GAME)
    play_to_the_end(undisturbed)
    totals = undisturbed.locator("[data-total-of]").all_text_contents()

    page = open_page(GAME)
    hand(page)
    (worker,) = page.workers
    worker.evaluate(f"() => {{ setTimeout(() => {{ {fate} }}); }}")
    play_to_the_end(page)
    assert page.workers[-1] is not worker
    assert page.locator("[data-total-of]").all_text_contents() == totals


def test_a_worker_that_cannot_be_replaced_is_reported_and_the_game_is_kept(open_page):
    page = open_page(GAME, strict=False)
    dealt = hand(page)
    page.evaluate("() => { window.Worker = null; }")
    with page.workers[0].expect_event("close"):
        page.workers[0].evaluate("() => { setTimeout(() => close()); }")
    page.click("[data-action=draw]")
    expect_failure(page, "crashed")
    page.click(RETRY)
    assert hand(page) == dealt


def test_the_boot_texts_are_plain_lines():
    """They are read without Fluent, so its placeables would be shown as they are."""
    assert all(texts.keys() == TEXTS["en"].keys() for texts in TEXTS.values())
    assert not any(re.search("[{}]", text) for texts in TEXTS.values() for text in texts.values())
