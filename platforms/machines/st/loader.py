"""The Atari ST's loading sequence: a double click on drive A, and then one on the program.

The icons are our own drawings.
"""

from collections.abc import Callable

import numpy as np

from retroplay.platforms.drawing.masks import drawn
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.loading.desktop import ARROW, Icon, OpenIcon, with_pointer
from retroplay.platforms.loading.disc_drive import DiscDrive, Mechanism
from retroplay.platforms.loading.prompts import Point
from retroplay.platforms.loading.sequence import Steps
from retroplay.platforms.loading.stages import Job, finished_picture, still
from retroplay.platforms.loading.system_screen import SystemFont, SystemScreen
from retroplay.platforms.video.display import Frame

_WHITE = 0
_GREEN = 2
_BLACK = 15
_PALETTE = (0o777, 0o700, 0o070, *[0] * 13)
_FONT = SystemFont("st/font.txt")
_SMALL = SystemFont("st/small_font.txt", None, 6, 6)
_DRIVE_A = Rect(24, 18, 28, 26)
_DRIVE_B = Rect(24, 62, 28, 26)
_BIN = Rect(27, 156, 22, 28)
_WINDOW = Rect(84, 34, 226, 130)
_PROGRAM = Rect(112, 66, 26, 26)
_BEE = drawn(
    """..##.....##.. .#..#...#..#. .#...#.#...#. ..#..###..#.. ...#######... ....#####....
       ...#.....#... ...#######... ...#.....#... ....#####.... .....###..... ......#......"""
)
_DRIVE = Mechanism(512, 18, 12000)

_ALERT = Rect(28, 72, 264, 56)
_ALERTS = {_DRIVE_B: "Drive B: is not responding.", _BIN: "You cannot open the trash can."}


def stages(job: Job) -> Steps:
    def desktop(selected: bool, alert: str) -> Callable[[Point], Frame]:
        return _with_arrow(_desktop(job, selected), alert)

    def window(selected: bool, alert: str) -> Callable[[Point], Frame]:
        return _with_arrow(_window(job, selected), alert)

    words = "Double-click on drive A."
    drive_a = OpenIcon(job, Icon(words, _DRIVE_A, desktop, alerts=_ALERTS), (170, 110))
    yield drive_a.waiting(0.3)
    yield drive_a
    reading = with_pointer(_desktop(job, opened=True), _BEE, _WHITE, _BLACK)(drive_a.pointer)
    yield still(reading, 0.3)._replace(motor_seconds=0.3)
    words = f"Double-click on {_program(job)}."
    program = OpenIcon(job, Icon(words, _PROGRAM, window, alerts=_ALERTS), drive_a.pointer)
    yield program
    busy = with_pointer(_window(job, chosen=True), _BEE, _WHITE, _BLACK)(program.pointer)
    yield DiscDrive(job, _DRIVE, quick_seconds=1.4).stage(lambda _: busy)
    yield finished_picture(job)


def _program(job: Job) -> str:
    return max(job.image().entries, key=lambda entry: entry.size).name[-12:]


def _with_arrow(screen: SystemScreen, alert: str) -> Callable[[Point], Frame]:
    if alert:
        screen.box(_ALERT, _BLACK, _WHITE)
        screen.box(_ALERT.inset(2, 2), _BLACK, _WHITE)
        screen.write(_FONT, alert, _ALERT.centre[0] - 4 * len(alert), _ALERT.y + 12, _BLACK)
        button = _ALERT.centred(64, 14).moved(0, 12)
        screen.fill(button, _BLACK)
        screen.fill(button.inset(2, 2), _WHITE)
        screen.write(_FONT, "OK", button.centre[0] - 8, button.y + 3, _BLACK)
    return with_pointer(screen, ARROW, _WHITE, _BLACK)


def _desktop(job: Job, opened: bool) -> SystemScreen:
    screen = SystemScreen(job.platform.display, _GREEN, _PALETTE[_WHITE], _PALETTE)
    screen.fill(Rect(0, 0, 320, 11), _BLACK)
    screen.fill(Rect(0, 0, 320, 10), _WHITE)
    screen.write(_FONT, "Desk  File  View  Options", 16, 1, _BLACK)
    for letter, rect in (("A", _DRIVE_A), ("B", _DRIVE_B)):
        ink, paper = _icon(screen, rect, "FLOPPY DISK", chosen=opened and letter == "A")
        screen.box(Rect(rect.x + 7, rect.y, 15, 9), ink, paper)
        screen.fill(Rect(rect.x + 16, rect.y + 2, 3, 5), ink)
        screen.box(Rect(rect.x + 4, rect.y + 12, 20, 14), ink, paper)
        screen.write(_SMALL, letter, rect.x + 11, rect.y + 15, ink)
    _icon(screen, _BIN, "TRASH", chosen=False)
    screen.box(Rect(_BIN.x - 2, _BIN.y - 2, _BIN.width + 4, 5), _BLACK, _WHITE)
    for x in range(_BIN.x + 4, _BIN.right - 2, 4):
        screen.fill(Rect(x, _BIN.y + 6, 1, _BIN.height - 10), _BLACK)
    return screen


def _icon(screen: SystemScreen, rect: Rect, label: str, chosen: bool) -> tuple[int, int]:
    """Draw an icon's box and label. Return its ink and paper, which swap when it is selected."""
    ink, paper = (_WHITE, _BLACK) if chosen else (_BLACK, _WHITE)
    screen.box(rect, ink, paper)
    screen.fill(Rect(rect.centre[0] - 37, rect.bottom + 1, 74, 8), paper)
    screen.write(_SMALL, label, rect.centre[0] - 3 * len(label), rect.bottom + 1, ink)
    return ink, paper


def _window(job: Job, chosen: bool) -> SystemScreen:
    """The desktop with drive A's window open."""
    screen = _desktop(job, opened=not chosen)
    x, y, width, height = _WINDOW
    files = [entry for entry in job.image().entries if entry.kind != "directory"]
    screen.fill(_WINDOW.moved(2, 2), _BLACK)
    screen.box(_WINDOW, _BLACK, _WHITE)
    screen.stamp(np.indices((9, width - 2)).prod(axis=0) % 2 == 1, x + 1, y + 1, _BLACK)
    screen.fill(Rect(x + width // 2 - 20, y + 1, 40, 10), _WHITE)
    screen.write(_FONT, "A:\\", x + width // 2 - 12, y + 2, _BLACK)
    screen.box(Rect(x, y + 11, width, 12), _BLACK, _WHITE)
    summary = f"{sum(file.size for file in files)} bytes used in {len(files)} items."
    screen.write(_FONT, summary[: width // 8 - 1], x + 2, y + 13, _BLACK)
    right = x + width - 12
    bottom = y + height - 12
    screen.box(Rect(right, y + 22, 12, height - 22), _BLACK, _WHITE)
    screen.box(Rect(x, bottom, width, 12), _BLACK, _WHITE)
    gadgets = {"x": (x, y), "+": (right, y), "↑": (right, y + 22), "↓": (right, bottom - 11)}
    for sign, (left, top) in (gadgets | {"←": (x, bottom), "→": (right - 11, bottom)}).items():
        screen.box(Rect(left, top, 12, 12), _BLACK, _WHITE)
        screen.write(_FONT, sign, left + 2, top + 2, _BLACK)
    ink, _ = _icon(screen, _PROGRAM, _program(job), chosen)
    screen.fill(Rect(_PROGRAM.x + 3, _PROGRAM.y + 3, _PROGRAM.width - 6, 5), ink)
    return screen
