"""Online games: starting one, checking and storing each move, and rematches."""

import json
import secrets
import sqlite3
import time
from collections import OrderedDict
from collections.abc import Sequence
from typing import NamedTuple

from retroplay.errors import UsageError
from retroplay.games.catalogue import find_game
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.options import Options
from retroplay.games.kit.rules import action_text
from retroplay.records.match import HOST, Match
from retroplay.records.timeline import Timeline
from retroplay.server.accounts import User
from retroplay.server.codes import SECRET_GROUPS, digest, random_code
from retroplay.server.database import Database
from retroplay.server.days import Clock
from retroplay.server.errors import Refusal, refused_as
from retroplay.server.holders import Grant, Kind, add_secret
from retroplay.server.stored_match import IDLE_DAYS, IDLE_S, StoredMatch, read_match

MOST_OPEN = 20
MOST_ACTIONS = 2000
_TIMELINES_KEPT = 500


class _Sitter(NamedTuple):
    """Who takes a seat in a new match."""

    player: int
    holder: bytes
    guest_name: str | None
    user: int | None


class Matches:
    """Every change is one transaction, so a reply is given only for what is already on the disk."""

    def __init__(self, database: Database, clock: Clock = time.time) -> None:
        self._database = database
        self._clock = clock
        self._timelines: OrderedDict[str, tuple[tuple[str, ...], Timeline]] = OrderedDict()
        """The latest positions, so that a move needs no replay. Only a writer uses them."""

    def start(
        self, host: User, game_name: str, options: Options, friends: Sequence[object]
    ) -> Grant:
        with refused_as("bad-request"):
            timeline = _opening(find_game(game_name), options)
            names = timeline.game.seating.seats(timeline.options)
        theirs = {name: random_code(SECRET_GROUPS) for name in names if name in friends}
        if len(theirs) != len(friends) or not 0 < len(theirs) < len(names):
            message = f"give friends some of the seats {', '.join(names)}, and keep at least one"
            raise Refusal("bad-request", message)
        own = random_code(SECRET_GROUPS)
        sitters = dict.fromkeys(names, _Sitter(HOST, digest(own), None, host.id))
        for player, (name, secret) in enumerate(theirs.items(), HOST + 1):
            sitters[name] = _Sitter(player, digest(secret), None, None)
        with self._database.writing() as connection:
            stored = self._insert(connection, host, timeline, sitters)
            add_secret(connection, own, digest(own), Kind.OWN)
            for secret in theirs.values():
                add_secret(connection, secret, digest(secret), Kind.INVITATION)
        return Grant(stored.seen_by(digest(own)), own, theirs)

    def act(self, match_id: str, holder: bytes, number: int, action: str) -> StoredMatch:
        """Play a match's action `number`, counted from 0. Sending one again changes nothing."""
        text = action_text(action) or ""
        with self._database.writing() as connection:
            stored = read_match(connection, match_id, self._clock())
            match = stored.seen_by(holder)
            is_played = 0 <= number < len(match.actions) and match.actions[number] == text
            if is_played and stored.movers[number] in match.yours:
                return stored
            timeline = self._timeline(match)
            seat = _play(match, timeline, number, text)
            turn = timeline.game.seating.mover(timeline.seen)
            winner = timeline.game.seating.winner(timeline.seen)
            move = (match_id, number, seat, text)
            connection.execute("INSERT INTO moves VALUES (?, ?, ?, ?)", move)
            connection.execute(
                "UPDATE matches SET turn = ?, winner = ?, moved_at = ?, version = version + 1"
                " WHERE id = ?",
                (turn, winner, int(self._clock()), match_id),
            )
            self._timelines[match_id] = (*match.actions, text), timeline
            self._timelines.move_to_end(match_id)
            if len(self._timelines) > _TIMELINES_KEPT:
                self._timelines.popitem(last=False)
            return read_match(connection, match_id, self._clock())

    def rematch(self, match_id: str, holder: bytes) -> StoredMatch:
        """The match that follows, with everyone moved on a seat. The first to ask starts it."""
        with self._database.writing() as connection:
            stored = read_match(connection, match_id, self._clock())
            match = stored.seen_by(holder)
            if match.rematch:
                return read_match(connection, match.rematch, self._clock())
            if match.state == "open":
                raise Refusal("illegal", "the game is not over yet")
            moved_on = zip(match.seats, (*match.seats[1:], match.seats[0]), strict=True)
            sitters = {
                place.seat: _Sitter(
                    left.player,
                    stored.holders[left.seat],
                    "" if left.user else left.name,
                    left.user,
                )
                for place, left in moved_on
            }
            host_name = next(seat.called for seat in match.seats if seat.player == HOST)
            opening = _opening(find_game(match.game), match.options)
            rematch = self._insert(connection, User(stored.host_id, host_name), opening, sitters)
            query = "UPDATE matches SET rematch_id = ?, version = version + 1 WHERE id = ?"
            connection.execute(query, (rematch.match.id, match_id))
            return rematch

    def find(self, match_id: str) -> StoredMatch:
        with self._database.snapshot() as connection:
            return read_match(connection, match_id, self._clock())

    def finished(self, count: int, user: User | None = None) -> list[StoredMatch]:
        """The latest finished matches: everyone's, or those in which one user had a seat."""
        whose = "AND id IN (SELECT match_id FROM seats WHERE user_id = :user)" if user else ""
        with self._database.snapshot() as connection:
            rows = connection.execute(
                f"SELECT id FROM matches WHERE turn IS NULL {whose}"
                " ORDER BY moved_at DESC LIMIT :count",
                {"user": user and user.id, "count": count},
            ).fetchall()
            return [read_match(connection, match_id, self._clock()) for (match_id,) in rows]

    def remove(self, match_id: str) -> Match:
        with self._database.writing() as connection:
            match = read_match(connection, match_id, self._clock()).match
            connection.execute("DELETE FROM matches WHERE id = ?", (match_id,))
            return match

    def _timeline(self, match: Match) -> Timeline:
        """A timeline of the match that the caller may change."""
        actions, timeline = self._timelines.get(match.id, ((), None))
        if timeline and actions == match.actions:  # after a restore, they may not be
            return timeline.copy()
        return Timeline.replayed(match.record())

    def _insert(
        self,
        connection: sqlite3.Connection,
        host: User,
        opening: Timeline,
        sitters: dict[str, _Sitter],
    ) -> StoredMatch:
        now = int(self._clock())
        game = opening.game
        (open_games,) = connection.execute(
            "SELECT count(*) FROM matches WHERE host_id = ? AND turn IS NOT NULL AND moved_at > ?",
            (host.id, now - IDLE_S),
        ).fetchone()
        if open_games >= MOST_OPEN:
            limit = f"{host.name} has {MOST_OPEN} open games, which is the limit"
            raise Refusal("over-limit", f"{limit}; finish or resign one")
        match_id = secrets.token_hex(8)
        turn = game.seating.mover(opening.seen)
        connection.execute(
            "INSERT INTO matches (id, host_id, game, revision, options, turn, moved_at)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            (match_id, host.id, game.name, game.revision, json.dumps(opening.options), turn, now),
        )
        connection.executemany(
            "INSERT INTO seats (match_id, seat, player, holder, guest_name, user_id)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            [(match_id, seat, *sitter) for seat, sitter in sitters.items()],
        )
        return read_match(connection, match_id, now)


