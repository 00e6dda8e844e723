"""Draws the field: the zone, the barrier, the fixed and live pieces, and the hand."""

from collections.abc import Collection
from functools import lru_cache

import numpy as np

from retroplay.games.pentiles.rules.field import BARRIER_ROW, COLUMNS, ENTRY, Zone
from retroplay.games.pentiles.rules.scoring import CHANGE_PRICE
from retroplay.games.pentiles.rules.shapes import ORIENTATIONS, Piece
from retroplay.games.pentiles.rules.state import Seen
from retroplay.games.pentiles.view import blocks
from retroplay.games.pentiles.view.layout import SLOT_COLUMNS, Layout
from retroplay.games.pentiles.view.panel import Readings, draw_miniatures, draw_panel
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.styled import draw_box, write

_TO_COME_FROM = ENTRY[0] + 4
"""The column at which the orientations still to come begin."""


@lru_cache(maxsize=4)
def _empty_table(layout: Layout, zone: Zone, marked: bool) -> Canvas:
    screen = layout.screen
    (width, height) = layout.cell
    field = layout.field
    canvas = Canvas(screen)
    draw_box(canvas, screen.style.strip, screen.rect.inset(-screen.dot, -1))
    rim = 8 if screen.two_colour_cells else len(screen.style.panel.rings)
    draw_box(canvas, screen.style.panel, field.inset(-rim * screen.dot, -rim))
    down, across = np.indices((field.height, field.width))
    below = down >= (BARRIER_ROW + 1) * height
    if screen.shading == "continuous":
        lines = (across % width >= width - screen.dot) | (down % height == height - 1)
        canvas.fill(field, "night", -1 + 1.6 * (lines & below))
    else:
        dots = (across % width == (width - 1) // 2) & (down % height == height // 2)
        canvas.fill(field, "black")
        canvas.paint(dots & below, field.x, field.y, "navy")
    dashes = (down == BARRIER_ROW * height + height // 2) & (
        (across + width * 3 // 4) % width < width // 2
    )
    canvas.paint(dashes, field.x, field.y, "red" if not marked else "blue")
    canvas.blit(
        blocks.red_zone(screen, zone.width, zone.height, layout.cell, marked),
        *layout.corner(*zone[:2]),
    )
    return canvas


@lru_cache(maxsize=4)
def _with_pieces(layout: Layout, zone: Zone, marked: bool, fixed: tuple[Piece, ...]) -> Canvas:
    canvas = Canvas(layout.screen)
    canvas.blit(_empty_table(layout, zone, marked))
    for piece in fixed:
        canvas.blit(
            blocks.slab(layout.screen, piece.form, layout.cell, "yellow"),
            *layout.corner(piece.x, piece.y),
        )
    return canvas


@lru_cache(maxsize=4)
def _with_panel(table: Canvas, layout: Layout, readings: Readings) -> Canvas:
    canvas = Canvas(layout.screen)
    canvas.blit(table)
    draw_panel(canvas, layout, readings)
    return canvas


def draw_table(
    canvas: Canvas, layout: Layout, seen: Seen, hinted: Piece | None, ranked: bool
) -> None:
    """Draw the field and its panel."""
    screen = layout.screen
    size = layout.cell
    table = _with_pieces(layout, seen.zone, seen.zone_marked, seen.fixed)
    canvas.blit(_with_panel(table, layout, Readings.of(seen, ranked)))
    if seen.barrier:
        canvas.blit(blocks.barrier(screen, seen.barrier, size), *layout.corner(0, BARRIER_ROW))
    if hinted:
        canvas.blit(blocks.outline(screen, hinted.form, size), *layout.corner(hinted.x, hinted.y))
    if seen.piece:
        _draw_live(canvas, layout, seen, seen.piece)


def _draw_live(canvas: Canvas, layout: Layout, seen: Seen, piece: Piece) -> None:
    screen = layout.screen
    size = layout.cell
    corner = layout.corner(piece.x, piece.y)
    if seen.stage == "rotate":
        write(
            canvas, f"Worth {piece.value}", layout.cells(0, 1, ENTRY[0] - 1, 1), Pen("yellow"), 0.5
        )
        _draw_orientations_to_come(canvas, layout, piece)
        canvas.blit(blocks.walled(screen, piece.form, size, piece.value), *corner)
        return
    over_red = tuple((x - piece.x, y - piece.y) for x, y in piece.cells if seen.zone.holds((x, y)))
    canvas.blit(blocks.sliding(screen, piece.form, size, over_red), *corner)


def _draw_orientations_to_come(canvas: Canvas, layout: Layout, piece: Piece) -> None:
    """Draw what each further turn would give, in reading order, to the right of the new piece."""
    forms = ORIENTATIONS[piece.shape]
    if not piece.turns_left:
        return
    columns, rows = (4, 2) if len(forms) > 4 else (3, 1)
    room = layout.cells(_TO_COME_FROM, 0, COLUMNS - _TO_COME_FROM, BARRIER_ROW)
    arrow = layout.cells(_TO_COME_FROM - 1, 0, 1, BARRIER_ROW)._replace(height=room.height // rows)
    if rows == 1:  # at full height they would crowd each other, and outdo the piece itself
        room = room.inset(0, layout.cell[1] // 2)
    write(canvas, "▶", arrow, Pen("cyan"), 1)
    inks: list[Ink] = ["cyan"] * piece.turns_left
    draw_miniatures(canvas, forms[piece.turns + 1 :], inks, room, columns, rows)


def draw_hand(
    canvas: Canvas, layout: Layout, seen: Seen, cursor: int, marked: Collection[int]
) -> None:
    """Draw the five shapes on offer. Each has its value beneath it, or beneath the barrier."""
    screen = layout.screen
    size = layout.cell
    indent = 0 if screen.two_colour_cells else size[0] // 2
    for index, (shape, value) in enumerate(zip(seen.hand, seen.values, strict=True)):
        ink: Ink = "red" if index in marked else "white"
        place = layout.cells(index * SLOT_COLUMNS, 0, 3, 1).moved(indent, 0)
        canvas.blit(
            blocks.walled(screen, ORIENTATIONS[shape][0], size, value, ink), place.x, place.y
        )
        label = place.moved(0, (BARRIER_ROW + seen.has_barrier) * size[1])
        canvas.fill(label.inset(-indent, 0), "black")
        label = label.inset(-screen.wide, 0)._replace(
            height=size[1] - (not screen.two_colour_cells)
        )
        if index == cursor:
            canvas.fill(label, "yellow", mark=Mark.DETAIL)
        worth = f"-{CHANGE_PRICE}" if index in marked else str(value)
        write(canvas, worth, label, Pen("black" if index == cursor else "yellow"), 0.5)
