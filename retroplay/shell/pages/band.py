"""Draws the band: who speaks, a sentence, and its choices. It is a row, or a card of any shape."""

from collections.abc import Sequence
from typing import NamedTuple

from retroplay.platforms.drawing.canvas import Canvas, Hotspot
from retroplay.platforms.drawing.rect import Rect, parts_for
from retroplay.platforms.drawing.styled import shortened, wrapped
from retroplay.shell.pages.layout import GAP, SCREEN, TARGET
from retroplay.shell.pages.widgets import ACCENT, CARD, RAISED, WHITE, cap_width, draw_box, draw_cap

_PITCH = 11
_CLOSEST_PITCH = 9
_PAD = 6
_ROW_BUTTON = 19


class Choice(NamedTuple):
    label: str
    key: str
    cap: str = ""


class Speech(NamedTuple):
    words: str = ""
    heading: str = ""
    choices: tuple[Choice, ...] = ()


def draw_row(canvas: Canvas, band: Rect, speech: Speech) -> None:
    """Draw the band as one row, no wider than its words need."""
    heading = speech.heading.upper()
    heading_width = SCREEN.text_width(heading, "bold") + 9 if heading else 0
    widths = [_button_width(choice) for choice in speech.choices]
    fixed = 2 * _PAD + heading_width + sum(widths) + GAP * len(widths)
    lines = wrapped(SCREEN, speech.words, band.width - fixed)
    needed = fixed + max(map(SCREEN.text_width, lines), default=0) + _PAD
    card = band.centred(min(max(needed, band.width * 3 // 4), band.width))
    draw_box(canvas, card, CARD)
    _, room = card.cut_left(_PAD)
    place, room = room.cut_left(heading_width)
    if heading:
        canvas.text(heading, place.x, place.centre[1] - 3, *ACCENT, style="bold")
    _, room = room.cut_right(GAP)
    buttons: list[Rect] = []
    for width in reversed(widths):
        place, room = room.cut_right(width, GAP)
        buttons.insert(0, place.centred(height=_ROW_BUTTON))
    _draw_lines(canvas, room, lines, centred=True)
    _draw_buttons(canvas, buttons, speech.choices)


def card_height(speech: Speech, width: int, touch: bool) -> int:
    lines = wrapped(SCREEN, speech.words, width - 2 * _PAD) if speech.words else ()
    heading = _PITCH + 1 if speech.heading else 0
    return 2 * GAP + 1 + heading + _PITCH * len(lines) + _buttons_height(speech, width, touch)


def draw_card(canvas: Canvas, room: Rect, speech: Speech, touch: bool) -> None:
    """Draw the band from the top of `room`. If room is short, the heading joins the words."""
    if speech.heading and card_height(speech, room.width, touch) > room.height:
        speech = speech._replace(words=f"{speech.heading}: {speech.words}", heading="")
    card, _ = room.cut_top(card_height(speech, room.width, touch))
    draw_box(canvas, card, CARD)
    row, inner = card.inset(GAP, GAP).cut_bottom(_buttons_height(speech, room.width, touch))
    inner = inner.inset(_PAD - GAP, 0)
    if speech.heading:
        place, inner = inner.cut_top(_PITCH + 1)
        canvas.text(speech.heading.upper(), place.x, place.y + 2, *ACCENT, style="bold")
    if speech.words:
        _draw_lines(canvas, inner, wrapped(SCREEN, speech.words, inner.width), centred=False)
    if speech.choices:
        _, row = row.cut_top(GAP)
        columns = _columns(speech.choices, room.width)
        _draw_buttons(canvas, row.grid(len(speech.choices), columns, GAP), speech.choices)


def _columns(choices: Sequence[Choice], width: int) -> int:
    widest = max((SCREEN.text_width(choice.label) + 6 for choice in choices), default=0)
    fitting = (width - GAP) // (max(widest, TARGET) + GAP)
    return max(min(fitting, len(choices)), 1)


def _buttons_height(speech: Speech, width: int, touch: bool) -> int:
    rows = parts_for(len(speech.choices), _columns(speech.choices, width))
    return rows * ((TARGET if touch else _ROW_BUTTON) + GAP)


def _button_width(choice: Choice) -> int:
    cap = cap_width(choice.cap) + 4 if choice.cap else 0
    return SCREEN.text_width(choice.label) + cap + 12


def _draw_lines(canvas: Canvas, room: Rect, lines: Sequence[str], centred: bool) -> None:
    most = max((room.height + 2) // _CLOSEST_PITCH, 1)
    if len(lines) > most:
        lines = [*lines[: most - 1], shortened(SCREEN, " ".join(lines[most - 1 :]), room.width)]
    pitch = min((room.height + 2) // len(lines), _PITCH)
    top = room.centre[1] + 1 - pitch * len(lines) // 2 if centred else room.y + 1
    for number, line in enumerate(lines):
        canvas.text(line, room.x, top + pitch * number, *WHITE)


def _draw_buttons(canvas: Canvas, places: Sequence[Rect], choices: Sequence[Choice]) -> None:
    for place, choice in zip(places, choices, strict=True):
        draw_box(canvas, place, RAISED)
        canvas.hotspots.append(Hotspot(place, choice.key, choice.label))
        if _button_width(choice) > place.width:
            choice = choice._replace(label=shortened(SCREEN, choice.label, place.width - 4), cap="")
        x = place.centre[0] - _button_width(choice) // 2 + 6
        y = place.centre[1]
        if choice.cap:
            draw_cap(canvas, choice.cap, x - 2, y - 7)
            x += cap_width(choice.cap) + 4
        canvas.text(choice.label, x, y - 3, *WHITE)
