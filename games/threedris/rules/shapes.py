"""The shapes of pieces: every polycube of a size, and its quarter turns.

The axes are right-handed: x runs right, y runs up the screen, and z rises from the floor.
"""

from collections.abc import Iterable
from functools import cache

Cube = tuple[int, int, int]
Cubes = tuple[Cube, ...]

AXES = "xyz"
NEIGHBOURS = ((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1))


def shifted(cubes: Iterable[Cube], by: Cube) -> Cubes:
    dx, dy, dz = by
    return tuple([(x + dx, y + dy, z + dz) for x, y, z in cubes])


def turned(cubes: Cubes, axis: str, sign: int) -> Cubes:
    """A quarter turn about the origin, by the right-hand rule when `sign` is 1. Order is kept."""
    if axis == "x":
        return tuple([(x, -sign * z, sign * y) for x, y, z in cubes])
    if axis == "y":
        return tuple([(sign * z, y, -sign * x) for x, y, z in cubes])
    return tuple([(-sign * y, sign * x, z) for x, y, z in cubes])


def bounds(cubes: Cubes) -> tuple[Cube, Cube]:
    """The lowest and highest corners of the box around `cubes`."""
    xs, ys, zs = zip(*cubes, strict=True)
    return (min(xs), min(ys), min(zs)), (max(xs), max(ys), max(zs))


def cornered(cubes: Cubes) -> Cubes:
    """The cubes sorted and moved to the origin, so that position makes no difference."""
    (x, y, z), _ = bounds(cubes)
    return shifted(sorted(cubes), (-x, -y, -z))


def orientations(cubes: Cubes) -> tuple[Cubes, ...]:
    """Every distinct orientation of a shape, each `cornered`."""
    found = [cornered(cubes)]
    for known in found:
        for axis in "xy":  # turns about two axes make those about the third
            if (other := cornered(turned(known, axis, 1))) not in found:
                found.append(other)
    return tuple(sorted(found))


@cache
def shapes(size: int, flat: bool) -> tuple[Cubes, ...]:
    """Each polycube of `size` as it enters the pit, with its pivot at the origin.

    Mirror images count as different shapes. Saved games depend on the order of the result.
    """
    if size == 1:
        return (((0, 0, 0),),)
    met: set[Cubes] = set()
    found = []
    for smaller in shapes(size - 1, flat):
        for cube in {cube for step in NEIGHBOURS for cube in shifted(smaller, step)} - set(smaller):
            grown = cornered((*smaller, cube))
            if grown not in met:
                ways = orientations(grown)
                met.update(ways)
                found.append(min(ways, key=_uprightness))
    return tuple(_about_pivot(shape) for shape in sorted(found) if not flat or _is_flat(shape))


def _uprightness(cubes: Cubes) -> tuple[int, int, int]:
    """Sort key for the entry orientation: lowest, most cubes underneath, then lying across."""
    _, (_, back, top) = bounds(cubes)
    return top, sum(z for _, _, z in cubes), back


def _is_flat(cubes: Cubes) -> bool:
    return len({z for _, _, z in cubes}) == 1


def _about_pivot(cubes: Cubes) -> Cubes:
    totals = [sum(along) for along in zip(*cubes, strict=True)]

    def remoteness(cube: Cube) -> int:
        return sum((len(cubes) * at - total) ** 2 for at, total in zip(cube, totals, strict=True))

    x, y, z = min(cubes, key=remoteness)
    return shifted(cubes, (-x, -y, -z))
