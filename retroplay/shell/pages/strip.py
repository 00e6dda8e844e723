"""Draws the keys that matter now: the machine's on caps, and the player's in outline."""

from collections.abc import Sequence
from typing import NamedTuple

from retroplay.platforms.drawing.canvas import Canvas, Hotspot
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.styled import shortened
from retroplay.shell.pages.layout import SCREEN
from retroplay.shell.pages.widgets import (
    ACCENT,
    BAR,
    CAP_HEIGHT,
    DIM,
    TEXT,
    WHITE,
    Colour,
    cap_width,
    draw_box,
    draw_cap,
)

STRIP_HEIGHT = 22

_MARGIN = 8
_APART = 13
_ROW = 20
_PAD_COLOURS: dict[str, Colour] = {
    "A": ("green", 0.3),
    "B": ("red", 1),
    "X": ("blue", 1),
    "Y": ACCENT,
}


class StripKey(NamedTuple):
    caps: str
    """The caps' labels, parted by spaces. An underscore stands for a space within one."""
    does: str
    key: str = ""
    """What a click presses: one key or chord, or one for each cap, parted by spaces."""
    pad_button: str = ""
    on_touch: bool = False
    """Whether a phone keeps it, as a button."""
    yours: str = ""
    """The player's own key, if it differs from the machine's."""

    @property
    def labels(self) -> list[str]:
        return [label.replace("_", " ") for label in self.caps.split()]

    @property
    def caps_width(self) -> int:
        labels = [*self.labels, *self.pad_button]
        yours = cap_width(self.yours) + 2 if self.yours else 0
        return sum(cap_width(label) + 1 for label in labels) + yours

    @property
    def width(self) -> int:
        return self.caps_width + 3 + SCREEN.text_width(self.does)


def notice_fits(notice: str, strip: Rect, last: StripKey | None) -> bool:
    room = strip.width - 2 * _MARGIN - (last.width + _APART if last else 0)
    return SCREEN.text_width(notice) <= room


def draw_strip(
    canvas: Canvas,
    strip: Rect,
    keys: Sequence[StripKey],
    last: StripKey | None = None,
    notice: str = "",
) -> None:
    """Draw keys from the left, and `last` and a notice at the right. Keys drop to make room."""
    canvas.fill(strip, *BAR)
    room = strip.inset(_MARGIN, 0)
    if last:
        place, room = room.cut_right(last.width, _APART)
        _draw_key(canvas, last, place, last.caps_width)
    if notice:
        place, room = room.cut_right(SCREEN.text_width(notice), _APART)
        canvas.text(notice, place.x, place.y + 7, *WHITE)
    if sum(key.width + _APART for key in keys) > room.width + _APART:
        keys = [key._replace(yours="") if key.yours == "Arrows" else key for key in keys]
    for key in keys:
        if key.width > room.width:
            return
        place, room = room.cut_left(key.width, _APART)
        _draw_key(canvas, key, place, key.caps_width)


def key_list_height(keys: Sequence[StripKey]) -> int:
    return _ROW * len(keys)


def draw_key_list(canvas: Canvas, room: Rect, keys: Sequence[StripKey]) -> None:
    """Draw keys one above another, from the top of `room`."""
    indent = min(max((key.caps_width for key in keys), default=0), room.width // 2)
    for key in keys:
        place, room = room.cut_top(_ROW)
        _draw_key(canvas, key, place, max(indent, key.caps_width))


def _draw_key(canvas: Canvas, key: StripKey, place: Rect, indent: int) -> None:
    draw_caps(canvas, key, place)
    does = shortened(SCREEN, key.does, place.width - indent - 3)
    canvas.text(does, place.x + indent + 3, place.y + 7, *TEXT)


def draw_caps(canvas: Canvas, key: StripKey, place: Rect) -> None:
    x = place.x
    y = place.y + 4
    presses = key.key.split()
    for number, label in enumerate(key.labels):
        draw_cap(canvas, label, x, y)
        cap = place._replace(x=x, width=cap_width(label) + 1)
        if len(presses) > 1:
            canvas.hotspots.append(Hotspot(cap, presses[number], f"{key.does}: {label}"))
        x = cap.right
    if len(presses) == 1:
        canvas.hotspots.append(Hotspot(place, key.key, key.does))
    if key.yours:
        outline = Rect(x + 1, y, cap_width(key.yours), CAP_HEIGHT + 1)
        draw_box(canvas, outline, BAR, DIM)
        canvas.text(key.yours, outline.centre[0], y + 3, *DIM, align=0.5)
    if key.pad_button:
        button = Rect(x, y, CAP_HEIGHT, CAP_HEIGHT)
        draw_box(canvas, button, _PAD_COLOURS[key.pad_button], radius=6)
        canvas.text(key.pad_button, x + 4, y + 3, *BAR)
