"""An author's sprites and tile maps, as pictures that belong to no machine."""

import sys
from contextvars import ContextVar
from functools import cached_property
from pathlib import Path
from typing import Any, cast, get_args

import numpy as np
from numpy.typing import NDArray

from retroplay.errors import UsageError, brief, known_name
from retroplay.platforms.drawing.inks import Ink, ideal_rgb

Rgba = NDArray[np.uint8]
"""Height by width by red, green, blue and alpha."""

PIXELS_SUFFIX = ".rgba"
_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg")
_LONGEST_SIDE = 2048
_CLEAR = ". "

sprites_made: ContextVar[list["Sprite"]] = ContextVar("sprites_made")
"""While an author's file is loading, the list to which each new sprite adds itself."""


def ink_named(name: object) -> Ink:
    return cast(Ink, known_name(name, get_args(Ink), "ink"))


class Sprite:
    """`Sprite("hero.png")`, or rows of letters: "." is clear, and `o="pink"` gives "o" an ink.

    `rich` is a picture, of any size, that takes its place on the richer screens. A sprite that has
    nothing else is drawn only on those.
    """

    def __init__(
        self,
        source: str | list[str] | None = None,
        ink: str = "white",
        *,
        rich: str | None = None,
        **inks: str,
    ) -> None:
        folder = Path(sys._getframe(1).f_globals.get("__file__", "")).parent
        self._files: list[Path] = []
        self._lettered = False
        self._rich = None if rich is None else self._read(folder / rich)
        if source is None and self._rich is not None:
            self._plain: Rgba = np.zeros_like(self._rich)
        elif isinstance(source, str) and is_picture(source):
            self._plain = self._read(folder / source)
        else:
            self._plain = _painted(_rows(source, "sprite"), ink, inks)
            self._lettered = True
        self._size = self._plain.shape[1], self._plain.shape[0]
        self._fitted: dict[Any, Any] = {}
        sprites_made.get([]).append(self)

    def _read(self, path: Path) -> Rgba:
        self._files.append(path)
        return read_picture(path)


class TileMap:
    """Rows of marks, and a sprite for some of them. Places are in pixels, like all others."""

    def __init__(self, rows: str | list[str], tiles: dict[str, Sprite]) -> None:
        self._rows = _rows(rows, "map")
        self._tiles = dict(tiles)
        if not tiles or not all(isinstance(tile, Sprite) for tile in tiles.values()):
            raise UsageError('a map needs a Sprite for at least one mark, as in {"#": WALL}')
        if long := [mark for mark in tiles if len(mark) != 1]:
            raise UsageError(f"a map's marks are single characters, and {long[0]!r} is not")
        sizes = sorted({tile._size for tile in tiles.values()})
        if len(sizes) > 1:
            raise UsageError(f"a map's sprites must be of one size, not {sizes[0]} and {sizes[1]}")
        self._across, self._down = sizes[0]
        self.size = self._across * len(self._rows[0]), self._down * len(self._rows)
        self._fitted: dict[Any, Any] = {}

    def at(self, x: float, y: float) -> str:
        """Return the mark under a pixel, or a space beyond the map."""
        width, height = self.size
        if 0 <= x < width and 0 <= y < height:
            return self._rows[int(y // self._down)][int(x // self._across)]
        return " "

    def find(self, marks: str) -> list[tuple[int, int]]:
        """List the top left corner of each tile that has one of these marks, in reading order."""
        return [(x, y) for x, y, mark in self._places if mark in marks]

    @cached_property
    def _places(self) -> list[tuple[int, int, str]]:
        return [
            (column * self._across, row * self._down, mark)
            for row, marks in enumerate(self._rows)
            for column, mark in enumerate(marks)
        ]


def read_picture(path: Path) -> Rgba:
    """Read a picture. A browser has no Pillow, so there its `pixels_file` stands in for it."""
    pixels = path.with_name(path.name + PIXELS_SUFFIX)
    if pixels.exists():
        width, _, data = pixels.read_bytes().partition(b"\n")
        return np.frombuffer(data, np.uint8).reshape(-1, int(width), 4)
    if not path.is_file():
        raise UsageError(f"there is no picture {path.name!r} in {path.parent}")
    from PIL import Image, ImageOps

    try:
        with Image.open(path) as image:
            if max(image.size) > _LONGEST_SIDE:
                raise UsageError(f"{path.name} has a side of more than {_LONGEST_SIDE} pixels")
            return np.asarray(ImageOps.exif_transpose(image).convert("RGBA"))
    except (OSError, Image.DecompressionBombError) as error:
        raise UsageError(f"cannot read the picture {path.name}: {error}") from None


def pixels_file(path: Path) -> bytes:
    picture = read_picture(path)
    return b"%d\n" % picture.shape[1] + picture.tobytes()


def is_picture(name: str | Path) -> bool:
    return str(name).lower().endswith(_PICTURE_SUFFIXES)


def _rows(given: object, of_what: str) -> list[str]:
    rows = given.split() if isinstance(given, str) else given
    if not (isinstance(rows, list) and rows and all(isinstance(row, str) and row for row in rows)):
        raise UsageError(f'a {of_what} needs rows, as in "#.# ###", not {brief(given)}')
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise UsageError(
                f"row {number} of the {of_what} has {len(row)} marks, but row 1 has "
                f'{len(rows[0])}; write "." for an empty place'
            )
    return list(rows)


def _painted(rows: list[str], ink: str, inks: dict[str, str]) -> Rgba:
    if long := [letter for letter in inks if len(letter) != 1]:
        raise UsageError(f'a sprite takes an ink for each letter, as in o="red", not {long[0]}=')
    letters = np.array([list(row) for row in rows])
    picture = np.zeros((*letters.shape, 4), np.uint8)
    for letter in set("".join(rows)) - set(_CLEAR):
        picture[letters == letter] = *ideal_rgb(ink_named(inks.get(letter, ink)), 0), 255
    return picture
