"""What the ending page says of a finished game."""

from typing import Literal

from retroplay.games.kit.scene import Context
from retroplay.games.kit.screens.ending import Verdict
from retroplay.games.kit.screens.scores import new_place
from retroplay.games.threedris.rules.state import SPRINT_PLANES, Seen
from retroplay.games.threedris.view.layout import view_from_above
from retroplay.games.threedris.view.panel import clock
from retroplay.games.threedris.view.pit_view import Aids, Sight
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect


def verdict(context: Context[Seen]) -> Verdict:
    seen = context.seen
    aids = Aids(context.setting("colour_marks"))

    def last_pile(canvas: Canvas, room: Rect) -> None:
        view = view_from_above(canvas.screen, seen.level.pit_size, room)
        view.draw(canvas, Sight(seen.pit, aids=aids))

    pace = f"{seen.pieces * 60_000 / seen.time_ms:.1f}" if seen.time_ms else "-"
    sums = [
        ("Planes", str(seen.planes)),
        ("Multiple clears", str(seen.multiple_clears)),
        ("Pieces", str(seen.pieces)),
        ("Pieces a minute", pace),
    ]
    time = ("Time", clock(seen.time_ms))
    score = ("Score", str(seen.score))
    if seen.won:
        exact = "Time", f"{clock(seen.time_ms)}.{seen.time_ms // 10 % 100:02}"
        return Verdict(
            "Finished!", "won", [f"{SPRINT_PLANES} planes cleared"], None, [*sums, score, exact]
        )
    if seen.mode == "sprint":
        short = f"The pit filled at {seen.planes} of {SPRINT_PLANES} planes"
        return Verdict("Pit full", "lost", [short], last_pile, [*sums, time])
    outcome: Literal["lost", "ended"] = "ended" if seen.planes else "lost"
    # Where a cell holds two colours, there is room for the pile or the trophy but not for both.
    trophy = outcome == "ended" and context.screen.two_colour_cells and new_place(context) == 1
    picture = None if trophy else last_pile
    return Verdict(
        "Game over", outcome, ["The next piece had no room"], picture, [*sums, time, score]
    )
