"""Checks that the text on a screen can be read, in the picture that the machine really shows."""

from functools import lru_cache

import numpy as np

from retroplay.platforms.drawing.canvas import Lettered
from retroplay.platforms.drawing.masks import grown
from retroplay.platforms.drawing.rect import Rect

LEAST_CONTRAST = 60
"""The least difference, in some channel, between a letter's edge and the pixel beside it."""

MOST_FAINT_EDGE = 0.12
"""The share of a line's edge that may have less. A shaded letter meets its own shadow."""


def text_faults(stack, canvas=None):
    """Return a sentence for each line that is clipped, cut short, crowded, or lost in its ground.

    `canvas` is the stack's own, if it has been drawn already.
    """
    stack = getattr(stack, "stack", stack)
    canvas = canvas or stack.canvas()
    picture = canvas.frame().rgba()
    lines = _without_shadows([line for line in map(_trimmed, canvas.lettered) if line])
    faults = []
    for text, rect, mask in lines:
        part = picture[rect.y : rect.bottom, rect.x : rect.right]
        if rect.x < 0 or rect.y < 0 or part.shape[:2] != mask.shape:
            faults.append(f"{text!r} is clipped")
        elif text.endswith("..") and not text.endswith("..."):
            faults.append(f"{text!r} is cut short")
        elif not (stack and _under_pointer(stack, rect)) and _is_faint(
            part.tobytes(), mask.tobytes(), mask.shape
        ):
            faults.append(f"{text!r} is lost in its background")
    for one, other in _neighbours(lines):
        if _too_near(one, other, canvas.screen.dot):
            faults.append(f"{one.text!r} runs into {other.text!r}")
    return faults


def _trimmed(line):
    """Return a line without its blank rows and columns, or None if it is all blank."""
    if inked := _inked(line.mask.tobytes(), line.mask.shape):
        return Lettered(line.text, inked[0].moved(line.rect.x, line.rect.y), inked[1])
    return None


@lru_cache(maxsize=1024)
def _inked(mask_bytes, shape):
    mask = np.frombuffer(mask_bytes, bool).reshape(shape)
    rows, columns = (np.flatnonzero(mask.any(axis=axis)).tolist() for axis in (1, 0))
    if not rows:
        return None
    mask = mask[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    return Rect(columns[0], rows[0], mask.shape[1], mask.shape[0]), mask


def _neighbours(lines):
    """Return the pairs of lines, the earlier drawn first, that lie within a few pixels."""
    x, y, width, height = np.array([line.rect for line in lines]).reshape(-1, 4).T
    reaches = (x[:, None] < x + width + 4) & (y[:, None] < y + height + 1)
    return [
        (lines[one], lines[other]) for one, other in np.argwhere(np.triu(reaches & reaches.T, 1))
    ]


def _without_shadows(lines):
    """Drop each line that a later copy of itself is drawn over."""
    pairs = _neighbours(lines)
    shadows = {
        id(one) for one, other in pairs if one.text == other.text and one.rect.overlaps(other.rect)
    }
    return [line for line in lines if id(line) not in shadows]


def _under_pointer(stack, rect):
    return stack.input.mouse is not None and Rect(*stack.input.mouse, 20, 16).inset(
        -3, -2
    ).overlaps(rect)


@lru_cache(maxsize=1024)
def _is_faint(rgba_bytes, mask_bytes, shape):
    """Whether too many steps from a letter's pixel to the gap beside it show too little change."""
    mask = np.frombuffer(mask_bytes, bool).reshape(shape)
    part = (
        np.frombuffer(rgba_bytes, np.uint8)
        .reshape(*shape, 4)
        .transpose(2, 0, 1)[:3]
        .astype(np.int16, "C")
    )
    across = abs(part[:, :, 1:] - part[:, :, :-1]).max(axis=0)[mask[:, 1:] != mask[:, :-1]]
    down = abs(part[:, 1:] - part[:, :-1]).max(axis=0)[mask[1:] != mask[:-1]]
    faint = np.count_nonzero(across < LEAST_CONTRAST) + np.count_nonzero(down < LEAST_CONTRAST)
    return faint > MOST_FAINT_EDGE * (len(across) + len(down))


def _too_near(one, other, dot):
    """Lines side by side need more than the gap between letters. Others must not touch."""
    a = one.rect
    b = other.rect
    if not a.inset(-2 * dot, -1).overlaps(b):
        return False
    shared_lines = min(a.bottom, b.bottom) - max(a.y, b.y)
    if shared_lines > min(a.height, b.height) // 2:
        return True
    left = min(a.x, b.x)
    top = min(a.y, b.y)
    first, second = np.zeros((2, max(a.bottom, b.bottom) - top, max(a.right, b.right) - left), bool)
    first[a.y - top : a.bottom - top, a.x - left : a.right - left] = one.mask
    second[b.y - top : b.bottom - top, b.x - left : b.right - left] = other.mask
    return bool((grown(first) & second).any())
