"""Draws an operating system's own screens, such as a BASIC prompt or a desktop, in pens."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from retroplay.platforms.drawing.lettering import lettering
from retroplay.platforms.drawing.masks import Field, Mask, drawn
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.video.display import Display, Frame
from retroplay.platforms.video.memory_layout import Memory

_MACHINES = Path(__file__).parents[1] / "machines"
_BASELINE = 7
_X_HEIGHT = 5
_DESCENDERS = "gjpqy"


@cache
def _drawings(file: str) -> dict[str, Mask]:
    lines = (_MACHINES / file).read_text(encoding="utf-8").splitlines()
    return {line[0]: drawn(line[2:]) for line in lines}


class SystemFont(NamedTuple):
    """A machine's fixed-width font: our drawing in its spirit, or the player's ROM's glyphs."""

    file: str
    """The path of our drawing, inside `platforms/machines/`."""
    rom: Mapping[str, bytes] | None = None
    width: int = 8
    height: int = 8

    def line(self, text: str) -> Mask:
        return np.hstack([self._cell(character) for character in text or " "])

    def _cell(self, character: str) -> Mask:
        if self.rom and character in self.rom:
            bits = np.unpackbits(np.frombuffer(self.rom[character], np.uint8))
            return bits.reshape(8, 8).astype(bool)
        drawings = _drawings(self.file)
        cell = np.zeros((self.height, self.width), bool)
        if character in drawings:
            glyph = drawings[character]
            descent = len(drawings["g"]) - _X_HEIGHT if character in _DESCENDERS else 0
            top = max(min(_BASELINE + descent, self.height) - len(glyph), 0)
        else:  # punctuation comes from the games' font
            glyph = lettering(character, "plain", "square")[: self.height, : self.width]
            top = 0
        left = (self.width - glyph.shape[1]) // 2
        cell[top : top + len(glyph), left : left + glyph.shape[1]] = glyph
        return cell


class SystemScreen:
    """An array of pens with simple drawing operations, for screens that no game draws."""

    def __init__(
        self, display: Display, paper: int, border: int = 0, palette: tuple[int, ...] = ()
    ) -> None:
        self._display = display
        self._border = border
        self._palette = palette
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
        """The pen nearest to 0xRRGGBB. Only for screens without a palette."""
        return int(self._display.colours.quantised(np.array(list(rgb.to_bytes(3)), float), 0.5))

    def paste(self, rgb: Field, x: int, y: int) -> None:
        height, width, _ = rgb.shape
        self.pens[y : y + height, x : x + width] = self._display.colours.quantised(rgb, 0.5)

    def write(self, font: SystemFont, text: str, x: int, y: int, pen: int) -> None:
        self.stamp(font.line(text), x, y, pen)

    def print(self, font: SystemFont, lines: Sequence[str], pen: int) -> Rect:
        """Write lines from the top, scrolling if need be. Return the cell after the last."""
        lines = lines[-(len(self.pens) // font.height) :]
        for row, line in enumerate(lines):
            self.write(font, line, 0, row * font.height, pen)
        return Rect(
            len(lines[-1]) * font.width, (len(lines) - 1) * font.height, font.width, font.height
        )

    def frame(self) -> Frame:
        memory = self._display.layout.encode(self.pens)
        return Frame(self._display, memory, self._palette, (self._border,))


def partly_loaded(picture: Frame, arrived: int, beneath: Memory | None = None) -> Frame:
    """The frame in which the picture's first `arrived` bytes have reached video memory."""
    memory = np.zeros_like(picture.memory) if beneath is None else beneath.copy()
    memory[:arrived] = picture.memory[:arrived]
    return replace(picture, memory=memory)
