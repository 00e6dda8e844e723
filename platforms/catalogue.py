"""The list of machines, and how to find one by name.

Listing the machines must not import them, because that would add numpy to every command's start-up.
"""

import re
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, Literal, NamedTuple

from retroplay.errors import known_name

if TYPE_CHECKING:
    from retroplay.platforms.platform import Platform


class Machine(NamedTuple):
    title: str
    short_title: str
    year: int
    """The same as its model's, so that the launcher need not import every model."""
    family: str
    """The folder in `machines/` that holds the machine's model."""


MACHINES = {
    "bbc": Machine("BBC Micro", "BBC", 1981, "bbc"),
    "spectrum": Machine("ZX Spectrum 48K", "ZX 48K", 1982, "spectrum"),
    "spectrum128": Machine("ZX Spectrum 128K", "ZX 128K", 1985, "spectrum"),
    "plus3": Machine("ZX Spectrum +3", "ZX +3", 1987, "spectrum"),
    "c64": Machine("Commodore 64", "C64", 1982, "c64"),
    "cpc": Machine("Amstrad CPC", "CPC", 1984, "cpc"),
    "st": Machine("Atari ST", "Atari ST", 1985, "st"),
    "archimedes": Machine("Acorn Archimedes", "Archimedes", 1987, "archimedes"),
    "pocketpc": Machine("Pocket PC", "Pocket PC", 2000, "pocketpc"),
}
TITLES = {name: machine.title for name, machine in MACHINES.items()}

_OTHER_NAMES = {
    "bbc": "beeb bbcb",
    "spectrum": "zx zx48 zxspectrum spectrum48 spectrum48k zxspectrum48 speccy sinclair 48 48k",
    "spectrum128": "zx128 spectrum128k zxspectrum128 128 128k",
    "plus3": "+3 spectrum+3 spectrumplus3 zxplus3",
    "c64": "commodore cbm64 64",
    "cpc": "amstrad cpc464 cpc6128 464 6128",
    "st": "atari",
    "archimedes": "arc archie riscos",
    "pocketpc": "ppc ipaq",
}
"""What else people call each machine, besides its titles, without spaces."""


def _bare(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.lower())


def machine_name(given: object) -> str:
    """The name of the machine that a person means, such as "cpc" for "Amstrad", or a UsageError."""
    for name, machine in MACHINES.items():
        spellings = name, machine.title, machine.short_title, *_OTHER_NAMES.get(name, "").split()
        if isinstance(given, str) and _bare(given) in map(_bare, spellings):
            return name
    return known_name(given, MACHINES, "platform")


def next_name(name: str, step: int = 1) -> str:
    """The name of the machine `step` rows on in the list, wrapping round at the end."""
    names = list(MACHINES)
    return names[(names.index(name) + step) % len(names)]


def find_platform(name: "str | Platform") -> "Platform":
    """The machine of that name, or the caller's own `Platform` if the games fit its screen."""
    from retroplay.platforms.platform import Platform
    from retroplay.platforms.video.least_screen import check_screen

    if isinstance(name, Platform):
        check_screen(name.display, name.name)
        return name
    return _model(machine_name(name))


def family_module(
    platform: "Platform", name: Literal["keyboard", "loader", "screen_file"]
) -> ModuleType | None:
    """An optional module of the machine's folder, or None if the machine has none of that name."""
    path = f"retroplay.platforms.machines.{platform.family}.{name}"
    return import_module(path) if platform.family and find_spec(path) else None


@cache
def _model(name: str) -> "Platform":
    from dataclasses import replace

    title, _, _, family = MACHINES[name]
    module = import_module(f"retroplay.platforms.machines.{family}.models")
    model: Platform = next(model for model in module.MODELS if model.name == name)
    return replace(model, title=title, family=family)
