"""Animates moves, turns, drops and clears. The rules change at once; the picture catches up."""

from itertools import product
from typing import NamedTuple

from retroplay.games.threedris.rules import MOVES, TURNS, events
from retroplay.games.threedris.rules.piece import Piece
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.rules.shapes import Cubes
from retroplay.games.threedris.rules.state import Seen
from retroplay.games.threedris.sounds import DROP_MS
from retroplay.games.threedris.view.pit_view import Sight
from retroplay.games.threedris.view.solid import Stance, at_rest

MOVE_MS = 80
TURN_MS = 150
REFUSAL_MS = 240
FLASH_MS = 80
CLEAR_MS = 400
_HEAD_START_MS = 16
"""Animations start this far in, so that the first frame after an input already shows it."""
_WAVE_SPEED = 1.3
"""The wave of a clear would cross the pit this often before the planes go."""
_BUMP_CELLS = 0.16
_BUMP_QUARTERS = 0.25


class _Lag(NamedTuple):
    """An offset between the drawn piece and the real one, which decays to nothing."""

    since_ms: int
    ms: int
    shift: tuple[float, ...] = (0, 0, 0)
    swing: tuple[str, float] | None = None

    def left(self, now_ms: int) -> float:
        return max(1 - (now_ms - self.since_ms + _HEAD_START_MS) / self.ms, 0) ** 2


class _Landing(NamedTuple):
    at_ms: int
    """When the piece comes to rest, which for a drop is still to come."""
    piece: Piece
    fall: int
    pit: Pit
    """The pit with the piece locked in it."""
    layers: tuple[int, ...] = ()
    """The planes that it filled."""


class Motion:
    def __init__(self) -> None:
        self._lags: list[_Lag] = []
        self._landing: _Landing | None = None
        self._fall = 0
        self.until_ms = 0
        """When everything will be still."""

    def follow(self, event: object, seen: Seen, now_ms: int) -> None:
        match event:
            case events.Moved(before, after) | events.Hopped(before, after):
                self._lag(_Lag(now_ms, MOVE_MS, _way_back(before, after)))
            case events.Turned(axis, sign, before, after):
                self._lag(_Lag(now_ms, TURN_MS, _way_back(before, after), (axis, -sign)))
            case events.Dropped(before, after):
                self._fall = before.pivot[2] - after.pivot[2]
            case events.Locked(piece):
                at_ms = now_ms + (DROP_MS if self._fall else 0)
                self._landing = _Landing(at_ms, piece, self._fall, seen.pit)
                self._lags = []
                self._fall = 0
                self.until_ms = max(self.until_ms, at_ms + FLASH_MS)
            case events.Cleared(layers, before) if self._landing:
                self._landing = self._landing._replace(pit=before, layers=layers)
                self.until_ms = max(self.until_ms, self._landing.at_ms + CLEAR_MS)

    def refuse(self, action: str, now_ms: int) -> None:
        """Animate a refused action: the piece starts the move or turn, and springs back."""
        if action in MOVES:
            bump = tuple(along * _BUMP_CELLS for along in MOVES[action])
            self._lag(_Lag(now_ms, REFUSAL_MS, bump))
        elif action in TURNS:
            axis, sign = TURNS[action]
            self._lag(_Lag(now_ms, REFUSAL_MS, swing=(axis, sign * _BUMP_QUARTERS)))

    def sight(self, seen: Seen, now_ms: int, calm: bool) -> Sight:
        stance = self._stance(seen.piece, now_ms) if seen.piece else None
        sight = Sight(seen.pit, stance, seen.landing, calm=calm, danger=seen.nearly_full)
        if self._landing is None:
            return sight
        at_ms, piece, fall, pit, layers = self._landing
        age_ms = now_ms - at_ms
        if age_ms < 0:
            fallen = (DROP_MS + age_ms + _HEAD_START_MS) / (DROP_MS + _HEAD_START_MS)
            x, y, z = piece.pivot
            falling = at_rest(piece)._replace(pivot=(x, y, z + fall * (1 - fallen)))
            before = pit._replace(mask=pit.mask & ~piece.mask)
            return sight._replace(pit=before, stance=falling, landing=piece)
        if layers and age_ms < CLEAR_MS:
            # The next piece keeps out of the way, unless the player is already steering it.
            steered = stance if self._lags else None
            flashing = _swept(pit, piece, layers, age_ms / CLEAR_MS)
            return sight._replace(pit=pit, stance=steered, landing=None, flashing=flashing)
        if age_ms < FLASH_MS and not calm:
            return sight._replace(flashing=piece.cubes)
        return sight

    def _lag(self, lag: _Lag) -> None:
        self._lags = [lag, *(older for older in self._lags if older.left(lag.since_ms))]
        self.until_ms = max(self.until_ms, lag.since_ms + lag.ms)

    def _stance(self, piece: Piece, now_ms: int) -> Stance:
        lags = [(lag, left) for lag in self._lags if (left := lag.left(now_ms))]
        pivot: list[float] = list(piece.pivot)
        for lag, left in lags:
            pivot = [along + shift * left for along, shift in zip(pivot, lag.shift, strict=True)]
        x, y, z = pivot
        swings = tuple((lag.swing[0], lag.swing[1] * left) for lag, left in lags if lag.swing)
        return Stance(piece.pose.offsets, (x, y, z), swings)


def _way_back(before: Piece, after: Piece) -> tuple[float, ...]:
    return tuple(was - now for was, now in zip(before.pivot, after.pivot, strict=True))


def _swept(pit: Pit, piece: Piece, layers: tuple[int, ...], share: float) -> Cubes:
    """The cubes of full planes that a wave has lit, spreading from the piece that filled them."""
    x, y, _ = piece.pivot
    furthest = max(x, pit.width - 1 - x) + max(y, pit.depth - 1 - y)
    reach = 1 + share * furthest * _WAVE_SPEED
    cubes = product(range(pit.width), range(pit.depth), layers)
    return tuple((a, b, z) for a, b, z in cubes if abs(a - x) + abs(b - y) <= reach)
