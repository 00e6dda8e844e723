"""Eye's rules: lists the legal actions, parses an action, and says why an illegal one is refused.

`referee` applies an action once it is known to be legal.
"""

import re
from collections.abc import Callable

from retroplay.errors import IllegalAction, UsageError
from retroplay.games.eye import SEATS
from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.problems import Problem, book
from retroplay.games.eye.rules.referee import Referee, Stage
from retroplay.games.eye.rules.state import COUNTERS_EACH, QUIET_TURNS_FOR_DRAW, State
from retroplay.games.kit.options import Options
from retroplay.games.kit.rules import Events


def start(options: Options, seed: int, revision: int) -> State:
    """Return the empty board, or a problem's position.

    Eye has no luck in it, so only the computer player uses the seed.
    """
    players = options["players"]
    for name in options["computer"]:
        if name not in SEATS[:players]:
            raise UsageError(
                f"the computer cannot play {name}: a game for {players} has no such seat"
            )
    state = State(
        players=players,
        computers=frozenset(SEATS.index(name) for name in options["computer"]),
        strength=options["strength"],
        swap_every=options["swap_every"],
        any_time=options["any_time"],
        steal=options["steal"],
        counters=(frozenset(),) * players,
        to_place=(COUNTERS_EACH[players],) * players,
    )
    number = options.get("problem")
    return state if number is None else _pose(state, book()[number - 1])


def _pose(empty: State, problem: Problem) -> State:
    if empty.players != 2 or empty.swap_every or empty.any_time or empty.steal:
        raise UsageError("a problem is for two players, and has no colour swap, any_time or steal")
    posed = empty._replace(computers=empty.computers | {1}, problem=problem)
    return arranged(posed, problem.counters, problem.phase, problem.controls)


def arranged(
    empty: State, counters: tuple[frozenset[int], ...], phase: int, controls: tuple[int | None, ...]
) -> State:
    """Skip the set-up, and begin red's turn in the given position."""
    return turn_given(empty._replace(counters=counters, phase=phase, controls=controls), 0)


def turn_given(state: State, seat: int) -> State:
    """Return the position as it would be if a seat's turn began now, even in the set-up."""
    referee = Referee(state._replace(stage="play", to_place=(0,) * state.players))
    referee.begin_turn(seat)
    return referee.state


def actions(state: State) -> list[str]:
    """List the mover's legal actions.

    `resign`, `draw` and `seat` are left out, so that random play does not pick them.
    """
    if state.over:
        return []
    if state.stage == "setup":
        return [placing(square) for square in sorted(set(board.SQUARES) - state.occupied)]
    own = sorted(state.counters[state.turn])
    return [
        *(moving(source, target) for source in own for target in state.destinations(source)),
        *(turning(step) for step in board.STEPS),
        *(
            evicting(source, to)
            for source in sorted(state.evictable)
            for to in state.destinations(source)
        ),
        *(["end"] if state.may_end_turn else []),
    ]


def placing(square: int) -> str:
    return f"place {board.square_name(square)}"


def moving(source: int, target: int) -> str:
    return f"move {board.square_name(source)} {board.square_name(target)}"


def evicting(source: int, target: int) -> str:
    return f"evict {board.square_name(source)} {board.square_name(target)}"


def turning(step: str) -> str:
    return f"turn {step}"


def act(state: State, action: str) -> tuple[State, Events]:
    referee = _applied(state, action)
    return referee.state, tuple(stage.event for stage in referee.stages)


def stages(state: State, action: str) -> list[Stage]:
    """List an action's events, each with the position just after it, to be shown one by one."""
    return _applied(state, action).stages


def _applied(state: State, action: str) -> Referee:
    _require(not state.over, "The game is over")
    verb, *words = re.sub(" ?, ?", ",", " ".join(action.lower().split())).split(" ")
    _require(verb in _VERBS, "Try place, move, turn, evict or end")
    carry_out, example = _VERBS[verb]
    bare = verb == "resign" and not words
    _require(bare or len(words) == example.count(" "), f"Write it like this: {example}")
    referee = Referee(state)
    carry_out(referee, *words)
    referee.judge_problem()
    return referee


