"""The positions of the pit and its panels, for a screen of any shape."""

from functools import lru_cache
from typing import NamedTuple

from retroplay.games.threedris.rules.shapes import Cube
from retroplay.games.threedris.view.perspective import Perspective, looking_down
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen

KEY_ROWS = 7


class Layout(NamedTuple):
    screen: Screen
    pit: Rect
    gauge: Rect
    logo: Rect
    score: Rect
    figures: Rect
    piece: Rect
    """The panel that repeats the falling piece's shape."""
    preview: Rect
    keys: Rect

    @property
    def keys_in_a_column(self) -> bool:
        return self.keys.x > self.pit.x + self.pit.width // 2

    def view(self, size: Cube) -> Perspective:
        return looking_down(self.screen, size, self.pit)


@lru_cache(maxsize=8)
def layout_for(screen: Screen) -> Layout:
    return _upright(screen) if screen.portrait else _landscape(screen)


def _upright(screen: Screen) -> Layout:
    """The portrait layout: one strip above the pit and two below."""
    width = screen.width
    height = screen.height
    side = min(width - 21, height - 102)
    pit = Rect(2, 28, side, side)
    strip = Rect(2, pit.bottom + 2, width - 4, height - pit.bottom - 24)
    figures = strip._replace(width=strip.width * 36 // 100)
    piece = strip._replace(x=figures.right + 2, width=strip.width * 36 // 100)
    return Layout(
        screen,
        pit,
        gauge=Rect(pit.right + 2, pit.y, 15, side),
        logo=Rect(4, 2, 84, 24),
        score=Rect(96, 1, width - 98, 26),
        figures=figures,
        piece=piece,
        preview=strip._replace(x=piece.right + 2, width=strip.right - piece.right - 2),
        keys=Rect(0, strip.bottom, width, 22),
    )


def _landscape(screen: Screen) -> Layout:
    """The landscape layout: a panel at the right, with the keys at its foot or under the pit."""
    column = screen.column
    gauge_width = 8 if screen.wide or screen.two_colour_cells else 12 * screen.dot
    widest = screen.snapped(
        screen.width
        - gauge_width
        - (48 if screen.wide else 56 if screen.celled else 64 * screen.dot)
    )
    width = min(screen.snapped(screen.across(screen.height) + column // 2), widest)
    height = min((int(width * screen.aspect) + 6) // 8 * 8, screen.height)
    if screen.two_colour_cells:
        width = height = min(widest, screen.height) // 16 * 16
    foot = 32 if screen.height - height >= 32 else 0
    panel = Rect(width + gauge_width, 0, screen.width - width - gauge_width, screen.height - foot)

    keys = Rect(0, panel.bottom + 1, screen.width, foot - 2)
    if not foot:
        tall = 48 if screen.two_colour_cells else 7 * KEY_ROWS + 1
        keys = panel._replace(y=panel.bottom - tall, height=tall)
    logo = panel._replace(height=24 if foot else 16)
    score = panel._replace(y=logo.bottom, height=16 + 8 * bool(foot))
    figures = panel._replace(y=score.bottom, height=48 if foot else 24)
    room = min(keys.y, panel.bottom) - figures.bottom
    piece = panel._replace(y=figures.bottom, height=(room * 58 // 100 + 4) // 8 * 8)
    return Layout(
        screen,
        pit=Rect(0, (panel.height - height) // 16 * 8, width, height),
        gauge=Rect(width, (panel.height - height) // 16 * 8, gauge_width, height),
        logo=logo,
        score=score,
        figures=figures,
        piece=piece,
        preview=panel._replace(y=piece.bottom, height=room - piece.height),
        keys=keys,
    )
