"""Pentiles' illustrated help pages."""

from retroplay.games.kit.scene import Context, Scene
from retroplay.games.kit.screens.help import HelpPage, HelpPages
from retroplay.games.pentiles.rules.field import Zone
from retroplay.games.pentiles.rules.scoring import VALUE_OF_COPIES
from retroplay.games.pentiles.rules.shapes import BOX, ORIENTATIONS, SHAPES
from retroplay.games.pentiles.view.pictures import SOLID, draw_cover, grid_in
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.styled import write


def how_to_play() -> Scene:
    return HelpPages(
        [
            HelpPage(
                "The aim",
                "Steer each white piece up to the red zone and fix it. Cells on the red turn "
                "yellow and block the way. Any others vanish.",
                _aim,
            ),
            HelpPage(
                "Turning",
                "Turn a piece before you move it. It turns one way only and never comes round "
                "again. With a stick, fire turns it and later fixes it.",
                _turning,
            ),
            HelpPage(
                "The end",
                "The game ends when the pieces run out, or when no red is left on the zone's "
                "rim. So leave no holes behind you.",
                _sealed,
            ),
            HelpPage(
                "Scoring",
                "A piece earns its value, and 5 a cell covered. All eight shapes inside earn "
                "200, a full cover 100. A red cell left costs 25, and a second 1.",
                _shapes,
            ),
            HelpPage(
                "Level 2",
                "Pick one of five. Copies raise its value. From piece 5, change shapes at 5 each "
                "(down, with a stick). Before piece 8, buy extras at 50.",
                _values,
            ),
            HelpPage(
                "Level 3",
                "Like level 2, but the zone has no marks, and a barrier grows at each fix. "
                "It shuts you out after nearly seven minutes.",
                _barrier,
            ),
        ]
    )


def _aim(canvas: Canvas, room: Rect, context: Context) -> None:
    grid = grid_in(canvas.screen, room, 10, 7)
    draw_cover(canvas, grid, "aaa..bbb.. aa...b.b.. .......... ..........")
    grid.draw_white(canvas, ORIENTATIONS["T"][2], SOLID, 5, 4)


def _turning(canvas: Canvas, room: Rect, context: Context) -> None:
    grid = grid_in(canvas.screen, room, 18, BOX)
    for number, form in enumerate(ORIENTATIONS["T"]):
        grid.draw_white(canvas, form, SOLID, 5 * number, 0)
        if number:
            write(canvas, "→", grid.cells(5 * number - 2, 1, 2), Pen("yellow"), 0.5)


def _sealed(canvas: Canvas, room: Rect, context: Context) -> None:
    art = "dddciiigjj addciigggj aaccc..gjj laah..eekk lllhf.fekk lhhhfffeek"
    draw_cover(canvas, grid_in(canvas.screen, room, 10, 6), art)


def _shapes(canvas: Canvas, room: Rect, context: Context) -> None:
    grid = grid_in(canvas.screen, room, 15, 7)
    for number, shape in enumerate(SHAPES):
        row, column = divmod(number, 4)
        grid.draw_fixed(canvas, ORIENTATIONS[shape][0], 4 * column, 4 * row)


def _values(canvas: Canvas, room: Rect, context: Context) -> None:
    grid = grid_in(canvas.screen, room, 19, 6)
    for index, (copies, value) in enumerate(VALUE_OF_COPIES.items()):
        grid.draw_white(canvas, ORIENTATIONS["X"][0], value, 4 * index, 0)
        below = grid.cells(4 * index, BOX, BOX)
        caption = Rect(below.x, below.y + 4, below.width, 8).inset(-grid.cell[0] // 2, 0)
        write(canvas, f"\N{MULTIPLICATION SIGN}{copies}", caption, Pen("cyan"), 0.5)
        write(canvas, str(value), caption.moved(0, 12), Pen("yellow"), 0.5)


def _barrier(canvas: Canvas, room: Rect, context: Context) -> None:
    grid = grid_in(canvas.screen, room, 16, 8)
    grid.draw_zone(canvas, Zone(2, 0, 12, 3), marked=False)
    grid.draw_barrier(canvas, 11, 5)
    grid.draw_white(canvas, ORIENTATIONS["W"][0], SOLID, 12, 5)
