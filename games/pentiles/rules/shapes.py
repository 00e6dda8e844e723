"""The eight pentominoes that fit a 3x3 box, and the pictures that each turns through, in order."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Self

Cell = tuple[int, int]
Cells = tuple[Cell, ...]

BOX = 3


def forms_in(pictures: str) -> tuple[Cells, ...]:
    """Parse pictures that are parted by spaces, each with its rows parted by slashes."""
    forms = []
    for picture in pictures.split():
        rows = enumerate(picture.split("/"))
        cells = [(x, y) for y, row in rows for x, mark in enumerate(row) if mark == "#"]
        forms.append(tuple(sorted(cells)))
    return tuple(forms)


ORIENTATIONS = {
    "T": forms_in("###/.#./.#. ..#/###/..# .#./.#./### #../###/#.."),
    "U": forms_in(".../#.#/### ##./#../##. ###/#.#/... .##/..#/.##"),
    "V": forms_in("#../#../### ###/#../#.. ###/..#/..# ..#/..#/###"),
    "W": forms_in("#../##./.## .##/##./#.. ##./.##/..# ..#/.##/##."),
    "Z": forms_in("##./.#./.## ..#/###/#.. .##/.#./##. #../###/..#"),
    "F": forms_in(
        "#../###/.#. .##/##./.#. .#./###/..# .#./.##/##. "
        "..#/###/.#. .#./##./.## .#./###/#.. ##./.##/.#."
    ),
    "P": forms_in(
        ".../.##/### #../##./##. .../###/##. ##./##./.#. "
        ".../##./### ##./##./#.. .../###/.## .#./##./##."
    ),
    "X": forms_in(".#./###/.#."),
}
SHAPES = tuple(ORIENTATIONS)


@dataclass(frozen=True, order=True, slots=True)
class Piece:
    """A shape on the field. `x` and `y` are the top left corner of its 3x3 box."""

    orientations: ClassVar[Mapping[str, tuple[Cells, ...]]] = ORIENTATIONS

    shape: str
    turns: int
    x: int
    y: int
    value: int = 0

    @property
    def form(self) -> Cells:
        """The piece's cells, relative to its corner."""
        return self.orientations[self.shape][self.turns]

    @property
    def cells(self) -> Cells:
        return tuple((self.x + x, self.y + y) for x, y in self.form)

    @property
    def height(self) -> int:
        """The rows that must stay on the field: the whole box, even where one of them is empty."""
        return BOX

    @property
    def turns_left(self) -> int:
        return len(self.orientations[self.shape]) - 1 - self.turns

    def turned(self) -> Self:
        return replace(self, turns=self.turns + 1)

    def moved(self, dx: int, dy: int) -> Self:
        return type(self)(self.shape, self.turns, self.x + dx, self.y + dy, self.value)

    def turned_each_way(self) -> list[Self]:
        """Return the piece as it is, and as each further turn would leave it."""
        return [replace(self, turns=self.turns + more) for more in range(self.turns_left + 1)]
