import pytest

from retroplay.games.pentiles import GAME, rules
from retroplay.games.pentiles.bot import hands
from retroplay.games.pentiles.rules.shapes import SHAPES
from tests.games.pentiles.playing import after, covered, start, waited, wasted
from tests.support.pentiles_matches import charged_games
from tests.support.solo import Solo

ALL_ALIKE = dict.fromkeys(SHAPES, 0)


def test_it_scores_1000_when_charged_three_minutes():
    for seen in charged_games(Solo(GAME), level=1, depth=6, games=2):
        assert seen.score >= 1000
        assert seen.score_lines.all_shapes == 200


@pytest.mark.slow
def test_it_plays_a_whole_game_of_hands_against_the_barrier():
    seen = Solo(GAME).play(start(level=3, depth=3), pace_ms=400)
    assert seen.score > 800
    assert len(seen.red) < 10


def test_hints_alone_finish_a_game_as_well_as_whole_plans():
    state = covered("abcdefgh")
    assert Solo(GAME).play(state, as_hints=True).score == Solo(GAME).play(state).score > 1200


def test_it_turns_the_last_piece_to_complete_a_cover():
    assert Solo(GAME).play(covered("abcdefghijk")).ending == "covered"


def test_it_goes_round_the_barrier():
    state = after(wasted(waited(start(level=3), 400), 1), "choose 1")
    assert len(after(state, *Solo(GAME).decide(state)).seen.red) == 55


def test_it_takes_a_valuable_shape():
    assert Solo(GAME).decide(start(level=2).with_seen(hand=tuple("XPPPP"))) == ("choose 2",)


@pytest.mark.parametrize(
    ("level", "seconds", "action"), [(2, 400, "buy 3"), (3, 100, "buy 3"), (3, 300, "buy 0")]
)
def test_it_orders_extras_unless_time_is_short(level, seconds, action):
    assert Solo(GAME).decide(waited(wasted(start(level=level), 7), seconds)) == (action,)


def test_one_round_of_changes_is_taken_only_when_it_pays():
    def plan(hand):
        return Solo(GAME).decide(wasted(start(level=2), 4).with_seen(hand=tuple(hand)))

    assert plan("PPPPP") == ("choose 1",)
    assert plan("PPXPP") == ("change 3",)  # one chance in seven of 100 more, for 5


def test_free_rounds_collect_five_of_a_kind():
    assert hands.slots_for_free_rounds(tuple("TUTXT"), ALL_ALIKE) == (2, 4)
    assert hands.slots_for_free_rounds(tuple("TTTTT"), ALL_ALIKE) == ()
    assert hands.slots_for_free_rounds(tuple("TTTTT"), ALL_ALIKE | {"T": -500}) == (1, 2, 3, 4, 5)


def test_its_hints_are_legal_in_a_game_of_revision_2():
    state = rules.start({"level": 1, "depth": 6, "deal": ""}, 1, 2)
    assert len(Solo(GAME).play(state).red) < 20
