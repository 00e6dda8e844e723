"""The player's selection: the cursor, the lifted counter and the previewed wheel step."""

from dataclasses import dataclass

from retroplay.games.eye import rules
from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.view.layout import Spot


@dataclass
class Selection:
    cursor: Spot = board.SQUARES_BY_NAME["1,0"]
    lifted: int | None = None
    preview: str | None = None

    def point(self, spot: Spot) -> None:
        if spot != self.cursor:
            self.cursor = spot
            self.preview = None

    def cancel(self) -> bool:
        """Cancel the lifted counter and the preview. Return whether there was either."""
        held = self.lifted is not None or self.preview is not None
        self.lifted = self.preview = None
        return held

    def choose(self, spot: Spot, seen: State) -> str | None:
        """Choose a spot, and return the action that this completes, if any.

        The action may be illegal: the rules then refuse it, and give the player the reason.
        """
        if spot == "end":
            return "end"
        if isinstance(spot, str):
            return self._try_wheel(spot, seen)
        self.preview = None
        if seen.stage == "setup":
            return rules.placing(spot)
        owner = seen.owner(spot)
        if spot == self.lifted:
            self.lifted = None
        elif owner == seen.turn or spot in seen.evictable:
            self.lifted = spot
        elif self.lifted is not None:
            return (rules.evicting if self.lifted in seen.evictable else rules.moving)(
                self.lifted, spot
            )
        else:
            return (rules.moving if owner is None else rules.evicting)(spot, spot)
        return None

    def prepare(self, action: str) -> None:
        """Select the action's counter and target, so that one more press makes it."""
        self.cancel()
        verb, *words = action.split()
        if verb == "end":
            self.cursor = verb
        elif verb == "turn":
            self.cursor = self.preview = " ".join(words)
        else:
            self.cursor = board.SQUARES_BY_NAME[words[-1]]
            self.lifted = None if verb == "place" else board.SQUARES_BY_NAME[words[0]]

    def _try_wheel(self, step: str, seen: State) -> str | None:
        if self.preview == step or seen.stage == "setup":
            return rules.turning(step)
        self.lifted = None
        self.preview = step
        return None
