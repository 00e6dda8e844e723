"""Pentiles' help pages, illustrated with the game's own sprites."""

from retroplay.games.kit.scene import Context, Scene
from retroplay.games.kit.screens.help import HelpPage, HelpPages, keys_page
from retroplay.games.kit.widgets.footer import KeyHelp
from retroplay.games.pentiles.rules.scoring import VALUE_OF_COPIES
from retroplay.games.pentiles.rules.shapes import ORIENTATIONS, SHAPES
from retroplay.games.pentiles.scenes.controls import numbered
from retroplay.games.pentiles.view import blocks
from retroplay.games.pentiles.view.poster import draw_cover
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.styled import write

_PART_COVERED = ".....***.. ......*... ......*... aa...b.b.. aaa..bbb.."


def how_to_play() -> Scene:
    return HelpPages(
        [
            HelpPage(
                "The aim",
                "Cover the red zone. Slide each white piece in and fix it: it "
                "turns yellow, and nothing "
                "can cross it. Start at the foot, and leave no holes.",
                _aim,
            ),
            HelpPage(
                "Turning",
                "Turn a piece before you move it. It turns one way only and "
                "never comes round again, "
                "so stop in time. What is still to come is shown beside it.",
                _turning,
            ),
            HelpPage(
                "Scoring",
                "A piece earns its value, and 5 for each cell that it covers. "
                "All eight shapes inside earn "
                "200, a full cover 100. Each red cell left costs 25, and each second 1.",
                _shapes,
            ),
            HelpPage(
                "Level 2",
                "Pick one of five. Copies raise a shape's value, shown by its "
                "walls. From the fifth piece "
                "you may change shapes at 5 each, and after twelve, buy more.",
                _values,
            ),
            HelpPage(
                "Level 3",
                "Like level 2, but the zone has no marks, and a barrier creeps across the way in. "
                "You have about five minutes.",
                _barrier,
            ),
            keys_page(_keys, "With a stick, fire turns and then fixes, and down changes shapes."),
        ]
    )


def _keys(context: Context) -> KeyHelp:
    label = context.keymap.label
    if context.controls.stylus:
        return [
            ("Tap piece", "Turn it, or fix it"),
            ("Drag piece", "Move it"),
            ("Tap field", "Send it there"),
        ]
    return [
        (context.keymap.steering_label(), "Move, or drag it"),
        (f"{label('turn')} / {label('accept')}", "Turn / stop turning"),
        (label("fix") or label("select"), "Fix the piece"),
        ("1-5" if numbered(context) else label("select"), "Pick from the hand"),
        (label("change"), "Change"),
        (label("give_up"), "Give up"),
    ]


def _placed(canvas: Canvas, room: Rect, columns: int, rows: int) -> tuple[int, int, blocks.Size]:
    """Return the top left corner and the largest cell size that fit a grid of cells into `room`."""
    screen = canvas.screen
    bounds = room if screen.two_colour_cells else room.inset(2 * screen.dot, 2)
    size = blocks.square_cell(
        screen, bounds._replace(height=min(bounds.height, 16 * rows)), columns, rows
    )
    x = room.centre[0] - columns * size[0] // 2
    y = room.centre[1] - rows * size[1] // 2
    return (
        (screen.snapped(x + 4), max(y // 8 * 8, room.y), size)
        if screen.two_colour_cells
        else (x, y, size)
    )


def _aim(canvas: Canvas, room: Rect, context: Context) -> None:
    draw_cover(canvas, _PART_COVERED, *_placed(canvas, room, 10, 5))


def _turning(canvas: Canvas, room: Rect, context: Context) -> None:
    x, y, size = _placed(canvas, room, 18, 3)
    for number, form in enumerate(ORIENTATIONS["T"]):
        left = x + 5 * number * size[0]
        canvas.blit(blocks.slab(canvas.screen, form, size, "white"), left, y)
        if number:
            canvas.text("→", left - size[0], y + size[1] * 3 // 2 - 4, "yellow", align=0.5)


def _shapes(canvas: Canvas, room: Rect, context: Context) -> None:
    x, y, size = _placed(canvas, room, 15, 7)
    for number, shape in enumerate(SHAPES):
        corner = x + number % 4 * 4 * size[0], y + number // 4 * 4 * size[1]
        canvas.blit(blocks.slab(canvas.screen, ORIENTATIONS[shape][0], size, "yellow"), *corner)


def _values(canvas: Canvas, room: Rect, context: Context) -> None:
    x, y, size = _placed(canvas, room, 19, 6)
    for number, value in enumerate(VALUE_OF_COPIES.values()):
        left = x + 4 * number * size[0]
        below = y + 3 * size[1]
        canvas.blit(blocks.walled(canvas.screen, ORIENTATIONS["X"][0], size, value), left, y)
        caption = Rect(left, below + 4, 3 * size[0], 8).inset(-size[0] // 2, 0)
        write(canvas, f"\N{MULTIPLICATION SIGN}{number + 1}", caption, Pen("cyan"), 0.5)
        write(canvas, str(value), caption.moved(0, 12), Pen("yellow"), 0.5)


def _barrier(canvas: Canvas, room: Rect, context: Context) -> None:
    screen = canvas.screen
    x, y, size = _placed(canvas, room, 16, 8)
    canvas.blit(blocks.barrier(screen, 11, size), x, y + 2 * size[1])
    canvas.blit(blocks.slab(screen, ORIENTATIONS["W"][0], size, "white"), x + 12 * size[0], y)
    canvas.blit(blocks.red_zone(screen, 12, 3, size, False), x + 2 * size[0], y + 5 * size[1])
