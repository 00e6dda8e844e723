"""Where the frame's parts go. Only the window and machine decide, so the picture never moves."""

from functools import lru_cache
from typing import NamedTuple

from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.video.display import Display
from retroplay.shell.pages import pocket_case
from retroplay.shell.pages.layout import GAP, TARGET, Layout
from retroplay.shell.pages.strip import STRIP_HEIGHT
from retroplay.shell.pages.widgets import RIM, glass_in

BAND = 27
CASE_BELOW = 100
"""The height of a handheld's controls on a phone."""

_COMPACT_BAND = 70
_LEAST_SIDE_PANEL = 132
_MENU_BUTTON = 54
_NARROW_MENU_BUTTON = 34


class Places(NamedTuple):
    glass: Rect
    band: Rect
    """Beside a handheld, it holds the keys or the case's controls too."""
    strip: Rect | None = None
    menu: Rect | None = None
    """When compact, the menu's button."""
    title: Rect | None = None
    """Beside that button, if there is room. A short notice takes its place."""


@lru_cache(maxsize=16)
def places_for(layout: Layout, display: Display) -> Places:
    if display.lcd:
        return _compact_handheld(layout, display) if layout.compact else _handheld(layout, display)
    return _compact_tube(layout, display) if layout.compact else _tube(layout, display)


def _tube(layout: Layout, display: Display) -> Places:
    strip, room = layout.screen.rect.cut_bottom(STRIP_HEIGHT)
    band, room = room.cut_bottom(BAND, 2)
    return Places(glass_in(room.inset(RIM, RIM + 1), display), band.inset(8, 0), strip)


def _handheld(layout: Layout, display: Display) -> Places:
    room = layout.screen.rect
    _, inside = room.cut_top(pocket_case.TOP + 3)
    _, inside = inside.cut_bottom(pocket_case.CHIN + 4)
    glass = glass_in(inside, display)
    _, beside = room.cut_left(glass.right + pocket_case.SIDE + 4)
    return Places(glass, beside.inset(8, 17))


def _compact_tube(layout: Layout, display: Display) -> Places:
    """Put the band beneath the picture or beside it, whichever leaves the larger picture."""
    room = layout.screen.rect
    strip = None
    if not layout.touch:
        strip, room = room.cut_bottom(STRIP_HEIGHT)
    ways = [_band_beneath(room, display), _band_beside(room, display)]
    if layout.touch and not layout.upright:
        ways.append(_band_and_menu_beneath(room, display))
    return max(ways, key=lambda places: places.glass.width)._replace(strip=strip)


def _band_beneath(room: Rect, display: Display) -> Places:
    header, room = room.cut_top(TARGET + 2 * GAP)
    _, tube = room.cut_bottom(_COMPACT_BAND)
    glass = glass_in(tube, display)._replace(y=tube.y)
    _, band = room.cut_top(glass.height)
    menu, title = header.inset(GAP, GAP).cut_right(_MENU_BUTTON, 2 * GAP)
    return Places(glass, band.inset(GAP, GAP), menu=menu, title=title)


def _band_and_menu_beneath(room: Rect, display: Display) -> Places:
    """Leave out the title, so that the picture has its room."""
    _, tube = room.cut_bottom(_COMPACT_BAND)
    glass = glass_in(tube, display)._replace(y=tube.y)
    _, beneath = room.cut_top(glass.height)
    corner, band = beneath.inset(GAP, GAP).cut_right(_NARROW_MENU_BUTTON, GAP)
    menu, _ = corner.cut_top(TARGET)
    return Places(glass, band, menu=menu)


def _band_beside(room: Rect, display: Display) -> Places:
    _, tube = room.cut_right(_LEAST_SIDE_PANEL)
    glass = glass_in(tube, display)._replace(x=tube.x)
    _, side = room.cut_left(glass.width)
    header, band = side.inset(GAP, GAP).cut_top(TARGET, GAP)
    menu, title = header.cut_right(_MENU_BUTTON, 2 * GAP)
    return Places(glass, band, menu=menu, title=title)


def _compact_handheld(layout: Layout, display: Display) -> Places:
    room = layout.screen.rect
    if layout.upright:
        _, above = room.cut_bottom(CASE_BELOW + BAND)
        glass = glass_in(above, display)._replace(y=0)
        _, rest = room.cut_top(glass.height)
    else:
        glass = glass_in(room, display)._replace(x=GAP)
        _, rest = room.cut_left(glass.right)
    return Places(glass, rest.inset(GAP, GAP))
