"""Tracks held keys and buttons, and turns them into press, repeat and pointer events."""

from retroplay.games.kit.commands import STEPS, Keymap
from retroplay.games.kit.events import Pointer, Pressed, Released
from retroplay.platforms.input.controls import PUNCTUATION, TYPING, Button


class InputState:
    def __init__(self, keymap: Keymap, repeat_ms: tuple[int, int]) -> None:
        self.keymap = keymap
        self.mouse: tuple[int, int] | None = None
        """Where to draw the pointer. None for a stylus, and after a key press."""
        self._repeat_ms = repeat_ms
        self._held: dict[str, str | None] = {}
        self._button: Button | None = None
        self._position: tuple[int, int] | None = None
        self._repeating: list[Pressed] = []
        """The held keys that can repeat, oldest first. Only the newest does."""
        self._next_repeat_ms = 0

    @property
    def repeat_in_ms(self) -> int | None:
        return self._next_repeat_ms if self._repeating else None

    @property
    def held(self) -> frozenset[str]:
        return frozenset(self._held)

    def key_down(self, key: str, as_text: bool) -> Pressed | None:
        if key in self._held:
            return None
        typing = as_text and (key in TYPING or key in PUNCTUATION)
        command = None if typing else self.keymap.command(key, self._held)
        self._held[key] = command
        self.mouse = None
        if command in STEPS or key == "DELETE":
            self._repeating.append(Pressed(command, key, repeated=True))
            self._next_repeat_ms = self._repeat_ms[0]
        return Pressed(command, key)

    def key_up(self, key: str) -> Released | None:
        if self._repeating and self._repeating[-1].key == key:
            self._next_repeat_ms = self._repeat_ms[0]
        self._repeating = [press for press in self._repeating if press.key != key]
        return Released(self._held.pop(key), key) if key in self._held else None

    def repeat(self, ms: int) -> Pressed | None:
        self._next_repeat_ms -= ms
        if not self._repeating or self._next_repeat_ms > 0:
            return None
        self._next_repeat_ms = self._repeat_ms[1]
        return self._repeating[-1]

    def point(self, x: int, y: int, button: Button | None) -> list[Pointer]:
        stylus = self.keymap.controls.stylus
        before = self._button
        events = []
        if (x, y) != self._position and (before or not stylus):
            events.append(Pointer("move", x, y, before))
        if before and button != before:
            events.append(Pointer("up", x, y, before))
        if button and button != before:
            events.append(Pointer("down", x, y, button))
        self._position = (x, y)
        self._button = button
        self.mouse = None if stylus else (x, y)
        return events

    def stop_repeating(self) -> None:
        self._repeating = []

    def release_all(self) -> None:
        self._held.clear()
        self._button = None
        self._repeating = []
