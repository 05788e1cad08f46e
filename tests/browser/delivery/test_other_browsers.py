"""A round in real Firefox and WebKit, from the site and from the file."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.delivery.steps import AUTOPLAY, GAME
from tests.browser.delivery.test_hosts import wrong_types
from tools.browsers import find_firefox, find_geckodriver, find_webkit

pytestmark = pytest.mark.all_browsers
TIMEOUT_SECONDS = 180


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = find_firefox()
    options.add_argument("-headless")
    # The driver relaxes this; players have it on.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    assert find_geckodriver()
    with webdriver.Firefox(options, webdriver.FirefoxService(find_geckodriver())) as driver:
        yield driver


@pytest.fixture
def display():
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def webkit(display):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = find_webkit()
    options.add_argument("--automation")
    environment = os.environ | {"DISPLAY": display}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    with webdriver.WebKitGTK(options=options, service=service) as driver:
        yield driver


@pytest.fixture(params=["firefox", "webkit"])
def driver(request):
    driver = request.getfixturevalue(request.param)
    driver.set_script_timeout(TIMEOUT_SECONDS)
    return driver


def play_a_round(driver, url, game=GAME):
    driver.get(f"{url}#{game}&level=hard")
    assert driver.execute_script(f"{AUTOPLAY}; return autoplay(1);") == "match-over"


def test_a_round_from_the_file(driver, one_file_url):
    play_a_round(driver, one_file_url, "seed=delivery&speed=instant")


def test_a_round_from_a_host_with_wrong_types(driver, host):
    host.alter = wrong_types
    play_a_round(driver, host.url)


def test_a_round_from_the_site_and_another_with_the_host_gone(driver, host):
    play_a_round(driver, host.url)
    is_kept = "return navigator.serviceWorker.controller?.state === 'activated'"
    WebDriverWait(driver, TIMEOUT_SECONDS).until(lambda _: driver.execute_script(is_kept))
    host.stop()
    play_a_round(driver, f"{host.url}index.html")
