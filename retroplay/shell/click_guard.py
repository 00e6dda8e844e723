"""Keeps the second half of a double click or tap off whatever the first half brought up."""

from typing import NamedTuple

from retroplay.platforms.input.controls import Button

DOUBLE_CLICK_MS = 400


class Press(NamedTuple):
    x: float
    y: float
    button: Button
    ms: int
    program: object
    meaning: object
    """Stands for what a press here would do. It differs once the screen has changed."""


class ClickGuard:
    def __init__(self) -> None:
        self._last: Press | None = None

    def begin(self, press: Press, reach: float) -> None:
        """Note a press. The halves of a double click land within `reach` of one another."""
        self._last = None if self._is_second_half(press, reach) else press

    def allows(self, program: object) -> bool:
        """Whether the press under way reaches a program. It belongs to the one where it began."""
        return self._last is not None and self._last.program is program

    def _is_second_half(self, press: Press, reach: float) -> bool:
        first = self._last
        if first is None or first.button != press.button or press.ms - first.ms > DOUBLE_CLICK_MS:
            return False
        if first.program is not press.program:
            return True
        near = abs(press.x - first.x) <= reach and abs(press.y - first.y) <= reach
        return near and first.meaning != press.meaning
