"""How each conversion looks: a building by water at night, whose untiled wall is the zone.

A look belongs to the screen that its backdrop was painted for. Numbers are that screen's colours.
"""

from typing import NamedTuple

from retroplay.games.pentiles.view.blocks import Glaze, Grid, Size, Tiling
from retroplay.platforms.drawing.house_style import Colour, Face, Pen, Ramp, Tile
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen


class Lettering(NamedTuple):
    font: str
    pen: Pen


class Readout(NamedTuple):
    place: Rect
    lettering: Lettering | Face
    words: str = "{}"


class Checklist(NamedTuple):
    """The eight shapes, which light up once they have been fixed wholly inside the zone."""

    centres: tuple[tuple[int, int], ...]
    cell: Size
    inside: Glaze
    missing: Glaze


class Look(NamedTuple):
    backdrop: str
    corner: tuple[int, int]
    cell: Size
    tiling: Tiling
    water: Colour
    boat: Glaze
    chosen_boat: Glaze
    on_boats: Lettering
    numbers_row: int
    numbers: Lettering
    prompt: Lettering
    preview: Glaze
    """The paints of the orientations still to come."""
    level: Readout
    score: Readout
    time: Readout
    left: Readout
    checklist: Checklist
    numbered: bool = True
    """False where a stylus picks from the hand, and not digits."""

    def grid(self, screen: Screen) -> Grid:
        zoom = screen.width // screen.multicolour.width
        return Grid(screen.multicolour, self.tiling, self.cell, *self.corner, zoom)


def _centres(xs: tuple[int, ...], ys: tuple[int, ...]) -> tuple[tuple[int, int], ...]:
    return tuple((x, y) for y in ys for x in xs)


def _castle() -> Look:
    dim_blue = 1
    green = 4
    teal = 5
    blue = 9
    red = 10
    cyan = 13
    yellow = 14
    white = 15
    figures = Face((11, 14), (3, 2), Ramp([white, yellow]), corner=2, chamfer=True, gap=2)
    return Look(
        backdrop="castle.png",
        corner=(8, 32),
        cell=(8, 8),
        tiling=Tiling((red,), (yellow,), (white,), hint=cyan, arrows=red),
        water=dim_blue,
        boat=(teal,),
        chosen_boat=(green,),
        on_boats=Lettering("small", Pen(dim_blue)),
        numbers_row=19,
        numbers=Lettering("heavy", Pen(white)),
        prompt=Lettering("heavy", Pen(yellow)),
        preview=(teal,),
        level=Readout(Rect(184, 25, 64, 7), Lettering("heavy", Pen(white)), "LEVEL {}"),
        score=Readout(Rect(184, 48, 64, 16), figures),
        time=Readout(Rect(184, 80, 64, 16), figures),
        left=Readout(Rect(184, 112, 64, 16), figures),
        checklist=Checklist(_centres((192, 208, 224, 240), (154, 174)), (4, 4), (yellow,), (blue,)),
    )


def _picture_palace() -> Look:
    black = 0
    white = 1
    red = 2
    cyan = 3
    blue = 6
    yellow = 7
    rose = 10
    mint = 13
    sky = 14
    figures = Face((11, 14), (3, 2), white, corner=2, chamfer=True, gap=2)
    return Look(
        backdrop="picture_palace.png",
        corner=(0, 0),
        cell=(8, 8),
        tiling=Tiling(
            (red, Tile("0 1", (rose, red)), rose),
            (yellow, yellow, white),
            (white,),
            hint=cyan,
            arrows=rose,
            outlined=True,
        ),
        water=blue,
        boat=(sky,),
        chosen_boat=(mint,),
        on_boats=Lettering("small", Pen(black)),
        numbers_row=19,
        numbers=Lettering("techno", Pen(white)),
        prompt=Lettering("techno", Pen(yellow)),
        preview=(cyan,),
        level=Readout(Rect(64, 170, 32, 20), figures),
        score=Readout(Rect(2, 170, 60, 20), figures),
        time=Readout(Rect(258, 170, 60, 20), figures),
        left=Readout(Rect(224, 170, 32, 20), figures),
        checklist=Checklist(
            _centres(tuple(range(104, 232, 16)), (192,)), (3, 3), (yellow,), (blue,)
        ),
    )


def _nile() -> Look:
    black = 0
    navy = 1
    blue = 2
    red = 6
    azure = 11
    orange = 15
    lime = 18
    ice = 20
    yellow = 24
    cream = 25
    white = 26
    figures = Face((6, 14), (2, 2), Ramp([cream, yellow, yellow, orange]), corner=3, gap=1)
    small = Lettering("small", Pen(white))
    return Look(
        backdrop="nile.png",
        corner=(10, 28),
        cell=(7, 9),
        tiling=Tiling(
            (red,), (orange, yellow, cream), (white,), hint=ice, arrows=red, outlined=True
        ),
        water=navy,
        boat=(azure,),
        chosen_boat=(lime,),
        on_boats=Lettering("small", Pen(black)),
        numbers_row=14,
        numbers=Lettering("small", Pen(ice)),
        prompt=Lettering("narrow", Pen(yellow)),
        preview=(ice,),
        level=Readout(Rect(64, 19, 6, 5), small),
        score=Readout(Rect(2, 8, 30, 16), figures),
        time=Readout(Rect(128, 8, 30, 16), figures),
        left=Readout(Rect(112, 19, 9, 5), small),
        checklist=Checklist(_centres((4, 155), (53, 93, 133, 173)), (2, 4), (lime,), (blue,)),
    )


