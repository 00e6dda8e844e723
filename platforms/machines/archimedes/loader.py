"""The Archimedes' loading sequence: open the floppy on the icon bar, then the application."""

from collections.abc import Callable

from retroplay.platforms.drawing.masks import Mask, drawn, stretched
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.loading.desktop import ARROW, Icon, OpenIcon, draw_miniature, with_pointer
from retroplay.platforms.loading.disc_drive import DiscDrive, Mechanism
from retroplay.platforms.loading.prompts import Point
from retroplay.platforms.loading.sequence import Steps
from retroplay.platforms.loading.stages import Job, finished_picture, still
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
_SIGNS = SystemFont("bbc/teletext_font.txt")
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


def stages(job: Job) -> Steps:
    boot = SystemScreen(job.platform.display, 0)
    boot.print(_FONT, ("", "RISC OS 1024K", "", "Acorn ADFS"), boot.pen(_WHITE))
    yield still(boot.frame(), 0.3)

    words = "Click on the disc drive, at the left of the icon bar."
    icon = Icon(words, _FLOPPY, lambda *_: _pointed(_desktop(job), ARROW), double_click=False)
    floppy = OpenIcon(job, icon, (330, 120))
    yield floppy
    reading = _pointed(_desktop(job), _HOURGLASS)(floppy.pointer)
    yield still(reading, 0.2)._replace(motor_seconds=0.2)
    words = f"Double-click on {_application(job)}."
    icon = Icon(words, _APPLICATION, lambda selected, _: _pointed(_filer(job, selected), ARROW))
    application = OpenIcon(job, icon, floppy.pointer)
    yield application
    yield from _running(job, _pointed(_filer(job, chosen=True), _HOURGLASS)(application.pointer))
    yield finished_picture(job)


def _running(job: Job, waiting: Frame) -> Steps:
    """The application loading. One that starts its music first does so on a blank screen."""
    picture = job.picture()
    soundtrack = job.soundtrack() if job.soundtrack else None
    if soundtrack and soundtrack.before_picture:
        yield DiscDrive(job, _DRIVE, quick_seconds=1.1).stage(lambda _: waiting)
        yield still(partly_loaded(picture, 0), _BLANK_SECONDS)._replace(music=soundtrack.tune)
        return
    drive = DiscDrive(job, _DRIVE, quick_seconds=1.7)

    def arriving(at: float) -> Frame:
        count = drive.arrived(at, len(picture.memory))
        return partly_loaded(picture, count) if count else waiting

    yield drive.stage(arriving)


def _pointed(screen: SystemScreen, shape: Mask) -> Callable[[Point], Frame]:
    return with_pointer(screen, stretched(shape, 2), screen.pen(_BLUE), screen.pen(_CYAN))


def _application(job: Job) -> str:
    return max(job.image().entries, key=lambda entry: entry.size).name.partition(".")[0]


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
    x, y, width, height = _WINDOW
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
        screen.stamp(stretched(_SIGNS.line(sign), 2), left + 3, top + 2, pen(_BLACK))
    screen.fill(_APPLICATION.inset(-2, -1), pen(_BLACK))
    draw_miniature(screen, job.picture(), _APPLICATION)
    name = _application(job)
    label = Rect(_APPLICATION.x, _APPLICATION.bottom + 3, _APPLICATION.width, 10)
    label = label.centred(8 * len(name) + 4)
    screen.fill(label, pen(_BLACK if chosen else _PALE))
    screen.write(_FONT, name, label.x + 2, label.y + 1, pen(_WHITE if chosen else _BLACK))
    return screen
