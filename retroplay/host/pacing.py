"""Real time cut into equal steps."""

STEP_MS = 20
_MOST_STEPS = 10
"""After a longer stall, such as a closed lid, the time is dropped rather than raced through."""


class Pacer:
    def __init__(self) -> None:
        self._owed_ms = 0.0

    def steps(self, seconds: float) -> int:
        """Rounding, not flooring, gives one step a call even when the calls come a little early or late."""
        self._owed_ms = min(self._owed_ms + seconds * 1000, _MOST_STEPS * STEP_MS)
        steps = max(round(self._owed_ms / STEP_MS), 0)
        self._owed_ms -= steps * STEP_MS
        return steps
