"""Which games count, and which launches are refused."""

import pytest

from retroplay.errors import UsageError
from retroplay.games.kit.requests import Act, Agree, Forfeit, Hint, Restart, Start, Undo
from retroplay.games.kit.scene import PlayOn
from tests.support.window_driver import opened


def test_a_chosen_seed_deals_only_the_first_game():
    session = opened("tiles --seed 5 --loader off").session
    session.serve(Start({}))
    assert (session.timeline.seed, session.timeline.assisted) == (5, True)
    session.serve(Start({}))
    assert session.timeline.seed != 5
    assert not session.timeline.assisted


@pytest.mark.parametrize("help", [PlayOn(0), PlayOn(1), Hint(), Undo(), Restart(), Forfeit()])
def test_help_makes_a_game_assisted(help):
    session = opened("eye --loader off").session
    session.serve(Start({"computer": []}))
    session.serve(Act("place 0,0"))
    assert not session.timeline.assisted
    session.serve(Agree())
    session.serve(help)
    assert session.timeline.assisted


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--daily", "needs a game's name"),
        ("tiles --daily --seed 0", "does not go with a seed"),
        ("tiles --daily --players 2", "does not go with options"),
        ("tiles --join http://127.0.0.1:1/join#seat=x", "cannot be played online"),
    ],
)
def test_a_launch_that_asks_for_two_deals_is_refused(line, cause):
    with pytest.raises(UsageError, match=cause):
        opened(line)
