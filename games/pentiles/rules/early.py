"""Revisions 1 and 2 of the rules, kept so that their records replay and resume exactly.

They were reconstructed from the manual alone. Pieces enter at the top and stay wherever they are
fixed, extra pieces are bought one at a time at the end, the barrier grows with the clock, and the
game ends when nothing on offer can reach a red cell. No new game is played by them.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from retroplay.errors import IllegalAction
from retroplay.games.kit.options import Options
from retroplay.games.kit.rng import Rng
from retroplay.games.kit.rules import Events
from retroplay.games.pentiles.rules import dealing, events, field, handling, scoring
from retroplay.games.pentiles.rules.shapes import ORIENTATIONS, SHAPES, Cells, Piece, forms_in
from retroplay.games.pentiles.rules.state import HAND_SIZE, Ending, Seen, State

_ZONE_TOP = 10
_BARRIER_STEP_SECONDS = 16
_MOST_PIECES = dealing.CHOSEN_SUPPLY + dealing.MOST_EXTRA_PIECES


class EarlyPiece(Piece):
    """A piece whose corner is that of its own cells, with no box round it."""

    orientations: ClassVar[Mapping[str, tuple[Cells, ...]]] = {
        **ORIENTATIONS,
        "U": forms_in("#.#/### ##/#./## ###/#.# ##/.#/##"),
        "Z": forms_in("##./.#./.## ..#/###/#.. #../###/..# .##/.#./##."),
        "F": forms_in(
            ".##/##./.#. .#./###/..# .#./.##/##. #../###/.#. "
            "..#/###/.#. .#./##./.## .#./###/#.. ##./.##/.#."
        ),
        "P": forms_in("##/##/#. ###/.## .#/##/## ##./### .##/### #./##/## ###/##. ##/##/.#"),
    }

    @property
    def height(self) -> int:
        return 1 + max(y for _, y in self.form)


@dataclass(frozen=True)
class EarlySeen(Seen):
    piece_type: ClassVar[type[Piece]] = EarlyPiece
    entry_row: ClassVar[int] = 0
    barrier_row: ClassVar[int] = 3
    first_row_to_fix: ClassVar[int] = 4
    lasting_mask: ClassVar[int] = field.FIELD
    piece_price: ClassVar[int] = 100
    orders: ClassVar[tuple[str, ...]] = ("finish", "buy")

    @property
    def can_fix(self) -> bool:
        return self.piece is not None and self.piece.y >= self.first_row_to_fix

    @cached_property
    def score_lines(self) -> scoring.ScoreLines:
        seconds = min(self.seconds, scoring.TIME_ALLOWANCE)
        return scoring.score_lines(self.fixed, self.zone, seconds, self.spent)

    @property
    def running_score(self) -> int:
        return super().running_score - self.spent


def start(options: Options, seed: int, revision: int) -> State:
    level = options["level"]
    depth = options["depth"]
    practice = dealing.practice_shapes(options)
    zone = field.Zone.of_depth(depth, _ZONE_TOP)
    if level > 1:
        return _offer(State(EarlySeen(level, zone, dealing.CHOSEN_SUPPLY), Rng(seed), revision))[0]
    supply = dealing.LEVEL_1_SUPPLY[depth]
    each_once, rng = Rng(seed).shuffled(SHAPES)
    others, rng = dealing.draw(supply - len(SHAPES), rng)
    deal = practice + (each_once + others)[len(practice) :]
    return _offer(State(EarlySeen(level, zone, supply), rng, revision, deal))[0]


def act(state: State, words: list[str]) -> tuple[State, Events] | None:
    """Apply an action, or return None if these rules have none of that name."""
    match words:
        case ["choose", *slots]:
            return handling.take(state, handling.slot_to_choose(state.seen, slots))
        case ["change", *slots]:
            return _change(state, handling.slots_to_change(state.seen, slots))
        case ["rotate"]:
            return handling.rotate(state)
        case ["accept"]:
            return handling.accept(state)
        case ["move", *direction]:
            return _grow_barrier(*handling.move(state, direction))
        case ["fix"]:
            return _fix(state)
        case ["buy"]:
            return _buy(state)
        case ["finish"]:
            return _end(state, (), "declined" if state.seen.stage == "buy" else "gave_up")
    return None


def wait(state: State, ms: int) -> tuple[State, Events]:
    """Let `ms` pass, growing the barrier at level 3."""
    until_ms = state.ms + ms
    step_ms = _BARRIER_STEP_SECONDS * 1000
    happened: Events = ()
    if state.seen.has_barrier:
        # The clock stops at each of the barrier's steps, since any of them may end the game.
        for step in range(state.ms // step_ms + 1, min(until_ms // step_ms, field.COLUMNS) + 1):
            state, happened = _grow_barrier(state.at_time(step * step_ms), happened)
    return state.at_time(until_ms), happened


def _offer(state: State, happened: Events = ()) -> tuple[State, Events]:
    if state.seen.level > 1:
        hand, rng = dealing.draw(HAND_SIZE, state.rng)
        return _end_if_stuck(state._replace(rng=rng).with_seen(stage="choose", hand=hand), happened)
    state = state.with_seen(hand=(state.deal[len(state.seen.fixed)],))
    state, entered = handling.take(state, slot=1)
    return _end_if_stuck(state, happened + entered)


def _change(state: State, slots: tuple[int, ...]) -> tuple[State, Events]:
    drawn, rng = dealing.draw(len(slots), state.rng)
    state, happened = handling.change(state._replace(rng=rng), dict(zip(slots, drawn, strict=True)))
    # While more changes are allowed, all eight shapes are still on offer, so nothing new is stuck.
    return (state, happened) if state.seen.can_change else _end_if_stuck(state, happened)


def _fix(state: State) -> tuple[State, Events]:
    if state.seen.piece and not state.seen.can_fix:
        raise IllegalAction("Move the piece further down to fix it")
    state, happened = handling.fix(state)
    seen = state.seen
    if not seen.red_mask:
        return _end(state, happened, "covered")
    if seen.pieces_left:
        return _offer(state, happened)
    if seen.level == 1 or len(seen.fixed) == _MOST_PIECES:
        return _end(state, happened, "no_pieces")
    return _end_if_stuck(state.with_seen(stage="buy"), happened)


def _buy(state: State) -> tuple[State, Events]:
    seen = state.seen
    if seen.stage != "buy":
        raise IllegalAction("No piece is for sale now")
    state = state.with_seen(pieces_left=1, spent=seen.spent + seen.piece_price)
    return _offer(state, (events.Bought(1),))


def _grow_barrier(state: State, happened: Events) -> tuple[State, Events]:
    """Bring the barrier up to the clock. It stops at a live piece that is in its row."""
    before = state.seen
    if before.over or not before.has_barrier:
        return state, happened
    cells = before.piece.cells if before.piece else ()
    in_the_way = [x for x, y in cells if y == before.barrier_row]
    length = min(before.seconds // _BARRIER_STEP_SECONDS, field.COLUMNS, *in_the_way)
    if length == before.barrier:
        return state, happened
    state = state.with_seen(barrier=length)
    seen = state.seen
    # Revision 1 also ended the game for a piece that fixed pieces alone kept from the red.
    if seen.piece is None or state.revision == 1 or _can_reach_red(seen, seen.yellow_mask):
        return _end_if_stuck(state, happened)
    if _can_be_fixed(seen, seen.blocked_mask):
        return state, happened
    return _end(state, happened, "barrier" if _can_be_fixed(seen, seen.yellow_mask) else "blocked")


def _open_pieces(seen: Seen) -> list[Piece]:
    """Return every shape and orientation that could be the next to slide, at its starting place."""
    if seen.piece:
        return [seen.piece] if seen.stage == "move" else seen.piece.turned_each_way()
    shapes = SHAPES if seen.can_change or seen.stage == "buy" else dict.fromkeys(seen.hand)
    return [piece for shape in shapes for piece in seen.entering(shape).turned_each_way()]


def _can_reach_red(seen: Seen, blocked: int) -> bool:
    red = seen.red_mask
    return any(
        field.reachable_corners(piece, blocked) & field.corners_touching(piece, red)
        for piece in _open_pieces(seen)
    )


def _can_be_fixed(seen: Seen, blocked: int) -> bool:
    first = field.bit_of(0, seen.first_row_to_fix)
    return any(field.reachable_corners(piece, blocked) >> first for piece in _open_pieces(seen))


def _end_if_stuck(state: State, happened: Events) -> tuple[State, Events]:
    """End the game if no piece that could be played next can reach a red cell."""
    seen = state.seen
    if _can_reach_red(seen, seen.blocked_mask):
        return state, happened
    return _end(state, happened, "barrier" if _can_reach_red(seen, seen.yellow_mask) else "blocked")


def _end(state: State, happened: Events, ending: Ending) -> tuple[State, Events]:
    state = state.with_seen(stage="over", piece=None, ending=ending)
    return state, (*happened, events.Ended(ending))
