"""Drawing for the machines that load from a desktop: a moving pointer, and a program's icon."""

from collections.abc import Callable
from copy import copy

import numpy as np

from retroplay.platforms.drawing.masks import Mask, drawn, grown
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.loading.stages import Stage
from retroplay.platforms.loading.system_screen import SystemScreen
from retroplay.platforms.video.display import Frame

Point = tuple[int, int]

ARROW = drawn(
    """#....... ##...... ###..... ####.... #####... ######.. #######. ########
       #####... ##.##... #...##.. ....##.. .....##."""
)
_GLIDE_SECONDS = 0.45


def with_pointer(
    screen: SystemScreen, shape: Mask, edge: int, fill: int
) -> Callable[[Point], Frame]:
    """A function that gives the screen as a frame, with the pointer drawn at a given point."""
    shape = np.pad(shape, 1)

    def frame(at: Point) -> Frame:
        top = copy(screen)
        top.pens = screen.pens.copy()
        top.stamp(grown(shape), *at, edge)
        top.stamp(shape, *at, fill)
        return top.frame()

    return frame


def glide(frame: Callable[[Point], Frame], start: Point, end: Point) -> Stage:
    """A stage in which the pointer moves from `start` to `end`, slowing as it arrives."""

    def moved(seconds: float) -> Frame:
        share = 1 - (1 - seconds / _GLIDE_SECONDS) ** 2
        x, y = (round(one + (other - one) * share) for one, other in zip(start, end, strict=True))
        return frame((x, y))

    return Stage(_GLIDE_SECONDS, moved)


def draw_miniature(screen: SystemScreen, picture: Frame, rect: Rect) -> None:
    """Draw the loading screen shrunk into `rect`, as the program's icon."""
    rgb = picture.rgb()
    height, width, _ = rgb.shape
    rows = np.arange(rect.height) * height // rect.height
    columns = np.arange(rect.width) * width // rect.width
    sums = np.add.reduceat(np.add.reduceat(rgb.astype(np.float32), rows), columns, axis=1)
    areas = np.outer(np.diff([*rows, height]), np.diff([*columns, width]))
    screen.paste(sums / areas[..., None], rect.x, rect.y)
