"""What surrounds a page of the shell: a header, and keys that become buttons when compact."""

from collections.abc import Sequence
from typing import NamedTuple

from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.rect import Rect, parts_for
from retroplay.platforms.drawing.styled import shortened, wrapped
from retroplay.shell.pages.layout import GAP, PITCH, SCREEN, TARGET, Layout
from retroplay.shell.pages.strip import StripKey, draw_strip
from retroplay.shell.pages.widgets import (
    ACCENT,
    BAR,
    DIM,
    GROUND,
    RAISED,
    WHITE,
    draw_box,
    draw_card,
)

NOTICE_HEIGHT = 2 * PITCH + 7
"""A notice of two lines reaches this far down a page."""

_NOTICE_WIDTH = 420
_HEAD = Rect(0, 0, 640, 30)
_FOOT = Rect(0, 378, 640, 22)
_BODY = Rect(8, 38, 624, 334)
_COMPACT_HEAD = 14
_NARROWEST_BUTTON = 48


class PageFrame(NamedTuple):
    layout: Layout
    hints: Sequence[StripKey]

    @property
    def body(self) -> Rect:
        """The room between the header and the keys."""
        if not self.layout.compact:
            return _BODY
        screen = self.layout.screen
        top = _COMPACT_HEAD + 1 + GAP
        bottom = min((place.y for _, place in self._button_places()), default=screen.height)
        return Rect(GAP, top, screen.width - 2 * GAP, bottom - GAP - top)

    def draw(self, canvas: Canvas, subtitle: str, heading: str = "") -> None:
        canvas.fill(canvas.rect, *GROUND)
        if self.layout.compact:
            self._draw_compact(canvas, subtitle, heading)
            return
        _draw_bar(canvas, _HEAD)
        x = draw_logo(canvas, 10, 7)
        canvas.text(shortened(SCREEN, subtitle, _HEAD.width - x - 24), x + 14, 14, *DIM)
        if heading:
            canvas.text(heading.upper(), _BODY.x + 1, _BODY.y + 1, *ACCENT, style="bold")
        draw_strip(canvas, _FOOT, self.hints[:-1], self.hints[-1])

    def _draw_compact(self, canvas: Canvas, subtitle: str, heading: str) -> None:
        _draw_bar(canvas, Rect(0, 0, canvas.width, _COMPACT_HEAD))
        x = GAP + 1
        if heading:
            x = canvas.text(heading.upper(), x, 3, *ACCENT, style="bold").right + 8
        facts = subtitle.split(" · ")
        while len(facts) > 1 and SCREEN.text_width(" · ".join(facts)) > canvas.width - x - GAP:
            facts.pop()
        if SCREEN.text_width(facts[0]) <= canvas.width - x - GAP:
            canvas.text(" · ".join(facts), x, 3, *DIM)
        for hint, place in self._button_places():
            main, _ = draw_card(canvas, place, chosen=False, key=hint.key)
            canvas.text(hint.does, place.centre[0], place.centre[1] - 3, *main, align=0.5)

    def _button_places(self) -> list[tuple[StripKey, Rect]]:
        hints = [hint for hint in self.hints if hint.on_touch]
        if not hints:
            return []
        room = self.layout.screen.rect.inset(GAP, GAP)
        rows = parts_for(len(hints) * (_NARROWEST_BUTTON + GAP), room.width + GAP)
        foot, _ = room.cut_bottom(rows * (TARGET + GAP) - GAP)
        places = foot.grid(len(hints), parts_for(len(hints), rows), GAP)
        return list(zip(hints, places, strict=True))


def draw_logo(canvas: Canvas, x: int, y: int) -> int:
    """Draw the suite's name, and return its right edge."""
    x = canvas.text("retro", x, y, *WHITE, style="big").right
    return canvas.text("play", x + 2, y, *ACCENT, style="big").right


def _draw_bar(canvas: Canvas, bar: Rect) -> None:
    canvas.fill(bar, *BAR)
    rule: tuple[Ink, ...] = ("red", "green", "blue")
    third = -(-bar.width // len(rule))
    for number, ink in enumerate(rule):
        canvas.fill(Rect(number * third, bar.bottom, third, 1), ink, 0.3)


def notice_place(layout: Layout, notice: str) -> Rect:
    """Return where a notice goes: at the top of a page, over its subtitle."""
    place = layout.screen.rect.inset(GAP, 1)
    if not layout.compact:
        place, _ = place.cut_right(_NOTICE_WIDTH)
    lines = wrapped(SCREEN, notice, place.width - 12)
    return place._replace(height=PITCH * len(lines) + 6)


def draw_page_notice(canvas: Canvas, box: Rect, notice: str) -> None:
    canvas.cover(box)
    draw_box(canvas, box, RAISED, ACCENT)
    for number, line in enumerate(wrapped(SCREEN, notice, box.width - 12)):
        canvas.text(line, box.centre[0], box.y + 4 + PITCH * number, *WHITE, align=0.5)
