"""Draws the panels beside the pit: the figures, the falling and next pieces, and the keys."""

import numpy as np

from retroplay.games.kit.widgets import page
from retroplay.games.kit.widgets.footer import Key, draw_key_help
from retroplay.games.threedris.rules.piece import Piece
from retroplay.games.threedris.rules.shapes import Cubes
from retroplay.games.threedris.rules.state import SPRINT_PLANES, Seen
from retroplay.games.threedris.view.layers import INKS
from retroplay.games.threedris.view.layout import KEY_ROWS, Layout
from retroplay.games.threedris.view.logo import draw_logo
from retroplay.games.threedris.view.sketch import Stance
from retroplay.games.threedris.view.solid import draw_solid
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_heading, font_for, fonts_of, width_of, write

_LABEL = Pen("cyan")
_VALUE = Pen("white")
_KEY = Pen("yellow")


def clock(ms: int) -> str:
    """A time in minutes and whole seconds."""
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"


def draw_background(canvas: Canvas, layout: Layout, danger: bool) -> None:
    screen = canvas.screen
    if screen.shading == "continuous":
        canvas.fill(screen.rect, "night", np.linspace(1, -0.2, screen.height)[:, None])
    if danger:
        sign = layout.logo.inset(2 * screen.dot, 1)
        canvas.fill(sign, "yellow", mark=Mark.DETAIL)
        write(canvas, "DANGER", sign, Pen("black"), 0.5)
    else:
        draw_logo(canvas, layout.logo.inset(screen.dot, 1).moved(0, not screen.celled))
    if _figures_are_framed(layout):
        page.draw_panel(canvas, _apart(screen, layout.figures))
    if screen.portrait:
        page.draw_panel(canvas, layout.score)
    _draw_card(canvas, layout.piece, "PIECE", "white")
    _draw_card(canvas, layout.preview, "NEXT", "cyan")


def _figures_are_framed(layout: Layout) -> bool:
    return layout.figures.height >= 44


def _apart(screen: Screen, card: Rect) -> Rect:
    """A panel's frame, which keeps clear of the gauge and of the panel below."""
    if screen.portrait or screen.two_colour_cells:
        return card
    return Rect(card.x + screen.dot, card.y, card.width - screen.dot, card.height - 1)


def _inside(screen: Screen, frame: Rect) -> Rect:
    rings = len(screen.style.panel.rings)
    return frame.inset(rings * screen.dot, rings)


def _draw_card(canvas: Canvas, card: Rect, title: str, ink: Ink) -> None:
    """Draw a panel with its title set into the top edge. In two colours, it is all in `ink`."""
    screen = canvas.screen
    frame = _apart(canvas.screen, card)
    page.draw_panel(
        canvas,
        frame._replace(y=frame.y + 2, height=frame.height - 2),
        ink if screen.two_colour_cells else None,
    )
    label = Rect(
        frame.x + screen.column, frame.y, width_of(screen, title, "small") + 4 * screen.dot, 7
    )
    canvas.fill(label, "black")
    write(canvas, title, label, Pen(ink) if screen.two_colour_cells else _LABEL, 0.5, "small")


def _card_room(screen: Screen, card: Rect) -> Rect:
    room = _inside(screen, _apart(screen, card))
    return room._replace(y=card.y + 7, height=room.bottom - card.y - 7)


