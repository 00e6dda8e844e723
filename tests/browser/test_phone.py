"""Playing by touch alone, on a screen of 390x720."""

import pytest

from retroplay.games.catalogue import all_games
from tests.support import fingers
from tests.support.browser import ROOT, SIDEWAYS, UPRIGHT, Tab

DEVICES = {"upright": UPRIGHT, "sideways": SIDEWAYS}
QUICK = [("3dris", "pocketpc", "upright")]
CASES = [
    case if case in QUICK else pytest.param(*case, marks=pytest.mark.slow)
    for game in all_games()
    for platform in ("pocketpc", "c64")
    for case in ((game, platform, held) for held in DEVICES)
]
CONTROLS = """() => [...document.querySelectorAll("#buttons button, #stick, canvas")]
  .map((control) => control.getBoundingClientRect()).filter((box) => box.width)
  .map((box) => [box.left, box.top, box.right, box.bottom])"""


class Phone:
    def __init__(self, tab):
        self.tab = tab
        self.wait = tab.wait
        self.push = tab.tap_stick
        self.press = tab.tap_button
        tab.install([ROOT / "tests" / "support" / "fingers.py"])
        tab.run("from tests.support.fingers import look")

    def look(self):
        return self.tab.ask("look(program)")

    def tap(self, x, y, times=1):
        place = self.tab.on_page(x, y)
        for _ in range(times):
            self.tab.page.touchscreen.tap(*place)


def check_controls(tab):
    """Every control is whole, at least 44 px each way, and clear of the others."""
    boxes = tab.page.evaluate(CONTROLS)
    size = tab.page.viewport_size
    for number, (left, top, right, bottom) in enumerate(boxes):
        assert min(right - left, bottom - top) >= 44
        assert min(left, top, size["width"] - right, size["height"] - bottom) >= 0
        assert all(
            min(right - a, c - left, bottom - b, d - top) < 1 for a, b, c, d in boxes[:number]
        )


def swipe_and_pinch(tab):
    session = tab.page.context.new_cdp_session(tab.page)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 4, "touchEnd"]):
        points = [
            {"x": 200 + side * (10 + 20 * step), "y": 200 - 20 * step, "id": side + 1}
            for side in (-1, 1)
        ]
        session.send(
            "Input.dispatchTouchEvent",
            {"type": kind, "touchPoints": [] if kind == "touchEnd" else points},
        )


@pytest.mark.parametrize(("game", "platform", "held"), CASES)
def test_a_game_is_finished_by_touch(profile, url, game, platform, held):
    options = "&computer=blue&strength=1" if game == "eye" else ""
    pair = f"game={game}&platform={platform}"
    tab = Tab(profile(DEVICES[held]), f"{url}?{pair}&loader=off&mute&seed=3{options}")
    phone = Phone(tab)
    buttons = set()
    corners = set()
    look = phone.look

    def checking():
        seen = look()
        if tuple(seen["buttons"]) not in buttons:
            buttons.add(tuple(seen["buttons"]))
            tab.frames(2)
            check_controls(tab)
            corners.add(tab.on_page(0, 0))
        return seen

    phone.look = checking
    fingers.finish_by_touch(phone)
    assert tab.ask("session.timeline.record().human_moves")
    assert len(corners) == 1, "the picture never moves"
    assert tab.ask("stack.input.mouse") is None, "a finger leaves no pointer"
    assert tab.page.is_visible("#stick") == (platform != "pocketpc")
    swipe_and_pinch(tab)
    assert tab.page.evaluate("[visualViewport.scale, visualViewport.pageTop, scrollY]") == [1, 0, 0]

    tab.tap_on("Menu" if platform != "pocketpc" else "Start")
    tab.tap_on("Leave")
    tab.tap_on("Launcher")
    assert "How to play" in tab.words()


@pytest.mark.slow
def test_the_longest_key_of_a_loading_fits_its_button_sideways(profile, url):
    tab = Tab(profile(SIDEWAYS), f"{url}?game=eye&platform=c64&loader=manual&mute")
    tab.wait(1500)
    button = tab.page.get_by_role("button", name="SHIFT+RUN/STOP")
    assert button.evaluate("button => button.scrollWidth <= button.clientWidth")
