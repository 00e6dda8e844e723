"""The C64's hires and multicolour lines, its sprites and its raster bars."""

import gzip
from pathlib import Path
from random import Random

import numpy as np
import pytest
from PIL import Image

import retroplay
from retroplay.media.screenshots import native_suffix, write_screenshot
from retroplay.platforms.catalogue import find_platform
from retroplay.platforms.drawing.canvas import CLEAR, Canvas, Mark
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import screen_for
from retroplay.platforms.video import sprites, vic
from retroplay.platforms.video.display import Frame
from retroplay.platforms.video.memory_layout import WIDE
from tests.support.screen_files import frame_in, one_to_one, recoiled

C64 = find_platform("c64")
SCREEN = screen_for(C64.display)
SAMPLES = Path(__file__).parents[2] / "samples" / "c64"
WHITE = 1
RED = 2
BLUE = 14


def sprite_of(pens, screen=SCREEN):
    pens = np.asarray(pens, np.int32)
    sprite = Canvas(screen, pens.shape[::-1])
    sprite.pixels[:] = pens
    return sprite.finished()


def noise(width, height, colours, seed=1):
    return np.random.default_rng(seed).choice(colours, (height, width))


def sprites_in(frame):
    return max(len(frame.memory[vic.SPRITES]) - 2, 0) // 71


def stripes():
    """A screen whose every cell already has its two colours."""
    canvas = Canvas(SCREEN)
    canvas.pixels[:, ::2] = 11
    return canvas


def test_random_memory_and_registers_show_as_on_a_model_of_the_chip():
    """The indices are what the m6569 of floooh/chips showed, with registers set line by line."""
    data = np.frombuffer(gzip.decompress((SAMPLES / "raster.bin.gz").read_bytes()), np.uint8)
    frame = Frame(C64.display, data[272:], border=tuple(data[:272].tolist()))
    indices = np.asarray(Image.open(SAMPLES / "raster.indices.png"))
    assert sprites_in(frame) > 40
    assert np.array_equal(frame.rgb(border=True), vic.COLODORE[indices])


@pytest.mark.parametrize("split", [96, 99])
def test_a_multicolour_picture_splits_the_screen_at_any_line(split):
    picture = noise(160, split, [0, WHITE, RED, BLUE])
    below = noise(320, 200 - split, [RED, BLUE])
    canvas = Canvas(SCREEN)
    canvas.blit(sprite_of(picture, SCREEN.multicolour))
    canvas.blit(sprite_of(below), 0, split)
    assert np.array_equal(canvas.frame().pens(), np.vstack([picture.repeat(2, axis=1), below]))


@pytest.mark.parametrize("seed", range(5))
def test_any_picture_that_the_chip_can_show_is_encoded_exactly(seed):
    memory = np.random.default_rng(seed).integers(0, 256, vic.SPRITES.start).astype(np.uint8)
    pens = C64.display.layout.decode(memory)
    multicolour = memory[vic.MODES, None] & 1 == 1
    ground = pens == memory[vic.BACKGROUNDS, None] & 15
    canvas = Canvas(SCREEN)
    canvas.pixels[:] = pens
    canvas.pixels |= np.where(multicolour, np.where(ground, int(Mark.GROUND), WIDE), 0)
    assert np.array_equal(canvas.frame().pens(), pens)


def test_no_drawing_can_break_the_limits_of_a_multicolour_line():
    canvas = Canvas(SCREEN)
    canvas.pixels[:] = noise(320, 200, range(16))
    canvas.blit(sprite_of(noise(1, 200, range(16)), SCREEN.multicolour))
    pens = canvas.frame().pens()
    cells = pens.reshape(25, 8, 40, 8).swapaxes(1, 2).reshape(1000, 64)
    assert np.array_equal(pens[:, ::2], pens[:, 1::2])
    assert max(len(set(cell) - {0}) for cell in cells.tolist()) == 3


def test_text_over_a_multicolour_picture_keeps_its_row_hires():
    canvas = Canvas(SCREEN)
    canvas.blit(Canvas(SCREEN.multicolour))
    canvas.text("Crisp", 9, 16, "white")
    (line,) = canvas.lettered
    frame = canvas.frame()
    assert np.flatnonzero(frame.memory[vic.MODES] == 0).tolist() == list(range(16, 24))
    assert np.array_equal(frame.pens()[16:24, 9 : line.rect.right] == WHITE, line.mask)


def test_a_raster_bar_crosses_the_border_with_more_colours_than_a_cell_holds():
    canvas = Canvas(SCREEN)
    inks = ("red", "green", "blue", "yellow", "cyan", "white")
    for line, ink in enumerate(inks, 8):
        canvas.fill(Rect(0, line, 320, 1), ink, mark=Mark.RASTER)
    whole = canvas.frame().rgb(border=True)
    assert (whole == whole[:, :1]).all()
    assert np.array_equal(whole[44:50, 0], vic.COLODORE[[2, 5, 14, 7, 3, 1]])
    assert np.count_nonzero(whole[:, 0].any(axis=1)) == len(inks)


def test_a_ground_is_a_fourth_colour_in_every_cell_and_leaves_the_border_alone():
    canvas = Canvas(SCREEN)
    canvas.fill(canvas.rect, "blue", mark=Mark.GROUND)
    picture = noise(160, 200, [CLEAR, 0, WHITE, RED])
    canvas.blit(sprite_of(picture, SCREEN.multicolour))
    assert np.array_equal(canvas.frame().pens()[:, ::2], np.where(picture == CLEAR, BLUE, picture))
    assert canvas.frame().border == (0,)


