"""Beside the board: whose turn it is, a status box for each seat, and the buttons."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from retroplay.games.eye import SEATS, board
from retroplay.games.eye.state import State
from retroplay.games.eye.view.layout import Layout
from retroplay.games.eye.view.pieces import INKS, blit_centred, logo, seat_tone
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.lettering import Style
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen


class _Standing(NamedTuple):
    """All that one status box shows."""

    seat: int
    computer: bool
    label: str
    pips: str
    controlled: tuple[int, ...]
    lettered: bool


def draw_turn(canvas: Canvas, layout: Layout, seen: State, calm: bool) -> None:
    screen, (middle, _), turn = canvas.screen, layout.turn.centre, layout.turn
    if seen.over:
        ink, shade = ("white", 0) if seen.winner is None else seat_tone(screen, seen.winner)
        first, second = ("A", "DRAW") if seen.winner is None else (SEATS[seen.winner].upper(), "WINS")
        top = layout.logo.y + (0 if screen.celled else 4)
        canvas.text(first, middle, top + 1, ink, shade, style="big", align=0.5)
        flash = Mark.TEXT if calm or screen.two_colour_cells else Mark.TEXT | Mark.FLASHING
        canvas.text(second, middle, top + 17, "white", style="big", align=0.5, mark=flash)
        return
    width = min(layout.logo.width, screen.across(78))
    blit_centred(
        canvas,
        logo(screen, width, layout.logo.height - screen.two_colour_cells),
        (middle, layout.logo.y + 12 - screen.two_colour_cells),
    )
    who = f"{SEATS[seen.turn].upper()} TO GO"
    style: Style = "bold" if screen.text_width(who, "bold") <= turn.width else "plain"
    canvas.text(who, middle, turn.y + screen.two_colour_cells, "white", style=style, align=0.5)
    line = turn.y + turn.height // 2 + screen.two_colour_cells
    if seen.stage == "setup":
        canvas.text("Setting up", middle, line - screen.two_colour_cells, "cyan", align=0.5)
    else:
        pips = "●" * seen.moves_left + "○" * (seen.allowance - seen.moves_left)
        _labelled_pips(canvas, turn._replace(y=line), "MOVES", pips, ("yellow", 0))


def _labelled_pips(canvas: Canvas, row: Rect, label: str, pips: str, tone: tuple[Ink, int]) -> None:
    screen = canvas.screen
    gap, spare = screen.column // 4, row.width - screen.text_width(label) - screen.text_width(pips)
    if spare < 2 * screen.column or not pips:
        canvas.text(pips or label, row.centre[0], row.y, *tone, align=0.5)
        return
    join = row.x + spare // 2 + screen.text_width(label)
    join = screen.snapped(join + screen.column // 2) if screen.two_colour_cells else join
    canvas.text(label, join - gap, row.y, "cyan", align=1)
    canvas.text(pips, join + gap, row.y, *tone)


def draw_seats(canvas: Canvas, layout: Layout, seen: State, colours: tuple[int, ...], lettered: bool) -> None:
    """`colours` may be a preview's, so that the boxes show what a wheel step would bring home."""
    for seat, box in enumerate(layout.seats):
        home = sum(colours[square] == seat for square in seen.counters[seat])
        if seat in seen.out:
            label, pips = "OUT", ""
        elif seen.stage == "setup":
            label, pips = "PLACE" if seen.to_place[seat] else "READY", "●" * seen.to_place[seat]
        else:
            label, pips = "HOME", "●" * home + "○" * (seen.needed - home)
        standing = _Standing(
            seat, seat in seen.computers, label, pips, tuple(seen.controlled_by(seat)), lettered
        )
        canvas.blit(_status_box(canvas.screen, box.width, box.height, standing), box.x, box.y)


