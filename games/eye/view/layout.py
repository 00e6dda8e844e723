"""Lays out the play screen for a screen's size, pixel shape and colour cells."""

from dataclasses import dataclass
from functools import lru_cache
from math import hypot

from retroplay.games.eye.rules import board
from retroplay.games.eye.view.rosette import Rosette, rosette
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen

Spot = int | str
"""What the cursor can be on: a square, one of `board.STEPS`, "end" or "options"."""

_PANEL_BUTTONS = ("end", "options")
_PANEL_COLUMNS = 10
_WIDE_PANEL_COLUMNS = 13
_LOGO = 24


@dataclass(frozen=True, eq=False)
class Layout:
    rosette: Rosette
    board: Rect
    buttons: dict[str, Rect]
    panel: Rect
    """All the room beside or below the board. The rectangles from `logo` to `facts` share it."""
    line: int
    """The height of a line of the panel's text."""
    logo: Rect
    turn: Rect
    seats: list[Rect]
    last_turn: Rect
    alert: Rect
    facts: Rect
    message: Rect
    keys: Rect | None

    def centre(self, spot: Spot) -> tuple[int, int]:
        if isinstance(spot, str):
            return self.buttons[spot].centre
        x, y = self.rosette.patches[spot].centre
        return self.board.x + x, self.board.y + y

    def spot_at(self, x: int, y: int) -> Spot | None:
        square = self.rosette.square_at(x - self.board.x, y - self.board.y)
        buttons = (name for name, rect in self.buttons.items() if rect.contains(x, y))
        return next(buttons, None) if square is None else square

    def steered(self, spot: Spot, right: int, down: int) -> Spot:
        """Return the nearest spot in a direction, favouring a straight line.

        From the board, the panel's buttons are chosen last, or they would bar the way to the
        wheels.
        """
        x, y = self.centre(spot)
        length = hypot(right, down)
        aspect = self.rosette.screen.aspect
        costs: dict[Spot, tuple[bool, bool, float]] = {}
        for other in (*board.SQUARES, *self.buttons):
            to_x, to_y = self.centre(other)
            across = (to_x - x) * aspect
            downward = to_y - y
            ahead = (across * right + downward * down) / length
            aside = abs(across * down - downward * right) / length
            if ahead > 2:
                leaves_the_board = other in _PANEL_BUTTONS and spot not in _PANEL_BUTTONS
                costs[other] = leaves_the_board, aside > 2 * ahead, ahead + 1.5 * aside
        return min(costs, key=costs.__getitem__, default=spot)


@lru_cache(maxsize=4)
def layout_for(screen: Screen, players: int) -> Layout:
    return _upright(screen, players) if screen.portrait else _sideways(screen, players)


def _wheel_buttons(screen: Screen, area: Rect) -> dict[str, Rect]:
    """Place the wheel buttons in the board's corners: A above, B below, clockwise on the right."""
    height = 24 if area.height < 200 else 32
    width = height // 8 * screen.column + (2 if screen.wide and not screen.celled else 0)
    return {
        f"{wheel} {way}": Rect(x, y, width, height)
        for wheel, y in (("a", area.y), ("b", area.bottom - height))
        for way, x in (("acw", area.x), ("cw", area.right - width))
    }


def _sideways(screen: Screen, players: int) -> Layout:
    column = screen.column
    foot = 8 if screen.celled else 10 if screen.height < 240 else 12
    height = screen.height - 2 * foot
    least_panel = column * (_WIDE_PANEL_COLUMNS if screen.wide else _PANEL_COLUMNS)
    width = screen.snapped(min(screen.across(height) + column - 1, screen.width - least_panel))
    side = min(height, round(width * screen.aspect) + 4)
    area = Rect(0, (height - side) // 2, width, side)

    room = screen.snapped(screen.width - width)
    panel_width = room if room <= least_panel else min(room - column, 15 * column)
    x = screen.width - (room + panel_width) // 2
    panel = Rect(screen.snapped(x + column - 1) if screen.celled else x, 0, panel_width, height)

    line = 8 if screen.celled else 9 if height < 200 else 11
    unit, air = (8, 0) if screen.celled else (1, 1 if height < 200 else 3)
    spare = height - 8 * line - 16 - 6 * air
    logo = _LOGO if spare - _LOGO >= players * 3 * line else 0
    pitch = min((spare - logo) // players // unit * unit, 4 * line)
    padding = min((spare - logo - players * pitch) // unit * unit, 8)
    turn = panel._replace(y=logo + air, height=2 * line)
    seats = [
        panel._replace(y=turn.bottom + air + seat * pitch, height=pitch - air)
        for seat in range(players)
    ]
    facts = panel._replace(y=height - 16 - air - 2 * line, height=2 * line)
    alert = panel._replace(
        y=facts.y - air - 2 * line - padding - air, height=2 * line + padding + air
    )
    last_turn = (seats[-1].bottom + alert.y - 2 * line) // 2 // unit * unit
    half = screen.snapped(panel_width // 2)
    return Layout(
        rosette=rosette(screen, area.width, area.height, screen.two_colour_cells),
        board=area,
        buttons={
            **_wheel_buttons(screen, area),
            "end": Rect(panel.x, height - 16, half - 8 * screen.two_colour_cells, 16),
            "options": Rect(panel.x + half, height - 16, panel_width - half, 16),
        },
        panel=panel,
        line=line,
        logo=panel._replace(height=logo),
        turn=turn,
        seats=seats,
        last_turn=panel._replace(y=last_turn, height=2 * line),
        alert=alert,
        facts=facts,
        message=Rect(0, height - (screen.celled and screen.wide), screen.width, foot),
        keys=Rect(0, screen.height - foot, screen.width, foot),
    )


def _upright(screen: Screen, players: int) -> Layout:
    line = 11
    pitch = 38 if players == 2 else 28
    rows = (players + 1) // 2
    below = rows * pitch + 2 * (2 * line + 3)
    side = min(round(screen.width * screen.aspect), screen.height - below - 12)
    area = Rect(0, 0, screen.width, side)
    panel = Rect(2, screen.height - below, screen.width - 4, below)
    third = panel.width // 3
    half = panel.width // 2
    notes = panel.y + rows * pitch
    foot = screen.height - 23
    return Layout(
        rosette=rosette(screen, area.width, area.height, own_cells=False),
        board=area,
        buttons={
            **_wheel_buttons(screen, area),
            "end": Rect(panel.x + third, foot, third, 22),
            "options": Rect(panel.x + 2 * third, foot, third, 22),
        },
        panel=panel,
        line=line,
        logo=panel._replace(height=0),
        turn=Rect(panel.x, panel.y + rows * pitch // 2 - line - 1, third - 2, 2 * line),
        seats=[
            Rect(
                panel.x + third * (1 + seat % 2) + 1,
                panel.y + seat // 2 * pitch,
                third - 2,
                pitch - 2,
            )
            for seat in range(players)
        ],
        last_turn=Rect(panel.x, notes + 1, half, 2 * line),
        alert=Rect(panel.x + half, notes, half - 2, 2 * line + 3),
        facts=Rect(panel.x, foot, third - 2, 2 * line),
        message=Rect(0, panel.y - 12, screen.width, 11),
        keys=None,
    )
