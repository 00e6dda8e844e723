"""The site in Firefox and in WebKitGTK, through WebDriver, on a display of their own."""

import json
import shutil
from contextlib import contextmanager
from glob import glob
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from tests.host.xvfb import display, until
from tests.support.browser import NAMES, static_host

pytestmark = pytest.mark.slow

RUN = """const { python, app } = window.retroplay;
python.globals.set("app", app);
return python.runPython(arguments[0]);"""
STORED = """const done = arguments[0];
indexedDB.open("retroplay").onsuccess = (opened) => {
  const files = opened.target.result.transaction("files").objectStore("files");
  files.getAllKeys().onsuccess = (asked) => done(asked.target.result.join());
};"""
ACTIONS = "[action.text for action in session.timeline.record().actions]"
BLOCK_ALL_COOKIES = {"network.cookie.cookieBehavior": 2}


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        pytest.skip(f"{names[0]} is not installed")
    return found


def firefox(webdriver, preferences):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    for name, value in {
        "network.proxy.type": 0,
        "webgl.force-enabled": True,
        **preferences,
    }.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(webdriver, _):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program("MiniBrowser", *glob("/usr/lib/*/webkit2gtk-4.1/MiniBrowser"))  # noqa: PTH207
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


class Page:
    def __init__(self, driver):
        self.driver = driver

    def started(self):
        ended = "return !!window.retroplay || document.querySelector('progress').hidden"
        until(lambda: self.driver.execute_script(ended), "the start")
        assert self.element("#player").is_displayed(), self.element("#status").text

    def element(self, selector):
        return self.driver.find_element("css selector", selector)

    def run(self, code):
        return self.driver.execute_script(RUN, NAMES + code)

    def ask(self, expression):
        return json.loads(self.run(f"import json\njson.dumps({expression})"))

    def click(self, label):
        selector = f"#controls [aria-label^='{label}']"
        self.run("for _ in range(5): tab.loop.advance(0.1)")  # past any double click
        until(lambda: self.driver.find_elements("css selector", selector), label)[-1].click()

    def spoken(self):
        return self.element("#spoken").get_property("textContent")


@pytest.fixture
def opened(site, monkeypatch, tmp_path):
    webdriver = pytest.importorskip("selenium.webdriver")

    @contextmanager
    def open_in(browser, query, preferences=None):
        with display() as name, static_host(site) as url:
            monkeypatch.setenv("DISPLAY", name)
            monkeypatch.setenv("HOME", str(tmp_path))
            monkeypatch.setenv("no_proxy", "localhost,127.0.0.1")
            with browser(webdriver, preferences or {}) as driver:
                driver.get(f"{url}/?{query}")
                page = Page(driver)
                page.started()
                yield page

    return open_in


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_it_starts_plays_saves_and_reloads(opened, browser):
    with opened(browser, "game=3dris&platform=st&loader=off&look=crt") as page:
        page.run("session.start({}, 1)")
        page.element("#screen").send_keys("\ue014 ")  # right, and drop
        assert page.ask(ACTIONS) == ["move x+", "drop"]
        page.click("Menu")
        page.click("Save")
        until(lambda: "automatic" in page.driver.execute_async_script(STORED), "the save")
        picture = Image.open(BytesIO(page.driver.get_screenshot_as_png())).convert("RGB")
        area = [side * picture.width // 640 for side in (220, 100, 420, 250)]
        assert np.asarray(picture.crop(area)).std() > 20, "the television shows something"

        page.driver.refresh()
        page.started()
        page.element("#screen").send_keys("\ue014\ue007")  # right to Continue, and Enter
        assert page.ask(ACTIONS) == ["move x+", "drop"]

        page.run(COPY)
        page.click("Copy")
        page.run(FIELD)
        until(lambda: page.element("#field").is_displayed(), "the field")
        page.element("#field").send_keys("\ue009v")  # Ctrl+V
        until(lambda: page.element("#field").get_property("value") == "a link", "the pasted link")


COPY = """
from retroplay.games.kit.requests import CopyText
from retroplay.games.kit.scene import Item
from retroplay.games.kit.widgets.menu import Menu

class Links(Menu):
    def items(self, context):
        return [Item("Copy", lambda: [CopyText("a link")])]

links = Links()
links.in_frame = True
program.show_in_frame(links)
"""
FIELD = """
from retroplay.games.kit.widgets.text_entry import TextEntry
program.show_in_frame(TextEntry("Link", "", lambda _: [], 20))
"""


def test_firefox_with_cookies_blocked_plays_and_says_that_it_stores_nothing(opened):
    with opened(firefox, "game=eye&loader=off", BLOCK_ALL_COOKIES) as page:
        until(lambda: "not storing" in page.spoken(), "the warning")
        page.run("session.start({}, 1)")
        page.element("#screen").send_keys(" ")
        assert page.ask(ACTIONS)
