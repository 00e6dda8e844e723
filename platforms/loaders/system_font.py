"""The machines' own fixed-width lettering: our drawings in their spirit, or else the player's ROM."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from retroplay.platforms.drawing.lettering import lettering
from retroplay.platforms.drawing.masks import Mask, drawn

_BASELINE, _X_HEIGHT = 7, 5
_DESCENDERS = "gjpqy"


@cache
def _drawings(name: str) -> dict[str, Mask]:
    lines = (Path(__file__).parent / "fonts" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {line[0]: drawn(line[2:]) for line in lines}


class SystemFont(NamedTuple):
    name: str
    rom: Mapping[str, bytes] | None = None
    width: int = 8
    height: int = 8

    def line(self, text: str) -> Mask:
        return np.hstack([self._cell(character) for character in text or " "])

    def _cell(self, character: str) -> Mask:
        if self.rom and character in self.rom:
            return np.unpackbits(np.frombuffer(self.rom[character], np.uint8)).reshape(8, 8).astype(bool)
        drawings, cell = _drawings(self.name), np.zeros((self.height, self.width), bool)
        if character in drawings:
            glyph = drawings[character]
            descent = len(drawings["g"]) - _X_HEIGHT if character in _DESCENDERS else 0
            top = max(min(_BASELINE + descent, self.height) - len(glyph), 0)
        else:  # punctuation is the games' own
            glyph, top = lettering(character, "plain", "square")[: self.height, : self.width], 0
        left = (self.width - glyph.shape[1]) // 2
        cell[top : top + len(glyph), left : left + glyph.shape[1]] = glyph
        return cell
