"""A stack of scenes on one screen. Input goes to the top scene, and a frame is drawn only after a change."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from retroplay.errors import Error
from retroplay.games.kit.click_guard import ClickGuard
from retroplay.games.kit.events import Entered, Event, Interrupted, Pointer, Tick, Typed
from retroplay.games.kit.requests import (
    CopyText,
    GuardClick,
    Notice,
    OpenMenu,
    PlaySound,
    Pop,
    Push,
    Quit,
    Redraw,
    Request,
    Requests,
)
from retroplay.games.kit.scene import Context, Scene
from retroplay.games.kit.widgets import beeps
from retroplay.games.kit.widgets.footer import MENU_KEY
from retroplay.games.kit.widgets.notice import draw_notice
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.pointer import draw_pointer
from retroplay.platforms.input.controls import Button
from retroplay.platforms.sound.notes import Sound
from retroplay.platforms.video.display import Frame
from retroplay.session.input_state import InputState

_NOTICE_MS = 1400
_NOTICE_MS_A_LETTER = 40
_LONGEST_NOTICE = 240
_MOST_SOUNDS = 8

Outcome = TypeVar("Outcome")


class SceneStack(ABC, Generic[Outcome]):
    def __init__(self, input_state: InputState) -> None:
        self.input = input_state
        self.scenes: list[Scene] = []
        self.now_ms = 0
        self.sounds: list[Sound] = []
        """Sound effects that the host has not yet taken."""
        self.copied: str | None = None
        """Text for the clipboard that the host has not yet taken."""
        self.outcome: Outcome | Quit | None = None
        """What the program that runs this stack should do next. Read it with `take_outcome`."""
        self.notice = ""
        self._notice_until_ms = 0
        self.click_guard = ClickGuard()
        self._frame: Frame | None = None

    @abstractmethod
    def context(self) -> Context: ...

    @abstractmethod
    def _serve(self, request: Request) -> None:
        """Carry out a request that is not about the stack itself."""

    @property
    def music(self) -> Sound | None:
        return next((scene.music for scene in reversed(self.scenes) if scene.music), None)

    def key_down(self, key: str) -> None:
        if event := self.input.key_down(key, self.scenes[-1].takes_text):
            self.send(event)

    def key_up(self, key: str) -> None:
        if event := self.input.key_up(key):
            self.send(event)

    def type_text(self, text: str) -> None:
        if self.scenes[-1].takes_text:
            self.send(Typed(text))

    def point(self, x: int, y: int, button: Button | None) -> None:
        for event in self.input.point(x, y, button):
            if not self.click_guard.allows(event, self.now_ms, self.context().screen):
                self.redraw()
            elif key := self._key_under(event):
                self._tap(key)
            else:
                self.send(event)

    def _key_under(self, event: Pointer) -> str | None:
        """Return the key whose cap was clicked, if any was."""
        spots = self.canvas().hotspots if (event.kind, event.button) == ("down", "left") else []
        return next((key for rect, key in spots if rect.contains(event.x, event.y)), None)

    def _tap(self, chord: str) -> None:
        mouse = self.input.mouse
        keys = chord.split("+")
        self.click_guard.ignore_rest_of_press()
        if chord == MENU_KEY and not self.input.keymap.controls.has(MENU_KEY):
            self.carry_out([OpenMenu()])
            return
        for key in keys:
            self.key_down(key)
        for key in reversed(keys):
            self.key_up(key)
        self.input.mouse = mouse

    def release_all(self) -> None:
        """Forget every held key and button, as when the window loses the keyboard."""
        self.input.release_all()
        self.send(Interrupted())

    def tick(self, ms: int) -> None:
        self.now_ms += ms
        if self.notice and self.now_ms >= self._notice_until_ms:
            self.notice = ""
            self.redraw()
        if event := self.input.repeat(ms):
            self.send(event)
        self.send(Tick(ms))

    def send(self, event: Event, scene: Scene | None = None) -> None:
        if not isinstance(event, Tick):
            self.redraw()
        self.carry_out((scene or self.scenes[-1]).update(event, self.context()))

    def carry_out(self, requests: Requests) -> None:
        """Serve each request. One that is refused becomes a beep and a notice."""
        for request in requests:
            try:
                self.serve(request)
            except Error as error:
                self.carry_out([beeps.REFUSE, Notice(str(error))])

    def serve(self, request: Request) -> None:
        """Carry out one request, or raise an Error that says why not."""
        self.redraw()
        match request:
            case Redraw():
                pass
            case GuardClick():
                self.click_guard.screen_changed(self.now_ms)
            case PlaySound(sound):
                self.sounds = [*self.sounds[1 - _MOST_SOUNDS :], sound]
            case Notice(text):
                self.notify(text)
            case CopyText(text):
                self.copied = text
            case Push(scene):
                self.send(Interrupted())
                self.show([*self.scenes, scene])
            case Pop():
                self.show(self.scenes[:-1])
            case _:
                self._serve(request)

    def take_outcome(self) -> Outcome | Quit | None:
        """Return the outcome and clear it. `Quit` is final, and is never cleared."""
        outcome = self.outcome
        if not isinstance(outcome, Quit):
            self.outcome = None
        return outcome

    def show(self, scenes: list[Scene]) -> None:
        self.scenes = scenes
        self.input.stop_repeating()
        self.click_guard.screen_changed(self.now_ms)
        self.send(Entered())

    def notify(self, text: str) -> None:
        self.notice = (text[:1].upper() + text[1:])[:_LONGEST_NOTICE]
        self._notice_until_ms = self.now_ms + _NOTICE_MS + _NOTICE_MS_A_LETTER * len(self.notice)
        self.redraw()

    def redraw(self) -> None:
        self._frame = None

    def canvas(self) -> Canvas:
        context = self.context()
        canvas = Canvas(context.screen)
        first = max((index for index, scene in enumerate(self.scenes) if scene.covers), default=0)
        for scene in self.scenes[first:]:
            canvas.hotspots.clear()  # only the top scene takes input
            canvas.under_dialog = self.scenes[-1].is_dialog and scene is not self.scenes[-1]
            scene.draw(canvas, context)
        if self.notice:
            draw_notice(canvas, self.notice)
        if self.input.mouse:
            draw_pointer(canvas, *self.input.mouse)
        return canvas

    def frame(self) -> Frame:
        """The current frame: the same object for as long as nothing has changed."""
        if self._frame is None:
            self._frame = self.canvas().frame()
        return self._frame
