from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from retroplay.games.catalogue import find_game
from retroplay.games.kit.player_data import Score
from retroplay.records.timeline import Timeline
from retroplay.storage.scores import Scores
from tests.support.random_play import finished_game

PENTILES, TILES = find_game("pentiles"), find_game("tiles")
TODAY, TOMORROW = date(2026, 3, 1), date(2026, 3, 2)
SAMPLES = Path(__file__).parents[1] / "samples/formats/version-1"


@pytest.fixture(params=["disk", "memory"])
def scores(request, tmp_path):
    return Scores(tmp_path if request.param == "disk" else None)


def given_up(seed, seconds=0, **options):
    """Sixty red cells cost 1500, and the rest of 600 seconds is added: -900 less the seconds."""
    timeline = Timeline(PENTILES, options, seed)
    timeline.wait(seconds * 1000)
    timeline.act("finish")
    return timeline


def test_version_1_opens_whole():
    scores = Scores(SAMPLES / "scores")
    (score,) = scores.table(PENTILES, "Level 1")
    assert score == Score("pentiles-5", "pentiles", "Level 1", "Zoë", -912, TODAY, "bbc")
    assert Timeline.replayed(scores.record(score)).seen.final_score == -912


def test_a_table_is_best_first_earlier_first_and_cut_to_its_places(scores):
    for seed, seconds in enumerate([30, 10, 20, 10, 50, 40]):
        scores.add(given_up(seed, seconds), f"P{seed}", "bbc", TODAY)
    table = [(score.name, score.points) for score in scores.table(PENTILES, "Level 1")]
    assert table == [("P1", -910), ("P3", -910), ("P2", -920), ("P0", -930), ("P5", -940)]
    assert scores.table(PENTILES, "Level 2") == ()


def test_at_tiles_the_lowest_wins(scores):
    points = [
        scores.add(finished_game("tiles", seed), "Ann", "st", TODAY).points for seed in range(4)
    ]
    assert [score.points for score in scores.table(TILES, "One player")] == sorted(points)
    assert scores.best_today(TILES, "One player", TODAY) == min(points) < max(points)


def test_todays_best_may_be_too_poor_for_the_table(scores):
    for seed in range(5):
        scores.add(given_up(seed), "Ann", "bbc", TODAY)
    assert scores.best_today(PENTILES, "Level 1", TOMORROW) is None
    scores.add(given_up(9, seconds=99), "Bob", "bbc", TOMORROW)
    assert scores.best_today(PENTILES, "Level 1", TOMORROW) == -999


def test_what_enters_no_table(scores):
    record = given_up(2).record()
    refused = [
        Timeline.replayed(replace(record, assisted=True)),
        Timeline.replayed(replace(record, actions=(record.actions[0]._replace(by_computer=True),))),
        Timeline(PENTILES, {}, 3),
        given_up(4, deal="TUV"),
        finished_game("tiles", 5, players=2),
        Timeline(find_game("eye"), {}, 6),
        given_up(1, seconds=5),
        given_up(1),
    ]
    first = scores.add(given_up(1, seconds=5), "Ann", "bbc", TODAY)
    assert [scores.add(timeline, "Bob", "bbc", TODAY) for timeline in refused] == [None] * len(
        refused
    )
    assert scores.table(PENTILES, "Level 1") == (first,)


def test_a_score_is_named_afterwards_and_keeps_its_place_and_record(scores):
    first, second = (scores.add(given_up(seed), "", "bbc", TODAY) for seed in (2, 1))
    scores.rename(first, " ../Ann\x1b\n")
    assert scores.table(PENTILES, "Level 1") == (replace(first, name="../Ann"), second)
    assert scores.record(first) == given_up(2).record()


def test_copies_running_at_once_lose_nothing(tmp_path):
    copies = [Scores(tmp_path) for _ in range(5)]
    assert copies[0].table(PENTILES, "Level 1") == ()
    with ThreadPoolExecutor(5) as pool:
        added = set(pool.map(lambda n: copies[n].add(given_up(n), f"P{n}", "bbc", TODAY), range(5)))
    assert all(set(copy.table(PENTILES, "Level 1")) == added for copy in copies)


def test_a_stored_score_is_never_recomputed_and_a_damaged_one_is_reported_and_left(tmp_path):
    for seed in (1, 2):
        Scores(tmp_path).add(given_up(seed), "Ann", "bbc", TODAY)
    stored, damaged = tmp_path / "pentiles/pentiles-1.json", tmp_path / "pentiles/pentiles-2.json"
    stored.write_text(stored.read_text().replace("-900", "77"))
    damaged.write_text("{")
    scores = Scores(tmp_path)
    assert scores.add(given_up(2), "Bob", "bbc", TODAY) is None
    assert [score.points for score in scores.table(PENTILES, "Level 1")] == [77]
    assert ["pentiles-2.json" in problem for problem in scores.problems] == [True]
    assert damaged.read_text() == "{"


def test_a_score_that_the_disk_refuses_still_stands_for_this_run(tmp_path):
    (tmp_path / "pentiles").write_text("a file in the way")
    scores = Scores(tmp_path)
    scores.add(given_up(1), "Ann", "bbc", TODAY)
    (score,) = scores.table(PENTILES, "Level 1")
    assert scores.record(score) == given_up(1).record()


def test_the_latest_score_is_the_last_added_even_if_the_clock_goes_back(tmp_path, monkeypatch):
    scores = Scores(tmp_path)
    scores.add(given_up(1), "Ann", "bbc", TODAY)
    monkeypatch.setattr("time.time_ns", lambda: 0)
    last = scores.add(given_up(2), "Bob", "bbc", TODAY)
    assert scores.latest(PENTILES, 1) == (last,)
