"""The server proves a score under the revision of the rules that its record names."""

from dataclasses import replace

import pytest

from retroplay.games.kit import daily
from retroplay.games.pentiles import GAME
from retroplay.records.record import TimedAction, parse_record
from retroplay.records.timeline import Timeline
from tests.games.pentiles.test_revisions import SAMPLE
from tests.server.test_daily import DAY, at


@pytest.fixture
def record():
    return replace(parse_record(SAMPLE.read_bytes()), assisted=False)


def test_a_pentiles_game_that_revision_1_ended_is_accepted(server, record):
    assert server.report(server.user("Ann"), record).json["points"] == 179


def test_the_same_game_under_revision_2_is_accepted_only_once_it_is_finished(server, record):
    token, record = server.user("Ann"), replace(record, revision=2)
    assert b"unfinished" in server.report(token, record).body
    finished = replace(
        record, actions=(*record.actions, TimedAction(17_000, "finish")), end_ms=17_000
    )
    assert server.report(token, finished).json["points"] == 178


@pytest.mark.parametrize(("revision", "points"), [(1, -1500), (2, -1500), (3, -1600)])
def test_a_days_game_of_any_revision_is_accepted_and_scored_by_its_own_rules(
    server, revision, points
):
    server.now = at(14, 12)
    timeline = Timeline(GAME, daily.options_of(GAME), daily.seed_of(DAY), revision=revision)
    timeline.wait(700_000)
    timeline.act("finish")
    reply = server.report(server.user("Ann"), timeline.record()).json
    assert (reply["table"], reply["points"]) == ("Daily", points)
