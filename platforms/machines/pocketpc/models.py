"""A Pocket PC, of no one make. Not modelled: Windows CE, rotated screens and 12-bit panels."""

from retroplay.platforms.input.controls import TYPING, Controls
from retroplay.platforms.machines.pocketpc.style import STYLE
from retroplay.platforms.platform import Platform
from retroplay.platforms.sound.pcm import Pcm
from retroplay.platforms.video.colours import DirectColour
from retroplay.platforms.video.display import Display
from retroplay.platforms.video.linear import LinearLayout

POCKET_PC = Platform(
    name="pocketpc",
    year=2000,
    display=Display(
        layout=LinearLayout(240, 320, bytes_per_pixel=2),
        colours=DirectColour((5, 6, 5)),
        pixel_aspect=1.0,
        style=STYLE,
        frame_hz=60.0,
        lcd=True,
    ),
    controls=Controls(
        # Letters and digits are its soft keyboard's. Games offer them only as short cuts.
        keys=("BUTTON_A", "BUTTON_B", "BUTTON_C", "START", *TYPING),
        break_key="START",
        pointer="stylus",
        buttons=("left",),
    ),
    chip=Pcm(),
)

MODELS = (POCKET_PC,)
