"""Level 1: the shapes, turning, sliding, the endings and the score."""

import json
from collections import Counter

import pytest

from retroplay.errors import IllegalAction, UsageError
from retroplay.games.pentiles import rules
from retroplay.games.pentiles.rules.scoring import ScoreLines
from retroplay.games.pentiles.rules.shapes import Piece
from retroplay.games.pentiles.rules.slide import slide_towards
from tests.games.pentiles.playing import COVER_DEAL, after, covered, slid, start, waited, wasted

PICTURES = {
    "T": "### ..# .#. #..|.#. ### .#. ###|.#. ..# ### #..",
    "U": "... ##. ### .##|#.# #.. #.# ..#|### ##. ... .##",
    "V": "#.. ### ### ..#|#.. #.. ..# ..#|### #.. ..# ###",
    "W": "#.. .## ##. ..#|##. ##. .## .##|.## #.. ..# ##.",
    "Z": "##. ..# .## #..|.#. ### .#. ###|.## #.. ##. ..#",
    "F": "#.. .## .#. .#. ..# .#. .#. ##.|### ##. ### .## ### ##. ### .##|"
    ".#. .#. ..# ##. .#. .## #.. .#.",
    "P": "... #.. ... ##. ... ##. ... .#.|.## ##. ### ##. ##. ##. ### ##.|"
    "### ##. ##. .#. ### #.. .## ##.",
    "X": ".#.|###|.#.",
}
"""The original's pictures of each shape, side by side, a row at a time."""


def picture(state):
    cells = state.seen.piece.cells
    return tuple("".join("#" if (x, y) in cells else "." for x in (8, 9, 10)) for y in (15, 16, 17))


def pushed(state, direction):
    while f"move {direction}" in rules.actions(state):
        state = after(state, f"move {direction}")
    return state


def test_the_first_status():
    assert json.loads(json.dumps(start(deal="T").seen.status())) == {
        "stage": "rotate",
        "zone": [5, 4, 10, 6],
        "hand": ["T"],
        "piece": [[8, 15], [9, 15], [9, 16], [9, 17], [10, 15]],
        "fixed": [],
        "barrier": 0,
        "pieces_left": 14,
        "seconds": 0,
        "score": 0,
    }


@pytest.mark.parametrize(
    ("depth", "first", "last", "supply"),
    [(3, 0, 19, 15), (4, 2, 16, 14), (5, 4, 15, 14), (6, 5, 14, 14)],
)
def test_depth_sets_the_zone_and_the_supply(depth, first, last, supply):
    status = start(depth=depth).seen.status()
    assert (status["zone"], status["pieces_left"]) == ([first, 4, last - first + 1, depth], supply)


def test_the_first_eight_all_differ_and_the_rest_come_from_a_second_bag():
    deals = [start(seed, depth=3).deal for seed in range(400)]
    assert all(sorted(deal[:8]) == sorted("TUVWZFPX") for deal in deals)
    assert all(len(set(deal[8:])) == 7 for deal in deals)
    for place in (0, 8):
        counts = Counter(deal[place] for deal in deals)
        assert len(counts) == 8
        assert all(25 < count < 80 for count in counts.values())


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


@pytest.mark.parametrize("shape", PICTURES)
def test_turning_goes_one_way_through_the_pictures_and_the_last_ends_it(shape):
    *others, last = zip(*(row.split() for row in PICTURES[shape].split("|")), strict=True)
    state = start(deal=shape)
    for expected in others:
        assert (picture(state), state.seen.stage) == (expected, "rotate")
        state = after(state, "rotate")
    assert (picture(state), state.seen.stage) == (last, "move")
    with pytest.raises(IllegalAction, match="turn"):
        rules.act(state, "rotate")


@pytest.mark.parametrize(("action", "x"), [("accept", 8), ("move left", 7)])
def test_accepting_or_moving_ends_turning_for_good(action, x):
    state = after(start(deal="F"), action)
    assert (state.seen.stage, state.seen.piece.x) == ("move", x)
    with pytest.raises(IllegalAction, match="Too late"):
        rules.act(slid(state, (8, 15)), "rotate")


@pytest.mark.parametrize(
    ("turns", "direction", "axis", "reach"),
    [
        (3, "left", 0, 0),  # its box's left column is empty, and hangs off the field
        (1, "right", 0, 19),
        (0, "up", 1, 1),  # its box's top row is empty, and stays on the field
        (2, "up", 1, 0),
        (0, "down", 1, 18),
        (2, "down", 1, 17),
    ],
)
def test_the_sides_stop_the_cells_and_the_top_and_bottom_stop_the_box(
    turns, direction, axis, reach
):
    state = pushed(after(start(deal="U"), *["rotate"] * turns), direction)
    places = [cell[axis] for cell in state.seen.piece.cells]
    assert (min if direction in ("left", "up") else max)(places) == reach
    with pytest.raises(IllegalAction, match="edge"):
        rules.act(state, f"move {direction}")


