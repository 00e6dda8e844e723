"""The rules of Pentiles."""

import re
from dataclasses import replace
from itertools import combinations

from retroplay.errors import IllegalAction, UsageError
from retroplay.games.kit.options import Options
from retroplay.games.kit.rng import Rng
from retroplay.games.kit.rules import Events
from retroplay.games.pentiles.rules import dealing, events, field, scoring
from retroplay.games.pentiles.rules.shapes import Piece
from retroplay.games.pentiles.rules.state import (
    FIRST_CHANGEABLE_PIECE,
    HAND_SIZE,
    Ending,
    Seen,
    State,
)

_SLOTS = {str(slot): slot for slot in range(1, HAND_SIZE + 1)}
_WHAT_TO_DO = {
    "choose": "Choose a piece first",
    "rotate": "Place this piece first",
    "move": "Place this piece first",
    "buy": "Buy a piece or finish",
}


def start(options: Options, seed: int, revision: int) -> State:
    level = options["level"]
    depth = options["depth"]
    rng = Rng(seed)
    zone = field.Zone.of_depth(depth)
    if level == 1:
        deal, rng = dealing.level_1_deal(depth, options["deal"], rng)
        state = State(Seen(level, zone, pieces_left=len(deal), for_sale=0), rng, revision, deal)
    elif options["deal"]:
        raise UsageError(f"deal is for level 1 only, not level {level}")
    else:
        state = State(Seen(level, zone, dealing.CHOSEN_SUPPLY, dealing.EXTRA_PIECES), rng, revision)
    return _offer(state)[0]


def visible(state: State) -> Seen:
    return state.seen


def actions(state: State) -> list[str]:
    seen = state.seen
    if seen.over:
        return []
    legal = []
    if seen.stage == "choose":
        legal += [f"choose {slot}" for slot in _SLOTS]
    if seen.can_change:
        legal += [
            f"change {','.join(some)}" for n in _SLOTS.values() for some in combinations(_SLOTS, n)
        ]
    if seen.can_turn:
        legal.append("rotate")
    if seen.stage == "rotate":
        legal.append("accept")
    if piece := seen.piece:
        steps = field.DIRECTIONS.items()
        legal += [f"move {name}" for name, step in steps if not _obstacle(seen, piece.moved(*step))]
    if seen.can_fix:
        legal.append("fix")
    if seen.stage == "buy":
        legal.append("buy")
    return [*legal, "finish"]


def act(state: State, action: str) -> tuple[State, Events]:
    if state.seen.over:
        raise IllegalAction("The game is over")
    match re.findall(r"[a-z]+|[^a-z\s,]+", action.lower()):
        case ["choose", *slots]:
            return _choose(state, slots)
        case ["change", *slots]:
            return _change(state, slots)
        case ["rotate"]:
            return _rotate(state)
        case ["accept"]:
            return _accept(state)
        case ["move", direction] if direction in field.DIRECTIONS:
            return _move(state, direction)
        case ["move", *_]:
            raise IllegalAction("Move left, right, up or down")
        case ["fix"]:
            return _fix(state)
        case ["buy"]:
            return _buy(state)
        case ["finish"]:
            return _end(state, "declined" if state.seen.stage == "buy" else "gave_up")
    raise IllegalAction(f"Pentiles has no action {action.strip()!a:.20}")


