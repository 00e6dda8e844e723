"""Draws the title and the loading screen: a large eye whose iris is the board, under a chrome logo.

The picture is designed 256 square pixels wide, and fitted to the height that it is given.
"""

from functools import lru_cache
from math import tau

import numpy as np

from retroplay.games.eye.view.brass_title import draw_brass_title
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import Field, Mask, angles, grown, shifted
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import write

_LEAST_HEIGHT = 166
_HALF_WIDTH = 122
_UPPER_LID = 54
_LOWER_LID = 48
_IRIS = 53
_PUPIL = 18
_ARMS: tuple[Ink, ...] = ("red", "yellow", "green", "cyan", "red", "yellow", "green", "pink")
_BALLS: tuple[tuple[Ink, int, int], ...] = (
    ("red", -112, -64),
    ("cyan", 112, -64),
    ("yellow", -112, 32),
    ("green", 112, 32),
)
_STARS = ((-116, -100, 3), (115, -93, 3), (-100, -92, 2), (99, -108, 2))


class _Design:
    """A canvas, with each pixel's place in the design measured from the middle of the eye."""

    def __init__(self, screen: Screen, height: int) -> None:
        """Fit the design into the top `height` lines of the screen."""
        self.screen = screen
        self.canvas = Canvas(screen)
        self.height = height
        self.scale = min(screen.width * screen.aspect / 256, height / _LEAST_HEIGHT)
        if screen.two_colour_cells:
            self.scale = self.scale * 8 // 1 / 8
        spare = height - _LEAST_HEIGHT * self.scale
        self.eye_y = round(110 * self.scale + spare * 0.55)
        if screen.two_colour_cells:
            clear_of_logo = 10 if self.scale < 1 else 0
            self.eye_y = (self.eye_y + clear_of_logo) // 8 * 8
        self.logo_y = 8 if screen.celled else round(8 * self.scale + spare * 0.3)
        right, down = screen.offsets(screen.width, screen.height, screen.width / 2, self.eye_y)
        # On two-colour cells the design keeps to whole pixels, so that its parts can keep to whole
        # cells.
        self.x = right / self.scale / (screen.aspect if screen.two_colour_cells else 1)
        self.y = down / self.scale
        self.thresholds = self.canvas.thresholds()

    def shade(self, mask: Mask, ink: Ink, brightness: Field) -> None:
        """Paint a mask with shading. Brightness runs from 0, black, to 1, the ink itself."""
        canvas = self.canvas
        if self.screen.shading == "continuous":
            rows = _span(mask)
            columns = _span(mask.T)
            lit = np.broadcast_to(brightness, mask.shape)[rows, columns]
            shades = np.maximum(lit, 0) ** 0.8 * 3 - 3
            canvas.paint(mask[rows, columns], columns.start, rows.start, ink, shades)
            return
        cleared = self.per_cell(mask) > 0 if self.screen.two_colour_cells else mask
        canvas.paint(cleared, 0, 0, "black")
        shade = 1 if ink == "green" else 0
        canvas.paint(mask & (brightness > self.thresholds), 0, 0, ink, shade)

    def per_cell(self, amounts: Mask | Field) -> Field:
        """For each pixel, the total over its 8x8 cell."""
        cells = amounts.reshape(self.screen.height // 8, 8, -1, 8)
        totals = cells.sum(axis=(1, 3), dtype=np.float32)
        spread: Field = totals.repeat(8, axis=0).repeat(8, axis=1)
        return spread


def _lids(x: Field) -> tuple[Field, Field]:
    arch = np.clip(1 - (x / _HALF_WIDTH) ** 2, -1, 1)
    corner = 4 * (1 - arch)
    upper = corner - _UPPER_LID * arch * (0.75 + 0.25 * np.abs(arch))
    lower = corner + _LOWER_LID * arch * (0.8 + 0.2 * np.abs(arch))
    return upper, lower


def _span(mask: Mask) -> slice:
    """Return the least slice of rows that holds all of a mask."""
    used = np.asarray(mask.any(axis=1))
    return slice(int(used.argmax()), len(used) - int(used[::-1].argmax()))


def _paint_eye(design: _Design) -> None:
    x = design.x
    y = design.y
    upper, lower = _lids(x)
    slope = np.hypot(1, x / _HALF_WIDTH * 0.9)
    above = (upper - y) / slope
    outside = np.maximum(above, (y - lower) / slope)
    distance = np.hypot(x, y) + 1e-3
    bearing = angles(x, -y) / tau

    # The lashes are cut out of the glow, so they cost no colour.
    fan = x / (1 + np.maximum(outside, 0) / 130) / 11.5
    lashes = np.abs(fan - np.rint(fan)) * 11.5 < 3.6 * (1 - outside / np.where(y < 0, 32, 19))
    glow = np.clip(1.15 - outside / 34, 0, 1) ** 1.3 * np.clip((128 - np.abs(x)) / 16, 0, 1)
    glow *= np.clip(((design.height - design.eye_y) / design.scale - y) / 12, 0, 1)
    smooth = design.screen.shading == "continuous"
    skin = (outside > 6) & ~(lashes & (np.abs(x) < 118))
    design.shade(skin, "blue" if smooth else "navy", glow)

    white = (outside < 0) & (distance > _IRIS + 3)
    roundness = np.clip(0.12 - outside / 9, 0, 1) * np.clip(1.55 - np.abs(x) / 125, 0, 1)
    design.shade(white, "white", roundness)

    twist = (distance - _PUPIL) / 24
    along = bearing * 8 - twist + 0.3
    against = (bearing * 8 + twist) % 1
    lanes_a_pixel = np.hypot(8 / tau / distance, 1 / 24)
    lit = np.clip((along % 1 / lanes_a_pixel - 1.2) / 2, 0, 1)
    lit *= np.clip(((1 - along % 1) / lanes_a_pixel - 1.2) / 4.5, 0, 1)
    seams = np.clip(np.minimum(against, 1 - against) / lanes_a_pixel - 0.1, 0, 1)
    lit *= seams.round(1 if smooth else 0)
    lit *= np.clip(-above / 11, 0, 1) * np.clip((_IRIS - distance) / 3 + 0.2, 0, 1)
    iris = (distance < _IRIS) & (distance > _PUPIL) & (outside < -1.5)
    arm_numbers = np.floor(along) % 8
    arms = [iris & (arm_numbers == number) for number in range(len(_ARMS))]
    if design.screen.two_colour_cells:
        claims = [design.per_cell(np.where(arm, lit, 0)) for arm in arms]
        owners = np.argmax([*claims, design.per_cell(white)], axis=0)
        arms = [arm & (owners == number) for number, arm in enumerate(arms)]
    for arm, ink in zip(arms, _ARMS, strict=True):
        design.shade(arm, ink, lit)
    glints = np.maximum(5 - np.hypot(x + 5, y + 5), 2.2 - np.hypot(x - 5, y - 6))
    design.canvas.paint(glints >= 0.5, 0, 0, "white", mark=Mark.DETAIL)


def _logo_face(width: int, height: int) -> Mask:
    """Return the logo's mask. At 176 by 40, its straight edges fall between 8x8 cells."""
    y, x = (np.indices((height, width)) + 0.5) * np.array([40 / height, 176 / width])[:, None, None]
    along = x % 128
    out = np.abs(x - 88)
    bars = (along < 16) | (y < 8) | (y > 32) | ((np.abs(y - 20) < 4) & (along < 40))
    letter_e = (along < 48) & bars & (along + np.minimum(y, 40 - y) > 5)
    face: Mask = letter_e | ((y < 24) & (np.abs(out + y - 23) < 9)) | ((out < 8) & (y > 16))
    return face


def _paint_logo(design: _Design) -> None:
    screen = design.screen
    canvas = design.canvas
    width = 176 if screen.two_colour_cells else screen.across(176 * design.scale)
    height = round(40 * design.scale)
    if screen.celled:
        height = 40 if design.scale > 0.95 or screen.two_colour_cells else 32
    x = (screen.width - width) // 2
    y = design.logo_y
    face = np.zeros((screen.height, screen.width), bool)
    face[y : y + height, x : x + width] = _logo_face(width, height)
    sides = np.any([shifted(face, screen.across(step), step) for step in range(2, 6)], axis=0)
    cleared = grown(face | sides, 2, 2)
    blendable = face
    if screen.two_colour_cells:
        cleared = design.per_cell(face | sides) > 0
        blendable = design.per_cell(face) == 64
        sides &= (design.per_cell(face) == 0) | (design.per_cell(face | sides) == 64)
    else:
        sides &= ~grown(face, screen.dot)
    canvas.paint(cleared, 0, 0, "black")
    canvas.paint(sides, 0, 0, "navy")
    lines = np.arange(screen.height)[:, None]
    down = (lines - y + 0.5) / height
    if screen.shading == "continuous":
        canvas.paint(face, 0, 0, "cyan", 2.3 - down * 7)
        canvas.paint(face & (down > 0.45), 0, 0, "yellow", 5 - down * 7.5)
        canvas.paint(face & (down > 0.68), 0, 0, "orange", 4.5 - down * 5.8)
        canvas.paint(face & ~shifted(face, screen.dot, 1), 0, 0, "white")
        return
    bands: tuple[Ink, ...] = ("white", "cyan", "yellow", "yellow", "red")
    for number, ink in enumerate(bands):
        canvas.paint(face & (down > number / len(bands)), 0, 0, ink, mark=Mark.TEXT)
    canvas.paint(blendable & (down * 5 - 3 > design.thresholds), 0, 0, "red", mark=Mark.TEXT)
    canvas.paint(face & (down > 0.8) & ((lines - y) % 3 == 2), 0, 0, "black")


def _paint_ornaments(design: _Design) -> None:
    for ink, centre_x, centre_y in _BALLS:
        right = design.x - centre_x
        down = design.y - centre_y
        if design.screen.two_colour_cells:  # a ball's middle lies between four cells
            right = design.x - centre_x / design.scale
            down = design.y - round(centre_y * design.scale / 8) * 8 / design.scale
        distance = np.hypot(right, down)
        glare = np.hypot(right + 4, down + 4)
        design.canvas.paint(distance < 13.5, 0, 0, "black")
        design.shade(distance < 11.6, ink, np.maximum(1.55 - glare / 11.5, 0.25))
        design.canvas.paint(glare < 2.3, 0, 0, "white", mark=Mark.TEXT)
    screen = design.screen
    for star_x, star_y, reach in _STARS:
        right_by = star_x if screen.two_colour_cells else screen.across(star_x * design.scale)
        x = screen.width // 2 + right_by
        y = design.logo_y + round((star_y + 108) * design.scale)
        arm = screen.across(reach)
        design.canvas.fill(Rect(x - arm, y, 2 * arm + screen.dot, 1), "white")
        design.canvas.fill(Rect(x, y - reach, screen.dot, 2 * reach + 1), "white")


def draw_title(canvas: Canvas, rect: Rect) -> None:
    """Draw the picture in `rect`, which is the full width of the screen from its top."""
    screen = canvas.screen
    if screen.shading == "ramp" and not screen.wide:
        draw_brass_title(canvas, rect)
        return
    design = _Design(screen, rect.height)
    _paint_eye(design)
    _paint_ornaments(design)
    _paint_logo(design)
    canvas.blit(design.canvas, part=rect)


@lru_cache(maxsize=4)
def poster(screen: Screen) -> Canvas:
    canvas = Canvas(screen)
    foot = 8 if screen.celled else 14
    draw_title(canvas, screen.rect._replace(height=screen.height - foot))
    place = Rect(0, screen.height - foot, screen.width, foot)
    write(canvas, "A GAME OF SPIRALS AND CUNNING", place, Pen("yellow"), 0.5)
    return canvas