def test_only_yellow_stops_a_piece_and_cells_outside_the_zone_vanish():
    state = after(slid(start(deal="TT"), (8, 9)), "fix")
    assert state.seen.status()["fixed"] == [[8, 9], [9, 9], [10, 9]]
    state = pushed(state, "up")
    assert state.seen.piece.y == 10
    with pytest.raises(IllegalAction, match="fixed piece"):
        rules.act(state, "move up")


def test_a_piece_is_fixed_even_at_the_entry_but_not_while_it_is_turning():
    state = start(deal="U")
    with pytest.raises(IllegalAction, match="turning"):
        rules.act(state, "fix")
    status = after(state, "accept", "fix").seen.status()
    assert (status["fixed"], status["score"], status["pieces_left"]) == ([], 20, 13)


@pytest.mark.parametrize("depth", [4, 5, 6])
def test_a_cover_scores_1440_less_its_seconds(depth):
    state, _ = rules.wait(start(depth=depth, deal=COVER_DEAL), 83_999)
    seen = covered(depth=depth, state=state).seen
    assert seen.score_lines == ScoreLines(240, 300, 200, 100, 517, 0, 0)
    assert (seen.ending, seen.final_score, seen.pieces_left) == ("covered", 1440 - 83, 0)


def test_a_shape_over_the_edge_does_not_count_towards_the_bonus():
    state = covered("abcdefg")
    assert covered("h", state=state).seen.score_lines.all_shapes == 200
    overhanging = after(slid(state, (5, 8)), "fix").seen
    assert (len(overhanging.red), overhanging.score_lines.all_shapes) == (23, 0)


@pytest.mark.parametrize(("ms", "score"), [(0, -900), (999, -900), (700_000, -1600)])
def test_giving_up_costs_25_a_red_cell_and_time_has_no_floor(ms, score):
    seen = after(rules.wait(start(), ms)[0], "finish").seen
    assert (seen.ending, seen.final_score, seen.verdict) == ("gave_up", score, None)


@pytest.mark.parametrize(
    ("level", "verdict"), [(1, "good"), (2, "excellent"), (3, "almost impossible")]
)
def test_the_verdict_starts_at_1000(level, verdict):
    assert covered().with_seen(level=level, seconds=440).seen.verdict == verdict
    assert covered().with_seen(level=level, seconds=441).seen.verdict is None


def test_the_game_ends_when_the_supply_is_spent():
    seen = wasted(start(), 14).seen
    assert (seen.ending, seen.score) == ("no_pieces", 14 * 20 + 600 - 1500)


def test_at_depth_3_the_game_ends_when_the_bottom_row_is_covered():
    state = start(depth=3, deal="T" * 6 + "P")
    for x in range(0, 18, 3):
        state = after(slid(state, (x, 6)), "fix")
    assert not state.seen.over
    seen = after(slid(after(state, *["rotate"] * 3), (18, 6)), "fix").seen
    assert (seen.ending, len(seen.red), seen.pieces_left) == ("rim", 40, 0)


def test_a_finished_game_stands_still():
    state = after(start(), "finish")
    assert (rules.actions(state), rules.wait(state, 5000)) == ([], (state, ()))
    with pytest.raises(IllegalAction, match="over"):
        rules.act(state, "finish")


def test_what_is_seen_changes_once_a_second_and_hides_the_deal():
    state = start(seed=1, deal="T")
    assert rules.visible(rules.wait(state, 999)[0]) == rules.visible(state)
    assert waited(state, 1).seen.seconds == 1
    assert rules.visible(start(seed=2, deal="TX")) == rules.visible(state)


def test_a_slide_goes_round_a_fixed_piece_by_the_shortest_way():
    state = after(slid(start(deal="XX"), (8, 6)), "fix")
    moves = slide_towards(state.seen, (8, 2))
    assert len(moves) == 13 + 2 * 3
    assert after(state, *moves).seen.piece == Piece("X", 0, 8, 2, 20)


def test_a_slide_stops_as_near_as_it_can():
    state = after(start(deal="U"), *["rotate"] * 3)
    assert after(state, *slide_towards(state.seen, (-5, -9))).seen.piece == Piece("U", 3, -1, 0, 20)
    assert slide_towards(state.seen, (8, 15)) == slide_towards(start(level=2).seen, (3, 3)) == ()
