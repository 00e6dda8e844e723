"""The BBC Micro's loading sequences: CHAIN"" for a tape, and SHIFT-BREAK for a disc.

MODE 7, the teletext mode, is drawn as a bitmap.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial

from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.loading.disc_drive import DiscDrive, Mechanism
from retroplay.platforms.loading.stages import (
    BOOT_SECONDS,
    PICTURE_SECONDS,
    Job,
    Stage,
    still,
    typed,
)
from retroplay.platforms.loading.system_screen import SystemFont, SystemScreen, partly_loaded
from retroplay.platforms.loading.tape_deck import TapeDeck
from retroplay.platforms.sound.notes import effect
from retroplay.platforms.video.display import Frame
from retroplay.platforms.video.linear import LinearLayout

_WHITE = 7
_BOOT_BEEPS = effect("B2:220@7 C5:200@7")
_DRIVE = Mechanism(256, 10, 8000)


def stages(job: Job) -> Iterator[Stage]:
    filing_system = ("Acorn DFS", "") if job.medium == "disc" else ()
    banner = ("", "BBC Computer 32K", "", *filing_system, "BASIC", "")
    beeps = partial(job.platform.chip.blocks, _BOOT_BEEPS)
    yield still(_text(job, (*banner, ">")), BOOT_SECONDS, beeps)
    picture = job.picture()
    if job.medium == "tape":
        yield from typed('CHAIN""', lambda keys: _text(job, (*banner, f">{keys}")))
        yield _tape(job, (*banner, '>CHAIN""', "Searching", ""))
    else:
        drive = DiscDrive(job, _DRIVE)
        boot = next(
            (entry.data for entry in job.image().entries if entry.name.endswith("!BOOT")), b""
        )
        command = boot.split(b"\r")[0].decode("ascii", "replace")
        yield still(_text(job, ()), 0.15, partial(job.platform.chip.blocks, effect("C5:200@7")))
        yield still(_text(job, (*banner, f">{command}", "")), 0.45)
        yield Stage(
            drive.seconds,
            lambda at: partly_loaded(picture, drive.arrived(at, len(picture.memory))),
            drive.sound,
        )
    yield still(picture, PICTURE_SECONDS)


def _text(job: Job, lines: tuple[str, ...]) -> Frame:
    """A text screen in MODE 7, or in MODE 4 with the player's ROM, which has no teletext font."""
    if job.rom_font:
        font = SystemFont("bbc/font.txt", job.rom_font)
        layout = LinearLayout(320, 256, 1)
        border = (24, 16)
    else:
        font = SystemFont("bbc/teletext_font.txt", None, 6, 10)
        layout = LinearLayout(240, 250, 1)
        border = (18, 19)
    display = job.platform.display
    aspect = display.pixel_aspect * display.layout.width / layout.width
    screen = SystemScreen(
        replace(display, layout=layout, pixel_aspect=aspect, border=border, flash_frames=0), 0
    )
    if lines:
        cursor = screen.print(font, lines, _WHITE)
        screen.fill(Rect(cursor.x, cursor.bottom - 1, cursor.width, 1), _WHITE)
    return screen.frame()


def _tape(job: Job, above: tuple[str, ...]) -> Stage:
    """The tape loading: the block counter, and then the picture as its bytes arrive."""
    picture = job.picture()
    deck = TapeDeck(job, picture.memory.tobytes())

    @lru_cache(maxsize=2)
    def counted(counter: str, in_mode_2: bool) -> Frame:
        if not in_mode_2:
            return _text(job, (*above, "Loading", "", counter) if counter else above)
        screen = SystemScreen(picture.display, 0)
        screen.write(
            SystemFont("bbc/font.txt", job.rom_font), counter, 0, len(screen.pens) - 8, _WHITE
        )
        return screen.frame()

    def frame(seconds: float) -> Frame:
        headers = deck.headers(seconds)
        arrived = deck.arrived(seconds)
        counter = f"{headers[-1].name:<10} {headers[-1].block:02X}" if headers else ""
        return (
            partly_loaded(picture, arrived, counted(counter, True).memory)
            if arrived
            else counted(counter, False)
        )

    return Stage(deck.seconds, frame, deck.sound)
