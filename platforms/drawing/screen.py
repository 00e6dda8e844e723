"""What a view may know of a display: its size, pixel shape and colour limits, but not its name."""

from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from retroplay.platforms.drawing.inks import Ink, Tone
from retroplay.platforms.drawing.lettering import PixelShape, Style, lettering, set_in
from retroplay.platforms.drawing.masks import Field, Mask
from retroplay.platforms.drawing.palette import Palette
from retroplay.platforms.drawing.plain_style import plain_style
from retroplay.platforms.drawing.rect import PIXEL, Rect, Unit
from retroplay.platforms.video.display import Display


class Brand(NamedTuple):
    """What a game adds to a machine's house style."""

    title: str = ""
    accent: Ink = "cyan"


NO_BRAND = Brand()


class Screen:
    """A display with one game's palette. Those from `screen_for` are shared, and key caches."""

    def __init__(self, display: Display, tones: tuple[Tone, ...], brand: Brand) -> None:
        self.display = display
        self.brand = brand
        self.accent = brand.accent
        self.palette = Palette(display, tones)
        self.width = display.layout.width
        self.height = display.layout.height
        self.rect = Rect(0, 0, self.width, self.height)
        self.aspect = display.pixel_aspect
        self.portrait = self.height > self.width * self.aspect
        self.wide = self.aspect > 1.5
        self.thin = self.aspect < 0.7
        self.dot = 2 if self.thin else 1
        """The width in pixels of a thin vertical line."""
        self.column = 4 if self.wide else 8 * self.dot
        """The width of a layout square, 8 lines high. A colour cell is whole columns wide."""
        self.celled = display.cell is not None
        self.two_colour_cells = display.colours_a_cell == 2
        self.cell = Unit(*display.cell) if display.cell else PIXEL
        """The cell that limits colours, if there is one. Pictures keep to it."""
        self.unit = self.cell if self.two_colour_cells else PIXEL
        """The grid that boxes and lines of text must keep to."""
        self.gap = 0 if self.two_colour_cells else 3
        """The lines between one box and the next."""
        self.line = 8 if self.two_colour_cells else 10
        """The pitch of lines of plain text."""
        self.shading = _shading(display, self.palette)
        self.style = display.style or plain_style(self.width, self.height, self.column)
        self._pixels: PixelShape = self._pixel_shape()
        self.multicolour = (
            screen_for(display.multicolour, tones, brand) if display.multicolour else self
        )
        """The screen to draw colourful pictures for: see `Canvas.blit`. It may be this one."""
        self.flashes = display.flash_frames > 0
        self.teletext = display.teletext is not None

    def across(self, lines: float) -> int:
        """Return the width in pixels that looks as long as a height of `lines`."""
        return round(lines / self.aspect)

    def snapped(self, x: int) -> int:
        """Return the left edge of the column that holds `x`."""
        return x // self.column * self.column

    def offsets(self, width: int, height: int, x: float, y: float) -> tuple[Field, Field]:
        """Return each pixel centre's distance right of and below (x, y), measured in lines."""
        down, right = np.indices((height, width), np.float32) + np.float32(0.5)
        return (right - x) * self.aspect, down - y

    def lettering(self, text: str, style: Style = "plain") -> Mask:
        if style == "house":
            return set_in(text, self.style.font, False, self.dot)
        return lettering(text, style, self._pixels)

    def text_width(self, text: str, style: Style = "plain") -> int:
        return int(self.lettering(text, style).shape[1])

    def _pixel_shape(self) -> PixelShape:
        if self.wide:
            return "wide"
        return "thin" if self.thin else "square"


def _shading(display: Display, palette: Palette) -> Literal["flat", "ramp", "continuous"]:
    if palette.continuous:
        return "continuous"
    return "ramp" if display.registers else "flat"


@lru_cache(maxsize=64)
def screen_for(display: Display, tones: tuple[Tone, ...] = (), brand: Brand = NO_BRAND) -> Screen:
    return Screen(display, tones, brand)
