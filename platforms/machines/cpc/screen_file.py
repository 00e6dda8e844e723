"""Converts between an Amstrad CPC frame and the picture in a screen file, in any mode."""

import numpy as np

from retroplay.platforms.machines.cpc.models import MODE_1
from retroplay.platforms.video.crtc import CpcLayout
from retroplay.platforms.video.display import Display, Frame
from retroplay.roms_layout.contents import Picture

_MODE_2_LAYOUT = CpcLayout(200, (7,))


def suffixes(frame: Frame) -> tuple[tuple[str, ...], ...]:
    return ((".scr",),)


def picture_of(frame: Frame, suffix: str) -> Picture:
    mode = 1 if frame.display is MODE_1 else 0
    return Picture(frame.memory.tobytes(), frame.palette, border=frame.border[0], mode=mode)


def frame_of(picture: Picture, display: Display) -> Frame:
    if picture.mode == 1:
        display = MODE_1
    elif picture.mode:
        display = display.with_layout(_MODE_2_LAYOUT)
    memory = np.frombuffer(picture.memory, np.uint8)
    return Frame(display, memory, picture.palette, (picture.border,))
