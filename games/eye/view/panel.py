"""Draws the panel beside the board: whose turn it is, a box for each seat, notes and buttons."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from retroplay.games.eye import SEATS
from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.view.counters import counter
from retroplay.games.eye.view.emblem import draw_emblem
from retroplay.games.eye.view.layout import Layout
from retroplay.games.eye.view.pieces import INKS, blit_centred, logo
from retroplay.games.eye.view.table import Table, draw_sliding, draw_still
from retroplay.games.kit.widgets import footer, page
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_heading, fonts_of, width_of, write

Wordings = tuple[str, ...]
"""Ways to say one thing, longest first. The first that fits is used."""

WHITE, CYAN, YELLOW, BLACK = (Pen(ink) for ink in ("white", "cyan", "yellow", "black"))
TIMES = "\N{MULTIPLICATION SIGN}"
_EMBLEM = 32
_MOST_CONTROLLED = len(board.COLOURS) - 1


class Note(NamedTuple):
    """Two lines in the panel: a heading and its detail."""

    heading: Wordings
    detail: Wordings
    ground: Ink | None = None


class _SeatStatus(NamedTuple):
    """The contents of one seat's status box, and the key under which its picture is cached."""

    seat: int
    computer: bool
    label: str
    pips: str
    controlled: tuple[int, ...]
    lettered: bool


def write_fitting(canvas: Canvas, wordings: Wordings, rect: Rect, pen: Pen) -> None:
    """Write the first wording that fits, in the machine's font for prose."""
    words, font = _fitting(canvas.screen, wordings, rect.width)
    write(canvas, words, rect, pen, 0.5, font)


@lru_cache(maxsize=256)
def _fitting(screen: Screen, wordings: Wordings, width: int) -> tuple[str, str]:
    fonts = fonts_of(screen)
    prose = screen.style.prose_font
    narrowest = fonts[-1]
    fitting = (words for words in wordings if width_of(screen, words, narrowest) <= width)
    return next(fitting, wordings[-1]), prose if prose in fonts else narrowest


def lines_in(rect: Rect, count: int, line: int) -> list[Rect]:
    """Return rectangles for some lines of text, centred in `rect` from top to bottom."""
    top = rect.y + (rect.height - count * line) // 2
    return [rect._replace(y=top + number * line, height=line) for number in range(count)]


def draw_position(
    canvas: Canvas, layout: Layout, table: Table, heading: str, lettered: bool
) -> None:
    """Draw the table and the status beside it.

    Between most frames, only a sliding counter changes.
    """
    canvas.blit(_still_position(layout, table.still, heading, lettered))
    draw_sliding(canvas, layout, table)


@lru_cache(maxsize=1)
def _still_position(layout: Layout, table: Table, heading: str, lettered: bool) -> Canvas:
    canvas = Canvas(layout.rosette.screen)
    draw_still(canvas, layout, table, lettered)
    _draw_status(canvas, layout, table, heading, lettered)
    return canvas


def _draw_status(
    canvas: Canvas, layout: Layout, table: Table, heading: str, lettered: bool
) -> None:
    """Draw the logo or a `heading`, the turn, the seats and the facts."""
    state = table.state
    screen = canvas.screen
    if layout.logo.height and heading:
        draw_heading(canvas, heading, layout.logo.inset(1, 3), screen.style.figures, pen=YELLOW)
    elif layout.logo.height:
        side, top = (0, 0) if screen.celled else (screen.across(5), 2)
        width = min(layout.logo.width - 2 * side, screen.across(78))
        blit_centred(
            canvas, logo(screen, width, 22), (layout.logo.centre[0], layout.logo.y + top + 11)
        )
    _draw_turn(canvas, layout, state)
    for seat, box in enumerate(layout.seats):
        status = _seat_status(state, table.colours, seat, lettered)
        canvas.blit(_status_box(screen, box.width, box.height, layout.line, status), box.x, box.y)
    _draw_facts(canvas, layout, table)


def _draw_turn(canvas: Canvas, layout: Layout, state: State) -> None:
    first, second = lines_in(layout.turn, 2, layout.line)
    if state.over:
        result = "A DRAW" if state.winner is None else f"{SEATS[state.winner].upper()} WINS"
        write(canvas, result, first, WHITE, 0.5)
        write(canvas, "GAME OVER", second, YELLOW, 0.5)
        return
    write(canvas, f"{SEATS[state.turn].upper()} TO GO", first, WHITE, 0.5)
    pips = "●" * state.moves_left + "○" * (state.allowance - state.moves_left)
    write_fitting(
        canvas, ("Setting up" if state.stage == "setup" else f"MOVES {pips}",), second, YELLOW
    )


