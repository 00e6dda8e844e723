"""Tiles' illustrated help pages."""

from retroplay.games.kit.scene import Context
from retroplay.games.kit.screens.help import HelpPage, HelpPages
from retroplay.games.kit.widgets import page
from retroplay.games.tiles import MATCH_BOARDS
from retroplay.games.tiles.rules import BONUS_GOES, FIRST_BEST_OF_THE_DAY, LOST_COIN_GOES, PLUS_GOES
from retroplay.games.tiles.rules.board import BOMB, BONUS, COVERED, NEWPOS, PLUS
from retroplay.games.tiles.rules.state import Seen
from retroplay.games.tiles.view.faces import cover, face
from retroplay.games.tiles.view.layout import layout_for
from retroplay.games.tiles.view.panels import draw_panels
from retroplay.games.tiles.view.tally import draw_tally
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect, rounded_down
from retroplay.platforms.drawing.screen import Screen

_HUNT = ("###v####", "######<#", "#>##$###", "#####^##")
_SURPRISES = {
    BONUS: f"Bonus: {BONUS_GOES} goes come off your count.",
    PLUS: f"Plus: {PLUS_GOES} goes are added to it.",
    NEWPOS: "NewPos: the coin shows itself, then hides on a new board.",
    BOMB: "Bomb: a new board, and time and goes start again from 0.",
}


def _top(screen: Screen, room: Rect, height: int) -> int:
    """Return the y that centres something `height` high in `room`, on a colour cell if need be."""
    return rounded_down(room.y + max(room.height - height, 0) // 2, screen.unit.down)


def _hunt(canvas: Canvas, room: Rect, context: Context) -> None:
    screen = context.screen
    size = layout_for(screen).grid.tile_size
    width, height = size
    left = screen.snapped(room.centre[0] - width * len(_HUNT[0]) // 2)
    top = _top(screen, room, height * len(_HUNT))
    for row, marks in enumerate(_HUNT):
        for column, mark in enumerate(marks):
            sprite = cover(screen, size) if mark == COVERED else face(screen, mark, size)
            canvas.blit(sprite, left + column * width, top + row * height)


def _surprises(canvas: Canvas, room: Rect, context: Context) -> None:
    screen = context.screen
    size = layout_for(screen).grid.tile_size
    width, height = size
    indent = width + screen.column
    pitch = room.height // len(_SURPRISES)
    left = room.x
    if screen.two_colour_cells:
        pitch = pitch // 8 * 8
    else:
        left += screen.column // 2
    for row, (mark, words) in enumerate(_SURPRISES.items()):
        top = room.y + row * pitch
        text_width = room.right - left - indent
        canvas.blit(face(screen, mark, size), left, top + (pitch - height) // 2)
        lines = page.set_paragraph(screen, words, text_width, pitch).height
        place = Rect(left + indent, top + (pitch - lines) // 2, text_width, lines)
        page.draw_paragraph(canvas, words, place, "white", 0)


def _draw_example(canvas: Canvas, room: Rect, seen: Seen) -> None:
    """Draw the play screen's two panels, showing `seen`."""
    screen = canvas.screen
    plans = layout_for(screen).panels
    width, height = plans[0].rect[2:]
    if screen.portrait:
        top = _top(screen, room, 2 * height + 8)
        corners = [(room.centre[0] - width // 2, y) for y in (top, top + height + 8)]
    else:
        middle = screen.snapped(room.centre[0])
        top = _top(screen, room, height)
        corners = [(middle - screen.column - width, top), (middle + screen.column, top)]
    moved = [
        plan._replace(rect=Rect(*corner, width, height))
        for plan, corner in zip(plans, corners, strict=True)
    ]
    draw_panels(canvas, moved, seen, FIRST_BEST_OF_THE_DAY)


def _draw_match(canvas: Canvas, room: Rect, context: Context) -> None:
    screen = context.screen
    height = min(room.height, 88) // 8 * 8
    width = 12 * screen.column
    left = screen.snapped(room.centre[0]) - width // 2
    place = Rect(left, _top(screen, room, height), width, height)
    seen = Seen(goes=(0,), seconds=(0,), boards=MATCH_BOARDS, tally=((42,), (18,), (65,)))
    draw_tally(canvas, [place], seen)


_PAGES = (
    HelpPage(
        "The hunt",
        "One tile hides a coin. Most of the rest hide an arrow, and arrows never lie. "
        "One that points right means that the coin is further right, in any row.",
        _hunt,
    ),
    HelpPage("Surprises", "", _surprises),
    HelpPage(
        "Scoring",
        "Each tile that you turn is one go. Your score is goes times seconds, so low is good. "
        f"Every day the score to beat starts at {FIRST_BEST_OF_THE_DAY}.",
        lambda canvas, room, _: _draw_example(canvas, room, Seen(goes=(6,), seconds=(12,))),
    ),
    HelpPage(
        "Two players",
        "Take turns, each on your own clock, with a friend or the computer. "
        f"Whoever misses the coin gets {LOST_COIN_GOES} extra goes, and then the lower score wins.",
        lambda canvas, room, _: _draw_example(
            canvas, room, Seen(goes=(4, 3), seconds=(9, 11), turn=2)
        ),
    ),
    HelpPage(
        "Matches",
        f"A match is {MATCH_BOARDS} boards, added up, so luck counts for less.",
        _draw_match,
    ),
)


def how_to_play() -> HelpPages:
    return HelpPages(_PAGES)
