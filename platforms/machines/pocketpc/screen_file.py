"""Converts between a Pocket PC frame and the picture in a 16-bit Windows bitmap of any size."""

from dataclasses import replace

import numpy as np

from retroplay.platforms.video.display import Display, Frame
from retroplay.platforms.video.linear import LinearLayout
from retroplay.roms_layout.contents import Picture


def suffixes(frame: Frame) -> tuple[tuple[str, ...], ...]:
    return ((".bmp",),)


def picture_of(frame: Frame, suffix: str) -> Picture:
    return Picture(frame.memory.tobytes(), width=frame.display.layout.width)


def frame_of(picture: Picture, display: Display) -> Frame:
    layout = LinearLayout(picture.width, len(picture.memory) // picture.width // 2, 2)
    if layout != display.layout:
        display = replace(display, layout=layout)
    return Frame(display, np.frombuffer(picture.memory, np.uint8))
