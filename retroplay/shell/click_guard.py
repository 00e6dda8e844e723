"""Keeps the second half of a double click or tap off whatever the first half brought up."""

from typing import NamedTuple

from retroplay.platforms.input.controls import Button

DOUBLE_CLICK_MS = 400
_REACH = 16
"""How far apart, in the frame's pixels, the two halves may land."""


class Press(NamedTuple):
    x: int
    y: int
    button: Button
    ms: int
    meaning: object
    """Stands for what a press here would do. It differs once the screen has changed."""


class ClickGuard:
    def __init__(self) -> None:
        self._last: Press | None = None

    @property
    def allows(self) -> bool:
        """Whether the press under way counts."""
        return self._last is not None

    def begin(self, press: Press) -> None:
        self._last = None if self._is_second_half(press) else press

    def _is_second_half(self, press: Press) -> bool:
        first = self._last
        if first is None or first.button != press.button or press.ms - first.ms > DOUBLE_CLICK_MS:
            return False
        near = abs(press.x - first.x) <= _REACH and abs(press.y - first.y) <= _REACH
        return near and first.meaning != press.meaning
