"""The Archimedes' house style: a window above the icon bar. Its close icon works."""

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

_INK = Pen("#000")
_TOOL = Box("#eeb", ["#000", ("#fff", "#aa8")])
_RAISED = ("#fff", "#777")
_SUNK = ("#777", "#fff")
_CROSS = """000..........000 .0000......0000. ...0000..0000... .....000000.....
            .....000000..... ...0000..0000... .0000......0000. 000..........000"""
_DIAMOND = """........11........ ......112211...... ....1122222211....
              ..11224422222211.. 112222222222222233 ..33222222222233..
              ....3322222233.... ......332233...... ........33........"""

STYLE = HouseStyle(
    font="sans",
    prose_font="sans",
    heading=Face(
        (28, 18), (7, 2), "accent--", corner=7, round_nib=True, serif=3, gap=2, smooth=True
    ),
    figures=Face((19, 12), (5, 1), "#fff", corner=5, round_nib=True, serif=2, gap=2, smooth=True),
    backdrop=[
        ((0, 0, 640, 256), Box(Tile("00110000 00000000 00000011 00000000", ["#777", "#888"]))),
        ((0, 228, 640, 28), Box("#bbb")),
        ((0, 228, 640, 1), Box("#fff")),
        ((16, 233, 68, 10), Box("#eeb", ["#555", _RAISED])),
        ((26, 236, 40, 2), Box("#000")),
        ((68, 239, 8, 2), Box("#0c0")),
        ((16, 244, 68, 11), Caption(":0", _INK)),
        ((580, 231, 52, 22), "emblem"),
        ((32, 8, 588, 216), Box("#555")),
        ((24, 4, 588, 217), Box("#ddd", ["#000"])),
        ((24, 4, 588, 15), _TOOL),
        ((24, 4, 32, 15), _TOOL),
        ((32, 7, 16, 8), Box(Tile(_CROSS, ["#000"]))),
        ((56, 4, 524, 15), Caption("!{game}", _INK)),
        ((26, 19, 584, 30), Box("#fff")),
        ((26, 48, 584, 2), Box(Ramp(("accent", "accent-")))),
        ((40, 20, 72, 27), "emblem"),
    ],
    title=Rect(128, 21, 470, 26),
    title_align=0,
    body=Rect(44, 54, 548, 162),
    close=Rect(24, 4, 32, 15),
    row=12,
    tall=20,
    text=_INK,
    label=_INK,
    value=_INK,
    arrow=Pen("#555"),
    note=Pen("#048"),
    faint=Pen("#777"),
    ranks=[_INK],
    bar=Box("#000", pen=Pen("#fff")),
    stripe=Box("#eee"),
    button=Box("#ddd", [_RAISED], pen=_INK),
    chosen=Box("#fe7", ["#000", ("#fff", "#c80")], pen=Pen("#000", bold=True)),
    field=Box("#fff", ["#000"], pen=_INK),
    radio=(
        Tile(_DIAMOND, ["#ccc", "#fff", "#ccc", "#555", "#ccc"]),
        Tile(_DIAMOND, ["#ccc", "#555", "#0c0", "#fff", "#cfc"]),
    ),
    card=Box("#eee", [_SUNK, _RAISED], pen=_INK),
    plaque=Box("accent--", [("accent", "#000")], pen=Pen("#fff")),
    total=Box("accent--", pen=Pen("#fff", bold=True)),
    stage=Box("#004", [_SUNK, "#000"]),
    dialog=Box("#ddd", ["#000", _RAISED]),
    title_bar=TitleBar(15, _TOOL, Caption("Message from {game}", _INK)),
    banner=Box("#eeb", ["#000", ("#fff", "#aa8")], pen=_INK),
    strip=Box("#bbb", [_RAISED]),
    panel=Box("#000", [_RAISED, "#bbb", _SUNK]),
    gold=("#840", "#c80", "#ea2", "#fe3", "#fff"),
    rays="#148",
)
