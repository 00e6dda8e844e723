"""What a Spectrum waits at: 48 BASIC's line of keywords, and the boot menu of the later models."""

import re
from functools import lru_cache
from string import ascii_uppercase

from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.loading.prompts import ENTER, Cap, MachinePrompt, mended
from retroplay.platforms.loading.stages import Job
from retroplay.platforms.loading.system_screen import SystemFont, SystemScreen
from retroplay.platforms.machines.spectrum.models import BootMenu
from retroplay.platforms.sound.notes import effect
from retroplay.platforms.video.display import Frame
from retroplay.platforms.video.memory_layout import FLASH

BLACK, BLUE, RED, MAGENTA, GREEN, CYAN, YELLOW, WHITE, BRIGHT = range(9)
COPYRIGHT = "© 1982 Sinclair Research Ltd"

_FOOT = 184
_LONGEST_LINE = 29
_CLICK = effect("C7:10@4")
_KEYWORD_NAMES = (
    "NEW,BORDER,CONTINUE,DIM,REM,FOR,GO TO,GO SUB,INPUT,LOAD,LIST,LET,PAUSE,"
    "NEXT,POKE,PRINT,PLOT,RUN,SAVE,RANDOMIZE,IF,CLS,DRAW,CLEAR,RETURN,COPY"
)
_KEYWORDS = dict(zip(ascii_uppercase, _KEYWORD_NAMES.split(","), strict=True))
_QUOTE = Cap('"', "SYMBOL_SHIFT+P")
_NONSENSE = "C Nonsense in BASIC, 0:1"


def font_of(job: Job) -> SystemFont:
    return SystemFont("spectrum/font.txt", job.rom_font)


def blank(job: Job) -> SystemScreen:
    return SystemScreen(job.platform.display, WHITE, WHITE)


def draw_bar(screen: SystemScreen, font: SystemFont, title: str, bar: Rect) -> None:
    """A black title bar that ends in Sinclair's four slanting stripes."""
    screen.fill(bar, BLACK)
    for number, colour in enumerate((RED, YELLOW, GREEN, CYAN)):
        for line in range(8):
            stripe = Rect(bar.right - 40 + 8 * number - line, bar.y + line, 8, 1)
            screen.fill(stripe, colour | BRIGHT)
    screen.write(font, title, bar.x, bar.y, WHITE | BRIGHT)


class KeywordLine(MachinePrompt):
    """The line at the foot of the screen, whose first key gives a whole keyword.

    A line that it cannot take stays to be mended, with a flashing question mark.
    """

    words = 'Type LOAD "" and press ENTER. The J key gives the whole word LOAD.'
    caps = (Cap("J", "J"), _QUOTE, _QUOTE, ENTER)
    click = _CLICK
    key_seconds = 0.15

    def __init__(self, job: Job, report: str) -> None:
        super().__init__(job)
        self._report = report
        self._keys = ""
        self._refused = False
        self._drawn = lru_cache(maxsize=1)(self._draw)

    def frame(self, seconds: float) -> Frame:
        if self._report:
            return self._drawn(self._report, "")
        mode = "L" if self._keys else "K"
        return self._drawn(self._line(), f"{mode}?" if self._refused else mode)

    def to_press(self) -> tuple[Cap, ...]:
        return mended(self._keys, self.caps)

    def press(self, key: str) -> None:
        key = '"' if key == "ALT+P" else key
        self._report = ""
        self._refused = False
        if key == "RETURN":
            load = re.fullmatch(r'J"([^"]*)"', self._keys.upper().replace(" ", ""))
            self.done = load is not None and load[1] in ("", self.job.name.upper().replace(" ", ""))
            self._refused = bool(self._keys) and not self.done
        elif key == "DELETE":
            self._keys = self._keys[:-1]
        elif len(key) == 1 and len(self._line()) < _LONGEST_LINE:
            self._keys = (self._keys + key).lstrip()

    def _line(self) -> str:
        keyword = _KEYWORDS.get(self._keys[:1].upper())
        return f"{keyword} {self._keys[1:]}" if keyword else self._keys

    def _draw(self, line: str, flashing: str) -> Frame:
        screen = blank(self.job)
        font = font_of(self.job)
        screen.write(font, line, 0, _FOOT, BLACK)
        screen.fill(Rect(8 * len(line), _FOOT, 8 * len(flashing), 8), BLACK | FLASH)
        screen.write(font, flashing, 8 * len(line), _FOOT, WHITE | FLASH)
        return screen.frame()


class MenuPrompt(MachinePrompt):
    """The boot menu. Its first choice loads, and 48 BASIC can load a tape. The rest refuse."""

    click = _CLICK

    def __init__(self, job: Job, menu: BootMenu, report: str = "") -> None:
        super().__init__(job)
        self.words = f"Choose {menu.choices[0]} and press ENTER."
        self.caps = (ENTER,)
        self.index = 0
        self._menu = menu
        self._notices = (report,) if report else menu.notices
        self._drawn = lru_cache(maxsize=1)(self._draw)

    def frame(self, seconds: float) -> Frame:
        return self._drawn(self.index, self._notices)

    def to_press(self) -> tuple[Cap, ...]:
        return (*[Cap("UP", "↑")] * self.index, ENTER)

    def press(self, key: str) -> None:
        choices = self._menu.choices
        if key in ("UP", "DOWN"):
            self.index = (self.index + (1 if key == "DOWN" else -1)) % len(choices)
            self._notices = self._menu.notices
        elif key == "RETURN":
            to_basic = choices[self.index] == "48 BASIC" and self.job.medium == "tape"
            self.done = self.index == 0 or to_basic
            if not self.done:
                self._notices = (_NONSENSE,)

    def _draw(self, index: int, notices: tuple[str, ...]) -> Frame:
        screen = blank(self.job)
        font = font_of(self.job)
        box = Rect(56, 56, 112, 8 * len(self._menu.choices) + 16)
        screen.fill(box, WHITE | BRIGHT)
        screen.fill(Rect(box.x, box.y + 8 + 8 * index, box.width, 8), CYAN | BRIGHT)
        for edge, _ in box.cut_left(1), box.cut_right(1), box.cut_bottom(1):
            screen.fill(edge, BLACK)
        draw_bar(screen, font, self._menu.title, box._replace(height=8))
        for row, choice in enumerate(self._menu.choices, 1):
            screen.write(font, choice, box.x + 8, box.y + 8 * row, BLACK)
        for row, notice in enumerate(reversed(notices)):
            screen.write(font, notice, 0, _FOOT - 8 * row, BLACK)
        return screen.frame()
