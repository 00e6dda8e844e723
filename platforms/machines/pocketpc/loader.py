"""The Pocket PC's loading sequence: a tap on the program's icon in the Games folder."""

from collections.abc import Callable
from functools import partial

import numpy as np

from retroplay.platforms.drawing.lettering import Style, lettering
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.loading.desktop import Icon, OpenIcon, draw_miniature
from retroplay.platforms.loading.prompts import Point
from retroplay.platforms.loading.sequence import Steps
from retroplay.platforms.loading.stages import Job, Stage, finished_picture, still
from retroplay.platforms.loading.system_screen import SystemScreen
from retroplay.platforms.sound.notes import effect
from retroplay.platforms.video.display import Frame

_BLACK = 0x000000
_WHITE = 0xFFFFFF
_BLUE = 0x1848A8
_SILVER = 0xD8D8D0
_ICON = Rect(26, 62, 36, 40)
_WHEEL = (0xD82820, 0x28A038, 0x2858D8, 0xF0C818)
_TAP = effect("A6:12@5")
_TURNS_A_SECOND = 1.2


def stages(job: Job) -> Steps:
    def folder(selected: bool, _: str) -> Callable[[Point], Frame]:
        frame = _folder(job, selected).frame()
        return lambda _: frame

    icon = OpenIcon(job, Icon(f"Tap {job.name}.", _ICON, folder, double_click=False), (0, 0))
    yield icon.waiting(1)
    yield icon
    tapped = _folder(job, chosen=True)
    yield still(tapped.frame(), 0.4, partial(job.platform.chip.blocks, _TAP))
    yield Stage(1.3, lambda seconds: _waiting(tapped, 0 if job.calm else seconds))
    yield finished_picture(job)


def _folder(job: Job, chosen: bool) -> SystemScreen:
    screen = SystemScreen(job.platform.display, 0)
    pen = screen.pen

    def write(text: str, x: int, y: int, colour: int, style: Style = "plain") -> None:
        screen.stamp(lettering(text, style, "square"), x, y, pen(colour))

    screen.pens[:] = pen(_WHITE)
    screen.fill(Rect(0, 0, 240, 26), pen(_BLUE))
    write("Programs", 28, 9, _WHITE, "bold")
    write("9:30", 208, 9, _WHITE)
    screen.stamp(np.hypot(*np.indices((15, 15)) - 7) < 7.3, 6, 5, pen(_WHITE))
    write("▶", 12, 9, _BLUE)
    for bar in (Rect(0, 26, 240, 22), Rect(0, 294, 240, 26)):
        screen.box(bar, pen(0x808080), pen(_SILVER), dot=0)
    write("Games", 8, 33, _BLUE, "bold")
    write("Open", 8, 303, _BLACK, "bold")
    screen.fill(_ICON.inset(-1, -1), pen(_BLUE))
    draw_miniature(screen, job.picture(), _ICON)
    width = lettering(job.name, "plain", "square").shape[1]
    label = Rect(_ICON.centre[0] - width // 2 - 3, _ICON.bottom + 4, width + 6, 12)
    screen.fill(label, pen(_BLUE if chosen else _WHITE))
    write(job.name, label.x + 3, label.y + 2, _WHITE if chosen else _BLACK)
    return screen


def _waiting(screen: SystemScreen, seconds: float) -> Frame:
    """The screen with the spinning wait cursor drawn over it."""
    down, across = np.indices((34, 34)) - 16.5
    radius = np.hypot(down, across)
    quarters = (np.arctan2(down, across) / np.pi * 2 - 4 * _TURNS_A_SECOND * seconds) // 1 % 4
    screen.stamp(radius < 17, 103, 143, screen.pen(_BLACK))
    for quarter, colour in enumerate(_WHEEL):
        screen.stamp((radius < 15.5) & (quarters == quarter), 103, 143, screen.pen(colour))
    return screen.frame()
