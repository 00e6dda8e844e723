"""Eye's play screen, judged in the picture that each machine really shows."""

from itertools import combinations

import numpy as np
import pytest

from retroplay.games.eye.rules import board, events
from retroplay.games.eye.view.cursor import steered
from retroplay.games.eye.view.layout import layout_for
from retroplay.games.eye.view.panel import Panel, draw_screen
from retroplay.games.eye.view.table import Motion, Table
from retroplay.games.kit.commands import STEPS
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.masks import grown
from retroplay.platforms.video.vic import COLODORE
from tests.games.eye.positions import after, new_game
from tests.games.eye.seated import QUIET, as_installed, placed, tap
from tests.support.driver import in_play
from tests.support.pages import FAMILIES

EVERY = frozenset(board.SQUARES)
SPOTS = [*board.SQUARES, *board.STEPS, "end"]
OPENING = new_game(players=4)


def screen_of(platform):
    return in_play("eye", platform).session.context().screen


def picture(screen, table, patterned=False):
    canvas = Canvas(screen)
    draw_screen(canvas, table, Panel(("",) * table.state.players, patterned))
    layout = layout_for(screen, table.state.players)
    return canvas.frame().rgb()[layout.board.y : layout.board.bottom, layout.board.x :][
        :, : layout.board.width
    ]


def filled_by(seat, state=OPENING):
    counters = tuple(EVERY if each == seat else frozenset() for each in range(4))
    return state._replace(counters=counters)


def marked_tables():
    """Every counter and every mark, on every square."""
    for seat in range(4):
        yield Table(filled_by(seat))
        yield Table(filled_by(seat)._replace(evictable=EVERY), cursor="end")
    for colour, four in enumerate(board.squares_by_colour(0, False)):
        for state in (OPENING, filled_by(colour % 4)):
            yield Table(state, threatened=four)
            yield Table(state, targets=four)
    for square in board.SQUARES:
        near = board.neighbours(square)[0]
        lifted = OPENING._replace(
            stage="play", counters=(frozenset({square}), *OPENING.counters[1:])
        )
        yield Table(lifted, cursor=near, lifted=square)
        yield Table(lifted, trail=(events.Placed(0, square),))
        yield Table(lifted, cursor=square, trail=(events.Moved(0, near, square),))


def outlines(screen):
    squares = layout_for(screen, 4).plan.squares >= 0
    return squares & (grown(~squares, 1, 0) | grown(~squares, 0, 1))


@pytest.mark.parametrize("platform", FAMILIES)
def test_every_square_keeps_its_outline_under_any_counter_mark_or_cursor(platform):
    screen = screen_of(platform)
    outline = outlines(screen)
    bare = picture(screen, Table(OPENING))
    assert (bare[outline].max(axis=1) > 0).mean() > 0.9
    for table in marked_tables():
        shown = picture(screen, table)
        assert (shown != bare).any()
        kept = (shown == bare).all(axis=2)
        if platform == "spectrum" and table.cursor in board.SQUARES:  # it may turn an outline white
            own = layout_for(screen, 4).plan.squares == table.cursor
            kept |= own & (shown == 255).all(axis=2)
        assert kept[outline].all(), table


@pytest.mark.parametrize("platform", FAMILIES)
def test_the_cursor_shows_in_white_on_every_square_even_under_a_counter(platform):
    screen = screen_of(platform)
    full = filled_by(0)
    white = (picture(screen, Table(full)) > 235).all(axis=2)
    for square in board.SQUARES:
        shown = (picture(screen, Table(full, cursor=square)) > 235).all(axis=2)
        assert np.count_nonzero(shown & ~white) > 40


def test_a_sliding_counter_bites_no_outline_where_a_cell_holds_two_colours():
    screen = screen_of("spectrum")
    outline = outlines(screen)
    state = OPENING._replace(counters=(frozenset({8}), *OPENING.counters[1:]))
    bare = picture(screen, Table(OPENING))
    for progress in (0, 0.2, 0.4, 0.9):
        shown = picture(screen, Table(state, Motion(events.Moved(0, 0, 8), progress)))
        assert (shown != bare).any()
        assert (shown[outline] == bare[outline]).all()


def round_middles(screen, shown, squares, lines):
    across = screen.across(lines)
    for square in squares:
        x, y = layout_for(screen, 4).plan.patches[square].centre
        yield shown[y - lines : y + lines, x - across : x + across]


@pytest.mark.parametrize("platform", FAMILIES)
def test_a_counters_owner_shows_by_shape_on_every_colour(platform):
    screen = screen_of(platform)
    ring = range(16, 24)
    seats = []
    for seat in range(4):
        rgb = picture(screen, Table(filled_by(seat)))
        tones = np.select([rgb.max(axis=2) < 40, rgb.min(axis=2) > 190], [0, 2], 1)
        seats.append(list(round_middles(screen, tones, ring, 4)))
    for one, other in combinations(seats, 2):
        assert min((a != b).mean() for a, b in zip(one, other, strict=True)) > 0.15


