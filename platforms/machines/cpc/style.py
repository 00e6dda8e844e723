"""The CPC's house style: a dithered sunset, italic chrome lettering and a jewelled frame."""

from retroplay.platforms.drawing.house_style import Box, Face, HouseStyle, Pen, Ramp, Tile
from retroplay.platforms.drawing.rect import Rect

BLACK = 0
NAVY = 1
BLUE = 2
MAROON = 3
PLUM = 4
RED = 6
MAGENTA = 8
SKY = 11
ORANGE = 15
SALMON = 16
GREEN = 18
ICE = 23
YELLOW = 24
WHITE = 26


def _skyline(y: int) -> str:
    """One line of a range of mountains, as a row of a `Tile`."""
    heights = (abs(x % 23 - 11) * 5 + abs(x % 9 - 4) * 7 for x in range(160))
    return "".join("0" if height >= 90 - 10 * y else "." for height in heights)


_PEAKS = Tile(" ".join(map(_skyline, range(10))), [PLUM])
_JEWEL = Tile(".000. 01120 01220 02220 02230 02330 .000.", [BLACK, WHITE, "accent", "accent-"])
_COLD = Pen(Ramp((WHITE, ICE, ICE, ICE)))
_WARM = Pen(Ramp((WHITE, YELLOW, YELLOW, YELLOW)))

STYLE = HouseStyle(
    font="wide",
    prose_font="wide",
    lower_case_font="book",
    heading=Face(
        (11, 22),
        (3, 4),
        Ramp((SKY, ICE, ICE, WHITE, WHITE, WHITE, SKY, ICE, ICE, WHITE)),
        corner=5,
        slant=0.14,
        gap=2,
        outline=BLACK,
        shadows=((1, 2, BLACK),),
    ),
    figures=Face((6, 13), (2, 2), Ramp((WHITE, YELLOW, YELLOW, ORANGE)), corner=3),
    backdrop=[
        ((0, 0, 160, 38), Box(Ramp((NAVY, PLUM, MAGENTA, RED, ORANGE, YELLOW), dither=True))),
        ((0, 28, 160, 10), Box(_PEAKS)),
        ((0, 38, 160, 162), Box(Ramp((PLUM, PLUM, BLUE, SKY, BLUE, NAVY), dither=True))),
        (
            (1, 36, 158, 163),
            Box(NAVY, [BLACK, (YELLOW, ORANGE), (ORANGE, RED), BLACK], stud=_JEWEL),
        ),
        ((3, 3, 22, 30), "emblem"),
    ],
    border=NAVY,
    title=Rect(28, 4, 128, 26),
    body=Rect(8, 43, 144, 149),
    row=9,
    tall=15,
    text=Pen(WHITE),
    label=_COLD,
    value=_WARM,
    arrow=Pen(MAGENTA),
    note=Pen(SALMON),
    faint=Pen(SKY),
    ranks=[_COLD, _WARM, Pen(Ramp((WHITE, SALMON, SALMON, SALMON)))],
    bar=Box(Ramp((WHITE, *[YELLOW] * 8, ORANGE)), pen=Pen(BLACK)),
    button=Box(BLUE, [(SKY, BLACK)], cut=1, pen=Pen(WHITE)),
    chosen=Box(YELLOW, [(WHITE, ORANGE)], cut=1, pen=Pen(BLACK)),
    card=Box(BLACK, ["accent"], cut=1, pen=Pen(WHITE)),
    plaque=Box(BLACK, [(YELLOW, ORANGE)], cut=1, pen=_WARM),
    stage=Box(BLACK, [(PLUM, MAGENTA)]),
    dialog=Box(NAVY, [BLACK, (YELLOW, ORANGE), (ORANGE, RED), BLACK], stud=_JEWEL),
    banner=Box(YELLOW, [(WHITE, ORANGE)], pen=Pen(BLACK)),
    strip=Box(NAVY),
    strip_edge=Box(Ramp((YELLOW, ORANGE, RED, PLUM))),
    panel=Box("black", [("yellow", "yellow-")], cut=1),
    gold=(RED, ORANGE, YELLOW, WHITE),
    rays=PLUM,
)
