"""Keeps the second half of a double click or tap off the screen that the first half opened."""

from retroplay.games.kit.events import Pointer
from retroplay.platforms.drawing.screen import Screen

DOUBLE_CLICK_MS = 400
_REACH = 8
"""How far apart, in lines, the two halves of a double click may land."""


class ClickGuard:
    """Filters a stack's pointer events. Tell it whenever the screen changes."""

    def __init__(self) -> None:
        self._last_press: tuple[Pointer, int] | None = None
        self._guarded: tuple[Pointer, int] | None = None
        self._ignoring = False

    def screen_changed(self, now_ms: int) -> None:
        """Guard the place of the last press, if that is recent enough to have caused the change."""
        if self._last_press and now_ms - self._last_press[1] <= DOUBLE_CLICK_MS:
            self._guarded = self._last_press

    def ignore_rest_of_press(self) -> None:
        self._ignoring = True

    def allows(self, event: Pointer, now_ms: int, screen: Screen) -> bool:
        """Return whether an event should reach the scene. Pass it every pointer event."""
        if event.kind == "down":
            self._ignoring = self._is_second_half(event, now_ms, screen)
            self._last_press = None if self._ignoring else (event, now_ms)
            self._guarded = None
        return not self._ignoring or event.button is None

    def _is_second_half(self, event: Pointer, now_ms: int, screen: Screen) -> bool:
        if self._guarded is None:
            return False
        first, first_ms = self._guarded
        near = abs(event.x - first.x) <= screen.across(_REACH) and abs(event.y - first.y) <= _REACH
        return near and event.button == first.button and now_ms - first_ms <= DOUBLE_CLICK_MS
