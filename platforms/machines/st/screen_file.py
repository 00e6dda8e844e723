"""Converts between an Atari ST frame and the picture in a DEGAS or NEOchrome file."""

from dataclasses import replace

import numpy as np

from retroplay.platforms.video.bitplanes import BitplaneLayout
from retroplay.platforms.video.colours import DirectColour
from retroplay.platforms.video.display import Display, Frame
from retroplay.roms_layout.contents import Picture

_MEDIUM = 1
_HIGH = 2
_STE_BITS = 0x888
"""The STE adds a fourth, least significant bit to each channel, and stores it on top."""


def suffixes(frame: Frame) -> tuple[tuple[str, ...], ...]:
    return ((".pi1",),)


def picture_of(frame: Frame, suffix: str) -> Picture:
    words = tuple(int(f"{number:o}", 16) for number in frame.palette)
    return Picture(frame.memory.tobytes(), words)


def frame_of(picture: Picture, display: Display) -> Frame:
    words = [word & 0xFFF for word in picture.palette]
    if picture.mode == _MEDIUM:
        display = display.with_layout(BitplaneLayout(640, 200, planes=2))
        words = words[:4]
    elif picture.mode == _HIGH:
        display = display.with_layout(BitplaneLayout(640, 400, planes=1))
        words = [0x777, 0]
    if any(word & _STE_BITS for word in words):
        display = replace(display, colours=DirectColour((4, 4, 4)))
        palette = tuple((word & ~_STE_BITS) << 1 | (word & _STE_BITS) >> 3 for word in words)
    else:
        palette = tuple(int(f"{word:x}", 8) for word in words)
    return Frame(display, np.frombuffer(picture.memory, np.uint8), palette, palette[:1])
