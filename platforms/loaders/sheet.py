"""A system's screen, drawn in the hardware's own pens."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from retroplay.platforms.drawing.masks import Field, Mask
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.loaders.system_font import SystemFont
from retroplay.platforms.video.display import Display, Frame
from retroplay.platforms.video.layout import Memory


class Sheet:
    def __init__(self, display: Display, paper: int, border: int = 0, palette: tuple[int, ...] = ()) -> None:
        self._display, self._border, self._palette = display, border, palette
        self.pens = np.full((display.layout.height, display.layout.width), paper, np.int32)

    def fill(self, rect: Rect, pen: int) -> None:
        self.pens[rect.y : rect.bottom, rect.x : rect.right] = pen

    def box(self, rect: Rect, edge: int, inside: int, dot: int = 1) -> None:
        self.fill(rect, edge)
        self.fill(rect.inset(dot, 1), inside)

    def stamp(self, mask: Mask, x: int, y: int, pen: int) -> None:
        under = self.pens[y : y + mask.shape[0], x : x + mask.shape[1]]
        under[mask[: under.shape[0], : under.shape[1]]] = pen

    def pen(self, rgb: int) -> int:
        """The nearest to 0xRRGGBB, on a screen whose pens are colours."""
        return int(self._display.colours.quantised(np.array(list(rgb.to_bytes(3)), float), 0.5))

    def paste(self, rgb: Field, x: int, y: int) -> None:
        self.pens[y : y + rgb.shape[0], x : x + rgb.shape[1]] = self._display.colours.quantised(rgb, 0.5)

    def write(self, font: SystemFont, text: str, x: int, y: int, pen: int) -> None:
        self.stamp(font.line(text), x, y, pen)

    def print(self, font: SystemFont, lines: Sequence[str], pen: int) -> Rect:
        """Lines from the top, scrolled if need be. The result is the cell after the last character."""
        lines = lines[-(len(self.pens) // font.height) :]
        for row, line in enumerate(lines):
            self.write(font, line, 0, row * font.height, pen)
        return Rect(len(lines[-1]) * font.width, (len(lines) - 1) * font.height, font.width, font.height)

    def frame(self) -> Frame:
        return Frame(self._display, self._display.layout.encode(self.pens), self._palette, (self._border,))


def partly(picture: Frame, arrived: int, beneath: Memory | None = None) -> Frame:
    """The picture's first bytes, over what was in video memory before."""
    memory = np.zeros_like(picture.memory) if beneath is None else beneath.copy()
    memory[:arrived] = picture.memory[:arrived]
    return replace(picture, memory=memory)
