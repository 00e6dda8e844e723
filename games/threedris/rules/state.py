"""A game of 3Dris at one moment, and the part of it that a player sees."""

from typing import Any, Literal, NamedTuple

from retroplay.games.kit.rng import Rng
from retroplay.games.threedris.rules.levels import Level
from retroplay.games.threedris.rules.piece import LAYER_BITS, Piece
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.rules.shapes import Cubes, cornered

Mode = Literal["classic", "sprint", "practice"]
"""Classic is the manual's game. A sprint races to `SPRINT_PLANES`. In practice nothing falls."""

SPRINT_PLANES = 10
DANGER_LAYERS = 4


class Seen(NamedTuple):
    level: Level
    pit: Pit
    piece: Piece | None
    """The falling piece, or None once the game is over."""
    next_shape: Cubes
    """The next piece's cubes in their entry orientation, relative to its pivot."""
    accelerating: bool = False
    score: int = 0
    speed: int = 0
    planes: int = 0
    pieces: int = 0
    """How many pieces have been placed."""
    multiple_clears: int = 0
    """How many pieces have cleared two or more planes at once."""
    mode: Mode = "classic"
    time_ms: int = 0
    """The exact length of a finished game. Until then, a sprint's whole seconds, or else 0."""

    @property
    def landing(self) -> Piece | None:
        return self.pit.landing(self.piece) if self.piece else None

    @property
    def nearly_full(self) -> bool:
        """Whether the pile has reached the top `DANGER_LAYERS` of the pit."""
        return self.pit.mask >> (self.pit.height - DANGER_LAYERS) * LAYER_BITS > 0

    @property
    def hop_ms(self) -> int:
        """The time that the piece takes to fall one layer, without acceleration."""
        return self.level.hop_ms(self.speed)

    @property
    def speed_step_s(self) -> int:
        return self.level.speed_step_s(self.score)

    @property
    def over(self) -> bool:
        return self.piece is None

    @property
    def won(self) -> bool:
        return self.mode == "sprint" and self.planes >= SPRINT_PLANES

    @property
    def computer_to_move(self) -> bool:
        return False

    @property
    def final_score(self) -> int | None:
        """Classic's points, or a completed sprint's milliseconds."""
        if self.won:
            return self.time_ms
        return self.score if self.over and self.mode == "classic" else None

    def status(self) -> dict[str, Any]:
        of_mode: dict[Mode, dict[str, Any]] = {
            "classic": {},
            "sprint": {"mode": "sprint", "time_ms": self.time_ms, "won": self.won},
            "practice": {"mode": "practice"},
        }
        return {
            "stage": "over" if self.over else "play",
            "pit": list(self.level.pit_size),
            "cubes": sorted(map(list, self.pit.cubes)),
            "piece": sorted(map(list, self.piece.cubes)) if self.piece else [],
            "next": sorted(map(list, cornered(self.next_shape))) if self.piece else [],
            "score": self.score,
            "speed": self.speed,
            "hop_ms": self.hop_ms,
            "speed_step_s": self.speed_step_s,
            "planes": self.planes,
            **of_mode[self.mode],
        }


class State(NamedTuple):
    seen: Seen
    rng: Rng
    since_hop_ms: int = 0
    since_step_ms: int = 0
    clock_ms: int = 0
