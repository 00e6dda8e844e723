"""The replay viewer, with pause, steps by action, speed, seeking and a choice of machine."""

from collections.abc import Callable

from retroplay.games.kit.commands import PAUSE_KEY
from retroplay.games.kit.events import Entered, Event, Pointer, Pressed, Tick
from retroplay.games.kit.requests import ChangeMachine, OpenMenu, PlaySound, Pop, Quit, Redraw
from retroplay.games.kit.scene import Context, Item, Push, Requests
from retroplay.host.program import Inset, Touch
from retroplay.platforms.catalogue import next_name
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.session.launch import Launch
from retroplay.session.playback import Playback
from retroplay.shell.pages.kit_pages import as_page
from retroplay.shell.pages.layout import SCREEN, TARGET
from retroplay.shell.pages.places import Places, places_for
from retroplay.shell.pages.stack import Page, PageStack
from retroplay.shell.pages.strip import StripKey
from retroplay.shell.pages.surround import Surround, draw_surround
from retroplay.shell.pages.widgets import ACCENT, RAISED, TEXT, WHITE, draw_box
from retroplay.shell.shell_program import Application

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_SEEK_MS = {"J": -5000, "L": 5000}
_CASE_COMMANDS = {"BUTTON_A": "select", "BUTTON_B": "back", "BUTTON_C": "machine", "START": "menu"}
_BAR_HEIGHT = 7
_HELP_KEYS = (
    StripKey("←", "Previous", "LEFT", on_touch=True),
    StripKey("→", "Next", "RIGHT", on_touch=True),
    StripKey("Esc", "Back", "ESCAPE", on_touch=True),
)


class Viewer(PageStack):
    """Esc goes back to what was open before it or, if nothing was, quits."""

    def __init__(self, app: Application, replay: Playback, goes_back: bool) -> None:
        super().__init__(app, replay.session, as_page)
        self.record = replay.record
        self.begin_with(_ViewerPage(self, replay, goes_back))

    def menu_items(self) -> list[Item]:
        def open_at_end() -> Requests:
            machine = self.session.platform.name
            self.app.open(Launch(platform=machine, record=self.record, loads=False))
            return []

        note = "See its ending, review it, or play on if it is unfinished."
        return [Item("Open this game", open_at_end, note=note)]

    def point(self, touch: Touch) -> None:
        if isinstance(self.page, _HelpPage):
            self.session.stack.point(*touch.native, touch.button)
            self.session.stack.hide_pointer()
        super().point(touch)


class _MachinePage(Page):
    """A page that shows the machine's picture in the frame, as a game does."""

    shows_notice = True

    def inset(self) -> Inset:
        return Inset(self.pages.session.stack.frame(), self._places.glass)

    def _draw_frame(
        self,
        canvas: Canvas,
        keys: tuple[StripKey, ...],
        deck: Callable[[Canvas, Rect], None] | None = None,
    ) -> None:
        session = self.pages.session
        title = f"{session.game.title} on the {session.platform.title}"
        surround = Surround(session.platform.display, title, keys, deck=deck, has_case=False)
        draw_surround(canvas, self.pages.layout, surround, self.pages.app.notice)

    @property
    def _places(self) -> Places:
        return places_for(self.pages.layout, self.pages.session.platform.display)


class _HelpPage(_MachinePage):
    """Passes keys to the machine's How to play. The replay waits until that has closed."""

    def update(self, event: Event, context: Context) -> Requests:
        machine = self.pages.session.stack
        if isinstance(event, Pressed):
            command = _CASE_COMMANDS.get(event.key, event.command)
            if command == "menu":
                return [OpenMenu()]
            machine.send(Pressed(command, event.key, event.repeated))
        sounds: Requests = [PlaySound(sound) for sound in machine.take_sounds()]
        if not machine.top.playing:
            return sounds
        machine.release_all()
        return [*sounds, Pop()]

    def draw(self, canvas: Canvas, context: Context) -> None:
        self._draw_frame(canvas, _HELP_KEYS)


