"""The rules of 3Dris: actions, the two timers, locking and scoring.

x runs right, y runs up the screen, and z rises from the floor (0) towards the viewer. As in the
manual, a hop is a fall of one layer, and a plane is a full layer.
"""

from retroplay.errors import IllegalAction
from retroplay.games.kit.options import Options
from retroplay.games.kit.rng import Rng
from retroplay.games.kit.rules import Events
from retroplay.games.threedris.rules.events import (
    Cleared,
    Dropped,
    Entered,
    GameOver,
    Hopped,
    Locked,
    Moved,
    SpeedChanged,
    Turned,
)
from retroplay.games.threedris.rules.levels import ACCELERATED_HOP_MS, LEVELS
from retroplay.games.threedris.rules.piece import Piece
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.rules.shapes import AXES
from retroplay.games.threedris.rules.state import Seen, State

MOVES = {"move x+": (1, 0, 0), "move x-": (-1, 0, 0), "move y+": (0, 1, 0), "move y-": (0, -1, 0)}
TURNS = {
    f"turn {axis}{mark}": (axis, sign) for axis in AXES for mark, sign in (("+", 1), ("-", -1))
}
DROP = "drop"
ACCELERATE_ON = "accelerate on"
ACCELERATE_OFF = "accelerate off"

_BY_LETTERS = {
    name.replace(" ", ""): name for name in (*MOVES, *TURNS, DROP, ACCELERATE_ON, ACCELERATE_OFF)
}


def start(options: Options, seed: int, revision: int) -> State:
    level = LEVELS[options["level"]]
    pit = Pit(*level.pit_size)
    first, rng = Rng(seed).choice(level.shapes)
    second, rng = rng.choice(level.shapes)
    mode = options.get("mode", "classic")
    return State(Seen(level, pit, pit.entry(first), second, mode=mode), rng)


