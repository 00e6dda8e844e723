"""Converts between a BBC Micro frame and the picture in a screen file of MODE 0, 1 or 2."""

import numpy as np

from retroplay.platforms.machines.bbc.models import MODE_2, MODE_7
from retroplay.platforms.video.crtc import BbcLayout
from retroplay.platforms.video.display import Display, Frame
from retroplay.roms_layout.contents import Picture

_FINER_LAYOUTS = {320: BbcLayout(pen_bits=(3, 7)), 640: BbcLayout(pen_bits=(7,))}


def suffixes(frame: Frame) -> tuple[tuple[str, ...], ...]:
    return ((".bb2",),)


def picture_of(frame: Frame, suffix: str) -> Picture:
    """The frame in MODE 2. A teletext page loses a third of its columns, and does not flash."""
    memory = frame.memory
    if frame.display is MODE_7:
        columns = (np.arange(160) * 3 + 1) // 2
        pens = np.pad(frame.pens()[:, columns], ((3, 3), (0, 0)))
        memory = MODE_2.layout.encode(pens.astype(np.int32, order="C"))
    return Picture(memory.tobytes(), tuple(range(16)))


def frame_of(picture: Picture, display: Display) -> Frame:
    """The picture as a frame. Our MODE 2 cannot remap its palette, so the pixels are remapped."""
    memory = np.frombuffer(picture.memory, np.uint8)
    if picture.width in _FINER_LAYOUTS:
        steady = tuple(colour % 8 for colour in picture.palette)
        return Frame(display.with_layout(_FINER_LAYOUTS[picture.width]), memory, steady)
    physical = np.array([*picture.palette, *range(len(picture.palette), 16)], np.int32)
    return Frame(display, display.layout.encode(physical.take(display.layout.decode(memory))))
