"""What the running game is to the people at this screen: their seats, turn and settings."""

from retroplay.games.eye import SEATS
from retroplay.games.eye.rules.state import State
from retroplay.games.kit.scene import Context


def seats(context: Context[State]) -> set[int]:
    """Return the seats that are played at this screen."""
    if context.online:
        return {SEATS.index(name) for name in context.online.mine}
    return set() if context.watching else set(range(context.seen.players)) - context.seen.computers


def players(context: Context[State]) -> tuple[str, ...]:
    """Return who plays each seat: a name if it is known, the computer, or the one person here."""
    names = dict.fromkeys(context.seen.computers, "CPU")
    here = seats(context)
    if len(here) == 1:
        names[min(here)] = context.setting("player_name") or "YOU"
    if context.online:
        known = context.online.names.items()
        names |= {SEATS.index(seat): name for seat, name in known if name}
    return tuple(names.get(seat, "") for seat in range(context.seen.players))


def to_move(context: Context[State]) -> bool:
    closed = context.online is not None and context.online.state != "open"
    return not (context.seen.over or closed) and context.seen.turn in seats(context)


def is_coached(context: Context[State]) -> bool:
    return context.setting("eye.coach") and not (context.seen.problem or context.online)


def pace(context: Context[State]) -> str:
    return "quick" if context.watching else context.setting("eye.pace")
