"""The BBC Micro's loading sequences: CHAIN"" for a tape, and SHIFT-BREAK for a disc."""

import re
from collections.abc import Generator, Iterator
from dataclasses import replace
from functools import lru_cache, partial

import numpy as np

from retroplay.platforms.drawing.rect import Rect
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
from retroplay.platforms.loading.system_screen import SystemFont, SystemScreen, partly_loaded
from retroplay.platforms.loading.tape_deck import TapeDeck
from retroplay.platforms.machines.bbc.models import MODE_2, MODE_7
from retroplay.platforms.sound.notes import effect
from retroplay.platforms.video.display import Frame
from retroplay.platforms.video.linear import LinearLayout
from retroplay.platforms.video.teletext import PAGE_BYTES, ROWS, WHITE, TeletextPage

_BOOT_BEEPS = effect("B2:220@7 C5:200@7")
_BREAK_BEEP = effect("C5:200@7")
_DRIVE = Mechanism(256, 10, 8000)
_BLINK_SECONDS = 0.32
_TELETEXT_ADDRESS = 0x7C00
_SHIFT_BREAK = Cap("SHIFT+F12", "SHIFT+BREAK", "Shift+F12")
_ESCAPE = ("Escape",)
_MODE_4 = replace(
    MODE_2,
    layout=LinearLayout(320, 256, 1),
    pixel_aspect=MODE_2.pixel_aspect / 2,
    border=(24, 16),
    flash_frames=0,
)


class _Screen:
    """Text in MODE 7, or in MODE 4 with the player's ROM, which has no teletext font."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._text = lru_cache(maxsize=4)(self._in_mode_4 if job.rom_font else _in_mode_7)

    def show(self, lines: Lines, seconds: float) -> Frame:
        return self._text(lines, self._job.lit(seconds, _BLINK_SECONDS))

    def _in_mode_4(self, lines: Lines, cursor: bool) -> Frame:
        screen = SystemScreen(_MODE_4, 0)
        place = screen.print(SystemFont("bbc/font.txt", self._job.rom_font), lines, WHITE)
        if cursor:
            screen.fill(Rect(place.x, place.bottom - 1, place.width, 1), WHITE)
        return screen.frame()


def _in_mode_7(lines: Lines, cursor: bool) -> Frame:
    lines = lines[-ROWS:]
    page = TeletextPage()
    for row, line in enumerate(lines):
        page.write(row, 0, line)
    if cursor:
        page = page.with_cursor(len(lines) - 1, len(lines[-1]))
    return Frame(MODE_7, page.memory)


def stages(job: Job) -> Steps:
    screen = _Screen(job)
    console = Console(screen.show, partial(_reply, job), ">", key_replies={"ESCAPE": _ESCAPE})
    if job.medium == "tape":
        lines = yield from _start_tape(job, console)
        yield from _tape(job, screen, lines)
    else:
        yield from _disc(job, console)
    yield finished_picture(job)


def _reply(job: Job, command: str) -> Lines | None:
    if command == "*TAPE" and job.medium == "tape":
        return ()
    if command.startswith("*"):
        return "", "Bad command"
    chain = re.fullmatch(r'(?:CHAIN|CHAI?\.|CH\.)"([^"]*)"', command)
    if not chain:
        return "", "Mistake"
    own = job.name.upper().replace(" ", "")
    if chain[1] in (own, own[:7]) or (job.medium == "tape" and not chain[1]):
        return None
    return "", "File not found"


def _switched_on(job: Job, prompt: CommandLine) -> Stage:
    return prompt.waiting(BOOT_SECONDS, partial(job.platform.chip.blocks, _BOOT_BEEPS))


def _start_tape(job: Job, console: Console) -> Generator[Stage | MachinePrompt, None, Lines]:
    """Wait until the tape has been asked for and is playing. Return what is on the screen."""
    words = 'Type CHAIN"" and press RETURN.'
    banner = ("", "BBC Computer 32K", "", "BASIC", "")
    prompt = CommandLine(job, console, banner, words, 'CHAIN""', None)
    yield _switched_on(job, prompt)
    while True:
        yield prompt
        lines = (*prompt.lines, "Searching", "")
        play = PressPlay(job, partial(console.draw, lines))
        yield play
        if not play.broken:
            return lines
        prompt = CommandLine(job, console, (*lines, *_ESCAPE), words, 'CHAIN""', None)


def _tape(job: Job, screen: _Screen, above: Lines) -> Iterator[Stage]:
    """The block counter, any teletext title, and then the picture as its bytes arrive."""
    picture = job.picture()
    deck = TapeDeck(job)
    stored = deck.find(picture.memory.tobytes())

    def counter(position: float) -> str:
        headers = deck.headers(position)
        return f"{headers[-1].name:<10} {headers[-1].block:02X}" if headers else ""

    def counting(position: float, seconds: float) -> Frame:
        line = counter(position)
        return screen.show((*above, "Loading", "", line) if line else above, seconds)

    @lru_cache(maxsize=2)
    def counted(line: str) -> Frame:
        under = SystemScreen(picture.display, 0)
        under.write(SystemFont("bbc/font.txt", job.rom_font), line, 0, len(under.pens) - 8, WHITE)
        return under.frame()

    def arriving(position: float, _: float) -> Frame:
        return partly_loaded(picture, stored.arrived(position), counted(counter(position)).memory)

    title = _title(job)
    page = deck.find(title.memory.tobytes()) if title else None
    if title and page and page.end < stored.start:
        yield deck.play_to(page.start, 0.4, counting)
        yield deck.play_to(page.end, 0.3, lambda at, _: partly_loaded(title, page.arrived(at)))
        yield still(title, job.seconds(0.9, 3))
        yield deck.play_to(stored.end, 1.2, arriving)
    else:
        yield deck.play_to(stored.start, 1, counting)
        yield deck.play_to(stored.end, 1.5, arriving)


def _title(job: Job) -> Frame | None:
    """The tape's teletext page: a file that loads over MODE 7's memory."""
    for entry in job.image().entries:
        if (entry.load_address or 0) & 0xFFFF == _TELETEXT_ADDRESS and entry.size >= PAGE_BYTES:
            return Frame(MODE_7, np.frombuffer(entry.data[:PAGE_BYTES], np.uint8))
    return None


def _disc(job: Job, console: Console) -> Steps:
    banner = ("", "BBC Computer 32K", "", "Acorn DFS", "", "BASIC", "")
    prompt = CommandLine(job, console, banner, "Hold SHIFT, and press BREAK.", "", _SHIFT_BREAK)
    yield _switched_on(job, prompt)
    yield prompt
    if prompt.by_chord:
        boots = (entry.data for entry in job.image().entries if entry.name.endswith("!BOOT"))
        command = next(boots, b"").split(b"\r")[0].decode("ascii", "replace")
        yield still(console.draw(("",), 0), 0.15, partial(job.platform.chip.blocks, _BREAK_BEEP))
        yield Stage(0.45, partial(console.draw, (*banner, f">{command}", "")))
    picture = job.picture()
    drive = DiscDrive(job, _DRIVE, quick_seconds=2)
    yield drive.stage(lambda at: partly_loaded(picture, drive.arrived(at, len(picture.memory))))
