"""Runs a session in the frame, with the shortcuts for the menu, hints, undo and the machine."""

from retroplay.games.kit.requests import ChangeMachine, Hint, Notice, OpenMenu, Undo
from retroplay.games.kit.scene import Context, Requests
from retroplay.games.kit.widgets.menu import Menu
from retroplay.games.kit.widgets.text_entry import TextEntry
from retroplay.host import shortcuts
from retroplay.host.program import Played, Touch
from retroplay.platforms.catalogue import find_platform, next_name
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.video.display import Display, Frame
from retroplay.session.scene_stack import SceneStack
from retroplay.session.session import Session
from retroplay.shell.key_caps import START, caps_for, chord_for
from retroplay.shell.pages.band import Choice, Speech
from retroplay.shell.pages.layout import TARGET
from retroplay.shell.pages.places import places_for
from retroplay.shell.pages.surround import Surround
from retroplay.shell.programs.framed import FramedProgram
from retroplay.shell.shell_program import Application, SceneKeys

_FIXED_KEYS = {"select": "RETURN", "back": "ESCAPE"}
"""The keys that keep their meaning on every screen, even one that takes text."""
_CHOICE = "choice "


class GameProgram(FramedProgram):
    is_game = True
    session: Session
    stack: SceneStack

    def __init__(self, app: Application, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.stack = session.stack
        self._keys = SceneKeys(session.stack)
        self._surround: tuple[Frame, Surround] | None = None

    def picture(self) -> Frame:
        return self.stack.frame()

    def surround(self) -> Surround:
        """Return what the frame shows. It can change only when the machine's picture is redrawn."""
        picture = self.picture()
        if self._surround is None or self._surround[0] is not picture:
            self._surround = picture, self._read_scene(self.session.context())
        return self._surround[1]

    def key_down(self, key: str) -> None:
        if key == shortcuts.HINT.key and (own := self._lessons_hint_key()):
            self.hold(own, True)
            self.hold(own, False)
        elif requests := self._shortcut(key):
            self.stack.carry_out(requests)
        else:
            self._keys.down(key)

    def key_up(self, key: str) -> None:
        self._keys.up(key)

    def type_text(self, text: str) -> None:
        self._keys.type(text)

    def hold(self, key: str, down: bool) -> None:
        if key.startswith(_CHOICE):
            sentence = self.stack.sentence()
            if down and sentence:
                self.stack.choose(sentence.choices[int(key.removeprefix(_CHOICE))])
        elif key in (shortcuts.MENU.key, START):
            if down:
                self.stack.carry_out([OpenMenu()])
        elif down:
            for each in key.split("+"):
                self.stack.key_down(each)
        else:
            for each in reversed(key.split("+")):
                self.stack.key_up(each)

    def point_in_machine(self, touch: Touch) -> None:
        known = touch.button in self.session.platform.controls.buttons
        self.stack.point(*touch.native, touch.button if known else None)
        if touch.finger or not self.inset().area.contains(touch.x, touch.y):
            self.stack.hide_pointer()

    def release_all(self) -> None:
        super().release_all()
        self.stack.release_all()

    def tick(self, ms: int) -> None:
        self.session.tick(ms)

    def think(self) -> bool:
        return self.session.think()

    def save(self) -> None:
        self.session.autosave(leaving=True)

    def uncover(self) -> None:
        self.stack.uncover()

    def meaning(self) -> object:
        top = self.stack.top
        items = top.items(self.session.context()) if isinstance(top, Menu) else ()
        return self.stack.changes, [item.label for item in items]

    def field(self) -> tuple[TextEntry, Rect] | None:
        top = self.stack.top
        if not isinstance(top, TextEntry):
            return None
        band = places_for(self.app.layout, self.session.platform.display).band
        return top, band.cut_top(TARGET)[0].centred(min(band.width, 300))

    def take_sounds(self) -> list[Played]:
        return [Played(self.session.platform.chip, sound) for sound in self.stack.take_sounds()]

    def display(self) -> Display:
        return self.session.platform.display

    def draws_pointer(self) -> bool:
        return self.stack.input.mouse is not None

    def music(self) -> Played | None:
        tune = self.session.music
        return Played(self.session.platform.chip, tune) if tune else None

    def has_stick(self) -> bool:
        return not self.display().lcd

    def buttons(self) -> list[tuple[str, str]]:
        if self.session.platform.controls.stylus:
            return []
        keymap = self.stack.input.keymap
        return [
            (label, key)
            for label, command in self.stack.top.buttons(self.session.context())
            if (key := _FIXED_KEYS.get(command) or chord_for(keymap, command))
        ]

    def _read_scene(self, context: Context) -> Surround:
        session = self.session
        keymap = context.keymap
        hints = self.stack.top.hints(context)
        keys = tuple(caps for hint in hints if (caps := caps_for(keymap, hint)))
        title = f"{session.game.title} on the {session.platform.title}"
        surround = Surround(session.platform.display, title, keys, self._speech(context))
        if not session.platform.display.lcd:
            return surround
        captions = [(caps.key, caps.does) for caps in keys]
        held = self.stack.input.held
        return surround._replace(held=held, captions=((START, "Menu"), *captions))

    def _speech(self, context: Context) -> Speech | None:
        if sentence := self.stack.sentence():
            choices = [
                Choice(item.label, f"{_CHOICE}{number}", context.controls.label(item.key))
                for number, item in enumerate(sentence.choices)
            ]
            return Speech(sentence.words, sentence.heading, tuple(choices))
        if online := context.online:
            return Speech(
                f"{online.words or online.standing}. You play against {online.rivals}.", "Online"
            )
        unranked = context.assisted and context.game.scoring and not context.watching
        if unranked and self.stack.top.playing:
            return Speech("This game is assisted, so it enters no table.", "Unranked")
        return None

    def _lessons_hint_key(self) -> str | None:
        """Return the key for a hint on a page that offers its own, with no game running."""
        hints = self.stack.top.hints(self.session.context())
        if self.session.running or not any("hint" in each.names for each in hints):
            return None
        return chord_for(self.stack.input.keymap, "hint")

    def _shortcut(self, key: str) -> Requests:
        controls = self.session.platform.controls
        is_start = controls.from_host(key) == START and not self.stack.top.takes_text
        if key == shortcuts.MENU.key or is_start:
            return [OpenMenu()]
        match key:
            case shortcuts.MACHINE.key:
                platform = find_platform(next_name(self.session.platform.name))
                return [Notice(platform.title), ChangeMachine(platform.name)]
            case shortcuts.HINT.key:
                return [Hint()]
            case shortcuts.UNDO.key:
                return [Undo()]
        return []
