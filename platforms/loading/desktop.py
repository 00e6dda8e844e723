"""For the machines that load from a desktop: a pointer, an icon to open, and a program's icon."""

from collections.abc import Callable, Iterator, Mapping
from copy import copy
from functools import cache, lru_cache
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from retroplay.platforms.drawing.masks import Mask, drawn, grown
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.loading.prompts import Cap, MachinePrompt, Point
from retroplay.platforms.loading.stages import Job, Stage, still
from retroplay.platforms.loading.system_screen import SystemScreen
from retroplay.platforms.video.display import Frame

ARROW = drawn(
    """#....... ##...... ###..... ####.... #####... ######.. #######. ########
       #####... ##.##... #...##.. ....##.. .....##."""
)
_GLIDE_SECONDS = 0.45
_DOUBLE_CLICK_SECONDS = 0.5
_REACH = 6
"""How far outside an icon a click still counts, which takes in its label."""


def with_pointer(
    screen: SystemScreen, shape: Mask, edge: int, fill: int
) -> Callable[[Point], Frame]:
    """A function that gives the screen as a frame, with the pointer drawn at a given point."""
    shape = np.pad(shape, 1)

    @lru_cache(maxsize=1)
    def frame(at: Point) -> Frame:
        top = copy(screen)
        top.pens = screen.pens.copy()
        top.stamp(grown(shape), *at, edge)
        top.stamp(shape, *at, fill)
        return top.frame()

    return frame


class Icon(NamedTuple):
    """An icon that has to be opened, and the desktop round it."""

    words: str
    rect: Rect
    desktop: Callable[[bool, str], Callable[[Point], Frame]]
    """Given whether the icon is selected and any alert, draws the screen with its pointer."""
    double_click: bool = True
    alerts: Mapping[Rect, str] = MappingProxyType({})
    """The other icons, with what opening each of them says."""


class OpenIcon(MachinePrompt):
    """A desktop that waits for an icon to be opened, by the pointer or by Return."""

    caps = (Cap("RETURN", "Open", "Enter"),)

    def __init__(self, job: Job, icon: Icon, pointer: Point) -> None:
        super().__init__(job)
        self.words = icon.words
        self.pointer = pointer
        self.has_pointer = not job.platform.controls.stylus
        self._icon = icon
        self._desktop = cache(icon.desktop)
        self._selected = False
        self._alert = ""
        self._last_click: tuple[Rect | None, float] = None, 0

    def frame(self, seconds: float) -> Frame:
        return self._desktop(self._selected, self._alert)(self.pointer)

    def press(self, key: str) -> None:
        if key == "RETURN":
            self.done = not self._alert
            self._alert = ""

    def point(self, at: Point, clicked: bool, seconds: float) -> None:
        layout = self.job.platform.display.layout
        self.pointer = min(max(at[0], 0), layout.width - 1), min(max(at[1], 0), layout.height - 1)
        if not clicked:
            return
        if self._alert:
            self._alert = ""
            return
        icons = self._icon.rect, *self._icon.alerts
        hit = next((each for each in icons if each.inset(-_REACH, -_REACH).contains(*at)), None)
        last, then = self._last_click
        self._last_click = hit, seconds
        self._selected = hit == self._icon.rect
        twice = hit == last and seconds - then <= _DOUBLE_CLICK_SECONDS
        if hit and (twice or not self._icon.double_click):
            self.done = self._selected
            self._alert = self._icon.alerts.get(hit, "")

    def demonstrated(self) -> Iterator[Stage]:
        end = self._icon.rect.centre
        if self.has_pointer:
            yield _glide(self._desktop(False, ""), self.pointer, end)
        self.pointer = end
        yield still(self.frame(0), 0.2)


def _glide(frame: Callable[[Point], Frame], start: Point, end: Point) -> Stage:
    """A stage in which the pointer moves from `start` to `end`, slowing as it arrives."""

    def moved(seconds: float) -> Frame:
        share = 1 - (1 - seconds / _GLIDE_SECONDS) ** 2
        x, y = (round(one + (other - one) * share) for one, other in zip(start, end, strict=True))
        return frame((x, y))

    return Stage(_GLIDE_SECONDS, moved)


def draw_miniature(screen: SystemScreen, picture: Frame, rect: Rect) -> None:
    """Draw the loading screen shrunk into `rect`, as the program's icon."""
    rgb = picture.rgb()
    height, width, _ = rgb.shape
    rows = np.arange(rect.height) * height // rect.height
    columns = np.arange(rect.width) * width // rect.width
    sums = np.add.reduceat(np.add.reduceat(rgb.astype(np.float32), rows), columns, axis=1)
    areas = np.outer(np.diff([*rows, height]), np.diff([*columns, width]))
    screen.paste(sums / areas[..., None], rect.x, rect.y)
