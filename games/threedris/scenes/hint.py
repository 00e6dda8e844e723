"""A hint from the computer: where the piece should land, and the next step towards it."""

from retroplay.games.kit.commands import STEPS
from retroplay.games.kit.scene import Context, Sentence
from retroplay.games.threedris.rules import DROP, MOVES, TURNS, events
from retroplay.games.threedris.rules.piece import Piece
from retroplay.games.threedris.rules.state import Seen
from retroplay.games.threedris.scenes.controls import ACTIONS, Device
from retroplay.games.threedris.scenes.wording import way_to
from retroplay.games.threedris.view.colours import aid_colour

_COMMANDS = {action: command for command, action in ACTIONS.items()}


class Hint:
    def __init__(self, seen: Seen, plan: tuple[str, ...]) -> None:
        self._steps: list[tuple[str, Piece]] = []
        """Each action still to make, and the piece after it."""
        self.target: Piece | None = None
        piece = seen.piece
        for action in plan:
            if piece is None:
                return
            if action in MOVES:
                piece = piece.moved(*MOVES[action])
            elif action in TURNS:
                piece = seen.pit.turn(piece, *TURNS[action])
            else:
                piece = seen.pit.landing(piece)
            if piece:
                self._steps.append((action, piece))
        self.target = piece

    def follow(self, event: object) -> None:
        """Advance to the next step if the player made this one. Otherwise keep only the target."""
        if self._steps and isinstance(event, events.Moved | events.Turned):
            expected = self._steps[0][1]
            piece = event.after
            obeyed = piece.pose == expected.pose and piece.pivot[:2] == expected.pivot[:2]
            self._steps = self._steps[1:] if obeyed else []

    def sentence(self, device: Device, context: Context) -> Sentence:
        colour = aid_colour(context.screen.multicolour)
        goal = f"Land it in the {colour} outline."
        if not self._steps:
            return Sentence(goal, "Hint")
        action = self._steps[0][0]
        command = _COMMANDS[action]
        does = f"move {command}" if command in STEPS else command.replace("_", " ")
        if action == DROP:
            does = "drop it"
        return Sentence(f"{goal} Now {does}: {way_to(command, device, context)}.", "Hint")
