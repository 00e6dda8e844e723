"""Converts between a Spectrum frame and the picture in a .scr file."""

import numpy as np

from retroplay.platforms.video.display import Display, Frame
from retroplay.roms_layout.contents import Picture


def suffixes(frame: Frame) -> tuple[tuple[str, ...], ...]:
    return ((".scr",),)


def picture_of(frame: Frame, suffix: str) -> Picture:
    return Picture(frame.memory.tobytes(), border=frame.border[0])


def frame_of(picture: Picture, display: Display) -> Frame:
    return Frame(display, np.frombuffer(picture.memory, np.uint8), border=(picture.border,))
