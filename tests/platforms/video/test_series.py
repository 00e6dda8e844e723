"""Encoders redo only what has changed, so a picture must not depend on what went before it."""

from random import Random

import numpy as np
import pytest

from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import screen_for

INKS = ("black", "white", "red", "green", "blue", "yellow")


@pytest.mark.parametrize("platform", TITLES)
def test_a_picture_is_the_same_after_a_like_one_and_after_an_unlike_one(platform):
    screen = screen_for(find_platform(platform).display, tuple((ink, 0) for ink in INKS))
    canvas, unlike, random = Canvas(screen), Canvas(screen), Random(1)
    unlike.fill(screen.rect, "white")
    for _ in range(30):
        rect = Rect(
            random.randrange(40), random.randrange(40), random.randrange(60), random.randrange(60)
        )
        canvas.fill(rect, random.choice(INKS))
        if (
            screen.display.registers and random.random() < 0.3
        ):  # a colour that needs a register of its own
            canvas.pixels[rect.y : rect.bottom, :9] = screen.display.registers + random.randrange(
                27
            )
        after_like = canvas.frame()
        unlike.frame()
        assert np.array_equal(after_like.rgba(), canvas.frame().rgba())
