"""Handles input while the player picks from a hand of five, or marks the shapes to change."""

from retroplay.games.kit.commands import STEPS
from retroplay.games.kit.requests import Act
from retroplay.games.kit.scene import Requests
from retroplay.games.kit.widgets import beeps
from retroplay.games.pentiles.rules.state import HAND_SIZE, Seen
from retroplay.games.pentiles.scenes.controls import PICKS


class Choosing:
    def __init__(self) -> None:
        self.cursor = 0
        self.marks: set[int] | None = None
        """The slots to change, counting from 0; None unless the player is marking them."""

    def command(self, command: str, seen: Seen) -> Requests:
        if command in ("left", "right"):
            self.cursor = (self.cursor + STEPS[command][0]) % HAND_SIZE
            return [beeps.STEP]
        if command in PICKS:
            self.cursor = PICKS.index(command)
        if command in ("select", "fix", *PICKS):
            if self.marks is None:
                return [Act(f"choose {self.cursor + 1}")]
            self.marks ^= {self.cursor}
            return [beeps.STEP]
        return self._change(seen) if command in ("change", "down") else []

    def suggest(self, action: str) -> None:
        """Move the cursor and marks to match a hinted `choose` or `change`."""
        verb, _, words = action.partition(" ")
        slots = [int(slot) - 1 for slot in words.split(",")]
        self.cursor = slots[0]
        self.marks = set(slots) if verb == "change" else None

    def _change(self, seen: Seen) -> Requests:
        if not seen.can_change:
            return [Act(f"change {self.cursor + 1}")]  # illegal, so the rules give the reason
        marks = self.marks
        self.marks = set() if self.marks is None else None
        if marks:
            return [Act(f"change {','.join(str(slot + 1) for slot in sorted(marks))}")]
        return [beeps.CHOOSE]
