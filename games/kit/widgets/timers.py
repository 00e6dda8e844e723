"""The timers that start a demo on an idle title screen, and end it when its game is over."""

from retroplay.games.kit.events import Event, Tick
from retroplay.games.kit.scene import Context


class IdleTimer:
    """Measures the time since the last event other than a `Tick`."""

    def __init__(self, limit_ms: int) -> None:
        self._limit_ms = limit_ms
        self._idle_ms = 0

    def expired(self, event: Event) -> bool:
        """Count an event, and return whether the limit has been reached. Pass it every event."""
        self._idle_ms = self._idle_ms + event.ms if isinstance(event, Tick) else 0
        return self._idle_ms >= self._limit_ms


class DemoEndTimer:
    """Measures how long a demo has shown its finished game."""

    def __init__(self, limit_ms: int = 4000) -> None:
        self._limit_ms = limit_ms
        self._over_ms = 0

    def expired(self, event: Event, context: Context) -> bool:
        """Count an event, and return whether the demo should end. Pass it every event."""
        if isinstance(event, Tick) and context.seen and context.seen.over:
            self._over_ms += event.ms
        return self._over_ms >= self._limit_ms
