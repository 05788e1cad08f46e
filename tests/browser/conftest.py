"""The built site on a loopback server, in a real Chromium, watched for errors and uploads."""

import threading
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from crazy8.cli.built import list_files
from crazy8.cli.serve import SiteServer
from tools.browsers import CHROMIUM_ARGUMENTS, find_chromium

TIMEOUT_MS = 60_000
PATIENT_CLOCK = Path(__file__).with_name("clock.js")
HOME_NETWORK_HOST = "laptop.test"
"""Leads to loopback, but is no secure context: it stands for a computer on a home network."""


@pytest.fixture(scope="session")
def site_url(dist):
    """The site's address, ending in a slash."""
    with SiteServer(dist / "site", "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=TIMEOUT_MS)
    arguments = [*CHROMIUM_ARGUMENTS, f"--host-resolver-rules=MAP {HOME_NETWORK_HOST} 127.0.0.1"]
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find_chromium(), args=arguments)
        yield chromium
        chromium.close()


def watch_for_faults(context, url, site_files, faults):
    """Note every error, and every request that is not a GET for one of the site's own files."""
    folder = url[: url.rindex("/") + 1]
    own = {folder, url, *(folder + name for name in site_files)}

    def on_request(request):
        if urlsplit(request.url).scheme in ("blob", "data"):
            return
        if request.method != "GET" or request.url.partition("#")[0] not in own:
            faults.append(f"request: {request.method} {request.url}")

    def on_console(message):
        if message.type == "error":
            faults.append(f"console: {message.text}")

    context.on("request", on_request)
    context.on("console", on_console)
    context.on("weberror", lambda event: faults.append(f"page: {event.error.stack or event.error}"))


@pytest.fixture
def open_page(browser, dist, site_url):
    """Open the game in a browser profile of its own: `open_page("seed=a", has_touch=True)`.

    The test fails at its end if any tab of that profile met a fault, unless `strict` is false.
    `url` opens another address, and `init_script` runs ahead of the page's own scripts. The
    page gets the clock in clock.js, unless `real_time` is true. Other options are those of
    Playwright's `new_context`.
    """
    contexts = []
    faults = []

    def open_page(
        fragment="", *, url=site_url, strict=True, init_script=None, real_time=False, **options
    ):
        context = browser.new_context(**{"locale": "en-US", **options})
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        if strict:
            watch_for_faults(context, url, list_files(dist / "site"), faults)
        if not real_time:
            context.add_init_script(path=PATIENT_CLOCK)
        if init_script:
            context.add_init_script(init_script)
        page = context.new_page()
        page.goto(f"{url}#{fragment.removeprefix('#')}" if fragment else url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)