def _seat_status(state: State, colours: Sequence[int], seat: int, lettered: bool) -> _SeatStatus:
    """Given a preview's `colours`, the meter shows the count after that wheel step."""
    home = min(sum(colours[square] == seat for square in state.counters[seat]), state.needed)
    rivals = sum(colours[square] == seat for square in state.occupied - state.counters[seat])
    if seat in state.out:
        label = "OUT"
        pips = ""
    elif state.stage == "setup":
        label = "" if state.to_place[seat] else "READY"
        pips = "●" * state.to_place[seat]
    elif state.players > 2 and rivals:
        label = "BLOCK" if home == state.needed else "HOME"
        pips = "●" * home + "○" * (state.needed - home) + TIMES
    else:
        label = "HOME"
        pips = "●" * home + "○" * (state.needed - home)
    return _SeatStatus(
        seat, seat in state.computers, label, pips, tuple(state.controlled_by(seat)), lettered
    )


@lru_cache(maxsize=64)
def _status_box(screen: Screen, width: int, height: int, line: int, status: _SeatStatus) -> Canvas:
    """Draw one box: the seat's counter and name, its meter, and the colours that it controls."""
    sprite = Canvas(screen, (width, height))
    ink = INKS[status.seat]
    framed = height >= 2 * line + 10 and not screen.celled
    room = sprite.rect
    if framed:
        page.draw_panel(sprite, room, ink)
        rings = len(screen.style.panel.rings)
        room = room.inset(rings * screen.dot, rings)
    icon = 2 * screen.column if screen.wide or screen.two_colour_cells else screen.across(15)
    bar = Rect(room.x + icon, room.y, room.width - icon, line)
    sprite.fill(bar, ink, -(screen.celled and screen.wide and ink == "blue"))
    name = SEATS[status.seat].upper()
    wordings = (f"{name} CPU", f"{name[:3]} CPU") if status.computer else (name,)
    write_fitting(
        sprite, wordings, bar.inset(screen.dot, 0), BLACK if ink in ("yellow", "green") else WHITE
    )
    middle = (12, 4) if screen.two_colour_cells else (room.x + icon // 2, room.y + 8)
    blit_centred(sprite, counter(screen, status.seat, 4.6), middle)

    meter = bar._replace(y=bar.bottom + 1, height=line - screen.celled)
    slots = Rect(bar.x, meter.bottom, bar.width, min(room.bottom - meter.bottom, 8))
    if slots.height < 4:
        taken = min(len(status.controlled), 4) * screen.column
        meter = meter._replace(width=meter.width - taken)
        slots = Rect(meter.right, meter.y, taken, 8)
    wordings = f"{status.label} {status.pips}".strip(), status.pips or status.label
    write_fitting(sprite, wordings, meter, YELLOW if status.label == "BLOCK" else WHITE)
    _draw_controlled(sprite, slots, status)
    return sprite.finished()


def _draw_controlled(sprite: Canvas, rect: Rect, status: _SeatStatus) -> None:
    """Draw a slot for each colour that the seat controls, and empty ones if there is room."""
    screen = sprite.screen
    count = len(status.controlled)
    slots = max(min(rect.width // screen.column, _MOST_CONTROLLED), count, 1)
    pitch = min(rect.width // slots, screen.column)
    left = rect.x + (0 if screen.celled else (rect.width - slots * pitch) // 2)
    for slot in range(slots if pitch else 0):
        place = Rect(
            left + slot * pitch,
            rect.y + (rect.height > 5),
            pitch - screen.dot,
            min(rect.height - 1, 6),
        )
        if slot >= count:
            sprite.outline(place, "navy", mark=Mark.PLAIN)
        elif status.lettered and rect.height >= 7 and pitch == screen.column:
            colour = status.controlled[slot]
            sprite.text(
                board.LETTERS[colour],
                place.centre[0],
                rect.y,
                INKS[colour],
                style="small",
                align=0.5,
            )
        else:
            sprite.fill(place, INKS[status.controlled[slot]], mark=Mark.DETAIL)


def _draw_facts(canvas: Canvas, layout: Layout, table: Table) -> None:
    """Name the pattern or the coming swap, and the colour under the cursor."""
    first, second = lines_in(layout.facts, 2, layout.line)
    state = table.state
    pattern = board.pattern_name(table.phase).capitalize()
    on_a_square = isinstance(table.cursor, int)
    swap = f"Swap in {state.moves_to_swap}" if state.moves_to_swap and not state.over else ""
    if swap and on_a_square and not table.preview:
        write_fitting(canvas, (swap,), first, YELLOW)
    else:
        write_fitting(canvas, (pattern, pattern.split()[0]), first, CYAN)
    if isinstance(table.cursor, int) and not table.preview:
        colour = board.COLOURS[table.colours[table.cursor]]
        write_fitting(
            canvas,
            (f"On {colour} {board.square_name(table.cursor)}", f"On {colour}"),
            second,
            WHITE,
        )
    else:
        write_fitting(canvas, (swap,), second, YELLOW)


def draw_note(canvas: Canvas, rect: Rect, line: int, note: Note) -> None:
    if note.ground:
        screen = canvas.screen
        canvas.fill(
            rect._replace(
                height=rect.height - (screen.celled and screen.wide and rect.height > 16)
            ),
            note.ground,
            mark=Mark.DETAIL,
        )
    pen = BLACK if note.ground else CYAN
    for wordings, place in zip(note[:2], lines_in(rect.inset(1, 0), 2, line), strict=True):
        write_fitting(canvas, wordings, place, pen)


def draw_button(
    canvas: Canvas, rect: Rect, label: str, selected: bool, usable: bool = True
) -> None:
    """Draw a button in the house style. One that cannot be used now is only a dim label."""
    canvas.blit(
        _button(canvas.screen, rect.width, rect.height, label, selected, usable), rect.x, rect.y
    )


@lru_cache(maxsize=24)
def _button(
    screen: Screen, width: int, height: int, label: str, selected: bool, usable: bool
) -> Canvas:
    canvas = Canvas(screen, (width, height))
    face = canvas.rect if screen.two_colour_cells else canvas.rect.inset(screen.dot, 1)
    if usable or selected:
        page.draw_button(canvas, face, label, selected)
    else:
        canvas.outline(face, "navy", mark=Mark.PLAIN)
        write(
            canvas, label, face.inset(2, 0), Pen("navy" if screen.two_colour_cells else "grey"), 0.5
        )
    return canvas.finished()


def draw_card(canvas: Canvas, layout: Layout, heading: str, words: str, bottom: int) -> Rect:
    """Draw a card in the panel's place, down to the line `bottom`.

    Return the room below its heading.
    """
    screen = canvas.screen
    room = layout.panel._replace(height=bottom - layout.panel.y)
    if not screen.celled:
        page.draw_panel(canvas, room)
        rings = len(screen.style.panel.rings)
        room = room.inset(rings * screen.dot, rings)
    bar = room._replace(height=layout.line + (not screen.two_colour_cells))
    canvas.fill(bar, "yellow", mark=Mark.DETAIL)
    write(canvas, heading, bar.inset(1, 0), BLACK, 0.5)
    room = Rect(room.x, bar.bottom, room.width, room.bottom - bar.bottom)
    if words:
        inner = room.inset(screen.dot * (not screen.wide), 1)
        spare = inner.height - page.set_paragraph(screen, words, inner.width, inner.height).height
        if spare >= _EMBLEM + 16:
            across = screen.snapped(min(screen.across(48), room.width - screen.column) // 2) * 2
            left = (
                screen.snapped(room.centre[0] - across // 2)
                if screen.two_colour_cells
                else room.centre[0] - across // 2
            )
            draw_emblem(canvas, Rect(left, room.y + 8, across, _EMBLEM))
            inner = inner.moved(0, _EMBLEM + 12)
            spare = 0
        page.draw_paragraph(canvas, words, inner.moved(0, max(spare, 0) // 2), "white")
    return room


def draw_foot(
    canvas: Canvas, layout: Layout, message: str, urgent: bool, keys: footer.KeyHelp
) -> None:
    """Draw the line of words under the board and, if the layout has room for them, the keys."""
    write_fitting(canvas, (message,), layout.message, YELLOW if urgent else WHITE)
    if layout.keys:
        footer.draw_key_help(canvas, keys, layout.keys)
