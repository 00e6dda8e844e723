"""A finger on a phone's glass, through a tab with no browser."""

from unittest.mock import MagicMock

import pytest

from retroplay.host.web.tab import Tab
from tests.support.window_driver import opened

RATIO = 3


class Glass:
    """Takes places in CSS pixels, and notes the machine's pixels that the game is given."""

    def __init__(self, game):
        self.host = opened(f"{game} --platform pocketpc --loader off")
        self.host.session.start({}, 1)
        self.tab = Tab(self.host.program, self.host.settings, MagicMock())
        self.tab.resize(390 * RATIO, 720 * RATIO, RATIO, touch=True)
        self.given = []
        point = self.host.program.point

        def noted(touch):
            self.given.append(touch.native)
            point(touch)

        self.host.program.point = noted

    def stroke(self, *places, finger=True):
        for x, y in places:
            self.tab.point(x * RATIO, y * RATIO, finger, "left")
        self.tab.point(x * RATIO, y * RATIO, finger, None)
        self.tab.loop.advance(0.1)

    def actions(self):
        return [action.text for action in self.host.session.timeline.record().actions]


@pytest.mark.parametrize(("roll", "finger", "places"), [(9, True, 1), (12, True, 2), (3, False, 2)])
def test_a_tap_that_rolls_stays_where_it_landed_but_a_drag_or_a_mouse_moves(roll, finger, places):
    glass = Glass("pentiles")
    glass.stroke((200, 200), (200 + roll, 200), finger=finger)
    assert len(set(glass.given)) == places


@pytest.mark.parametrize(("apart", "drops"), [(11, 1), (40, 0)])
def test_a_double_tap_may_land_a_little_apart(apart, drops):
    glass = Glass("3dris")
    glass.stroke((180, 200))
    glass.stroke((180 + apart, 200))
    assert glass.actions().count("drop") == drops


def test_a_later_tap_nearby_is_its_own():
    glass = Glass("eye")
    glass.stroke((180, 200))
    for _ in range(5):
        glass.tab.loop.advance(0.1)
    glass.stroke((191, 200))
    assert len(set(glass.given)) == 2
