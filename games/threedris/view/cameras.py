"""The two ways of looking at the pit: along parallel lines, and from an eye above its middle."""

from typing import NamedTuple

import numpy as np

from retroplay.platforms.drawing.masks import Field
from retroplay.platforms.drawing.screen import Screen


def is_coarse(screen: Screen) -> bool:
    """Whether cells or wide pixels would make a gently slanting line ragged."""
    return screen.celled or screen.wide


class Parallel(NamedTuple):
    """A view in which a cube looks the same everywhere. Each axis is a step of whole pixels."""

    across: int
    drop: int
    """A step along x goes `across` pixels right, and `drop` lines down."""
    aside: int
    back: int
    """A step along y goes `aside` pixels right, and `back` lines up."""
    up: int
    origin: tuple[int, int] = (0, 0)
    """The pixel of the floor's near left corner."""

    def at(self, points: Field) -> Field:
        """The pixel of each point, whose x, y and z are on the last axis."""
        steps = ((self.across, self.drop), (self.aside, -self.back), (0, -self.up))
        pixels: Field = points @ np.array(steps, float) + self.origin
        return pixels

    def pixel(self, x: float, y: float, z: float) -> tuple[int, int]:
        """The same for one point, in whole pixels."""
        right = round(x * self.across + y * self.aside)
        down = round(x * self.drop - y * self.back - z * self.up)
        return self.origin[0] + right, self.origin[1] + down

    def nearness(self, x: float, y: float, z: float) -> float:
        """Of two cubes that overlap, the one whose place has more of this is in front."""
        rise = self.drop * self.aside + self.back * self.across
        return (x * self.aside - y * self.across) * self.up + z * rise


class Perspective(NamedTuple):
    """A view straight down from one point."""

    eye: tuple[float, float, float]
    centre: tuple[float, float]
    """The pixel straight beneath the eye."""
    spread: tuple[float, float]
    """The width and height in pixels of a square one layer beneath the eye."""

    def at(self, points: Field) -> Field:
        seen = points - self.eye
        spread = (self.spread[0], -self.spread[1])
        pixels: Field = seen[..., :2] * spread / -seen[..., 2:] + self.centre
        return pixels

    def nearness(self, x: float, y: float, z: float) -> float:
        right, far, high = self.eye
        return -((x + 0.5 - right) ** 2 + (y + 0.5 - far) ** 2 + (z + 0.5 - high) ** 2)


Camera = Parallel | Perspective
