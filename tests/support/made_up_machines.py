"""Machines that never existed, to show that games ask what a screen can do, never its name."""

import pytest

from retroplay.platforms.catalogue import TITLES
from retroplay.platforms.input.controls import STICK, TYPING, Controls
from retroplay.platforms.platform import Platform
from retroplay.platforms.sound.pcm import Pcm
from retroplay.platforms.video.bitplanes import BitplaneLayout
from retroplay.platforms.video.colours import ColourList, DirectColour
from retroplay.platforms.video.display import Display
from retroplay.platforms.video.linear import LinearLayout

SIXTY_FOUR = ColourList(64, lambda number: tuple(85 * (number >> shift & 3) for shift in (4, 2, 0)))


def machine(name, display):
    return Platform(name, 1986, display, Controls(keys=(*TYPING, *STICK)), Pcm())


WIDE = machine("wide", Display(LinearLayout(160, 256, 1), SIXTY_FOUR, pixel_aspect=2))
TALL = machine("tall", Display(LinearLayout(240, 320, 4), DirectColour((8, 8, 8)), pixel_aspect=1))
ROOMY = machine(
    "roomy", Display(BitplaneLayout(352, 240, 5), SIXTY_FOUR, pixel_aspect=1, registers=32)
)
IMAGINARY = (WIDE, TALL, ROOMY)
EVERY_SCREEN = [*TITLES, *(pytest.param(machine, id=machine.name) for machine in IMAGINARY)]
