"""Sprites of tiles, covered or turned. A sprite's last row and column are the gap between tiles."""

from functools import lru_cache

import numpy as np

from retroplay.games.tiles.rules.board import ARROWS, BOMB, BONUS, COIN, NEWPOS, PLUS
from retroplay.games.tiles.view import icons
from retroplay.games.tiles.view.emblems import draw_emblem
from retroplay.games.tiles.view.marble import marble
from retroplay.games.tiles.view.relief import Relief
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.inks import DARKEST, Ink, Tone
from retroplay.platforms.drawing.masks import Field, doubled, drawn
from retroplay.platforms.drawing.palette import STEPS_A_SHADE
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen

Size = tuple[int, int]

_GROUNDS: dict[str, Ink] = {
    PLUS: "red",
    BONUS: "green",
    BOMB: "orange",
    COIN: "black",
    NEWPOS: "mauve",
}
_BODIES: dict[str, Ink] = {COIN: "yellow", **dict.fromkeys(ARROWS, "red")}
_TWO_COLOURS: dict[str, tuple[Ink, Ink]] = {
    PLUS: ("red", "black"),
    BONUS: ("green", "black"),
    BOMB: ("pink", "black"),
    COIN: ("black", "yellow"),
    NEWPOS: ("black", "yellow"),
}
_ANY_TWO_COLOURS: dict[str, tuple[Ink, Ink]] = {
    PLUS: ("red", "white"),
    BONUS: ("green", "white"),
    BOMB: ("pink", "black"),
    COIN: ("black", "yellow"),
    NEWPOS: ("mauve", "white"),
    **dict.fromkeys(ARROWS, ("white", "red")),
}
"""For a machine whose cells hold any two colours. The second edges a tile that is not black."""
_LEAST_EMBLEM_LINES = 24
"""The least height, in lines, at which a tile gets a shaded emblem on a screen with few colours."""


def _blank(screen: Screen, size: Size) -> tuple[Canvas, Rect]:
    sprite = Canvas(screen, size)
    sprite.fill(sprite.rect, "black")
    return sprite, Rect(0, 0, size[0] - screen.dot, size[1] - 1)


@lru_cache(maxsize=64)
def face(screen: Screen, mark: str, size: Size) -> Canvas:
    """Return the sprite of a turned tile that shows `mark`."""
    sprite, top = _blank(screen, size)
    ground = _GROUNDS.get(mark, "ivory")
    if screen.shading == "continuous":
        art = Relief(sprite, top)
        shade = 0 if mark in ARROWS else -0.3
        sprite.fill(top, "night" if mark == COIN else ground, shade + 0.1 * (art.x + art.y))
        sprite.bevel(top, "navy" if mark == COIN else ground, -1.3, 0.8)
        draw_emblem(sprite, mark, top.inset(screen.dot, 0 if screen.thin else 1))
    elif screen.two_colour_cells:
        _draw_in_two_colours(sprite, mark, top)
    else:
        sprite.fill(top, ground)
        if top.height >= _LEAST_EMBLEM_LINES:
            draw_emblem(sprite, mark, top.inset(1, 2))
        else:
            _draw_icon(sprite, mark, top)
    return sprite.finished()


