"""Pentiles' commands, and the keys, buttons and advice that the frame shows at each question."""

from retroplay.games.kit.commands import Command
from retroplay.games.kit.scene import MOVE, Context, KeyHint
from retroplay.games.pentiles.rules.scoring import CHANGE_PRICE
from retroplay.games.pentiles.rules.state import HAND_SIZE, Seen
from retroplay.games.pentiles.view.table import Asking

PICKS = tuple(f"pick_{slot}" for slot in range(1, HAND_SIZE + 1))
ORDERS = ("none", *PICKS)
"""The command for each number of extra pieces."""
COMMANDS = (
    Command("turn", "Turn, or yes", ("Y", "BUTTON_B")),
    Command("accept", "Stop turning, or no", ("N",)),
    Command("fix", "Fix", ("COPY", "F")),
    Command("take", "Pick this one", ("T",)),
    Command("change", "Change shapes", ("C", "BUTTON_C")),
    Command("give_up", "Give up", ("Q",)),
    *(Command(name, f"Pick {name[-1]}", (name[-1],)) for name in PICKS),
    Command("none", "No extra pieces", ("0",)),
)
_SIDEWAYS = KeyHint(("left", "right"), "Choose")


def numbered(context: Context) -> bool:
    """Return whether digits pick from the hand. They do not where some are cursor keys."""
    return all(map(context.keymap.keys, PICKS))


def hints(context: Context[Seen], asking: Asking) -> list[KeyHint]:
    stylus = context.controls.stylus
    by_digit = numbered(context) and not stylus
    picking = [KeyHint(PICKS, "Pick")] if by_digit else [_SIDEWAYS, KeyHint("select", "Pick")]
    match asking.question:
        case "order" if not stylus:
            return [KeyHint(ORDERS[: len(context.seen.orders)], "How many")]
        case "order":
            return [_SIDEWAYS, KeyHint("select", "Buy")]
        case "any changes" if not stylus:
            return [KeyHint("turn", "Change some"), KeyHint("accept", "Keep them"), *picking]
        case "any changes":
            return [*picking, KeyHint("change", "Change some")]
        case "this slot":
            done = KeyHint("change", "Swap" if asking.marks else "Done")
            if stylus:
                return [_SIDEWAYS, KeyHint("select", "Mark"), done]
            return [KeyHint("turn", "Change it"), KeyHint("accept", "Keep it"), done]
        case "choose":
            return picking
        case "turn":
            stop = KeyHint(MOVE if stylus else "accept", "Stop turning")
            return [KeyHint("turn", "Turn"), stop]
        case "move":
            fix = "fix" if context.controls.has("COPY") else "select"
            return [KeyHint(MOVE, "Move"), KeyHint(fix, "Fix")]
    return []


def buttons(seen: Seen) -> list[tuple[str, str]]:
    """Return a phone's buttons. They are the same all through a game, and each does one thing."""
    hand = [("Change", "change"), ("Pick", "take")] if seen.level > 1 else []
    return [*hand, ("Turn", "turn"), ("Fix", "fix")]


def advice(context: Context[Seen], asking: Asking) -> str:
    seen = context.seen
    pointing = context.device != "keys"
    press = "Tap" if context.device == "touch" else "Click"
    match asking.question:
        case "order":
            return f"Extra pieces cost {seen.piece_price} each, whether or not you use them."
        case "any changes":
            return f"Pick a shape, or change some at {CHANGE_PRICE} each."
        case "this slot" if pointing:
            return f"{press} the shapes to change, and then the prompt."
        case "this slot":
            return "Each shape that you change comes back as a different one."
        case "choose":
            return "Pick a shape. Copies of it in the hand raise its value."
        case "turn" if pointing:
            return f"{press} the piece to turn it, then drag it. A turn cannot be taken back."
        case "turn":
            return "Turn it before you move it. A turn cannot be taken back."
        case "move" if pointing:
            return f"Drag it onto the red, and {press.lower()} it to fix it."
        case "move":
            return "Steer it onto the red, and fix it."
    return ""
