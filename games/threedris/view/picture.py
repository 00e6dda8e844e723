"""Draws one frame of play. What changes only when a piece lands is kept from frame to frame."""

from functools import lru_cache

from retroplay.games.kit.widgets import page
from retroplay.games.threedris.rules.piece import Piece
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.rules.shapes import Cubes
from retroplay.games.threedris.view import panel
from retroplay.games.threedris.view.layout import Layout
from retroplay.games.threedris.view.panel import Figures
from retroplay.games.threedris.view.pit_view import Aids, Sight
from retroplay.games.threedris.view.solid import at_rest
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.rect import rounded_up
from retroplay.platforms.drawing.styled import font_for, width_of, write

_MESSAGE_HEIGHT = 19


def draw_game(
    canvas: Canvas, layout: Layout, sight: Sight, figures: Figures, coming: Cubes | None
) -> None:
    """`coming` is the next piece, unless the player has hidden it."""
    canvas.blit(_still(layout, sight.pit, sight.aids, sight.danger, figures, coming))
    layout.large.draw_moving(canvas, sight)
    layout.small.draw_moving(canvas, sight)


def draw_message(
    canvas: Canvas, layout: Layout, words: str, ink: Ink, piece: Piece | None = None
) -> None:
    """Draw one line in a panel on the large view, at its top unless the piece is there."""
    screen = canvas.screen
    room = layout.large.room
    at_top = piece is None or layout.large.piece(at_rest(piece)).box.y >= _MESSAGE_HEIGHT
    font = font_for(screen, [words], room.width - 2 * screen.column)
    width = rounded_up(width_of(screen, words, font), screen.column) + 2 * screen.column
    cut = room.cut_top if at_top else room.cut_bottom
    band, _ = cut(_MESSAGE_HEIGHT, unit=screen.cell)
    strip = band.centred(min(width, room.width), unit=screen.cell)
    page.draw_panel(canvas, strip, ink)
    write(canvas, words, strip, Pen(ink), 0.5, font)


@lru_cache(maxsize=2)
def _still(
    layout: Layout, pit: Pit, aids: Aids, danger: bool, figures: Figures, coming: Cubes | None
) -> Canvas:
    canvas = Canvas(layout.large.screen)
    canvas.blit(_backdrop(layout))
    if danger:
        panel.draw_danger(canvas, layout)
    panel.draw_figures(canvas, layout, figures)
    panel.draw_next(canvas, layout, coming)
    layout.large.draw_still(canvas, pit, aids, danger)
    layout.small.draw_still(canvas, pit, aids, danger)
    return canvas


@lru_cache(maxsize=8)
def _backdrop(layout: Layout) -> Canvas:
    canvas = Canvas(layout.large.screen)
    panel.draw_backdrop(canvas, layout)
    return canvas
