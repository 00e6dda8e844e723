"""Handles the questions that come before a piece: extra pieces, changes and the pick."""

from retroplay.games.kit.commands import STEPS
from retroplay.games.kit.requests import Act, PlaySound
from retroplay.games.kit.scene import Requests
from retroplay.games.kit.widgets import beeps
from retroplay.games.pentiles import sounds
from retroplay.games.pentiles.rules.state import HAND_SIZE, Seen
from retroplay.games.pentiles.scenes.controls import ORDERS, PICKS
from retroplay.games.pentiles.view.table import Asking, Question

_TAKING = ("select", "take")


class Choosing:
    """The answers so far about one hand, or about the order for extra pieces.

    Y and N go through the original's questions in turn. A stick or a pointer can skip them, and
    pick a shape or mark any slot at once.
    """

    def __init__(self) -> None:
        self.cursor: int | None = None
        """None until it is moved, so that the key that fixed the last piece orders nothing."""
        self.marks: frozenset[int] | None = None
        """The slots to change, counting from 0; None except during a round of changes."""
        self._declined = False

    def asking(self, seen: Seen) -> Asking:
        steered = self.cursor is not None
        if seen.stage == "buy":
            return Asking("order", self.cursor, steered)
        question: Question = "any changes" if seen.can_change and not self._declined else "choose"
        if self.marks is not None:
            return Asking("this slot", self._slot, steered, self.marks)
        return Asking(question, self._slot, steered)

    def command(self, command: str, seen: Seen) -> Requests:
        count = len(seen.orders) if seen.stage == "buy" else HAND_SIZE
        if command in ("left", "right"):
            step = STEPS[command][0]
            first_order = seen.stage == "buy" and self.cursor is None
            self.cursor = 0 if first_order else (self._slot + step) % count
            return [beeps.STEP]
        if seen.stage == "buy":
            return self._order(command, seen)
        if command in PICKS:
            self.cursor = PICKS.index(command)
        if self.marks is not None:
            return self._mark(command, self.marks)
        if command in (*_TAKING, *PICKS):
            return [Act(f"choose {self._slot + 1}")]
        return self._answer_about_changes(command, seen)

    def suggest(self, action: str, seen: Seen) -> None:
        """Move the cursor and marks to match a hinted order, `choose` or `change`."""
        if seen.stage == "buy":
            self.cursor = seen.orders.index(action)
            return
        verb, _, words = action.partition(" ")
        slots = [int(slot) - 1 for slot in words.split(",")]
        self.cursor = slots[0]
        self.marks = frozenset(slots) if verb == "change" else None

    @property
    def _slot(self) -> int:
        return self.cursor or 0

    def _order(self, command: str, seen: Seen) -> Requests:
        if command in ORDERS[: len(seen.orders)]:
            return [Act(seen.orders[ORDERS.index(command)])]
        if command not in _TAKING:
            return []
        if self.cursor is None:
            self.cursor = 0
            return [beeps.STEP]
        return [Act(seen.orders[self.cursor])]

    def _answer_about_changes(self, command: str, seen: Seen) -> Requests:
        asked = seen.can_change and not self._declined
        if command == "accept" and asked:
            self._declined = True
            return [PlaySound(sounds.BELL)]
        if command == "turn" and asked:
            self.cursor = None
        elif command not in ("change", "down"):
            return []
        if not seen.can_change:
            return [Act(f"change {self._slot + 1}")]  # illegal, so the rules give the reason
        self.marks = frozenset()
        return [PlaySound(sounds.BELL)]

    def _mark(self, command: str, marks: frozenset[int]) -> Requests:
        slot = self._slot
        if command in ("change", "down"):
            return self._end_round(marks)
        if command in (*_TAKING, *PICKS):
            self.marks = marks ^ {slot}
        elif command in ("turn", "accept"):
            self.marks = marks | {slot} if command == "turn" else marks - {slot}
        else:
            return []
        buzz: Requests = [PlaySound(sounds.SLOT_CHANGED)] if slot in self.marks else []
        if command not in ("turn", "accept"):
            return buzz
        if slot == HAND_SIZE - 1:
            return [*buzz, *self._end_round(self.marks)]
        self.cursor = slot + 1
        return buzz

    def _end_round(self, marks: frozenset[int]) -> Requests:
        self.marks = None
        self.cursor = None
        self._declined = not marks
        slots = ",".join(str(slot + 1) for slot in sorted(marks))
        return [Act(f"change {slots}")] if marks else []
