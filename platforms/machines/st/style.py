"""The Atari ST's house style: riveted steel and brass. It takes nine of the sixteen registers."""

from retroplay.platforms.drawing.house_style import Box, Face, HouseStyle, Pen, Ramp, Tile
from retroplay.platforms.drawing.rect import Rect

BLACK = 0
SOOT = 0o112
IRON = 0o223
STEEL = 0o334
SILVER = 0o556
WHITE = 0o777
RUST = 0o310
COPPER = 0o630
BRASS = 0o762

_RIVET = Tile(".11. 1021 1233 .33.", [WHITE, SILVER, STEEL, SOOT])
_PIPE = Box(
    Ramp(
        (BLACK, IRON, SILVER, WHITE, SILVER, STEEL, STEEL, IRON, IRON, SOOT, SOOT, BLACK),
        across=True,
    )
)
_COLLAR = Box(Ramp((RUST, COPPER, BRASS, WHITE, BRASS, COPPER, COPPER, RUST), across=True), [BLACK])
_PLATE = Ramp((SILVER, STEEL, STEEL, IRON), dither=True)
_LABEL = Pen(Ramp((WHITE, WHITE, SILVER)), shadow=BLACK)
_VALUE = Pen(Ramp((WHITE, BRASS, BRASS, BRASS)))

STYLE = HouseStyle(
    font="techno",
    prose_font="regular",
    heading=Face(
        (19, 20),
        (6, 5),
        Ramp((BRASS, BRASS, BRASS, COPPER, COPPER, COPPER, COPPER, BRASS)),
        corner=4,
        chamfer=True,
        gap=3,
        outline=BLACK,
        bevel=(WHITE, RUST),
        shadows=((1, 2, SOOT),),
    ),
    figures=Face(
        (11, 13), (3, 3), Ramp((WHITE, WHITE, SILVER, SILVER, WHITE)), corner=2, chamfer=True, gap=2
    ),
    backdrop=[
        ((0, 0, 320, 200), Box(Tile("0 1 2 3", [BLACK, SOOT, STEEL, SILVER]))),
        *(((x, 30, 12, 170), _PIPE) for x in (3, 305)),
        *(((x, y, 16, 9), _COLLAR) for x in (1, 303) for y in (54, 114, 174)),
        (
            (18, 34, 284, 166),
            Box(SOOT, [BLACK, (SILVER, SOOT), STEEL, (SOOT, SILVER), BLACK], cut=4),
        ),
        ((0, 0, 320, 38), Box(_PLATE, [BLACK, (WHITE, SOOT), (SILVER, IRON)], 4, _RIVET, (6, 5))),
        *(((x, 4, 42, 30), Box(BLACK, [(SOOT, SILVER)], cut=3)) for x in (15, 263)),
        *(((x, 6, 34, 26), "emblem") for x in (19, 267)),
    ],
    title=Rect(60, 4, 200, 28),
    body=Rect(28, 42, 264, 150),
    row=10,
    tall=15,
    text=Pen(WHITE),
    label=_LABEL,
    value=_VALUE,
    arrow=Pen(COPPER),
    note=Pen(BRASS),
    faint=Pen(STEEL),
    ranks=[_LABEL],
    bar=Box(Ramp((COPPER, RUST, RUST, RUST)), [(BRASS, BLACK)], cut=2, pen=Pen(WHITE)),
    stripe=Box(BLACK),
    button=Box(Ramp((STEEL, STEEL, IRON)), [(SILVER, BLACK)], cut=2, pen=Pen(WHITE, shadow=SOOT)),
    chosen=Box(BRASS, [(WHITE, COPPER)], cut=2, pen=Pen(BLACK)),
    segment=Box("yellow", cut=1, pen=Pen("black")),
    field=Box(BLACK, pen=Pen(SILVER)),
    card=Box(IRON, [(SILVER, BLACK)], cut=1, pen=Pen(WHITE, shadow=BLACK)),
    plaque=Box(BLACK, [(BRASS, RUST)], cut=2, pen=_VALUE),
    stage=Box(BLACK, [(BLACK, STEEL)]),
    dialog=Box(
        SOOT, [BLACK, (WHITE, IRON), SILVER, STEEL, (IRON, SILVER), BLACK], 2, _RIVET, (1, 1)
    ),
    banner=Box(BRASS, [(WHITE, COPPER)], pen=Pen(BLACK)),
    strip=Box(SOOT, [(SILVER, IRON)]),
    panel=Box("black", [("white", "grey-"), ("grey-", "white-")], cut=2),
    gold=(RUST, COPPER, BRASS, WHITE),
    rays=0o014,
)
