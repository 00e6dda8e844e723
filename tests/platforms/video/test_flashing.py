"""Flashing happens only where the hardware has it, in the hardware's way and at its rate."""

from itertools import groupby

import numpy as np
import pytest

from retroplay.platforms.catalogue import find_platform
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.screen import screen_for
from retroplay.platforms.video.display import Frame

RED, CYAN, BLUE, YELLOW = [255, 0, 0], [0, 255, 255], [0, 0, 255], [255, 255, 0]


def white_screen(platform, mark):
    canvas = Canvas(screen_for(find_platform(platform).display, (("black", 0), ("white", 0))))
    canvas.fill(canvas.rect, "white", mark=mark)
    return canvas.frame()


def test_bit_7_of_a_spectrum_attribute_swaps_ink_and_paper_in_that_cell_alone():
    memory = np.zeros(6912, np.uint8)
    memory[:2] = 0b10000000
    memory[6144:6146] = 0b11_110_001, 0b01_110_001  # bright blue on yellow, with and without FLASH
    frame = Frame(find_platform("spectrum").display, memory)
    assert frame.rgb()[0, [0, 1, 8, 9]].tolist() == [BLUE, YELLOW, BLUE, YELLOW]
    assert frame.rgb(flashed=True)[0, [0, 1, 8, 9]].tolist() == [YELLOW, BLUE, BLUE, YELLOW]


def test_the_bbcs_colour_9_alternates_red_and_cyan_while_colour_1_stays_red():
    memory = np.zeros(20480, np.uint8)
    memory[0] = 0b10000011  # the left pixel's bits are 7, 5, 3 and 1
    frame = Frame(find_platform("bbc").display, memory)
    assert frame.rgb()[0, :2].tolist() == [RED, RED]
    assert frame.rgb(flashed=True)[0, :2].tolist() == [CYAN, RED]


@pytest.mark.parametrize(("platform", "phase_ms"), [("spectrum", 320), ("bbc", 500)])
def test_a_phase_lasts_16_frames_on_the_spectrum_and_half_a_second_on_the_bbc(platform, phase_ms):
    display = find_platform(platform).display
    phases = [
        (flashed, len(list(run)))
        for flashed, run in groupby(map(display.flashed, range(5 * phase_ms)))
    ]
    assert phases[:4] == [
        (flashed, pytest.approx(phase_ms, abs=1)) for flashed in (False, True, False, True)
    ]


@pytest.mark.parametrize(
    "platform", ["spectrum", "bbc", "c64", "cpc", "st", "archimedes", "pocketpc"]
)
def test_a_flashing_mark_flashes_only_on_the_spectrum_and_the_bbc(platform):
    plain, marked = white_screen(platform, Mark.PLAIN), white_screen(platform, Mark.FLASHING)
    can_flash = platform in ("spectrum", "bbc")
    assert np.array_equal(marked.rgb(), plain.rgb())
    assert np.array_equal(marked.rgb(flashed=True), plain.rgb()) != can_flash
    assert (plain.flashes, marked.flashes) == (False, can_flash)
    assert any(map(marked.display.flashed, range(2000))) == can_flash
