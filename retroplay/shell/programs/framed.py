"""A program that shows a machine's picture in the frame."""

from abc import abstractmethod

from retroplay.host.program import Inset, Touch
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.input.controls import Button
from retroplay.platforms.video.display import Display, Frame
from retroplay.shell.pages.layout import Layout
from retroplay.shell.pages.places import places_for
from retroplay.shell.pages.surround import Surround, draw_surround
from retroplay.shell.shell_program import Application, Sheet, ShellProgram


class FramedProgram(ShellProgram):
    """A press on one of the frame's controls holds its key. Any other goes to the machine."""

    def __init__(self, app: Application) -> None:
        super().__init__(app)
        self._drawn: tuple[tuple[Layout, Surround, str], Sheet] | None = None
        self._inset: tuple[Layout, Inset] | None = None
        self._button: Button | None = None
        self._pressed: str | None = None
        """The key of the control that the pointer is holding down."""

    @abstractmethod
    def picture(self) -> Frame: ...

    @abstractmethod
    def surround(self) -> Surround: ...

    def display(self) -> Display:
        """Return the video mode that shapes the glass, which stays put if the picture's changes."""
        return self.picture().display

    def point_in_machine(self, touch: Touch) -> None:
        return

    def sheet(self) -> Sheet:
        shown = (self.app.layout, self.surround(), self.app.notice)
        if self._drawn is None or self._drawn[0] != shown:
            canvas = Canvas(self.app.layout.screen)
            draw_surround(canvas, *shown)
            self._drawn = shown, Sheet(canvas)
        return self._drawn[1]

    def inset(self) -> Inset:
        picture = self.picture()
        layout = self.app.layout
        if (
            self._inset is None
            or self._inset[0] is not layout
            or self._inset[1].frame is not picture
        ):
            self._inset = layout, Inset(picture, places_for(layout, self.display()).glass)
        return self._inset[1]

    def point(self, touch: Touch) -> None:
        began = touch.button is not None and self._button is None
        self._button = touch.button
        spot = self.sheet().hotspot_at(touch.x, touch.y) if began else None
        if spot:
            self._pressed = spot.key
            self.hold(spot.key, True)
        elif self._pressed is None:
            if began and not self.inset().area.contains(touch.x, touch.y):
                self._pressed = ""
            else:
                self.point_in_machine(touch)
        elif touch.button is None:
            pressed = self._pressed
            self._pressed = None
            if pressed:
                self.hold(pressed, False)

    def release_all(self) -> None:
        self._button = None
        self._pressed = None

    def spoken(self) -> str:
        speech = self.surround().speech
        return f"{speech.heading}: {speech.words}".removeprefix(": ") if speech else ""
