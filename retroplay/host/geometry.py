"""Where a frame goes in the window. Picture and pointer share the one transform."""

from math import floor
from typing import NamedTuple

from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.video.display import Display

_SHARE_OF_SCREEN = 0.9
_INSET_BORDER = 8
_NARROWEST = 4 / 3
"""A window that opens on a portrait machine still has room for the menu and the other machines."""


class Placing(NamedTuple):
    """Window pixels, counted from the top left: where native pixel (0, 0) begins, and a pixel's size."""

    left: float
    top: float
    across: float
    down: float

    def native(self, x: float, y: float) -> tuple[int, int]:
        return floor((x + 0.5 - self.left) / self.across), floor((y + 0.5 - self.top) / self.down)

    def covering(self, area: Rect) -> Rect:
        left, top = round(self.left + area.x * self.across), round(self.top + area.y * self.down)
        return Rect(left, top, round(area.width * self.across), round(area.height * self.down))


def with_border(display: Display) -> Rect:
    across, down = display.border
    return Rect(0, 0, display.layout.width, display.layout.height).inset(-across, -down)


def fitted(display: Display, room: Rect, whole: bool) -> Placing:
    """As large as fits, border and all; with `whole`, every line is equally thick."""
    outer = with_border(display)
    scale = min((room.width + 0.5) / (outer.width * display.pixel_aspect), room.height / outer.height)
    return centred(display, room, floor(scale) if whole and scale >= 1 else scale)


def centred(display: Display, room: Rect, scale: float) -> Placing:
    across = scale * display.pixel_aspect
    left = room.x + (room.width - display.layout.width * across) / 2
    top = room.y + (room.height - display.layout.height * scale) / 2
    return Placing(round(left), round(top), across, scale)


def inset_placing(display: Display, area: Rect, whole: bool) -> Placing:
    """Nearly as large as fits. The border is cut or stretched to fill the rest of the area."""
    margin = 2 * min(display.border[1], _INSET_BORDER)
    width, height = display.layout.width * display.pixel_aspect + margin, display.layout.height + margin
    scale = min(area.width / width, area.height / height)
    return centred(display, area, floor(scale) if whole and margin and scale >= 1 else scale)


def window_size(display: Display, scale: int, screen: tuple[int, int]) -> tuple[int, int]:
    """A scale of 0 is the largest whole one that leaves a margin on the host's screen."""
    outer = with_border(display)
    width = max(outer.width * display.pixel_aspect, outer.height * _NARROWEST)
    scale = scale or max(1, floor(min(screen[0] / width, _SHARE_OF_SCREEN * screen[1] / outer.height)))
    return round(width * scale), outer.height * scale
