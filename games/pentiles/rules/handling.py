"""What every revision of the rules does alike: reading actions, and handling the hand and piece."""

import re
from collections.abc import Mapping
from itertools import combinations

from retroplay.errors import IllegalAction
from retroplay.games.kit.rules import Events
from retroplay.games.pentiles.rules import events, field, scoring
from retroplay.games.pentiles.rules.shapes import Piece
from retroplay.games.pentiles.rules.state import FIRST_CHANGEABLE_PIECE, HAND_SIZE, Seen, State

_SLOTS = {str(slot): slot for slot in range(1, HAND_SIZE + 1)}
_CHOICES = [f"choose {slot}" for slot in _SLOTS]
_CHANGES = [f"change {','.join(some)}" for n in _SLOTS.values() for some in combinations(_SLOTS, n)]
_WHAT_TO_DO = {
    "choose": "Choose a piece first",
    "rotate": "Place this piece first",
    "move": "Place this piece first",
    "buy": "Say how many pieces to buy first",
}


def words_of(action: str) -> list[str]:
    return re.findall(r"[a-z]+|[^a-z\s,]+", action.lower())


def legal_actions(seen: Seen) -> list[str]:
    if seen.over:
        return []
    legal = []
    if seen.stage == "choose":
        legal += _CHOICES
    if seen.can_change:
        legal += _CHANGES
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
        legal += seen.orders
    return legal if "finish" in legal else [*legal, "finish"]


def live_piece(seen: Seen) -> Piece:
    if seen.piece is None:
        raise IllegalAction(_WHAT_TO_DO[seen.stage])
    return seen.piece


def slot_to_choose(seen: Seen, words: list[str]) -> int:
    slot, *others = _named_slots(seen, words)
    if others:
        raise IllegalAction("Choose only one piece")
    return slot


def slots_to_change(seen: Seen, words: list[str]) -> tuple[int, ...]:
    slots = _named_slots(seen, words)
    if seen.piece_number < FIRST_CHANGEABLE_PIECE:
        raise IllegalAction(f"No changes until piece {FIRST_CHANGEABLE_PIECE}")
    if not seen.can_change:
        raise IllegalAction("Only one round of changes for this piece")
    return slots


def take(state: State, slot: int) -> tuple[State, Events]:
    """Make the shape in `slot` the live piece, at the entry."""
    seen = state.seen
    piece = seen.entering(seen.hand[slot - 1], seen.values[slot - 1])
    state = state.with_seen(stage="rotate", chosen=slot, piece=piece, moved=False)
    return state, (events.Entered(piece),)


def change(state: State, fresh: Mapping[int, str]) -> tuple[State, Events]:
    """Put fresh shapes in some slots, and pay for them."""
    seen = state.seen
    hand = tuple(fresh.get(slot, shape) for slot, shape in enumerate(seen.hand, 1))
    spent = seen.spent + scoring.CHANGE_PRICE * len(fresh)
    return state.with_seen(hand=hand, changed=True, spent=spent), (events.Changed(tuple(fresh)),)


def rotate(state: State) -> tuple[State, Events]:
    piece = live_piece(state.seen)
    if piece.shape == "X":
        raise IllegalAction("The cross does not turn")
    if not piece.turns_left:
        raise IllegalAction("This piece has no turns left")
    if state.seen.stage != "rotate":
        raise IllegalAction("Too late to turn this piece")
    turned = piece.turned()
    return state.with_seen(piece=turned), (events.Turned(turned),)


def accept(state: State) -> tuple[State, Events]:
    live_piece(state.seen)
    if state.seen.stage != "rotate":
        raise IllegalAction("Turning has already ended")
    return state.with_seen(stage="move"), (events.Accepted(),)


def move(state: State, words: list[str]) -> tuple[State, Events]:
    """Take one step, which also ends turning."""
    direction = " ".join(words)
    if direction not in field.DIRECTIONS:
        raise IllegalAction("Move left, right, up or down")
    piece = live_piece(state.seen).moved(*field.DIRECTIONS[direction])
    if obstacle := _obstacle(state.seen, piece):
        raise IllegalAction(f"{obstacle} is in the way")
    accepted = (events.Accepted(),) if state.seen.stage == "rotate" else ()
    state = state.with_seen(stage="move", piece=piece, moved=True)
    return state, (*accepted, events.Moved(direction, piece))


def fix(state: State) -> tuple[State, Events]:
    seen = state.seen
    piece = live_piece(seen)
    state = state.with_seen(
        fixed=(*seen.fixed, piece),
        pieces_left=seen.pieces_left - 1,
        hand=(),
        chosen=None,
        changed=False,
        piece=None,
    )
    return state, (events.Fixed(piece),)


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


def _obstacle(seen: Seen, piece: Piece) -> str | None:
    """Name what stops `piece` from lying where it is, or return None if it fits."""
    if not field.on_field(piece):
        return "The edge"
    mask = field.mask_of(piece.cells)
    if mask & seen.yellow_mask:
        return "A fixed piece"
    return "The barrier" if mask & seen.barrier_mask else None
