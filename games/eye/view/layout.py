"""Lays out the play screen for a screen's size, pixel shape and colour cells."""

from dataclasses import dataclass
from functools import lru_cache

from retroplay.games.eye.view.cursor import Spot
from retroplay.games.eye.view.diamonds import SIDE, diamonds, has_diamonds
from retroplay.games.eye.view.plan import Plan
from retroplay.games.eye.view.rosette import rosette
from retroplay.platforms.drawing.rect import Rect, rounded_down, rounded_up
from retroplay.platforms.drawing.screen import Screen

_LOGO = 24
_LEAST_LOGO = 16


@dataclass(frozen=True, eq=False)
class Layout:
    plan: Plan
    board: Rect
    buttons: dict[str, Rect]
    """The four wheel steps, and "end"."""
    line: int
    """The height of a line of the panel's text."""
    logo: Rect
    turn: Rect
    cards: list[Rect]
    pattern: Rect
    under_cursor: Rect
    message: Rect

    def centre(self, spot: Spot) -> tuple[int, int]:
        if isinstance(spot, str):
            return self.buttons[spot].centre
        x, y = self.plan.patches[spot].centre
        return self.board.x + x, self.board.y + y

    def spot_at(self, x: int, y: int) -> Spot | None:
        square = self.plan.square_at(x - self.board.x, y - self.board.y)
        buttons = (name for name, rect in self.buttons.items() if rect.contains(x, y))
        return next(buttons, None) if square is None else square


@lru_cache(maxsize=4)
def layout_for(screen: Screen, players: int) -> Layout:
    return _upright(screen, players) if screen.portrait else _sideways(screen, players)


def _wheel_buttons(screen: Screen, area: Rect) -> dict[str, Rect]:
    """Place the wheel buttons in the board's corners: A above, B below, clockwise on the right."""
    height = 32 if screen.two_colour_cells or area.height < 230 else 38
    width = 32 if has_diamonds(screen) else max(screen.across(height - 8), 21)
    width = rounded_up(width, screen.unit.across)
    return {
        f"{wheel} {way}": Rect(x, y, width, height)
        for wheel, y in (("a", area.y), ("b", area.bottom - height))
        for way, x in (("acw", area.x), ("cw", area.right - width))
    }


def _least_panel_columns(screen: Screen) -> int:
    if screen.wide:
        return 13
    return 9 if screen.two_colour_cells else 11


def _sideways(screen: Screen, players: int) -> Layout:
    unit = screen.unit
    short = screen.height < 240
    line = 10
    if short:
        line = 8 if screen.celled or screen.wide else 9
    air = 0 if screen.two_colour_cells else line // 4
    plan: Plan
    if has_diamonds(screen):
        area, panel = screen.rect.cut_left(SIDE)
        panel = panel.inset(8, 0)
        message, panel = panel.cut_bottom(2 * line)
        message = message.inset(-8, 0)
        plan = diamonds(screen)
    else:
        message, room = screen.rect.cut_bottom(line + air)
        least_panel = screen.column * _least_panel_columns(screen)
        round_width = room.height if screen.two_colour_cells else screen.across(room.height)
        width = min(round_width, screen.width - least_panel)
        area, panel = room.cut_left(width, air, unit)
        margin = 0 if screen.wide else screen.across(air)
        panel = panel.centred(min(panel.width - 2 * margin, 14 * screen.column), unit=unit)
        if not screen.two_colour_cells:
            area = area.centred(height=min(room.height, round(width * screen.aspect)))
        plan = rosette(screen, area.width, area.height, screen.two_colour_cells)

    narrow = screen.two_colour_cells or screen.wide
    end, panel = panel.cut_bottom(16 if screen.two_colour_cells or not short else 14, air)
    if panel.width * screen.aspect < 96 or narrow:
        facts, panel = panel.cut_bottom(2 * line, air)
        pattern, under_cursor = facts.rows(2)
    else:
        facts, panel = panel.cut_bottom(line, air)
        pattern, under_cursor = facts.cut_left(facts.width * 4 // 7, 4)
    card_lines = 5 if narrow and players < 4 else 4
    spare = panel.height - 2 * line - air - players * (card_lines * line + air)
    logo_height = min(rounded_down(spare, unit.down), _LOGO) if spare >= _LEAST_LOGO else 0
    logo, panel = panel.cut_top(logo_height, air if logo_height else 0)
    turn, panel = panel.cut_top(2 * line, air)
    tallest = players * (7 * line + 2 * air)
    cards = panel.centred(height=min(panel.height, tallest), unit=unit).rows(players, air, unit)
    buttons = {**_wheel_buttons(screen, area), "end": end}
    return Layout(plan, area, buttons, line, logo, turn, cards, pattern, under_cursor, message)


def _upright(screen: Screen, players: int) -> Layout:
    line = 11
    foot, room = screen.rect.inset(2, 0).cut_bottom(2 * line + 2, 1)
    turn, facts, end = foot.columns(3)
    cards, room = room.cut_bottom(44 if players == 2 else 76)
    message, room = room.cut_bottom(line + 2)
    area = room.centred(height=min(room.height, round(room.width * screen.aspect)))
    pattern, under_cursor = facts.inset(0, 1).rows(2)
    return Layout(
        plan=rosette(screen, area.width, area.height, own_cells=False),
        board=area,
        buttons={**_wheel_buttons(screen, area), "end": end},
        line=line,
        logo=foot._replace(height=0),
        turn=turn.inset(0, 1),
        cards=[card for row in cards.rows((players + 1) // 2, 2) for card in row.columns(2, 2)],
        pattern=pattern,
        under_cursor=under_cursor,
        message=message,
    )
