"""The Commodore 64's house style: colour bars and lettering shaded line by line."""

from retroplay.platforms.drawing.house_style import Box, Face, HouseStyle, Pen, Ramp
from retroplay.platforms.drawing.rect import Rect

BLACK, WHITE, RED, CYAN, PURPLE, GREEN, BLUE, YELLOW = range(8)
ORANGE, BROWN, PINK, DARK_GREY, GREY, LIME, SKY, SILVER = range(8, 16)

# Rows may share a cell, which holds three colours, so each pen is white and one other.
_ICE, _FIRE, _LEAF, _STEEL = (
    Pen(Ramp((hue, WHITE, WHITE, hue, hue, hue, hue))) for hue in (CYAN, YELLOW, LIME, SILVER)
)
_GLOW = Box(Ramp(("accent", "accent+", WHITE, "accent+", "accent+", "accent")))
_RAIL = Box(Ramp((BLUE, PURPLE, SKY, CYAN, WHITE, CYAN, SKY, PURPLE, BLUE), dither=True))
_CHROME = Ramp((
    SKY, SKY, CYAN, SKY, CYAN, CYAN, CYAN,
    WHITE, CYAN, WHITE, WHITE, WHITE, PINK, PINK, PINK,
    YELLOW, PINK, YELLOW, YELLOW, YELLOW, WHITE, YELLOW,
))  # fmt: skip

STYLE = HouseStyle(
    font="chunky",
    prose_font="wide",
    lower_case_font="book",
    heading=Face((10, 22), (3, 4), _CHROME, corner=5, gap=2),
    figures=Face(
        (7, 14), (2, 3), Ramp((PINK, YELLOW, WHITE, YELLOW, YELLOW, PINK, PINK)), corner=3
    ),
    backdrop=[
        ((0, 0, 160, 6), _GLOW),
        ((0, 34, 160, 6), _GLOW),
        *(((x, 40, 2, 138), _RAIL) for x in (0, 158)),
        ((0, 178, 160, 3), Box(Ramp((SKY, CYAN, SKY)))),
        ((0, 8, 20, 24), "emblem"),
        ((140, 8, 20, 24), "emblem"),
    ],
    title=Rect(22, 8, 116, 24),
    body=Rect(4, 41, 152, 136),
    footer=Rect(0, 182, 160, 18),
    row=9,
    tall=15,
    text=_STEEL,
    label=_ICE,
    value=_FIRE,
    arrow=Pen(CYAN),
    note=Pen(LIME),
    faint=Pen(GREY),
    hint=Pen(SILVER),
    ranks=[_ICE, _FIRE],
    bar=Box(Ramp((WHITE, *[CYAN] * 8)), pen=Pen(BLACK)),
    button=Box(BLACK, [SKY], cut=1, pen=Pen(WHITE)),
    chosen=Box(Ramp((WHITE, *[YELLOW] * 10, WHITE)), pen=Pen(BLACK)),
    key=Box(BLUE, pen=Pen(WHITE)),
    key_front=Box(DARK_GREY, pen=Pen(SILVER)),
    card=Box(BLACK, ["accent"], pen=Pen(WHITE)),
    plaque=Box(BLACK, [PINK], cut=1, pen=Pen(YELLOW)),
    stage=Box(BLACK),
    dialog=Box(BLACK, [BLACK, BLUE, SKY]),
    notice=Box(BLUE, [SKY], pen=Pen(WHITE)),
    strip=Box(BLACK),
    strip_edge=Box(Ramp(("accent", WHITE, "accent+", "accent"))),
    saves_to="tape",
    panel=Box(BLACK, [Ramp((CYAN, SKY, SKY, BLUE, BLUE))], cut=1),
    gold=(ORANGE, YELLOW, YELLOW, WHITE),
    rays=BLUE,
)
