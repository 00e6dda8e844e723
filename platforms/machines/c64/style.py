"""The Commodore 64's house style: hires lettering on black, between raster bars."""

from retroplay.platforms.drawing.house_style import Box, Cycle, Face, HouseStyle, Pen, Ramp
from retroplay.platforms.drawing.rect import Rect

BLACK, WHITE, RED, CYAN, PURPLE, GREEN, BLUE, YELLOW = range(8)
ORANGE, BROWN, PINK, DARK_GREY, GREY, LIME, SKY, SILVER = range(8, 16)

_ICE = Box(Ramp((BLUE, SKY, CYAN, WHITE, CYAN, SKY, BLUE, BLACK)), raster=True)
_FIRE = Box(Ramp((BLACK, RED, PINK, YELLOW, WHITE, YELLOW, PINK, RED)), raster=True)
_INVERSE = Pen(BLACK)

STYLE = HouseStyle(
    font="techno",
    prose_font="regular",
    heading=Face(
        (18, 22), (6, 4), Cycle((WHITE, YELLOW, PINK)), corner=5, slant=0.12, gap=3, etched=(3, 6)
    ),
    figures=Face((11, 12), (3, 2), YELLOW, corner=3, gap=2),
    backdrop=[
        ((0, 0, 320, 8), _ICE),
        ((0, 40, 320, 8), _ICE),
        ((0, 192, 320, 8), _FIRE),
        ((8, 8, 32, 32), "emblem"),
        ((280, 8, 32, 32), "emblem"),
    ],
    title=Rect(48, 8, 224, 26),
    body=Rect(16, 48, 288, 144),
    row=8,
    tall=16,
    text=Pen(WHITE),
    label=Pen(CYAN),
    value=Pen(YELLOW),
    arrow=Pen(SKY),
    note=Pen(LIME),
    faint=Pen(GREY),
    ranks=[Pen(CYAN), Pen(YELLOW), Pen(LIME)],
    bar=Box(CYAN, pen=_INVERSE),
    button=Box(BLUE, pen=Pen(WHITE)),
    chosen=Box(YELLOW, pen=_INVERSE),
    card=Box("accent", pen=Pen("contrast")),
    plaque=Box(BLACK, [YELLOW], cut=2, pen=Pen(YELLOW)),
    stage=Box(BLACK),
    dialog=Box(BLACK, [BLACK, BLACK, SKY, SKY, BLACK, SKY], cut=2),
    banner=Box(YELLOW, pen=_INVERSE),
    strip=Box(BLACK),
    strip_edge=_ICE,
    panel=Box(BLACK, [BLACK, "accent", "accent"], cut=2),
    gold=(BLACK, YELLOW, YELLOW),
    rays=BLUE,
)