def visible(state: State) -> Seen:
    seen = state.seen
    if seen.over:
        return seen._replace(time_ms=state.clock_ms)
    return seen._replace(time_ms=state.clock_ms // 1000 * 1000) if seen.mode == "sprint" else seen


def actions(state: State) -> list[str]:
    pit = state.seen.pit
    piece = state.seen.piece
    if piece is None:
        return []
    accelerate = ACCELERATE_OFF if state.seen.accelerating else ACCELERATE_ON
    return [
        *(name for name, step in MOVES.items() if pit.fits(piece.moved(*step))),
        *(name for name, turn in TURNS.items() if pit.turn(piece, *turn)),
        DROP,
        *([] if state.seen.mode == "practice" else [accelerate]),
    ]


def act(state: State, action: str) -> tuple[State, Events]:
    pit = state.seen.pit
    piece = state.seen.piece
    if piece is None:
        raise IllegalAction("The game is over")
    name = _BY_LETTERS.get("".join(action.lower().split()))
    if name is None:
        raise IllegalAction("Try move x+, turn z-, drop or accelerate on")

    if name in MOVES:
        moved = piece.moved(*MOVES[name])
        if not pit.fits(moved):
            obstacle = "Cubes are" if pit.encloses(moved) else "The wall is"
            raise IllegalAction(f"{obstacle} in the way")
        return _with_piece(state, moved), (Moved(piece, moved),)
    if name in TURNS:
        turned = pit.turn(piece, *TURNS[name])
        if turned is None:
            raise IllegalAction("There is no room to turn that way")
        return _with_piece(state, turned), (Turned(*TURNS[name], piece, turned),)

    if name == DROP:
        state, events = _drop(state, piece)
    else:
        state, events = _accelerate(state, name == ACCELERATE_ON)
    # Both can shorten a timer to less than the time already passed, which fires it at once.
    state, overdue = wait(state, 0)
    return state, events + overdue


def wait(state: State, ms: int) -> tuple[State, Events]:
    """Let `ms` pass, firing the hop and speed timers as they come due. The hop wins a tie."""
    if state.seen.mode == "practice" and state.seen.piece:
        return state._replace(clock_ms=state.clock_ms + ms), ()
    events: list[object] = []
    while piece := state.seen.piece:
        seen, rng, since_hop_ms, since_step_ms, clock_ms = state
        hop_ms = min(seen.hop_ms, ACCELERATED_HOP_MS) if seen.accelerating else seen.hop_ms
        until_hop_ms = hop_ms - since_hop_ms
        until_timer_ms = max(0, min(until_hop_ms, seen.speed_step_s * 1000 - since_step_ms))
        passed_ms = min(ms, until_timer_ms)
        state = State(
            seen, rng, since_hop_ms + passed_ms, since_step_ms + passed_ms, clock_ms + passed_ms
        )
        if ms < until_timer_ms:
            break
        ms -= passed_ms
        state, happened = _hop(state, piece) if until_hop_ms <= passed_ms else _step_speed(state)
        events += happened
    return state, tuple(events)


def _with_piece(state: State, piece: Piece) -> State:
    return state._replace(seen=state.seen._replace(piece=piece))


def _accelerate(state: State, on: bool) -> tuple[State, Events]:
    if state.seen.mode == "practice":
        raise IllegalAction("In practice, a piece falls only when it is dropped")
    if state.seen.accelerating == on:
        raise IllegalAction(f"Acceleration is already {'on' if on else 'off'}")
    return state._replace(seen=state.seen._replace(accelerating=on)), ()


def _drop(state: State, piece: Piece) -> tuple[State, Events]:
    landed = state.seen.pit.landing(piece)
    state, events = _lock(state, landed, layers_dropped=piece.pivot[2] - landed.pivot[2])
    return state, (Dropped(piece, landed), *events)


def _hop(state: State, piece: Piece) -> tuple[State, Events]:
    lower = piece.moved(0, 0, -1)
    if not state.seen.pit.fits(lower):
        return _lock(state, piece, layers_dropped=0)
    return _with_piece(state, lower)._replace(since_hop_ms=0), (Hopped(piece, lower),)


def _step_speed(state: State) -> tuple[State, Events]:
    seen, events = _at_speed(state.seen, state.seen.speed + 1)
    return state._replace(seen=seen, since_step_ms=0), events


def _at_speed(seen: Seen, wanted: int) -> tuple[Seen, Events]:
    """Set the speed, which is capped at the number of settled cubes."""
    speed = min(wanted, seen.pit.mask.bit_count())
    if speed == seen.speed:
        return seen, ()
    return seen._replace(speed=speed), (SpeedChanged(seen.speed, speed),)


def _lock(state: State, piece: Piece, layers_dropped: int) -> tuple[State, Events]:
    seen = state.seen
    points = 1 + layers_dropped
    seen, clearing = _clear(seen._replace(pit=seen.pit.holding(piece), score=seen.score + points))
    entering = None if seen.won else seen.pit.entry(seen.next_shape)
    next_shape, rng = state.rng.choice(seen.level.shapes)
    seen = seen._replace(
        piece=entering, next_shape=next_shape, accelerating=False, pieces=seen.pieces + 1
    )
    events = (
        Locked(piece, points),
        *clearing,
        Entered(entering) if entering else GameOver(seen.score),
    )
    return state._replace(seen=seen, rng=rng, since_hop_ms=0), events


def _clear(seen: Seen) -> tuple[Seen, Events]:
    pit = seen.pit
    layers = pit.full_layers()
    if not layers:
        return seen, ()
    points = pit.width * pit.depth * sum(range(1, len(layers) + 1))
    seen = seen._replace(
        pit=pit.without(layers), score=seen.score + points, planes=seen.planes + len(layers)
    )
    if len(layers) > 1:
        seen = seen._replace(multiple_clears=seen.multiple_clears + 1)
    seen, slowing = _at_speed(seen, seen.speed)
    return seen, (Cleared(layers, pit, points), *slowing)
