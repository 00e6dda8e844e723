"""Revision 3 of the rules, which are those of the original program."""

from retroplay.errors import IllegalAction
from retroplay.games.kit.options import Options
from retroplay.games.kit.rng import Rng
from retroplay.games.kit.rules import Events
from retroplay.games.pentiles.rules import dealing, events, field, handling
from retroplay.games.pentiles.rules.shapes import SHAPES
from retroplay.games.pentiles.rules.state import HAND_SIZE, Ending, Seen, State

REVISION = 3
ORDER_BEFORE_PIECE = 8
BARRIER_STEP_SECONDS = 24
BARRIER_CLOSES_SECONDS = 408
CLOSED_BARRIER = 19


def start(options: Options, seed: int, revision: int) -> State:
    level = options["level"]
    depth = options["depth"]
    practice = dealing.practice_shapes(options)
    zone = field.Zone.of_depth(depth)
    if level > 1:
        return _offer(State(Seen(level, zone, dealing.CHOSEN_SUPPLY), Rng(seed), revision))[0]
    supply = dealing.LEVEL_1_SUPPLY[depth]
    first_bag, rng = Rng(seed).shuffled(SHAPES)
    second_bag, rng = rng.shuffled(SHAPES)
    deal = practice + (first_bag + second_bag)[len(practice) : supply]
    return _offer(State(Seen(level, zone, supply), rng, revision, deal))[0]


def act(state: State, words: list[str]) -> tuple[State, Events] | None:
    """Apply an action, or return None if these rules have none of that name."""
    match words:
        case ["choose", *slots]:
            slot = handling.slot_to_choose(state.seen, slots)
            return _end_turning_if_last(*handling.take(state, slot))
        case ["change", *slots]:
            return _change(state, handling.slots_to_change(state.seen, slots))
        case ["rotate"]:
            return _end_turning_if_last(*handling.rotate(state))
        case ["accept"]:
            return handling.accept(state)
        case ["move", *direction]:
            return handling.move(state, direction)
        case ["fix"]:
            return _fix(state)
        case ["buy", *_]:
            return _buy(state, " ".join(words))
        case ["finish"]:
            return _end(state, "gave_up")
    return None


def barrier_after_a_fix(seconds: int) -> int:
    if seconds >= BARRIER_CLOSES_SECONDS:
        return CLOSED_BARRIER
    return 1 + seconds // BARRIER_STEP_SECONDS


def _offer(state: State, *happened: object) -> tuple[State, Events]:
    """Deal the next piece at level 1, or the next hand of five at the other levels."""
    if state.seen.level > 1:
        hand, rng = dealing.draw(HAND_SIZE, state.rng)
        return state._replace(rng=rng).with_seen(stage="choose", hand=hand), happened
    state = state.with_seen(hand=(state.deal[len(state.seen.fixed)],))
    state, entered = _end_turning_if_last(*handling.take(state, slot=1))
    return state, happened + entered


def _end_turning_if_last(state: State, happened: Events) -> tuple[State, Events]:
    """The last picture ends turning, so the cross is never turned at all."""
    if state.seen.can_turn:
        return state, happened
    state, accepted = handling.accept(state)
    return state, happened + accepted


def _change(state: State, slots: tuple[int, ...]) -> tuple[State, Events]:
    rng = state.rng
    fresh = {}
    for slot in slots:
        others = [shape for shape in SHAPES if shape != state.seen.hand[slot - 1]]
        fresh[slot], rng = rng.choice(others)
    return handling.change(state._replace(rng=rng), fresh)


def _fix(state: State) -> tuple[State, Events]:
    if state.seen.stage == "rotate":
        raise IllegalAction("Stop turning it first")
    state, happened = handling.fix(state)
    if state.seen.has_barrier:
        state = state.with_seen(barrier=barrier_after_a_fix(state.seen.seconds))
    if ending := _ending_after_a_fix(state.seen):
        return _end(state, ending, *happened)
    if state.seen.level > 1 and state.seen.piece_number == ORDER_BEFORE_PIECE:
        return state.with_seen(stage="buy"), happened
    return _offer(state, *happened)


def _ending_after_a_fix(seen: Seen) -> Ending | None:
    if not seen.red_mask:
        return "covered"
    if not seen.red_mask & field.rim_mask(seen.zone):
        return "rim"
    if not seen.pieces_left:
        return "no_pieces"
    return "barrier" if seen.barrier == CLOSED_BARRIER else None


def _buy(state: State, order: str) -> tuple[State, Events]:
    seen = state.seen
    if seen.level == 1:
        raise IllegalAction("Level 1 has no pieces for sale")
    if seen.stage != "buy":
        raise IllegalAction(f"Pieces are sold only before piece {ORDER_BEFORE_PIECE}")
    if order not in seen.orders:
        raise IllegalAction(f"Say how many: {seen.orders[0]} to {seen.orders[-1]}")
    count = seen.orders.index(order)
    spent = seen.spent + count * seen.piece_price
    state = state.with_seen(pieces_left=seen.pieces_left + count, spent=spent)
    return _offer(state, events.Bought(count))


def _end(state: State, ending: Ending, *happened: object) -> tuple[State, Events]:
    state = state.with_seen(stage="over", piece=None, pieces_left=0, ending=ending)
    return state, (*happened, events.Ended(ending))
