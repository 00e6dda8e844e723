"""The sets that a machine can be seen on, and a frame as one of them shows it in the window."""

from math import ceil
from typing import Literal, NamedTuple

from retroplay.host.geometry import Placing
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.video.display import Display, Frame

Set = Literal["SHARP", "TELEVISION", "MONITOR", "GREEN", "LCD"]
"""A variant of television.glsl."""

CURVES: dict[Set, tuple[float, float]] = {
    "TELEVISION": (0.018, 0.024),
    "MONITOR": (0.012, 0.016),
    "GREEN": (0.018, 0.024),
}
"""The sets that have a tube, and how far its glass bends a corner, across and down."""

_SQUARE_PIXEL_MHZ = 7.375
"""The clock at which a pixel is square on a PAL set. Any other is this over the pixel's aspect."""
_SAMPLES_A_MICROSECOND = 15


def set_for(display: Display, look: str) -> Set:
    """Return the set that shows a display, under a value of the setting `look`."""
    if look == "sharp":
        return "SHARP"
    if display.lcd:
        return "LCD"
    if look == "green":
        return "GREEN"
    return "TELEVISION" if display.television else "MONITOR"


def samples_a_pixel(display: Display) -> int:
    return max(1, round(_SAMPLES_A_MICROSECOND * display.pixel_aspect / _SQUARE_PIXEL_MHZ))


class Layer(NamedTuple):
    """A frame on a glass that fills `area` of the window. Its border extends to the edges."""

    frame: Frame
    flashed: bool
    placing: Placing
    area: Rect
    set: Set

    def native(self, x: float, y: float) -> tuple[int, int]:
        """Return the frame's pixel that is seen at a pixel of the window."""
        if self.set not in CURVES:
            return self.placing.native(x, y)
        bend_across, bend_down = CURVES[self.set]
        area = self.area
        right = x + 0.5 - area.x - area.width / 2
        down = y + 0.5 - area.y - area.height / 2
        x += right * bend_across * (2 * down / area.height) ** 2
        y += down * bend_down * (2 * right / area.width) ** 2
        return self.placing.native(x, y)

    def seen(self) -> Rect:
        """Return the part of the frame and its border that is on the glass, in its own pixels."""
        display = self.frame.display
        across = min(
            ceil((self.placing.left - self.area.x) / self.placing.across), display.border[0]
        )
        down = min(ceil((self.placing.top - self.area.y) / self.placing.down), display.border[1])
        screen = Rect(0, 0, display.layout.width, display.layout.height)
        return screen.inset(-max(across, 0), -max(down, 0))
