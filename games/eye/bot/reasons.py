"""Finds what a plan achieves, so that a hint can give its reason."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from retroplay.games.eye import rules
from retroplay.games.eye.bot.coach import open_shapes, standing_threat
from retroplay.games.eye.bot.threats import threat, threat_of_mover
from retroplay.games.eye.rules import events
from retroplay.games.eye.rules.state import State

Kind = Literal["wins", "puts out", "stops", "captures", "threatens", "blocks", "builds"]


class Reason(NamedTuple):
    kind: Kind
    subject: int = 0
    """The colour that is captured, or the rival who is put out, stopped or blocked."""


def reason_for(state: State, plan: Sequence[str]) -> Reason | None:
    """Return the best thing that a placement, or the rest of a turn, can be shown to do."""
    seat = state.turn
    after = state
    happened: list[object] = []
    for action in plan:
        after, more = rules.act(after, action)
        happened += more
    if after.winner == seat:
        return Reason("wins")
    if after.over or seat in after.out:
        return None
    for event in happened:
        if isinstance(event, events.SeatOut) and event.captor == seat:
            return Reason("puts out", event.seat)
    before = standing_threat(state, seat)
    if before and not standing_threat(after, seat):
        return Reason("stops", before.seat)
    if after.stage == "play" and threat_of_mover(after, seat):
        return None
    for event in happened:
        if isinstance(event, events.Captured) and event.seat == seat:
            return Reason("captures", event.colour)
    rival = next(other for other in after.seats_in_order if other != seat)
    if state.stage == "setup":
        return _reason_to_place(state, after, rival)
    return Reason("threatens") if threat(after, seat, rival) else None


def _reason_to_place(state: State, after: State, rival: int) -> Reason | None:
    if state.players > 2:
        return None
    if len(open_shapes(after, rival)) < len(open_shapes(state, rival)):
        return Reason("blocks", rival)
    seat = state.turn
    if len(after.counters[seat]) >= state.needed and threat(after, seat, rival):
        return Reason("threatens")
    builds = len(open_shapes(after, seat)) > len(open_shapes(state, seat))
    return Reason("builds") if builds else None
