"""Runs a game's bot: it thinks in short slices, and acts slowly enough for a person to follow."""

from retroplay.errors import Error
from retroplay.games.kit.rng import Rng
from retroplay.games.kit.rules import Thinking
from retroplay.records.timeline import Timeline

_OWN_STREAM = 0x5851F42D4C957F2D
"""Mixed into the seed, so that the bot's random numbers differ from those that dealt the game."""


class NoHint(Error):
    """The bot can see no good action. In a demo, it plays on with any."""


class BotRunner:
    def __init__(self, timeline: Timeline, plays_every_seat: bool = False) -> None:
        self._timeline = timeline
        self._plays_every_seat = plays_every_seat
        self._thinking: Thinking | None = None
        self.plan: tuple[str, ...] = ()
        """The bot's next actions, for whoever is to move."""
        self.rested_ms = 0

    @property
    def to_move(self) -> bool:
        if self._plays_every_seat:
            return bool(self.plan or self._timeline.actions())
        return bool(self._timeline.seen.computer_to_move)

    def due_in_ms(self, delay_ms: int) -> int:
        game = self._timeline.game
        return max(
            game.pace_ms + game.hesitation_ms(self._timeline.seen) + delay_ms - self.rested_ms, 0
        )

    def think(self) -> None:
        """Do one slice of work towards a plan."""
        if self._thinking is None:
            timeline = self._timeline
            mixed, _ = Rng(timeline.seed ^ _OWN_STREAM).below(1 << 63)
            self._thinking = timeline.game.bot(timeline.seen, Rng(mixed + timeline.action_count))
        try:
            next(self._thinking)
        except StopIteration as finished:
            self._thinking = None
            if not (finished.value or self._plays_every_seat):
                raise NoHint("there is no hint to give") from None
            self.plan = finished.value or tuple(self._timeline.actions()[:1])

    def decide(self) -> tuple[str, ...]:
        while not self.plan:
            self.think()
        return self.plan

    def on_action(self, action: str | None) -> None:
        """Advance the plan if `action` is its next step, and otherwise discard it.

        Pass None when time alone changed the state.
        """
        self.plan = self.plan[1:] if self.plan[:1] == (action,) else ()
        self._thinking = None
        if self.plan and self.plan[0] not in self._timeline.actions():
            self.plan = ()
        if action is not None:
            self.rested_ms = 0
