"""Draws a piece on its own, as large as fits: the next one, or one in an illustration."""

from functools import lru_cache

from retroplay.games.threedris.view.cameras import Parallel, is_coarse
from retroplay.games.threedris.view.skin import skin_of
from retroplay.games.threedris.view.solid import Stance, extent, solid
from retroplay.games.threedris.view.sprite import Sprite
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen

_SMALLEST = 5


def draw_showpiece(canvas: Canvas, room: Rect, stance: Stance, hue: int, largest: int = 40) -> None:
    """`largest` limits the width of a cube, in lines."""
    showpiece(canvas.screen, room, stance, hue, largest).paste(canvas.pixels)


def showpiece(screen: Screen, room: Rect, stance: Stance, hue: int, largest: int = 40) -> Sprite:
    sprite = _fitted(screen, room.width, room.height, stance, hue, largest)
    place = room.centred(sprite.box.width, sprite.box.height)
    return sprite._replace(x=place.x, y=place.y)


@lru_cache(maxsize=64)
def _fitted(
    screen: Screen, width: int, height: int, stance: Stance, hue: int, largest: int
) -> Sprite:
    across, down = extent(_camera(screen, 100), stance)
    lines = min(int(100 * min(width / across, height / down)) + 1, largest)
    while lines > _SMALLEST:
        across, down = extent(_camera(screen, lines), stance)
        if across < width and down < height:
            break
        lines -= 1
    return solid(skin_of(screen), _camera(screen, lines), stance.offsets, stance.swings, hue)


def _camera(screen: Screen, lines: int) -> Parallel:
    """The cut-away's view, of a cube that is `lines` wide."""
    drop = 0 if is_coarse(screen) else round(lines * 0.14)
    aside = max(screen.across(lines * 0.38), 2)
    return Parallel(screen.across(lines), drop, aside, round(lines * 0.7), round(lines * 0.72))
