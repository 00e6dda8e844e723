"""MODE 7 is decoded from teletext codes, as jsbeeb's model of the chip does it."""

import numpy as np
import pytest

from retroplay.media.screenshots import write_screenshot
from retroplay.platforms.catalogue import find_platform
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.masks import drawn
from retroplay.platforms.drawing.pointer import draw_pointer
from retroplay.platforms.drawing.screen import screen_for
from retroplay.platforms.machines.bbc.models import MODE_2, MODE_7
from retroplay.platforms.video import teletext
from retroplay.platforms.video.teletext import BLUE, RED, TEXT, YELLOW, TeletextPage, cells
from tests.judges.emulators import jsbeeb_teletext
from tests.support.screen_files import frame_in

CONTROLS = np.arange(128, 160)
BLOCKS = np.r_[160:192, 224:256]


def random_page(seed, controls, characters):
    random = np.random.default_rng(seed)
    codes = random.choice(characters, (25, 40))
    codes = np.where(random.random((25, 40)) < 0.4, random.choice(controls, (25, 40)), codes)
    codes[:, 0] = teletext.MOSAIC + RED
    return codes.astype(np.uint8).ravel()


def by_cell(pens):
    return pens.reshape(25, 10, 40, -1).swapaxes(1, 2)


def showing(page):
    canvas = Canvas(screen_for(MODE_2))
    canvas.teletext = page
    return canvas


@pytest.mark.parametrize("seed", range(2))
def test_random_blocks_and_codes_show_as_in_jsbeeb(seed, tmp_path):
    codes = random_page(seed, CONTROLS[8:], BLOCKS)
    ours = by_cell(MODE_7.layout.decode(codes))
    theirs = by_cell(jsbeeb_teletext(codes, tmp_path))
    assert np.array_equal(ours[..., [0, 1, 3, 4]], theirs[..., [0, 4, 9, 12]])


def test_random_text_has_the_colours_that_it_has_in_jsbeeb(tmp_path):
    codes = random_page(2, CONTROLS, np.frombuffer(b"ABDEHbdhk08 ", np.uint8))
    ours = by_cell(MODE_7.layout.decode(codes)).reshape(1000, -1)
    theirs = by_cell(jsbeeb_teletext(codes, tmp_path)).reshape(1000, -1)
    assert list(map(set, ours.tolist())) == [set(cell) - {-1} for cell in theirs.tolist()]


def test_a_page_is_the_frame_and_its_words_can_be_read():
    page = TeletextPage()
    page.write(
        2, 0, TEXT + BLUE, teletext.NEW_BACKGROUND, teletext.DOUBLE_HEIGHT, TEXT + YELLOW, "H"
    )
    page.mosaic(5, 0, RED, drawn("#. .. .#"))
    pens = showing(page).frame().pens()
    assert pens.shape == (250, 240)
    assert set(pens[20:40, 6:].flat) == {BLUE, YELLOW}
    assert np.count_nonzero(pens[20:40, 24] == YELLOW) == 14
    assert page.codes[5, :2].tolist() == [145, 160 + 1 + 64]
    assert showing(page).written == [("H", cells(2, 4, rows=2))]


def test_flashing_text_vanishes_and_steady_text_stays():
    page = TeletextPage()
    page.write(0, 0, teletext.FLASH, "A", teletext.STEADY, "A")
    frame = showing(page).frame()
    assert frame.pens()[:, 6:12].any()
    assert not frame.pens(flashed=True)[:, 6:12].any()
    assert np.array_equal(frame.pens(flashed=True)[:, 18:24], frame.pens()[:, 6:12])


def test_the_pointer_is_the_cursor_and_a_dialog_puts_the_page_away():
    page = TeletextPage()
    canvas = showing(page)
    draw_pointer(canvas, *cells(3, 7).centre)
    assert np.argwhere(canvas.frame().pens()).tolist() == [[39, x] for x in range(42, 48)]
    assert not showing(page).frame().pens().any()
    canvas.cover(canvas.rect)
    assert canvas.frame().display is MODE_2


def test_a_page_is_saved_as_the_nearest_mode_2_screen_with_a_note(tmp_path):
    page = TeletextPage()
    page.write(10, 0, TEXT + BLUE, teletext.NEW_BACKGROUND)
    written = write_screenshot(showing(page).frame(), find_platform("bbc"), tmp_path / "a.bb2")
    assert "nearest" in written.note
    pens = frame_in(tmp_path / "a.bb2").pens()
    assert (pens[103:113, 4:] == BLUE).all()
    assert np.count_nonzero(pens) == 10 * 156
