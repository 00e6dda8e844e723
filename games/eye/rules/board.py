"""The board: 32 squares that stay put, and the colours that the two wheels show on them.

A square is the number `8 * ring + place`. Rings run 0 to 3 from the hub and places 0 to 7
clockwise, and a square lies at `45 * place + 22.5 * ring` degrees. Colours are numbered as in
`COLOURS`, and a seat has the number of its colour.
"""

from functools import cache

from retroplay.games.eye import SEATS

RINGS = 4
PLACES = 8
SQUARES = range(RINGS * PLACES)
PHASES = 32
WHEELS = "ab"
STEPS_A_CIRCLE = 16

COLOURS = (*SEATS, "pink", "grey", "orange", "mauve")
LETTERS = "RBYGPEOM"
SWAPPED = (0, 1, 2, 3, 5, 4, 7, 6)
"""What each colour becomes in a colour swap."""

PATTERNS = ("short spiral", "straight line", "long spiral", "circle")

_PHASE_CHANGES = {
    "a cw": (1, -5, -3, -1),
    "a acw": (5, -1, 1, 3),
    "b cw": (3, 1, -5, -7),
    "b acw": (7, 5, -1, -3),
}
STEPS = tuple(_PHASE_CHANGES)
"""The four wheel steps, as the `turn` action spells them."""


def square_at(ring: int, place: int) -> int:
    return ring * PLACES + place % PLACES


def ring_and_place(square: int) -> tuple[int, int]:
    return divmod(square, PLACES)


def square_name(square: int) -> str:
    """Return the square's name as an action spells it, such as "2,5"."""
    ring, place = ring_and_place(square)
    return f"{ring},{place}"


@cache
def neighbours(square: int) -> tuple[int, ...]:
    ring, place = ring_and_place(square)
    touching = ((ring - 1, place), (ring - 1, place + 1), (ring + 1, place - 1), (ring + 1, place))
    return tuple(sorted(square_at(*spot) for spot in touching if 0 <= spot[0] < RINGS))


def pattern_name(phase: int) -> str:
    return PATTERNS[phase % len(PATTERNS)]


def phase_after(phase: int, step: str) -> int:
    return (phase + _PHASE_CHANGES[step][phase % len(PATTERNS)]) % PHASES


def _painted(square: int, phase: int) -> int:
    ring, place = ring_and_place(square)
    rotation, pattern = divmod(phase, len(PATTERNS))
    along = place + rotation
    short_spiral = along % 8
    straight_line = (along + ring // 2) % 4 + (0 if ring % 2 else 4)
    long_spiral = (along + 2 * ring) % 8
    circle = (4, 0, 2, 6)[ring] + along % 2
    return (short_spiral, straight_line, long_spiral, circle)[pattern]


@cache
def colours_at(phase: int, swapped: bool) -> tuple[int, ...]:
    """The colour of each square."""
    painted = tuple(_painted(square, phase) for square in SQUARES)
    return tuple(SWAPPED[colour] for colour in painted) if swapped else painted


@cache
def squares_by_colour(phase: int, swapped: bool) -> tuple[frozenset[int], ...]:
    """The four squares of each colour."""
    colours = colours_at(phase, swapped)
    return tuple(
        frozenset(square for square in SQUARES if colours[square] == colour)
        for colour in range(len(COLOURS))
    )


SQUARES_BY_NAME = {square_name(square): square for square in SQUARES}
