"""The picture on the set-up page: some of the chosen level's pieces."""

from retroplay.games.kit.options import Options
from retroplay.games.threedris.rules.levels import LEVELS
from retroplay.games.threedris.view.multicolour import in_multicolour
from retroplay.games.threedris.view.showpiece import draw_showpiece
from retroplay.games.threedris.view.skin import GOLD, GREEN, RED, SILVER
from retroplay.games.threedris.view.solid import Stance
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect

_HUES = (GOLD, RED, SILVER, GREEN)


def draw_samples(canvas: Canvas, room: Rect, answers: Options) -> None:
    level = LEVELS[answers["level"]]
    shapes = sorted(level.shapes, key=lambda shape: len({z for _, _, z in shape}), reverse=True)
    chosen = shapes[:: len(shapes) // 6 or 1]
    with in_multicolour(canvas, room) as (picture, area):
        places = area.columns(len(_HUES), unit=picture.screen.cell)
        for place, hue, shape in zip(places, _HUES, chosen, strict=False):
            draw_showpiece(picture, place.inset(1, 2), Stance(shape), hue, largest=18)
