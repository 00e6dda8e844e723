"""Pentiles' play screens, as the machines show them."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from retroplay.games.pentiles.rules.shapes import ORIENTATIONS
from retroplay.games.pentiles.scenes.playing import table_for
from retroplay.games.pentiles.view import backdrop
from retroplay.games.pentiles.view.looks import look_for
from retroplay.games.pentiles.view.pictures import draw_final_zone
from retroplay.games.pentiles.view.table import Asking
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.video.memory_layout import PEN_BITS
from tests.games.pentiles.playing import grid_of, start, with_pieces_wasted
from tests.support.driver import in_play, text_faults
from tests.support.made_up_machines import EVERY_SCREEN, IMAGINARY

CONVERSIONS = ["spectrum", "c64", "cpc", "st", "archimedes", "pocketpc"]
RED = (255, 0, 0)
YELLOW = (255, 255, 0)
BLUE = (0, 0, 255)
WHITE = (255, 255, 255)


def part(picture, rect):
    return picture[rect.y : rect.bottom, rect.x : rect.right]


def colours_in(picture):
    return set(map(tuple, picture.reshape(-1, 3).tolist()))


def test_the_bbc_has_the_originals_four_colours_cells_and_rows():
    player = in_play("pentiles", "bbc", deal="XT")
    assert "Score" not in player.words()
    player.keys("UP " * 10 + "COPY")
    picture = player.screen()
    assert colours_in(picture) == {RED, YELLOW, BLUE, WHITE}
    assert colours_in(picture[32:39, 40:47]) == {RED}
    assert colours_in(picture[39, 40:48]) == colours_in(picture[32:40, 47]) == {BLUE}
    assert colours_in(picture[48:55, 72:79]) == {YELLOW}
    rows = {text: rect.y // 8 for text, rect in player.session.stack.canvas().written}
    assert (rows["Turn it? Y/N"], rows["45"], rows["13"]) == (22, 28, 30)
    player.wait(5000)
    assert (player.screen() == picture).all()


@pytest.mark.parametrize("platform", ["bbc", *CONVERSIONS])
def test_three_arrows_mark_the_end_of_turning_until_the_next_key(platform):
    player = in_play("pentiles", platform, deal="T")
    places = [grid_of(player).cells(*cell).inset(2, 2) for cell in ((9, 14), (7, 16), (11, 16))]

    def reddish():
        cells = [part(player.screen(), place).astype(int) for place in places]
        return [bool((cell[..., 0] > 1.5 * cell[..., 1:].max(axis=2) + 20).any()) for cell in cells]

    assert reddish() == [False] * 3
    player.press("N")
    assert reddish() == [True] * 3
    player.press("DOWN")
    assert reddish() == [False] * 3


@pytest.mark.parametrize("platform", EVERY_SCREEN)
def test_the_five_values_have_five_looks(platform):
    player = in_play("pentiles", platform)
    looks = set()
    for value in (10, 20, 50, 100, 200):
        canvas = Canvas(player.session.context().screen)
        grid_of(player).draw_white(canvas, ORIENTATIONS["X"][0], value, 8, 15)
        looks.add(canvas.frame().rgb().tobytes())
    assert len(looks) == 5


@pytest.mark.parametrize("platform", ["bbc", *CONVERSIONS, *IMAGINARY])
def test_every_question_can_be_read(platform):
    player = with_pieces_wasted(platform, 7, level=3)
    for key in ("RIGHT", "3", "Y", "Y", "C", "1", "N", "Q", "Y"):
        assert text_faults(player.session) == []
        player.press(key)
    assert text_faults(player.session) == []


@pytest.mark.parametrize("platform", CONVERSIONS)
def test_the_hardware_shows_the_backdrop_exactly_as_its_file_has_it(platform):
    screen = in_play("pentiles", platform).session.context().screen
    look = look_for(screen)
    with Image.open(Path(backdrop.__file__).parent / "backdrops" / look.backdrop) as file:
        assert (backdrop.backdrop(screen, look).frame().rgb() == np.array(file)).all()


@pytest.mark.parametrize("platform", ["spectrum", "c64", "cpc", "st"])
@pytest.mark.parametrize("depth", [3, 4, 6])
def test_no_colour_clashes_or_runs_out_in_play(platform, depth):
    player = in_play("pentiles", platform, level=3, depth=depth)
    player.wait(100_000)
    for column in (-4, 0, 3):
        player.act("choose 1")
        steps = ["move right"] * 5 + ["move up"] * (12 - depth) + ["move left"] * (5 - column)
        for action in (*steps, "fix"):
            if action in player.actions():
                player.act(action)
    player.wait(500)
    canvas = player.session.stack.canvas()
    wanted = canvas.screen.palette.rgb(canvas.pixels & PEN_BITS)
    assert (canvas.frame().rgb() == wanted).all()


@pytest.mark.parametrize("platform", CONVERSIONS)
def test_only_a_shape_wholly_inside_the_zone_lights_up(platform):
    player = in_play("pentiles", platform, deal="TXT")
    centres = look_for(player.session.context().screen).checklist.centres
    before = player.screen()
    player.keys("N " + "UP " * 11 + "F " + "UP " * 7 + "F")
    lit = [(player.screen()[y, x] != before[y, x]).any() for x, y in centres]
    assert lit == [True] + [False] * 7


@pytest.mark.parametrize("platform", CONVERSIONS)
def test_each_turn_leaves_one_orientation_fewer_on_show(platform):
    player = in_play("pentiles", platform, deal="F")
    room = grid_of(player).cells(12, 15, 8, 4)
    pictures = []
    for _ in range(7):
        pictures.append(part(player.screen(), room))
        player.act("rotate")
    changed = [int((each != pictures[-1]).any(axis=2).sum()) for each in pictures]
    assert changed == sorted(set(changed), reverse=True)


@pytest.mark.parametrize("platform", ["bbc", "cpc"])
def test_the_endings_picture_of_a_shallow_zone_is_no_line_of_specks(platform):
    canvas = Canvas(in_play("pentiles", platform).session.context().screen)
    draw_final_zone(canvas, Rect(8, 8, 40, 80), start(depth=3).seen)
    red = canvas.frame().rgb()[..., 0] > 0
    assert red.sum() >= 60 * 2 * 4


@pytest.mark.parametrize("platform", ["spectrum", "c64"])
def test_every_digit_keeps_to_its_colour_cells(platform):
    context = in_play("pentiles", platform, level=2).session.context()
    for digit in range(10):
        piece = context.seen.entering("X", 111 * digit)
        seen = replace(context.seen, fixed=(piece,), pieces_left=digit, seconds=61 * digit)
        canvas = Canvas(context.screen)
        table_for(context).draw(canvas, seen, Asking("choose"))
        assert (canvas.frame().rgb() == canvas.screen.palette.rgb(canvas.pixels & PEN_BITS)).all()
