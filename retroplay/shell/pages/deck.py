"""Draws what a machine loads from: a turning cassette with its counter and PLAY, or a drive."""

from dataclasses import dataclass
from math import cos, sin, tau

from retroplay.platforms.drawing.canvas import Canvas, Hotspot
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.loading.prompts import PLAY
from retroplay.platforms.platform import MediumKind
from retroplay.shell.pages.widgets import ACCENT, BAR, DIM, RAISED, TEXT, WHITE, Colour, draw_box

SPOKE_PLACES = 4
"""A reel's three spokes look the same again after this many steps."""
PROGRESS_STEPS = 50

_WIDTHS = {"tape": 126, "disc": 78}
_PROGRESS_WIDTH = 150
_LEAST_PROGRESS_WIDTH = 100
_APART = 12
_WELL: Colour = ("slate", -2)


@dataclass(frozen=True)
class Deck:
    """Called, it draws itself in the middle of a place, with its progress if there is room."""

    medium: MediumKind
    running: bool
    play_down: bool
    counter: int
    spokes: int
    progress: int
    """From 0 to PROGRESS_STEPS."""
    seconds_left: int | None
    """None while the machine waits for the player."""

    @property
    def width(self) -> int:
        return _WIDTHS[self.medium]

    def __call__(self, canvas: Canvas, room: Rect) -> None:
        spare = min(room.width - self.width - _APART, _PROGRESS_WIDTH)
        if self.seconds_left is None or spare < _LEAST_PROGRESS_WIDTH:
            place = room.centred(self.width, 25)
        else:
            whole = room.centred(self.width + _APART + spare, 25)
            place, beside = whole.cut_left(self.width, _APART)
            self._draw_progress(canvas, beside, self.seconds_left)
        if self.medium == "tape":
            cassette, rest = place.cut_left(40, 6)
            counter, key = rest.cut_left(33, 5)
            self._draw_cassette(canvas, cassette)
            self._draw_counter(canvas, counter)
            self._draw_play(canvas, key)
        else:
            self._draw_drive(canvas, place)

    def _draw_cassette(self, canvas: Canvas, case: Rect) -> None:
        x, y, _, _ = case
        draw_box(canvas, case, ("slate", -0.8), ("slate", 0))
        draw_box(canvas, Rect(x + 2, y + 2, 36, 18), ("ivory", -0.3), radius=1)
        canvas.fill(Rect(x + 2, y + 3, 36, 2), "red", -0.3)
        draw_box(canvas, Rect(x + 4, y + 6, 32, 13), _WELL, radius=6)
        canvas.fill(Rect(x + 10, y + 21, 20, 3), "slate", 0)
        wound = round(2 * self.progress / PROGRESS_STEPS)
        self._draw_reel(canvas, x + 11, y + 12, 6 - wound)
        self._draw_reel(canvas, x + 28, y + 12, 4 + wound)

    def _draw_reel(self, canvas: Canvas, x: int, y: int, radius: int) -> None:
        hub = Rect(x, y, 1, 1)
        draw_box(canvas, hub.inset(-radius, -radius), ("brass", -1.2), radius=radius)
        draw_box(canvas, hub.inset(-3, -3), WHITE)
        for spoke in range(3):
            angle = -tau * (spoke + self.spokes / SPOKE_PLACES) / 3
            for reach in range(3):
                canvas.fill(hub.moved(round(reach * cos(angle)), round(reach * sin(angle))), *_WELL)

    def _draw_counter(self, canvas: Canvas, place: Rect) -> None:
        wheels = place.centred(height=13).columns(3, 1)
        for wheel, digit in zip(wheels, f"{self.counter % 1000:03}", strict=True):
            draw_box(canvas, wheel, ("black", 0), ("slate", -0.3), 1)
            canvas.text(digit, wheel.centre[0], wheel.y + 3, *WHITE, align=0.5)

    def _draw_play(self, canvas: Canvas, place: Rect) -> None:
        key = place.centred(height=17).moved(0, -1)
        draw_box(canvas, key.moved(0, 3), ("slate", 0), radius=2)
        if self.play_down:
            key = key.moved(0, 2)
        else:
            canvas.hotspots.append(Hotspot(place, PLAY.key, "PLAY"))
        draw_box(canvas, key, ACCENT if self.play_down else TEXT, radius=2)
        canvas.text("▶ PLAY", key.centre[0], key.y + 5, *BAR, align=0.5)

    def _draw_drive(self, canvas: Canvas, place: Rect) -> None:
        x, y, _, _ = place
        draw_box(canvas, Rect(x, y + 2, 78, 21), ("slate", 1.2), radius=2)
        draw_box(canvas, Rect(x + 6, y + 6, 66, 5), _WELL, radius=1)
        canvas.fill(Rect(x + 9, y + 7, 60, 3), "blue", -0.5)
        draw_box(canvas, Rect(x + 58, y + 14, 13, 5), ("slate", 0.3), radius=1)
        light = Rect(x + 6, y + 14, 12, 6)
        draw_box(canvas, light, ("orange", -0.3) if self.running else ("slate", -0.8), radius=2)
        if self.running:
            canvas.fill(light.inset(2, 2), "yellow", 1)

    def _draw_progress(self, canvas: Canvas, place: Rect, seconds: int) -> None:
        canvas.text(f"Loading from {self.medium}", place.x, place.y + 4, *TEXT)
        left = f"{seconds // 60}:{seconds % 60:02}" if seconds >= 60 else f"{seconds} s"
        canvas.text(left, place.right, place.y + 4, *DIM, align=1)
        track = Rect(place.x, place.y + 17, place.width, 2)
        done, _ = track.cut_left(track.width * self.progress // PROGRESS_STEPS)
        canvas.fill(track, *RAISED)
        canvas.fill(done, *DIM)
