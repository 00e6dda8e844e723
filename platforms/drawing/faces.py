"""Traces headings from one skeleton alphabet, with each machine's nib, corners, serifs and slant.

In `fonts/skeleton.txt` a letter is strokes separated by "|". A stroke is points on a grid of 0 to
8, each written as x then y, and a star marks a corner that may be rounded.
"""

import unicodedata
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from retroplay.platforms.drawing.house_style import Face
from retroplay.platforms.drawing.masks import Field, Mask

_OVERSAMPLING = 4
_ONE_STROKE_WIDE = "I!'.,:"


@cache
def _skeleton() -> dict[str, str]:
    path = Path(__file__).parent / "fonts" / "skeleton.txt"
    lines = path.read_text(encoding="utf-8").splitlines()
    return {line[0]: line[2:] for line in lines}


def _letters(text: str) -> str:
    return "".join(unicodedata.normalize("NFKD", letter)[0] for letter in text.upper())


def can_trace(text: str) -> bool:
    return bool(text.strip()) and all(
        letter == " " or letter in _skeleton() for letter in _letters(text)
    )


def _arm(towards: Field, mark: str, radius: float, aspect: float) -> Field:
    """Return how far a rounded corner reaches towards its neighbour, which may be rounded too."""
    most = 0.5 if "*" in mark else 1
    arm: Field = towards * min(most, radius / np.hypot(*towards * (aspect, 1)))
    return arm


def _path(marks: list[str], points: Field, radius: float, steps: int, aspect: float) -> Field:
    """Return close points along a stroke, with its starred corners rounded in `steps` points."""
    corners = []
    for index, (mark, point) in enumerate(zip(marks, points, strict=True)):
        if "*" not in mark or not radius:
            corners.append(point)
            continue
        before = _arm(points[index - 1] - point, marks[index - 1], radius, aspect)
        after = _arm(points[index + 1] - point, marks[index + 1], radius, aspect)
        turns = np.linspace(0, np.pi / 2, steps)[:, None]
        corners += list(point + before * (1 - np.sin(turns)) + after * (1 - np.cos(turns)))
    return np.vstack(
        [np.linspace(a, b, int(np.abs(a - b).max() * 2) + 2) for a, b in pairwise(corners)]
    )


@lru_cache(maxsize=1024)
def _glyph(letter: str, face: Face, aspect: float) -> Mask:
    """Return one letter and the gap after it, oversampled if the face is smooth."""
    scale = _OVERSAMPLING if face.smooth else 1
    width, height, nib_width, nib_height, serif = (
        v * scale for v in (*face.size, *face.nib, face.serif)
    )
    if letter == " ":
        return np.zeros((height, face.cell or width * 2 // 3), bool)
    if letter in _ONE_STROKE_WIDE:
        width = nib_width
    elif letter == "0":  # narrower, so that it differs from O
        least = min(2 * nib_width + scale, width)
        width = max(width - max(width // 6, scale), least)
    elif letter in "MW":
        width += face.cell or nib_width
    if letter in "TYMW" and not face.cell:
        width += (width - nib_width) % 2  # so that the middle stroke is central
    down, right = np.indices((nib_height, nib_width)) + 0.5
    reach = 0.53 if face.round_nib else 1
    nib_ys, nib_xs = np.nonzero(np.hypot(right / nib_width - 0.5, down / nib_height - 0.5) <= reach)
    glyph = np.zeros((height, width + 2 * serif), bool)
    for stroke in _skeleton()[letter].split("|"):
        marks = stroke.split()
        points = np.array([[int(mark[0]), int(mark[1])] for mark in marks]) / 8
        points *= (width - nib_width, height - nib_height)
        path = _path(marks, points, face.corner * scale, 2 if face.chamfer else 9, aspect)
        xs, ys = (path + 0.499).astype(np.intp).T
        glyph[ys[:, None] + nib_ys, xs[:, None] + nib_xs + serif] = True
        for index, mark in enumerate(marks if serif and letter.isalpha() else ()):
            upright = any(other[1] != mark[1] for other in marks[max(index - 1, 0) : index + 2])
            free_end = index in (0, len(marks) - 1)
            if upright and "*" not in mark and mark[1] in "08" and (free_end or mark[0] == "0"):
                x, y = (points[index] + 0.499).astype(int)
                length = nib_width + 2 * serif if free_end else nib_width
                glyph[y : y + nib_height, x : x + length] = True
    used = np.flatnonzero(glyph.any(axis=0))
    glyph = glyph[:, used[0] : used[-1] + 1]
    if not face.cell:
        return np.pad(glyph, ((0, 0), (0, face.gap * scale)))
    spare = -(glyph.shape[1] + 1) % face.cell + 1
    return np.pad(glyph, ((0, 0), (spare // 2, spare - spare // 2)))


@lru_cache(maxsize=64)
def traced(text: str, face: Face, aspect: float) -> Field:
    """Return how much of each pixel the text covers, from 0 to 1. Check `can_trace` first."""
    scale = _OVERSAMPLING if face.smooth else 1
    line = np.hstack([_glyph(letter, face, aspect) for letter in _letters(text)])
    line = line if face.cell else line[:, : -face.gap * scale]
    height = len(line)
    lean = int(len(line) * face.slant)
    line = np.pad(line, ((0, 0), (0, lean + -(line.shape[1] + lean) % scale)))
    if lean:
        line = np.array(
            [np.roll(row, int((height - 1 - y) * face.slant)) for y, row in enumerate(line)]
        )
    cover: Field = line.reshape(height // scale, scale, -1, scale).mean(axis=(1, 3))
    return cover