def _draw_icon(sprite: Canvas, mark: str, top: Rect) -> None:
    body = _BODIES.get(mark, "white")
    tones: dict[str, Tone] = {
        "#": (body, 0), "-": (body, -1), "o": ("white", 0), "y": ("yellow", 0), "k": ("black", 0),
    }  # fmt: skip
    for pixel, tone in tones.items():
        mask = drawn((icons.WIDE if sprite.screen.wide else icons.SQUARE)[mark], pixel)
        sprite.paint(mask, (top.width - mask.shape[1]) // 2, (top.height - len(mask)) // 2, *tone)


def _draw_in_two_colours(sprite: Canvas, mark: str, top: Rect) -> None:
    paper, ink = _TWO_COLOURS.get(mark, ("white", "black"))
    if sprite.screen.display.sprites:
        paper, ink = _ANY_TWO_COLOURS[mark]
        sprite.fill(sprite.rect, paper if paper == "black" else ink)
    mask = drawn(icons.SQUARE[mark], "#oyk")
    while 2 * len(mask) <= top.height:
        mask = doubled(mask)
    sprite.fill(top, paper)
    sprite.paint(mask, (top.width - mask.shape[1]) // 2, (top.height - len(mask)) // 2, ink)


@lru_cache(maxsize=32)
def cover(screen: Screen, size: Size, ink: Ink = "blue", sign: str = "") -> Canvas:
    """Return the sprite of a covered tile. `sign` is a character in place of its central stud."""
    sprite, top = _blank(screen, size)
    if screen.two_colour_cells:
        sprite.fill(sprite.rect, ink, -1 if ink == "blue" else 1)
        sprite.paint(drawn(icons.COVER_TRIM), 0, 0, "cyan" if ink == "blue" else "black", -1)
    elif screen.shading == "continuous":
        sprite.fill(sprite.rect, ink, _cover_shades(screen, size))
    else:
        deep: Tone = ("navy", 0) if ink == "blue" else (ink, -1)
        art = Relief(sprite, top)
        stud = abs(art.x) + abs(art.y) < 0.36
        lit = stud & (art.y < 0.05)
        shaded = stud.copy()
        lit[0] = True
        lit[:, 0] = True
        shaded[-1] = True
        shaded[:, -1] = True
        # The few blues of these screens are too bright for a whole grid.
        dark = screen.wide and ink == "blue"
        sprite.fill(top, "navy" if dark else ink)
        sprite.paint(shaded, 0, 0, *deep)
        sprite.paint(stud & dark, 0, 0, "black")
        sprite.paint(lit, 0, 0, ink, 0 if dark and _differ(screen, "blue", "navy") else 1)
    if sign:
        middle = top.inset(top.width // 4, top.height // 4)
        if screen.two_colour_cells:
            sprite.fill(middle, ink, 1)
        else:
            sprite.fill(middle, ink, -0.3 if screen.shading == "continuous" else 0)
        sprite.text(sign, top.centre[0], top.centre[1] - 3, "black", style="bold", align=0.5)
    return sprite.finished()


def draw_covers(canvas: Canvas, area: Rect, size: Size) -> None:
    """Fill `area` with covered tiles. With smooth shading, one marble texture spans them all."""
    screen = canvas.screen
    width, height = size
    if screen.shading == "continuous":
        shades = np.tile(_cover_shades(screen, size), (area.height // height, area.width // width))
        canvas.fill(area, "blue", shades + 0.7 * marble(screen, area.width, area.height, seed=8))
        return
    for y in range(area.y, area.bottom, height):
        for x in range(area.x, area.right, width):
            canvas.blit(cover(screen, size), x, y)


def _cover_shades(screen: Screen, size: Size) -> Field:
    """Return the shade of each pixel of a bevelled tile with a faceted stud in its middle."""
    sprite, top = _blank(screen, size)
    art = Relief(sprite, top)
    dot = screen.dot
    facets = np.where(art.y < 0, 0.7, -0.5) - 0.3 * np.sign(art.x)
    stud = abs(art.x) + abs(art.y) < 0.42
    shades = np.where(stud, facets, 0) - 0.12 * (art.x + art.y) - 0.3
    shades[0] = 0.9
    shades[:, :dot] = 0.9
    shades[-1] = -1.4
    shades[:, -dot:] = -1.4
    return np.pad(shades, ((0, 1), (0, dot)), constant_values=2 * DARKEST)


def _differ(screen: Screen, one: Ink, other: Ink) -> bool:
    """Return whether two inks come out as different colours on this screen."""
    plain = -DARKEST * STEPS_A_SHADE
    return not np.array_equal(screen.palette.ramp(one)[plain], screen.palette.ramp(other)[plain])
