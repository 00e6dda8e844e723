"""Renders text as a mask, in proportional fonts that suit the shape of a screen's pixels."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import numpy as np

from retroplay.platforms.drawing.masks import Mask, doubled, drawn, stretched

Style = Literal["plain", "bold", "big", "small", "condensed", "house"]
"""A size and weight of text.

Plain and bold are 8 pixels high, big is 16, and small is 6 (8 on wide pixels). Condensed is the
same as plain, except on thin pixels, where it is not doubled in width. House is the font of the
machine's house style: wider than plain, perhaps without lower case, and up to 10 pixels high.
"""

PixelShape = Literal["wide", "square", "thin"]

FONTS = (
    "regular",
    "narrow",
    "small",
    "compact",
    "heavy",
    "wide",
    "book",
    "chunky",
    "techno",
    "sans",
)
"""The text fonts in `fonts/`."""

_LINE_HEIGHT = 8
_SMALL_HEIGHT = 6
_ABOVE = 230
"""Unicode's class of the marks that go above a letter."""


@cache
def _shapes(name: str) -> dict[str, str]:
    """Return each shape's rows as text, so that only those that are used need be parsed."""
    path = Path(__file__).parent / "fonts" / f"{name}.txt"
    return dict(line.split(" ", 1) for line in path.read_text(encoding="utf-8").splitlines())


@cache
def _font(name: str) -> dict[str, str]:
    return {**_shapes(name), " ": "." if name in ("narrow", "small") else ".."}


def cap_height(font: str) -> int:
    return len(_font(font.partition(" ")[0])["H"].split())


@lru_cache(maxsize=1024)
def _glyph(character: str, font: str, bold: bool) -> Mask:
    """Return a character and the gap after it. An unknown one is "?".

    Only the regular font has room for accents.
    """
    parts = unicodedata.normalize("NFKD", character)
    bare = parts[0]
    own = _font(font)
    rows = own.get(bare, own.get(bare.upper(), _font("regular").get(bare, own["?"])))
    embolden = bold and not (font == "regular" and bare in _font("bold"))
    if bold and not embolden:
        rows = _font("bold")[bare]
    glyph = drawn(rows)
    if font == "regular" and bare in own:
        for mark in parts[1:]:
            glyph = _accented(glyph, mark, bare.isupper() or bare in "bdfhklt")
    height, width = glyph.shape
    line_height = max(_LINE_HEIGHT, len(own.get("g", "").split()))
    result = np.zeros((line_height, width + (2 if embolden else 1)), bool)
    result[:height, :width] = glyph
    if embolden:
        result[:height, 1 : width + 1] |= glyph
    return result


def _accented(letter: Mask, mark: str, tall: bool) -> Mask:
    """Return a letter with a combining mark. A tall letter loses two rows to make room above."""
    name = unicodedata.name(mark, "").removeprefix("COMBINING ").lower().replace(" ", "_")
    if name not in _shapes("accents"):
        return letter
    accent = drawn(_shapes("accents")[name])
    width = max(letter.shape[1], accent.shape[1])
    result = _centred(letter, width, _LINE_HEIGHT)
    if unicodedata.combining(mark) != _ABOVE:
        result[-1] |= _centred(accent, width, 1)[0]
        return result
    if tall:
        result[2:7] = result[[0, 2, 3, 4, 6]]
    result[:2] = _centred(accent, width, 2)
    return result


def _centred(shape: Mask, width: int, height: int) -> Mask:
    spare = width - shape.shape[1]
    return np.pad(shape, ((0, height - len(shape)), (spare - spare // 2, spare // 2)))


def _line(text: str, font: str, bold: bool = False) -> Mask:
    composed = unicodedata.normalize("NFC", text)
    characters = [each for each in composed if not unicodedata.combining(each)]
    glyphs = [_glyph(character, font, bold) for character in characters or " "]
    return np.concatenate(glyphs, axis=1)[:, :-1]


@lru_cache(maxsize=256)
def set_in(text: str, font: str, bold: bool = False, pixel_width: int = 1) -> Mask:
    """Return a line in one of the fonts in `fonts/`, with each pixel `pixel_width` wide."""
    return stretched(_line(text, font, bold), pixel_width)


@lru_cache(maxsize=256)
def lettering(text: str, style: Style, pixels: PixelShape) -> Mask:
    if pixels == "wide":
        line = _line(text, "narrow")
        return stretched(line, 1, 2) if style == "big" else line
    if style == "condensed":
        return _line(text, "regular", bold=pixels == "thin")
    if style == "small":
        line = _line(text, "small")[:_SMALL_HEIGHT]
    else:
        line = _line(text, "regular", bold=style == "bold")
    if style == "big":
        line = doubled(line)
    return stretched(line, 2) if pixels == "thin" else line
