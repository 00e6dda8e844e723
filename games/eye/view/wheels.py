"""Draws the board: coloured squares between the arms of two wheels, and the eye at their hub."""

from collections.abc import Collection
from functools import lru_cache

import numpy as np

from retroplay.games.eye.rules import board
from retroplay.games.eye.view.pieces import INKS, blit_centred, seat_tone, wheel_ink
from retroplay.games.eye.view.rosette import HUB, Rosette
from retroplay.platforms.drawing.canvas import CLEAR, Canvas, Mark
from retroplay.platforms.drawing.masks import Field, angles, grown, stretched
from retroplay.platforms.drawing.rect import Rect

_RED, _ORANGE = map(board.COLOURS.index, ("red", "orange"))
_LEAST_ORANGE = 33
"""How many of a cell's 64 pixels an orange square needs, to take the whole cell."""


def counter_radius(rosette: Rosette) -> float:
    return max(rosette.radius * 0.062, 3.4)


def _lighting(rosette: Rosette) -> Field:
    """Return each pixel's lighting, from 1 at the top left to -1 at the bottom right."""
    return -(rosette.right + rosette.down) / rosette.distance * 0.707


def spirals(rosette: Rosette) -> Canvas:
    """Draw the rim and the arms of both wheels, where the screen has colours to spare for them."""
    screen = rosette.screen
    radius = rosette.radius
    distance = rosette.distance
    sprite = Canvas(screen, (rosette.width, rosette.height))
    if screen.two_colour_cells:
        return sprite
    metal = screen.shading != "flat" and not screen.wide
    sprite.paint(distance < radius + 3, 0, 0, "black")
    rim = np.minimum(radius + 3.3 - distance, distance - radius - (1 if screen.wide else 0.3))
    sprite.paint(rim, 0, 0, "brass" if metal else "navy", _lighting(rosette) * 0.8 * metal)
    for wheel in "ba" if metal else "":
        from_arms = rosette.from_arms(wheel)
        arms = (
            (rosette.gap / 2 - 0.5 - from_arms)
            * (distance < radius + 1)
            * (distance > radius * HUB)
        )
        if screen.shading == "continuous":
            sprite.paint(
                arms, 0, 0, wheel_ink(screen, wheel), 1 - from_arms + _lighting(rosette) * 0.5
            )
        else:
            sprite.paint(arms > 0.7, 0, 0, "brass" if wheel == "a" else "navy")
    return sprite.finished()


@lru_cache(maxsize=len(board.SQUARES) * len(INKS))
def _square(rosette: Rosette, square: int, colour: int) -> Canvas:
    screen = rosette.screen
    patch = rosette.patches[square]
    height, width = patch.mask.shape
    sprite = Canvas(screen, (width, height))
    if screen.shading == "flat":
        sprite.paint(patch.mask, 0, 0, INKS[colour])
        return sprite.finished()
    downhill, rightward = np.gradient(patch.depth)
    edge = np.clip((rosette.radius * 0.026 - patch.depth) * 1.5, 0, 1)
    shade = np.clip((rightward / screen.aspect + downhill) * 0.8, -1, 1) * edge
    if screen.shading == "continuous":
        right, down = screen.offsets(
            width, height, patch.centre[0] - patch.x, patch.centre[1] - patch.y
        )
        shade += np.minimum(patch.depth - 0.7, 0) * 3 - (right + down) / rosette.radius * 1.3
    sprite.paint(patch.mask, 0, 0, INKS[colour], shade)
    return sprite.finished()


def draw_squares(canvas: Canvas, rosette: Rosette, area: Rect, colours: tuple[int, ...]) -> None:
    for square, patch in enumerate(rosette.patches):
        fringed = canvas.screen.two_colour_cells and colours[square] == _ORANGE
        canvas.blit(
            _square(rosette, square, _RED if fringed else colours[square]),
            area.x + patch.x,
            area.y + patch.y,
        )
    if canvas.screen.two_colour_cells:
        canvas.blit(_orange_cells(rosette, _orange_squares(colours)), area.x, area.y)


