"""The Commodore 64's loading sequences: Shift + Run/Stop, or LOAD"*",8 and RUN for a disc.

A game's tape has a short load by the ROM, and then a turbo loader. The player's own tape is read
by the ROM throughout.
"""

import re
from collections.abc import Generator, Iterator
from functools import lru_cache, partial

from retroplay.platforms.loading.disc_drive import DiscDrive, Mechanism
from retroplay.platforms.loading.prompts import (
    Cap,
    CommandLine,
    Console,
    Lines,
    MachinePrompt,
    PressPlay,
)
from retroplay.platforms.loading.sequence import Steps
from retroplay.platforms.loading.stages import BOOT_SECONDS, Job, Stage, finished_picture, still
from retroplay.platforms.loading.system_screen import SystemFont, SystemScreen
from retroplay.platforms.loading.tape_deck import TapeDeck
from retroplay.platforms.machines.c64 import turbo
from retroplay.platforms.machines.c64.models import HIRES
from retroplay.platforms.video.display import Frame
from retroplay.platforms.video.vic import BITMAP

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
_DRIVE = Mechanism(256, 21, 400)
_BLINK_SECONDS = 1 / 3
_TURBO_LOADER_SECONDS = 9
"""The ROM's time for the rest of the header and a loader of a few hundred bytes."""
_SHIFT_RUN_STOP = Cap("SHIFT+ESCAPE", "SHIFT+RUN/STOP", "Shift+Esc")


class _Screen:
    def __init__(self, job: Job) -> None:
        self._job = job
        self.text = lru_cache(maxsize=4)(self._text)

    def with_cursor(self, lines: Lines, seconds: float) -> Frame:
        return self.text(lines, self._job.lit(seconds, _BLINK_SECONDS))

    def _text(self, lines: Lines, cursor: bool = False) -> Frame:
        screen = SystemScreen(HIRES, _BLUE, _LIGHT_BLUE)
        place = screen.print(SystemFont("c64/font.txt", self._job.rom_font), lines, _LIGHT_BLUE)
        if cursor:
            screen.fill(place, _LIGHT_BLUE)
        return screen.frame()


def stages(job: Job) -> Steps:
    screen = _Screen(job)
    if job.medium == "tape":
        lines = yield from _start_tape(job, screen)
        yield from _tape(job, screen, lines)
    else:
        yield from _disc(job, screen)
    tune = job.soundtrack().tune if job.soundtrack else None
    yield finished_picture(job)._replace(music=tune)


def _error(name: str) -> Lines:
    return "", f"?{name}  ERROR", "READY."


def _is_named(job: Job, name: str) -> bool:
    """Whether a name, which may end in a star, is the program's."""
    own = job.name.upper().replace(" ", "")
    return own.startswith(name[:-1]) if name.endswith("*") else name == own


def _reply_with_tape(job: Job, command: str) -> Lines | None:
    if re.fullmatch(r'LOAD"[^"]*",[89](,1)?', command):
        return _error("DEVICE NOT PRESENT")
    load = re.fullmatch(r'LOAD(?:"([^"]*)"?(?:,1){0,2})?', command)
    if not load:
        return _error("SYNTAX")
    return None if _is_named(job, f"{load[1] or ''}*") else _error("FILE NOT FOUND")


def _reply_with_disc(job: Job, command: str) -> Lines | None:
    load = re.fullmatch(r'LOAD"([^"]+)",8(,1)?', command)
    if not load:
        return _error("SYNTAX")
    if _is_named(job, load[1]):
        return None
    return "", f"SEARCHING FOR {load[1]}", *_error("FILE NOT FOUND")[1:]


def _start_tape(job: Job, screen: _Screen) -> Generator[Stage | MachinePrompt, None, Lines]:
    """Wait until the tape has been asked for and is playing. Return what is on the screen."""
    console = Console(screen.with_cursor, partial(_reply_with_tape, job))
    words = "Hold SHIFT, and press RUN/STOP."
    prompt = CommandLine(job, console, _BANNER, words, "", _SHIFT_RUN_STOP)
    yield prompt.waiting(BOOT_SECONDS)
    while True:
        yield prompt
        typed = ("LOAD",) if prompt.by_chord else ()
        lines = (*prompt.lines, *typed, "", "PRESS PLAY ON TAPE")
        asking = screen.text(lines)
        play = PressPlay(job, still(asking, 0).frame)
        yield play
        if not play.broken:
            return (*lines, "OK", "", "SEARCHING")
        prompt = CommandLine(job, console, (*lines, *_error("BREAK")), words, "", _SHIFT_RUN_STOP)


def _tape(job: Job, screen: _Screen, lines: Lines) -> Iterator[Stage]:
    """The ROM blanks the screen while it reads, and shows it only to name the file."""
    deck = TapeDeck(job)
    blank = SystemScreen(HIRES, _LIGHT_BLUE, _LIGHT_BLUE).frame()
    found_at = 0.0
    for header in deck.headers(deck.signal.seconds)[:1]:
        found_at = header.end
        yield deck.play_to(found_at, 0.25, lambda *_: blank)
        yield still(screen.text((*lines, f"FOUND {header.name.upper()}")), job.seconds(0.5, 6))
    if job.soundtrack:
        yield deck.play_to(found_at + _TURBO_LOADER_SECONDS, 0.2, lambda *_: blank)
        yield from turbo.stages(job, job.soundtrack().tune)
    else:
        picture = deck.find(job.picture().memory[BITMAP].tobytes())
        yield deck.play_to(picture.end, 1.5, lambda *_: blank)


def _disc(job: Job, screen: _Screen) -> Steps:
    console = Console(screen.with_cursor, partial(_reply_with_disc, job))
    command = 'LOAD"*",8'
    load = CommandLine(job, console, _BANNER, f"Type {command} and press RETURN.", command, None)
    yield load.waiting(BOOT_SECONDS)
    yield load
    name = load.lines[-1].split('"')[1].strip()
    lines = (*load.lines, "", f"SEARCHING FOR {name}", "LOADING")
    searching = screen.text(lines[:-1])
    busy = screen.text(lines)
    drive = DiscDrive(job, _DRIVE, quick_seconds=1.4)
    yield drive.stage(lambda seconds: searching if seconds < 0.5 else busy)
    console = console._replace(reply=lambda typed: None if typed == "RUN" else _error("SYNTAX"))
    yield CommandLine(job, console, (*lines, "READY."), "Type RUN and press RETURN.", "RUN", None)
