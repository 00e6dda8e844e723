"""A rectangle, measured in the machine's own pixels, and the ways to cut it up."""

from typing import NamedTuple


class Unit(NamedTuple):
    """The steps in which a layout moves: single pixels, or a screen's colour cells."""

    across: int
    down: int


PIXEL = Unit(1, 1)


def rounded_down(length: int, step: int) -> int:
    return length // step * step


def rounded_up(length: int, step: int) -> int:
    return parts_for(length, step) * step


def rounded_to(length: float, step: int) -> int:
    return round(length / step) * step


def parts_for(count: int, in_each: int) -> int:
    """Return how many rows or pages it takes to hold `count` things."""
    return -(-count // in_each)


class Rect(NamedTuple):
    """A rectangle. Each `cut_` method returns the piece that was cut off, and then the rest.

    Given a `unit`, such as `screen.unit`, a cut falls on its grid: a piece that is cut off grows
    to reach it, and rows and columns shrink. A `gap` is left between the pieces.
    """

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def contains(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.x < other.right
            and other.x < self.right
            and self.y < other.bottom
            and other.y < self.bottom
        )

    def inset(self, across: int, down: int) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, right: int, down: int) -> "Rect":
        return Rect(self.x + right, self.y + down, self.width, self.height)

    def within(self, other: "Rect") -> "Rect":
        """Return the part of this rectangle that lies in `other`, which may be empty."""
        x = max(self.x, other.x)
        y = max(self.y, other.y)
        return Rect(
            x,
            y,
            max(min(self.right, other.right) - x, 0),
            max(min(self.bottom, other.bottom) - y, 0),
        )

    def cut_top(self, height: int, gap: int = 0, unit: Unit = PIXEL) -> tuple["Rect", "Rect"]:
        edge = rounded_up(self.y + height, unit.down)
        rest = rounded_up(edge + gap, unit.down)
        return self._between_rows(self.y, edge), self._between_rows(rest, self.bottom)

    def cut_bottom(self, height: int, gap: int = 0, unit: Unit = PIXEL) -> tuple["Rect", "Rect"]:
        edge = rounded_down(self.bottom - height, unit.down)
        rest = rounded_down(edge - gap, unit.down)
        return self._between_rows(edge, self.bottom), self._between_rows(self.y, rest)

    def cut_left(self, width: int, gap: int = 0, unit: Unit = PIXEL) -> tuple["Rect", "Rect"]:
        edge = rounded_up(self.x + width, unit.across)
        rest = rounded_up(edge + gap, unit.across)
        return self._between_columns(self.x, edge), self._between_columns(rest, self.right)

    def cut_right(self, width: int, gap: int = 0, unit: Unit = PIXEL) -> tuple["Rect", "Rect"]:
        edge = rounded_down(self.right - width, unit.across)
        rest = rounded_down(edge - gap, unit.across)
        return self._between_columns(edge, self.right), self._between_columns(self.x, rest)

    def rows(self, count: int, gap: int = 0, unit: Unit = PIXEL) -> list["Rect"]:
        """Return `count` rows of one height, from the top. What is left over lies beneath them."""
        gap = rounded_up(gap, unit.down)
        top = rounded_up(self.y, unit.down)
        pitch = rounded_down((self.bottom - top + gap) // count, unit.down)
        return [Rect(self.x, top + row * pitch, self.width, pitch - gap) for row in range(count)]

    def columns(self, count: int, gap: int = 0, unit: Unit = PIXEL) -> list["Rect"]:
        """Return `count` columns of one width, from the left. What is left over is on the right."""
        gap = rounded_up(gap, unit.across)
        left = rounded_up(self.x, unit.across)
        pitch = rounded_down((self.right - left + gap) // count, unit.across)
        return [Rect(left + n * pitch, self.y, pitch - gap, self.height) for n in range(count)]

    def grid(self, count: int, columns: int, gap: int = 0, unit: Unit = PIXEL) -> list["Rect"]:
        """Return `count` places of one size, row by row. Each row is centred."""
        width = self.columns(columns, gap, unit)[0].width
        pitch = width + rounded_up(gap, unit.across)
        places: list[Rect] = []
        for row in self.rows(parts_for(count, columns), gap, unit):
            in_row = min(columns, count - len(places))
            first = row.centred(width + pitch * (in_row - 1), unit=unit)._replace(width=width)
            places += [first.moved(pitch * column, 0) for column in range(in_row)]
        return places

    def centred(
        self, width: int | None = None, height: int | None = None, unit: Unit = PIXEL
    ) -> "Rect":
        """Return a rectangle of this size in the middle. A length that is not given is kept."""
        placed = self
        if width is not None:
            x = rounded_down(self.x + (self.width - width) // 2, unit.across)
            placed = placed._replace(x=x, width=width)
        if height is not None:
            y = rounded_down(self.y + (self.height - height) // 2, unit.down)
            placed = placed._replace(y=y, height=height)
        return placed

    def _between_rows(self, top: int, bottom: int) -> "Rect":
        top = min(max(top, self.y), self.bottom)
        bottom = min(max(bottom, top), self.bottom)
        return Rect(self.x, top, self.width, bottom - top)

    def _between_columns(self, left: int, right: int) -> "Rect":
        left = min(max(left, self.x), self.right)
        right = min(max(right, left), self.right)
        return Rect(left, self.y, right - left, self.height)
