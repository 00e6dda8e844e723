"""Draws all that holds still between goes: the panels, whose turn it is, and the turned tiles."""

from functools import lru_cache

from retroplay.games.tiles.rules.state import Seen
from retroplay.games.tiles.view.grid import draw_turned_tiles
from retroplay.games.tiles.view.layout import layout_for
from retroplay.games.tiles.view.panels import draw_panels, draw_turn
from retroplay.games.tiles.view.tally import draw_tally
from retroplay.games.tiles.view.widgets import backdrop
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.screen import Screen


@lru_cache(maxsize=2)
def table(screen: Screen, seen: Seen, best: int | None) -> Canvas:
    """Return the screen without its message, cursor and animations. `best` is the score to beat."""
    canvas = Canvas(screen)
    layout = layout_for(screen)
    taking_turns = seen.players > 1 and not seen.over
    tallies = layout.tallies(seen.players) if seen.boards > 1 else ()
    canvas.blit(backdrop(screen, not taking_turns, tallies))
    if taking_turns:
        draw_turn(canvas, seen)
    if tallies:
        draw_tally(canvas, tallies, seen)
    draw_panels(canvas, layout.panels, seen, best)
    draw_turned_tiles(canvas, layout.grid, seen.tiles)
    return canvas
