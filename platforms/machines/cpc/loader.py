"""The CPC's loading sequences: RUN"" for a tape on a 464, and RUN"NAME" for a disc on a 6128."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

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
from retroplay.platforms.machines.cpc.models import MODE_1
from retroplay.platforms.video.display import Frame
from retroplay.roms_layout.contents import Entry

_BLUE = 1
_INKS = (_BLUE, 24, 20, 6)
_DRIVE = Mechanism(512, 9, 4600)
_USUAL_STARTS = ("DISC", "DISK", "MENU", "LOADER")


def stages(job: Job) -> Iterator[Stage]:
    memory, version, year, basic = (
        ("64K", 1, 1984, "1.0") if job.medium == "tape" else ("128K", 3, 1985, "1.1")
    )
    banner = (
        *("", f" Amstrad {memory} Microcomputer  (v{version})", ""),
        *(
            f" ©{year} Amstrad Consumer Electronics plc",
            "           and Locomotive Software Ltd.",
            "",
        ),
        *(f" BASIC {basic}", "", "Ready"),
    )

    @lru_cache(maxsize=2)
    def text(*lines: str, cursor: bool = False) -> Frame:
        screen = SystemScreen(MODE_1, 0, _BLUE, _INKS)
        place = screen.print(SystemFont("cpc/font.txt", job.rom_font), (*banner, *lines), 1)
        if cursor:
            screen.fill(place, 1)
        return screen.frame()

    yield still(text("", cursor=True), BOOT_SECONDS)
    picture = job.picture()
    entries = job.image().entries
    command = 'RUN""' if job.medium == "tape" else f'RUN"{_start_file(entries)}"'
    yield from typed(command, lambda keys: text(keys, cursor=True))
    if job.medium == "tape":
        deck = TapeDeck(job, picture.memory.tobytes())

        def frame(seconds: float) -> Frame:
            if arrived := deck.arrived(seconds):
                return partly_loaded(picture, arrived)
            loading = [
                f"Loading {header.name} block {header.block}" for header in deck.headers(seconds)
            ]
            return text(command, "Press PLAY then any key:", *loading[:1])

        yield Stage(deck.seconds, frame, deck.sound)
    else:
        drive = DiscDrive(job, _DRIVE, quick_seconds=2)
        yield Stage(
            drive.seconds,
            lambda at: partly_loaded(picture, drive.arrived(at, len(picture.memory))),
            drive.sound,
        )
    yield still(picture, PICTURE_SECONDS)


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
