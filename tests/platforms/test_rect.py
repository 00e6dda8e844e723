import random

import pytest

from retroplay.platforms.catalogue import find_platform
from retroplay.platforms.drawing.rect import PIXEL, Rect, Unit
from retroplay.platforms.drawing.screen import screen_for

ROOM = Rect(8, 16, 100, 50)
CELL = Unit(8, 8)


def test_a_cut_returns_the_piece_and_then_the_rest():
    assert ROOM.cut_top(10, gap=2) == (Rect(8, 16, 100, 10), Rect(8, 28, 100, 38))
    assert ROOM.cut_bottom(10, gap=2) == (Rect(8, 56, 100, 10), Rect(8, 16, 100, 38))
    assert ROOM.cut_left(10, gap=2) == (Rect(8, 16, 10, 50), Rect(20, 16, 88, 50))
    assert ROOM.cut_right(10, gap=2) == (Rect(98, 16, 10, 50), Rect(8, 16, 88, 50))


def test_a_piece_grows_to_reach_the_cells_and_rows_shrink():
    assert ROOM.cut_top(10, unit=CELL) == (Rect(8, 16, 100, 16), Rect(8, 32, 100, 34))
    assert ROOM.cut_right(10, unit=CELL) == (Rect(96, 16, 12, 50), Rect(8, 16, 88, 50))
    assert ROOM.rows(2, unit=CELL) == [Rect(8, 16, 100, 24), Rect(8, 40, 100, 24)]
    assert ROOM.columns(2, gap=1, unit=CELL) == [Rect(8, 16, 40, 50), Rect(56, 16, 40, 50)]


def test_centred_keeps_a_length_that_is_not_given():
    assert ROOM.centred(width=20) == Rect(48, 16, 20, 50)
    assert ROOM.centred(30, 16, CELL) == Rect(40, 32, 30, 16)


@pytest.mark.parametrize("unit", [PIXEL, CELL, Unit(4, 8)])
def test_pieces_stay_inside_and_apart_however_much_is_cut(unit):
    rng = random.Random(1)
    for _ in range(200):
        room = Rect(*(rng.randrange(60) for _ in range(4)))
        for cut in (room.cut_top, room.cut_bottom, room.cut_left, room.cut_right):
            piece, rest = cut(rng.randrange(80), rng.randrange(4), unit)
            assert piece.within(room) == piece
            assert rest.within(room) == rest
            shared = piece.within(rest)
            assert shared.width * shared.height == 0


def test_only_two_colour_cells_bind_a_layout():
    assert screen_for(find_platform("spectrum").display).unit == CELL
    assert screen_for(find_platform("st").display).unit == PIXEL


def test_a_grid_centres_a_short_last_row():
    places = Rect(0, 0, 32, 21).grid(5, 3, gap=1)
    assert [place[:2] for place in places] == [(0, 0), (11, 0), (22, 0), (5, 11), (16, 11)]
    assert {place[2:] for place in places} == {(10, 10)}
