"""The Spectrum's house style: a frame of rope and bosses in attribute colours, and inverse bars."""

from retroplay.platforms.drawing.house_style import Box, Cycle, Face, HouseStyle, Pen, Tile
from retroplay.platforms.drawing.rect import Rect

BLACK, BLUE, RED, MAGENTA, GREEN, CYAN, YELLOW, WHITE = 0, *range(9, 16)

_FLAME = Cycle((*["accent+"] * 3, YELLOW, WHITE, YELLOW, *["accent+"] * 2))
_ROPE = Tile(
    "11000011 10000010 00000100 00001000 00010000 00100000 01000001 11000011", [_FLAME, BLACK]
)
_BOSS = Tile(
    """1111000000001111 1100011111100011 1001100000011001 1011000000001101
       0010001111000100 0100011001100010 0100110110110010 0100101000110010
       0100101000110010 0100110001110010 0100011111100010 0010001111000100
       1011000000001101 1001100000011001 1100011111100011 1111000000001111""",
    [YELLOW, BLACK],
)
_STUD = Tile(
    "11000011 10111101 01100110 01011010 01011010 01100110 10111101 11000011", [YELLOW, BLACK]
)
_STRIPES = Tile(
    " ".join("".join("0012340"[min((x + y) // 8, 6)] for x in range(40)) for y in range(16)),
    [WHITE, RED, YELLOW, GREEN, CYAN],
)
_INVERSE = Pen(BLACK)

STYLE = HouseStyle(
    font="heavy",
    prose_font="regular",
    heading=Face(
        (14, 22),
        (5, 4),
        Cycle((RED, YELLOW, GREEN, CYAN, MAGENTA)),
        corner=5,
        cell=8,
        etched=(3, 6, 9),
    ),
    figures=Face((9, 12), (3, 2), YELLOW, corner=3, gap=2),
    backdrop=[
        ((0, 0, 256, 192), Box(_ROPE)),
        ((6, 6, 244, 180), Box(BLACK)),
        *(((x, 0, 16, 16), Box(_BOSS)) for x in (0, 240)),
        *(((x, 184, 8, 8), Box(_STUD)) for x in (0, 248)),
        ((16, 8, 32, 32), "emblem"),
        ((208, 8, 32, 32), "emblem"),
    ],
    border=1,
    title=Rect(56, 10, 144, 28),
    body=Rect(16, 40, 224, 136),
    row=8,
    tall=16,
    text=Pen(WHITE),
    label=Pen(CYAN),
    value=Pen(WHITE),
    arrow=Pen(MAGENTA),
    note=Pen(GREEN),
    faint=Pen(3),
    ranks=[Pen(CYAN), Pen(YELLOW), Pen(GREEN)],
    bar=Box(WHITE, pen=_INVERSE),
    button=Box(BLUE, [BLUE, BLUE], pen=Pen(WHITE)),
    chosen=Box(WHITE, end=_STRIPES, pen=_INVERSE),
    card=Box("accent", pen=Pen("contrast")),
    plaque=Box(BLACK, [YELLOW], cut=3, pen=Pen(YELLOW)),
    stage=Box(BLACK),
    dialog=Box(BLACK, [BLACK, BLACK, _FLAME, _FLAME, BLACK, _FLAME]),
    banner=Box(YELLOW, pen=_INVERSE),
    strip=Box(BLACK),
    strip_edge=Box(_ROPE),
    panel=Box(BLACK, [BLACK, "accent", BLACK, "accent"]),
    gold=(BLACK, YELLOW, YELLOW),
    rays=BLUE,
)
