"""ZX Spectrum +3. Not modelled: its sticks' doubling as digit keys, and all that the 128K model lacks."""

from dataclasses import replace

from retroplay.platforms import spectrum128
from retroplay.platforms.input.controls import DIRECTIONS

PLATFORM = replace(
    spectrum128.PLATFORM,
    name="plus3",
    year=1987,
    controls=replace(spectrum128.PLATFORM.controls, cursor_keys=DIRECTIONS),
)
