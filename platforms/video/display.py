"""A video mode (`Display`), and one picture in it (`Frame`) as real video memory and registers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.drawing.house_style import HouseStyle
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.video.colours import Colours
from retroplay.platforms.video.memory_layout import Memory, MemoryLayout, Pens

RgbImage = NDArray[np.uint8]
"""Height by width by channel."""


@dataclass(frozen=True, eq=False)
class Display:
    """A video mode: its memory layout, its colours and their limits, and its shape."""

    layout: MemoryLayout
    colours: Colours
    pixel_aspect: float
    """A pixel's width over its height."""
    border: tuple[int, int] = (0, 0)
    """Pixels at each side, and lines above and below."""
    frame_hz: float = 50.0
    lcd: bool = False
    television: bool = False
    """Whether it was usually seen on a PAL television, rather than on an RGB monitor."""
    registers: int = 0
    """How many colours a programmable palette holds; 0 where pens are colour numbers."""
    cell: tuple[int, int] | None = None
    """The size of the cells that limit colours."""
    colours_a_cell: int = 0
    flash_frames: int = 0
    """How long each phase of flashing lasts; 0 where nothing flashes."""
    inks: Mapping[Ink, str] = field(default_factory=dict)
    """The colour numbers of each ink's five shades, darkest first.

    "1/3" is a chequer of two colours, and text in that shade takes the second. An ink that is not
    listed takes the nearest colours.
    """
    style: HouseStyle | None = None
    """How the games' pages look in this mode. None gives a plain style."""
    multicolour: "Display | None" = None
    """A mode with pixels twice as wide and more colours to a cell, which any line can be in."""
    sprites: bool = False
    """Whether the memory ends in a table of hardware sprites."""
    raster_bars: bool = False
    """Whether a game can change the border's colour from line to line."""
    teletext: "Display | None" = None
    """A mode whose memory is a `TeletextPage`, which a whole frame can be in."""

    def with_layout(self, layout: MemoryLayout) -> "Display":
        """The same area of the screen, divided into another mode's smaller pixels."""
        across = layout.width // self.layout.width
        down = layout.height // self.layout.height
        border = self.border[0] * across, self.border[1] * down
        aspect = self.pixel_aspect * down / across
        return replace(self, layout=layout, pixel_aspect=aspect, border=border, style=None)

    def flashed(self, ms: int) -> bool:
        """Whether flashing colours are in their second phase at this time."""
        if not self.flash_frames:
            return False
        frames = ms * self.frame_hz / 1000
        return frames // self.flash_frames % 2 == 1


@dataclass(frozen=True, eq=False)
class Frame:
    """One picture as the machine holds it. All that is shown or saved is decoded from this."""

    display: Display
    memory: Memory
    palette: tuple[int, ...] = ()
    """The colour number in each register."""
    border: tuple[int, ...] = (0,)
    """Colour numbers in equal bands from top to bottom: one, or one for each line."""

    @cached_property
    def flashes(self) -> bool:
        if not self.display.flash_frames:
            return False
        return not np.array_equal(self.pens(), self.pens(flashed=True))

    def pens(self, flashed: bool = False) -> Pens:
        return self.display.layout.decode(self.memory, flashed)

    def rgba(self, flashed: bool = False, border: bool = False) -> RgbImage:
        packed = _coloured(self.pens(flashed), self.display.colours, self.palette)
        if border:
            packed = self._bordered(packed)
        return packed.view(np.uint8).reshape(*packed.shape, 4)

    def rgb(self, flashed: bool = False, border: bool = False) -> RgbImage:
        rgba = self.rgba(flashed, border)
        # Channel by channel is several times quicker than one copy of a slice.
        return np.stack([rgba[..., channel] for channel in range(3)], axis=-1)

    def _bordered(self, packed: NDArray[np.uint32]) -> NDArray[np.uint32]:
        height, width = packed.shape
        across, down = self.display.border
        lines = height + 2 * down
        bands = self.display.colours.rgba(np.array(self.border))
        whole = np.empty((lines, width + 2 * across), np.uint32)
        if len(bands) > 1:
            whole[:] = bands[np.arange(lines) * len(bands) // lines, None]
        else:
            whole[:] = bands[0]
        whole[down : down + height, across : across + width] = packed
        return whole


def _coloured(pens: Pens, colours: Colours, palette: tuple[int, ...]) -> NDArray[np.uint32]:
    """Return each pen's colour. Pens of one byte are looked up in pairs, which halves the time."""
    if pens.itemsize > 1 or pens.size % 2:
        return colours.rgba(np.take(palette, pens) if palette else pens)
    # Here and in the layouts no index is out of range, and clipping is twice as quick as checking.
    pairs = _colour_pairs(colours, palette).take(pens.ravel().view("<u2"), mode="clip")
    return pairs.view(np.uint32).reshape(pens.shape)


@lru_cache(maxsize=8)
def _colour_pairs(colours: Colours, palette: tuple[int, ...]) -> NDArray[np.uint64]:
    """Return the colours of two neighbouring pens, by the first plus 256 times the second."""
    single = colours.rgba(np.array(palette) if palette else np.arange(min(colours.count, 256)))
    pairs = np.zeros((len(single), 256, 2), np.uint32)
    pairs[:, : len(single), 0] = single
    pairs[:, :, 1] = single[:, None]
    return pairs.view(np.uint64).ravel()
