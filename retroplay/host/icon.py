"""Draws retroplay's icon: its initials in the games' own lettering."""

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.drawing.lettering import lettering

_GRID = 32
_GROUND = (11, 13, 28, 255)
_WHITE = (255, 255, 255, 255)
_ACCENT = (245, 209, 48, 255)
_STRIPES = ((232, 64, 56, 255), (245, 209, 48, 255), (60, 196, 84, 255), (64, 120, 250, 255))


def icon(side: int) -> NDArray[np.uint8]:
    """Return the icon as rows of RGBA pixels, top first. `side` is a multiple of 32."""
    pixels = np.full((_GRID, _GRID, 4), _GROUND, np.uint8)
    r, p = (lettering(letter, "big", "square") for letter in "rp")
    left = (_GRID - r.shape[1] - p.shape[1] - 1) // 2
    top = (_GRID - len(p)) // 2 - 4
    pixels[top:, left:][: len(r), : r.shape[1]][r] = _WHITE
    pixels[top:, left + r.shape[1] + 1 :][: len(p), : p.shape[1]][p] = _ACCENT
    pixels[-7:-4, 4:-4] = np.repeat(_STRIPES, (_GRID - 8) // len(_STRIPES), axis=0)
    return pixels.repeat(side // _GRID, axis=0).repeat(side // _GRID, axis=1)
