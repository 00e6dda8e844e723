"""The Spectrums' loading sequences: LOAD "" on the 48K, and the 128K's and +3's boot menus."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from functools import lru_cache, partial

import numpy as np

from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.loading.disc_drive import DiscDrive, Mechanism
from retroplay.platforms.loading.prompts import MachinePrompt, PressPlay
from retroplay.platforms.loading.sequence import Steps
from retroplay.platforms.loading.stages import BOOT_SECONDS, Job, Stage, finished_picture, still
from retroplay.platforms.loading.system_screen import partly_loaded
from retroplay.platforms.loading.tape_deck import TapeDeck
from retroplay.platforms.machines.spectrum.models import BootMenu, Spectrum
from retroplay.platforms.machines.spectrum.prompts import (
    BLACK,
    BLUE,
    COPYRIGHT,
    CYAN,
    RED,
    WHITE,
    YELLOW,
    KeywordLine,
    MenuPrompt,
    blank,
    draw_bar,
    font_of,
)
from retroplay.platforms.video.attributes import BITMAP_BYTES
from retroplay.platforms.video.display import Frame
from retroplay.platforms.video.memory_layout import Memory

_LINE_SECONDS = 224 / 3_500_000
_LOADER_BAR = Rect(0, 168, 256, 8)
_HEADINGS = ("Program", "Number array", "Character array", "Bytes")
_DRIVE = Mechanism(512, 9, 4600)
_LISTENING_SECONDS = 1.0
"""While the ROM hears nothing, the border changes between red and cyan this often."""
_BREAK = "D BREAK - CONT repeats, 0:1"


def stages(job: Job) -> Steps:
    menu = yield from _start(job)
    picture = job.picture()
    cleared = np.where(np.arange(len(picture.memory)) < BITMAP_BYTES, 0, WHITE).astype(np.uint8)
    if job.medium == "tape":
        yield from _tape(job, menu, cleared)
    else:
        yield still(_waiting(job, menu), 0.5)
        drive = DiscDrive(job, _DRIVE, quick_seconds=1.9)
        size = len(cleared)
        yield drive.stage(lambda at: partly_loaded(picture, drive.arrived(at, size), cleared))
    yield finished_picture(job)


def _start(job: Job) -> Generator[Stage | MachinePrompt, None, BootMenu | None]:
    """Wait until the load has begun. Return the menu, if it was begun from that."""
    menu = job.platform.boot_menu if isinstance(job.platform, Spectrum) else None
    prompt = MenuPrompt(job, menu) if menu else KeywordLine(job, COPYRIGHT)
    yield prompt.waiting(BOOT_SECONDS)
    while True:
        yield prompt
        if isinstance(prompt, MenuPrompt) and prompt.index:
            menu = None
            prompt = KeywordLine(job, COPYRIGHT)
            continue
        if job.medium != "tape":
            return menu
        play = _listening(job, _waiting(job, menu))
        yield play
        if not play.broken:
            return menu
        prompt = MenuPrompt(job, menu, _BREAK) if menu else KeywordLine(job, _BREAK)


def _listening(job: Job, screen: Frame) -> PressPlay:
    red = replace(screen, border=(RED,))
    cyan = replace(screen, border=(CYAN,))
    return PressPlay(job, lambda seconds: cyan if job.lit(seconds, _LISTENING_SECONDS) else red)


def _waiting(job: Job, menu: BootMenu | None, message: str = "") -> Frame:
    """The screen before the program runs: any header's name, and the loader's bar after a menu."""
    screen = blank(job)
    font = font_of(job)
    screen.write(font, message, 0, 8, BLACK)
    if menu:
        draw_bar(screen, font, menu.choices[0], _LOADER_BAR)
        for row, line in enumerate(menu.tape_prompt if job.medium == "tape" else (), 1):
            screen.write(font, line, 0, _LOADER_BAR.y + 8 * row, BLACK)
    return screen.frame()


def _tape(job: Job, menu: BootMenu | None, cleared: Memory) -> Iterator[Stage]:
    """The tape loading: header names, then the picture in memory order, inside a striped border."""
    picture = job.picture()
    display = job.platform.display
    deck = TapeDeck(job)
    stored = deck.find(picture.memory.tobytes())
    lines = display.layout.height + 2 * display.border[1]
    announced = lru_cache(maxsize=2)(partial(_waiting, job, menu))

    def frame(position: float, _: float) -> Frame:
        headers = deck.headers(position)
        arrived = stored.arrived(position)
        # The program clears the screen once it runs, and that is before the header after its own.
        if arrived or len(headers) > 1:
            shown = partly_loaded(picture, arrived, cleared)
        elif headers:
            shown = announced(f"{_HEADINGS[headers[0].payload[0] & 3]}: {headers[0].name}")
        else:
            shown = announced("")
        kind = deck.signal.section_at(position).kind
        if job.calm or kind == "silence":
            return shown
        low, high = (RED, CYAN) if kind == "pilot" else (BLUE, YELLOW)
        stripes = np.where(deck.levels(position, lines, _LINE_SECONDS) > 0, high, low)
        return replace(shown, border=tuple(stripes.tolist()))

    yield deck.play_to(stored.start, 0.9, frame)
    yield deck.play_to(stored.end, 1.4, frame)
