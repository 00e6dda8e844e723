"""What a view may know of the display that it draws on: facts, never a name."""

from functools import lru_cache
from typing import Literal

import numpy as np

from retroplay.platforms.drawing.inks import Tone
from retroplay.platforms.drawing.lettering import PixelShape, Style, lettering
from retroplay.platforms.drawing.masks import Field, Mask
from retroplay.platforms.drawing.palette import Palette
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.video.display import Display


class Screen:
    """A display with one game's palette. Get it from `screen_for`, so that it can key caches of still art."""

    def __init__(self, display: Display, tones: tuple[Tone, ...]) -> None:
        self.display = display
        self.palette = Palette(display, tones)
        self.width, self.height = display.layout.width, display.layout.height
        self.rect = Rect(0, 0, self.width, self.height)
        self.aspect = display.pixel_aspect
        self.portrait = self.height > self.width * self.aspect
        self.wide, self.thin = self.aspect > 1.5, self.aspect < 0.7
        self.dot = 2 if self.thin else 1
        """The width of a fine upright line."""
        self.column = 4 if self.wide else 8 * self.dot
        """The width of a layout square that is 8 lines high. Colour cells are whole columns."""
        self.celled = display.cell is not None
        self.two_colour_cells = display.colours_a_cell == 2
        self.shading: Literal["flat", "ramp", "continuous"] = (
            "continuous" if self.palette.continuous else "ramp" if display.registers else "flat"
        )
        self._pixels: PixelShape = "wide" if self.wide else "thin" if self.thin else "square"

    def across(self, lines: float) -> int:
        """How many pixels across look as long as this many lines down."""
        return round(lines / self.aspect)

    def snapped(self, x: int) -> int:
        """The left edge of the column that holds `x`."""
        return x // self.column * self.column

    def offsets(self, width: int, height: int, x: float, y: float) -> tuple[Field, Field]:
        """How far right and down each pixel's middle lies from the point (x, y), both measured in lines."""
        down, right = np.indices((height, width), np.float32) + np.float32(0.5)
        return (right - x) * self.aspect, down - y

    def lettering(self, text: str, style: Style = "plain") -> Mask:
        return lettering(text, style, self._pixels)

    def text_width(self, text: str, style: Style = "plain") -> int:
        return int(self.lettering(text, style).shape[1])

    def wrapped(self, text: str, width: int, style: Style = "plain") -> list[str]:
        """Lines that fit `width`. A newline is kept, and a word too long for any line is cut short."""
        lines = []
        for paragraph in text.split("\n"):
            line = ""
            for word in paragraph.split():
                longer = f"{line} {word}".lstrip()
                if line and self.text_width(longer, style) > width:
                    lines.append(line)
                    longer = word
                line = self.fitted(longer, width, style)
            lines.append(line)
        return lines

    def fitted(self, text: str, width: int, style: Style = "plain") -> str:
        """The text, or as much of its start as fits with two dots after it."""
        kept = text[:width]
        while len(kept) > 2 and self.text_width(kept, style) > width:
            kept = kept[:-3] + ".."
        return kept


@lru_cache(maxsize=64)
def screen_for(display: Display, tones: tuple[Tone, ...] = ()) -> Screen:
    return Screen(display, tones)
