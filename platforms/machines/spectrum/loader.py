"""The Spectrums' loading sequences: LOAD "" on the 48K, and the 128K's and +3's boot menus."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial

import numpy as np

from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.loading.disc_drive import DiscDrive, Mechanism
from retroplay.platforms.loading.stages import BOOT_SECONDS, PICTURE_SECONDS, Job, Stage, still
from retroplay.platforms.loading.system_screen import SystemFont, SystemScreen, partly_loaded
from retroplay.platforms.loading.tape_deck import TapeDeck
from retroplay.platforms.machines.spectrum.models import BootMenu, Spectrum
from retroplay.platforms.sound.notes import effect
from retroplay.platforms.video.attributes import BITMAP_BYTES
from retroplay.platforms.video.display import Frame

_BLACK = 0
_BLUE = 1
_RED = 2
_GREEN = 4
_CYAN = 5
_YELLOW = 6
_WHITE = 7
_BRIGHT = 8
_LINE_SECONDS = 224 / 3_500_000
_FOOT = 184
_LOADER_BAR = Rect(0, 168, 256, 8)
_HEADINGS = ("Program", "Number array", "Character array", "Bytes")
_CLICK = effect("C7:10@4")
_DRIVE = Mechanism(512, 9, 4600)


def stages(job: Job) -> Iterator[Stage]:
    font = SystemFont("spectrum/font.txt", job.rom_font)
    click = partial(job.platform.chip.blocks, _CLICK)
    menu = job.platform.boot_menu if isinstance(job.platform, Spectrum) else None
    if menu:
        yield still(_menu(job, font, menu), 2 * BOOT_SECONDS)
    else:
        yield still(_foot(job, font, "© 1982 Sinclair Research Ltd"), BOOT_SECONDS)
        for line in ("LOAD ", 'LOAD "', 'LOAD ""'):
            yield still(_foot(job, font, line, cursor="L"), 0.17, click)
    picture = job.picture()
    cleared = np.where(np.arange(len(picture.memory)) < BITMAP_BYTES, 0, _WHITE).astype(np.uint8)
    if job.medium == "tape":
        yield _tape(job, font, menu, replace(picture, memory=cleared))
    else:
        yield still(_waiting(job, font, menu), BOOT_SECONDS)
        drive = DiscDrive(job, _DRIVE, quick_seconds=1.9)
        yield Stage(
            drive.seconds,
            lambda at: partly_loaded(picture, drive.arrived(at, len(cleared)), cleared),
            drive.sound,
        )
    yield still(picture, PICTURE_SECONDS)


def _foot(job: Job, font: SystemFont, line: str, cursor: str = "") -> Frame:
    """A BASIC screen with one line at the bottom, and optionally the inverse cursor after it."""
    screen = SystemScreen(job.platform.display, _WHITE, _WHITE)
    screen.write(font, line, 0, _FOOT, _BLACK)
    if cursor:
        screen.fill(Rect(8 * len(line), _FOOT, 8, 8), _BLACK)
        screen.write(font, cursor, 8 * len(line), _FOOT, _WHITE)
    return screen.frame()


def _menu(job: Job, font: SystemFont, menu: BootMenu) -> Frame:
    """The boot menu, with its first choice selected."""
    title, choices, notices, _ = menu
    screen = SystemScreen(job.platform.display, _WHITE, _WHITE)
    box = Rect(56, 56, 112, 8 * len(choices) + 16)
    screen.fill(box, _WHITE | _BRIGHT)
    screen.fill(Rect(box.x, box.y + 8, box.width, 8), _CYAN | _BRIGHT)
    for edge in (
        box._replace(width=1),
        Rect(box.right - 1, box.y, 1, box.height),
        Rect(box.x, box.bottom - 1, box.width, 1),
    ):
        screen.fill(edge, _BLACK)
    _bar(screen, font, title, box._replace(height=8))
    for row, choice in enumerate(choices, 1):
        screen.write(font, choice, box.x + 8, box.y + 8 * row, _BLACK)
    for row, notice in enumerate(reversed(notices)):
        screen.write(font, notice, 0, _FOOT - 8 * row, _BLACK)
    return screen.frame()


def _bar(screen: SystemScreen, font: SystemFont, title: str, bar: Rect) -> None:
    """A black title bar that ends in Sinclair's four slanting stripes."""
    screen.fill(bar, _BLACK)
    for number, colour in enumerate((_RED, _YELLOW, _GREEN, _CYAN)):
        for line in range(8):
            screen.fill(
                Rect(bar.right - 40 + 8 * number - line, bar.y + line, 8, 1), colour | _BRIGHT
            )
    screen.write(font, title, bar.x, bar.y, _WHITE | _BRIGHT)


def _waiting(job: Job, font: SystemFont, menu: BootMenu | None, message: str = "") -> Frame:
    """The screen before the program runs: any header's name, and the loader's bar after a menu."""
    screen = SystemScreen(job.platform.display, _WHITE, _WHITE)
    screen.write(font, message, 0, 8, _BLACK)
    if menu:
        _bar(screen, font, menu.choices[0], _LOADER_BAR)
        for row, line in enumerate(menu.tape_prompt if job.medium == "tape" else (), 1):
            screen.write(font, line, 0, _LOADER_BAR.y + 8 * row, _BLACK)
    return screen.frame()


def _tape(job: Job, font: SystemFont, menu: BootMenu | None, cleared: Frame) -> Stage:
    """The tape loading: header names, then the picture in memory order, inside a striped border."""
    picture = job.picture()
    display = job.platform.display
    deck = TapeDeck(job, picture.memory.tobytes())
    lines = display.layout.height + 2 * display.border[1]
    announced = lru_cache(maxsize=2)(partial(_waiting, job, font, menu))

    def frame(seconds: float) -> Frame:
        headers = deck.headers(seconds)
        arrived = deck.arrived(seconds)
        # The program clears the screen once it runs, and that is before the header after its own.
        if arrived or len(headers) > 1:
            shown = partly_loaded(picture, arrived, cleared.memory)
        elif headers:
            shown = announced(f"{_HEADINGS[headers[0].payload[0] & 3]}: {headers[0].name}")
        else:
            shown = announced("")
        kind = deck.section(seconds).kind
        if job.calm or kind == "silence":
            return shown
        low, high = (_RED, _CYAN) if kind == "pilot" else (_BLUE, _YELLOW)
        stripes = np.where(deck.levels(seconds, lines, _LINE_SECONDS) > 0, high, low)
        return replace(shown, border=tuple(stripes.tolist()))

    return Stage(deck.seconds, frame, deck.sound)
