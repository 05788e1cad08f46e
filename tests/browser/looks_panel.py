"""Working the "Make it yours" panel."""

from playwright.sync_api import expect

from tests.browser.driver import action, wait_for
from tests.browser.photos import from_data_url

AVATAR, BACK, BACKGROUND = GROUPS = ("Avatar", "Card back", "Background")


def open_looks(page):
    """Open the panel from the menu or the table, and return the page."""
    if wait_for(page, "menu", "your-turn") != "menu":
        action(page, "menu").click()
    page.locator('[data-open="looks"]').click()
    expect(page.get_by_label("Your name")).to_be_visible()
    return page


def group(page, name):
    return page.get_by_role("dialog").get_by_role("group", name=name, exact=True)


def own_choice(picker):
    return picker.get_by_role("radio", name="Your picture")


def own_image(picker):
    return picker.get_by_title("Your picture").locator("img")


def offer(picker, content, name="photo", mime_type="application/octet-stream"):
    file = {"name": name, "mimeType": mime_type, "buffer": content}
    picker.locator("[type=file]").set_input_files(file)


def changed_picture(picker, change):
    """Run `change`, wait for the new picture that it leads to, and return that."""
    image = own_image(picker)
    before = image.get_attribute("src") if image.count() else ""
    change()
    image.wait_for()
    expect(image).not_to_have_attribute("src", before)
    return from_data_url(image.get_attribute("src"))


def use_picture(picker, content, **naming):
    return changed_picture(picker, lambda: offer(picker, content, **naming))


def wait_until_stored(page):
    """A transaction that starts now ends after every write that the page has begun."""
    page.evaluate(
        """() => new Promise(resolve => {
            indexedDB.open("crazy8").onsuccess = ({ target }) => {
                target.result.transaction("kept", "readwrite").oncomplete = () => resolve();
            };
        })"""
    )
