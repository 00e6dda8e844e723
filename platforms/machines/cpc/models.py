"""Amstrad CPC. Not modelled: the Z80, mode 2, the firmware's flashing inks and the second stick."""

from dataclasses import replace

from retroplay.platforms.input.controls import PUNCTUATION, STICK, TYPING, Controls, function_keys
from retroplay.platforms.machines.cpc.style import STYLE
from retroplay.platforms.platform import Medium, Platform
from retroplay.platforms.sound.ay import Ay
from retroplay.platforms.video.colours import ColourList
from retroplay.platforms.video.crtc import CPC_MODE_0, CPC_MODE_1
from retroplay.platforms.video.display import Display


def _colour(number: int) -> tuple[int, ...]:
    """The RGB of a firmware colour. Its number is 9 x green + 3 x red + blue, each from 0 to 2."""
    return tuple((0x00, 0x80, 0xFF)[number // weight % 3] for weight in (3, 9, 1))


MODE_0 = Display(
    layout=CPC_MODE_0,
    colours=ColourList(27, _colour),
    pixel_aspect=1.84,
    style=STYLE,
    border=(16, 36),
    frame_hz=50.08,
    registers=16,
    inks={
        "white": "13 26 26 26 26",
        "grey": "0 13 13 26 26",
        "slate": "0 0 13 13 26",
        "ivory": "13 25 26 26 26",
        "brass": "0 3 15 24 25",
        "red": "3 3 6 16 26",
        "orange": "3 6 15 24 26",
        "yellow": "3 15 24 25 26",
        "green": "9 9 18 22 26",
        "forest": "0 0 9 9 18",
        "cyan": "1 11 23 23 26",
        "blue": "1 2 11 23 26",
        "navy": "0 1 2 2 11",
        "night": "0 0 1 1 2",
        "mauve": "1 4 5 14 26",
        "pink": "4 8 17 17 26",
    },
)
MODE_1 = replace(
    MODE_0, style=None, layout=CPC_MODE_1, pixel_aspect=0.92, border=(32, 36), registers=4
)

CPC = Platform(
    name="cpc",
    year=1984,
    display=MODE_0,
    controls=Controls(keys=(*TYPING, *PUNCTUATION, *function_keys(0, 9), "SHIFT", "COPY", *STICK)),
    chip=Ay(1_000_000, stereo=True),
    media=(
        Medium("tape", ".cdt", 'type RUN"", after |TAPE on a machine with discs'),
        Medium("disc", ".dsk", 'type RUN"{program}"'),
    ),
)

MODELS = (CPC,)
