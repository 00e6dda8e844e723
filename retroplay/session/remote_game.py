"""Keeps a session's timeline in step with an online game."""

from dataclasses import replace

from retroplay.errors import IllegalAction
from retroplay.games.kit.online import OnlineGame
from retroplay.games.kit.rules import Events
from retroplay.online.connection import SeatConnection
from retroplay.records.timeline import Timeline
from retroplay.session.kinds import RunningGame

_PACE_MS = 380
"""The least time between two rival actions, so that each is seen when several arrive at once."""
_RECAP_ACTIONS = 12


class RemoteGame(RunningGame):
    """The player's own actions take effect at once. If the server disagrees, it is `out_of_step`.

    It opens just after the player's last action, so that they see what the others have done since.
    """

    def __init__(self, connection: SeatConnection) -> None:
        self.connection = connection
        record = connection.record()
        mine = connection.game.mine
        start = max(len(record.actions) - _RECAP_ACTIONS, 0)
        timeline = Timeline.replayed(replace(record, actions=record.actions[:start]))
        shown = timeline.copy()
        self._seating = timeline.game.seating
        for action in connection.actions[start:]:
            own = self._seating.actor(timeline.seen, action) in mine
            timeline.act(action)
            if own:
                shown = timeline.copy()
        super().__init__(shown)
        self._played = connection.actions[: self.timeline.action_count]
        self._rested_ms = 0
        self._told: OnlineGame | None = None

    @property
    def online(self) -> OnlineGame:
        """The game as far as it has been shown, which may be ahead of the server or behind it."""
        game = self.connection.game
        seen = self.timeline.seen
        if game.state not in ("open", "over"):
            return game
        turn = self._seating.mover(seen) or ""
        winner = self._seating.winner(seen) or ""
        return replace(game, state="over" if seen.over else "open", turn=turn, winner=winner)

    @property
    def out_of_step(self) -> bool:
        return self.connection.actions[: len(self._played)] != self._played

    def act(self, action: str, by_computer: bool = False) -> Events:
        game = self.online
        if game.state not in ("open", "over"):
            raise IllegalAction(game.standing)
        if self._seating.actor(self.timeline.seen, action) not in game.mine:
            raise IllegalAction("Not in an online game" if game.my_turn else game.standing)
        if self.connection.actions != self._played:
            raise IllegalAction("Wait for the last move")
        events = self.timeline.act(action)
        self._played.append(action)
        self.connection.send(action)
        return events

    def follow(self, ms: int) -> Events | None:
        """Let time pass. If a rival's action is due, play it and return its events."""
        self._rested_ms += ms
        waiting = self.connection.actions[len(self._played) :]
        if not waiting or self._rested_ms < _PACE_MS:
            return None
        self._rested_ms = 0
        events = self.timeline.act(waiting[0])
        self._played.append(waiting[0])
        return events

    def take_news(self) -> bool:
        """Return whether the players or the connection have changed since the last call."""
        before = self._told
        self._told = self.online
        return self._told != before

    def watch(self) -> None:
        """Listen for moves, for as long as the game is on the screen."""
        self.connection.watched = True
        self.connection.refresh()

    def leave(self) -> None:
        """Stop listening. Any moves that are still unsent go in the background."""
        self.connection.watched = False
