import pytest

from retroplay.games.pentiles import GAME, rules
from retroplay.games.pentiles.bot import hands
from retroplay.games.pentiles.rules.shapes import SHAPES, Piece
from tests.games.pentiles.playing import COVER_DEAL, actions_to_cover, after, arranged, slid, start
from tests.support.pentiles_matches import charged_games
from tests.support.solo import Solo

ALL_ALIKE = dict.fromkeys(SHAPES, 0)


def nearly_covered(letters):
    state = start(deal=COVER_DEAL)
    for letter in letters:
        state = after(state, *actions_to_cover(state, 6, letter))
    return state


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
    state = nearly_covered("abcdefgh")
    assert Solo(GAME).play(state, as_hints=True).score == Solo(GAME).play(state).score > 1200


def test_it_turns_the_last_piece_to_complete_a_cover():
    assert Solo(GAME).play(nearly_covered("abcdefghijk")).ending == "covered"


def test_it_puts_aside_a_piece_that_can_no_longer_reach_red():
    wall = tuple(Piece("V", 0, x, 7) for x in range(0, 18, 3))
    state = after(arranged(start(deal="U"), fixed=wall), "accept")
    seen = after(state, *Solo(GAME).decide(state)).seen
    assert (len(seen.fixed), len(seen.red)) == (7, 60)


@pytest.mark.parametrize("as_hints", [False, True])
@pytest.mark.parametrize(
    ("corner", "ms"), [((8, 0), 143_900), ((2, 1), 200_000), ((8, 0), 280_000)]
)
def test_the_barrier_never_spoils_its_actions(corner, ms, as_hints):
    state = arranged(start(level=3), hand=tuple("XXXXX"), pieces_left=1, for_sale=0)
    state, _ = rules.wait(slid(after(state, "choose 1"), corner), ms)
    seen = Solo(GAME).play(state, pace_ms=0 if as_hints else 110, as_hints=as_hints)
    assert len(seen.red) < 60


def test_it_takes_a_valuable_shape():
    assert Solo(GAME).decide(arranged(start(level=2), hand=tuple("XPPPP"))) == ("choose 2",)


@pytest.mark.parametrize(("barrier", "action"), [(0, "buy"), (15, "finish")])
def test_it_buys_a_piece_that_can_complete_the_cover_unless_time_is_short(barrier, action):
    fixed = nearly_covered("abcdefghijk").seen.fixed
    state = arranged(
        start(level=3), stage="buy", hand=(), fixed=fixed, pieces_left=0, barrier=barrier
    )
    assert Solo(GAME).decide(state) == (action,)


def test_one_round_of_changes_is_taken_only_when_it_pays():
    def slots(hand):
        state = arranged(
            start(level=2), hand=tuple(hand), fixed=nearly_covered("abcdefghijk").seen.fixed[2:]
        )
        return Solo(GAME).decide(state)

    assert slots("PPPPP") == ("choose 1",)
    assert slots("PPXPP") == ("change 3",)  # one chance in eight of 100 more, for 5


def test_free_rounds_collect_five_of_a_kind():
    assert hands.slots_for_free_rounds(tuple("TUTXT"), ALL_ALIKE) == (2, 4)
    assert hands.slots_for_free_rounds(tuple("TTTTT"), ALL_ALIKE) == ()
    assert hands.slots_for_free_rounds(tuple("TTTTT"), ALL_ALIKE | {"T": -500}) == (1, 2, 3, 4, 5)
