"""Measures a real server under fifty clients at once, when killed, and beside costly reports."""

import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

from retroplay.records.record import record_bytes
from tests.support.server_load import (
    Outcome,
    Report,
    costly_record,
    kill_and_restart,
    make_reports,
    outcome,
    post,
    register_all,
    report_all,
    served,
)

CLIENTS = 50


def crowd(folder: Path, reports: list[list[Report]]) -> Outcome:
    database = folder / "crowd.sqlite3"
    with served(database) as (_, address):
        tokens = register_all(address, len(reports))
        began = time.perf_counter()
        acknowledged, waits_s = report_all(address, tokens, reports)
        seconds = time.perf_counter() - began
    return outcome(
        database, [report for own in reports for report in own], acknowledged, seconds, waits_s
    )


def beside_costly_reports(folder: Path, reports: list[Report]) -> list[float]:
    """How long each report waits while another user has four of the largest records in hand."""
    costly = record_bytes(costly_record())
    waits_s = []
    route = "scores?platform=bbc"
    with served(folder / "costly.sqlite3") as (_, address), ThreadPoolExecutor(4) as pool:
        heavy, light = register_all(address, 2)
        sending = [pool.submit(post, address, route, costly, heavy) for _ in range(4)]
        for report in reports:
            time.sleep(0.2)
            if all(each.done() for each in sending):
                break
            began = time.perf_counter()
            post(address, route, report.data, light)
            waits_s.append(time.perf_counter() - began)
    return waits_s


def kept_alive_ms(folder: Path) -> float:
    """The median time of a request on a connection that is kept alive."""
    times = []
    with (
        served(folder / "alive.sqlite3") as (_, address),
        closing(HTTPConnection(address.removeprefix("http://"))) as connection,
    ):
        for _ in range(50):
            began = time.perf_counter()
            connection.request("GET", "/games/tiles/one-player")
            connection.getresponse().read()
            times.append(time.perf_counter() - began)
    return 1000 * median(times)


def run(quick: bool) -> list[str]:
    reports = make_reports(CLIENTS, 2 if quick else 10)
    total = sum(map(len, reports))
    actions = median(len(json.loads(report.data)["actions"]) for own in reports for report in own)
    with tempfile.TemporaryDirectory() as folder:
        busy = crowd(Path(folder), reports)
        killed, resent = kill_and_restart(Path(folder), reports)
        waits_s = beside_costly_reports(Path(folder), [own[0] for own in reports[:25]])
        alive_ms = kept_alive_ms(Path(folder))
    lines = [
        f"Score server, {CLIENTS} clients at once, "
        f"{total} games of 3Dris (median {actions:.0f} actions), "
        f"each sent twice: {busy.stored} stored, {busy.lost} lost, {busy.doubled} doubled, in "
        f"{busy.seconds:.1f} s; a report waited {median(busy.waits_s):.2f} s at the median and "
        f"{max(busy.waits_s):.2f} s at most",
        f"Score server, killed after {killed.acknowledged} of {total} reports were acknowledged: "
        f"{killed.lost} of those lost; restarted and all sent again: {resent.stored} stored, "
        f"{resent.lost} lost, {resent.doubled} doubled",
        "Score server, while one user sent four 2.9 MB records: "
        f"another's {len(waits_s)} reports waited "
        f"{median(waits_s):.2f} s at the median and {max(waits_s):.2f} s at most",
        f"Score server, a page on a kept-alive connection: {alive_ms:.1f} ms",
    ]
    if any(result.lost or result.doubled for result in (busy, killed, resent)):
        raise RuntimeError("\n".join(lines))
    return lines
