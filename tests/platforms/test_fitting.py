"""Fitting a picture to each kind of screen."""

from itertools import combinations

import numpy as np
import pytest

from retroplay.platforms.catalogue import find_platform
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.fitting import fitted
from retroplay.platforms.drawing.screen import screen_for
from retroplay.platforms.video.dithering import errors, light_of
from retroplay.platforms.video.memory_layout import PEN_BITS
from retroplay.platforms.video.vic import BACKGROUNDS, COLODORE

FAMILIES = ["bbc", "spectrum", "c64", "cpc", "st", "archimedes", "pocketpc"]


def screen_of(name, tones=()):
    return screen_for(find_platform(name).display, tones).multicolour


def noise(screen):
    return np.random.default_rng(2).integers(0, 256, (screen.height, screen.width, 3))


@pytest.mark.parametrize("name", FAMILIES)
def test_the_hardware_holds_all_that_was_fitted(name):
    screen = screen_of(name, (("red", 0), ("blue", 1)))
    canvas = fitted(noise(screen) * [1, 1, 0], screen)
    frame = canvas.frame()
    assert (frame.rgb() == screen.palette.rgb(canvas.pixels & PEN_BITS)).all()
    assert not frame.flashes


@pytest.mark.parametrize("name", ["spectrum", "cpc", "archimedes", "pocketpc"])
def test_a_dither_follows_a_ramp_more_closely_than_flat_colours_do(name):
    screen = screen_of(name)
    ramp = np.linspace(0, 255, screen.height)[:, None, None] + np.zeros((screen.width, 3))

    def error(dither):
        shown = fitted(ramp, screen, dither=dither).frame().rgb()
        bands = (light_of(shown) - light_of(ramp)).reshape(screen.height // 4, -1, 3)
        return np.abs(bands.mean(axis=1)).mean()

    assert error(dither=True) < 0.7 * error(dither=False)


def test_no_other_colours_would_suit_a_spectrums_cell_better():
    screen = screen_of("spectrum")
    rgb = noise(screen)
    shown = fitted(rgb, screen, dither=False).frame().rgb()
    palette = light_of(screen.display.colours.rgb)
    pairs = [*combinations(range(8), 2), *combinations(range(8, 16), 2)]
    for corner in range(0, 192, 8):
        cell = np.s_[corner : corner + 8, corner : corner + 8]
        wanted = light_of(rgb[cell]).reshape(-1, 3)
        least = errors(palette, wanted)[np.array(pairs)].min(axis=1).sum(axis=1).min()
        ours = errors(light_of(shown[cell]).reshape(-1, 3), wanted).trace()
        assert ours == pytest.approx(least, rel=1e-4)


def test_a_c64_finds_the_only_background_that_works_though_it_is_rare():
    numbers = np.ones((200, 160), int)
    numbers[0, :12] = [9, 1, 2, 3, 9, 1, 4, 5, 9, 6, 7, 8]
    numbers[1:8, 8:12] = 6
    whole = Canvas(screen_for(find_platform("c64").display))
    whole.blit(fitted(COLODORE[numbers], screen_of("c64")))
    frame = whole.frame()
    assert (frame.pens()[:, ::2] == numbers).all()
    assert set(frame.memory[BACKGROUNDS]) == {9}


def test_registers_can_be_left_for_other_drawing():
    screen = screen_of("st")
    assert len(np.unique(fitted(noise(screen) // 2, screen, colours=5).pixels)) in (4, 5)


def test_a_small_patch_of_another_hue_gets_a_register():
    screen = screen_of("st")
    rgb = noise(screen) * [0, 1, 1] // 2
    rgb[:12, :12] = (255, 0, 0)
    assert (fitted(rgb, screen).frame().rgb()[:12, :12] == (255, 0, 0)).all()
