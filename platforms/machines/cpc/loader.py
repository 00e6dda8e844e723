"""The CPC's loading sequences: RUN"" for a tape on a 464, and RUN"NAME" for a disc on a 6128.

Its cursor is a steady block, as on the real machine.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from retroplay.platforms.loading.disc_drive import DiscDrive, Mechanism
from retroplay.platforms.loading.prompts import ENTER, Cap, CommandLine, Console, Lines, PressPlay
from retroplay.platforms.loading.sequence import Steps
from retroplay.platforms.loading.stages import BOOT_SECONDS, Job, finished_picture, still
from retroplay.platforms.loading.system_screen import SystemFont, SystemScreen, partly_loaded
from retroplay.platforms.loading.tape_deck import TapeDeck
from retroplay.platforms.machines.cpc.models import MODE_1
from retroplay.platforms.video.display import Frame
from retroplay.roms_layout.contents import Entry

_BLUE = 1
_INKS = (_BLUE, 24, 20, 6)
_DRIVE = Mechanism(512, 9, 4600)
_USUAL_STARTS = ("DISC", "DISK", "MENU", "LOADER")
_BREAK = ("*Break*", "Ready")


class _AnyKey(PressPlay):
    words = "Now press any key."
    caps = (Cap("SPACE", "SPACE"),)

    def press(self, key: str) -> None:
        self.broken = key == "ESCAPE"
        self.done = key != "PLAY"


def _banner(memory: str, version: int, year: int, basic: str) -> Lines:
    return (
        "",
        f" Amstrad {memory} Microcomputer  (v{version})",
        "",
        f" ©{year} Amstrad Consumer Electronics plc",
        "           and Locomotive Software Ltd.",
        "",
        f" BASIC {basic}",
        "",
        "Ready",
    )


def stages(job: Job) -> Steps:
    @lru_cache(maxsize=2)
    def text(lines: Lines, cursor: bool) -> Frame:
        screen = SystemScreen(MODE_1, 0, _BLUE, _INKS)
        place = screen.print(SystemFont("cpc/font.txt", job.rom_font), lines, 1)
        if cursor:
            screen.fill(place, 1)
        return screen.frame()

    console = Console(
        lambda lines, _: text(lines, True),
        partial(_reply, job),
        capitals=False,
        enter=ENTER,
        key_replies={"ESCAPE": _BREAK},
    )
    if job.medium == "tape":
        yield from _tape(job, console, text)
    else:
        yield from _disc(job, console)
    yield finished_picture(job)


def _reply(job: Job, command: str) -> Lines | None:
    run = re.fullmatch(r'RUN"([^"]*)"?', command)
    if not run:
        return "Syntax error", "Ready"
    name = run[1].removesuffix(".BAS").removesuffix(".BIN")
    if name == _start_file(job.image().entries).upper().replace(" ", ""):
        return None
    if job.medium == "tape":
        return ("Bad command", "Ready") if name else None
    return f"{name[:8]:<8}.    not found" if name else "Bad command", "Ready"


def _typing(job: Job, console: Console, lines: Lines, command: str) -> CommandLine:
    return CommandLine(job, console, lines, f"Type {command} and press ENTER.", command, None)


def _tape(job: Job, console: Console, text: Callable[[Lines, bool], Frame]) -> Steps:
    prompt = _typing(job, console, _banner("64K", 1, 1984, "1.0"), 'RUN""')
    yield prompt.waiting(BOOT_SECONDS)
    while True:
        yield prompt
        lines = (*prompt.lines, "Press PLAY then any key: ")
        play = PressPlay(job, partial(console.draw, lines))
        yield play
        if not play.broken:
            play = _AnyKey(job, partial(console.draw, lines))
            yield play
        if not play.broken:
            break
        prompt = _typing(job, console, (*lines, *_BREAK), 'RUN""')

    picture = job.picture()
    deck = TapeDeck(job)
    stored = deck.find(picture.memory.tobytes())

    def naming(position: float, _: float) -> Frame:
        loading = [f"Loading {each.name} block {each.block}" for each in deck.headers(position)]
        return text((*lines, *loading[:1]), False)

    yield deck.play_to(stored.start, 0.8, naming)
    yield deck.play_to(stored.end, 1.4, lambda at, _: partly_loaded(picture, stored.arrived(at)))


def _disc(job: Job, console: Console) -> Steps:
    banner = _banner("128K", 3, 1985, "1.1")
    yield still(console.draw((*banner, ""), 0), BOOT_SECONDS)
    yield _typing(job, console, banner, f'RUN"{_start_file(job.image().entries)}"')
    picture = job.picture()
    drive = DiscDrive(job, _DRIVE, quick_seconds=2)
    yield drive.stage(lambda at: partly_loaded(picture, drive.arrived(at, len(picture.memory))))


def _start_file(entries: Sequence[Entry]) -> str:
    """The name that a player would RUN: a BASIC loader if there is one, or else machine code."""
    basic = [
        entry for entry in entries if entry.kind.endswith("BASIC") or entry.name.endswith(".BAS")
    ]

    def merit(entry: Entry) -> tuple[bool, ...]:
        stem = entry.name.partition(".")[0]
        run_by_another = any(
            f'"{stem}'.encode() in other.data.upper() for other in basic if other is not entry
        )
        typable = bool(entry.data) and "\\" not in entry.name and ":" not in entry.name
        return (
            typable,
            entry in basic,
            stem in _USUAL_STARTS,
            not run_by_another,
            bool(entry.exec_address),
        )

    # AMSDOS tries these two extensions by itself.
    return max(entries, key=merit).name.removesuffix(".BAS").removesuffix(".BIN")
