"""No two letters or digits of a font look alike."""

from itertools import combinations
from string import ascii_lowercase, ascii_uppercase, digits

import numpy as np
import pytest

from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.platforms.drawing.faces import traced
from retroplay.platforms.drawing.lettering import FONTS, set_in

LEAST_DIFFERENCE = 2
"""In pixels. With one, K read as H and "PICK" as "PICH"."""


def difference(one, other):
    """Count the pixels that differ when two glyphs are laid on one another, left edges together."""
    height, width = min(len(one), len(other)), min(one.shape[1], other.shape[1])
    shared = np.count_nonzero(one[:height, :width] & other[:height, :width])
    return int(np.count_nonzero(one) + np.count_nonzero(other) - 2 * shared)


def look_alikes(glyphs, least):
    return [a + b for a, b in combinations(glyphs, 2) if difference(glyphs[a], glyphs[b]) < least]


def glyphs_of(font):
    has_small_letters = difference(set_in("a", font), set_in("A", font)) > 0
    return {
        letter: set_in(letter, font)
        for letter in ascii_uppercase + digits + ascii_lowercase * has_small_letters
    }


@pytest.mark.parametrize("font", FONTS)
def test_no_two_letters_of_a_text_font_are_alike(font):
    assert look_alikes(glyphs_of(font), LEAST_DIFFERENCE) == []


@pytest.mark.parametrize("font", FONTS)
def test_k_has_its_arms_and_does_not_read_as_h(font):
    glyphs = glyphs_of(font)
    assert glyphs["K"].shape[1] >= 4
    assert difference(glyphs["K"], glyphs["H"]) >= 5


@pytest.mark.parametrize("platform", TITLES)
def test_no_two_letters_of_a_heading_are_alike(platform):
    display = find_platform(platform).display
    for face in (display.style.heading, display.style.figures):
        glyphs = {
            letter: traced(letter, face, display.pixel_aspect) > 0.4
            for letter in ascii_uppercase + digits
        }
        assert look_alikes(glyphs, 2 * LEAST_DIFFERENCE) == []


def test_the_regular_font_keeps_accents_however_they_are_typed():
    letters = "eèéêëěEÈÉÊËaåãäAÅÄiíïcçčnñoöøsšşlłuüű"
    assert look_alikes({letter: set_in(letter, "regular") for letter in letters}, 1) == []
    assert np.array_equal(set_in("Zoe\N{COMBINING DIAERESIS}", "regular"), set_in("Zoë", "regular"))
