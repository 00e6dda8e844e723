"""The three ZX Spectrums: the 48K, the 128K and the +3."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from retroplay.platforms.input.controls import DIRECTIONS, STICK, TYPING, Controls
from retroplay.platforms.machines.spectrum.style import STYLE
from retroplay.platforms.platform import Medium, Platform
from retroplay.platforms.sound.ay import Ay
from retroplay.platforms.sound.beeper import Beeper, BeeperAnd
from retroplay.platforms.video.attributes import AttributeLayout
from retroplay.platforms.video.colours import ColourList
from retroplay.platforms.video.display import Display


class BootMenu(NamedTuple):
    """The menu that a 128K model shows when switched on. Its first choice loads a program."""

    title: str
    choices: tuple[str, ...]
    notices: tuple[str, ...]
    """The lines at the foot of the screen."""
    tape_prompt: tuple[str, ...]
    """The lines under the loader's bar while it waits for a tape."""


@dataclass(frozen=True, eq=False)
class Spectrum(Platform):
    """A model of the Spectrum."""

    boot_menu: BootMenu | None = None
    """None for a model that starts in BASIC."""


def _colour(number: int) -> tuple[int, ...]:
    level = 0xFF if number & 8 else 0xCD
    return tuple(level * (number >> bit & 1) for bit in (1, 2, 0))


DISPLAY = Display(
    layout=AttributeLayout(),
    colours=ColourList(16, _colour),
    pixel_aspect=1.05,
    style=STYLE,
    border=(48, 48),
    frame_hz=50.08,
    television=True,
    cell=(8, 8),
    colours_a_cell=2,
    flash_frames=16,
    # Each ink is one hue and black, so that a cell can hold all its shades.
    inks={
        "white": "0/7 7 15 15 15",
        "grey": "0 0/7 7 7 7",
        "slate": "0 0 0/7 0/7 7",
        "ivory": "0/7 7 15 15 15",
        "brass": "0 0/6 6 6 14",
        "red": "0/2 2 10 10 10",
        "orange": "0 0/6 0/14 0/14 14",
        "yellow": "0/6 6 14 14 14",
        "green": "0/4 4 4 12 12",
        "forest": "0 0 0 0/4 4",
        "cyan": "0/5 5 13 13 13",
        "blue": "0/1 1 9 9 9",
        "navy": "0 0/1 9 9 9",
        "night": "0 0 0 0 1",
        "mauve": "0 0/3 0/11 0/11 11",
        "pink": "0/3 3 11 11 11",
    },
)

SPECTRUM = Spectrum(
    name="spectrum",
    year=1982,
    display=DISPLAY,
    controls=Controls(
        legends={"CAPS_SHIFT+SPACE": "BREAK", "CAPS_SHIFT": "CAPS", "SYMBOL_SHIFT": "SYM"},
        keys=(*TYPING, "RETURN", "CAPS_SHIFT", "SYMBOL_SHIFT", *STICK),
        cursor_keys=("7", "6", "5", "8"),
        break_key="CAPS_SHIFT+SPACE",
    ),
    chip=Beeper(3_500_000),
    media=(Medium("tape", ".tap", 'type LOAD ""'),),
)
"""ZX Spectrum 48K, with a Kempston joystick. Not modelled: the Z80, contention and key ghosting."""


SPECTRUM_128 = replace(
    SPECTRUM,
    name="spectrum128",
    year=1985,
    display=replace(DISPLAY, pixel_aspect=1.04, frame_hz=50.02),
    chip=BeeperAnd(Beeper(3_546_900), Ay(1_773_400)),
    media=(Medium("tape", ".tap", "choose Tape Loader in the menu"),),
    boot_menu=BootMenu(
        "128",
        ("Tape Loader", "128 BASIC", "Calculator", "48 BASIC", "Tape Tester"),
        ("© 1986 Sinclair Research Ltd",),
        ("", "To cancel - press BREAK twice"),
    ),
)
"""ZX Spectrum 128K. Not modelled: the second screen, the keypad, and all that the 48K lacks."""


PLUS_3 = replace(
    SPECTRUM_128,
    name="plus3",
    year=1987,
    controls=replace(SPECTRUM_128.controls, cursor_keys=DIRECTIONS),
    media=(
        Medium("disc", ".dsk", "choose Loader in the menu"),
        Medium("tape", ".tap", "choose Loader in the menu, with no disc in the drive"),
    ),
    boot_menu=BootMenu(
        "128 +3",
        ("Loader", "+3 BASIC", "Calculator", "48 BASIC"),
        ("©1982, 1986, 1987 Amstrad Plc.", "Drives A: and M: available."),
        ("Insert tape and press PLAY", "To cancel - press BREAK twice"),
    ),
)
"""ZX Spectrum +3. Not modelled: its sticks' doubling as digit keys, and all that the 128K lacks."""

MODELS = (SPECTRUM, SPECTRUM_128, PLUS_3)
