"""Draws what surrounds the grid: the marble table, the legend and the message."""

from functools import lru_cache

from retroplay.games.kit.widgets import page
from retroplay.games.tiles.rules import BONUS_GOES, PLUS_GOES
from retroplay.games.tiles.rules.board import BOMB, BONUS, COIN, NEWPOS, PLUS, RIGHT
from retroplay.games.tiles.view.faces import draw_covers, face
from retroplay.games.tiles.view.layout import (
    GridPlace,
    LegendEntry,
    layout_for,
    textured,
    with_gap,
)
from retroplay.games.tiles.view.logo import draw_logo
from retroplay.games.tiles.view.marble import marble
from retroplay.games.tiles.view.raster import draw_logo_on_bar
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import fonts_of, write

_CAPTIONS = {
    COIN: ("Coin", "Find it!", "Coin"),
    RIGHT: ("Arrow", "This way", "Arrow"),
    BONUS: ("Bonus", f"Goes -{BONUS_GOES}", f"-{BONUS_GOES}"),
    PLUS: ("Plus", f"Goes +{PLUS_GOES}", f"+{PLUS_GOES}"),
    NEWPOS: ("NewPos", "Coin moves", "Move"),
    BOMB: ("Bomb", "Restart", "Bomb"),
}
"""Each legend entry's name, its effect, and a single word for narrow screens."""


def text_pen(screen: Screen, edge: Ink) -> Pen:
    """Return the pen for text on a panel. In two-colour cells it has the colour of the edge."""
    return Pen(edge if screen.two_colour_cells else "white")


def draw_message(canvas: Canvas, message: str) -> None:
    place = layout_for(canvas.screen).message
    canvas.blit(_message_strip(canvas.screen, message), place.x, place.y)


@lru_cache(maxsize=32)
def _message_strip(screen: Screen, message: str) -> Canvas:
    place = layout_for(screen).message
    sprite = Canvas(screen, (place.width, place.height))
    sprite.fill(sprite.rect, "black")
    write(sprite, message, sprite.rect, Pen("white"), 0.5)
    return sprite.finished()


@lru_cache(maxsize=8)
def backdrop(screen: Screen, logo: bool = True, taken: tuple[Rect, ...] = ()) -> Canvas:
    """Return the still part of the screen: every tile covered, and no legend in `taken`."""
    canvas = Canvas(screen)
    layout = layout_for(screen)
    canvas.blit(_bare_table(screen))
    if logo:
        draw_header(canvas, layout.logo)

    def free(rect: Rect) -> bool:
        return not any(area.contains(*rect.centre) for area in taken)

    for plate in filter(free, layout.legend_plates):
        page.draw_panel(canvas, plate)
    for entry in layout.legend:
        if free(entry.tile):
            _draw_legend_entry(canvas, entry, on_plate=bool(layout.legend_plates))
    return canvas


def draw_header(canvas: Canvas, room: Rect) -> Rect:
    """Draw the logo, on a raster bar if the machine has them, and return where it went."""
    draw = draw_logo_on_bar if canvas.screen.display.raster_bars else draw_logo
    return draw(canvas, room)


def draw_bare_table(canvas: Canvas, grid: GridPlace) -> None:
    """Draw the table and the grid, with every tile covered."""
    if textured(canvas.screen):
        _draw_table(canvas, grid)
    draw_covers(canvas, grid.rect, grid.tile_size)


@lru_cache(maxsize=4)
def _bare_table(screen: Screen) -> Canvas:
    canvas = Canvas(screen)
    draw_bare_table(canvas, layout_for(screen).grid)
    return canvas


def _draw_table(canvas: Canvas, grid: GridPlace) -> None:
    screen = canvas.screen
    dot = canvas.screen.dot
    veins = marble(screen, screen.width, screen.height, seed=3)
    if screen.shading == "continuous":
        canvas.fill(screen.rect, "forest", 1.5 * veins - 0.9)
    else:
        canvas.fill(screen.rect, "forest")
        canvas.paint(0.3 - veins > canvas.thresholds(), 0, 0, "black")
    shadow = grid.rect.inset(-grid.rim * dot // 2, -grid.rim // 2)
    canvas.fill(shadow.moved(grid.rim // 2 * dot, grid.rim // 2), "forest", -2)
    opening = with_gap(screen, grid.rect)
    frame = opening.inset((1 - grid.rim) * dot, 1 - grid.rim)
    canvas.fill(frame, "yellow", -0.4)
    canvas.bevel(opening.inset(-dot, -1), "yellow", -1.6, 0.6)
    canvas.bevel(frame, "yellow", 1, -1.4)
    canvas.fill(opening, "black")


def _draw_legend_entry(canvas: Canvas, entry: LegendEntry, on_plate: bool) -> None:
    screen = canvas.screen
    tile = entry.tile
    line = entry.caption._replace(height=7)
    name, effect, word = _CAPTIONS[entry.mark]
    if textured(screen):
        canvas.fill(with_gap(screen, tile), "black")
    canvas.blit(face(screen, entry.mark, (tile.width, tile.height)), tile.x, tile.y)
    pen = text_pen(screen, screen.accent)
    if not on_plate:
        canvas.text(word, line.centre[0], line.y, "white", style="small", align=0.5)
    elif entry.caption.height >= 21:
        write(canvas, name, line, pen, 0.5, fonts_of(screen)[-1])
        write(canvas, effect, line.moved(0, 10), Pen("cyan"), 0.5, fonts_of(screen)[-1])
    else:
        words = effect if entry.mark in (BONUS, PLUS) else name
        write(canvas, words, line, pen, 0.5, fonts_of(screen)[-1])
