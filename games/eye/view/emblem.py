"""Eye's emblem for the shared pages: an open eye with a spiral iris."""

import numpy as np

from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.masks import angles, grown
from retroplay.platforms.drawing.rect import Rect


def draw_emblem(canvas: Canvas, rect: Rect) -> None:
    screen = canvas.screen
    at = (rect.x, rect.y)
    x, y = screen.offsets(rect.width, rect.height, rect.width / 2, rect.height / 2)
    half_width = rect.width * screen.aspect / 2 - 1
    half_height = min(rect.height / 2 - 1, half_width * 0.66)
    open_by = half_height * (1 - (x / half_width) ** 2) - abs(y)
    distance = np.hypot(x, y) / half_height
    spokes = (angles(y, x) / np.pi * 6 + 2.5 * distance) % 1 < 0.5
    glint = np.hypot(x + half_height / 4, y + half_height / 4) < max(half_height * 0.15, 1.4)
    if screen.two_colour_cells:
        # The iris has whole cells to itself, and the lids keep out of them.
        radius = max(half_height // 8, 1) * 8
        in_its_cells = (abs(x) < radius * screen.aspect) & (abs(y) < radius)
        ring = np.hypot(x / screen.aspect, y) / radius
        white = (open_by > 0) & (ring > 1.35) & ~in_its_cells
        lids = (abs(open_by) < 1.3) & (abs(x) < half_width) & ~in_its_cells
        canvas.paint(white | lids, *at, "white")
        iris = (ring < 1) & (ring > 0.42) & ((radius < 16) | spokes | (ring > 0.88))
        canvas.paint(iris & ~glint if radius < 16 else iris | glint, *at, "cyan")
        return
    lashes = (open_by > -max(2, half_height / 8)) & (y < 0) & (abs(x) < half_width)
    canvas.paint(grown((open_by > 0) | lashes, screen.dot), *at, "black")
    canvas.paint(lashes, *at, "red")
    canvas.paint(open_by > 0, *at, "white", mark=Mark.DETAIL)
    canvas.paint(distance < 0.9, *at, "black")
    canvas.paint(distance < 0.78, *at, "blue", mark=Mark.DETAIL)
    too_small_for_spokes = screen.wide and half_height < 16
    lit = (distance < 0.66) & (spokes | too_small_for_spokes) & (y > -0.3 * half_height)
    canvas.paint(lit, *at, "cyan", mark=Mark.DETAIL)
    canvas.paint(distance < 0.38, *at, "black")
    canvas.paint(glint, *at, "white", mark=Mark.DETAIL)
