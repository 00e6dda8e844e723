"""Draws the panels: each player's clock and goes and, for one alone, the score and today's best."""

from collections.abc import Sequence
from functools import lru_cache

from retroplay.games.kit.widgets import page
from retroplay.games.tiles.rules.board import SIDE
from retroplay.games.tiles.rules.state import Seen
from retroplay.games.tiles.view.layout import PanelPlan, layout_for
from retroplay.games.tiles.view.raster import draw_words_on_bar
from retroplay.games.tiles.view.widgets import text_pen
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_heading, font_for, fonts_of, width_of, write

PLAYER_INKS: tuple[Ink, ...] = ("yellow", "green")
_MOST_SHOWN = 9999
_BEST = "Today's best"
_LABELS = {
    "Time": "Time",
    "Goes": "Goes",
    "So far": "Now",
    "Final": "End",
    _BEST: "Best",
    "Turned": "Used",
}
"""Every label, and its form for a narrow panel."""


def player_name(seen: Seen, player: int) -> str:
    return ("You", "Computer")[player - 1] if seen.against_computer else f"Player {player}"


def draw_panels(canvas: Canvas, plans: Sequence[PanelPlan], seen: Seen, best: int | None) -> None:
    """Draw both panels. `best` is today's best for this kind of game, if there is one to beat."""
    lit_player = seen.winner if seen.over and seen.players > 1 else seen.next_player
    for index, (goes, seconds) in enumerate(zip(seen.goes, seen.seconds, strict=True)):
        readings = {"Time": reading(seconds).zfill(3), "Goes": reading(goes)}
        name = player_name(seen, index + 1)
        lit = index + 1 == lit_player
        _draw_panel(canvas, plans[index], name, readings, PLAYER_INKS[index], lit)
    if seen.players == 1:
        score = seen.totals[0] + (0 if seen.found else seen.board_scores[0])
        readings = {"Final" if seen.over else "So far": reading(score)}
        if best is None:
            readings["Turned"] = reading(SIDE**2 - len(seen.covered))
        else:
            readings[_BEST] = reading(best)
        _draw_panel(canvas, plans[1], "Score", readings, PLAYER_INKS[1], seen.over)


def draw_turn(canvas: Canvas, seen: Seen) -> None:
    """Show whose go it is, by the colour of the grid's frame and of a banner over it."""
    screen = canvas.screen
    layout = layout_for(canvas.screen)
    player = seen.next_player
    ink = PLAYER_INKS[player - 1]
    banner = layout.logo
    yours = seen.against_computer and player == 1
    words = "Your go" if yours else f"{player_name(seen, player)}'s go"
    if screen.display.raster_bars:
        draw_words_on_bar(canvas, banner, words, ink)
        return
    for step in range(1, layout.grid.rim + 1):
        frame = layout.grid.rect.inset(-step * screen.dot, -step)
        canvas.outline(frame._replace(width=frame.width - screen.dot, height=frame.height - 1), ink)
    if screen.two_colour_cells:
        banner, _ = banner.cut_bottom(24)
    else:
        banner = banner.centred(height=min(banner.height - 4, 20))
    canvas.fill(banner, ink)
    line = banner.inset(2, 2)
    canvas.blit(_lettering(screen, words, line.width, line.height, "black", ink), line.x, line.y)


def reading(number: int) -> str:
    """Return a number as the panels show it."""
    return str(number) if number <= _MOST_SHOWN else "Lots"


def _draw_panel(
    canvas: Canvas, plan: PanelPlan, heading: str, readings: dict[str, str], ink: Ink, lit: bool
) -> None:
    screen = canvas.screen
    x, y = plan.rect[:2]
    canvas.blit(_blank_panel(screen, plan, heading, tuple(readings), ink, lit), x, y)
    for (_, window), digits in zip(plan.readouts, readings.values(), strict=True):
        figures = _lettering(screen, digits, window.width, window.height, ink, "black")
        canvas.blit(figures, x + window.x, y + window.y)


@lru_cache(maxsize=16)
def _blank_panel(
    screen: Screen, plan: PanelPlan, heading: str, labels: tuple[str, ...], ink: Ink, lit: bool
) -> Canvas:
    sprite = Canvas(screen, plan.rect[2:])
    page.draw_panel(sprite, sprite.rect, ink)
    if lit:
        sprite.fill(plan.heading, ink, mark=Mark.DETAIL)
    heading_font = font_for(screen, ["Player 2", heading], plan.heading.width)
    write(sprite, heading, plan.heading, Pen("black" if lit else ink), 0.5, heading_font)
    width = plan.readouts[0].label.width
    narrowest = fonts_of(screen)[-1]
    shown = {
        label: label if width_of(screen, label, narrowest) <= width else short
        for label, short in _LABELS.items()
    }
    font = font_for(screen, shown.values(), width)
    for readout, label in zip(plan.readouts, labels, strict=True):
        write(sprite, shown[label], readout.label, text_pen(screen, ink), 0.5, font)
    return sprite.finished()


@lru_cache(maxsize=32)
def _lettering(screen: Screen, text: str, width: int, height: int, ink: Ink, ground: Ink) -> Canvas:
    """Return text in the machine's face for figures, on a plain ground."""
    sprite = Canvas(screen, (width, height))
    sprite.fill(sprite.rect, ground)
    face = screen.style.figures
    face = face._replace(fill=f"{ink}+" if face.smooth else ink, shadows=())
    margin = 1 if height > 14 else 0
    draw_heading(sprite, text, sprite.rect.inset(0, margin), face, pen=Pen(ink))
    return sprite.finished()
