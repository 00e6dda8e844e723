"""Draws what surrounds the grid: the marble table, the legend and the footer."""

from functools import lru_cache

from retroplay.games.kit.scene import Context
from retroplay.games.kit.widgets import footer, page
from retroplay.games.tiles.rules import BONUS_GOES, PLUS_GOES
from retroplay.games.tiles.rules.board import BOMB, BONUS, COIN, NEWPOS, PLUS, RIGHT
from retroplay.games.tiles.view.faces import draw_covers, face
from retroplay.games.tiles.view.layout import (
    Layout,
    LegendEntry,
    footer_for,
    layout_for,
    textured,
    with_gap,
)
from retroplay.games.tiles.view.logo import draw_logo
from retroplay.games.tiles.view.marble import marble
from retroplay.platforms.drawing.canvas import Canvas, Hotspot
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_box, fonts_of, write

_ROOM_FOR_A_FRAME = 24
"""The least height of a footer that has a frame round its two lines."""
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


def draw_footer(
    canvas: Canvas,
    context: Context,
    message: str,
    keys: footer.KeyHelp,
    *,
    pause_lit: bool | None = None,
) -> None:
    """Draw the message, the key help and, unless `pause_lit` is None, the buttons."""
    screen = context.screen
    stylus = context.controls.stylus
    area = layout_for(screen).footer
    places = footer_for(screen, stylus)
    lit = pause_lit and not canvas.under_dialog
    canvas.blit(_footer_strip(screen, stylus, message, lit), area.x, area.y)
    if places.keys:
        footer.draw_key_help(canvas, keys, places.keys, screen.style.hint)


@lru_cache(maxsize=32)
def _footer_strip(screen: Screen, stylus: bool, message: str, pause_lit: bool | None) -> Canvas:
    """Return the footer without its key help."""
    style = screen.style
    area = layout_for(screen).footer
    places = footer_for(screen, stylus)
    sprite = Canvas(screen, (area.width, area.height))
    box = style.strip if area.height >= _ROOM_FOR_A_FRAME else style.strip.unframed
    draw_box(sprite, box, sprite.rect)
    line = places.message._replace(width=area.width) if pause_lit is None else places.message
    write(sprite, message, line.moved(-area.x, -area.y), style.value, 0.5)
    if pause_lit is not None:
        page.draw_button(sprite, places.pause_button.moved(-area.x, -area.y), "Pause", pause_lit)
    if pause_lit is not None and places.menu_button:
        place = places.menu_button.moved(-area.x, -area.y)
        page.draw_button(sprite, place, "Menu", selected=False)
        sprite.hotspots.append(Hotspot(place, footer.MENU_KEY))
    return sprite.finished()


@lru_cache(maxsize=8)
def backdrop(screen: Screen, logo: bool = True, taken: tuple[Rect, ...] = ()) -> Canvas:
    """Return the still part of the screen: every tile covered, and no legend in `taken`."""
    canvas = Canvas(screen)
    layout = layout_for(screen)
    canvas.blit(_bare_table(screen))
    if logo:
        draw_logo(canvas, layout.logo.centre[0], layout.logo.y, layout.logo.height)

    def free(rect: Rect) -> bool:
        return not any(area.contains(*rect.centre) for area in taken)

    for plate in filter(free, layout.legend_plates):
        page.draw_panel(canvas, plate)
    for entry in layout.legend:
        if free(entry.tile):
            _draw_legend_entry(canvas, entry, on_plate=bool(layout.legend_plates))
    return canvas


@lru_cache(maxsize=4)
def title_backdrop(screen: Screen) -> Canvas:
    """Return the table, the covered tiles and the logo, leaving the rest to the title's menu."""
    canvas = Canvas(screen)
    layout = layout_for(screen)
    canvas.blit(_bare_table(screen))
    draw_logo(canvas, layout.grid.centre[0], layout.logo.y, layout.logo.height)
    return canvas


@lru_cache(maxsize=4)
def _bare_table(screen: Screen) -> Canvas:
    canvas = Canvas(screen)
    layout = layout_for(screen)
    if textured(screen):
        _draw_table(canvas, layout)
    draw_covers(canvas, layout.grid, layout.tile_size)
    return canvas


def _draw_table(canvas: Canvas, layout: Layout) -> None:
    screen = canvas.screen
    dot = canvas.screen.dot
    veins = marble(screen, screen.width, screen.height, seed=3)
    if screen.shading == "continuous":
        canvas.fill(screen.rect, "forest", 1.5 * veins - 0.9)
    else:
        canvas.fill(screen.rect, "forest")
        canvas.paint(0.3 - veins > canvas.thresholds(), 0, 0, "black")
    shadow = layout.grid.inset(-layout.rim * dot // 2, -layout.rim // 2)
    canvas.fill(shadow.moved(layout.rim // 2 * dot, layout.rim // 2), "forest", -2)
    opening = with_gap(screen, layout.grid)
    frame = opening.inset((1 - layout.rim) * dot, 1 - layout.rim)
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
