"""The canvas that views draw on, in named inks. Drawing outside it is clipped."""

from copy import copy
from enum import IntFlag
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.drawing.inks import DARKEST, LIGHTEST, Ink, ideal_rgb
from retroplay.platforms.drawing.lettering import Style
from retroplay.platforms.drawing.masks import Field, Mask
from retroplay.platforms.drawing.palette import SOLID, STEPS_A_SHADE, THRESHOLDS
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.display import Frame
from retroplay.platforms.video.memory_layout import (
    BACKGROUND,
    BORDER,
    FLASH,
    PEN_BITS,
    WEIGHT_SHIFT,
    WIDE,
    Pixels,
    marked_lines,
    widened,
)
from retroplay.platforms.video.memory_layout import CLEAR as CLEAR
from retroplay.platforms.video.multiplexer import Figure, multiplexed

if TYPE_CHECKING:  # only the BBC Micro waits for it
    from retroplay.platforms.video.teletext import TeletextPage

Shade = float | Field
"""One shade, or an array of them that broadcasts to the shape being painted."""

Window = tuple[slice, slice]


class Mark(IntFlag):
    """A pixel's priority in a cell with too many colours: POINTER, then TEXT, then DETAIL."""

    PLAIN = 0
    DETAIL = 1 << WEIGHT_SHIFT
    TEXT = 2 << WEIGHT_SHIFT
    POINTER = DETAIL | TEXT
    FLASHING = FLASH
    """Any hardware flashing: the Spectrum swaps a cell's colours, and the BBC inverts them."""
    GROUND = WIDE | BACKGROUND
    """Where lines can be multicolour, this one is, with the colour as its background."""
    RASTER = GROUND | BORDER
    """The same, and the colour runs on across the border, where the machine can do that."""


class Lettered(NamedTuple):
    """A line of text on a canvas, recorded so that tests can read it and check it is legible."""

    text: str
    rect: Rect
    mask: Mask


class Hotspot(NamedTuple):
    """A drawn key cap or close button. A click on it presses the machine's key, or chord, `key`."""

    rect: Rect
    key: str
    label: str = ""
    """Its name for a screen reader, if that is not simply the text on it."""


_Lettering = list["Lettered | Rect | tuple[_Lettering, int, int]"]
"""Lines of text, areas that hide the lines before them, and sprites' lettering with its place.

Only tests and a few pages ask for the lines, so a frame does not spend time on working them out.
"""


def _lines_in(lettering: _Lettering) -> list[Lettered]:
    lines: list[Lettered] = []
    for entry in lettering:
        if isinstance(entry, Lettered):
            lines.append(entry)
        elif isinstance(entry, Rect):
            lines = [line for line in lines if not entry.overlaps(line.rect)]
        else:
            inner, x, y = entry
            lines += [line._replace(rect=line.rect.moved(x, y)) for line in _lines_in(inner)]
    return lines


_PLACES = np.arange(16).reshape(4, 4)


def _dither_places(window: Window) -> NDArray[np.intp]:
    rows, columns = window
    down = _PLACES.take(np.arange(rows.start, rows.stop) & 3, axis=0)
    return down.take(np.arange(columns.start, columns.stop) & 3, axis=1)


def _part(values: NDArray[Any], rect: Rect, source: Window) -> NDArray[Any]:
    return np.broadcast_to(values, (rect.height, rect.width))[source]


