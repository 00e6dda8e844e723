"""Pentiles' commands, and the buttons and advice shown at each stage of play."""

from retroplay.games.kit.commands import STEPS, Command
from retroplay.games.kit.scene import Context
from retroplay.games.kit.widgets import footer
from retroplay.games.pentiles.rules.scoring import CHANGE_PRICE, PIECE_PRICE
from retroplay.games.pentiles.rules.state import HAND_SIZE, Seen

PICKS = tuple(f"pick_{slot}" for slot in range(1, HAND_SIZE + 1))
COMMANDS = (
    Command("turn", "Turn, or buy", ("Y", "BUTTON_B")),
    Command("accept", "Stop turning", ("N",)),
    Command("fix", "Fix", ("COPY",)),
    Command("change", "Change", ("C", "BUTTON_C")),
    Command("give_up", "Give up", ("Q",)),
    *(Command(name, f"Pick {name[-1]}", (name[-1],)) for name in PICKS),
)


def numbered(context: Context) -> bool:
    """Return whether digits pick from the hand. They do not on machines where some are
    cursor keys.
    """
    return all(map(context.keymap.keys, PICKS))


def choices(context: Context[Seen], marks: set[int] | None) -> list[tuple[str, str]]:
    """Return the label and command of each thing that can be done now, apart from moving.

    `marks` are the slots to change, or None when not marking.
    """
    seen = context.seen
    if marks is not None:
        return [("Mark", "select"), ("Swap" if marks else "Keep", "change")]
    if seen.stage == "choose":
        return [("Pick", "select"), *[("Change", "change")] * seen.can_change]
    if seen.stage == "buy":
        return [("Buy", "turn"), ("Finish", "accept")]
    if seen.piece and seen.can_turn:
        return [("Flip" if seen.piece.flips_next else "Turn", "turn")]
    return [("Fix", "fix" if context.keymap.keys("fix") else "select")] if seen.piece else []


def keys(context: Context[Seen], marks: set[int] | None) -> list[footer.Key]:
    """Return the footer's entries, which are buttons for a stylus."""
    steering = footer.steering(
        context, "Move", tuple(STEPS) if context.seen.piece else ("left", "right")
    )
    entries = [footer.key(context, command, label) for label, command in choices(context, marks)]
    back = footer.key(context, "back", "Pause" if marks is None else "Cancel")
    if context.controls.stylus:
        return [
            entry
            for entry in (*entries, back, footer.Key("Menu", "", (footer.MENU_KEY,)))
            if entry.presses
        ]
    return [steering, *entries, footer.tab(context), back]


def advice(context: Context[Seen], marks: set[int] | None) -> str:
    seen = context.seen
    pointing = context.controls.stylus or context.mouse_shown
    if marks is not None:
        return (
            f"Swap {len(marks)} for {len(marks) * CHANGE_PRICE} points?"
            if marks
            else "Mark the shapes to change"
        )
    if seen.stage == "choose":
        return "Pick a shape or change some" if seen.can_change else "Pick a shape"
    if seen.stage == "buy":
        return f"Buy another piece for {PIECE_PRICE} points?"
    if seen.piece and seen.can_turn:
        turn = "Flip" if seen.piece.flips_next else "Turn"
        return f"{turn} it now or {'drag' if pointing else 'move'} it as it is"
    if seen.piece and any(map(seen.zone.holds, seen.piece.cells)):
        return (
            f"{'Tap' if context.controls.stylus else 'Click'} it to fix it"
            if pointing
            else "Fix it where it fits best"
        )
    return f"{'Drag' if pointing else 'Slide'} it onto the red zone"
