"""ZX Spectrum 128K. Not modelled: the second screen, the keypad, and all that the 48K model lacks."""

from dataclasses import replace

from retroplay.platforms import spectrum
from retroplay.platforms.sound.ay import Ay
from retroplay.platforms.sound.beeper import Beeper, BeeperAnd

PLATFORM = replace(
    spectrum.PLATFORM,
    name="spectrum128",
    year=1985,
    display=replace(spectrum.DISPLAY, frame_hz=50.02),
    chip=BeeperAnd(Beeper(3_546_900), Ay(1_773_400)),
)