@lru_cache(maxsize=16)
def _status_box(screen: Screen, width: int, height: int, standing: _Standing) -> Canvas:
    sprite, ink, pad = Canvas(screen, (width, height)), INKS[standing.seat], screen.column // 2
    roomy, rich = height >= 40, screen.shading == "continuous"
    band = 8 if screen.two_colour_cells or height < 26 else 11 if roomy and not screen.celled else 9
    sprite.fill(sprite.rect, "night" if rich else "black", -1 if rich else 0)
    sprite.outline(sprite.rect, ink, mark=Mark.PLAIN)
    sprite.fill(
        Rect(0, 0, width, band + screen.two_colour_cells * roomy),
        ink,
        np.linspace(0.5, -0.5, band)[:, None] if rich else 0,
    )
    name_ink: Ink = "black" if ink in ("yellow", "green") else "white"
    top = (band - 6) // 2
    sprite.text(SEATS[standing.seat].upper(), pad, top, name_ink, style="bold")
    if standing.computer:
        small = not screen.wide
        sprite.text("CPU", width - pad // 2 - screen.dot, top + small, name_ink, style="small", align=1)

    row = Rect(
        0, 16 if roomy and screen.two_colour_cells else band + (4 if roomy else 0) + (height >= 26), width, 8
    )
    _labelled_pips(sprite, row, standing.label, standing.pips, seat_tone(screen, standing.seat))
    _draw_controlled(sprite, row.bottom, standing)
    return sprite


def _draw_controlled(sprite: Canvas, top: int, standing: _Standing) -> None:
    screen, column = sprite.screen, sprite.screen.column
    room = sprite.height - top
    if room >= 28:
        sprite.text("CONTROLS", sprite.width // 2, top + (room - 22) // 2, "cyan", align=0.5)
    columns = sprite.width // column - 2
    wide = room >= 16 and len(standing.controlled) <= columns // 2
    slots, pitch = (min(columns // 2, 7), 2 * column) if wide else (7, column)
    height = (
        8
        if room >= 20 and not screen.two_colour_cells
        else 7
        if room >= 12 or screen.two_colour_cells
        else room - 3
    )
    y = (
        sprite.height - (16 if room >= 16 else 8)
        if screen.two_colour_cells
        else sprite.height - height - min(room // 5, 4) - 1
    )
    left = (sprite.width - slots * pitch) // 2
    left = screen.snapped(left) if screen.celled else left
    for slot in range(slots):
        place = Rect(left + slot * pitch, y, pitch - screen.dot, height)
        if slot >= len(standing.controlled):
            if wide:
                sprite.outline(place, "navy", mark=Mark.PLAIN)
        elif standing.lettered:
            colour = standing.controlled[slot]
            sprite.text(board.LETTERS[colour], place.centre[0], y, INKS[colour], style="small", align=0.5)
        else:
            sprite.fill(place, INKS[standing.controlled[slot]], mark=Mark.DETAIL)


def draw_facts(canvas: Canvas, layout: Layout, seen: State, phase: int, pointed_colour: int | None) -> None:
    """The pattern, the coming swap, and the name of the colour under the cursor, which few screens show truly."""
    facts = layout.facts
    lines: list[tuple[str, Ink]] = [(board.pattern_name(phase).capitalize(), "cyan")]
    if pointed_colour is not None:
        lines.append((f"On {board.COLOURS[pointed_colour]}", "white"))
    if seen.moves_to_swap and not seen.over:
        lines.append((f"Swap in {seen.moves_to_swap}", "yellow"))
    spread = len(lines) < 3 and not canvas.screen.two_colour_cells
    top = facts.y + (3 if spread else 8 if not seen.moves_to_swap and canvas.screen.two_colour_cells else 0)
    for number, (line, ink) in enumerate(lines):
        canvas.text(line, facts.centre[0], top + number * (10 if spread else 8), ink, align=0.5)


@lru_cache(maxsize=12)
def button(screen: Screen, label: str, width: int, height: int, lit: bool, usable: bool) -> Canvas:
    sprite = Canvas(screen, (width, height))
    face = sprite.rect.inset(screen.dot, 2 if height <= 16 else 0)
    if screen.two_colour_cells:
        ink: Ink = "yellow" if lit else "white" if usable else "navy"
        sprite.fill(face, ink if lit else "black")
        sprite.outline(face, ink)
        sprite.text(label, width // 2, 4, "black" if lit else ink, align=0.5)
        return sprite
    rich = screen.shading == "continuous"
    if lit or usable:
        sprite.fill(
            face, "yellow" if lit else "navy", np.linspace(0.6, -0.4, face.height)[:, None] if rich else 0
        )
    sprite.bevel(face, "yellow" if lit else "navy", *((1.5, -0.6) if rich else (0, 0)))
    sprite.text(
        label, width // 2, (height - 7) // 2, "black" if lit else "white" if usable else "grey", align=0.5
    )
    return sprite
