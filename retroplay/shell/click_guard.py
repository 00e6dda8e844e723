"""Keeps the second half of a double click or tap off whatever the first half brought up."""

from typing import NamedTuple

from retroplay.host.program import Touch
from retroplay.platforms.input.controls import Button
from retroplay.shell.shell_program import ShellProgram

DOUBLE_CLICK_MS = 400
_REACH = 16
"""How far apart, in the frame's pixels, the two halves may land."""


class _Press(NamedTuple):
    ms: int
    button: Button | int
    """The pointer's button, or the place of one of a phone's."""
    x: int
    y: int
    program: ShellProgram
    meaning: object
    """Stands for what the press would do. It differs once the screen has changed."""


class ClickGuard:
    def __init__(self) -> None:
        self._last: _Press | None = None
        self._held: Button | None = None

    def filtered(self, touch: Touch, program: ShellProgram, now_ms: int) -> Touch:
        """Return what a program gets of the pointer. A press belongs to the one where it began."""
        if touch.button and touch.button != self._held:
            spot = program.sheet().hotspot_at(touch.x, touch.y)
            meaning = program.meaning(), spot.label if spot else ""
            self._begin(_Press(now_ms, touch.button, touch.x, touch.y, program, meaning))
        self._held = touch.button
        if self._last and self._last.program is program:
            return touch
        return touch._replace(button=None)

    def allows_button(
        self, index: int, labels: list[str], program: ShellProgram, now_ms: int
    ) -> bool:
        """Return whether a press on a phone's button counts. They are laid out from the last."""
        self._begin(_Press(now_ms, len(labels) - index, 0, 0, program, (program.meaning(), labels)))
        return self._last is not None

    def release(self) -> None:
        self._held = None

    def _begin(self, press: _Press) -> None:
        self._last = None if self._is_second_half(press) else press

    def _is_second_half(self, press: _Press) -> bool:
        first = self._last
        if first is None or first.button != press.button or press.ms - first.ms > DOUBLE_CLICK_MS:
            return False
        near = abs(press.x - first.x) <= _REACH and abs(press.y - first.y) <= _REACH
        return near and (first.program, first.meaning) != (press.program, press.meaning)
