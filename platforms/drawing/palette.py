"""Maps each shade of each ink to the pens of one display, as a solid colour or a dither."""

from functools import cached_property, lru_cache

import numpy as np

from retroplay.platforms.drawing.inks import DARKEST, LIGHTEST, Ink, Tone, ideal_rgb
from retroplay.platforms.drawing.masks import Field
from retroplay.platforms.drawing.pen_map import Allocation, PenMap
from retroplay.platforms.video.colours import ColourList, Numbers, nearest
from retroplay.platforms.video.display import Display
from retroplay.platforms.video.memory_layout import Pixels

STEPS_A_SHADE = 8
THRESHOLDS = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16
"""Bayer's ordered dither, by y and x modulo 4."""

SOLID = 16
"""The column of a ramp that never dithers; columns 0 to 15 are the places in THRESHOLDS."""

_STEPS = np.arange(DARKEST * STEPS_A_SHADE, LIGHTEST * STEPS_A_SHADE + 1) / STEPS_A_SHADE
_COLUMNS = np.append(THRESHOLDS.ravel(), 0.5)
_CONTINUOUS_FROM = 256
_MOST_ALLOCATIONS = 256


class Palette:
    """One display's pens for every ink.

    `tones` fill a programmable palette, most important first. Black always has the first register.
    """

    def __init__(self, display: Display, tones: tuple[Tone, ...]) -> None:
        self._display = display
        self._ramps: dict[Ink, Pixels] = {}
        self._cached_allocation = lru_cache(_MOST_ALLOCATIONS)(self._allocation)
        self.continuous = not display.registers and display.colours.count >= _CONTINUOUS_FROM
        self.registers: tuple[int, ...] = ()
        if display.registers:
            wanted = dict.fromkeys(
                self._chequer(ink, shade)[1] for ink, shade in (("black", 0), *tones)
            )
            self.registers = (*wanted, *[0] * display.registers)[: display.registers]

    def ramp(self, ink: Ink) -> Pixels:
        """Return an ink's pens, indexed by step of shade (darkest first) and by dither position."""
        if ink not in self._ramps:
            ramp = self._smooth_ramp(ink) if self.continuous else self._stepped_ramp(ink)
            self._ramps[ink] = ramp.astype(np.int32)
        return self._ramps[ink]

    def pens(self, ink: Ink, shade: float) -> Pixels:
        """Return the dither pattern of one shade, indexed by y and x modulo 4."""
        step = round((min(max(shade, DARKEST), LIGHTEST) - DARKEST) * STEPS_A_SHADE)
        return self.ramp(ink)[step, :SOLID].reshape(THRESHOLDS.shape)

    def solid(self, ink: Ink, shade: int = 0) -> int:
        """Return the one pen that is nearest to a shade."""
        return int(self.ramp(ink)[(shade - DARKEST) * STEPS_A_SHADE, SOLID])

    def nearest_number(self, rgb: Field) -> int:
        """Return the hardware colour number that is nearest to an RGB colour."""
        colours = self._display.colours
        if isinstance(colours, ColourList):
            return int(nearest(rgb, colours.rgb))
        return int(colours.quantised(rgb, 0.5))

    def exact_pen(self, number: int) -> int:
        """Return a pen for a hardware colour, even one that no register holds: see `allocated`."""
        if not self.registers:
            return number
        if number in self.registers:
            return self.registers.index(number)
        return len(self.registers) + number

    def rgb(self, pens: Numbers) -> Field:
        """Return the colour of each pen, with red, green and blue on a last axis."""
        if count := len(self.registers):
            pens = np.where(pens < count, np.take(self.registers, pens, mode="clip"), pens - count)
        packed = np.ascontiguousarray(self._display.colours.rgba(pens))
        return packed.view(np.uint8).reshape(*pens.shape, 4)[..., :3].astype(float)

    def allocated(self, pixels: Pixels) -> Allocation:
        """Return a picture's pixels and registers, once each exact pen in it has a register.

        The game's pens keep their registers and exact pens share the rest. If registers run out,
        the exact pens left over become the nearest colour held.
        """
        if not self.registers:
            return pixels, self.registers
        return self._pen_map(pixels, self._cached_allocation)

    @cached_property
    def _pen_map(self) -> PenMap:
        layout = self._display.layout
        colours = self._display.colours
        return PenMap(layout.width * layout.height, len(self.registers) + colours.count)

    def _allocation(self, used: tuple[int, ...]) -> tuple[Pixels, tuple[int, ...]]:
        count = len(self.registers)
        registers = list(self.registers)
        kept = [0, *(pen for pen in used if 0 < pen < count)]
        waiting = [pen for pen in used if pen not in kept]
        while waiting and len(kept) < count:
            apart = self.rgb(np.array(waiting))[:, None] - self.rgb(np.array(kept))
            worst_served = int((apart**2).sum(axis=2).min(axis=1).argmax())
            kept.append(waiting.pop(worst_served))
        free = (register for register in range(count) if register not in kept)
        places = [pen if pen < count else next(free) for pen in kept]
        for pen, place in zip(kept, places, strict=True):
            registers[place] = registers[pen] if pen < count else pen - count
        table = np.zeros(used[-1] + 1, np.int32)
        nearest_kept = nearest(self.rgb(np.array(used)), self.rgb(np.array(kept)))
        table[list(used)] = np.take(places, nearest_kept)
        return table, tuple(registers)

    def _smooth_ramp(self, ink: Ink) -> Numbers:
        colours = self._display.colours
        if isinstance(colours, ColourList):
            # Dithering along the ramp keeps the hue, where dithering each channel would speckle it.
            return nearest(ideal_rgb(ink, _STEPS[:, None] + (_COLUMNS - 0.5) / 3), colours.rgb)
        return colours.quantised(ideal_rgb(ink, _STEPS[:, None]), _COLUMNS)

    def _stepped_ramp(self, ink: Ink) -> Numbers:
        pairs = np.array([self._pens(ink, shade) for shade in range(DARKEST, LIGHTEST + 1)])
        by_step: Numbers = pairs[np.floor(_STEPS + 0.5).astype(int) - DARKEST]
        return np.where(_COLUMNS < 0.5, by_step[:, :1], by_step[:, 1:])

    def _chequer(self, ink: Ink, shade: int) -> tuple[int, int]:
        if ink in self._display.inks and shade > DARKEST:
            numbers = self._display.inks[ink].split()[shade - DARKEST - 1].split("/")
            return int(numbers[0]), int(numbers[-1])
        number = self.nearest_number(ideal_rgb(ink, shade))
        return number, number

    def _pens(self, ink: Ink, shade: int) -> tuple[int, int]:
        if not self.registers:
            return self._chequer(ink, shade)
        # A shade with no register takes the next one towards the ink itself, and keeps its hue.
        for nearer in (*range(shade, 0, -1 if shade > 0 else 1), 0):
            first, second = self._chequer(ink, nearer)
            if first in self.registers and second in self.registers:
                return self.registers.index(first), self.registers.index(second)
        held = self.rgb(np.arange(len(self.registers)))
        pen = int(nearest(ideal_rgb(ink, shade), held))
        return pen, pen
