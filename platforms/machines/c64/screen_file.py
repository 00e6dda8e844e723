"""Converts between a Commodore 64 frame and the picture in a Koala or Art Studio file."""

import numpy as np

from retroplay.platforms.machines.c64.models import HIRES
from retroplay.platforms.video.display import Display, Frame
from retroplay.platforms.video.vic import BITMAP_BYTES, CELLS
from retroplay.roms_layout.contents import Picture


def suffixes(display: Display) -> tuple[str, ...]:
    return (".art",) if display is HIRES else (".koa", ".kla")


def picture_of(frame: Frame) -> Picture:
    memory = frame.memory.tobytes()
    border = frame.border[0]
    if frame.display is HIRES:
        return Picture(memory, border=border)
    return Picture(memory[:-1], background=memory[-1], border=border)


def frame_of(picture: Picture, display: Display) -> Frame:
    memory = np.frombuffer(picture.memory, np.uint8)
    if len(memory) == BITMAP_BYTES + CELLS:
        return Frame(HIRES, memory, border=(picture.border,))
    return Frame(display, np.append(memory, np.uint8(picture.background)), border=(picture.border,))
