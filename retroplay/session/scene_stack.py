"""A stack of scenes on one screen. The top one gets the input, and only a change draws a frame."""

from collections.abc import Callable
from typing import assert_never

from retroplay.errors import Error, GameFault
from retroplay.games.kit.commands import PAUSE_KEY
from retroplay.games.kit.events import Entered, Event, Interrupted, Pointer, Tick, Typed
from retroplay.games.kit.requests import (
    Agree,
    GuardClick,
    Notice,
    OpenMenu,
    PauseGame,
    PlaySound,
    Pop,
    Quit,
    Redraw,
)
from retroplay.games.kit.scene import (
    Context,
    Item,
    Push,
    Request,
    Requests,
    Scene,
    Sentence,
    SessionRequest,
    StackRequest,
)
from retroplay.games.kit.widgets import beeps
from retroplay.games.kit.widgets.menu import Dialog, framed
from retroplay.games.kit.widgets.prompt import yes_or_no
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.pointer import draw_pointer
from retroplay.platforms.input.controls import Button
from retroplay.platforms.sound.notes import Sound
from retroplay.platforms.video.display import Frame
from retroplay.session.input_state import InputState

_MOST_SOUNDS = 8


class NeedsConsent(Error):
    """A request would cost the player something. The message is the question to ask first."""


class SceneStack:
    """`context` gives what the scenes read, and `pass_on` takes the requests for others.

    `adopt` is given each scene that is pushed. It returns the scene to show on this stack, or None
    if it has opened it elsewhere.
    """

    def __init__(
        self,
        input_state: InputState,
        context: Callable[[], Context],
        pass_on: Callable[[SessionRequest], None],
        adopt: Callable[[Scene], Scene | None],
    ) -> None:
        self.input = input_state
        self.context = context
        self._pass_on = pass_on
        self._adopt = adopt
        self.scenes: list[Scene] = []
        self.now_ms = 0
        self.sounds: list[Sound] = []
        """Sound effects that the host has not yet taken."""
        self.version = 0
        """A count that rises whenever the screen needs drawing again."""
        self.changes = 0
        """How often the meaning of a click has changed, by a new scene or by `GuardClick`."""
        self._pressing_cap = False
        self._frame: Frame | None = None

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def music(self) -> Sound | None:
        return next((scene.music for scene in reversed(self.scenes) if scene.music), None)

    def sentence(self) -> Sentence | None:
        return self.top.sentence(self.context())

    def take_sounds(self) -> list[Sound]:
        sounds = self.sounds
        self.sounds = []
        return sounds

    def key_down(self, key: str) -> None:
        event = self.input.key_down(key, self.top.takes_text)
        if event is None:
            return
        sentence = None if self.top.takes_text else self.sentence()
        choices = [item for item in sentence.choices if item.key == key] if sentence else []
        if choices:
            self.choose(choices[0])
        elif key == PAUSE_KEY and self.top.playing and not self.context().watching:
            self.carry_out([PauseGame()])
        else:
            self.send(event)

    def choose(self, item: Item) -> None:
        self.carry_out([beeps.CHOOSE, *item.choose()])

    def key_up(self, key: str) -> None:
        if event := self.input.key_up(key):
            self.send(event)

    def type_text(self, text: str) -> None:
        if self.top.takes_text:
            self.send(Typed(text))

    def point(self, x: int, y: int, button: Button | None) -> None:
        """Move the pointer. A click on a key's cap or a close button presses its key."""
        for event in self.input.point(x, y, button):
            if event.kind == "down":
                key = self._key_under(event)
                self._pressing_cap = key is not None
                if key:
                    self._tap(key)
            if self._pressing_cap and event.button:
                self.redraw()
            else:
                self.send(event)

    def hide_pointer(self) -> None:
        self.input.mouse = None

    def _key_under(self, event: Pointer) -> str | None:
        spots = self.canvas().hotspots if event.button == "left" else []
        under = (spot.key for spot in spots if spot.rect.contains(event.x, event.y))
        return next(filter(None, under), None)

    def _tap(self, chord: str) -> None:
        if chord == "TAB" and not self.input.keymap.controls.has(chord):
            self.carry_out([OpenMenu()])
            return
        mouse = self.input.mouse
        keys = chord.split("+")
        for key in keys:
            self.key_down(key)
        for key in reversed(keys):
            self.key_up(key)
        self.input.mouse = mouse

    def uncover(self) -> None:
        """Tell the top scene that whatever covered the whole stack has gone."""
        self.changes += 1
        self.send(Entered())

    def release_all(self) -> None:
        """Forget every held key and button, as when the window loses the keyboard."""
        self.input.release_all()
        self.send(Interrupted())

    def tick(self, ms: int) -> None:
        self.now_ms += ms
        if event := self.input.repeat(ms):
            self.send(event)
        self.send(Tick(ms))

    def send(self, event: Event, scene: Scene | None = None) -> None:
        if not isinstance(event, Tick):
            self.redraw()
        try:
            requests = (scene or self.top).update(event, self.context())
        except Error as error:
            self._refuse(error)
            return
        if requests:
            self.carry_out(requests)

    def carry_out(self, requests: Requests) -> None:
        """Serve each request, up to one that is refused or that must be asked about first."""
        for number, request in enumerate(requests):
            try:
                self.serve(request)
            except NeedsConsent as question:
                prompt = yes_or_no(str(question), [Agree(), *requests[number:]])
                self.serve(Push(framed(Dialog(prompt))))
                return
            except Error as error:
                self._refuse(error)
                return

    def serve(self, request: Request) -> None:
        """Carry out one request, or raise an Error that says why not."""
        self.redraw()
        if isinstance(request, StackRequest):
            self._serve_own(request)
        else:
            self._pass_on(request)

    def _serve_own(self, request: StackRequest) -> None:
        match request:
            case Redraw():
                pass
            case GuardClick():
                self.changes += 1
            case PlaySound(sound):
                self.sounds = [*self.sounds[1 - _MOST_SOUNDS :], sound]
            case Push(scene):
                if shown := self._adopt(scene):
                    self.send(Interrupted())
                    self.show([*self.scenes, shown])
            case Pop() if len(self.scenes) == 1:
                self._pass_on(Quit())
            case Pop():
                self.show(self.scenes[:-1])
            case _:
                assert_never(request)

    def _refuse(self, error: Error) -> None:
        if isinstance(error, GameFault):
            raise error
        self.carry_out([beeps.REFUSE, Notice(str(error))])

    def show(self, scenes: list[Scene]) -> None:
        self.scenes = scenes
        self.input.stop_repeating()
        self.changes += 1
        self.send(Entered())

    def redraw(self) -> None:
        self.version += 1
        self._frame = None

    def canvas(self) -> Canvas:
        context = self.context()
        canvas = Canvas(context.screen)
        first = max((index for index, scene in enumerate(self.scenes) if scene.covers), default=0)
        for scene in self.scenes[first:]:
            canvas.hotspots.clear()  # only the top scene takes input
            canvas.under_dialog = self.top.is_dialog and scene is not self.top
            scene.draw(canvas, context)
        if self.input.mouse:
            draw_pointer(canvas, *self.input.mouse)
        return canvas

    def frame(self) -> Frame:
        """Return the current frame: the same object for as long as nothing has changed."""
        if self._frame is None:
            self._frame = self.canvas().frame()
        return self._frame
