"""The picture on the set-up page: some of the chosen level's pieces."""

from retroplay.games.kit.options import Options
from retroplay.games.threedris.rules.levels import LEVELS
from retroplay.games.threedris.view.sketch import Stance
from retroplay.games.threedris.view.solid import draw_tumbling, tumbling_inks
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect

_TILT = (("z", 0.3), ("x", -0.5))


def draw_samples(canvas: Canvas, room: Rect, answers: Options) -> None:
    level = LEVELS[answers["level"]]
    inks = tumbling_inks(canvas.screen)
    width = canvas.screen.snapped(room.width // len(inks))
    shapes = sorted(level.shapes, key=lambda shape: len({z for _, _, z in shape}), reverse=True)
    for number, (ink, shape) in enumerate(
        zip(inks, shapes[:: len(shapes) // 6 or 1], strict=False)
    ):
        place = Rect(room.x + number * width, room.y, width, room.height)
        draw_tumbling(canvas, place.inset(1, 2), Stance(shape, (0, 0, 0), _TILT), ink)
