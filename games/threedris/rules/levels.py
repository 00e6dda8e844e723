"""The four levels, and how fast each one runs."""

from functools import cache
from typing import NamedTuple

from retroplay.games.threedris.rules.shapes import Cubes, shapes

HOP_PERCENT_KEPT = 85
ACCELERATED_HOP_MS = 100
POINTS_PER_HASTENING = 1000
HASTENING_S = 5
SHORTEST_STEP_S = 10


class Level(NamedTuple):
    number: int
    name: str
    pit_size: tuple[int, int, int]
    piece_size: int
    flat: bool
    first_hop_ms: int
    first_step_s: int

    @property
    def shapes(self) -> tuple[Cubes, ...]:
        return shapes(self.piece_size, self.flat)

    def hop_ms(self, speed: int) -> int:
        return _hop_ms(self.first_hop_ms, speed)

    def speed_step_s(self, score: int) -> int:
        return max(
            SHORTEST_STEP_S, self.first_step_s - HASTENING_S * (score // POINTS_PER_HASTENING)
        )


LEVELS = (
    Level(0, "Flat 4", (5, 5, 10), piece_size=4, flat=True, first_hop_ms=3000, first_step_s=60),
    Level(1, "Ext 4", (5, 5, 10), piece_size=4, flat=False, first_hop_ms=3000, first_step_s=70),
    Level(2, "Flat 5", (6, 6, 12), piece_size=5, flat=True, first_hop_ms=4000, first_step_s=80),
    Level(3, "Ext 5", (7, 7, 12), piece_size=5, flat=False, first_hop_ms=5000, first_step_s=90),
)


@cache
def _hop_ms(first_hop_ms: int, speed: int) -> int:
    hop_ms: int = first_hop_ms * HOP_PERCENT_KEPT**speed // 100**speed
    return max(1, hop_ms)