def _orange_squares(colours: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(square for square, colour in enumerate(colours) if colour == _ORANGE)


def keep_orange(canvas: Canvas, rosette: Rosette, area: Rect, colours: tuple[int, ...]) -> None:
    """Take the black edges of counters and marks out of orange cells, which cannot hold black."""
    orange = _orange_cells(rosette, _orange_squares(colours)).pixels
    pixels = canvas.pixels[area.y : area.bottom, area.x : area.right]
    np.copyto(
        pixels, orange, where=(pixels == canvas.screen.palette.solid("black")) & (orange != CLEAR)
    )


@lru_cache(maxsize=32)
def _orange_cells(rosette: Rosette, squares: tuple[int, ...]) -> Canvas:
    """Draw the cells that orange squares fill, where a cell holds two colours.

    Red and yellow make orange only in a cell with no black, so the square's other cells are a red
    fringe.
    """
    sprite = Canvas(rosette.screen, (rosette.width, rosette.height))
    covered, near = np.zeros((2, rosette.height, rosette.width), np.uint8)
    for x, y, shape, *_ in (rosette.patches[square] for square in squares):
        mask = np.zeros(covered.shape, bool)
        mask[y : y + shape.shape[0], x : x + shape.shape[1]] = shape
        covered |= mask
        near += grown(mask, 3, 3)
    counts = (
        covered.reshape(-1, 8, rosette.width)
        .sum(axis=1)
        .reshape(rosette.height // 8, -1, 8)
        .sum(axis=2)
    )
    cells = stretched(counts >= _LEAST_ORANGE, 8, 8)
    yellow = cells & (near < 2)  # A red seam parts two orange squares.
    yellow[::2, 1::2] = yellow[1::2, ::2] = False
    sprite.paint(cells, 0, 0, "red")
    sprite.paint(yellow, 0, 0, "yellow")
    return sprite.finished()


@lru_cache(maxsize=12)
def turning_arms(rosette: Rosette, wheel: str, turned: float) -> Canvas:
    screen = rosette.screen
    sprite = Canvas(rosette.screen, (rosette.width, rosette.height))
    from_arms = np.where(
        rosette.distance < rosette.radius, rosette.from_arms(wheel, turned), np.inf
    )
    sprite.paint(from_arms < 3.2, 0, 0, "black")
    if not screen.two_colour_cells:
        sprite.paint(
            from_arms < 1.6,
            0,
            0,
            wheel_ink(screen, wheel),
            screen.shading == "continuous",
            Mark.DETAIL,
        )
    return sprite.finished()


@lru_cache(maxsize=8)
def hub(rosette: Rosette, seat: int) -> Canvas:
    """Draw the hub as an iris in the mover's colour."""
    screen = rosette.screen
    radius = rosette.radius * 0.185
    width = 2 * screen.across(radius + 2) + rosette.width % 2
    height = 2 * round(radius + 2) + rosette.height % 2
    sprite = Canvas(screen, (width, height))
    right, down = screen.offsets(width, height, width / 2, height / 2)
    distance = np.hypot(right, down)
    pupil = max(radius * 0.52, 7.6)
    sprite.paint(distance < radius + 1.3, 0, 0, "black")
    iris = np.minimum(radius - distance, distance - pupil) + 0.5
    if screen.shading == "flat":
        iris *= (distance > pupil + 3) | (sprite.thresholds() < 0.5)
        sprite.paint(iris, 0, 0, *seat_tone(screen, seat), Mark.DETAIL)
    else:
        fibres = np.sin(angles(right, down) * 18) * 0.45 + (right + down) / radius * 0.4 - 0.2
        sprite.paint(iris, 0, 0, INKS[seat], np.minimum(fibres, 0.45))
    return sprite.finished()


@lru_cache(maxsize=len(board.SQUARES))
def _letter_place(rosette: Rosette, square: int) -> tuple[int, int]:
    """Return where a square's letter goes: as deep inside as it can, clear of a counter."""
    screen = rosette.screen
    patch = rosette.patches[square]
    height, width = patch.mask.shape
    right, down = screen.offsets(
        width, height, patch.centre[0] - patch.x, patch.centre[1] - patch.y
    )
    room = np.where(
        patch.mask,
        np.minimum(patch.depth + 1, np.hypot(right, down) - counter_radius(rosette) - 2),
        -9,
    )
    y, x = np.unravel_index(room.argmax(), room.shape)
    return patch.x + int(x), patch.y + int(y)


def draw_letters(
    canvas: Canvas, rosette: Rosette, area: Rect, colours: tuple[int, ...], covered: Collection[int]
) -> None:
    """Draw each square's colour as a letter, for colour-blind players.

    It moves aside where `covered`.
    """
    for square, colour in enumerate(colours):
        x, y = (
            _letter_place(rosette, square) if square in covered else rosette.patches[square].centre
        )
        blit_centred(canvas, _letter(rosette, colour), (area.x + x, area.y + y))


@lru_cache(maxsize=len(INKS))
def _letter(rosette: Rosette, colour: int) -> Canvas:
    screen = rosette.screen
    mask = screen.lettering(
        board.LETTERS[colour], "small" if screen.two_colour_cells else "condensed"
    )
    mask = np.pad(mask[mask.any(axis=1)], 1)
    sprite = Canvas(screen, (mask.shape[1], mask.shape[0]))
    sprite.fill(sprite.rect, "black", mark=Mark.DETAIL)
    sprite.paint(mask, 0, 0, *((INKS[colour], 2) if screen.celled else ("white", 0)), Mark.TEXT)
    return sprite.finished()
