"""Level 1: the shapes, turning, sliding, the endings and the score."""

import json
from collections import Counter

import pytest

from retroplay.errors import IllegalAction, UsageError
from retroplay.games.pentiles import rules
from retroplay.games.pentiles.rules import events
from retroplay.games.pentiles.rules.scoring import ScoreLines
from retroplay.games.pentiles.rules.shapes import Piece
from retroplay.games.pentiles.rules.slide import slide_towards
from tests.games.pentiles.playing import (
    COVER_DEAL,
    actions_to_cover,
    after,
    arranged,
    parked,
    slid,
    start,
)


def picture(state):
    cells = state.seen.piece.cells
    columns, rows = range(8, max(x for x, _ in cells) + 1), range(max(y for _, y in cells) + 1)
    return "/".join("".join("#" if (x, y) in cells else "." for x in columns) for y in rows)


def covered(depth=6, letters="abcdefghijkl", state=None):
    state = state or start(depth=depth, deal=COVER_DEAL)
    happened = []
    for letter in letters:
        for action in actions_to_cover(state, depth, letter):
            state, new = rules.act(state, action)
            happened += new
    return state, happened


def test_the_first_status():
    assert json.loads(json.dumps(start(deal="T").seen.status())) == {
        "stage": "rotate",
        "zone": [5, 10, 10, 6],
        "hand": ["T"],
        "piece": [[8, 0], [9, 0], [9, 1], [9, 2], [10, 0]],
        "fixed": [],
        "barrier": 0,
        "pieces_left": 14,
        "seconds": 0,
        "score": 0,
    }


@pytest.mark.parametrize(
    ("depth", "zone", "supply"),
    [
        (3, [0, 10, 20, 3], 15),
        (4, [2, 10, 15, 4], 14),
        (5, [4, 10, 12, 5], 14),
        (6, [5, 10, 10, 6], 14),
    ],
)
def test_depth_sets_the_zone_and_the_supply(depth, zone, supply):
    status = start(depth=depth).seen.status()
    assert (status["zone"], status["pieces_left"]) == (zone, supply)


def test_each_shape_comes_once_in_the_first_eight_and_then_evenly():
    deals = [start(seed).deal for seed in range(400)]
    assert all(sorted(deal[:8]) == sorted("TUVWZFPX") for deal in deals)
    assert len({deal[0] for deal in deals}) == 8
    later = Counter(shape for deal in deals for shape in deal[8:])
    assert len(later) == 8
    assert all(240 < count < 360 for count in later.values())


@pytest.mark.parametrize("deal", ["XXW", "xxw", " x, X  w "])
def test_a_practice_deal_replaces_the_first_pieces(deal):
    assert start(deal=deal).deal == ("X", "X", "W", *start().deal[3:])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"deal": "TL"}, "no shape 'L'"),
        ({"deal": "T" * 15}, "only 14 pieces"),
        ({"deal": "T" * 16, "depth": 3}, "only 15 pieces"),
        ({"deal": "T", "level": 2}, "level 1 only"),
        ({"level": 4}, "from 1 to 3"),
        ({"depth": 2}, "from 3 to 6"),
    ],
)
def test_an_impossible_game_is_refused(options, message):
    with pytest.raises(UsageError, match=message):
        start(**options)


@pytest.mark.parametrize(
    ("shape", "pictures", "flip"),
    [
        ("T", "###/.#./.#. ..#/###/..# .#./.#./### #../###/#..", None),
        ("U", "#.#/### ##/#./## ###/#.# ##/.#/##", None),
        ("V", "#../#../### ###/#../#.. ###/..#/..# ..#/..#/###", None),
        ("W", "#../##./.## .##/##./#.. ##./.##/..# ..#/.##/##.", None),
        ("Z", "##./.#./.## ..#/###/#.. #../###/..# .##/.#./##.", 2),
        (
            "F",
            ".##/##./.#. .#./###/..# .#./.##/##. #../###/.#. "
            "..#/###/.#. .#./##./.## .#./###/#.. ##./.##/.#.",
            4,
        ),
        ("P", "##/##/#. ###/.## .#/##/## ##./### .##/### #./##/## ###/##. ##/##/.#", 4),
        ("X", ".#./###/.#.", None),
    ],
)
def test_turning_goes_one_way_through_every_orientation(shape, pictures, flip):
    state = start(deal=shape)
    first, *others = pictures.split()
    assert picture(state) == first
    for step, expected in enumerate(others, 1):
        assert state.seen.can_turn
        state, happened = rules.act(state, "rotate")
        assert picture(state) == expected
        assert happened == (events.Turned(state.seen.piece, flipped=step == flip),)
    assert not state.seen.can_turn
    with pytest.raises(IllegalAction, match="turn"):
        rules.act(state, "rotate")


@pytest.mark.parametrize(("action", "x"), [("accept", 8), ("move left", 7)])
def test_accepting_or_moving_ends_turning_for_good(action, x):
    state, happened = rules.act(start(deal="F"), action)
    assert (state.seen.stage, state.seen.piece.x, happened[0]) == ("move", x, events.Accepted())
    with pytest.raises(IllegalAction, match="Too late"):
        rules.act(slid(state, (8, 0)), "rotate")


