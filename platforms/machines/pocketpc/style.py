"""The Pocket PC's house style: a title bar with an ok button, above a white form."""

from retroplay.platforms.drawing.house_style import (
    Box,
    Caption,
    Face,
    HouseStyle,
    Pen,
    Ramp,
    Tile,
    TitleBar,
)
from retroplay.platforms.drawing.rect import Rect

_BLUE = "#049"
_PALE = "#e4eefc"
_FACE = "#e0dcd0"
_INK = Pen("#000")
_REVERSED = Pen("#fff", bold=True)
_TITLE_BAR = Ramp(
    ("#5a9cf0", "#3c82e0", "#286cd0", "#1c5cc0", "#1450b0", "#0c48a8", "#0840a0", "#043890")
)
_DISC = " ".join(
    "".join("0" if (x - 9.5) ** 2 + (y - 9.5) ** 2 < 96 else "." for x in range(20))
    for y in range(20)
)
_RING = """...1111... .11000011. .10000001. 1000220001 1002222001
           1002222001 1000220001 .10000001. .11000011. ...1111..."""

STYLE = HouseStyle(
    font="sans",
    prose_font="sans",
    heading=Face((14, 19), (4, 3), _BLUE, corner=6, round_nib=True, gap=2, slant=0.16, smooth=True),
    figures=Face((10, 13), (3, 2), "#fff", corner=4, round_nib=True, gap=2, smooth=True),
    backdrop=[
        ((0, 0, 240, 320), Box("#fff")),
        ((0, 0, 240, 26), Box(_TITLE_BAR)),
        ((3, 3, 24, 20), "emblem"),
        ((32, 0, 160, 26), Caption("{game}", _REVERSED, align=0)),
        ((216, 3, 20, 20), Box(Tile(_DISC, ["#fff"]))),
        ((216, 3, 20, 19), Caption("ok", Pen(_BLUE, bold=True))),
        ((0, 26, 240, 38), Box(_PALE)),
        ((0, 63, 240, 2), Box("accent")),
        ((190, 28, 46, 33), "emblem"),
    ],
    title=Rect(8, 28, 178, 34),
    title_align=0,
    body=Rect(6, 70, 228, 244),
    ok=Rect(208, 0, 32, 26),
    row=16,
    tall=24,
    text=_INK,
    label=_INK,
    value=Pen("#000", bold=True),
    arrow=Pen(_BLUE),
    note=Pen(_BLUE),
    faint=Pen("#999"),
    ranks=[_INK],
    bar=Box(_BLUE, pen=Pen("#fff")),
    stripe=Box(_PALE),
    button=Box(_FACE, ["#000"], pen=_INK),
    chosen=Box(_BLUE, ["#000", "#fff"], pen=_REVERSED),
    field=Box("#fff", ["#000"], pen=_INK),
    radio=(Tile(_RING, ["#fff", "#000", "#fff"]), Tile(_RING, ["#fff", "#000", "#000"])),
    card=Box(_PALE, ["#9bd"], pen=_INK),
    plaque=Box("accent--", ["#000"], pen=_REVERSED),
    total=Box("accent--", pen=_REVERSED),
    stage=Box("#024", ["#000"]),
    dialog=Box("#fff", ["#000", _BLUE]),
    title_bar=TitleBar(20, Box(_TITLE_BAR, ["#000"]), Caption("{game}", _REVERSED, align=0)),
    banner=Box("#ffffe0", ["#000"], cut=3, pen=_INK),
    strip=Box(_PALE, ["#9bd"]),
    panel=Box(Ramp(("#14305c", "#0c2044", "#081830"), dither=True), [("#5a9cf0", _BLUE)], cut=2),
    gold=("#840", "#c80", "#ea2", "#fe3", "#fff"),
    rays="#15a",
)
