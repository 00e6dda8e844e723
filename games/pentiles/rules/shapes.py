"""The eight pentominoes that fit a 3x3 box, and the fixed order of orientations that
each turns through.
"""

from typing import NamedTuple

Cell = tuple[int, int]
Cells = tuple[Cell, ...]


def _in_corner(cells: list[Cell]) -> Cells:
    left = min(x for x, _ in cells)
    top = min(y for _, y in cells)
    return tuple(sorted((x - left, y - top) for x, y in cells))


def _orientations(picture: str, turns: int, flips: bool = False) -> tuple[Cells, ...]:
    rows = picture.split()
    found = [
        _in_corner(
            [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
        )
    ]
    for mirrored in (False, True) if flips else (False,):
        if mirrored:
            found.append(_in_corner([(-x, y) for x, y in found[-1]]))
        for _ in range(turns):
            found.append(_in_corner([(-y, x) for x, y in found[-1]]))
    return tuple(found)


ORIENTATIONS = {
    "T": _orientations("### .#. .#.", turns=3),
    "U": _orientations("#.# ###", turns=3),
    "V": _orientations("#.. #.. ###", turns=3),
    "W": _orientations("#.. ##. .##", turns=3),
    "Z": _orientations("##. .#. .##", turns=1, flips=True),
    "F": _orientations(".## ##. .#.", turns=3, flips=True),
    "P": _orientations("## ## #.", turns=3, flips=True),
    "X": _orientations(".#. ### .#.", turns=0),
}
SHAPES = tuple(ORIENTATIONS)
_FIRST_MIRRORED = {"Z": 2, "F": 4, "P": 4}


class Piece(NamedTuple):
    """A shape on the field. `x` and `y` are the top left corner of the box around it."""

    shape: str
    turns: int
    x: int
    y: int
    value: int = 0

    @property
    def form(self) -> Cells:
        """The piece's cells, relative to its corner."""
        return ORIENTATIONS[self.shape][self.turns]

    @property
    def cells(self) -> Cells:
        return tuple((self.x + x, self.y + y) for x, y in self.form)

    @property
    def turns_left(self) -> int:
        return len(ORIENTATIONS[self.shape]) - 1 - self.turns

    @property
    def flips_next(self) -> bool:
        """Whether the next `rotate` gives the mirror image rather than a quarter turn."""
        return self.turns + 1 == _FIRST_MIRRORED.get(self.shape)

    def turned(self) -> "Piece":
        return self._replace(turns=self.turns + 1)

    def moved(self, dx: int, dy: int) -> "Piece":
        return Piece(self.shape, self.turns, self.x + dx, self.y + dy, self.value)


def pieces_at(shape: str, x: int, y: int) -> list[Piece]:
    """Return the shape in each of its orientations, with its corner at `x`, `y`."""
    return [Piece(shape, turns, x, y) for turns in range(len(ORIENTATIONS[shape]))]
