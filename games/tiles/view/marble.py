"""Generates a marble texture as a field of shades."""

from random import Random

import numpy as np

from retroplay.platforms.drawing.masks import Field
from retroplay.platforms.drawing.screen import Screen

_LATTICE = 32
_VEIN_LINES = 34


def marble(screen: Screen, width: int, height: int, seed: int) -> Field:
    """Return a shade for each pixel: mostly near 0, rising to 1 along the veins."""
    random = Random(seed)
    points = [random.random() - 0.5 for _ in range(_LATTICE**2)]
    lattice = np.reshape(points, (_LATTICE, _LATTICE))
    x = np.arange(0, width, screen.dot) * screen.aspect
    y = np.arange(height, dtype=float)

    def noise(size: int) -> Field:
        return _value_noise(lattice, x / size + size, y / size)

    broad = noise(40)
    middling = noise(17)
    fine = noise(6)
    bend = 5 * broad + 3 * middling + fine
    veins = (1 - abs(np.sin((x + y[:, None]) / _VEIN_LINES + bend))) ** 2
    stone: Field = veins * veins + 0.5 * middling + 0.25 * fine
    return stone.repeat(screen.dot, axis=1)[:, :width]


def _value_noise(lattice: Field, x: Field, y: Field) -> Field:
    """Return value noise: the lattice, interpolated bilinearly at `x` and `y`."""
    for places in (x, y):
        whole = places.astype(int)
        part = (places % 1)[:, None]
        before = lattice.T[whole % _LATTICE]
        after = lattice.T[(whole + 1) % _LATTICE]
        lattice = before * (1 - part) + after * part
    return lattice
