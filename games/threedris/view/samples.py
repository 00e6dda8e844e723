"""The picture on the set-up page: some of the chosen level's pieces."""

from retroplay.games.kit.options import Options
from retroplay.games.threedris.rules.levels import LEVELS
from retroplay.games.threedris.view.showpiece import draw_showpiece
from retroplay.games.threedris.view.skin import GOLD, LAYER_HUES
from retroplay.games.threedris.view.solid import Stance
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect

_HUES = (GOLD, *LAYER_HUES)


def draw_samples(canvas: Canvas, room: Rect, answers: Options) -> None:
    level = LEVELS[answers["level"]]
    shapes = sorted(level.shapes, key=lambda shape: len({z for _, _, z in shape}), reverse=True)
    chosen = shapes[:: len(shapes) // 6 or 1]
    places = room.columns(len(_HUES), unit=canvas.screen.cell)
    for place, hue, shape in zip(places, _HUES, chosen, strict=False):
        draw_showpiece(canvas, place.inset(1, 2), Stance(shape), hue, largest=18)
