"""What the ending page says: why the game ended, how the score adds up, and where most was lost."""

from functools import partial

from retroplay.games.kit.scene import Context
from retroplay.games.kit.screens.ending import Verdict
from retroplay.games.pentiles.rules import scoring
from retroplay.games.pentiles.rules.field import ZONE_CELLS
from retroplay.games.pentiles.rules.shapes import SHAPES
from retroplay.games.pentiles.rules.state import Ending, Seen
from retroplay.games.pentiles.view.pictures import draw_final_zone

ENDINGS: dict[Ending | None, str] = {
    "covered": "Zone covered!",
    "no_pieces": "No pieces left",
    "gave_up": "You gave up",
    "declined": "Finished",
    "blocked": "No way in",
    "barrier": "Shut out",
}
_MOST_RED = ZONE_CELLS // 4
"""A game that leaves more cells red than this is a loss."""


def verdict(context: Context[Seen]) -> Verdict:
    seen = context.seen
    won = seen.verdict or (not seen.red and seen.score > 0)
    lost = seen.ending in ("gave_up", "barrier") or len(seen.red) > _MOST_RED or seen.score <= 0
    return Verdict(
        ENDINGS[seen.ending],
        "won" if won else "lost" if lost else "ended",
        [f"That score is {seen.verdict}!" if seen.verdict else _greatest_loss(seen)],
        partial(draw_final_zone, seen=seen),
        _sums(seen),
    )


def _greatest_loss(seen: Seen) -> str:
    lines = seen.score_lines
    missing = len(SHAPES) - len(seen.shapes_inside)
    shapes = "1 more shape" if missing == 1 else f"{missing} more shapes"
    losses = {
        f"The red left cost you {-lines.red}": -lines.red,
        f"{shapes} would earn {scoring.ALL_SHAPES_BONUS}": scoring.ALL_SHAPES_BONUS
        - lines.all_shapes,
        f"Time cost you {scoring.TIME_ALLOWANCE - lines.time}": scoring.TIME_ALLOWANCE - lines.time,
        f"Spending cost you {seen.spent}": seen.spent,
    }
    return max(losses, key=losses.__getitem__)


def _sums(seen: Seen) -> list[tuple[str, str]]:
    """Return the score's items. Of those worth nothing, only the bonus for all the
    shapes is listed.
    """
    red = len(seen.red)
    shapes = f"Shapes {len(seen.shapes_inside)}/{len(SHAPES)}"
    names = (
        f"Pieces {len(seen.fixed)}",
        f"Covered {ZONE_CELLS - red}",
        shapes,
        "Full cover",
        "Time bonus",
        f"Red {red}",
        "Spent",
    )
    items = zip(names, seen.score_lines, strict=True)
    listed = [
        (name, f"{points:+}" if points else "0")
        for name, points in items
        if points or name == shapes
    ]
    return [*listed, ("Total", str(seen.score))]
