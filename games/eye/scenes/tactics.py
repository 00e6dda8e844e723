"""The pages of tactics. `tools/bench eye_learning` measures each claim in the computer's games."""

from retroplay.games.eye.rules import board
from retroplay.games.eye.scenes.how_to_play import diagram_page
from retroplay.games.eye.view.diagram import Diagram
from retroplay.games.kit.screens.help import HelpPages

_RED = 0
_BLUE = 1
_SHORT_SPIRAL, _STRAIGHT_LINE, _LONG_SPIRAL, _CIRCLE = range(4)


def _shape(colour: int, phase: int) -> frozenset[int]:
    return board.squares_by_colour(phase, False)[colour]


def tactics() -> HelpPages:
    line = _shape(_RED, _STRAIGHT_LINE)
    circle = _shape(_RED, _CIRCLE)
    spiral = _shape(_BLUE, _LONG_SPIRAL)
    return HelpPages(
        [
            diagram_page(
                "Build shapes",
                "Gather four in a shape, on any colours. A rival who faces that loses at once "
                "about nine times as often.",
                Diagram(_RED, line, (line,)),
            ),
            diagram_page(
                "Not at home",
                "Nine wins in ten start with at most one counter at home. Here Red is one wheel "
                "step from winning.",
                Diagram(_RED, _shape(_RED, _SHORT_SPIRAL), (circle,)),
            ),
            diagram_page(
                "Look first",
                "Nine wins in ten use a wheel. Before you slide anything, look at all four steps. "
                "Looking costs no move.",
                Diagram(_RED, _shape(_RED, _LONG_SPIRAL), (_shape(_RED, _LONG_SPIRAL),)),
            ),
            diagram_page(
                "Turn away",
                "A full shape, like Blue's here, has no square left to block. Turn the wheels "
                "away from it: three escapes in four use a wheel.",
                Diagram(_BLUE, spiral, ((), spiral)),
            ),
        ]
    )
