"""Draws a machine's own keyboard, with the keys in use lit."""

from collections.abc import Collection
from functools import lru_cache

from retroplay.platforms.catalogue import family_module
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.inks import ideal_rgb
from retroplay.platforms.drawing.lettering import Style
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.input.keyboard import Keyboard, KeyTop
from retroplay.platforms.platform import Platform
from retroplay.shell.pages.layout import SCREEN
from retroplay.shell.pages.widgets import ACCENT, WHITE, Colour, draw_box

_DARK: Colour = ("slate", -2)
_RED: Colour = ("red", 1.6)
_RED_ON_LIT: Colour = ("red", -1)
_WELL: Colour = ("slate", -2.4)
_ROOM_FOR_KEYPAD = 500
_ROOM_FOR_KEYWORDS = 40


def keyboard_of(platform: Platform) -> Keyboard | None:
    module = family_module(platform, "keyboard")
    return module.KEYBOARDS.get(platform.name) if module else None


def draw_keyboard(
    canvas: Canvas, room: Rect, keyboard: Keyboard, lit: frozenset[str], chosen: Collection[str]
) -> None:
    """Draw the keyboard in the middle of `room`, with a ring round each `chosen` key."""
    canvas.blit(_sprite(keyboard, room.width, room.height, lit), room.x, room.y)
    for key, place in _places(keyboard, room.width, room.height):
        if any(name in chosen for name in key.names):
            top = place.moved(room.x, room.y)
            draw_box(canvas, top.inset(-2, -3).moved(0, 1), WHITE, radius=5)
            canvas.cover(top)
            _draw_key(canvas, top, key, ACCENT)


@lru_cache(maxsize=4)
def _places(keyboard: Keyboard, width: int, height: int) -> list[tuple[KeyTop, Rect]]:
    keys = keyboard.keys
    if width >= _ROOM_FOR_KEYPAD:
        keys = [*keys, *keyboard.keypad_keys]
    across = max(key.x + key.width for key in keys)
    down = max(key.y + key.height for key in keys)
    margin = _rim(width) + 4
    pitch = (width - 2 * margin) / across
    row = min((height - 2 * margin) // down, round(pitch * 1.3))
    gap = max(round(pitch / 10), 1)
    top = (height - down * row + gap) // 2
    places = []
    for key in keys:
        left = margin + round(key.x * pitch + gap / 2)
        right = margin + round((key.x + key.width) * pitch - gap / 2)
        places.append(
            (key, Rect(left, top + key.y * row, right - left, key.height * row - gap - 2))
        )
    return places


def _rim(width: int) -> int:
    return width // 100


@lru_cache(maxsize=2)
def _sprite(keyboard: Keyboard, width: int, height: int, lit: frozenset[str]) -> Canvas:
    sprite = Canvas(SCREEN, (width, height))
    places = _places(keyboard, width, height)
    rim = _rim(width)
    top = min(place.y for _, place in places) - rim - 4
    case = sprite.rect.inset(0, max(top, 0))
    ink, shade = keyboard.case
    draw_box(sprite, case, keyboard.case, (ink, shade + 0.8), radius=8)
    for _, place in places:
        sprite.fill(place.inset(-3, -3).moved(0, 1), *_WELL)
    for key, place in places:
        in_use = any(name in lit for name in key.names)
        _draw_key(sprite, place, key, ACCENT if in_use else keyboard.plastic_of(key))
    return sprite.finished()


def _draw_key(canvas: Canvas, place: Rect, key: KeyTop, plastic: Colour) -> None:
    ink, shade = plastic
    radius = min(place.height // 5 + 1, 4)
    draw_box(canvas, place.moved(0, 2), (ink, shade - 1), radius=radius)
    draw_box(canvas, place, plastic, radius=radius)
    colour = _DARK if ideal_rgb(*plastic).mean() > 128 else WHITE
    if not key.symbol or place.width < _ROOM_FOR_KEYWORDS:
        _draw_legend(canvas, place, key.legend, colour)
        return
    red = _RED_ON_LIT if plastic == ACCENT else _RED
    canvas.text(key.legend, place.x + 5, place.y + 5, *colour, style="bold")
    canvas.text(key.symbol, place.right - 4, place.y + 5, *red, style=_style(key.symbol), align=1)
    style = _style(key.keyword)
    canvas.text(key.keyword, place.right - 4, place.bottom - 11, *colour, style=style, align=1)


def _style(printed: str) -> Style:
    return "small" if printed.isalpha() else "plain"


def _draw_legend(canvas: Canvas, place: Rect, legend: str, colour: Colour) -> None:
    """Write a legend, a word to a line, as large as it fits. If it does not, write its start."""
    words = legend.split()
    styles: tuple[Style, ...] = ("small",) if len(legend) > 3 else ("bold", "plain", "small")
    room = place.inset(1, 0)
    for style in styles:
        widest = max((SCREEN.text_width(word, style) for word in words), default=0)
        if widest <= room.width and 7 * len(words) - 2 <= room.height:
            break
    else:
        words = [legend[: min((room.width + 1) // 4, 3)]]
    pitch = 7 if style == "small" else 8
    top = place.y + (place.height - pitch * len(words) + 2) // 2
    for number, word in enumerate(words):
        canvas.text(word, place.centre[0], top + pitch * number, *colour, style=style, align=0.5)
