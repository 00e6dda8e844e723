"""Converts between a Commodore 64 frame and the picture in a Koala or Art Studio file.

Koala holds multicolour with one background, and Art Studio holds hires. Neither holds sprites.
"""

import numpy as np

from retroplay.platforms.video.display import Display, Frame
from retroplay.platforms.video.memory_layout import BACKGROUND, Memory, widened
from retroplay.platforms.video.vic import (
    BACKGROUNDS,
    COLOUR_RAM,
    DISTANCE,
    MODES,
    SCREEN_RAM,
    SPRITES,
)
from retroplay.roms_layout.contents import Picture

_KOALA = (".koa", ".kla")
_ART_STUDIO = (".art",)
_BACKGROUNDS_TRIED = 4


def suffixes(frame: Frame) -> tuple[tuple[str, ...], ...]:
    mostly_multicolour = frame.memory[MODES].mean() > 0.5
    return (_KOALA, _ART_STUDIO) if mostly_multicolour else (_ART_STUDIO, _KOALA)


def picture_of(frame: Frame, suffix: str) -> Picture:
    border = frame.border[0]
    if suffix in _ART_STUDIO:
        return Picture(_as_hires(frame)[: SCREEN_RAM.stop].tobytes(), border=border)
    memory = _as_multicolour(frame)
    background = int(memory[BACKGROUNDS.start])
    return Picture(memory[: COLOUR_RAM.stop].tobytes(), background=background, border=border)


def frame_of(picture: Picture, display: Display) -> Frame:
    memory = np.zeros(SPRITES.start, np.uint8)
    memory[: len(picture.memory)] = np.frombuffer(picture.memory, np.uint8)
    memory[MODES] = 1 if len(picture.memory) == COLOUR_RAM.stop else 0
    memory[BACKGROUNDS] = picture.background
    return Frame(display, memory, border=(picture.border,))


def _as_hires(frame: Frame) -> Memory:
    if not frame.memory[MODES].any() and not frame.memory[SPRITES].any():
        return frame.memory
    return frame.display.layout.encode(frame.pens().astype(np.int32))


def _as_multicolour(frame: Frame) -> Memory:
    """The frame in multicolour, on whichever of its commonest colours makes the best background."""
    one_background = np.ptp(frame.memory[BACKGROUNDS]) == 0
    if frame.memory[MODES].all() and one_background and not frame.memory[SPRITES].any():
        return frame.memory
    layout = frame.display.layout
    pens = frame.pens().astype(np.int32)
    counts = np.bincount(pens.ravel())
    # Of two pixels that become one, the rarer colour is the detail, such as a letter's stroke.
    left = pens[:, ::2]
    right = pens[:, 1::2]
    wide = widened(np.where(counts[right] < counts[left], right, left))

    def on(background: int) -> Memory:
        pixels = np.where(wide & 15 == background, wide | BACKGROUND, wide)
        memory = layout.encode(pixels)
        memory[BACKGROUNDS] = background
        return memory

    tries = map(on, np.argsort(-counts, stable=True)[:_BACKGROUNDS_TRIED].tolist())
    return min(tries, key=lambda memory: int(DISTANCE[layout.decode(memory), pens].sum()))