def draw_score(canvas: Canvas, layout: Layout, seen: Seen, remark: str) -> None:
    """Draw the score, or a sprint's clock, with any remark such as "Unranked"."""
    screen = canvas.screen
    room = layout.score
    headline = clock(seen.time_ms) if seen.mode == "sprint" else f"{seen.score:05}"
    if screen.portrait:
        room = room.inset(6, 2)
        write(
            canvas,
            remark or ("Time" if seen.mode == "sprint" else "Score"),
            room,
            _KEY if remark else _LABEL,
        )
        draw_heading(
            canvas,
            headline,
            room.moved(room.width // 2, 0)._replace(width=room.width // 2),
            screen.style.figures,
            1,
            _VALUE,
        )
        return
    if remark:
        room = room._replace(height=room.height - 8)
        write(canvas, remark.upper(), room._replace(y=room.bottom, height=8), _KEY, 0.5, "small")
    if room.height < 16:
        write(canvas, headline, room, _VALUE, 0.5)
    else:
        draw_heading(canvas, headline, room.inset(1, 0), screen.style.figures, pen=_VALUE)


def draw_figures(canvas: Canvas, layout: Layout, seen: Seen, best: int | None) -> None:
    screen = canvas.screen
    sprint = seen.mode == "sprint"
    framed = _figures_are_framed(layout)
    record = "-" if best is None else clock(best) if sprint else str(best)
    goal = (
        f"/{SPRINT_PLANES}" if sprint and not screen.wide else ""
    )  # wide pixels leave no room for it
    rows = [("Best", record), ("Planes", f"{seen.planes}{goal}")]
    room = _apart(screen, layout.figures)
    if framed:
        rows += [("Level", str(seen.level.number)), ("Speed", str(seen.speed))]
    room = (_inside(screen, room).inset(0, 1) if framed else room).inset(
        screen.dot * (1 + framed), 0
    )
    line = room._replace(height=room.height // 4 if framed else 8)
    fonts = fonts_of(screen)[screen.wide and not framed :]
    font = font_for(
        screen, (f"{label}  {value}" for label, value in rows), room.width, (*fonts, "small")
    )
    for number, (label, value) in enumerate(rows):
        _draw_row(canvas, line.moved(0, number * line.height), label, value, font)
    if not framed:
        left = line._replace(y=line.y + 16, width=line.width * 42 // 100)
        short = width_of(screen, "LEVEL 0", "small") > left.width
        right = left._replace(x=line.centre[0], width=line.right - line.centre[0])
        _draw_row(canvas, left, "LEV" if short else "LEVEL", str(seen.level.number), "small")
        _draw_row(canvas, right, "SPD" if short else "SPEED", str(seen.speed), "small")


def _draw_row(canvas: Canvas, row: Rect, label: str, value: str, font: str) -> None:
    write(canvas, label.upper() if canvas.screen.celled else label, row, _LABEL, 0, font)
    write(canvas, value, row, _LABEL if canvas.screen.two_colour_cells else _VALUE, 1, font)


def draw_piece(canvas: Canvas, layout: Layout, piece: Piece) -> None:
    stance = Stance(piece.pose.offsets, (0, 0, piece.pivot[2] % len(INKS)))
    draw_solid(canvas, _card_room(canvas.screen, layout.piece), stance)


def draw_preview(canvas: Canvas, layout: Layout, shape: Cubes | None) -> None:
    room = _card_room(canvas.screen, layout.preview)
    if shape:
        draw_solid(canvas, room, Stance(shape, (0, 0, 0)), "cyan", largest=12)
    else:
        write(canvas, "?", room, _LABEL, 0.5)


def draw_keys(canvas: Canvas, layout: Layout, keys: tuple[Key, ...]) -> None:
    room = layout.keys
    if layout.keys_in_a_column:
        _draw_key_column(canvas, room, keys)
        return
    keys = tuple(
        key if key.presses else key._replace(label=f"{key.label}:", does=key.does.lower())
        for key in keys
    )
    lines = min(room.height // 10, 3 if canvas.screen.wide else 2)
    each = -(-len(keys) // lines)
    pitch = room.height // lines
    for number in range(lines):
        draw_key_help(
            canvas,
            keys[number * each :][:each],
            room._replace(y=room.y + number * pitch, height=pitch - 1 - (pitch > 12)),
        )


def _draw_key_column(canvas: Canvas, room: Rect, keys: tuple[Key, ...]) -> None:
    """List the keys in small type. An entry that has no caption is a button, and takes the last two rows."""
    screen = canvas.screen
    pitch = (room.height + 1) // KEY_ROWS
    row = room.inset(2 if room.width < 80 else 4, 0)._replace(
        y=room.y + (room.height > 48), height=pitch - 1
    )
    font = "small" if room.width < 80 else "compact"
    for number, key in enumerate(keys):
        if key.does:
            write(canvas, key.label.upper(), row.moved(0, number * pitch), _KEY, 0, font)
            write(canvas, key.does.upper(), row.moved(0, number * pitch), _LABEL, 1, font)
        else:
            draw_key_help(
                canvas,
                [key],
                room._replace(
                    y=room.bottom - 12 + 4 * screen.two_colour_cells,
                    height=8 if screen.two_colour_cells else 12,
                ),
            )
