"""Measures what grows on a club server: a table's pages, a huge record, and a user's pictures."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median
from urllib.request import ProxyHandler, build_opener

from retroplay.errors import Error
from retroplay.records.record import parse_record
from retroplay.server.accounts import Accounts
from retroplay.server.database import Database
from retroplay.server.score_pages import PAGE_LENGTH
from retroplay.server.tables import Tables
from tests.support.random_play import finished_game
from tests.support.server_load import costly_record, served


def fetch_ms(url: str) -> float:
    began = time.perf_counter()
    with build_opener(ProxyHandler({})).open(url) as reply:
        reply.read()
    return 1000 * (time.perf_counter() - began)


def table_pages(folder: Path, size: int) -> str:
    database = Database(folder / f"table-{size}.sqlite3")
    user, _ = Accounts(database).register("Ann", "", None)
    with database.writing() as connection:
        connection.executemany(
            "INSERT INTO scores (user_id, game, table_name, points, platform)"
            " VALUES (?, '3dris', 'Level 0', ?, 'st')",
            [(user.id, points) for points in Random(1).choices(range(9000), k=size)],
        )
    last = -(-size // PAGE_LENGTH)
    with served(database.path) as (_, address):
        urls = [f"{address}/games/3dris/level-0?page={page}" for page in (1, last // 2, last)]
        first, middle, end = (median(fetch_ms(url) for _ in range(21)) for url in urls)
    return (
        f"A table of {size:,} scores: the first page {first:.1f} ms, "
        f"the middle {middle:.1f} ms, the last {end:.1f} ms"
    )


def huge_record() -> str:
    data = b'{"version": 1, "actions": [' + b'[0,"drop"],' * 5_000_000 + b'[0,"drop"]]}'
    began = time.process_time()
    try:
        parse_record(data)
    except Error:
        return f"Refusing a record of 55 MB: {1000 * (time.process_time() - began):.0f} ms"
    raise RuntimeError("the huge record was not refused")


def beside_costly_pictures(folder: Path) -> str:
    database = Database(folder / "pictures.sqlite3")
    heavy, light = (Accounts(database).register(name, "", None)[0] for name in ("Ann", "Bob"))
    tables = Tables(database)
    costly = costly_record()
    slow = []
    for _ in range(6):
        slow.append(tables.add(heavy, costly, "Level 1", 0, "st"))
        with database.writing() as connection:
            connection.execute("DELETE FROM claims")  # so that the one game can stand for six
    games = [finished_game("tiles", seed).record() for seed in range(11)]
    warming, *quick = (tables.add(light, game, "One player", 0, "st") for game in games)
    with served(database.path) as (_, address), ThreadPoolExecutor(len(slow)) as pool:
        fetch_ms(f"{address}/scores/{warming.id}/screen.png")
        asked = [pool.submit(fetch_ms, f"{address}/scores/{each.id}/screen.png") for each in slow]
        waits_ms = [fetch_ms(f"{address}/scores/{each.id}/screen.png") for each in quick]
        longest_s = max(each.result() for each in asked) / 1000
    return (
        f"While one user's six largest games were drawn, in {longest_s:.1f} s, another's pictures "
        f"took {median(waits_ms):.0f} ms at the median and {max(waits_ms):.0f} ms at most"
    )


def run(quick: bool) -> list[str]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        sizes = (500, 5000) if quick else (10_000, 100_000)
        pages = [table_pages(folder, size) for size in sizes]
        return [*pages, huge_record(), beside_costly_pictures(folder)]
