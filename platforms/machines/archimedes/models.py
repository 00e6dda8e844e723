"""Acorn Archimedes in MODE 15. Not modelled: the ARM, palette changes and the hardware pointer."""

from retroplay.platforms.input.controls import PUNCTUATION, TYPING, Controls, function_keys
from retroplay.platforms.machines.archimedes.style import STYLE
from retroplay.platforms.platform import Medium, Platform
from retroplay.platforms.sound.vidc import Vidc
from retroplay.platforms.video.colours import ColourList
from retroplay.platforms.video.display import Display
from retroplay.platforms.video.linear import LinearLayout


def _colour(number: int) -> tuple[int, ...]:
    """The RGB of one of the default 256 colours: two bits of tint, and two for each channel."""
    channel_bits = ((2, 4), (5, 6), (3, 7))
    return tuple(
        17 * (number % 4 + 4 * (number >> low & 1) + 8 * (number >> high & 1))
        for low, high in channel_bits
    )


MODE_15 = Display(
    layout=LinearLayout(640, 256, bytes_per_pixel=1),
    colours=ColourList(256, _colour),
    pixel_aspect=0.46,
    style=STYLE,
    border=(32, 12),
)

ARCHIMEDES = Platform(
    name="archimedes",
    year=1987,
    display=MODE_15,
    controls=Controls(
        legends={"RETURN": "RETURN"},
        keys=(*TYPING, *PUNCTUATION, *function_keys(1, 12), "SHIFT", "ALT", "COPY"),
        pointer="mouse",
    ),
    chip=Vidc(),
    media=(Medium("disc", ".adf", "open drive 0 and then {program}"),),
)

MODELS = (ARCHIMEDES,)
