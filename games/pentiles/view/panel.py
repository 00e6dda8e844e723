"""Draws what surrounds the field, in the machine's house style: counters, shapes,
advice and buttons.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from retroplay.games.kit.widgets import footer, page
from retroplay.games.pentiles import GAME
from retroplay.games.pentiles.rules.shapes import ORIENTATIONS, SHAPES, Cells
from retroplay.games.pentiles.rules.state import Seen
from retroplay.games.pentiles.view import blocks
from retroplay.games.pentiles.view.layout import Layout
from retroplay.games.pentiles.view.logo import draw_logo
from retroplay.platforms.drawing.canvas import Canvas, Hotspot
from retroplay.platforms.drawing.house_style import Box, Pen
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_box, draw_heading, fonts_of, width_of, write

HURRY_SECONDS = 30
_TIME_LEFT = "Time left"
_ALARM = Box("red", pen=Pen("white"))


class Readings(NamedTuple):
    """All that the panel shows. It changes less often than the game, so its picture can be kept."""

    level: int
    counters: tuple[tuple[str, str], ...]
    hurry: bool
    inside: frozenset[str]

    @classmethod
    def of(cls, seen: Seen, ranked: bool) -> "Readings":
        left = seen.seconds_left
        counters = (
            ("Score" if ranked else "Unranked", str(seen.score)),
            ("Time", _clock(seen.seconds)) if left is None else (_TIME_LEFT, _clock(left)),
            ("Pieces", str(seen.pieces_left)),
        )
        return cls(
            seen.level, counters, left is not None and left <= HURRY_SECONDS, seen.shapes_inside
        )


def draw_panel(canvas: Canvas, layout: Layout, readings: Readings) -> None:
    screen = layout.screen
    style = layout.screen.style
    if layout.title:
        canvas.blit(_title(screen, layout.title.width, layout.title.height), *layout.title[:2])
    _write_first_fit(
        canvas, (f"Level {readings.level}", f"L{readings.level}"), layout.level, style.note
    )
    for (name, value), counter in zip(readings.counters, layout.counters, strict=True):
        alarm = readings.hurry and name == _TIME_LEFT
        if counter.name == counter.figures:
            _draw_counter_line(canvas, name, value, counter.name, alarm)
        else:
            write(
                canvas,
                name,
                counter.name,
                style.label,
                1 if counter.name.y == counter.figures.y else 0.5,
            )
            canvas.blit(_figures(screen, value, *counter.figures[2:], alarm), *counter.figures[:2])
    count = f"{len(readings.inside)}/{len(SHAPES)}"
    _write_first_fit(canvas, (f"Inside {count}", count), layout.shapes_name, style.label)
    canvas.blit(_shapes(layout, readings.inside), *layout.shapes[:2])


def _write_first_fit(canvas: Canvas, texts: Sequence[str], rect: Rect, pen: Pen) -> None:
    narrowest = fonts_of(canvas.screen)[-1]
    fitting = (text for text in texts if width_of(canvas.screen, text, narrowest) <= rect.width)
    write(canvas, next(fitting, texts[-1]), rect, pen, 0.5)


def _clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}" if seconds < 100 * 60 else f"{seconds // 60}m"


@lru_cache(maxsize=4)
def _title(screen: Screen, width: int, height: int) -> Canvas:
    sprite = Canvas(screen, (width, height))
    draw_box(sprite, screen.style.strip.unframed, sprite.rect)
    if screen.two_colour_cells:  # a heading that changes colour by the letter needs more room
        draw_logo(sprite, sprite.rect._replace(height=height - 2))
    else:
        draw_heading(sprite, GAME.title, sprite.rect.inset(screen.dot * (not screen.celled), 2))
    return sprite.finished()


def _draw_counter_line(canvas: Canvas, name: str, value: str, rect: Rect, alarm: bool) -> None:
    style = canvas.screen.style
    draw_box(canvas, _ALARM if alarm else style.plaque.unframed, rect)
    after = write(canvas, name, rect.inset(1, 0), _ALARM.pen, font="narrow").right + 3
    write(canvas, value, rect._replace(x=after, width=rect.right - after), style.plaque.pen)


@lru_cache(maxsize=16)
def _figures(screen: Screen, value: str, width: int, height: int, alarm: bool) -> Canvas:
    sprite = Canvas(screen, (width, height))
    plaque = _ALARM if alarm else screen.style.plaque
    cramped = screen.celled and screen.wide  # a frame would touch the names above and below
    draw_box(sprite, plaque.unframed if cramped else plaque, sprite.rect)
    face = replace(screen.style.figures, fill="white") if alarm else screen.style.figures
    draw_heading(sprite, value, sprite.rect.inset(3 * screen.dot, 2), face, pen=plaque.pen)
    return sprite.finished()


@lru_cache(maxsize=16)
def _shapes(layout: Layout, inside: frozenset[str]) -> Canvas:
    """Return the box of the eight shapes. Those fixed wholly inside the zone are yellow."""
    screen = layout.screen
    columns = layout.shape_columns
    sprite = Canvas(screen, layout.shapes[2:])
    draw_box(sprite, screen.style.panel, sprite.rect)
    rim = 8 if screen.two_colour_cells else len(screen.style.panel.rings)
    inks: list[Ink] = ["yellow" if shape in inside else "blue" for shape in SHAPES]
    forms = [ORIENTATIONS[shape][0] for shape in SHAPES]
    draw_miniatures(
        sprite,
        forms,
        inks,
        sprite.rect.inset(rim * screen.dot, rim),
        columns,
        len(SHAPES) // columns,
    )
    return sprite.finished()


def draw_miniatures(
    canvas: Canvas, forms: Sequence[Cells], inks: Sequence[Ink], room: Rect, columns: int, rows: int
) -> None:
    """Draw small pieces in the places of a grid, as large as they can be without touching."""
    screen = canvas.screen
    width = room.width // columns
    height = room.height // rows
    lines = (height - 2) // 3
    while lines > 1 and 3 * screen.across(lines) > width - 2 * screen.dot:
        lines -= 1
    for index, (form, ink) in enumerate(zip(forms, inks, strict=True)):
        sprite = blocks.miniature(screen, form, lines, ink)
        x = room.x + index % columns * width
        y = room.y + index // columns * height
        canvas.blit(sprite, x + (width - sprite.width) // 2, y + (height - sprite.height) // 2)


def draw_advice(canvas: Canvas, layout: Layout, text: str, news: bool) -> None:
    """Draw what to do next or, with `news`, what has just happened."""
    style = layout.screen.style
    place = layout.advice
    pen = style.value if news else style.note
    if place.width >= layout.field.width:
        write(canvas, text, place, pen, 0.5)
        return
    height = page.paragraph_height(layout.screen, text, place.width, place.height)
    page.draw_paragraph(
        canvas, text, place._replace(y=place.y + (place.height - height) // 2, height=height), pen
    )


def draw_buttons(canvas: Canvas, layout: Layout, keys: Sequence[footer.Key]) -> None:
    """Draw a button for each key, large enough for a stylus."""
    area = layout.keys
    for index, key in enumerate(keys):
        place = Rect(
            area.x + area.width * index // len(keys), area.y, area.width // len(keys), area.height
        )
        page.draw_button(canvas, place.inset(2, 2), key.label, selected=False)
        canvas.hotspots.append(Hotspot(place, key.presses[0]))
