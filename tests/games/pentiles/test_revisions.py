"""Records of revisions 1 and 2 replay and resume as they did."""

import json
import zlib
from dataclasses import replace
from pathlib import Path

import pytest

from retroplay.games.pentiles import GAME
from retroplay.games.pentiles.rules.slide import slide_towards
from retroplay.records.record import parse_record
from retroplay.records.timeline import Timeline

FORMATS = Path(__file__).parents[2] / "samples" / "formats"
SAMPLE = FORMATS / "pentiles-revision-1.json"
"""A game whose live piece is kept from the red by fixed pieces at the barrier's first step."""
EARLY_GAMES = json.loads((FORMATS / "pentiles-early-games.json").read_text())
"""Games played by release 0.2.0. `crc` sums the status and legal actions after every action."""


@pytest.fixture
def record():
    return parse_record(SAMPLE.read_bytes())


def test_a_record_of_revision_1_still_ends_at_the_barriers_first_step(record):
    timeline = Timeline.replayed(record)
    assert (timeline.seen.ending, timeline.seen.seconds, timeline.seen.score) == (
        "blocked",
        16,
        179,
    )
    assert timeline.record() == record


def test_in_revision_2_the_piece_is_fixed_outside_the_zone_for_its_value(record):
    timeline = Timeline.replayed(replace(record, revision=2))
    before = timeline.seen
    assert (before.over, before.barrier) == (False, 1)
    for action in (*slide_towards(before, (16, 5)), "fix"):
        timeline.act(action)
    assert timeline.seen.red == before.red
    assert timeline.seen.running_score == before.score + before.piece.value


def test_in_revision_2_that_piece_ends_the_game_once_the_barrier_leaves_it_nowhere_to_be_fixed(
    record,
):
    timeline = Timeline.replayed(replace(record, revision=2, end_ms=15_999))
    for action in slide_towards(timeline.seen, (8, 0)):
        timeline.act(action)
    timeline.wait(10**6)
    assert timeline.seen.ending == "barrier"
    assert timeline.seen.seconds in (288, 304)


@pytest.mark.parametrize("game", EARLY_GAMES, ids=lambda game: str(game["seed"]))
def test_an_early_game_passes_through_the_positions_that_it_did_in_its_release(game):
    timeline = Timeline(GAME, game["options"], game["seed"], revision=game["revision"])
    crc = 0
    for action, ms in game["actions_and_waits"]:
        timeline.act(action)
        timeline.wait(ms)
        position = [timeline.seen.status(), sorted(timeline.actions())]
        crc = zlib.crc32(json.dumps(position).encode(), crc)
    assert (crc, timeline.now_ms) == (game["crc"], game["end_ms"])
    assert (timeline.seen.ending, timeline.seen.score) == (game["ending"], game["total"])


def test_new_games_are_of_revision_3():
    assert Timeline(GAME, {}, 1).record().revision == 3
