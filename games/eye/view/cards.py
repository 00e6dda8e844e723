"""Draws a seat's card: who plays it, who stands on its colour, and which colours it controls."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from retroplay.games.eye import SEATS
from retroplay.games.eye.rules import board
from retroplay.games.eye.view.colours import (
    INKS,
    inks_on,
    is_stippled,
    lettering_on,
    pattern,
    shade_of,
)
from retroplay.games.eye.view.counters import SEAT_SHADES, counter
from retroplay.games.eye.view.lettering import least_width, write_fitting
from retroplay.games.eye.view.sprites import blit_centred
from retroplay.games.eye.view.table import Table
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import drawn, stretched
from retroplay.platforms.drawing.rect import Rect, rounded_down
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import write

_COUNTER_RADIUS = 3.9
_EMBLEMS = (
    ".####. ##..## #....# #....# ##..## .####.",
    "##..## ###### .####. .####. ###### ##..##",
    "..##.. ..##.. .####. .####. ###### ######",
    "..##.. ..##.. ###### ###### ..##.. ..##..",
)
"""The seats' shapes in one colour, for a card's heading."""
_LONGEST_PROGRESS = "0 OF 4 HOME"
_BLOCKED = ("BLOCKED",)


class Card(NamedTuple):
    seat: int
    player: str
    """Who plays the seat, if there is anything to say."""
    progress: tuple[str, ...]
    """How the seat stands, in wordings from the longest down."""
    standing: tuple[int | None, ...]
    """The seat on each square of its colour: its own counters, then nobody, then rivals."""
    controlled: tuple[int, ...]
    to_place: int
    threatens: bool
    patterned: bool

    @classmethod
    def of(cls, table: Table, seat: int, player: str, patterned: bool) -> "Card":
        """During a wheel's preview, the card shows how the seat would stand after the step."""
        state = table.state
        colours = table.colours
        owners = [state.owner(square) for square in board.SQUARES if colours[square] == seat]
        standing = sorted(owners, key=lambda owner: (owner != seat, owner is not None))
        home = min(owners.count(seat), state.needed)
        count: tuple[str, ...] = (
            f"{home} OF {state.needed} HOME",
            f"{home}/{state.needed} HOME",
            f"{home} HOME",
        )
        if seat in state.out:
            return cls(seat, player, ("IS OUT",), (), (), 0, False, patterned)
        if home == state.needed and set(owners) - {seat, None}:
            count = _BLOCKED
        controlled = tuple(state.controlled_by(seat))
        threatens = table.threatening == seat
        to_place = state.to_place[seat]
        return cls(seat, player, count, tuple(standing), controlled, to_place, threatens, patterned)


class _Rows(NamedTuple):
    """The places in a card's body. In a low card, `label` and `swatches` are one row."""

    progress: Rect
    standing: Rect
    label: Rect
    swatches: Rect


@lru_cache(maxsize=64)
def card_sprite(screen: Screen, width: int, height: int, line: int, card: Card) -> Canvas:
    sprite = Canvas(screen, (width, height))
    in_cells = screen.two_colour_cells
    head, body = sprite.rect.cut_top(line if in_cells else line + 1)
    body = body.inset(8 if in_cells else screen.across(3.5), 0)
    # In cells, the frame's foot takes a whole row, so a card with none to spare goes without.
    rows_needed = 2 if _fits_abreast(screen, body) else 3
    has_foot = not in_cells or body.height > rows_needed * line
    if has_foot:
        body = body.cut_bottom(8 if in_cells else 2)[1]
    _draw_frame(sprite, card, head, has_foot)
    _draw_head(sprite, card, head)
    if not card.standing:
        write_fitting(sprite, card.progress, body, "grey")
        return sprite.finished()
    rows = _rows(screen, body, line)
    ink: Ink = "yellow" if card.progress == _BLOCKED else "white"
    abreast = rows.progress.y == rows.standing.y
    write_fitting(sprite, card.progress, rows.progress, ink, 0 if abreast else 0.5)
    _draw_standing(sprite, card, rows.standing)
    _draw_holdings(sprite, card, rows.label, rows.swatches)
    return sprite.finished()


