"""A click that leaves the menu must not go on into the game."""

import pytest

from retroplay.host.loop import Loop
from tests.support.window_driver import opened


@pytest.mark.parametrize(("between_s", "presses"), [(0.1, 0), (0.6, 1)])
def test_the_game_gets_neither_the_rest_of_the_click_nor_a_quick_second_one(
    between_s, presses, monkeypatch
):
    host, buttons = opened("tiles --loader off"), []
    host.session.start({})
    monkeypatch.setattr(host.program.top, "point", lambda touch: buttons.append(touch.button))
    host.keys("TAB")
    x, y = next(
        rect.centre for text, rect in host.stack.canvas().written if text == "Back to the game"
    )
    loop = Loop(host.program, host.settings)
    for nudge, button in ((0, "left"), (1, "left"), (1, None)):
        loop.point(loop.picture(640, 400), x + nudge, y, button)
    for _ in range(round(between_s / 0.1)):
        loop.advance(0.1)
    loop.point(loop.picture(640, 400), x, y, "left")
    assert buttons.count("left") == presses
