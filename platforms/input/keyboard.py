"""What a machine's keyboard looks like: its rows of keys, their legends and their colours."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from retroplay.platforms.drawing.inks import Ink

Plastic = tuple[Ink, float]
"""An ink and its shade."""

_GAP = "·"
_TOKEN = re.compile(r"(?P<legends>.+?)(:(?P<width>[\d.]+)(x(?P<height>\d))?)?")
_USUAL_NAMES = {
    "←": "LEFT", "→": "RIGHT", "↑": "UP", "↓": "DOWN", "": "SPACE", "ESC": "ESCAPE",
    ",": "COMMA", ".": "PERIOD", "/": "SLASH", ";": "SEMICOLON", "-": "MINUS",
}  # fmt: skip


class KeyTop(NamedTuple):
    """One key. Its place and size are measured in plain keys."""

    legend: str
    symbol: str
    """Printed at its top right, as on the Spectrum."""
    keyword: str
    """Printed at its bottom right."""
    names: tuple[str, ...]
    """What `Controls` calls it. One key may give two, with a shift."""
    x: float
    y: int
    width: float
    height: int


@dataclass(frozen=True, eq=False)
class Keyboard:
    """A keyboard, written as rows of text.

    A key is its legend, in which "~" is a space, or "legend|symbol|keyword". It may end in a size,
    such as ":1.5" or ":1x2". The legend "·" leaves a gap.
    """

    rows: str
    case: Plastic
    plastic: Plastic
    colours: Mapping[str, Plastic] = field(default_factory=dict)
    """The keys of other colours, by a pattern that their legends match."""
    names: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The names of the keys whose legends do not give them."""
    keypad: str = ""
    """Rows that stand on the right, level with the last rows. No game uses them."""

    @cached_property
    def keys(self) -> list[KeyTop]:
        return [key._replace(names=self._names_of(key.legend)) for key in _parsed(self.rows)]

    @cached_property
    def keypad_keys(self) -> list[KeyTop]:
        left = max(key.x + key.width for key in self.keys) + 0.25
        top = len(self.rows.strip().splitlines()) - len(self.keypad.strip().splitlines())
        return [key._replace(x=left + key.x, y=top + key.y) for key in _parsed(self.keypad)]

    def plastic_of(self, key: KeyTop) -> Plastic:
        for pattern, plastic in self.colours.items():
            if re.fullmatch(pattern, key.legend):
                return plastic
        return self.plastic

    def _names_of(self, legend: str) -> tuple[str, ...]:
        name = legend.upper().replace(" ", "_")
        return self.names.get(legend, (_USUAL_NAMES.get(name, name),))


def _parsed(rows: str) -> list[KeyTop]:
    keys = []
    for y, row in enumerate(rows.strip().splitlines()):
        x = 0.0
        for token in row.split():
            parts = _TOKEN.fullmatch(token)
            assert parts
            legend, symbol, keyword = f"{parts['legends']}||".replace("~", " ").split("|")[:3]
            width = float(parts["width"] or 1)
            height = int(parts["height"] or 1)
            if legend != _GAP:
                keys.append(KeyTop(legend.strip(), symbol, keyword, (), x, y, width, height))
            x += width
    return keys
