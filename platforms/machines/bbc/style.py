"""The BBC Micro's house style: a brick wall and a slab-lettered hoarding."""

from retroplay.platforms.drawing.house_style import Box, Face, HouseStyle, Pen, Ramp, Tile
from retroplay.platforms.drawing.rect import Rect

BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)

_BRICKS = Tile(
    """22222220 21111110 11111110 11111110 11111110 11111110 11111110 00000000
       22202222 11102111 11101111 11101111 11101111 11101111 11101111 00000000""",
    [BLACK, RED, Tile("01", [YELLOW, RED])],
)

STYLE = HouseStyle(
    font="wide",
    prose_font="wide",
    lower_case_font="book",
    heading=Face(
        (10, 22),
        (3, 4),
        Ramp((WHITE, WHITE, YELLOW, WHITE, *[YELLOW] * 18)),
        corner=4,
        chamfer=True,
        serif=1,
        shadows=((2, 4, BLUE), (2, 3, BLUE), (1, 2, BLUE), (1, 1, BLUE)),
    ),
    figures=Face((6, 14), (2, 2), YELLOW, corner=2, chamfer=True, shadows=((1, 1, BLACK),)),
    backdrop=[
        ((0, 0, 160, 256), Box(_BRICKS)),
        ((4, 8, 152, 39), Box(BLACK, [BLACK, YELLOW, "accent"])),
        ((5, 55, 150, 193), Box(BLACK)),
        ((9, 12, 22, 30), "emblem"),
    ],
    title=Rect(33, 12, 116, 28),
    body=Rect(8, 59, 144, 185),
    row=11,
    tall=17,
    text=Pen(WHITE),
    label=Pen(CYAN),
    value=Pen(YELLOW),
    arrow=Pen(MAGENTA),
    note=Pen(GREEN),
    faint=Pen(MAGENTA),
    ranks=[Pen(CYAN), Pen(YELLOW), Pen(GREEN)],
    bar=Box(YELLOW, pen=Pen(BLACK)),
    button=Box(BLUE, [(CYAN, BLACK)], pen=Pen(WHITE)),
    chosen=Box(YELLOW, [(WHITE, RED)], pen=Pen(BLACK)),
    card=Box(BLACK, ["accent"], pen=Pen(WHITE)),
    plaque=Box(BLUE, [CYAN], pen=Pen(YELLOW)),
    stage=Box(BLACK),
    dialog=Box(BLACK, [BLACK, YELLOW, RED]),
    banner=Box(BLUE, [CYAN], pen=Pen(YELLOW)),
    strip=Box(BLACK),
    strip_edge=Box(_BRICKS),
    panel=Box(BLACK, [(CYAN, BLUE)]),
    gold=(RED, YELLOW, YELLOW, WHITE),
    rays=BLUE,
)
