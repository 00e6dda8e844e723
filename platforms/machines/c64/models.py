"""Commodore 64 (PAL), with a stick in port 2. Not modelled: the 6510 and RESTORE."""

from dataclasses import replace

from retroplay.platforms.input.controls import PUNCTUATION, STICK, TYPING, Controls, function_keys
from retroplay.platforms.machines.c64.style import STYLE
from retroplay.platforms.platform import Medium, Platform
from retroplay.platforms.sound.sid import Sid
from retroplay.platforms.video.colours import ColourList
from retroplay.platforms.video.display import Display
from retroplay.platforms.video.vic import COLODORE, MulticolourLayout, VicLayout

_VIC = VicLayout()
MULTICOLOUR = Display(
    layout=MulticolourLayout(_VIC),
    colours=ColourList(16, lambda number: tuple(COLODORE[number])),
    pixel_aspect=1.873,
    border=(16, 36),
    frame_hz=50.125,
    television=True,
    cell=(4, 8),
    colours_a_cell=4,
    inks={
        "white": "12 15 1 1 1",
        "grey": "11 11 12 15 1",
        "slate": "0 11 11 12 15",
        "ivory": "12 15 1 1 1",
        "brass": "9 9 8 7 1",
        "red": "0/2 2 2 10 1",
        "orange": "9 8 7/8 7 1",
        "yellow": "9 8 7 7 1",
        "green": "0/5 5 5 13 1",
        "forest": "0 0 0 0/5 5",
        "cyan": "6 14 3 3 1",
        "blue": "0/6 6 14 3 1",
        "navy": "0 0/6 6 6 14",
        "night": "0 0 0 0 6",
        "mauve": "0/4 4 4 14 1",
        "pink": "2 10 1/10 1/10 1",
    },
)
HIRES = replace(
    MULTICOLOUR,
    style=STYLE,
    layout=_VIC,
    pixel_aspect=0.9365,
    border=(32, 36),
    cell=(8, 8),
    colours_a_cell=2,
    multicolour=MULTICOLOUR,
    sprites=True,
    raster_bars=True,
    # A chequer of two colours would leave a cell no room for a third.
    inks={**MULTICOLOUR.inks, "orange": "9 9 8 7 1", "pink": "2 2 10 1 1"},
)

C64 = Platform(
    name="c64",
    year=1982,
    display=HIRES,
    controls=Controls(
        legends={"RETURN": "RETURN", "RUN_STOP": "STOP", "COMMODORE": "CBM"},
        keys=(
            *TYPING,
            *PUNCTUATION,
            *function_keys(1, 8),
            "SHIFT",
            "COMMODORE",
            "RUN_STOP",
            *STICK,
        ),
        break_key="RUN_STOP",
    ),
    chip=Sid(985_248),
    media=(
        Medium("tape", ".tap", "press Shift + Run/Stop"),
        Medium("disc", ".d64", 'type LOAD"*",8 and then RUN'),
    ),
)

MODELS = (C64,)
