"""The least screen on which the games can be played."""

from retroplay.errors import Error
from retroplay.platforms.video.display import Display

LINES = 192
COLOURS = 8


def _least_width(pixel_aspect: float) -> int:
    if pixel_aspect > 1.5:
        return 160
    if pixel_aspect < 0.7:
        return 480
    return 240


def check_screen(display: Display, machine: str) -> None:
    """Raise an Error if the games' layouts or colours do not fit the display."""
    width = display.layout.width
    height = display.layout.height
    least_width = _least_width(display.pixel_aspect)
    if width < least_width or height < LINES:
        raise Error(
            f"the screen of {machine} is {width}x{height}, "
            f"and with pixels of that shape the games need at least {least_width}x{LINES}"
        )
    colours = min(display.registers or display.colours.count, display.colours.count)
    if colours < COLOURS:
        raise Error(
            f"{machine} shows {colours} colours at once, and the games need at least {COLOURS}"
        )
