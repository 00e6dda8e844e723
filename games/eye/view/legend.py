"""Draws one of each of the board's marks, with its name, for the help."""

from retroplay.games.eye.rules import board
from retroplay.games.eye.view.layout import layout_for
from retroplay.games.eye.view.lettering import write_fitting
from retroplay.games.eye.view.squares import Marks, highlight, square_sprite
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect

_SQUARE = board.SQUARES_BY_NAME["2,0"]
_GREEN = 3
_MARKS = {
    "Lifted": Marks(seat=0, hollow=True),
    "Can go": Marks(destination=True),
    "Moved": Marks(number=1, towards=board.SQUARES_BY_NAME["1,0"]),
    "Danger": Marks(starred=True),
    "Hint": Marks(target=True),
}


def draw_legend(canvas: Canvas, room: Rect) -> None:
    screen = canvas.screen
    plan = layout_for(screen, 2).plan
    patch = plan.patches[_SQUARE]
    row = room.centred(height=56, unit=screen.unit)
    places = row.columns(len(_MARKS), unit=screen.unit)
    for (name, marks), place in zip(_MARKS.items(), places, strict=True):
        label, picture = place.cut_bottom(16)
        x, y = picture.centred(8, 8, screen.unit).centre
        sprite = square_sprite(plan, _SQUARE, _GREEN, False, marks)
        x += patch.x - patch.centre[0]
        y += patch.y - patch.centre[1]
        canvas.blit(sprite, x, y)
        if screen.display.sprites and (marks.starred or marks.target):
            canvas.overlay(highlight(plan, _SQUARE, marks.starred), x, y)
        write_fitting(canvas, (name,), label.cut_bottom(8)[0], "white")
