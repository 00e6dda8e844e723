"""The kinds of game that a session plays. They differ in who acts, and in what is kept."""

from retroplay.games.kit.online import OnlineGame
from retroplay.games.kit.player_data import Score
from retroplay.games.kit.rules import Events
from retroplay.records.timeline import Timeline
from retroplay.session.bot_runner import BotRunner
from retroplay.storage.game_files import GameFiles


class RunningGame:
    watching = False
    """True if the player gives no input."""
    keeps_time = True
    """False if whoever shows the game runs its clock."""

    def __init__(self, timeline: Timeline, bot: BotRunner | None = None) -> None:
        self.timeline = timeline
        self.bot = bot
        self.ended = timeline.seen.over
        """Whether the game is over and its end has been dealt with."""

    @property
    def online(self) -> OnlineGame | None:
        return None

    def act(self, action: str, by_computer: bool = False) -> Events:
        events = self.timeline.act(action, by_computer)
        if self.bot:
            self.bot.on_action(action)
        return events

    def wait(self, ms: int) -> Events:
        events = self.timeline.wait(ms)
        if events and self.bot:
            self.bot.on_action(None)
        return events

    def finish(self, files: GameFiles, platform_name: str) -> Score | None:
        """Keep what is kept of a game that has just ended, and return any score."""
        return None

    def leave(self) -> None:
        """Let go of anything that the game holds while it is on the screen."""
        return


class LocalGame(RunningGame):
    """A game between the player and any computer seats. Only this kind autosaves and scores."""

    bot: BotRunner

    def __init__(self, timeline: Timeline) -> None:
        super().__init__(timeline, BotRunner(timeline))

    def finish(self, files: GameFiles, platform_name: str) -> Score | None:
        score = files.add_score(self.timeline, platform_name)
        files.keep_finished(self.timeline, platform_name)
        return score


class DemoGame(RunningGame):
    """A game in which the computer plays every seat."""

    watching = True

    def __init__(self, timeline: Timeline) -> None:
        super().__init__(timeline, BotRunner(timeline, plays_every_seat=True))


class Replay(RunningGame):
    """A game whose actions and time all come from outside."""

    watching = True
    keeps_time = False
