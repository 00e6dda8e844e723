"""Atari ST in low resolution. Not modelled: the 68000, other resolutions and mid-frame palettes."""

from retroplay.platforms.input.controls import PUNCTUATION, STICK, TYPING, Controls, function_keys
from retroplay.platforms.machines.st.style import STYLE
from retroplay.platforms.platform import Medium, Platform
from retroplay.platforms.sound.ay import Ym
from retroplay.platforms.video.bitplanes import BitplaneLayout
from retroplay.platforms.video.colours import ColourList
from retroplay.platforms.video.display import Display


def _colour(number: int) -> tuple[int, ...]:
    """The RGB of a colour whose number is its red, green and blue as three octal digits."""
    return tuple(round((number >> shift & 7) * 255 / 7) for shift in (6, 3, 0))


LOW = Display(
    layout=BitplaneLayout(320, 200, planes=4),
    colours=ColourList(512, _colour),
    pixel_aspect=0.92,
    style=STYLE,
    border=(32, 30),
    frame_hz=50.05,
    registers=16,
)

ST = Platform(
    name="st",
    year=1985,
    display=LOW,
    controls=Controls(
        legends={"RETURN": "RETURN"},
        keys=(*TYPING, *PUNCTUATION, *function_keys(1, 10), "SHIFT", "ALT", *STICK),
        pointer="mouse",
        buttons=("left", "right"),
    ),
    chip=Ym(2_000_000),
    media=(Medium("disc", ".st", "open drive A and then {program}"),),
)

MODELS = (ST,)
