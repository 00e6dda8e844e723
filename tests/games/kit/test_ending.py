"""The ending page: who is congratulated, and what its buttons do."""

from datetime import date

import pytest

from retroplay.games.kit.events import Entered
from retroplay.games.kit.player_data import Score
from retroplay.games.kit.requests import Watch
from retroplay.games.kit.scene import Push
from retroplay.games.kit.screens.ending import IGNORE_INPUT_MS, Ending, Verdict
from retroplay.games.kit.widgets.fanfare import NEW_BEST
from tests.support.driver import in_play
from tests.support.pages import at_the_end


class Table:
    """Player data with one table."""

    def __init__(self, scores):
        self._scores = scores

    def table(self, name):
        return self._scores


def opened(outcome, points, others=()):
    """Open the page after a ranked game, and return its words and whether the fanfare played."""
    session = in_play("3dris", "st").session
    mine, *rest = (
        Score(str(each), "3dris", "Level 0", "", each, date(2026, 3, 14), "st")
        for each in (points, *others)
    )
    table = Table(tuple(sorted([mine, *rest], key=lambda score: -score.points)))
    context = session.context()._replace(new_score=mine, player_data=table)
    page = Ending(lambda context: Verdict("Over", outcome))
    requests, canvas = page.update(Entered(), context), session.stack.canvas()
    page.draw(canvas, context)
    return " ".join(text for text, _ in canvas.written), NEW_BEST in requests


@pytest.mark.parametrize(
    ("outcome", "points", "others", "standing", "fanfare"),
    [
        ("ended", 500, (100,), "A new best!", True),
        ("won", 500, (900,), "Place 2!", False),
        ("lost", 500, (), "Kept in the score table", False),
        ("ended", -344, (), "Kept in the score table", False),
    ],
)
def test_only_a_new_best_gets_the_fanfare_and_a_loss_is_not_congratulated(
    outcome, points, others, standing, fanfare
):
    words, played = opened(outcome, points, others)
    assert (standing in words, played) == (True, fanfare)


def at_the_ending():
    player = in_play("3dris", "st", seed=7, level=2)
    player.session.stack.carry_out([Push(Ending(lambda context: Verdict("Over", "ended")))])
    return player


@pytest.mark.parametrize(("button", "same"), [("Again", False), ("Same deal", True)])
def test_again_deals_afresh_and_the_same_deal_is_unranked(button, same):
    player = at_the_ending()
    player.click_on(button)
    if same:
        player.click_on("Yes")  # this ending was opened on an unfinished game
    timeline = player.session.timeline
    assert (timeline.options["level"], timeline.seed == 7, timeline.assisted) == (2, same, same)


def test_replay_asks_to_watch_the_game_in_hand():
    player = at_the_ending()
    player.click_on("Replay")
    assert player.app.asked.pop() == Watch(None)


def test_name_stays_on_offer_until_one_is_given():
    player = at_the_end("3dris", "st")
    player.keys("RETURN ESCAPE")
    assert "Name" in player.words().split()
    player.keys("RETURN A RETURN ESCAPE")
    assert "Name" not in player.words().split()


@pytest.mark.parametrize(("presses", "shown"), [(9, False), (13, True)])
def test_the_page_waits_for_hammering_to_stop_but_not_for_ever(presses, shown):
    player = in_play("3dris", "st")
    while player.status()["stage"] == "play":
        player.press("SPACE")
    for _ in range(presses):
        player.press("LEFT")
        player.wait(IGNORE_INPUT_MS // 4)
    assert ("Same deal" in player.words()) == shown
    player.wait(IGNORE_INPUT_MS // 2)
    assert "Same deal" in player.words()