def _fits_abreast(screen: Screen, body: Rect) -> bool:
    """Whether a seat's progress and its four squares fit on one row."""
    return body.width > least_width(screen, _LONGEST_PROGRESS) + 4 * _slot_size(screen)[0]


def _rows(screen: Screen, body: Rect, line: int) -> _Rows:
    """Share a body out in four rows, three or two, as its size allows."""
    slot_width, slot_height = _slot_size(screen)
    if screen.two_colour_cells and body.height >= 4 * line:
        progress, rest = body.cut_top(body.height - 3 * line)
        standing, label, swatches = rest.rows(3)
        return _Rows(progress, standing, label.moved(0, 1), swatches)
    if body.height >= 3 * line + slot_height + 2:
        return _Rows(*body.rows(4))
    if body.height >= 2 * line + slot_height - 1 and not _fits_abreast(screen, body):
        progress, standing, label = body.rows(3, unit=screen.unit)
        return _Rows(progress, standing, label, label)
    half = rounded_down(body.height // 2, screen.unit.down)
    standing, progress = body.cut_top(half)[0].cut_right(4 * slot_width)
    label = body.cut_bottom(half)[0]
    return _Rows(progress, standing, label, label)


def _slot_size(screen: Screen) -> tuple[int, int]:
    if screen.two_colour_cells:
        return 8, 8
    if screen.shading == "continuous":
        return screen.across(11), 11
    return (5, 8) if screen.wide else (10, 10)


def _draw_frame(sprite: Canvas, card: Card, head: Rect, has_foot: bool) -> None:
    screen = sprite.screen
    ink = INKS[card.seat]
    if screen.two_colour_cells:
        shade = min(SEAT_SHADES[card.seat], 0) + shade_of(screen, card.seat)
        outer = sprite.rect.cut_left(2)[1].cut_bottom(2 if has_foot else 1)[1]
        inner = outer.inset(2, 0).cut_bottom(2 if has_foot else 0)[1]
        sprite.fill(outer, ink, shade)
        sprite.fill(inner.cut_top(head.height)[1], "black")
        return
    sprite.fill(sprite.rect, "black")
    sprite.outline(sprite.rect, ink)
    gloss = np.linspace(0.4, -0.7, head.height)[:, None]
    sprite.fill(head, ink, gloss if screen.shading == "continuous" else 0)


def _draw_head(sprite: Canvas, card: Card, head: Rect) -> None:
    """Write the seat's colour and, at the right, its player or a warning, which comes first."""
    screen = sprite.screen
    ink = lettering_on(INKS[card.seat])
    if screen.two_colour_cells:
        head = head.cut_left(6)[1].cut_right(1)[1]  # the first cell is partly black
    if screen.wide:
        badge, room = head.cut_left(7, 1)
        blit_centred(sprite, counter(screen, card.seat, _COUNTER_RADIUS), badge.centre)
    else:
        shape = stretched(drawn(_EMBLEMS[card.seat]), screen.dot)
        badge, room = head.cut_left(9 * screen.dot, 2 * screen.dot)
        place = badge.centred(shape.shape[1], len(shape))
        sprite.paint(shape, place.x + screen.dot, place.y, ink, mark=Mark.TEXT)
    room = room.cut_right(2 * screen.dot if not screen.wide else 1)[1]
    colour = SEATS[card.seat].upper()
    tag = "DANGER" if card.threatens else card.player.upper().strip()
    if least_width(screen, f"{colour}  {tag}") > room.width:
        tag = tag.partition(" ")[0]
    while least_width(screen, tag) > room.width:
        tag = tag[:-1]
    if card.threatens:
        whole = sprite.rect.cut_top(head.height)[0]
        plate = whole.cut_right(least_width(screen, tag) + 2 * screen.dot, unit=screen.unit)[0]
        mark = Mark.FLASHING if screen.two_colour_cells else Mark.PLAIN
        sprite.fill(plate, "yellow" if INKS[card.seat] != "yellow" else "white", mark=mark)
        write_fitting(sprite, (tag,), plate, "black")
        room = room._replace(width=plate.x - room.x - screen.dot)
    elif tag:
        place, room = room.cut_right(least_width(screen, tag), 3 * screen.dot)
        write_fitting(sprite, (tag,), place, ink, 1)
    if least_width(screen, colour) <= room.width:
        write(sprite, colour, room, Pen(ink))


def _places(screen: Screen, room: Rect, count: int, width: int) -> list[Rect]:
    """Return places in a row in the middle of `room`, with gaps between them if they can be had."""
    gap = screen.column if screen.two_colour_cells else screen.across(4)
    if count * (width + gap) - gap > room.width:
        gap = 0
        width = min(width, room.width // count)
    row = room.centred(count * (width + gap) - gap, unit=screen.unit)
    return [Rect(row.x + n * (width + gap), row.y, width, row.height) for n in range(count)]


def _draw_standing(sprite: Canvas, card: Card, room: Rect) -> None:
    screen = sprite.screen
    width, height = _slot_size(screen)
    room = room.centred(height=height, unit=screen.unit)
    places = _places(screen, room, len(card.standing), width)
    for seat, place in zip(card.standing, places, strict=True):
        if seat is not None:
            blit_centred(sprite, counter(screen, seat, _COUNTER_RADIUS), place.centre)
        elif card.patterned:
            _draw_swatch(sprite, place.inset(0, (height - 8) // 2), card.seat, patterned=True)
        else:
            right, down = screen.offsets(width, height, width / 2, height / 2)
            diamond = abs(right) + abs(down) < height * 0.42
            shade = shade_of(screen, card.seat)
            sprite.paint(diamond, place.x, place.y, INKS[card.seat], shade, Mark.DETAIL)


def _draw_holdings(sprite: Canvas, card: Card, label: Rect, swatches: Rect) -> None:
    """Say how many counters are still in hand or, after the set-up, show the colours controlled."""
    screen = sprite.screen
    if card.to_place:
        both = Rect(label.x, label.y, label.width, swatches.bottom - label.y)
        place = both.centred(height=label.height)
        write_fitting(sprite, (f"{card.to_place} TO PLACE",), place, "grey")
        return
    if not card.controlled:
        if label == swatches:
            write_fitting(
                sprite, ("CONTROLS NOTHING", "CONTROLS NONE", "NO COLOURS"), label, "grey"
            )
        else:
            write_fitting(sprite, ("CONTROLS",), label, "grey")
            write_fitting(sprite, ("NOTHING",), swatches.moved(0, 1), "grey")
        return
    width = screen.column if screen.two_colour_cells else screen.across(9)
    if label == swatches:
        swatches, label = label.cut_right(len(card.controlled) * width, screen.dot)
    write_fitting(
        sprite, ("CONTROLS", "HAS", ""), label, "grey", 0.5 if label.y < swatches.y else 0
    )
    swatches = swatches.centred(height=min(swatches.height, 9), unit=screen.unit)
    places = _places(screen, swatches, len(card.controlled), width)
    for colour, place in zip(card.controlled, places, strict=True):
        _draw_swatch(sprite, place, colour, card.patterned)


def _draw_swatch(sprite: Canvas, place: Rect, colour: int, patterned: bool) -> None:
    screen = sprite.screen
    ink = inks_on(screen)[colour]
    face = Rect(place.x, place.y + 1, place.width - screen.dot, place.height - 1)
    shade = 2 if patterned and is_stippled(screen, ink) else shade_of(screen, colour)
    sprite.fill(face, ink, shade, Mark.DETAIL)
    if patterned:
        sprite.paint(pattern(screen, colour, face.width, face.height), face.x, face.y, "black")
