"""The Commodore 64's loading sequences: Shift + Run/Stop, or LOAD"*",8 and RUN for a disc."""

from collections.abc import Iterator

from retroplay.platforms.loading.disc_drive import DiscDrive, Mechanism
from retroplay.platforms.loading.stages import (
    BOOT_SECONDS,
    PICTURE_SECONDS,
    Job,
    Stage,
    still,
    typed,
)
from retroplay.platforms.loading.system_screen import SystemFont, SystemScreen
from retroplay.platforms.loading.tape_deck import TapeDeck
from retroplay.platforms.machines.c64.models import HIRES
from retroplay.platforms.video.display import Frame

_BLUE = 6
_LIGHT_BLUE = 14
_BANNER = (
    "",
    "    **** COMMODORE 64 BASIC V2 ****",
    "",
    " 64K RAM SYSTEM  38911 BASIC BYTES FREE",
    "",
    "READY.",
)
_BITMAP_BYTES = 8000
_DRIVE = Mechanism(256, 21, 400)
_FOUND_SECONDS = {False: 0.6, True: 6.0}


def stages(job: Job) -> Iterator[Stage]:
    font = SystemFont("c64/font.txt", job.rom_font)

    def text(*lines: str, cursor: bool = False) -> Frame:
        screen = SystemScreen(HIRES, _BLUE, _LIGHT_BLUE)
        place = screen.print(font, (*_BANNER, *lines), _LIGHT_BLUE)
        if cursor:
            screen.fill(place, _LIGHT_BLUE)
        return screen.frame()

    yield still(text("", cursor=True), BOOT_SECONDS)
    if job.medium == "tape":
        asked = ("LOAD", "", "PRESS PLAY ON TAPE")
        yield still(text(*asked), 0.4)
        deck = TapeDeck(job, job.picture().memory[:_BITMAP_BYTES].tobytes())
        name = next((header.name for header in deck.headers(deck.seconds)), "")
        found = text(*asked, "OK", "", "SEARCHING", f"FOUND {name.upper()}")
        yield _tape(deck, found, _FOUND_SECONDS[job.real_time])
    else:
        command = 'LOAD"*",8'
        drive = DiscDrive(job, _DRIVE, quick_seconds=1.4)
        yield from typed(command, lambda keys: text(keys, cursor=True))
        searching = text(command, "", "SEARCHING FOR *")
        loading = (command, "", "SEARCHING FOR *", "LOADING")
        busy = text(*loading)
        yield Stage(
            drive.seconds, lambda seconds: searching if seconds < 0.5 else busy, drive.sound
        )
        yield from typed("RUN", lambda keys: text(*loading, "READY.", keys, cursor=True))
    yield still(job.picture(), PICTURE_SECONDS)


def _tape(deck: TapeDeck, found: Frame, found_seconds: float) -> Stage:
    """The tape loading. The ROM blanks the screen, and shows it only to name the file."""
    blank = SystemScreen(HIRES, _LIGHT_BLUE, _LIGHT_BLUE).frame()

    def frame(seconds: float) -> Frame:
        return (
            found if deck.headers(seconds) and not deck.headers(seconds - found_seconds) else blank
        )

    return Stage(deck.seconds, frame, deck.sound)