class _ViewerPage(_MachinePage):
    def __init__(self, pages: PageStack, replay: Playback, goes_back: bool) -> None:
        super().__init__(pages)
        self._replay = replay
        self._back = goes_back
        self._speed = _SPEEDS.index(1)
        self._paused = False
        self._dragging = False
        self._dragged_to_ms: int | None = None

    def update(self, event: Event, context: Context) -> Requests:
        if isinstance(event, Entered) and not self.pages.session.stack.top.playing:
            return [Push(_HelpPage(self.pages))]
        if isinstance(event, Tick):
            return self._tick(event.ms)
        if isinstance(event, Pressed):
            return self._press(event)
        if isinstance(event, Pointer):
            self._drag(event)
        return []

    def draw(self, canvas: Canvas, context: Context) -> None:
        self._draw_frame(canvas, self._keys(), self._draw_bar)

    def spoken(self) -> str:
        return self._last_action() if self._paused else ""

    def _keys(self) -> tuple[StripKey, ...]:
        back = "Back" if self._back or self.pages.layout.browser else "Quit"
        pause = "Play" if self._paused else "Pause"
        if self.pages.layout.touch:
            keys = {"SPACE": pause, "LEFT": "◀", "RIGHT": "▶", "DOWN": "Slow", "UP": "Fast"}
            keys["ESCAPE"] = back
            return tuple(StripKey("", does, key, on_touch=True) for key, does in keys.items())
        return (
            StripKey("Space", pause, "SPACE"),
            StripKey("← →", "Step", "LEFT RIGHT"),
            StripKey("J L", "Seek", "J L"),
            StripKey("↓ ↑", "Speed", "DOWN UP"),
            StripKey("K", "Machine", "K"),
            StripKey("Esc", back, "ESCAPE"),
        )

    def _draw_bar(self, canvas: Canvas, band: Rect) -> None:
        replay = self._replay
        bar = self._bar
        draw_box(canvas, bar, RAISED)
        draw_box(canvas, bar._replace(width=bar.height + self._progress()[0]), ACCENT)
        times = f"{_clock(replay.position_ms)} / {_clock(replay.length_ms)}"
        clock = canvas.text(times, bar.right, band.y + 3, *TEXT, align=1)
        state = f"Replay at x{_SPEEDS[self._speed]}"
        if self._paused:
            state = f"Paused · {self._last_action()}"
        while " · " in state and SCREEN.text_width(state) > clock.x - bar.x - 6:
            state, _, _ = state.rpartition(" · ")
        canvas.text(state, bar.x, band.y + 3, *WHITE)

    @property
    def _bar(self) -> Rect:
        band = self._places.band
        return Rect(band.x, band.y + 16, band.width, _BAR_HEIGHT).centred(min(band.width, 460))

    def _last_action(self) -> str:
        replay = self._replay
        action = self._replay.last_action
        place = f"Action {replay.actions_shown} of {replay.action_count}"
        return f"{place} · {action.text}" if action else place

    def _progress(self) -> tuple[int, int]:
        """Return the position, in pixels along the bar and in seconds."""
        replay = self._replay
        travel = self._bar.width - _BAR_HEIGHT
        return travel * replay.position_ms // replay.length_ms, replay.position_ms // 1000

    def _drag(self, event: Pointer) -> None:
        """Note where the bar is held. The next tick seeks, as a mouse reports very often."""
        bar = self._bar
        if event.kind == "down":
            reach = bar.inset(-6, (bar.height - TARGET) // 2)
            self._dragging = event.button == "left" and reach.contains(event.x, event.y)
        elif event.button is None or event.kind == "up":
            self._dragging = False
        if self._dragging:
            self._dragged_to_ms = self._replay.length_ms * (event.x - bar.x) // bar.width

    def _tick(self, ms: int) -> Requests:
        replay = self._replay
        before = (self._progress(), self._paused)
        if self._dragged_to_ms is not None:
            replay.seek(self._dragged_to_ms)
            self._dragged_to_ms = None
            return [Redraw()]
        if self._paused or self._dragging:
            replay.hold(ms)
        else:
            replay.advance(round(ms * _SPEEDS[self._speed]))
            self._paused = replay.position_ms == replay.length_ms
        sounds = replay.session.stack.take_sounds()
        return [
            *map(PlaySound, sounds),
            *([Redraw()] if (self._progress(), self._paused) != before else []),
        ]

    def _press(self, event: Pressed) -> Requests:
        replay = self._replay
        command = _CASE_COMMANDS.get(event.key, event.command)
        if command == "left":
            self._paused = True
            replay.step_back()
        elif command == "right":
            self._paused = True
            replay.step_forward()
        elif command == "up":
            self._speed = min(self._speed + 1, len(_SPEEDS) - 1)
        elif command == "down":
            self._speed = max(self._speed - 1, 0)
        elif event.key in _SEEK_MS:
            replay.seek(replay.position_ms + _SEEK_MS[event.key])
        elif command == "select" or event.key == PAUSE_KEY:
            self._paused = not self._paused
            if replay.position_ms == replay.length_ms:
                replay.seek(0)
        elif command in ("machine", "new"):
            return [ChangeMachine(next_name(replay.session.platform.name))]
        elif command == "menu":
            return [OpenMenu()]
        elif command == "back":
            return [Quit()]
        return []


def _clock(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02}"
