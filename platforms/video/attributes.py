"""The Spectrum's 6912 bytes: a bitmap in its odd row order, then an attribute for each 8x8 cell."""

import numpy as np

from retroplay.platforms.video.cells import CellEncoder, ColourCounts
from retroplay.platforms.video.memory_layout import FLASH, Memory, Pixels

BITMAP_BYTES = 6144
_BRIGHT = 0x40
_FLASH = 0x80


def _pairings() -> tuple[Memory, Memory]:
    """Return, by a cell's two hues, the bit for each kind of pixel, and the attribute."""
    main, other, weight, colour = np.indices((8, 8, 4, 16))
    # A hue that lost its place is ink if it is lettering, and otherwise joins the commonest.
    is_other = ((colour % 8 == other) | (weight >= 2)) & (colour % 8 != main)
    # Black is paper wherever it appears, so a loading picture shows its shapes before its colours.
    swapped = (other == 0) & (main > 0)
    attributes = np.where(swapped, main, other | main << 3)[..., 0, 0]
    return (is_other ^ swapped).astype(np.uint8), attributes.astype(np.uint8)


_BITS, _ATTRIBUTES = _pairings()


def _encode_cells(cells: Pixels) -> Memory:
    """Encode each cell as eight bitmap bytes and an attribute.

    A cell keeps its commonest hue, and the other hue with the greatest weighted count.
    """
    tally = ColourCounts(cells)
    each = np.arange(len(cells))
    counts = tally.pixels()
    weighted = tally.weighted()
    main = (counts[:, :8] + counts[:, 8:]).argmax(axis=1)
    others = weighted[:, :8] + weighted[:, 8:]
    others[each, main] = 0
    other = others.argmax(axis=1)
    bright = (weighted[:, 8:] > weighted[:, :8])[each, np.where(main, main, other)]
    flash = cells.max(axis=1) >= FLASH

    encoded = np.empty((len(cells), 9), np.uint8)
    encoded[:, :8] = np.packbits(tally.looked_up(_BITS[main, other])).reshape(-1, 8)
    encoded[:, 8] = _ATTRIBUTES[main, other]
    encoded[bright, 8] |= _BRIGHT
    encoded[flash, 8] |= _FLASH
    return encoded


class AttributeLayout:
    """The Spectrum's screen memory. Pens are 0 to 7, plus 8 for BRIGHT."""

    width = 256
    height = 192

    def __init__(self) -> None:
        self._encoder = CellEncoder(8, _encode_cells)

    def encode(self, pixels: Pixels) -> Memory:
        cells = self._encoder(pixels)
        by_third_line_row = cells[:, :8].reshape(3, 8, 32, 8).transpose(0, 3, 1, 2)
        return np.concatenate([by_third_line_row.ravel(), cells[:, 8]])

    def decode(self, memory: Memory, flashed: bool = False) -> Memory:
        rows = memory[:BITMAP_BYTES].reshape(3, 8, 8, 32).swapaxes(1, 2).reshape(24, 8, 32)
        attributes = memory[BITMAP_BYTES:].reshape(24, 1, 32)
        if flashed:
            rows = rows ^ (attributes >> 7) * np.uint8(255)
        bright = (attributes & _BRIGHT) >> 3
        ink = (attributes & 7 | bright).repeat(8, axis=2)
        paper = (attributes >> 3 & 7 | bright).repeat(8, axis=2)
        pens: Memory = paper ^ np.unpackbits(rows, axis=2) * (ink ^ paper)
        return pens.reshape(self.height, self.width)