def wait(state: State, ms: int) -> tuple[State, Events]:
    """Let `ms` pass, growing the barrier at level 3."""
    until_ms = state.ms + ms
    step_ms = field.BARRIER_STEP_SECONDS * 1000
    happened: Events = ()
    if state.seen.has_barrier:
        # The clock stops at each of the barrier's steps, since any of them may end the game.
        for step in range(state.ms // step_ms + 1, min(until_ms // step_ms, field.COLUMNS) + 1):
            state, happened = _grow_barrier(_at_time(state, step * step_ms), *happened)
    return _at_time(state, until_ms), happened


def _at_time(state: State, ms: int) -> State:
    seen = state.seen
    seconds = ms // 1000
    if seen.over:
        return state
    return state._replace(
        seen=seen if seconds == seen.seconds else replace(seen, seconds=seconds), ms=ms
    )


def _offer(state: State, *happened: object) -> tuple[State, Events]:
    """Deal the next piece at level 1, or the next hand of five at the other levels."""
    seen = state.seen
    rng = state.rng
    if seen.level == 1:
        seen = _taken(replace(seen, hand=(state.deal[len(seen.fixed)],)), slot=1)
    else:
        hand, rng = dealing.draw(HAND_SIZE, rng)
        seen = replace(seen, stage="choose", hand=hand)
    return _end_if_stuck(state._replace(seen=seen, rng=rng), *happened, events.Offered(seen.hand))


def _taken(seen: Seen, slot: int) -> Seen:
    """Make the shape in `slot` the live piece, at the entry."""
    piece = Piece(seen.hand[slot - 1], 0, *field.ENTRY, seen.values[slot - 1])
    return replace(seen, stage="rotate", chosen=slot, piece=piece)


def _named_slots(seen: Seen, words: list[str]) -> tuple[int, ...]:
    """Parse the slots of a `choose` or `change`. Raise IllegalAction if they cannot be used now."""
    if seen.level == 1:
        raise IllegalAction("Level 1 offers one piece at a time")
    if seen.stage != "choose":
        raise IllegalAction(_WHAT_TO_DO[seen.stage])
    if not words or any(word not in _SLOTS for word in words):
        raise IllegalAction(f"Name a slot from 1 to {HAND_SIZE}")
    if len(set(words)) < len(words):
        raise IllegalAction("Name each slot only once")
    return tuple(sorted(_SLOTS[word] for word in words))


def _choose(state: State, words: list[str]) -> tuple[State, Events]:
    slot, *others = _named_slots(state.seen, words)
    if others:
        raise IllegalAction("Choose only one piece")
    seen = _taken(state.seen, slot)
    return state._replace(seen=seen), (events.Chosen(slot, _live(seen)),)


def _change(state: State, words: list[str]) -> tuple[State, Events]:
    seen = state.seen
    slots = _named_slots(seen, words)
    if seen.piece_number < FIRST_CHANGEABLE_PIECE:
        raise IllegalAction(f"No changes until piece {FIRST_CHANGEABLE_PIECE}")
    if not seen.can_change:
        raise IllegalAction("Only one round of changes for this piece")
    drawn, rng = dealing.draw(len(slots), state.rng)
    fresh = dict(zip(slots, drawn, strict=True))
    hand = tuple(fresh.get(slot, shape) for slot, shape in enumerate(seen.hand, 1))
    cost = scoring.CHANGE_PRICE * len(slots)
    seen = replace(seen, hand=hand, changed=True, spent=seen.spent + cost)
    state = state._replace(seen=seen, rng=rng)
    changed = events.Changed(slots, cost)
    # While more changes are allowed, all eight shapes still count as on offer, so nothing new can
    # be stuck.
    return (state, (changed,)) if seen.can_change else _end_if_stuck(state, changed)


def _live(seen: Seen) -> Piece:
    if seen.piece is None:
        raise IllegalAction(_WHAT_TO_DO[seen.stage])
    return seen.piece


def _rotate(state: State) -> tuple[State, Events]:
    piece = _live(state.seen)
    if state.seen.stage != "rotate":
        raise IllegalAction("Too late to turn this piece")
    if not piece.turns_left:
        raise IllegalAction(
            "This piece has no turns left" if piece.turns else "The cross does not turn"
        )
    turned = piece.turned()
    return state._replace(seen=replace(state.seen, piece=turned)), (
        events.Turned(turned, piece.flips_next),
    )


def _accept(state: State) -> tuple[State, Events]:
    _live(state.seen)
    if state.seen.stage != "rotate":
        raise IllegalAction("Turning has already ended")
    return state._replace(seen=replace(state.seen, stage="move")), (events.Accepted(),)


def _obstacle(seen: Seen, piece: Piece) -> str | None:
    """Name what stops `piece` from lying where it is, or return None if it fits."""
    if not field.on_field(piece):
        return "The edge"
    mask = field.mask_of(piece.cells)
    if mask & seen.fixed_mask:
        return "A fixed piece"
    return "The barrier" if mask & field.barrier_mask(seen.barrier) else None


def _move(state: State, direction: str) -> tuple[State, Events]:
    piece = _live(state.seen).moved(*field.DIRECTIONS[direction])
    if obstacle := _obstacle(state.seen, piece):
        raise IllegalAction(f"{obstacle} is in the way")
    state, happened = _accept(state) if state.seen.stage == "rotate" else (state, ())
    state = state._replace(seen=replace(state.seen, piece=piece))
    return _grow_barrier(state, *happened, events.Moved(direction, piece))


def _fix(state: State) -> tuple[State, Events]:
    before = state.seen
    piece = _live(state.seen)
    if not before.can_fix:
        raise IllegalAction("Move the piece further down to fix it")
    seen = replace(before, fixed=(*before.fixed, piece), pieces_left=before.pieces_left - 1)
    seen = replace(seen, hand=(), chosen=None, changed=False, piece=None)
    state = state._replace(seen=seen)
    covered = scoring.cells_covered(piece, seen.zone)
    happened: Events = (events.Fixed(piece, covered, seen.score - before.score),)
    if seen.score_lines.all_shapes > before.score_lines.all_shapes:
        happened += (events.AllShapesInside(),)
    if not seen.red_mask:
        return _end(state, "covered", *happened)
    if seen.pieces_left:
        return _offer(state, *happened)
    if not seen.for_sale:
        return _end(state, "no_pieces", *happened)
    state, happened = _end_if_stuck(state._replace(seen=replace(seen, stage="buy")), *happened)
    return state, happened if state.seen.over else (*happened, events.ForSale(scoring.PIECE_PRICE))


def _buy(state: State) -> tuple[State, Events]:
    seen = state.seen
    if seen.level == 1:
        raise IllegalAction("Level 1 has no pieces for sale")
    if seen.stage != "buy":
        raise IllegalAction("Use the pieces that you have first")
    seen = replace(
        seen, pieces_left=1, for_sale=seen.for_sale - 1, spent=seen.spent + scoring.PIECE_PRICE
    )
    return _offer(state._replace(seen=seen), events.Bought(scoring.PIECE_PRICE))


def _grow_barrier(state: State, *happened: object) -> tuple[State, Events]:
    seen = state.seen
    length = field.barrier_length(seen.seconds, seen.piece) if seen.has_barrier else 0
    if seen.over or length == seen.barrier:
        return state, happened
    state = state._replace(seen=replace(seen, barrier=length))
    happened = (*happened, events.BarrierGrew(length))
    # Revision 1 also ended the game for a piece that fixed pieces alone kept from the red.
    if seen.piece and state.revision >= 2 and not _can_reach_red(seen, seen.fixed_mask):
        if _can_be_fixed(seen, state.seen.blocked_mask):
            return state, happened
        return _end(
            state, "barrier" if _can_be_fixed(seen, seen.fixed_mask) else "blocked", *happened
        )
    return _end_if_stuck(state, *happened)


def _can_reach_red(seen: Seen, blocked: int) -> bool:
    red = seen.red_mask
    return any(field.can_slide_onto(piece, red, blocked) for piece in seen.open_pieces)


def _can_be_fixed(seen: Seen, blocked: int) -> bool:
    return any(
        field.reachable_corners(piece, blocked) & field.BELOW_BARRIER for piece in seen.open_pieces
    )


def _end_if_stuck(state: State, *happened: object) -> tuple[State, Events]:
    """End the game if no piece that could be played next can reach a red cell."""
    seen = state.seen
    if _can_reach_red(seen, seen.blocked_mask):
        return state, happened
    return _end(state, "barrier" if _can_reach_red(seen, seen.fixed_mask) else "blocked", *happened)


def _end(state: State, ending: Ending, *happened: object) -> tuple[State, Events]:
    seen = replace(state.seen, stage="over", piece=None, ending=ending)
    return state._replace(seen=seen), (*happened, events.Ended(ending, seen.score))
