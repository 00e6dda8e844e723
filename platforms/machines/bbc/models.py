"""BBC Micro B in MODEs 2 and 7. Not modelled: the 6502, remapping the palette, analogue sticks."""

from retroplay.platforms.input.controls import PUNCTUATION, TYPING, Controls, function_keys
from retroplay.platforms.loading.system_screen import SystemFont
from retroplay.platforms.machines.bbc.style import STYLE
from retroplay.platforms.platform import Medium, Platform
from retroplay.platforms.sound.sn76489 import Sn76489
from retroplay.platforms.video.colours import ColourList
from retroplay.platforms.video.crtc import BbcLayout
from retroplay.platforms.video.display import Display
from retroplay.platforms.video.teletext import CELL_HEIGHT, CELL_WIDTH, TeletextLayout

_COLOURS = ColourList(16, lambda number: tuple(255 * (number >> bit & 1) for bit in range(3)))
_TELETEXT_FONT = SystemFont("bbc/teletext_font.txt", None, CELL_WIDTH, CELL_HEIGHT)

MODE_7 = Display(
    layout=TeletextLayout(_TELETEXT_FONT.line),
    colours=_COLOURS,
    pixel_aspect=1.85 * 160 / 240,
    border=(18, 19),
    flash_frames=32,
)
MODE_2 = Display(
    layout=BbcLayout(),
    colours=_COLOURS,
    teletext=MODE_7,
    pixel_aspect=1.85,
    style=STYLE,
    border=(12, 16),
    flash_frames=25,
    inks={
        "white": "0/7 7 7 7 7",
        "grey": "0 0/7 0/7 7 7",
        "slate": "0 0 0/7 0/7 7",
        "ivory": "0/7 7 7 7 7",
        "brass": "0 0/3 3 3 7",
        "red": "0 0/1 1 1 7",
        "orange": "1 1/3 1/3 3 7",
        "yellow": "1 1/3 3 7 7",
        "green": "0 0/2 2 2 7",
        "forest": "0 0 0 0/2 2",
        "cyan": "0 4/6 6 6 7",
        "blue": "0 0/4 4 6 7",
        "navy": "0 0/4 4 4 6",
        "night": "0 0 0 0 4",
        "mauve": "0 4 4/5 5 7",
        "pink": "0/5 5 7/5 7/5 7",
    },
)

MODEL_B = Platform(
    name="bbc",
    year=1981,
    display=MODE_2,
    controls=Controls(
        legends={"RETURN": "RETURN"},
        keys=(*TYPING, *PUNCTUATION, *function_keys(0, 9), "SHIFT", "COPY"),
    ),
    chip=Sn76489(4_000_000),
    media=(
        Medium("tape", ".uef", 'type CHAIN"", after *TAPE on a machine with discs'),
        Medium("disc", ".ssd", "press SHIFT-BREAK"),
    ),
)

MODELS = (MODEL_B,)
