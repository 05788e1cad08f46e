"""The drawn designs, the cards and the players' names."""

import io

import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect

from tests.browser import photos
from tests.browser.driver import reload, wait_for
from tests.browser.looks_panel import (
    AVATAR,
    BACK,
    BACKGROUND,
    GROUPS,
    group,
    open_looks,
    use_picture,
    wait_until_stored,
)

GAME = "rules=action&hand_size=10&skip=Q&seed=a&speed=instant"
SCREENS = [(320, 568), (390, 844), (844, 390), (1280, 800)]
NAMES = ['<img src=x onerror="alert(1)">', "{ $name } &amp; ♥", "W" * 40, "疯" * 40, "مريم"]


def viewport(width, height):
    return {"width": width, "height": height}


def css_colours(page, *names):
    values = page.evaluate(
        "names => names.map(name => getComputedStyle(document.body).getPropertyValue(name))",
        list(names),
    )
    return [ImageColor.getrgb(value) for value in values]


def assert_text_is_readable(page):
    alone = """
        body * { visibility: hidden !important }
        .backdrop:not(.backdrop-inset), .backdrop:not(.backdrop-inset) * {
            visibility: visible !important
        }
        dialog::backdrop { display: none }
    """
    image = Image.open(io.BytesIO(page.screenshot(style=alone))).convert("RGB")
    colours = [colour for _, colour in image.getcolors(image.width * image.height)]
    brightest = max(colours, key=photos.luminance)
    for text in css_colours(page, "--text", "--gold"):
        assert photos.contrast(text, brightest) >= 4.5
    return brightest


def test_every_design_is_drawn_and_differs_from_the_others(open_page):
    page = open_looks(open_page())
    for name, count in [(AVATAR, 12), (BACK, 8), (BACKGROUND, 6)]:
        drawings = (
            group(page, name)
            .locator(".looks-tile > span")
            .evaluate_all(
                """tiles => Promise.all(tiles.map(async tile => {
                const image = tile.querySelector("img");
                await image?.decode();
                return image?.src ?? getComputedStyle(tile).backgroundImage;
            }))"""
            )
        )
        assert len(set(drawings)) == count


def test_choices_made_by_keyboard_outlast_a_reload(open_page):
    page = open_looks(open_page())
    page.get_by_label("Your name").fill("Сарнай")
    for name in GROUPS:
        group(page, name).get_by_role("radio", checked=True).press("ArrowRight")
    page.get_by_role("switch", name="Four-colour deck").press("Space")

    wait_until_stored(page)
    reload(page)
    open_looks(page)
    expect(page.get_by_label("Your name")).to_have_value("Сарнай")
    for design in ("Owl", "Golden rays", "Midnight"):
        expect(page.get_by_role("radio", name=design)).to_be_checked()
    expect(page.get_by_role("switch", name="Four-colour deck")).to_be_checked()


def test_text_is_readable_on_every_background_and_on_a_white_photo(open_page):
    page = open_looks(open_page(bypass_csp=True, viewport=viewport(390, 844)))
    picker = group(page, BACKGROUND)
    for choice in picker.get_by_role("radio").all():
        choice.check()
        assert_text_is_readable(page)

    use_picture(picker, photos.plain("white"))
    page.locator(".backdrop img").evaluate_all("all => Promise.all(all.map(one => one.decode()))")
    assert len(set(assert_text_is_readable(page))) == 1, "the photo, dimmed to grey, is what shows"


@pytest.mark.parametrize(
    ("is_four_colour", "count", "forced_colors"), [(False, 2, "none"), (True, 4, "active")]
)
def test_the_suits_stand_out_on_a_card(open_page, is_four_colour, count, forced_colors):
    page = open_looks(open_page(forced_colors=forced_colors))
    page.get_by_role("switch", name="Four-colour deck").set_checked(is_four_colour)
    inks = page.locator(".looks-hand .face-full .face-suit").evaluate_all(
        "suits => suits.map(suit => getComputedStyle(suit).fill)"
    )
    assert len(set(inks)) == count
    for ink in inks:
        assert photos.contrast(ImageColor.getrgb(ink), *css_colours(page, "--paper")) >= 4.5


@pytest.mark.parametrize("screen", [SCREENS[0], SCREENS[-1]])
def test_an_index_fits_the_corner_that_a_crowded_hand_shows(open_page, screen):
    page = open_page(GAME, viewport=viewport(*screen), reduced_motion="reduce")
    wait_for(page, "your-turn")
    reaches = page.locator("#hand svg:visible :is(.face-rank, .face-suit, .face-tab)").evaluate_all(
        """parts => parts.map(part => {
            const { x, y, width, height } = part.getBBox();
            const pen = part.matches(".face-rank") ? 3 : 0;
            const corner = new DOMPoint(x + width + pen, y + height + pen);
            const placed = corner.matrixTransform(part.transform.baseVal.consolidate()?.matrix);
            return [placed.x / 100, placed.y / 140];
        })"""
    )
    assert len(reaches) > 2 * page.locator("#hand [data-card]").count(), "some card is special"
    assert all(right <= 0.42 and bottom <= 0.48 for right, bottom in reaches)


@pytest.mark.parametrize("screen", SCREENS)
def test_a_name_is_only_text_and_never_widens_the_page(open_page, screen):
    page = open_looks(open_page(GAME, viewport=viewport(*screen)))
    seat = page.locator('[data-seat="0"]')
    for name in NAMES:
        page.get_by_label("Your name").fill(name)
        expect(page.locator(".looks-seat")).to_have_text(name)
        expect(seat).to_contain_text(name)
        expect(page.locator('img[src="x"]')).to_have_count(0)
        assert page.locator(".dialog-body:has(.looks)").evaluate(
            "body => body.scrollWidth <= body.clientWidth"
        )
        for part in (seat, page.locator("#hand"), page.locator('[data-action="hint"]')):
            box = part.bounding_box()
            assert 0 <= box["x"] <= box["x"] + box["width"] <= screen[0]
            assert 0 <= box["y"] <= box["y"] + box["height"] <= screen[1]


def test_a_name_is_kept_short_and_printable(open_page):
    page = open_looks(open_page())
    for typed, shown in [("A" * 500, "A" * 40), ("\u202eAnn\a", "Ann"), ("   ", "You")]:
        page.get_by_label("Your name").clear()
        page.keyboard.insert_text(typed)
        assert page.locator(".looks-seat").text_content() == shown
