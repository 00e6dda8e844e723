"""A replay as an animated GIF, written a frame at a time so that it needs little memory."""

import gc
from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from retroplay.errors import Error
from retroplay.platforms.drawing.masks import Mask
from retroplay.platforms.video.colours import Numbers, nearest
from retroplay.platforms.video.display import RgbImage
from retroplay.records.record import HOUR_MS
from retroplay.session.playback import Playback

STEP_MS = 80
LONGEST_HOURS = 3
_SCALE = 2
_LONGEST_DELAY_MS = 600_000
"""Within the 16 bits that a GIF has for hundredths of a second."""
_UNCHANGED = 0
"""The number of the clear colour, through which the picture before shows."""
_MOST_COLOURS = 255
_ROUGHLY = 0xE0E0E0
"""The top three bits of red, green and blue."""
_LEAVE_IN_PLACE = 1
_TRAILER = b";"


def write_replay(replay: Playback, file: BinaryIO, progress: Callable[[int], None]) -> None:
    """Write a replay to an open file. `progress` is told the milliseconds of each step done."""
    if replay.length_ms > LONGEST_HOURS * HOUR_MS:
        raise Error(f"that replay is too long for a GIF: the limit is {LONGEST_HOURS} hours")
    # Whole pixels keep the colours exact, as near the true shape as they allow.
    aspect = replay.session.stack.frame().display.pixel_aspect
    across = max(round(_SCALE * aspect), 1)
    write_animation(_held_pictures(replay, progress), file, across, _SCALE)


def write_animation(
    pictures: Iterable[tuple[RgbImage, int]], file: BinaryIO, across: int = 1, down: int = 1
) -> None:
    """Write RGBA pictures, each shown for its milliseconds. Only changed pixels are stored."""
    before = None
    for picture, ms in pictures:
        pixels = picture.view(np.uint32)[..., 0]
        changed = np.ones(pixels.shape, bool) if before is None else pixels != before
        if not changed.any():
            changed[0, 0] = True  # a frame cannot be empty
        rows = _changed_rows(changed)
        columns = _changed_rows(changed.T)
        patch = _paletted(pixels[rows, columns], changed[rows, columns])
        patch = patch.resize((patch.width * across, patch.height * down), Image.Resampling.NEAREST)
        if before is None:
            file.writelines(GifImagePlugin.getheader(patch.copy(), info={"loop": 0})[0])
        data = GifImagePlugin.getdata(
            patch,
            (columns.start * across, rows.start * down),
            duration=ms,
            include_color_table=True,
            transparency=_UNCHANGED,
            disposal=_LEAVE_IN_PLACE,
        )
        file.writelines(data)
        # Pillow keeps each frame's bytes in a class of its own, which only a collection frees.
        gc.collect(0)
        before = pixels
    file.write(_TRAILER)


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
        same = frame.palette == held.palette and np.array_equal(frame.memory, held.memory)
        if held_ms >= _LONGEST_DELAY_MS or not same:
            yield held.rgba(), held_ms
            held = frame
            held_ms = 0
    yield held.rgba(), held_ms + STEP_MS


def _changed_rows(changed: Mask) -> slice:
    rows = np.flatnonzero(changed.any(axis=1))
    return slice(int(rows[0]), int(rows[-1]) + 1)


def _paletted(pixels: NDArray[np.uint32], changed: Mask) -> Image.Image:
    """Exact where the changed pixels have few enough colours."""
    packed, places, counts = np.unique(pixels[changed], return_inverse=True, return_counts=True)
    colours = packed.view(np.uint8).reshape(-1, 4)[:, :3]
    if len(colours) > _MOST_COLOURS:
        kept = colours[_by_importance(packed, counts)[:_MOST_COLOURS]]
        places = nearest(colours.astype(np.float32), kept).astype(np.intp)[places]
        colours = kept
    numbers = np.full(pixels.shape, _UNCHANGED, np.uint8)
    numbers[changed] = places + 1
    image = Image.fromarray(numbers)
    image.putpalette(bytes(3) + colours.tobytes())
    return image


def _by_importance(packed: NDArray[np.uint32], counts: Numbers) -> Numbers:
    """Order colours: the commonest of each rough kind, and then the commonest of the rest."""
    commonest = np.argsort(-counts, kind="stable")
    _, firsts = np.unique(packed[commonest] & _ROUGHLY, return_index=True)
    return np.concatenate([commonest[np.sort(firsts)], np.delete(commonest, firsts)])
