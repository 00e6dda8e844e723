"""Works out where a frame goes in the window. The picture and the pointer share one transform."""

from math import floor
from typing import NamedTuple

from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.video.display import Display

_SHARE_OF_SCREEN = 0.9
_TRIMMED_BORDER = (16, 12)
"""How much border a picture in the frame keeps at each side and above, in lines."""


class Placing(NamedTuple):
    """Where a frame's pixel (0, 0) begins, and one pixel's size, in window pixels."""

    left: float
    top: float
    across: float
    down: float

    def native(self, x: float, y: float) -> tuple[int, int]:
        return floor((x + 0.5 - self.left) / self.across), floor((y + 0.5 - self.top) / self.down)

    def covering(self, area: Rect) -> Rect:
        left = round(self.left + area.x * self.across)
        top = round(self.top + area.y * self.down)
        return Rect(left, top, round(area.width * self.across), round(area.height * self.down))


def trimmed(display: Display) -> Rect:
    """Return the screen with as much of its border as the frame has room for."""
    across = min(display.border[0], round(_TRIMMED_BORDER[0] / display.pixel_aspect))
    down = min(display.border[1], _TRIMMED_BORDER[1])
    return Rect(0, 0, display.layout.width, display.layout.height).inset(-across, -down)


def fitted(display: Display, room: Rect) -> Placing:
    """Place the frame as large as fits."""
    layout = display.layout
    return centred(display, room, min(room.width / layout.width, room.height / layout.height))


def centred(display: Display, room: Rect, scale: float) -> Placing:
    across = scale * display.pixel_aspect
    left = room.x + (room.width - display.layout.width * across) / 2
    top = room.y + (room.height - display.layout.height * scale) / 2
    return Placing(round(left), round(top), across, scale)


def inset_placing(display: Display, area: Rect, whole: bool) -> Placing:
    """Place a frame in `area` with a thin margin. Its border is cut or extended to fit."""
    outer = trimmed(display)
    scale = min(area.width / (outer.width * display.pixel_aspect), area.height / outer.height)
    if whole and scale >= 1:
        scale = floor(scale)
    return centred(display, area, scale)


def window_size(
    frame: Display, picture_scale: float, scale: int, screen: tuple[int, int]
) -> tuple[int, int]:
    """Return the size of a new window, in which a line of the machine is `scale` pixels high.

    `picture_scale` is that height in the frame's pixels. A scale of 0 gives the largest multiple
    of the frame that leaves a margin on the screen.
    """
    width = frame.layout.width
    height = frame.layout.height
    fitting = min(screen[0] / width, _SHARE_OF_SCREEN * screen[1] / height)
    zoom = scale / picture_scale if scale else max(floor(2 * fitting) / 2, 1)
    return round(width * zoom), round(height * zoom)
