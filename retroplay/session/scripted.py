"""The session behind the Python API's `Play`, which always holds a game."""

from typing import NamedTuple

from retroplay.games.kit.scene import Scene
from retroplay.records.timeline import Timeline
from retroplay.session.session import Session


class Pace(NamedTuple):
    """What decides a game's future besides its timeline: the pause, and the bot's plan and timer."""

    paused: bool
    plan: tuple[str, ...]
    rested_ms: int


class ScriptedSession(Session):
    """A session that keeps its game while the title is shown, and never starts a demo."""

    _left: Timeline

    @property
    def held(self) -> Timeline:
        """The game in play or, at the title, the one that was left."""
        return self.timeline or self._left

    @property
    def _bot_delay_ms(self) -> int:
        """The API's computer seats keep the game's own pace, whatever is being shown."""
        return 0

    def to_title(self) -> None:
        self._left = self.held
        super().to_title()

    def start_demo(self, scene: Scene, seed: int | None = None) -> None:
        pass

    def return_to_game(self) -> None:
        """Leave the title for the game that was left. In play, this does nothing."""
        if self.timeline is None:
            self.begin(self._left)

    def pace(self) -> Pace:
        bot = self._bot
        return Pace(self.paused, bot.plan, bot.rested_ms) if bot else Pace(False, (), 0)

    def set_pace(self, pace: Pace) -> None:
        if bot := self._bot:
            bot.plan = pace.plan
            bot.rested_ms = pace.rested_ms
        if pace.paused:
            self.pause()
