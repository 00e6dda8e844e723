"""Converts between an Amstrad CPC frame and the picture in a screen file, in any of the three modes."""

import numpy as np

from retroplay.platforms.machines.cpc.models import MODE_1
from retroplay.platforms.video.crtc import CpcLayout
from retroplay.platforms.video.display import Display, Frame
from retroplay.roms_layout.contents import Picture

_MODE_2_LAYOUT = CpcLayout(200, (7,))


def suffixes(display: Display) -> tuple[str, ...]:
    return (".scr",)


def picture_of(frame: Frame) -> Picture:
    mode = int(frame.display is MODE_1)
    return Picture(frame.memory.tobytes(), frame.palette, border=frame.border[0], mode=mode)


def frame_of(picture: Picture, display: Display) -> Frame:
    if picture.mode:
        display = MODE_1 if picture.mode == 1 else display.with_layout(_MODE_2_LAYOUT)
    return Frame(
        display, np.frombuffer(picture.memory, np.uint8), picture.palette, (picture.border,)
    )
