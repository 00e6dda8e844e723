"""Every game can be finished with only what a phone offers. tests/browser uses real touches."""

import pytest

from retroplay.games.catalogue import all_games
from retroplay.platforms.catalogue import TITLES
from tests.support.fingers import StandIn, finish_by_touch
from tests.support.window_driver import opened

QUICK = ("spectrum", "pocketpc")
MACHINES = [
    name if name in QUICK else pytest.param(name, marks=pytest.mark.slow) for name in TITLES
]


@pytest.mark.parametrize("platform", MACHINES)
@pytest.mark.parametrize("game", all_games())
def test_a_game_is_finished_by_touch(game, platform):
    options = "--computer blue --strength 1" if game == "eye" else ""
    host = opened(f"{game} --platform {platform} --loader off --seed 3 {options}")
    finish_by_touch(StandIn(host))
    assert host.session.timeline.record().human_moves