@pytest.mark.parametrize(
    ("corner", "direction"),
    [((0, 5), "left"), ((17, 5), "right"), ((5, 0), "up"), ((5, 16), "down")],
)
def test_a_piece_stays_on_the_field(corner, direction):
    with pytest.raises(IllegalAction, match="edge"):
        rules.act(slid(start(deal="X"), corner), f"move {direction}")


def test_a_piece_cannot_cross_a_fixed_one():
    state = slid(after(slid(start(deal="TT"), (8, 7)), "fix"), (8, 4))
    with pytest.raises(IllegalAction, match="fixed piece"):
        rules.act(state, "move down")


def test_a_piece_is_fixed_only_below_row_three():
    state = slid(start(deal="U"), (8, 3))
    with pytest.raises(IllegalAction, match="further down"):
        rules.act(state, "fix")
    assert after(state, "move down", "fix").seen.fixed == (Piece("U", 0, 8, 4, 20),)


@pytest.mark.parametrize(("corner", "cells"), [((0, 4), 0), ((8, 9), 2), ((8, 10), 5)])
def test_a_piece_scores_twenty_and_five_for_each_cell_in_the_zone(corner, cells):
    state, happened = rules.act(slid(start(deal="TU"), corner), "fix")
    points = 20 + 5 * cells
    assert (state.seen.score, state.seen.pieces_left, len(state.seen.red)) == (
        points,
        13,
        60 - cells,
    )
    assert happened == (
        events.Fixed(Piece("T", 0, *corner, 20), cells, points),
        events.Offered(("U",)),
    )


@pytest.mark.parametrize("depth", [4, 5, 6])
def test_a_cover_scores_1440_less_its_seconds(depth):
    state, _ = rules.wait(start(depth=depth, deal=COVER_DEAL), 83_999)
    state, happened = covered(depth, state=state)
    assert state.seen.score_lines == ScoreLines(240, 300, 200, 100, 517, 0, 0)
    assert state.seen.final_score == state.seen.status()["score"] == 1440 - 83
    assert happened[-1] == events.Ended("covered", 1357)
    assert happened.count(events.AllShapesInside()) == 1


def test_a_shape_over_the_edge_does_not_count_towards_the_bonus():
    state, _ = covered(letters="abcdefg")
    assert covered(letters="h", state=state)[0].seen.score_lines.all_shapes == 200
    assert after(slid(state, (2, 8)), "fix").seen.score_lines.all_shapes == 0
    overhanging = after(slid(state, (6, 8)), "fix").seen
    assert (len(overhanging.red), overhanging.score_lines.all_shapes) == (22, 0)


@pytest.mark.parametrize(
    ("ms", "score"), [(0, -900), (999, -900), (599_000, -1499), (10**15, -1500)]
)
def test_giving_up_costs_25_a_red_cell_and_time_never_costs_more_than_600(ms, score):
    seen = after(rules.wait(start(), ms)[0], "finish").seen
    assert (seen.ending, seen.final_score, seen.verdict) == ("gave_up", score, None)


@pytest.mark.parametrize(
    ("level", "verdict"), [(1, "good"), (2, "excellent"), (3, "almost impossible")]
)
def test_the_verdict_starts_at_1000(level, verdict):
    state, _ = covered()
    assert arranged(state, level=level, seconds=440).seen.verdict == verdict
    assert arranged(state, level=level, seconds=441).seen.verdict is None


def test_the_game_ends_when_the_supply_is_spent():
    seen = parked(start(), 14).seen
    assert (seen.ending, seen.pieces_left, seen.score) == ("no_pieces", 0, 14 * 20 + 600 - 1500)


@pytest.mark.parametrize(("shape", "ending"), [("X", "blocked"), ("U", None)])
def test_the_game_ends_when_no_orientation_of_the_next_piece_can_reach_red(shape, ending):
    state = start(deal="V" * 6 + shape)
    for x in range(0, 18, 3):
        state = after(slid(state, (x, 6)), "fix")
    assert state.seen.ending == ending  # the gap is two cells wide, which U passes once turned


def test_a_finished_game_stands_still():
    state = after(start(), "finish")
    assert (rules.actions(state), rules.wait(state, 5000)) == ([], (state, ()))
    with pytest.raises(IllegalAction, match="over"):
        rules.act(state, "finish")


def test_what_is_seen_changes_once_a_second_and_hides_the_deal():
    state = start(seed=1, deal="T")
    assert rules.visible(rules.wait(state, 999)[0]) == rules.visible(state)
    assert rules.visible(rules.wait(state, 1000)[0]).seconds == 1
    assert rules.visible(start(seed=2, deal="TX")) == rules.visible(state)


def test_a_slide_goes_round_a_fixed_piece_by_the_shortest_way():
    state = after(slid(start(deal="XX"), (8, 8)), "fix")
    moves = slide_towards(state.seen, (8, 12))
    assert len(moves) == 12 + 2 * 3
    assert after(state, *moves).seen.piece == Piece("X", 0, 8, 12, 20)


def test_a_slide_stops_as_near_as_it_can():
    state = start(deal="X")
    assert after(state, *slide_towards(state.seen, (-5, 99))).seen.piece == Piece("X", 0, 0, 16, 20)
    assert slide_towards(state.seen, (8, 0)) == slide_towards(start(level=2).seen, (3, 3)) == ()
