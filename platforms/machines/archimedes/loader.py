"""The Archimedes' loading sequence: open the floppy on the icon bar, then the application."""

from collections.abc import Iterator

import numpy as np

from retroplay.platforms.drawing.masks import drawn, stretched
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.loading.desktop import ARROW, draw_miniature, glide, with_pointer
from retroplay.platforms.loading.disc_drive import DiscDrive, Mechanism
from retroplay.platforms.loading.stages import PICTURE_SECONDS, Job, Stage, still
from retroplay.platforms.loading.system_screen import SystemFont, SystemScreen, partly_loaded
from retroplay.platforms.video.display import Frame

_BLACK = 0x000000
_DARK = 0x444444
_GREY = 0x777777
_SILVER = 0xBBBBBB
_PALE = 0xDDDDDD
_WHITE = 0xFFFFFF
_CREAM = 0xEEEEAA
_AMBER = 0xFFBB33
_BLUE = 0x004488
_CYAN = 0x44CCFF
_FONT = SystemFont("bbc/font.txt")
_BAR = Rect(0, 222, 640, 34)
_FLOPPY = Rect(14, 228, 50, 13)
_WINDOW = Rect(90, 70, 330, 96)
_APPLICATION = Rect(122, 92, 64, 28)
_HOURGLASS = drawn(
    """######### .#######. .#######. ..#####.. ...###... ....#....
       ...#.#... ..#...#.. .#..#..#. .#.###.#. #########"""
)
_DRIVE = Mechanism(1024, 10, 25000)
_BLANK_SECONDS = 0.6


def stages(job: Job) -> Iterator[Stage]:
    boot = SystemScreen(job.platform.display, 0)
    pen = boot.pen
    arrow = stretched(ARROW, 2)
    boot.print(_FONT, ("", "RISC OS 1024K", "", "Acorn ADFS"), pen(_WHITE))
    yield still(boot.frame(), 0.3)
    yield glide(
        with_pointer(_desktop(job), arrow, pen(_BLUE), pen(_CYAN)), (330, 120), _FLOPPY.centre
    )
    listed = with_pointer(_filer(job, chosen=False), arrow, pen(_BLUE), pen(_CYAN))
    yield still(listed(_FLOPPY.centre), 0.2)
    yield glide(listed, _FLOPPY.centre, _APPLICATION.centre)
    busy = with_pointer(_filer(job, chosen=True), stretched(_HOURGLASS, 2), pen(_BLUE), pen(_CYAN))
    music = job.music()
    picture = job.picture()
    waiting = busy(_APPLICATION.centre)
    drive = DiscDrive(job, _DRIVE, quick_seconds=1.9 - (_BLANK_SECONDS if music else 0))
    if music:
        blank = partly_loaded(picture, 0)
        yield still(waiting, drive.seconds, drive.sound)
        yield Stage(_BLANK_SECONDS, lambda _: blank, music=music)
    else:

        def arriving(at: float) -> Frame:
            count = drive.arrived(at, len(picture.memory))
            return partly_loaded(picture, count) if count else waiting

        yield Stage(drive.seconds, arriving, drive.sound)
    yield still(picture, PICTURE_SECONDS)


def _desktop(job: Job) -> SystemScreen:
    screen = SystemScreen(job.platform.display, 0)
    pen = screen.pen
    screen.pens[:] = pen(_GREY)
    screen.box(_BAR._replace(height=_BAR.height + 1), pen(_BLACK), pen(_PALE), dot=0)
    screen.box(_FLOPPY, pen(_DARK), pen(_CREAM), dot=2)
    screen.fill(Rect(_FLOPPY.x + 6, _FLOPPY.y + 4, 38, 2), pen(_BLACK))
    screen.fill(Rect(_FLOPPY.x + 6, _FLOPPY.y + 8, 6, 2), pen(_AMBER))
    screen.write(_FONT, ":0", _FLOPPY.x + 17, _FLOPPY.bottom + 3, pen(_BLACK))
    screen.box(Rect(588, 228, 38, 20), pen(_DARK), pen(_WHITE), dot=2)
    for number, colour in enumerate((0xDD0000, 0x00CC00, _BLUE, _AMBER)):
        screen.fill(Rect(592 + number * 8, 230 + number * 3, 6, 16 - number * 3), pen(colour))
    return screen


def _filer(job: Job, chosen: bool) -> SystemScreen:
    """The desktop with the disc's filer window open."""
    screen = _desktop(job)
    image = job.image()
    (x, y, width, height) = _WINDOW
    pen = screen.pen
    title = f"adfs::{image.title or 0}.$"
    screen.box(_WINDOW, pen(_BLACK), pen(_PALE), dot=2)
    screen.box(Rect(x, y, width, 12), pen(_BLACK), pen(_CREAM if chosen else _SILVER), dot=2)
    screen.write(_FONT, title, x + width // 2 - 4 * len(title), y + 2, pen(_BLACK))
    right = x + width - 22
    screen.box(Rect(right, y + 11, 22, height - 11), pen(_BLACK), pen(_SILVER), dot=2)
    screen.box(Rect(right + 4, y + 24, 14, height - 49), pen(_BLACK), pen(_PALE), dot=2)
    corners = {
        "-": (x, y),
        "x": (x + 20, y),
        "+": (right, y),
        "↑": (right, y + 11),
        "↓": (right, y + height - 23),
    }
    for sign, (left, top) in (corners | {"/": (right, y + height - 12)}).items():
        screen.box(Rect(left, top, 22, 12), pen(_BLACK), pen(_PALE), dot=2)
        screen.stamp(
            np.repeat(_FONT._replace(file="bbc/teletext_font.txt").line(sign), 2, axis=1),
            left + 3,
            top + 2,
            pen(_BLACK),
        )
    screen.fill(_APPLICATION.inset(-2, -1), pen(_BLACK))
    draw_miniature(screen, job.picture(), _APPLICATION)
    name = max(image.entries, key=lambda entry: entry.size).name.partition(".")[0]
    label = Rect(
        _APPLICATION.centre[0] - 4 * len(name) - 2, _APPLICATION.bottom + 3, 8 * len(name) + 4, 10
    )
    screen.fill(label, pen(_BLACK if chosen else _PALE))
    screen.write(_FONT, name, label.x + 2, label.y + 1, pen(_WHITE if chosen else _BLACK))
    return screen
