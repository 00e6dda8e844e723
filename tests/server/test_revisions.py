"""The server proves a score under the revision of the rules that its record names."""

from dataclasses import replace

import pytest

from retroplay.records.record import TimedAction, parse_record
from tests.games.pentiles.test_revisions import SAMPLE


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
