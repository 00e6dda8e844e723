"""A picture of a keyboard, on which the keys that a game uses are lit."""

import re
from collections.abc import Collection, Iterable

from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.rect import Rect

_KEYS = (
    *((key, column + 1.5, 0, 1) for column, key in enumerate("1234567890")),
    *((key, column + 2, 1, 1) for column, key in enumerate("QWERTYUIOP")),
    *((key, column + 2.5, 2, 1) for column, key in enumerate("ASDFGHJKL")),
    *((key, column + 3, 3, 1) for column, key in enumerate("ZXCVBNM")),
    *((key, column + 12, 4, 1) for column, key in enumerate("←↓→")),
    ("↑", 13, 3, 1),
    ("ESC", 0, 0, 1.5), ("TAB", 0, 1, 2), ("CTRL", 0, 2, 2.5), ("SHIFT", 0, 3, 3),
    ("SPACE", 3, 4, 7),
    ("DELETE", 11.5, 0, 2), ("END", 13.5, 0, 1.5), ("RETURN", 11.5, 2, 2.5),
)  # fmt: skip
"""Each key's name, left edge, row and width."""
_ACROSS = 15
_DOWN = 5


def keys_named(labels: Iterable[str], steering: str) -> frozenset[str]:
    """Return the keys in labels such as "Y / N" or "1-5". `steering` has one in each letter."""
    keys: set[str] = set()
    for word in re.findall(r"[^ /+]+", " ".join(labels).replace("ENTER", "RETURN")):
        if span := re.fullmatch(r"(\d)-(\d)", word):
            keys.update(map(str, range(int(span[1]), int(span[2]) + 1)))
        else:
            keys.update(word if word == steering else [word])
    return frozenset(keys)


def draw_keyboard(canvas: Canvas, rect: Rect, lit: Collection[str]) -> None:
    """Draw a keyboard. Where a cell holds two colours, the keys that are not lit are outlines."""
    screen = canvas.screen
    unit = 2 * canvas.screen.dot
    high = min((rect.height - 2) // _DOWN, 12)
    wide = min(screen.across(high * 1.8), rect.width // (_ACROSS + 1)) // unit * unit
    x = rect.centre[0] - _ACROSS * wide // 2
    y = rect.centre[1] - _DOWN * high // 2
    for name, left, row, width in _KEYS:
        key = Rect(x + int(left * wide), y + row * high, int(width * wide) - screen.dot, high - 1)
        if screen.two_colour_cells and name not in lit:
            canvas.outline(key, "yellow")
        else:
            canvas.fill(key, "yellow" if name in lit else "navy", mark=Mark.DETAIL)
