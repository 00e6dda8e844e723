"""Plays many online games at once against a real server on loopback, and kills it in the middle."""

import json
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

from retroplay.errors import Error
from retroplay.games.catalogue import find_game
from retroplay.online.calls import ServerRefusal, ask
from retroplay.online.transport import wait
from retroplay.records.timeline import Timeline
from retroplay.server.matches import MOST_OPEN
from tests.support.server_load import post, register_all, served

_RETRY_S = 0.5
_PATIENCE_S = 120


class Outcome(NamedTuple):
    actions: int
    acknowledged_before_kill: int
    lost_by_kill: int
    resent: int
    lost: int
    doubled: int
    delays_s: list[float]
    """From sending each action to the rival's having it, unless the server was down in between."""
    outage_s: float
    longest_s: float
    """The longest such delay, the outage included."""


def script(seed: int, length: int) -> list[tuple[str, str]]:
    """The seats and actions of a random game, which is resigned if it lasts `length` actions."""
    timeline = Timeline(find_game("eye"), {}, 0)
    random = Random(seed)
    moves = []
    while seat := timeline.game.seating.mover(timeline.seen):
        action = random.choice(timeline.actions()) if len(moves) < length - 1 else f"resign {seat}"
        timeline.act(action)
        moves.append((seat, action))
    return moves


class _Crowd:
    """A thread for each seat, which thinks, moves, listens and retries as the real client does."""

    def __init__(self, address: str, think_s: float) -> None:
        self._address = address
        self._think_s = think_s
        self.sent = {}
        self.seen = {}
        self.acknowledged = []
        self.resent = []

    def play(self, match_id, seat, secret, moves):
        random = Random(f"{match_id}{seat}")
        route = f"matches/{match_id}"
        match = {"actions": [], "version": 0}
        while (number := len(match["actions"])) < len(moves):
            if moves[number][0] == seat:
                time.sleep(random.uniform(0.5, 1.5) * self._think_s)
                self.sent[match_id, number] = time.perf_counter()
                body = json.dumps({"number": number, "action": moves[number][1]}).encode()
                match = self._insist(f"{route}/actions", body, secret)
                self.acknowledged.append((match_id, number))
            else:
                match = self._insist(f"{route}?version={match['version']}&wait=20", None, secret)
            for new in range(number, len(match["actions"])):
                if moves[new][0] != seat:
                    self.seen[match_id, new] = time.perf_counter()

    def _insist(self, route, body, secret):
        deadline = time.monotonic() + _PATIENCE_S
        while True:
            try:
                return wait(ask(self._address, route, body, secret))
            except Error as error:
                if isinstance(error, ServerRefusal) or time.monotonic() > deadline:
                    raise
                self.resent += [body] if body else []
                time.sleep(_RETRY_S)


def _stored(database: Path) -> dict[str, list[tuple[str, str]]]:
    """Read with SQLite alone, not through the server's code."""
    games = {}
    with closing(sqlite3.connect(database)) as connection:
        if connection.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise RuntimeError("the database is damaged")
        for match_id, *move in connection.execute(
            "SELECT match_id, seat, action FROM moves ORDER BY number"
        ):
            games.setdefault(match_id, []).append(tuple(move))
    return games


def play_through_a_kill(folder: Path, games: int, length: int, think_s: float) -> Outcome:
    database = folder / "matches.sqlite3"
    scripts = {}
    form = json.dumps({"game": "eye", "friends": ["blue"]}).encode()
    with ThreadPoolExecutor(2 * games) as pool:
        with served(database) as (_, address):
            tokens = register_all(address, -(-games // MOST_OPEN))
            crowd = _Crowd(address, think_s)
            seats = []
            for number in range(games):
                match = post(address, "matches", form, tokens[number // MOST_OPEN])
                moves = script(number, length)
                scripts[match["id"]] = moves
                held = {"red": match["secret"], **match["friends"]}
                seats += [(match["id"], seat, secret, moves) for seat, secret in held.items()]
            players = [pool.submit(crowd.play, *seat) for seat in seats]
            total = sum(map(len, scripts.values()))
            while len(crowd.acknowledged) < total // 2 and not all(
                player.done() for player in players
            ):
                time.sleep(0.005)
            killed_at = time.perf_counter()
        promised = list(crowd.acknowledged)
        survived = _stored(database)
        with served(database, int(address.rpartition(":")[2])):
            wait_until_answering(address)
            back_at = time.perf_counter()
            for player in players:
                player.result()
    stored = _stored(database)
    spans = [(crowd.sent[key], at) for key, at in crowd.seen.items()]
    return Outcome(
        actions=total,
        acknowledged_before_kill=len(promised),
        lost_by_kill=sum(
            number >= len(survived.get(match_id, ())) for match_id, number in promised
        ),
        resent=len(crowd.resent),
        lost=sum(
            stored.get(match_id, [])[: len(moves)] != moves for match_id, moves in scripts.items()
        ),
        doubled=max(sum(map(len, stored.values())) - total, 0),
        delays_s=sorted(
            end - start for start, end in spans if end < killed_at or start > back_at + _RETRY_S
        ),
        outage_s=back_at - killed_at,
        longest_s=max(end - start for start, end in spans),
    )


def wait_until_answering(address):
    """The server prints its address once it listens, a moment before it answers."""
    try:
        post(address, "logout", b"")
    except ServerRefusal:
        return
