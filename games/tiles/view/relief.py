"""Draws embossed shapes at any size. A shape is a signed distance field, negative inside."""

from itertools import pairwise

import numpy as np

from retroplay.platforms.drawing.canvas import Canvas, Shade
from retroplay.platforms.drawing.inks import DARKEST, Ink
from retroplay.platforms.drawing.masks import Field
from retroplay.platforms.drawing.rect import Rect


class Relief:
    """An area of a canvas, in which `x` and `y` run from -1 to 1 unless `spans` says otherwise."""

    def __init__(self, canvas: Canvas, rect: Rect, spans: tuple[float, float] = (2, 2)) -> None:
        self._canvas = canvas
        self._rect = rect
        self._line = spans[1] / rect.height
        self.x: Field = ((np.arange(rect.width) + 0.5) / rect.width - 0.5)[None, :] * spans[0]
        self.y: Field = ((np.arange(rect.height) + 0.5) / rect.height - 0.5)[:, None] * spans[1]

    def distance(self, x: float, y: float) -> Field:
        distance: Field = np.hypot(self.x - x, self.y - y)
        return distance

    def path(self, *points: complex) -> Field:
        """Return each pixel's distance from the polyline through `points`, each x + yj."""
        here = self.x + 1j * self.y
        sides = []
        for start, end in pairwise(points):
            along = ((here - start) / (end - start)).real.clip(0, 1)
            sides.append(abs(here - start - along * (end - start)))
        nearest: Field = np.min(sides, axis=0)
        return nearest

    def polygon(self, *corners: complex) -> Field:
        ring = (*corners, corners[0])
        inside = np.zeros((self._rect.height, self._rect.width), bool)
        for a, b in pairwise(ring):
            if a.imag != b.imag:
                crossing = a.real + (self.y - a.imag) * (b.real - a.real) / (b.imag - a.imag)
                inside ^= ((a.imag > self.y) != (b.imag > self.y)) & (self.x < crossing)
        return np.where(inside, -1, 1) * self.path(*ring)

    def star(self, centre: complex, points: int, inner: float, outer: float) -> Field:
        radii = (outer, inner) * points
        corners = [centre - 1j * radius * 1j ** (2 * n / points) for n, radius in enumerate(radii)]
        return self.polygon(*corners)

    def light(self, shape: Field, bevel: float) -> Field:
        """Return the shades of the shape's bevelled edge, lit from the top left."""
        down, across = np.gradient(np.clip(-shape / max(bevel, self._line), 0, 1))
        steepness = max(bevel / self._line, 1)
        slope: Field = (down + 0.7 * across / self._canvas.screen.aspect) * steepness
        return slope * 1.3

    def paint(self, shape: Field, ink: Ink, shade: Shade = 0, opacity: float = 1) -> None:
        cover = np.clip(0.5 - shape / self._line, 0, 1) * opacity
        canvas = self._canvas
        x, y, width, height = self._rect
        if canvas.screen.two_colour_cells and isinstance(shade, np.ndarray):
            # A cell has room for the ink and black, so shadows are stippled.
            dark = -0.7 * shade - 0.1 > canvas.thresholds()[:height, :width]
            shade = np.where(dark, DARKEST, 0.0)
        canvas.paint(cover, x, y, ink, shade)

    def emboss(self, shape: Field, ink: Ink, shade: Shade = 0, bevel: float = 0.1) -> None:
        """Paint the shape with a bevel and a dark outline."""
        self.paint(shape - max(0.7 * self._line, bevel / 3), ink, -2.6)
        self.paint(shape, ink, shade + self.light(shape, bevel))
