"""Reads an online game from the database."""

import json
import sqlite3
from dataclasses import dataclass, replace
from datetime import date

from retroplay.records.match import Match, Seat, State
from retroplay.server.days import date_at
from retroplay.server.errors import Refusal

IDLE_DAYS = 30
IDLE_S = IDLE_DAYS * 86_400


@dataclass(frozen=True)
class StoredMatch:
    """A match as anyone may see it, with what only the server keeps."""

    match: Match
    host_id: int
    day: date
    """When it last moved, in UTC."""
    holders: dict[str, bytes]
    """Who holds each seat."""
    movers: tuple[str, ...]
    """The seat that sent each action."""

    def seen_by(self, holder: bytes) -> Match:
        """The match with a holder's seats marked as theirs. One who has none is refused."""
        if holder not in self.holders.values():
            raise no_such_seat()
        seats = (
            replace(seat, yours=self.holders[seat.seat] == holder) for seat in self.match.seats
        )
        return replace(self.match, seats=tuple(seats))


def no_such_seat() -> Refusal:
    return Refusal("bad-link", "that link opens no game here; check that it is whole")


def read_match(connection: sqlite3.Connection, match_id: str, now: float) -> StoredMatch:
    row = connection.execute(
        "SELECT host_id, game, revision, options, turn, winner, rematch_id, version, moved_at"
        " FROM matches WHERE id = ?",
        (match_id,),
    ).fetchone()
    if row is None:
        raise Refusal("not-found", "there is no such game")
    host_id, game, revision, options, turn, winner, rematch_id, version, moved_at = row
    seats = connection.execute(
        "SELECT seat, player, ifnull(name, guest_name), user_id, holder"
        " FROM seats LEFT JOIN users ON users.id = user_id WHERE match_id = ? ORDER BY seats.id",
        (match_id,),
    ).fetchall()
    moves = connection.execute(
        "SELECT seat, action FROM moves WHERE match_id = ? ORDER BY number", (match_id,)
    ).fetchall()
    match = Match(
        id=match_id,
        game=game,
        revision=revision,
        options=json.loads(options),
        state=_state(turn, now - moved_at),
        turn=turn,
        winner=winner,
        version=version,
        rematch=rematch_id,
        seats=tuple(Seat(seat, player, name, False, user) for seat, player, name, user, _ in seats),
        actions=tuple(action for _, action in moves),
    )
    holders = {seat: holder for seat, *_, holder in seats}
    movers = tuple(seat for seat, _ in moves)
    return StoredMatch(match, host_id, date_at(moved_at), holders, movers)


def _state(turn: str | None, idle_s: float) -> State:
    if turn is None:
        return "over"
    return "open" if idle_s < IDLE_S else "abandoned"
