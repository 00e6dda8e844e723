"""Sends reports from many clients at once to a real server on loopback, and counts those kept."""

import json
import os
import sqlite3
import subprocess
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from retroplay.errors import Error
from retroplay.online.calls import ServerRefusal, ask
from retroplay.online.transport import wait
from retroplay.records.record import Record, TimedAction, parse_record, record_bytes
from tests.support.random_play import finished_game

_SERVE = "from retroplay.cli.serve import serve; serve()"
_START_TOGETHER_S = 60


class Report(NamedTuple):
    seed: int
    points: int
    data: bytes


class Outcome(NamedTuple):
    acknowledged: int
    stored: int
    lost: int
    doubled: int
    seconds: float
    waits_s: list[float]


def post(address, route, body, token=""):
    return wait(ask(address, route, body, token))


@contextmanager
def served(database: Path, port: int = 0):
    """The process and its address. The database's folder stands in for the user's data folder."""
    arguments = ["--port", str(port), "--open-registration", "--new", "--database", str(database)]
    with subprocess.Popen(
        [sys.executable, "-c", _SERVE, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        env=os.environ | {"RETROPLAY_HOME": str(database.parent)},
    ) as server:
        try:
            yield server, server.stdout.readline().split()[-1]
        finally:
            server.kill()


def make_reports(clients: int, each: int) -> list[list[Report]]:
    games = [finished_game("3dris", seed, level=seed % 4) for seed in range(clients * each)]
    reports = [
        Report(game.seed, game.seen.final_score, record_bytes(game.record())) for game in games
    ]
    return [reports[client::clients] for client in range(clients)]


def costly_record(changes: int = 99_000) -> Record:
    """A legal game of Pentiles, padded with the action that is dearest to replay."""
    record = parse_record(
        (Path(__file__).parents[1] / "samples/pentiles-at-piece-11.json").read_bytes()
    )
    padding = (TimedAction(0, "change 1,2,3,4,5"),) * changes
    return replace(record, actions=(*record.actions, *padding, TimedAction(0, "finish")))


def register_all(address: str, clients: int) -> list[str]:
    def register(number):
        form = {"name": f"Player {number}", "password": f"password {number}"}
        return post(address, "register", json.dumps(form).encode())["token"]

    with ThreadPoolExecutor(clients) as pool:
        return list(pool.map(register, range(clients)))


def report_all(address, tokens, reports, on_acknowledged=lambda count: None):
    """Send each report twice, as after a lost reply. Give those acknowledged, and their waits."""
    acknowledged = []
    waits_s = []
    together = threading.Barrier(len(tokens), timeout=_START_TOGETHER_S)

    def client(token, own):
        together.wait()
        for report in own * 2:
            began = time.perf_counter()
            try:
                post(address, "scores?platform=pocketpc", report.data, token)
            except ServerRefusal as refusal:
                if refusal.code != "already-reported":
                    raise
            except Error:
                return  # the server has gone
            else:
                acknowledged.append(report)
                waits_s.append(time.perf_counter() - began)
                on_acknowledged(len(acknowledged))

    with ThreadPoolExecutor(len(tokens)) as pool:
        list(pool.map(client, tokens, reports))
    return acknowledged, waits_s


def stored_games(database: Path) -> Counter:
    """Read with SQLite alone, not through the server's code."""
    with closing(sqlite3.connect(database)) as connection:
        if connection.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise RuntimeError("the database is damaged")
        rows = connection.execute("SELECT record, points FROM scores JOIN records ON score_id = id")
        return Counter((json.loads(record)["seed"], points) for record, points in rows)


def outcome(database, expected, acknowledged, seconds, waits_s) -> Outcome:
    stored = stored_games(database)
    lost = sum((report.seed, report.points) not in stored for report in expected)
    return Outcome(
        len(acknowledged), stored.total(), lost, stored.total() - len(stored), seconds, waits_s
    )


def kill_and_restart(folder: Path, reports: list[list[Report]]) -> tuple[Outcome, Outcome]:
    """Kill it once a third of the reports are acknowledged, restart it, and send all again."""
    database = folder / "kill.sqlite3"
    everything = [report for own in reports for report in own]
    with served(database) as (server, address):

        def kill_part_way(count):
            if count >= len(everything) // 3:
                server.kill()

        tokens = register_all(address, len(reports))
        acknowledged, _ = report_all(address, tokens, reports, kill_part_way)
    killed = outcome(database, acknowledged, acknowledged, 0, [])
    with served(database) as (_, address):
        acknowledged, _ = report_all(address, tokens, reports)
    return killed, outcome(database, everything, acknowledged, 0, [])
