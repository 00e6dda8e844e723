"""A handheld's case, whose pad and buttons press the machine's keys."""

from collections.abc import Collection, Mapping
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from retroplay.platforms.drawing.canvas import Canvas, Hotspot
from retroplay.platforms.drawing.rect import Rect
from retroplay.shell.pages.layout import SCREEN
from retroplay.shell.pages.widgets import ACCENT, Colour, draw_box

SIDE = 18
TOP = 14
CHIN = 59
"""The case's width beside, above and below the glass."""
BUTTON_NAMES = {"BUTTON_A": "A", "BUTTON_B": "B", "BUTTON_C": "C", "START": "Start"}

_BODY: Colour = ("slate", 1.1)
_FACE: Colour = ("slate", 1.8)
_SHADOW: Colour = ("slate", 0.2)
_MARK: Colour = ("slate", -1.4)
_PAD = {"UP": (1, 0), "LEFT": (0, 1), "DOWN": (1, 2), "RIGHT": (2, 1)}
"""Each direction's column and row in the pad, in the order that an arrow turns."""
_NO_CAPTIONS: Mapping[str, str] = MappingProxyType({})


class Case(NamedTuple):
    body: Rect
    glass: Rect | None
    pad: Rect
    buttons: tuple[Hotspot, ...]
    """The pad's four directions, and then A, B, C and Start."""


def case_round(glass: Rect) -> Case:
    """Return the whole case, with a row of buttons beneath the glass."""
    body = Rect(glass.x - SIDE, glass.y - TOP, glass.width + 2 * SIDE, glass.height + TOP + CHIN)
    chin, _ = body.cut_bottom(CHIN - 6)
    pad = chin.centred(48, 48).moved(0, -1)
    left, _ = chin.inset(SIDE, 0).cut_left(pad.x - glass.x - 4)
    right, _ = chin.inset(SIDE, 0).cut_right(left.width)
    columns = [*left.columns(2), *right.columns(2)]
    places = [
        column.centred(min(column.width - 2, 38), 22).moved(0, drop)
        for column, drop in zip(columns, (-6, 1, 1, -6), strict=True)
    ]
    return _case(body, glass, pad, places)


def case_below(room: Rect) -> Case:
    """Return the controls alone, filling `room`, with two buttons on each side of the pad."""
    inner = room.inset(6, 6)
    side = min(inner.height, inner.width * 2 // 5) // 3 * 3
    pad = inner.centred(side, side)
    sides = inner.centred(height=min(inner.height, 90))
    left, _ = sides.cut_left(pad.x - inner.x - 6)
    right, _ = sides.cut_right(left.width)
    return _case(room, None, pad, [*left.rows(2, gap=8), *right.rows(2, gap=8)])


def _case(body: Rect, glass: Rect | None, pad: Rect, places: list[Rect]) -> Case:
    directions = [Hotspot(pad.rows(3)[y].columns(3)[x], key) for key, (x, y) in _PAD.items()]
    return Case(body, glass, pad, (*directions, *map(Hotspot, places, BUTTON_NAMES)))


def draw_case(
    canvas: Canvas,
    case: Case,
    held: Collection[str] = (),
    captions: Mapping[str, str] = _NO_CAPTIONS,
) -> None:
    """Draw the case with the `held` keys lit. A button with the room shows its key's caption."""
    radius = 20 if case.glass else 14
    draw_box(canvas, case.body, _BODY, ("slate", 1.7), radius)
    if case.glass:
        draw_box(canvas, case.glass.inset(-4, -4), ("slate", -2), radius=4)
        canvas.fill(Rect(case.glass.right - 20, case.body.y + 4, 8, 3), "green", 0.5)
    _draw_raised(canvas, case.pad, _FACE)
    hub = case.pad.centred(case.pad.width // 3, case.pad.height // 3)
    draw_box(canvas, hub, _BODY, radius=hub.width // 2)
    for turns, (place, key, _) in enumerate(case.buttons[: len(_PAD)]):
        if key in held:
            draw_box(canvas, place.inset(1, 1), ACCENT, radius=place.width // 2 - 1)
        _draw_arrow(canvas, place, turns)
    for place, key, _ in case.buttons[len(_PAD) :]:
        _draw_raised(canvas, place, ACCENT if key in held else _FACE)
        lines = [BUTTON_NAMES[key]]
        if captions.get(key) and place.height >= 26:
            lines += _start_of(captions[key], place.width - 4)
        top = place.centre[1] + 1 - 5 * len(lines)
        for number, line in enumerate(lines):
            canvas.text(line, place.centre[0], top + 10 * number, *_MARK, align=0.5)


def _start_of(caption: str, width: int) -> list[str]:
    """Return the caption or else its first word, if either fits."""
    first_word = caption.split()[0].rstrip(",")
    return [each for each in (caption, first_word) if SCREEN.text_width(each) <= width][:1]


def _draw_raised(canvas: Canvas, place: Rect, face: Colour) -> None:
    radius = min(place.width, place.height) // 2
    draw_box(canvas, place.moved(0, 2), _SHADOW, radius=radius)
    draw_box(canvas, place, face, radius=radius)


def _draw_arrow(canvas: Canvas, place: Rect, turns: int) -> None:
    half = place.width // 4
    rows, columns = np.mgrid[:half, : 2 * half]
    arrow = np.rot90(abs(columns - half + 0.5) <= rows + 0.5, turns)
    x, y, _, _ = place.centred(arrow.shape[1], arrow.shape[0])
    canvas.paint(arrow, x, y, *_MARK)
