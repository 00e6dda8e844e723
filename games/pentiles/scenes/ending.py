"""What the ending page says: why the game ended, how the score adds up, and where most was lost."""

from functools import partial
from typing import Literal

from retroplay.games.kit.scene import Context, Item, Push
from retroplay.games.kit.screens.ending import TITLE, Verdict, usual_buttons
from retroplay.games.pentiles.rules import scoring
from retroplay.games.pentiles.rules.field import ZONE_CELLS
from retroplay.games.pentiles.rules.shapes import SHAPES
from retroplay.games.pentiles.rules.state import Seen
from retroplay.games.pentiles.scenes.title import Farewell
from retroplay.games.pentiles.view.pictures import draw_final_zone
from retroplay.games.pentiles.view.table import ENDINGS

_MOST_RED = ZONE_CELLS // 4
"""A game that leaves more cells red than this is a loss."""
_FAREWELL = Item(TITLE.label, lambda: [Push(Farewell())])


def verdict(context: Context[Seen]) -> Verdict:
    seen = context.seen
    buttons = usual_buttons(context)
    if context.screen.teletext:
        buttons[buttons.index(TITLE)] = _FAREWELL
    return Verdict(
        ENDINGS[seen.ending],
        outcome(seen),
        [f"That score is {seen.verdict}!" if seen.verdict else _greatest_loss(seen)],
        partial(draw_final_zone, seen=seen),
        _sums(seen),
        buttons,
    )


def outcome(seen: Seen) -> Literal["won", "lost", "ended"]:
    """A heading that tells of a defeat means a loss whatever the score, and so no trophy."""
    if seen.ending in ("gave_up", "barrier", "blocked") or seen.score <= 0:
        return "lost"
    if seen.verdict or not seen.red:
        return "won"
    return "lost" if len(seen.red) > _MOST_RED else "ended"


def _greatest_loss(seen: Seen) -> str:
    lines = seen.score_lines
    missing = len(SHAPES) - len(seen.shapes_inside)
    shapes = "1 more shape" if missing == 1 else f"{missing} more shapes"
    bonus = scoring.ALL_SHAPES_BONUS
    time = scoring.TIME_ALLOWANCE - lines.time
    losses = {
        f"The red left cost you {-lines.red}": -lines.red,
        f"{shapes} would earn {bonus}": bonus - lines.all_shapes,
        f"Time cost you {time}": time,
        f"Spending cost you {seen.spent}": seen.spent,
    }
    return max(losses, key=losses.__getitem__)


def _sums(seen: Seen) -> list[tuple[str, str]]:
    """Return the score's items. Of those worth nothing, only the bonus for the shapes is listed."""
    red = len(seen.red)
    shapes = f"Shapes {len(seen.shapes_inside)}/{len(SHAPES)}"
    names = (
        f"Pieces {len(seen.fixed)}",
        f"Covered {ZONE_CELLS - red}",
        shapes,
        "Full cover",
        "Time",
        f"Red {red}",
        "Spent",
    )
    listed = [
        (name, f"{points:+}" if points else "0")
        for name, points in zip(names, seen.score_lines, strict=True)
        if points or name == shapes
    ]
    return [*listed, ("Total", str(seen.score))]
