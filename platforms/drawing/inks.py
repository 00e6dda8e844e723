"""The named inks that every game draws in.

Each ink has shades: 0 is the colour itself, -1 and 1 are for bevels, -2 and 2 for shadows and
highlights, and -3 is black. A screen shows as many of them as it can.
"""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.drawing.masks import Field

Ink = Literal[
    "black", "white", "grey", "slate", "ivory", "brass", "red", "orange", "yellow",
    "green", "forest", "cyan", "blue", "navy", "night", "mauve", "pink",
]  # fmt: skip

Tone = tuple[Ink, int]
"""An ink and a whole-number shade, which one register of a programmable palette can hold."""

DARKEST = -3
LIGHTEST = 2

_SHADES: dict[Ink, str] = {
    "black": "000000 000000 000000 000000 000000",
    "white": "555566 b0b4c4 ffffff ffffff ffffff",
    "grey": "333333 666666 a0a0a0 d0d0d0 ffffff",
    "slate": "111118 303844 586478 8898b0 ccd4e0",
    "ivory": "554433 bbaa88 eeddbb ffeedd ffffff",
    "brass": "332200 664c18 aa8833 ddc070 fff0c0",
    "red": "440000 901010 e02020 ff6655 ffccbb",
    "orange": "552200 b05000 ff8811 ffbb55 ffeecc",
    "yellow": "664400 c09000 ffdd22 ffee88 ffffee",
    "green": "002800 106820 22b040 77e070 ddffcc",
    "forest": "001100 003c00 115511 337733 77bb77",
    "cyan": "113344 3888aa 66d8f0 bbf0ff ffffff",
    "blue": "000838 142c90 2860e8 66a4ff ccf0ff",
    "navy": "000418 102050 284490 4a68b8 8899cc",
    "night": "000000 040818 0c1838 1c2c5c 34487c",
    "mauve": "200838 542080 9040d0 b880e8 eeccff",
    "pink": "582040 b85890 ff99cc ffc4e4 fff0f8",
}


def hex_colours(text: str) -> NDArray[np.uint8]:
    return np.frombuffer(bytes.fromhex(text), np.uint8).reshape(-1, 3)


def ideal_rgb(ink: Ink, shade: float | Field) -> Field:
    """Return the exact colour of a shade, with red, green and blue on the last axis."""
    anchors = hex_colours("000000" + _SHADES[ink])
    shades = np.arange(DARKEST, LIGHTEST + 1)
    return np.stack([np.interp(shade, shades, channel) for channel in anchors.T], axis=-1)
