"""One online game, as it is read from the database."""

import json
import sqlite3
from datetime import date
from typing import Any, Literal, NamedTuple

from retroplay.games.kit.options import Options
from retroplay.records.record import Record, untimed_record
from retroplay.server.days import date_at
from retroplay.server.errors import Refusal

IDLE_DAYS = 30
IDLE_S = IDLE_DAYS * 86_400
HOST = 0
"""The number of the player who began the match."""


class Seat(NamedTuple):
    seat: str
    player: int
    digest: bytes
    name: str | None
    """None until the seat's link is opened, and empty if whoever opened it gave no name."""

    @property
    def called(self) -> str:
        return self.name or self.seat.capitalize()


class Move(NamedTuple):
    seat: str
    action: str


class Match(NamedTuple):
    id: str
    host_id: int
    game: str
    revision: int
    options: Options
    state: Literal["open", "over", "abandoned"]
    turn: str | None
    winner: str | None
    rematch_id: str | None
    version: int
    day: date
    """When it last moved, in UTC."""
    seats: tuple[Seat, ...]
    moves: tuple[Move, ...]

    def seats_of(self, digest: bytes) -> list[str]:
        """The seats that a secret moves for. A secret with none is refused."""
        seats = [seat.seat for seat in self.seats if seat.digest == digest]
        if not seats:
            raise no_such_seat()
        return seats

    def player(self, seat: str) -> str:
        return next(each.called for each in self.seats if each.seat == seat)

    def record(self) -> Record:
        return untimed_record(
            self.game, self.revision, self.options, [move.action for move in self.moves]
        )

    def reply(self, digest: bytes) -> dict[str, Any]:
        """The match as the API describes it to the holder of a secret."""
        yours = self.seats_of(digest)
        shared = ("id", "game", "revision", "options", "state", "turn", "winner", "version")
        return {
            **{name: getattr(self, name) for name in shared},
            "rematch": self.rematch_id,
            "seats": [
                {
                    "seat": seat.seat,
                    "player": seat.player,
                    "name": seat.name,
                    "yours": seat.seat in yours,
                }
                for seat in self.seats
            ],
            "actions": [move.action for move in self.moves],
        }


def no_such_seat() -> Refusal:
    return Refusal("bad-link", "that link opens no game here; check that it is whole")


def read_match(connection: sqlite3.Connection, match_id: str, now: float) -> Match:
    row = connection.execute(
        "SELECT host_id, name, game, revision, options, turn, winner, rematch_id, version, moved_at"
        " FROM matches JOIN users ON users.id = host_id WHERE matches.id = ?",
        (match_id,),
    ).fetchone()
    if row is None:
        raise Refusal("not-found", "there is no such game")
    host_id, host, game, revision, options, turn, winner, rematch_id, version, moved_at = row
    seats = connection.execute(
        "SELECT seat, player, digest, iif(player = ?, ?, guest_name) FROM seats"
        " WHERE match_id = ? ORDER BY id",
        (HOST, host, match_id),
    )
    moves = connection.execute(
        "SELECT seat, action FROM moves WHERE match_id = ? ORDER BY number", (match_id,)
    )
    return Match(
        id=match_id,
        host_id=host_id,
        game=game,
        revision=revision,
        options=json.loads(options),
        state="over" if turn is None else "open" if now - moved_at < IDLE_S else "abandoned",
        turn=turn,
        winner=winner,
        rematch_id=rematch_id,
        version=version,
        day=date_at(moved_at),
        seats=tuple(map(Seat._make, seats)),
        moves=tuple(map(Move._make, moves)),
    )