def _opening(game: GameSpec, options: Options) -> Timeline:
    if not game.plays_online:
        raise UsageError(f"{game.title} cannot be played online")
    timeline = Timeline(game, options, 0)
    if game.is_exercise(timeline.options):
        raise UsageError("a problem cannot be played online")
    return timeline


def _play(match: Match, timeline: Timeline, number: int, action: str) -> str:
    """Apply an action to the match's timeline and return its seat, or refuse it."""
    seating = timeline.game.seating
    seen = timeline.seen
    if match.state == "abandoned":
        raise Refusal("abandoned", f"nobody moved for {IDLE_DAYS} days, so the game was closed")
    if number != len(match.actions):
        raise Refusal("out-of-date", "the game has moved on, so that move was not played")
    if match.turn is None:
        raise Refusal("illegal", "the game is over")
    seat = seating.actor(seen, action)
    if seat is None:
        raise Refusal("illegal", "that cannot be done in an online game")
    if seat not in match.yours:
        raise Refusal("not-your-turn", f"only {match.called(seat)} can do that now")
    if number >= MOST_ACTIONS and action != seating.resignation(seen, seat):
        message = f"a game is limited to {MOST_ACTIONS:,} actions; resigning will end it"
        raise Refusal("over-limit", message)
    with refused_as("illegal"):
        timeline.act(action)
    return seat
