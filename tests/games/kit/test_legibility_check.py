"""The legibility check itself finds each kind of fault."""

import pytest

from retroplay.games.kit.scene import Push, Scene
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.styled import write
from tests.support.driver import at_title
from tests.support.legibility import text_faults


class Drawing(Scene):
    def __init__(self, draw):
        self._draw = draw

    def update(self, event, context):
        return []

    def draw(self, canvas, context):
        self._draw(canvas)


def labels(gap):
    return lambda canvas: canvas.text(
        "END", canvas.text("E", 8, 8, "white").right + gap, 8, "white"
    )


def stacked(pitch):
    return lambda canvas: [
        canvas.text(text, 8, y, "white") for text, y in (("ELF", 8), ("FEE", 8 + pitch))
    ]


def painted_over(canvas):
    canvas.fill(canvas.text("GONE", 8, 8, "white"), "red")


@pytest.mark.parametrize(
    ("draw", "faults"),
    [
        (labels(1), ["'E' runs into 'END'"]),
        (labels(2), []),
        (stacked(7), ["'ELF' runs into 'FEE'"]),
        (stacked(8), []),
        (lambda canvas: canvas.text("EDGE", 250, 8, "white"), ["'EDGE' is clipped"]),
        (
            lambda canvas: write(canvas, "A LONG LABEL", Rect(8, 8, 20, 8), Pen("white")),
            ["'A LO..' is cut short"],
        ),
        (painted_over, ["'GONE' is lost in its background"]),
    ],
)
def test_the_fault_is_found(draw, faults):
    session = at_title("eye", "spectrum").session
    session.stack.carry_out([Push(Drawing(draw))])
    assert text_faults(session) == faults