class Canvas:
    """A black, screen-sized surface or, given a size, a transparent sprite to `blit` on one."""

    def __init__(self, screen: Screen, size: tuple[int, int] | None = None) -> None:
        self.screen = screen
        self.width, self.height = size or (screen.width, screen.height)
        self.rect = Rect(0, 0, self.width, self.height)
        ground = CLEAR if size else screen.palette.ramp("black")[0, SOLID]
        self.pixels: Pixels = np.full((self.height, self.width), ground, np.int32)
        self._shape: Mask | bool | None = True if size is None else None
        """Which pixels `blit` copies: all, a mask's, or whichever are not clear at the time."""
        self._finished = False
        self._wide: Canvas | None = None
        self.border = 0
        """The colour number of the border."""
        self.under_dialog = False
        """True while drawing a scene beneath a dialog, which then shows no selection."""
        self.hotspots: list[Hotspot] = []
        self._lettering: _Lettering = []
        self._overlays: list[tuple[Canvas, int, int]] = []
        self.teletext: TeletextPage | None = None
        """A page to show instead of the pixels. Set it only where `screen.teletext` is true."""

    @property
    def lettered(self) -> list[Lettered]:
        """Each line of text drawn, in order."""
        if self.teletext:
            return self._teletext_lines(self.teletext)
        return _lines_in(self._lettering)

    @property
    def written(self) -> list[tuple[str, Rect]]:
        """Each line of text drawn, with its rectangle."""
        return [(line.text, line.rect) for line in self.lettered]

    def frame(self) -> Frame:
        display = self.screen.display
        if self.teletext and display.teletext:
            return Frame(display.teletext, self.teletext.memory)
        pixels, sprite_table = self._under_sprites()
        pixels, registers = self.screen.palette.allocated(pixels)
        memory = display.layout.encode(pixels)
        if sprite_table:
            memory = np.append(memory, np.frombuffer(sprite_table, np.uint8))
        return Frame(display, memory, registers, self._borders())

    def fill(self, rect: Rect, ink: Ink, shade: Shade = 0, mark: Mark = Mark.PLAIN) -> None:
        if overlap := self._overlap(rect):
            self.pixels[overlap[0]] = self._pens(ink, shade, rect, *overlap) | int(mark)

    def outline(self, rect: Rect, ink: Ink, shade: float = 0, mark: Mark = Mark.DETAIL) -> None:
        self.bevel(rect, ink, shade, shade, mark)

    def bevel(
        self, rect: Rect, ink: Ink, lit: float = 1, dark: float = -1, mark: Mark = Mark.PLAIN
    ) -> None:
        """Draw an outline whose top and left have the shade `lit`, and the other sides `dark`."""
        dot = self.screen.dot
        self.fill(Rect(rect.x, rect.y, rect.width, 1), ink, lit, mark)
        self.fill(Rect(rect.x, rect.y, dot, rect.height), ink, lit, mark)
        self.fill(Rect(rect.x + dot, rect.bottom - 1, rect.width - dot, 1), ink, dark, mark)
        self.fill(Rect(rect.right - dot, rect.y + 1, dot, rect.height - 1), ink, dark, mark)

    def paint(
        self,
        mask: Mask | Field,
        x: int,
        y: int,
        ink: Ink,
        shade: Shade = 0,
        mark: Mark = Mark.PLAIN,
    ) -> None:
        """Paint an ink through a mask.

        A fractional mask blends on continuous screens, and is rounded elsewhere.
        """
        if mask.dtype != bool and self.screen.shading == "continuous":
            self.photo(ideal_rgb(ink, shade), x, y, mask.astype(np.float32))
            return
        rect = Rect(x, y, mask.shape[1], mask.shape[0])
        if overlap := self._overlap(rect):
            target, source = overlap
            stencil = mask[source] if mask.dtype == bool else mask[source] >= 0.5
            pens = self._pens(ink, shade, rect, *overlap)
            np.copyto(self.pixels[target], pens | int(mark), where=stencil)

    def photo(self, rgb: Field, x: int, y: int, alpha: Field, dither: bool = True) -> None:
        """Blend RGB pixels over the canvas. This works only on screens with continuous shading.

        A transparent pixel has nothing to blend with, so a faint edge darkens and then stays
        transparent.
        """
        rect = Rect(x, y, alpha.shape[1], alpha.shape[0])
        if not (overlap := self._overlap(rect)):
            return
        target, source = overlap
        colours = self.screen.display.colours
        under = self.pixels[target]
        shown = alpha[source] > np.where(under == CLEAR, 0.35, 0.02)
        cover = alpha[source][shown][:, None].clip(0, 1)
        beneath = colours.rgba(under[shown].clip(0) & PEN_BITS).view(np.uint8).reshape(-1, 4)[:, :3]
        above = np.broadcast_to(rgb, (*alpha.shape, 3))[source][shown]
        thresholds = THRESHOLDS.take(_dither_places(target)[shown]) if dither else 0.5
        under[shown] = colours.quantised(above * cover + beneath * (1 - cover), thresholds)

    def thresholds(self) -> Field:
        """Return an ordered dither for the whole canvas: `brightness > thresholds` is a stipple."""
        thresholds: Field = THRESHOLDS.take(_dither_places(np.s_[0 : self.height, 0 : self.width]))
        return thresholds

    def text(
        self,
        text: str,
        x: int,
        y: int,
        ink: Ink,
        shade: Shade = 0,
        *,
        style: Style = "plain",
        align: float = 0,
        mark: Mark = Mark.TEXT,
    ) -> Rect:
        """Draw a line with its top at `y`, and its start, middle or end (0, 0.5, 1) at `x`."""
        mask = self.screen.lettering(text, style)
        rect = Rect(x - int(mask.shape[1] * align), y, mask.shape[1], mask.shape[0])
        self.record_text(text, rect, mask)
        if overlap := self._overlap(rect):
            target, source = overlap
            pens = self.screen.palette.ramp(ink)[:, SOLID].take(self._steps(shade, rect, source))
            np.copyto(self.pixels[target], pens | int(mark), where=mask[source])
        return rect

    def record_text(self, text: str, rect: Rect, mask: Mask) -> None:
        """Note that a line of text has been drawn through `mask`."""
        self._lettering.append(Lettered(text, rect, mask))

    def cover(self, rect: Rect) -> None:
        """Note that something opaque is about to hide any text, key caps and overlays in `rect`."""
        self.teletext = None
        if any(rect.overlaps(each.rect.moved(x, y)) for each, x, y in self._overlays):
            for overlay in self._overlays:
                self._paste(*overlay)
            self._overlays = []
        _, hidden = rect.cut_top(1)  # the last row of a line above is usually blank
        self._lettering.append(hidden)
        self.hotspots = [spot for spot in self.hotspots if not rect.contains(*spot.rect.centre)]

    def finished(self) -> "Canvas":
        """Return the sprite, which is then quicker to `blit`, and must not be drawn on again."""
        shape = self.pixels != CLEAR
        self._finished = True
        self._shape = True if shape.all() else shape
        return self

    def blit(self, sprite: "Canvas", x: int = 0, y: int = 0, part: Rect | None = None) -> None:
        """Copy a sprite, or `part` of it, with its top left corner at (x, y).

        One that was drawn for `screen.multicolour` is widened, and `part` is cut from the result.
        It turns the whole lines that it is on to multicolour, but for rows of cells that hold text.
        """
        if sprite.screen.display is self.screen.display.multicolour:
            sprite = sprite._widened(self.screen)
        if part is None:
            self._take_notes(sprite, x, y)
            if sprite._overlays:
                self._overlays += [(each, x + at, y + down) for each, at, down in sprite._overlays]
        self._paste(sprite, x, y, part)

    def overlay(self, sprite: "Canvas", x: int, y: int) -> None:
        """Draw something that moves, after what lies beneath it. `sprite` must be `finished`.

        A machine with hardware sprites uses them while they last, and so changes no cell's colours.
        Otherwise this is `blit`.
        """
        if not self.screen.display.sprites:
            self.blit(sprite, x, y)
            return
        if sprite.screen.display is self.screen.display.multicolour:
            sprite = sprite._widened(self.screen)
        self._take_notes(sprite, x, y)
        self._overlays.append((sprite, x, y))

    def _take_notes(self, sprite: "Canvas", x: int, y: int) -> None:
        if sprite._lettering:
            self._lettering.append((sprite._lettering, x, y))
        if sprite.hotspots:
            self.hotspots += [spot._replace(rect=spot.rect.moved(x, y)) for spot in sprite.hotspots]

    def _widened(self, screen: Screen) -> "Canvas":
        """Return this multicolour canvas in the pixels of `screen`. A finished one is made once."""
        if self._wide:
            return self._wide
        wide = Canvas(screen, (2 * self.width, self.height))
        wide.pixels = widened(self.pixels)
        for text, (x, y, width, height), mask in self.lettered:
            wide.record_text(text, Rect(2 * x, y, 2 * width, height), mask.repeat(2, axis=1))
        if self._finished:
            self._wide = wide.finished()
        return wide

    def _under_sprites(self) -> tuple[Pixels, bytes]:
        """Return the pixels, with any overlays that got no sprites, and the sprites' table."""
        if not self._overlays:
            return self.pixels, b""
        table, left_out = multiplexed([(each._figure, x, y) for each, x, y in self._overlays])
        beneath = copy(self)
        beneath.pixels = self.pixels.copy()
        for index in left_out:
            beneath._paste(*self._overlays[index])
        # A wide overlay in the bitmap must not turn its lines to multicolour.
        beneath.pixels &= self.pixels | ~WIDE
        return beneath.pixels, table

    @cached_property
    def _figure(self) -> Figure:
        return Figure(self.pixels)

    def _borders(self) -> tuple[int, ...]:
        """Return the border's colour, or its colour on each line if the picture has raster bars."""
        display = self.screen.display
        if not display.raster_bars:
            return (self.border,)
        marks = np.bitwise_or.reduce(self.pixels, axis=1)
        lines, pens = marked_lines(self.pixels, marks, BORDER)
        if not len(lines):
            return (self.border,)
        above = display.border[1]
        colours = np.full(self.height + 2 * above, self.border)
        colours[above + lines] = pens
        return tuple(colours.tolist())

    def _teletext_lines(self, page: "TeletextPage") -> list[Lettered]:
        pens = self.frame().pens()
        lines = []
        for text, rect in page.words:
            cells = pens[rect.y : rect.bottom, rect.x : rect.right]
            lines.append(Lettered(text, rect, cells != cells[0, -1]))
        return lines

    def _paste(self, sprite: "Canvas", x: int, y: int, part: Rect | None = None) -> None:
        pixels = sprite.pixels
        shape = sprite._shape
        if part is not None:
            pixels = pixels[part.y : part.bottom, part.x : part.right]
            shape = None
        height, width = pixels.shape
        if x >= 0 and y >= 0 and x + width <= self.width and y + height <= self.height:
            target = self.pixels[y : y + height, x : x + width]
        elif overlap := self._overlap(Rect(x, y, width, height)):
            target = self.pixels[overlap[0]]
            pixels = pixels[overlap[1]]
            shape = None
        else:
            return
        if sprite._shape is True:
            target[:] = pixels
        else:
            np.copyto(target, pixels, where=pixels != CLEAR if shape is None else shape)

    def _overlap(self, rect: Rect) -> tuple[Window, Window] | None:
        """Return the visible part of `rect`, as slices of the canvas and of the rectangle."""
        x, y, width, height = rect
        left = max(x, 0)
        top = max(y, 0)
        right = min(x + width, self.width)
        bottom = min(y + height, self.height)
        if left >= right or top >= bottom:
            return None
        target = slice(top, bottom), slice(left, right)
        source = slice(top - y, bottom - y), slice(left - x, right - x)
        return target, source

    def _steps(self, shade: Shade, rect: Rect, source: Window) -> int | NDArray[np.intp]:
        if isinstance(shade, np.ndarray):
            steps = (shade.clip(DARKEST, LIGHTEST) - DARKEST) * STEPS_A_SHADE + 0.5
            return _part(steps.astype(np.intp), rect, source)
        return round((min(max(shade, DARKEST), LIGHTEST) - DARKEST) * STEPS_A_SHADE)

    def _pens(
        self, ink: Ink, shade: Shade, rect: Rect, target: Window, source: Window
    ) -> Pixels | int:
        ramp = self.screen.palette.ramp(ink)
        steps = self._steps(shade, rect, source)
        if isinstance(steps, int) and (
            self.screen.shading == "continuous" or ramp[steps, 0] == ramp[steps, 1]
        ):
            return int(ramp[steps, SOLID])
        pens: Pixels = ramp.take(steps * ramp.shape[1] + _dither_places(target))
        return pens
