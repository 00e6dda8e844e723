"""Draws the band: who speaks, a sentence, and its choices. It is a row, or a card of any shape."""

from collections.abc import Sequence
from typing import NamedTuple

from retroplay.platforms.drawing.canvas import Canvas, Hotspot
from retroplay.platforms.drawing.rect import Rect, parts_for
from retroplay.platforms.drawing.styled import shortened, wrapped
from retroplay.shell.pages.layout import GAP, PITCH, SCREEN, TARGET
from retroplay.shell.pages.widgets import ACCENT, CARD, RAISED, WHITE, cap_width, draw_box, draw_cap

_CLOSEST_PITCH = 9
_PAD = 6
_HEADING = PITCH + 1
_ROW_BUTTON = 19


class Choice(NamedTuple):
    label: str
    key: str
    cap: str = ""


class Speech(NamedTuple):
    words: str = ""
    heading: str = ""
    choices: tuple[Choice, ...] = ()

    @property
    def is_empty(self) -> bool:
        return not (self.words or self.choices)


def draw_row(canvas: Canvas, band: Rect, speech: Speech) -> None:
    """Draw the band as one row: three quarters of its width, or more if the words need it."""
    if speech.is_empty:
        return
    heading_width = _heading_width(speech.heading)
    widths = [_button_width(choice) for choice in speech.choices]
    beside_words = 2 * _PAD + heading_width + sum(width + GAP for width in widths)
    lines = wrapped(SCREEN, speech.words, band.width - beside_words)
    needed = beside_words + max(map(SCREEN.text_width, lines), default=0) + _PAD
    card = band.centred(min(max(needed, band.width * 3 // 4), band.width))
    draw_box(canvas, card, CARD)
    _, room = card.cut_left(_PAD)
    heading, room = room.cut_left(heading_width)
    _draw_heading(canvas, speech.heading, heading.x, heading.centre[1] - 3)
    buttons, room = room.cut_right(sum(widths) + GAP * len(widths))
    _draw_lines(canvas, room.centred(height=min(PITCH * len(lines), room.height)), lines)
    for choice, width in zip(speech.choices, widths, strict=True):
        place, buttons = buttons.cut_left(width, GAP)
        _draw_button(canvas, place.centred(height=_ROW_BUTTON), choice)


def card_height(speech: Speech, width: int, touch: bool) -> int:
    if speech.is_empty:
        return 0
    lines = _card_lines(speech, width)
    heading = _HEADING if speech.heading else 0
    return 2 * GAP + 1 + heading + PITCH * len(lines) + _buttons_height(speech, width, touch)


def draw_card(canvas: Canvas, room: Rect, speech: Speech, touch: bool) -> None:
    """Draw the band from the top of `room`. If room is short, the heading joins the words."""
    if speech.is_empty:
        return
    if speech.heading and card_height(speech, room.width, touch) > room.height:
        speech = Speech(f"{speech.heading}: {speech.words}", choices=speech.choices)
    card, _ = room.cut_top(card_height(speech, room.width, touch))
    draw_box(canvas, card, CARD)
    buttons, above = card.inset(GAP, GAP).cut_bottom(_buttons_height(speech, room.width, touch))
    heading, words = above.inset(_PAD - GAP, 0).cut_top(_HEADING if speech.heading else 0)
    _draw_heading(canvas, speech.heading, heading.x, heading.y + 2)
    _draw_lines(canvas, words, _card_lines(speech, room.width))
    if speech.choices:
        _, buttons = buttons.cut_top(GAP)
        places = buttons.grid(len(speech.choices), _columns(speech.choices, room.width), GAP)
        for place, choice in zip(places, speech.choices, strict=True):
            _draw_button(canvas, place, choice)


def _card_lines(speech: Speech, width: int) -> Sequence[str]:
    return wrapped(SCREEN, speech.words, width - 2 * _PAD) if speech.words else ()


def _heading_width(heading: str) -> int:
    return SCREEN.text_width(heading.upper(), "bold") + 9 if heading else 0


def _draw_heading(canvas: Canvas, heading: str, x: int, y: int) -> None:
    if heading:
        canvas.text(heading.upper(), x, y, *ACCENT, style="bold")


def _columns(choices: Sequence[Choice], width: int) -> int:
    widest = max((SCREEN.text_width(choice.label) + 6 for choice in choices), default=0)
    fitting = (width - GAP) // (max(widest, TARGET) + GAP)
    return max(min(fitting, len(choices)), 1)


def _buttons_height(speech: Speech, width: int, touch: bool) -> int:
    rows = parts_for(len(speech.choices), _columns(speech.choices, width))
    height = TARGET if touch else _ROW_BUTTON
    return rows * (height + GAP)


def _button_width(choice: Choice) -> int:
    cap = cap_width(choice.cap) + 4 if choice.cap else 0
    return SCREEN.text_width(choice.label) + cap + 12


def _draw_lines(canvas: Canvas, room: Rect, lines: Sequence[str]) -> None:
    """Draw lines from the top of `room`. Too many are closed up, and then cut short."""
    height = room.height + 2
    most = max(height // _CLOSEST_PITCH, 1)
    if len(lines) > most:
        rest = " ".join(lines[most - 1 :])
        lines = [*lines[: most - 1], shortened(SCREEN, rest, room.width)]
    for number, line in enumerate(lines):
        pitch = min(height // len(lines), PITCH)
        canvas.text(line, room.x, room.y + 1 + pitch * number, *WHITE)


def _draw_button(canvas: Canvas, place: Rect, choice: Choice) -> None:
    draw_box(canvas, place, RAISED)
    canvas.hotspots.append(Hotspot(place, choice.key, choice.label))
    if _button_width(choice) > place.width:
        choice = Choice(shortened(SCREEN, choice.label, place.width - 4), choice.key)
    x, y = place.centre
    x += 6 - _button_width(choice) // 2
    if choice.cap:
        draw_cap(canvas, choice.cap, x - 2, y - 7)
        x += cap_width(choice.cap) + 4
    canvas.text(choice.label, x, y - 3, *WHITE)
