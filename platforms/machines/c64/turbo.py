"""A turbo loader of the usual kind: stripes, then the picture cell by cell, with the game's tune.

It is our invention. The tape that `export` writes has none, and the ROM reads all of that.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from retroplay.platforms.loading.stages import Job, Stage
from retroplay.platforms.sound.notes import Sound
from retroplay.platforms.video.display import Frame
from retroplay.platforms.video.vic import BACKGROUNDS, BITMAP, COLOUR_RAM, MODES, SCREEN_RAM

_BYTES_A_SECOND = 450
_MUSIC_BYTES = 3000
_GAME_BYTES = 12000
_BIT_CYCLES = np.array([216, 326])
_LINE_CYCLES = 63
_BITS_A_FRAME = 80


def stages(job: Job, tune: Sound | None) -> Iterator[Stage]:
    picture = job.picture()
    display = picture.display
    lines = display.layout.height + 2 * display.border[1]
    bits = np.unpackbits(picture.memory[: COLOUR_RAM.stop])

    def stripes(seconds: float) -> tuple[int, ...]:
        """The border's colour, which goes up by one with each bit that is read."""
        if job.calm:
            return (0,)
        first = round(seconds * _BYTES_A_SECOND * 8)
        read = bits.take(first + np.arange(_BITS_A_FRAME), mode="wrap")
        ends = np.cumsum(_BIT_CYCLES[read]) // _LINE_CYCLES
        return tuple(((first + np.searchsorted(ends, np.arange(lines))) % 16).tolist())

    def blanked(seconds: float) -> Frame:
        """With the screen off, the border covers it all."""
        border = stripes(seconds)
        memory = np.zeros(BACKGROUNDS.stop, np.uint8)
        memory[MODES] = 1
        memory[BACKGROUNDS] = np.broadcast_to(border, lines)[display.border[1] :][:200]
        return Frame(display, memory, border=border)

    drawing_seconds = job.seconds(1.3, COLOUR_RAM.stop / _BYTES_A_SECOND)

    def drawing(seconds: float) -> Frame:
        cells = int(1000 * seconds / drawing_seconds)
        memory = picture.memory.copy()
        memory[BITMAP][8 * cells :] = 0
        memory[SCREEN_RAM][cells:] = 0
        return Frame(display, memory, border=stripes(seconds))

    def whole(seconds: float) -> Frame:
        return replace(picture, border=stripes(seconds))

    for size, quick, frame, music in (
        (_MUSIC_BYTES, 0.45, blanked, None),
        (COLOUR_RAM.stop, 1.3, drawing, tune),
        (_GAME_BYTES, 0.4, whole, tune),
    ):
        real = size / _BYTES_A_SECOND
        yield Stage(job.seconds(quick, real), frame, music=music, motor_seconds=real)
