"""What surrounds a page of the shell: a header, and keys that become buttons when compact."""

from collections.abc import Sequence
from typing import NamedTuple

from retroplay.platforms.drawing.canvas import Canvas, Hotspot
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.rect import Rect, parts_for
from retroplay.platforms.drawing.styled import shortened
from retroplay.shell.pages.layout import GAP, SCREEN, TARGET, Layout
from retroplay.shell.pages.widgets import (
    ACCENT,
    BAR,
    CAP_HEIGHT,
    DIM,
    GROUND,
    TEXT,
    WHITE,
    Colour,
    cap_width,
    draw_box,
    draw_cap,
    draw_card,
)

_HEAD = Rect(0, 0, 640, 30)
_FOOT = Rect(0, 378, 640, 22)
_BODY = Rect(8, 38, 624, 334)
_COMPACT_HEAD = 14
_NARROWEST_BUTTON = 48
_PAD_COLOURS: dict[str, Colour] = {
    "A": ("green", 0.3),
    "B": ("red", 1),
    "X": ("blue", 1),
    "Y": ACCENT,
}


class KeyHint(NamedTuple):
    """An entry in the footer. A click on it presses its `key`."""

    caps: str
    does: str
    key: str = ""
    pad_button: str = ""
    on_touch: bool = False
    """Whether a compact page keeps it, as a button."""


class PageFrame(NamedTuple):
    layout: Layout
    hints: Sequence[KeyHint]

    @property
    def body(self) -> Rect:
        """The room between the header and the footer."""
        if not self.layout.compact:
            return _BODY
        screen = self.layout.screen
        top = _COMPACT_HEAD + 1 + GAP
        bottom = min((place.y for _, place in self._places()), default=screen.height)
        return Rect(GAP, top, screen.width - 2 * GAP, bottom - GAP - top)

    def draw(self, canvas: Canvas, subtitle: str, heading: str = "") -> None:
        canvas.fill(canvas.rect, *GROUND)
        canvas.hotspots += [Hotspot(place, hint.key) for hint, place in self._places() if hint.key]
        if self.layout.compact:
            self._draw_compact(canvas, subtitle, heading)
            return
        _draw_bar(canvas, _HEAD)
        x = draw_logo(canvas, 10, 7)
        canvas.text(shortened(SCREEN, subtitle, _HEAD.width - x - 24), x + 14, 14, *DIM)
        if heading:
            canvas.text(heading.upper(), _BODY.x + 1, _BODY.y + 1, *ACCENT, style="bold")
        canvas.fill(_FOOT, *BAR)
        for hint, place in self._places():
            _draw_hint(canvas, hint, place)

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
        for hint, place in self._places():
            main, _ = draw_card(canvas, place, chosen=False)
            canvas.text(hint.does, place.centre[0], place.centre[1] - 3, *main, align=0.5)

    def _places(self) -> list[tuple[KeyHint, Rect]]:
        if self.layout.compact:
            return self._button_places()
        places = []
        _, rest = _FOOT.cut_left(10)
        for hint in self.hints:
            caps = sum(cap_width(label) + 2 for label in (*hint.caps.split(), *hint.pad_button))
            place, rest = rest.cut_left(caps + 3 + SCREEN.text_width(hint.does), gap=18)
            places.append((hint, place))
        return places

    def _button_places(self) -> list[tuple[KeyHint, Rect]]:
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


def _draw_hint(canvas: Canvas, hint: KeyHint, place: Rect) -> None:
    x = place.x
    y = place.y + 4
    for label in hint.caps.split():
        draw_cap(canvas, label, x, y)
        x += cap_width(label) + 2
    if hint.pad_button:
        draw_box(
            canvas, Rect(x, y, CAP_HEIGHT, CAP_HEIGHT), _PAD_COLOURS[hint.pad_button], radius=6
        )
        canvas.text(hint.pad_button, x + 4, y + 3, *BAR)
    canvas.text(hint.does, place.right, y + 3, *TEXT, align=1)
