"""The size of the shell's screen: fixed on the desktop, and cut to fit a phone or a narrow tab."""

from functools import lru_cache
from typing import NamedTuple

from retroplay.host.program import Viewport
from retroplay.platforms.drawing.screen import Screen, screen_for
from retroplay.platforms.video.colours import DirectColour
from retroplay.platforms.video.display import Display
from retroplay.platforms.video.linear import LinearLayout

TARGET = 30
GAP = 3
"""The least side of anything that a finger must hit, and the space between two of them."""
PITCH = 11
"""From one line of text to the next."""

_LEAST_SCALE = 1.5
"""CSS pixels to one of the compact screen's, which makes a target 45 of them."""
_ROOMY_UPRIGHT = (260, 450)
_ROOMY_SIDEWAYS = (450, 260)
"""A compact screen that has room for everything. A larger viewport magnifies it."""
_LEAST_UPRIGHT = (210, 340)
_LEAST_SIDEWAYS = (340, 214)


class Layout(NamedTuple):
    screen: Screen
    compact: bool
    touch: bool = False
    browser: bool = False
    """True in a tab, which cannot quit and leaves the Ctrl shortcuts to the browser."""

    @property
    def upright(self) -> bool:
        return self.screen.height > self.screen.width


def _screen(width: int, height: int) -> Screen:
    return screen_for(
        Display(LinearLayout(width, height, 4), DirectColour((8, 8, 8)), pixel_aspect=1)
    )


SCREEN = _screen(640, 400)
"""The desktop's screen. Its lettering and colours are those of every layout."""
DESKTOP = Layout(SCREEN, compact=False)


@lru_cache(maxsize=4)
def layout_for(viewport: Viewport) -> Layout:
    width, height, touch, browser = viewport
    if not touch and width >= SCREEN.width and height >= SCREEN.height:
        return DESKTOP._replace(browser=browser)

    def scale_for(size: tuple[int, int]) -> float:
        return min(max(width, 1) / size[0], max(height, 1) / size[1])

    roomy, least = (
        (_ROOMY_UPRIGHT, _LEAST_UPRIGHT) if height > width else (_ROOMY_SIDEWAYS, _LEAST_SIDEWAYS)
    )
    scale = min(max(scale_for(roomy), _LEAST_SCALE), scale_for(least))
    across, down = (
        min(max(int(side / scale), min(least)), 2 * max(roomy)) for side in (width, height)
    )
    return Layout(_screen(across, down), compact=True, touch=touch, browser=browser)
