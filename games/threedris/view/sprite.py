"""A small picture that knows how near the eye it is, so that the pile can hide part of it."""

from typing import NamedTuple

import numpy as np

from retroplay.platforms.drawing.canvas import Window
from retroplay.platforms.drawing.masks import Field, Mask
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.video.memory_layout import Pixels


class Sprite(NamedTuple):
    x: int
    y: int
    pens: Pixels
    body: Mask
    edges: Mask
    nearness: Field | float = 0
    """For the whole sprite, or for each of its pixels."""

    @property
    def box(self) -> Rect:
        return Rect(self.x, self.y, self.pens.shape[1], self.pens.shape[0])

    def contains(self, x: int, y: int) -> bool:
        return self.box.contains(x, y) and bool(self.body[y - self.y, x - self.x])

    def moved(self, right: int, down: int, nearer: float = 0) -> "Sprite":
        x, y, pens, body, edges, nearness = self
        return Sprite(x + right, y + down, pens, body, edges, nearness + nearer)

    def part(self, rect: Rect) -> "Sprite":
        """What lies in `rect`."""
        x, y, width, height = self.box.within(rect)
        own = np.s_[y - self.y : y - self.y + height, x - self.x : x - self.x + width]
        nearness = self.nearness[own] if isinstance(self.nearness, np.ndarray) else self.nearness
        return Sprite(x, y, self.pens[own], self.body[own], self.edges[own], nearness)

    def on(self, pixels: Pixels) -> tuple["Sprite", Window]:
        """The part that lies on a picture, and the picture's pixels beneath it."""
        height, width = pixels.shape
        sprite = self
        rows, columns = self.pens.shape
        if self.x < 0 or self.y < 0 or self.x + columns > width or self.y + rows > height:
            sprite = self.part(Rect(0, 0, width, height))
            rows, columns = sprite.pens.shape
        return sprite, (slice(sprite.y, sprite.y + rows), slice(sprite.x, sprite.x + columns))

    def paste(self, pixels: Pixels) -> None:
        sprite, window = self.on(pixels)
        np.copyto(pixels[window], sprite.pens, where=sprite.body)

    def paste_behind(self, pixels: Pixels, nearness: Field) -> tuple[Window, Mask]:
        """Draw the pixels that nothing nearer hides, and return which they were."""
        sprite, window = self.on(pixels)
        shown = sprite.body & (nearness[window] <= sprite.nearness)
        np.copyto(pixels[window], sprite.pens, where=shown)
        return window, shown