@pytest.mark.parametrize("platform", FAMILIES)
def test_patterns_tell_the_colours_apart_in_black_and_white(platform):
    screen = screen_of(platform)
    blacks = []
    for rotation in range(8):
        shown = picture(screen, Table(OPENING._replace(phase=4 * rotation)), patterned=True)
        blacks += round_middles(screen, shown.max(axis=2) < 20, [16], 6)
    assert min((one != other).mean() for one, other in combinations(blacks, 2)) > 0.1


@pytest.mark.parametrize("platform", FAMILIES)
def test_the_lessons_target_is_not_drawn_as_the_cursor_is(platform):
    screen = screen_of(platform)
    target = picture(screen, Table(OPENING, targets=frozenset({16})))
    cursor = picture(screen, Table(OPENING, cursor=16))
    assert np.count_nonzero((target != cursor).any(axis=2)) > 80


@pytest.mark.parametrize(("platform", "name"), [("spectrum", "cyan"), ("c64", "orange")])
def test_the_eighth_colour_is_called_what_it_looks(platform, name):
    on_orange = "0,6 0,1 1,6 3,1 2,6 2,5 3,6 3,7 1,0 1,3 0,4 3,4"
    player = placed(on_orange, platform, as_installed(coach=False), swap_every=1)
    assert f"Red now controls {name}" in player.words()
    assert player.status()["controls"] == {"orange": "red"}
    x, y = layout_for(player.session.context().screen, 2).centre(board.SQUARES_BY_NAME["2,6"])
    red, green, blue = player.screen()[y - 9, x - 3].tolist()
    assert (red < 50 and green == blue > 200) == (name == "cyan")
    player.act("move 1,0 2,0")
    player.wait(600)
    assert f"{name} with mauve" in player.words()


def test_the_c64_has_one_red_which_is_the_light_one_and_calls_its_pink_cyan():
    screen = screen_of("c64")
    shown = picture(screen, Table(OPENING))
    squares = layout_for(screen, 4).plan.squares
    edge = outlines(screen)
    for square, number in zip(range(16, 24), (10, 14, 7, 5, 3, 15, 8, 4), strict=True):
        assert np.array_equal(np.median(shown[edge & (squares == square)], 0), COLODORE[number])
    assert "Blue placed a counter on cyan." in placed("2,0 2,4", "c64").words()


@pytest.mark.parametrize("platform", FAMILIES)
def test_the_latest_placement_is_marked_on_every_square(platform):
    screen = screen_of(platform)
    full = filled_by(1)
    bare = picture(screen, Table(full))
    for square in board.SQUARES:
        shown = picture(screen, Table(full, trail=(events.Placed(1, square),)))
        assert np.count_nonzero((shown != bare).any(axis=2)) > 10, square


@pytest.mark.parametrize("platform", FAMILIES)
def test_each_of_four_cards_says_what_it_counts(platform):
    assert in_play("eye", platform, players=4).words().count("HOME") == 4


def test_the_c64s_rims_turn_a_sixteenth_at_each_step():
    screen = screen_of("c64")
    plan = layout_for(screen, 2).plan
    rims = plan.distance > 90
    state = placed(QUIET).session.timeline.seen._replace(allowance=40, moves_left=40)
    start = picture(screen, Table(state))
    alike = []
    for _ in range(16):
        state = after(state, "turn a cw")
        shown = picture(screen, Table(state))
        alike.append((shown == start)[rims & (plan.owners < 0)].all())
    assert [step for step, same in enumerate(alike, 1) if same] == [8, 16]  # it has two tabs


def test_a_card_says_how_its_seat_stands_and_who_plays_it():
    storage = as_installed()
    storage.settings.override("player_name", "Maria")
    player = in_play("eye", "st", storage=storage, computer=["blue"])
    tap(player, "2,0")
    assert "MARIA RED 1 OF 4 HOME 5 TO PLACE CPU BLUE 0 OF 4 HOME 6 TO PLACE" in player.words()
    blocked = placed("0,0 3,0 0,5 1,0 0,3 1,6 2,0 1,4 2,2 2,5 2,6 3,3", players=3)
    assert "RED BLOCKED" in blocked.words()


@pytest.mark.parametrize(("right", "down"), STEPS.values())
def test_a_step_of_the_cursor_and_its_opposite_come_back(right, down):
    for spot in SPOTS:
        assert steered(spot, right, down) != spot
        assert steered(steered(spot, right, down), -right, -down) == spot


@pytest.mark.parametrize("platform", FAMILIES)
def test_a_step_between_squares_goes_the_way_of_its_key_unless_it_wraps_round(platform):
    screen = screen_of(platform)
    layout = layout_for(screen, 2)
    for right, down in STEPS.values():
        wraps = 0
        for square in board.SQUARES:
            if isinstance(other := steered(square, right, down), int):
                x, y = np.subtract(layout.centre(other), layout.centre(square)) * (screen.aspect, 1)
                ahead = x * right + y * down
                wraps += ahead < 0
                assert abs(ahead) > abs(x * down + y * right)
        assert wraps == 5
