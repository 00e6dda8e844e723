"""A replay as an animated GIF, written a frame at a time so that it needs little memory."""

import gc
from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO

import numpy as np
from PIL import GifImagePlugin, Image

from retroplay.errors import Error
from retroplay.platforms.video.display import Frame, RgbImage
from retroplay.records.record import HOUR_MS
from retroplay.session.playback import Playback

STEP_MS = 80
LONGEST_HOURS = 3
_SCALE = 2
_LONGEST_DELAY_MS = 600_000
"""Within the 16 bits that a GIF has for hundredths of a second."""
_TRAILER = b";"


def write_replay(replay: Playback, file: BinaryIO, progress: Callable[[int], None]) -> None:
    """Write a replay to an open file. `progress` is told the milliseconds of each step done."""
    if replay.length_ms > LONGEST_HOURS * HOUR_MS:
        raise Error(f"that replay is too long for a GIF: the limit is {LONGEST_HOURS} hours")
    write_animation(_held_pictures(replay, progress), file)


def write_animation(pictures: Iterable[tuple[RgbImage, int]], file: BinaryIO) -> None:
    """Write pictures, each shown for its milliseconds. Only the part that has changed is stored."""
    before = None
    for picture, ms in pictures:
        if before is None:
            file.writelines(GifImagePlugin.getheader(_paletted(picture), info={"loop": 0})[0])
        rows, columns = _changed(before, picture)
        patch = _paletted(picture[rows, columns])
        at = columns.start, rows.start
        file.writelines(GifImagePlugin.getdata(patch, at, duration=ms, include_color_table=True))
        # Pillow keeps each frame's bytes in a class of its own, which only a collection frees.
        gc.collect(0)
        before = picture
    file.write(_TRAILER)


def enlarged(frame: Frame) -> RgbImage:
    """By whole pixels, which keeps the colours exact, to as near the true shape as they allow."""
    across = max(round(_SCALE * frame.display.pixel_aspect), 1)
    return frame.rgb().repeat(_SCALE, axis=0).repeat(across, axis=1)


def _held_pictures(
    replay: Playback, progress: Callable[[int], None]
) -> Iterator[tuple[RgbImage, int]]:
    held = replay.session.stack.frame()
    held_ms = 0
    while replay.position_ms < replay.length_ms:
        replay.advance(STEP_MS)
        progress(STEP_MS)
        frame = replay.session.stack.frame()
        held_ms += STEP_MS
        if held_ms >= _LONGEST_DELAY_MS or not np.array_equal(frame.memory, held.memory):
            yield enlarged(held), held_ms
            held = frame
            held_ms = 0
    yield enlarged(held), held_ms + STEP_MS


def _changed(before: RgbImage | None, picture: RgbImage) -> tuple[slice, slice]:
    height, width, channels = picture.shape
    if before is None:
        return slice(0, height), slice(0, width)
    differs = (before != picture).reshape(height, -1)
    rows = np.flatnonzero(differs.any(axis=1))
    columns = np.flatnonzero(differs.any(axis=0)) // channels
    if not len(rows):
        return slice(0, 1), slice(0, 1)
    return slice(int(rows[0]), int(rows[-1]) + 1), slice(int(columns[0]), int(columns[-1]) + 1)


def _paletted(picture: RgbImage) -> Image.Image:
    """Exact where there are no more than 256 colours."""
    image = Image.fromarray(picture)
    return image.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