def _greek_temple() -> Look:
    black = 0
    night = 0o002
    deep = 0o013
    slate = 0o124
    mist = 0o246
    pale = 0o567
    white = 0o777
    blood = 0o400
    red = 0o700
    coral = 0o732
    gold = 0o640
    yellow = 0o760
    cream = 0o775
    green = 0o264
    tile = (gold, yellow, cream)
    figures = Face((10, 14), (3, 3), Ramp([cream, yellow, yellow, gold]), corner=4, gap=2)
    heading = Lettering("regular", Pen(yellow, shadow=black, bold=True))
    return Look(
        backdrop="greek_temple.png",
        corner=(4, 5),
        cell=(12, 10),
        tiling=Tiling(
            (blood, red, coral),
            tile,
            (pale, white, white),
            hole=night,
            hint=green,
            arrows=red,
            outlined=True,
            shadowed=True,
        ),
        water=deep,
        boat=(slate, mist, pale),
        chosen_boat=(slate, green, pale),
        on_boats=Lettering("chunky", Pen(black)),
        numbers_row=14,
        numbers=Lettering("regular", Pen(pale, bold=True)),
        prompt=heading,
        preview=(slate, mist, pale),
        level=Readout(Rect(253, 37, 64, 7), heading, "LEVEL {}"),
        score=Readout(Rect(256, 59, 57, 17), figures),
        time=Readout(Rect(256, 92, 57, 17), figures),
        left=Readout(Rect(256, 125, 57, 17), figures),
        checklist=Checklist(
            _centres((263, 277, 292, 306), (168, 185)), (4, 4), tile, (deep, deep, slate)
        ),
    )


def _palace_gate() -> Look:
    figures = Face((19, 14), (5, 2), "#fff", corner=5, round_nib=True, gap=3, smooth=True)
    label = Face((12, 7), (3, 1), Ramp(["#ff3", "#fb3"]), corner=2, gap=3)
    rows = (*_centres((547, 579, 611), (203, 220)), *_centres((563, 595), (237,)))
    return Look(
        backdrop="palace_gate.png",
        corner=(8, 4),
        cell=(25, 13),
        tiling=Tiling(
            ("#700", "#b00", "#d11", "#e22", "#f77"),
            ("#c80", "#ee2", "#ff3", "#ff7", "#ffb"),
            ("#99b", "#eee", "#fff", "#fff", "#fff"),
            hole="#004",
            hint="#7ff",
            arrows="#f33",
            outlined=True,
            shadowed=True,
        ),
        water="#008",
        boat=("#046", "#089", "#2aa", "#3bb", "#bff"),
        chosen_boat=("#040", "#191", "#5d5", "#9f9", "#dfd"),
        on_boats=Lettering("regular", Pen("#000", bold=True)),
        numbers_row=14,
        numbers=Lettering("regular", Pen("#bff", bold=True)),
        prompt=Lettering("regular", Pen("#ff3", bold=True)),
        preview=("#089", "#3bb", "#bff"),
        level=Readout(Rect(524, 41, 110, 7), label, "LEVEL {}"),
        score=Readout(Rect(530, 71, 98, 18), figures),
        time=Readout(Rect(530, 112, 98, 18), figures),
        left=Readout(Rect(530, 153, 98, 18), figures),
        checklist=Checklist(rows, (8, 4), ("#ea2", "#ff3", "#ffb"), ("#004", "#227", "#44a")),
    )


def _lake_tower() -> Look:
    frost = Ramp(["#fff", "#fff", "#def", "#9cf"])
    figures = Face((9, 13), (2, 2), frost, corner=4, round_nib=True, gap=2, smooth=True)
    gold = Ramp(["#fe3", "#fd3", "#fd3", "#fc3", "#fb2"])
    ruby = Ramp(["#f22", "#e11", "#d11", "#c00"])
    return Look(
        backdrop="lake_tower.png",
        corner=(0, 44),
        cell=(12, 12),
        tiling=Tiling(
            ("#800", "#c00", ruby, "#f32", "#f76"),
            ("#b72", "#eb2", gold, "#fe4", "#ffb"),
            ("#aac", "#eef", "#fff", "#fff", "#fff"),
            hole="#004",
            hint="#7ff",
            arrows="#f43",
            outlined=True,
            shadowed=True,
        ),
        water="#026",
        boat=("#057", "#29a", "#4bc", "#6cd", "#cff"),
        chosen_boat=("#060", "#3b3", "#5d5", "#7e7", "#dfd"),
        on_boats=Lettering("chunky", Pen("#001")),
        numbers_row=14,
        numbered=False,
        numbers=Lettering("sans", Pen("#fff")),
        prompt=Lettering("sans", Pen("#fe4", bold=True)),
        preview=("#189", "#4bc", "#cff"),
        level=Readout(Rect(146, 293, 27, 17), figures),
        score=Readout(Rect(5, 293, 50, 17), figures),
        time=Readout(Rect(62, 293, 46, 17), figures),
        left=Readout(Rect(113, 293, 30, 17), figures),
        checklist=Checklist(
            _centres((185, 199, 214, 228), (295, 309)),
            (4, 4),
            ("#ea2", "#fd3", "#ffb"),
            ("#025", "#148", "#37b"),
        ),
    )


_LOOKS = {
    (256, 192, 16): _castle(),
    (320, 200, 16): _picture_palace(),
    (160, 200, 27): _nile(),
    (320, 200, 512): _greek_temple(),
    (640, 256, 256): _palace_gate(),
    (240, 320, 65536): _lake_tower(),
}
"""Each look, by the width, height and number of colours that its backdrop was painted for."""


def look_for(screen: Screen) -> Look | None:
    return _LOOKS.get((screen.width, screen.height, screen.display.colours.count))
