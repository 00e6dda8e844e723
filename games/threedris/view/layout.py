"""Where the two views of the pit and the panels go, on a screen of any shape."""

from functools import lru_cache
from typing import NamedTuple

from retroplay.games.threedris.rules.shapes import Cube
from retroplay.games.threedris.view.above import Above
from retroplay.games.threedris.view.cameras import is_coarse
from retroplay.games.threedris.view.cutaway import Cutaway
from retroplay.games.threedris.view.pit_view import PitView
from retroplay.games.threedris.view.plan import Plan
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen


class Layout(NamedTuple):
    large: PitView
    """The view that a stylus steers in."""
    small: PitView
    logo: Rect
    """It has no height where the plan needs its room."""
    score: Rect
    facts: Rect
    preview: Rect
    caption: Rect | None = None
    """For the heading of a small view from above."""

    def prepare_a_little(self) -> None:
        if not self.large.prepare_a_little():
            self.small.prepare_a_little()


def has_perspective(screen: Screen) -> bool:
    """Whether the screen has the colours and the fine pixels for the view from above."""
    return not is_coarse(screen) and screen.shading != "flat"


@lru_cache(maxsize=16)
def view_from_above(screen: Screen, size: Cube, room: Rect) -> PitView:
    return Above(screen, size, room) if has_perspective(screen) else Plan(screen, size, room)


cutaway = lru_cache(maxsize=16)(Cutaway)


@lru_cache(maxsize=8)
def layout_for(screen: Screen, size: Cube, above: bool) -> Layout:
    """`above` asks for the view from above to be the large one, if the screen has it."""
    if above and has_perspective(screen):
        arrange = _upright_above if screen.portrait else _wide_above
    else:
        arrange = _upright_cutaway if screen.portrait else _wide_cutaway
    return arrange(screen, size)


def _upright_above(screen: Screen, size: Cube) -> Layout:
    top, foot = screen.rect.inset(2, 2).cut_top(round((screen.width - 62) * screen.aspect), gap=3)
    side, large = top.cut_right(56, gap=2)
    logo, side = side.cut_top(26, gap=3)
    score, facts = side.cut_top(36, gap=3)
    preview, small = foot.cut_right(foot.width // 3, gap=2)
    views = view_from_above(screen, size, large), cutaway(screen, size, small)
    return Layout(*views, logo, score, facts, preview)


def _upright_cutaway(screen: Screen, size: Cube) -> Layout:
    side, large = screen.rect.inset(2, 2).cut_right(56, gap=2)
    # The small view reaches into the corner that the floor's slanting edge leaves free.
    foot, _ = screen.rect.inset(2, 2).cut_bottom(screen.height // 4)
    small, _ = foot.cut_right(screen.across(foot.height))
    caption = small._replace(y=small.y - 12, height=11)
    logo, side = side._replace(height=caption.y - side.y - 2).cut_top(26, gap=3)
    score, side = side.cut_top(36, gap=3)
    facts, preview = side.cut_bottom(side.height * 4 // 7, gap=3)
    views = cutaway(screen, size, large), view_from_above(screen, size, small)
    return Layout(*views, logo, score, facts, preview, caption)


def _wide_above(screen: Screen, size: Cube) -> Layout:
    lines = min(screen.height - 24, int(screen.width * screen.aspect * 0.63))
    left, side = screen.rect.cut_left(screen.across(lines), gap=2 * screen.dot)
    if screen.height - lines >= 56:
        head, left = left.cut_top((screen.height - lines) // 2, gap=1)
        logo, score = head.inset(0, 2).columns(2, gap=4 * screen.dot)
        preview, small = side.cut_top(56, gap=2)
    else:
        head, small = side.cut_top(46, gap=2)
        preview, head = head.cut_right(head.width * 2 // 5, gap=2)
        logo, score = head.rows(2, gap=1)
    large, facts = left.cut_top(lines, gap=1)
    views = view_from_above(screen, size, large), cutaway(screen, size, small)
    return Layout(*views, logo, score, facts, preview)


def _wide_cutaway(screen: Screen, size: Cube) -> Layout:
    cell = screen.cell
    # The plan's squares are two cells wide, and two high wherever `screen.unit` asks for that.
    width = max(screen.width * 3 // 8, 7 * 2 * cell.across)
    height = max(screen.height * 11 // 25, 6 * 2 * cell.down, size[1] * 2 * screen.unit.down)
    side, large = screen.rect.cut_right(width, screen.gap, cell)
    small, side = side.cut_bottom(height, unit=cell)
    small = small._replace(x=large.right, width=screen.width - large.right)
    caption, side = side.cut_bottom(screen.line)
    gap = 0 if is_coarse(screen) else 2
    logo, side = side.cut_top(0 if side.height < 88 else max(side.height // 5, 24), gap, cell)
    score, side = side.cut_top(16 if screen.wide else 22, gap, cell)
    if screen.wide:
        facts, preview = side.cut_top(max(side.height // 2, 32), gap, cell)
    else:
        facts, preview = side.cut_left(side.width * 11 // 20, 2 * screen.dot, cell)
    views = cutaway(screen, size, large), view_from_above(screen, size, small)
    return Layout(*views, logo, score, facts, preview, caption)