@pytest.mark.parametrize(
    ("pens", "used"),
    [
        (noise(24, 21, [CLEAR, RED]), 1),
        (noise(25, 21, [CLEAR, RED]), 2),
        (noise(24, 22, [CLEAR, RED]), 2),
        (noise(24, 21, [CLEAR, RED, BLUE, WHITE]), 3),
        (noise(12, 21, [CLEAR, RED, BLUE, WHITE]).repeat(2, axis=1), 1),
        (noise(12, 21, [CLEAR, RED, BLUE, WHITE, 7]).repeat(2, axis=1), 4),
        (noise(24, 21, [CLEAR, RED]).repeat(2, axis=0).repeat(2, axis=1), 1),
        (noise(12, 21, [CLEAR, RED, BLUE]).repeat(4, axis=1), 1),
    ],
)
def test_an_overlay_clashes_with_nothing_and_takes_the_sprites_that_it_needs(pens, used):
    canvas = stripes()
    canvas.overlay(sprite_of(pens), 101, 37)
    wanted = stripes()
    wanted.blit(sprite_of(pens), 101, 37)
    assert np.array_equal(canvas.frame().pens(), wanted.pixels)
    assert sprites_in(canvas.frame()) == used


def test_a_ninth_on_a_line_goes_into_the_bitmap_and_sprites_are_used_again_lower_down():
    canvas = stripes()
    dot = sprite_of([[WHITE]])
    for y in (10, 31):
        for x in range(9):
            canvas.overlay(dot, 16 * x, y)
    frame = canvas.frame()
    bitmap = Frame(C64.display, frame.memory[: vic.SPRITES.start]).pens()
    assert sprites_in(frame) == 16
    assert np.array_equal(bitmap[:, 8:], stripes().pixels[:, 8:])
    assert np.count_nonzero(frame.pens()[:, 8:] == WHITE) == 16


def test_no_table_can_show_a_ninth_sprite_on_a_line():
    dot = sprites.Shape(WHITE, False, False, False, b"\x80".ljust(63, b"\0"))
    table = sprites.table((0, 0), [sprites.Use(n, 24 + 8 * n, 60, dot) for n in range(20)])
    memory = np.append(Canvas(SCREEN).frame().memory, np.frombuffer(table, np.uint8))
    assert np.count_nonzero(Frame(C64.display, memory).pens()) == 8


@pytest.mark.parametrize("seed", range(8))
def test_a_crowd_keeps_its_order_whether_in_sprites_or_in_the_bitmap(seed):
    """With two colours in all, the bitmap loses nothing, so the picture must be exact."""
    random = Random(seed)
    sizes = [(random.randrange(1, 50), random.randrange(1, 50)) for _ in range(6)]
    arts = [sprite_of(noise(*size, [CLEAR, 0, WHITE])) for size in sizes]
    canvas = Canvas(SCREEN)
    wanted = Canvas(SCREEN)
    for _ in range(60):
        placed = random.choice(arts), random.randrange(-60, 340), random.randrange(-60, 220)
        canvas.overlay(*placed)
        wanted.blit(*placed)
    assert sprites_in(canvas.frame()) > 4
    assert np.array_equal(canvas.frame().pens(), wanted.pixels)


def test_a_dialog_hides_the_sprites_beneath_it():
    canvas = Canvas(SCREEN)
    canvas.overlay(sprite_of([[WHITE]]), 20, 20)
    canvas.overlay(sprite_of([[WHITE]]), 200, 20)
    canvas.cover(Rect(0, 0, 64, 64))
    canvas.fill(Rect(0, 0, 64, 64), "black")
    assert np.argwhere(canvas.frame().pens()).tolist() == [[20, 200]]


@pytest.mark.parametrize(("exact", "near"), [(".art", ".koa"), (".koa", ".art")])
def test_a_screen_file_is_exact_or_says_that_it_is_the_nearest(exact, near, tmp_path):
    canvas = Canvas(SCREEN)
    if exact == ".art":
        canvas.blit(sprite_of(noise(320, 200, [RED, BLUE])))
    else:
        canvas.blit(sprite_of(noise(160, 200, [0, RED, BLUE]), SCREEN.multicolour))
    frame = canvas.frame()
    assert native_suffix(C64, frame) == exact
    assert write_screenshot(frame, C64, tmp_path / f"a{exact}").note == ""
    assert one_to_one(frame.rgb(), recoiled(tmp_path / f"a{exact}", (200, 320)))
    assert near in write_screenshot(frame, C64, tmp_path / f"a{near}").note
    assert 0.6 < (frame_in(tmp_path / f"a{near}").pens() == frame.pens()).mean() < 1


def test_a_koala_file_takes_in_sprites_and_finds_the_background_that_holds_them(tmp_path):
    canvas = Canvas(SCREEN)
    canvas.fill(canvas.rect, "blue")
    canvas.overlay(sprite_of(noise(12, 21, [CLEAR, RED, 5, WHITE]), SCREEN.multicolour), 40, 40)
    assert write_screenshot(canvas.frame(), C64, tmp_path / "a.koa").note == ""
    assert np.array_equal(frame_in(tmp_path / "a.koa").pens(), canvas.frame().pens())


def test_a_program_is_warned_of_a_screen_file_that_differs(tmp_path):
    play = retroplay.start("eye", "c64", seed=1)
    assert play.screen().shape == (200, 320, 3)
    with pytest.warns(UserWarning, match="nearest picture"):
        play.screenshot(tmp_path / "eye.koa")
