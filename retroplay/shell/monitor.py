"""The monitor, or the handheld's case, in which the shell shows a machine's picture."""

from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.platform import Platform
from retroplay.platforms.video.colours import ColourList
from retroplay.platforms.video.display import Display
from retroplay.shell.furniture import draw_box

_BEZEL, _CHIN = 7, 18


def glass(room: Rect, display: Display) -> Rect:
    """A tube is four by three, and its border fills it. A panel is the shape of its picture."""
    height = room.height - _BEZEL - _CHIN
    shape = display.layout.width * display.pixel_aspect / display.layout.height if display.lcd else 4 / 3
    width = min(round(height * shape), room.width - 2 * _BEZEL)
    return Rect(room.centre[0] - width // 2, room.y + _BEZEL, width, height)


def draw_monitor(canvas: Canvas, room: Rect, display: Display, label: str) -> None:
    inner = glass(room, display)
    side = 2 * _BEZEL if display.lcd else _BEZEL
    case = Rect(inner.x - side, room.y, inner.width + 2 * side, room.height - 2)
    if display.lcd:
        draw_box(canvas, case.moved(0, 2), ("slate", 0.4), radius=12)
        draw_box(canvas, case, ("slate", 1.7), radius=12)
    else:
        draw_box(canvas, case.moved(0, 2), ("ivory", -1.6), radius=8)
        draw_box(canvas, case, ("ivory", -0.6), radius=8)
        for slot in range(10):
            canvas.fill(Rect(inner.x + 8 + 4 * slot, inner.bottom + 6, 2, 7), "ivory", -1.3)
    draw_box(canvas, inner.inset(-3, -3), ("slate", -2), radius=4)
    canvas.fill(Rect(inner.right - 14, inner.bottom + 8, 6, 3), "green")
    canvas.text(label, inner.centre[0], inner.bottom + 7, "slate", -0.5, style="small", align=0.5)


def specification(platform: Platform) -> str:
    display, colours = platform.display, platform.display.colours
    count = len(set(map(bytes, colours.rgb))) if isinstance(colours, ColourList) else colours.count
    facts = [
        f"{display.layout.width}x{display.layout.height}",
        f"{display.registers} of {count} colours" if display.registers else f"{count:,} colours",
        *([f"{display.colours_a_cell} to a cell"] if display.cell else []),
        platform.chip.name,
    ]
    return " · ".join(facts)
