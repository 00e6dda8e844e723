"""Loads a conversion's backdrop: its scene, frame, logo and fixed labels.

The pictures in `backdrops/` are PNGs at the screen's size, in the machine's own colours. A browser
has no Pillow, so they are kept as `media/png.py` writes them: true colour, with no filter.
"""

import struct
import zlib
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from retroplay.games.pentiles.view.looks import Look
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.paints import pen_of
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.memory_layout import Pixels

_SIZE_AT = 16
_DATA_AT = 41
"""Where a PNG has its width and height, and where the data of its second chunk begins."""


def picture_in(name: str) -> NDArray[np.uint8]:
    png = (Path(__file__).parent / "backdrops" / name).read_bytes()
    width, height = struct.unpack_from(">2I", png, _SIZE_AT)
    rows = np.frombuffer(zlib.decompress(png[_DATA_AT:]), np.uint8).reshape(height, -1)
    return rows[:, 1:].reshape(height, width, 3)


@lru_cache(maxsize=4)
def backdrop(screen: Screen, look: Look) -> Canvas:
    canvas = Canvas(screen)
    canvas.pixels[:] = _pens(screen, picture_in(look.backdrop))
    if screen.multicolour is not screen:
        # The field's lines are multicolour, and share the water's blue. The console stays hires.
        scene = Canvas(
            screen.multicolour, (screen.multicolour.width, look.grid(screen).area.bottom)
        )
        scene.pixels[:] = canvas.pixels[: scene.height, ::2]
        scene.pixels[scene.pixels == pen_of(screen, look.water, screen.accent)] |= Mark.GROUND
        canvas.blit(scene)
    return canvas


def _pens(screen: Screen, rgb: NDArray[np.uint8]) -> Pixels:
    packed = rgb.astype(np.int32) @ np.array([1 << 16, 1 << 8, 1], np.int32)
    _, first, which = np.unique(packed, return_index=True, return_inverse=True)
    numbers = screen.display.colours.quantised(rgb.reshape(-1, 3)[first].astype(float), 0.5)
    pens = np.array([screen.palette.exact_pen(int(number)) for number in numbers], np.int32)
    return pens[which].reshape(packed.shape)
