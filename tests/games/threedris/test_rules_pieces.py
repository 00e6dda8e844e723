"""Shapes, and how they enter, move and turn."""

from collections import Counter

import pytest

from retroplay.errors import IllegalAction
from retroplay.games.threedris import rules
from retroplay.games.threedris.rules.events import Moved, Turned
from retroplay.games.threedris.rules.levels import LEVELS
from retroplay.games.threedris.rules.shapes import orientations
from tests.games.threedris.positions import BAR, POST, after, planes, position, status


@pytest.mark.parametrize(
    ("level", "pit", "shapes", "ways"),
    [
        (0, [5, 5, 10], 5, 54),
        (1, [5, 5, 10], 8, 86),
        (2, [6, 6, 12], 12, 186),
        (3, [7, 7, 12], 29, 534),
    ],
)
def test_each_level_has_its_pit_shapes_and_orientations(level, pit, shapes, ways):
    assert status(position(level))["pit"] == pit
    assert len(LEVELS[level].shapes) == shapes
    assert len({way for shape in LEVELS[level].shapes for way in orientations(shape)}) == ways


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_a_piece_enters_centred_flat_and_at_the_top(level):
    pit = position(level.number).seen.pit
    for shape in level.shapes:
        piece = pit.entry(shape)
        xs, ys, zs = zip(*piece.cubes, strict=True)
        assert max(zs) == pit.height - 1
        assert len(set(zs)) == min(len({z for _, _, z in way}) for way in orientations(shape))
        assert pit.width - 1 - max(xs) - min(xs) in (0, 1)
        assert pit.depth - 1 - max(ys) - min(ys) in (0, 1)
        from_centre = {
            (x, y, z): sum(
                (len(xs) * at - sum(all_)) ** 2 for at, all_ in ((x, xs), (y, ys), (z, zs))
            )
            for x, y, z in piece.cubes
        }
        assert from_centre[piece.pivot] == min(from_centre.values())


def test_pieces_are_drawn_evenly_and_the_preview_is_true():
    drawn = Counter()
    for seed in range(1000):
        state = position(seed=seed)
        assert after(state, "drop").seen.piece.pose.offsets == state.seen.next_shape
        drawn[state.seen.next_shape] += 1
    assert len(drawn) == 5
    assert all(160 < count < 240 for count in drawn.values())


@pytest.mark.parametrize(
    ("action", "pivot"),
    [
        ("move x+", (2, 2, 5)),
        (" MOVE  X - ", (0, 2, 5)),
        ("Move\ty+", (1, 3, 5)),
        ("movey-", (1, 1, 5)),
    ],
)
def test_a_move_is_one_cell_in_any_case_and_spacing(action, pivot):
    state = position(piece=POST, at=(1, 2, 5))
    moved, events = rules.act(state, action)
    assert moved.seen.piece.pivot == pivot
    assert events == (Moved(state.seen.piece, moved.seen.piece),)


@pytest.mark.parametrize(
    ("axis", "arm", "becomes"),
    [("x", (0, 1, 0), (0, 0, 1)), ("y", (0, 0, 1), (1, 0, 0)), ("z", (1, 0, 0), (0, 1, 0))],
)
def test_plus_turns_by_the_right_hand_rule(axis, arm, becomes):
    state = position(piece=((0, 0, 0), arm), at=(2, 2, 5))
    turned, events = rules.act(state, f"turn {axis}+")
    assert turned.seen.piece.pose.offsets == ((0, 0, 0), becomes)
    assert events == (Turned(axis, 1, state.seen.piece, turned.seen.piece),)


@pytest.mark.parametrize("axis", "xyz")
def test_four_turns_or_a_turn_and_its_opposite_restore_a_piece(axis):
    for shape in LEVELS[3].shapes:
        state = position(3, piece=shape, at=(3, 3, 6))
        assert after(state, *[f"turn {axis}+"] * 4) == state
        assert after(state, f"turn {axis}-", f"turn {axis}+") == state


@pytest.mark.parametrize(
    ("cubes", "piece", "at", "action", "pivot"),
    [
        pytest.param([], POST, (0, 2, 5), "turn y+", (1, 2, 5), id="one off a wall"),
        pytest.param([], POST, (4, 2, 5), "turn y+", (2, 2, 5), id="two off a wall"),
        pytest.param([], BAR, (1, 2, 9), "turn y-", (1, 2, 7), id="down from the top"),
        pytest.param([(4, 2, 5)], POST, (2, 2, 5), "turn y+", (1, 2, 5), id="back off a cube"),
        pytest.param([], POST, (2, 2, 5), "turn x+", (2, 2, 5), id="none in free space"),
    ],
)
def test_a_turn_takes_the_shortest_push(cubes, piece, at, action, pivot):
    assert after(position(cubes=cubes, piece=piece, at=at), action).seen.piece.pivot == pivot


def test_a_turn_never_pushes_up():
    with pytest.raises(IllegalAction, match="no room"):
        after(position(piece=BAR, at=(1, 2, 0)), "turn y-")


@pytest.mark.parametrize("gap", [False, True])
def test_a_turn_pushes_through_a_gap_but_not_through_cubes(gap):
    shaft = {(0, 0, z) for z in range(4)}
    gallery = {(x, 2, 1) for x in range(4)}
    way = {(x, y, 1) for x in range(4) for y in range(2)} - {(3, 0, 1), (3, 1, 1)} if gap else set()
    state = position(cubes=set(planes(range(6))) - shaft - gallery - way, piece=POST, at=(0, 0, 1))
    if gap:
        assert after(state, "turn y+").seen.piece.pivot == (1, 2, 1)
    else:
        assert "turn y+" not in rules.actions(state)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("move x-", "wall"),
        ("move x+", "Cubes"),
        ("turn y+", "no room"),
        ("accelerate off", "already off"),
        ("move z-", "Try"),
        ("", "Try"),
        ("drop" * 99, "Try"),
    ],
)
def test_a_refusal_names_its_cause_briefly(action, reason):
    state = position(cubes=planes(range(6), but=[(0, 0)]), piece=POST, at=(0, 0, 1))
    with pytest.raises(IllegalAction, match=reason) as refusal:
        rules.act(state, action)
    assert len(str(refusal.value)) < 44