def wait(state: State, ms: int) -> tuple[State, Events]:
    return state, ()


def visible(state: State) -> State:
    return state


def _require(allowed: bool, reason: str) -> None:
    if not allowed:
        raise IllegalAction(reason)


def _require_play(state: State) -> None:
    _require(state.stage == "play", "Place all the counters first")


def _square(name: str) -> int:
    _require(name in board.SQUARES_BY_NAME, "Squares run from 0,0 to 3,7")
    return board.SQUARES_BY_NAME[name]


def _empty_square(state: State, name: str) -> int:
    square = _square(name)
    _require(square not in state.occupied, "That square is taken")
    return square


def _counter(state: State, name: str) -> tuple[int, int]:
    """Return the owner and the square of the counter on the named square."""
    square = _square(name)
    owner = state.owner(square)
    if owner is None:
        raise IllegalAction("There is no counter there")
    return owner, square


def _place(referee: Referee, name: str) -> None:
    _require(referee.state.stage == "setup", "All the counters are down")
    referee.place(_empty_square(referee.state, name))


def _move(referee: Referee, source_name: str, target_name: str) -> None:
    state = referee.state
    _require_play(state)
    owner, source = _counter(state, source_name)
    _require(owner == state.turn, "That counter is not yours")
    target = _empty_square(state, target_name)
    rings_apart = abs(board.ring_and_place(source)[0] - board.ring_and_place(target)[0])
    _require(rings_apart == 1, "Counters move one ring in or out")
    _require(target in board.neighbours(source), "Counters move to a touching square")
    referee.move(source, target)


def _turn(referee: Referee, wheel: str, direction: str) -> None:
    _require_play(referee.state)
    step = f"{wheel} {direction}"
    _require(step in board.STEPS, "Wheels a and b turn cw or acw")
    referee.turn_wheel(step)


def _evict(referee: Referee, source_name: str, target_name: str) -> None:
    state = referee.state
    _require_play(state)
    owner, source = _counter(state, source_name)
    _require(owner != state.turn, "Only a rival's counter can be evicted")
    controlled = state.controls[state.colours[source]] == state.turn
    _require(controlled or source in state.evictable, "You do not control that colour")
    _require(state.moves_left == state.allowance, "Evict before your first move")
    _require(source in state.evictable, "That counter may stay for this turn")
    referee.evict(owner, source, _empty_square(state, target_name))


def _end(referee: Referee) -> None:
    _require_play(referee.state)
    _require(referee.state.may_end_turn, "Make at least one move first")
    referee.pass_turn()


def _resign(referee: Referee, name: str | None = None) -> None:
    state = referee.state
    seat = state.turn if name is None else _seat_named(state, name)
    _require(name is not None or not state.computer_to_move, "Resign on your own turn")
    _require(seat not in state.computers, "The computer does not resign")
    _require(seat not in state.out, "That seat is out already")
    referee.resign(seat)


def _seat_named(state: State, name: str) -> int:
    _require(name in SEATS[: state.players], "This game has no such seat")
    return SEATS.index(name)


def _draw(referee: Referee) -> None:
    _require(not referee.state.computer_to_move, "Claim a draw on your own turn")
    too_soon = f"A draw takes {QUIET_TURNS_FOR_DRAW} turns with no capture"
    _require(referee.state.may_claim_draw, too_soon)
    referee.end_game(winner=None)


def _seat(referee: Referee, name: str, player: str) -> None:
    seat = _seat_named(referee.state, name)
    _require(referee.state.problem is None, "A problem keeps its seats")
    _require(player in ("human", "computer"), "A seat is human or computer")
    referee.change_seat(seat, computer=player == "computer")


_VERBS: dict[str, tuple[Callable[..., None], str]] = {
    "place": (_place, "place 0,3"),
    "move": (_move, "move 0,3 1,3"),
    "turn": (_turn, "turn a cw"),
    "evict": (_evict, "evict 2,5 3,0"),
    "end": (_end, "end"),
    "resign": (_resign, "resign red"),
    "draw": (_draw, "draw"),
    "seat": (_seat, "seat blue computer"),
}
