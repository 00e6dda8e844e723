"""Tells what a stylus meant from where and when it touched. Time is passed in."""

from typing import Literal, NamedTuple

Point = tuple[float, float]


class Tolerances(NamedTuple):
    """Each limit is inclusive."""

    tolerance: float
    """The side of a square, centred on a press, inside which the stylus counts as still."""
    hold_ms: int | None
    """How long a still stylus takes to become a hold; None if it never should."""
    double_tap_ms: int
    """The longest time from one tap's release to the next one's press."""


class Gesture(NamedTuple):
    kind: Literal["tap", "double tap", "hold", "end of hold", "slide"]
    start: Point
    end: Point


class _Press(NamedTuple):
    at: Point
    limits: Tolerances
    hold_due_ms: int | None
    held: bool = False
    follows_tap_at: Point | None = None

    def near(self, centre: Point, point: Point) -> bool:
        return all(
            2 * abs(a - b) <= self.limits.tolerance for a, b in zip(centre, point, strict=True)
        )


class Recogniser:
    """A tap is reported at once, so a double tap is a "tap" and then a "double tap"."""

    def __init__(self) -> None:
        self._press: _Press | None = None
        self._last_tap: tuple[Point, int] | None = None

    @property
    def hold_due_ms(self) -> int | None:
        """When the press under way becomes a hold, if it stays still."""
        return self._press.hold_due_ms if self._press else None

    def down(self, at: Point, now_ms: int, limits: Tolerances) -> list[Gesture]:
        press = _Press(at, limits, None if limits.hold_ms is None else now_ms + limits.hold_ms)
        if self._last_tap:
            tapped_at, tapped_ms = self._last_tap
            if now_ms - tapped_ms <= limits.double_tap_ms and press.near(tapped_at, at):
                press = press._replace(follows_tap_at=tapped_at)
        unfinished = self.cancel()
        self._press = press
        return unfinished

    def move(self, to: Point, now_ms: int) -> list[Gesture]:
        """Straying from the square rules out a hold. Only the release makes a tap or a slide."""
        gestures = self.wait(now_ms)
        if self._press and not self._press.near(self._press.at, to):
            self._press = self._press._replace(hold_due_ms=None)
        return gestures

    def wait(self, now_ms: int) -> list[Gesture]:
        press = self._press
        if press is None or press.hold_due_ms is None or now_ms < press.hold_due_ms:
            return []
        self._press = press._replace(hold_due_ms=None, held=True)
        return [Gesture("hold", press.at, press.at)]

    def up(self, at: Point, now_ms: int) -> list[Gesture]:
        gestures = self.wait(now_ms)
        press = self._press
        if press is None:
            return []
        gestures += self.cancel()
        if not press.near(press.at, at):
            return [*gestures, Gesture("slide", press.at, at)]
        if press.held:
            return gestures
        if press.follows_tap_at and press.near(press.follows_tap_at, at):
            return [Gesture("double tap", press.at, at)]
        self._last_tap = press.at, now_ms
        return [Gesture("tap", press.at, at)]

    def cancel(self) -> list[Gesture]:
        """Forget the press under way and the last tap. A hold ends."""
        press = self._press
        self._press = None
        self._last_tap = None
        return [Gesture("end of hold", press.at, press.at)] if press and press.held else []
