"""Draws the whole play screen: the table, the panel beside it, and a line of words."""

from functools import lru_cache
from typing import NamedTuple

from retroplay.games.eye import SEATS
from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.view.cards import Card, card_sprite
from retroplay.games.eye.view.colours import colour_name
from retroplay.games.eye.view.layout import Layout, layout_for
from retroplay.games.eye.view.lettering import least_width, write_fitting
from retroplay.games.eye.view.logo import logo
from retroplay.games.eye.view.table import Table, draw_moving, draw_still
from retroplay.games.kit.widgets import page
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import fonts_of, wrapped, write

_LONGEST_FACT = "STRAIGHT LINE"
_LONGEST_SQUARE = "YELLOW SQUARE"


class Panel(NamedTuple):
    """What is shown beside the table."""

    players: tuple[str, ...]
    """What each seat's card says of its player."""
    patterned: bool
    """True to give each colour its pattern, for colour-blind players."""
    message: str = ""
    urgent: bool = False
    button: str = ""
    """The button's label, or nothing if there is no button."""
    usable: bool = True


def draw_screen(canvas: Canvas, table: Table, panel: Panel) -> None:
    """Draw everything. Between most frames of a move, only its counter changes."""
    layout = layout_for(canvas.screen, table.state.players)
    canvas.blit(_still(layout, table.still, panel))
    draw_moving(canvas, layout, table)


@lru_cache(maxsize=1)
def _still(layout: Layout, table: Table, panel: Panel) -> Canvas:
    screen = layout.plan.screen
    canvas = Canvas(screen)
    draw_still(canvas, layout, table, panel.patterned)
    if layout.logo.height:
        _draw_logo(canvas, layout.logo)
    _draw_turn(canvas, layout.turn, table.state)
    for seat, (player, place) in enumerate(zip(panel.players, layout.cards, strict=False)):
        card = Card.of(table, seat, player, panel.patterned)
        sprite = card_sprite(screen, place.width, place.height, layout.line, card)
        canvas.blit(sprite, place.x, place.y)
    _draw_facts(canvas, layout, table)
    if panel.button:
        end = layout.buttons["end"]
        selected = "end" in (table.cursor, table.about_to_move)
        button = _button(screen, end.width, end.height, panel.button, selected, panel.usable)
        canvas.blit(button, end.x, end.y)
    _draw_message(canvas, layout, panel.message, "yellow" if panel.urgent else "white")
    return canvas


def _draw_logo(canvas: Canvas, room: Rect) -> None:
    screen = canvas.screen
    height = room.height - 2
    width = min(room.width - 4 * screen.dot, screen.across(height * 3.5))
    canvas.blit(logo(screen, width, height), room.centred(width).x, room.bottom - height)


def _draw_turn(canvas: Canvas, room: Rect, state: State) -> None:
    if state.over:
        heading = "A DRAW" if state.winner is None else f"{SEATS[state.winner].upper()} WINS"
        detail = "GAME OVER"
    else:
        heading = f"{SEATS[state.turn].upper()} TO GO"
        detail = "1 MOVE LEFT" if state.moves_left == 1 else f"{state.moves_left} MOVES LEFT"
    first, second = room.rows(2)
    write(canvas, heading, first, Pen("white"), 0.5)
    write_fitting(canvas, ("SETTING UP" if state.stage == "setup" else detail,), second, "yellow")


def _draw_facts(canvas: Canvas, layout: Layout, table: Table) -> None:
    """Name the pattern, and then the coming swap or else the colour under the cursor."""
    state = table.state
    screen = canvas.screen
    pattern = board.pattern_name(table.phase).upper()
    write_fitting(canvas, (pattern, pattern.split()[0]), layout.pattern, "grey", like=_LONGEST_FACT)
    place = layout.under_cursor
    if state.moves_to_swap and not state.over:
        wordings = (f"SWAP IN {state.moves_to_swap}", f"SWAP {state.moves_to_swap}")
        write_fitting(canvas, wordings, place, "yellow", like=_LONGEST_FACT)
    elif isinstance(table.cursor, int):
        colour = colour_name(screen, table.colours[table.cursor]).upper()
        roomy = least_width(screen, _LONGEST_SQUARE) <= place.width
        words = f"{colour} SQUARE" if roomy else f"ON {colour}"
        write_fitting(canvas, (words, colour), place, "white", like=_LONGEST_FACT)


@lru_cache(maxsize=24)
def _button(
    screen: Screen, width: int, height: int, label: str, selected: bool, usable: bool
) -> Canvas:
    """Draw the button. One that cannot be used now is only a dim label in an outline."""
    sprite = Canvas(screen, (width, height))
    face = sprite.rect.inset(0, 1).cut_left(2 if screen.two_colour_cells else 0)[1]
    if not (usable or selected):
        sprite.outline(face, "grey", -1, Mark.PLAIN)
        write(sprite, label, face.inset(2, 0), Pen("grey"), 0.5)
    elif screen.shading != "continuous":
        sprite.fill(face, "yellow" if selected else "cyan")
        if selected:
            sprite.outline(face.inset(1, 1), "black")
        write(sprite, label, face, Pen("black"), 0.5)
    else:
        page.draw_button(sprite, face, label, selected)
    return sprite.finished()


def _draw_message(canvas: Canvas, layout: Layout, message: str, ink: Ink) -> None:
    screen = canvas.screen
    rows = layout.message.rows(layout.message.height // layout.line)
    lines: tuple[str, ...] = (message,)
    if len(rows) > 1:
        lines = wrapped(screen, message, layout.message.width, fonts_of(screen)[-1])
        lines = (lines[0], " ".join(lines[1:]))
    for line, row in zip(lines, rows, strict=True):
        write_fitting(canvas, (line,), row, ink)
