"""Steadies a finger. Its wobble is a distance on the glass, whatever the machine's pixels."""

from math import dist

_WOBBLE = 10
"""How far a tap may roll before it is a drag, in CSS pixels or points."""
_DOUBLE_TAP_REACH = 16
"""How far a second tap may land from the first, and still be on the same spot."""
_DOUBLE_TAP_MS = 400

Place = tuple[float, float]


class Finger:
    def __init__(self) -> None:
        self._landed: Place | None = None
        """Where the press under way began."""
        self._meant: Place | None = None
        """Where the latest press is taken to be. None once it has become a drag."""
        self._lifted_ms = 0

    def steadied(self, place: Place, down: bool, now_ms: int) -> Place:
        """Return the place that a finger means, as it lands, moves or lifts."""
        if self._landed is None:
            is_soon = now_ms - self._lifted_ms <= _DOUBLE_TAP_MS
            if not (self._meant and is_soon and dist(place, self._meant) <= _DOUBLE_TAP_REACH):
                self._meant = place
            self._landed = place
        elif dist(place, self._landed) > _WOBBLE:
            self._meant = None
        if not down:
            self._landed = None
            self._lifted_ms = now_ms
        return self._meant or place
