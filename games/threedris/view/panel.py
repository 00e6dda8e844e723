"""Draws what stands beside the pit: the name, the figures and the next piece."""

from typing import NamedTuple

from retroplay.games.kit.widgets import page
from retroplay.games.threedris.rules.shapes import Cubes
from retroplay.games.threedris.rules.state import SPRINT_PLANES, Seen
from retroplay.games.threedris.view.cameras import is_coarse
from retroplay.games.threedris.view.layout import Layout
from retroplay.games.threedris.view.logo import draw_logo
from retroplay.games.threedris.view.pit_view import stripes
from retroplay.games.threedris.view.showpiece import draw_showpiece
from retroplay.games.threedris.view.skin import SILVER, skin_of
from retroplay.games.threedris.view.solid import Stance
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.house_style import Face, Pen, Ramp
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_heading, font_for, fonts_of, write

_LABEL = Pen("cyan")
_VALUE = Pen("white")
_WIDE_FIGURES = Face((8, 12), (2, 2), Ramp(("white", "yellow", "yellow")), corner=1)
_STACKED_FROM = 24
"""The height of a fact's room at which its value goes beneath its label."""


class Figures(NamedTuple):
    """The numbers on show, as text."""

    heading: str
    headline: str
    facts: tuple[tuple[str, str], ...]


def clock(ms: int) -> str:
    """A time in minutes and whole seconds."""
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"


def figures_of(seen: Seen, best: int | None) -> Figures:
    sprint = seen.mode == "sprint"
    record = "-"
    if best is not None:
        record = clock(best) if sprint else str(best)
    facts = (
        ("Best", record),
        ("Planes", f"{seen.planes}/{SPRINT_PLANES}" if sprint else str(seen.planes)),
        ("Level", str(seen.level.number)),
        ("Speed", str(seen.speed)),
    )
    if sprint:
        return Figures("Time", clock(seen.time_ms), facts)
    heading = "Practice" if seen.mode == "practice" else "Score"
    return Figures(heading, f"{seen.score:05}", facts)


def draw_backdrop(canvas: Canvas, layout: Layout) -> None:
    screen = canvas.screen
    if skin_of(screen).blends:
        right, down = screen.offsets(screen.width, screen.height, 90, screen.height * 0.8)
        glow = 1 / (1 + (right**2 + down**2 / 2) / 110**2)
        canvas.fill(screen.rect, "night", 2 * glow - 1)
    if layout.logo.height:
        depth = 0 if screen.shading == "flat" or screen.wide else 2
        room = layout.logo.inset(screen.dot, screen.gap)
        draw_logo(canvas, room.moved(0, -1) if depth else room, depth)
    if not is_coarse(screen):
        for rect in layout.score, layout.facts, layout.preview:
            page.draw_panel(canvas, rect)
    _write_label(canvas, "Next", _next_rooms(screen, layout.preview)[0])
    if layout.caption:
        _write_label(canvas, "From above", layout.caption, 0.5)


def draw_danger(canvas: Canvas, layout: Layout) -> None:
    """Put a warning in the place of the name or, on a crowded screen, of the plan's heading."""
    screen = canvas.screen
    sign = layout.caption if layout.caption and not layout.logo.height else layout.logo
    canvas.cover(sign)
    canvas.fill(sign, "black")
    if sign.height >= 16:
        frame = sign.inset(screen.dot, 1)
        canvas.paint(stripes(screen, frame.width, frame.height), frame.x, frame.y, "yellow")
    label = sign.inset(3 * screen.dot, 0).centred(height=min(sign.height, 12))
    canvas.fill(label, "yellow", mark=Mark.DETAIL)
    write(canvas, "DANGER", label, Pen("black", bold=not screen.wide), 0.5)


def draw_figures(canvas: Canvas, layout: Layout, figures: Figures) -> None:
    screen = canvas.screen
    room = _inside(screen, layout.score)
    if room.height >= 28:
        heading, room = room.cut_top(11)
        _write_label(canvas, figures.heading, heading)
    face = _WIDE_FIGURES if screen.wide else screen.style.figures
    draw_heading(canvas, figures.headline, room, face, pen=_VALUE)

    room = _inside(screen, layout.facts)
    count = len(figures.facts)
    in_a_line = room.height < 8 * count
    places = room.columns(count) if in_a_line else room.rows(count, unit=screen.unit)
    stacked = in_a_line or places[0].height >= _STACKED_FROM
    joined = (f"{label} {value}" for label, value in figures.facts)
    fonts = _fonts(screen)
    font = fonts[0] if stacked else font_for(screen, joined, room.width - 2, fonts)
    for place, (label, value) in zip(places, figures.facts, strict=True):
        above = place
        below = place
        if stacked:
            above, below = place.centred(height=min(place.height, 22)).rows(2)
        write(canvas, _cased(screen, label), above, _LABEL, 0.5 if in_a_line else 0, font)
        write(canvas, value, below, _VALUE, 0.5 if in_a_line else 1, font)


def draw_next(canvas: Canvas, layout: Layout, shape: Cubes | None) -> None:
    _, room = _next_rooms(canvas.screen, layout.preview)
    if shape:
        draw_showpiece(canvas, room, Stance(shape), SILVER, largest=20)
    else:
        write(canvas, "?", room, _VALUE, 0.5)


def _inside(screen: Screen, panel: Rect) -> Rect:
    if is_coarse(screen):
        return panel.inset(1, 0)
    rings = len(screen.style.panel.rings)
    return panel.inset(min(rings + 2, 4) * screen.dot, min(rings + 1, 3))


def _next_rooms(screen: Screen, panel: Rect) -> tuple[Rect, Rect]:
    """The rooms of the word Next and of the piece."""
    room = _inside(screen, panel)
    if screen.wide:
        return room.cut_left(20, unit=screen.cell)
    return room.cut_top(screen.line, unit=screen.unit)


def _fonts(screen: Screen) -> tuple[str, ...]:
    return fonts_of(screen)[1:] or fonts_of(screen)


def _cased(screen: Screen, label: str) -> str:
    return label.upper() if screen.shading != "continuous" else label


def _write_label(canvas: Canvas, label: str, room: Rect, align: float = 0) -> None:
    write(canvas, _cased(canvas.screen, label), room, _LABEL, align, _fonts(canvas.screen)[0])
