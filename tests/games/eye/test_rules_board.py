from collections import Counter

import pytest

from retroplay.games.eye.rules import board
from tests.games.eye.positions import new_game, squares


@pytest.mark.parametrize(
    ("phase", "pattern", "rings"),
    [
        (0, "short spiral", "RBYGPEOM RBYGPEOM RBYGPEOM RBYGPEOM"),
        (1, "straight line", "PEOMPEOM RBYGRBYG EOMPEOMP BYGRBYGR"),
        (2, "long spiral", "RBYGPEOM YGPEOMRB PEOMRBYG OMRBYGPE"),
        (3, "circle", "PEPEPEPE RBRBRBRB YGYGYGYG OMOMOMOM"),
        (4, "short spiral", "BYGPEOMR BYGPEOMR BYGPEOMR BYGPEOMR"),
    ],
)
def test_the_patterns(phase, pattern, rings):
    assert board.pattern_name(phase) == pattern
    assert new_game()._replace(phase=phase).status()["board"] == rings.split()


@pytest.mark.parametrize("swapped", [False, True])
def test_eight_colours_always_show_four_squares_each(swapped):
    for phase in range(board.PHASES):
        assert Counter(board.colours_at(phase, swapped)) == dict.fromkeys(range(8), 4)


def test_the_phase_depends_only_on_where_the_two_wheels_stand():
    def phase(a, b):
        return [(0, 0), (1, 0), (1, 1), (0, 1)].index((a % 2, b % 2)) + 4 * (-(a // 2 + b // 2) % 8)

    for a in range(16):
        for b in range(16):
            expected = [phase(a + 1, b), phase(a - 1, b), phase(a, b + 1), phase(a, b - 1)]
            assert [board.phase_after(phase(a, b), step) for step in board.STEPS] == expected


@pytest.mark.parametrize("step", board.STEPS)
def test_a_wheel_takes_sixteen_steps_to_come_round(step):
    phases = [0]
    for _ in range(16):
        phases.append(board.phase_after(phases[-1], step))
    assert phases[-1] == 0
    assert len(set(phases)) == 16


@pytest.mark.parametrize(
    ("square", "touching"), [("0,0", "1,0 1,7"), ("1,7", "0,7 0,0 2,7 2,6"), ("3,7", "2,7 2,0")]
)
def test_neighbours(square, touching):
    (number,) = squares(square)
    assert set(board.neighbours(number)) == squares(touching)


def test_touching_is_mutual():
    assert all(
        square in board.neighbours(other)
        for square in board.SQUARES
        for other in board.neighbours(square)
    )
