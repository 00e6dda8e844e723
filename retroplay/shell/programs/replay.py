"""The replay viewer, with pause, steps by action, speed, seeking and a choice of machine."""

from retroplay.games.kit.commands import PAUSE_KEY, STEPS
from retroplay.games.kit.events import Event, Pointer, Pressed, Tick
from retroplay.games.kit.requests import ChangeMachine, PlaySound, Quit, Redraw
from retroplay.games.kit.scene import Context, Requests
from retroplay.host.program import Inset, Program
from retroplay.platforms.catalogue import next_name
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.platform import Platform
from retroplay.records.record import Record
from retroplay.session.playback import Playback
from retroplay.session.session import Owner
from retroplay.shell.pages.frame import KeyHint, PageFrame
from retroplay.shell.pages.layout import GAP, TARGET
from retroplay.shell.pages.stack import Page, PageStack
from retroplay.shell.pages.widgets import ACCENT, RAISED, TEXT, WHITE, draw_box, draw_monitor, glass
from retroplay.storage.storage import Storage

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_SEEK_MS = {"J": -5000, "L": 5000}
_BAR_HEIGHT = 7


def viewer(
    record: Record, platform: Platform, storage: Storage, owner: Owner, goes_back: bool
) -> Program:
    """Open the viewer. Esc goes back to what was open before it or, with nothing, quits."""
    replay = Playback(record, platform, storage, owner)
    pages = PageStack(replay.session, watched=record)
    pages.stack.show([_Viewer(pages, replay, goes_back)])
    return pages


class _Viewer(Page):
    def __init__(self, pages: PageStack, replay: Playback, goes_back: bool) -> None:
        super().__init__(pages)
        self._replay = replay
        self._back = goes_back
        self._speed = _SPEEDS.index(1)
        self._paused = False
        self._dragging = False
        self._dragged_to_ms: int | None = None

    def update(self, event: Event, context: Context) -> Requests:
        if isinstance(event, Tick):
            return self._tick(event.ms)
        if isinstance(event, Pressed):
            return self._press(event)
        if isinstance(event, Pointer):
            self._drag(event)
        return []

    def draw(self, canvas: Canvas, context: Context) -> None:
        replay = self._replay
        session = self._replay.session
        subtitle = (
            f"{session.game.title} on the {session.platform.title} · seed {replay.record.seed}"
        )
        if self._paused:
            subtitle = f"{self._last_action()} · {subtitle}"
        bar = self._bar
        self._frame.draw(canvas, subtitle)
        draw_monitor(canvas, self._monitor, session.platform.display, "Replay")
        draw_box(canvas, bar, RAISED)
        draw_box(canvas, bar._replace(width=bar.height + self._progress()[0]), ACCENT)
        state = "Paused" if self._paused else f"▶ x{_SPEEDS[self._speed]}"
        canvas.text(state, bar.x - 10, bar.y, *WHITE, align=1)
        times = f"{_clock(replay.position_ms)} / {_clock(replay.length_ms)}"
        canvas.text(times, bar.right + 10, bar.y, *TEXT)

    def inset(self) -> Inset:
        frame = self._replay.session.stack.frame()
        return Inset(frame, glass(self._monitor, frame.display))

    @property
    def _frame(self) -> PageFrame:
        hints = [
            KeyHint("Space", "Play" if self._paused else "Pause", "SPACE", "A", on_touch=True),
            KeyHint("←", "Previous", "LEFT", on_touch=True),
            KeyHint("→", "Next", "RIGHT", on_touch=True),
            KeyHint("J L", "Seek"),
            KeyHint("↑", "Faster", "UP", on_touch=True),
            KeyHint("↓", "Slower", "DOWN", on_touch=True),
            KeyHint("K", "Machine", "K", "X", on_touch=True),
            KeyHint(
                "Esc",
                "Back" if self._back or self.pages.in_browser else "Quit",
                "ESCAPE",
                "B",
                on_touch=True,
            ),
        ]
        return PageFrame(self.pages.layout, hints)

    @property
    def _monitor(self) -> Rect:
        body = self._frame.body
        below = TARGET - GAP if self.pages.layout.compact else 14
        return body._replace(height=body.height - below)

    @property
    def _bar(self) -> Rect:
        body = self._frame.body
        compact = self.pages.layout.compact
        left, right, rise = (48, 78, TARGET // 2 + GAP) if compact else (102, 102, 8)
        return Rect(body.x + left, body.bottom - rise, body.width - left - right, _BAR_HEIGHT)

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
        sounds = replay.session.stack.sounds
        replay.session.stack.sounds = []
        return [
            *map(PlaySound, sounds),
            *([Redraw()] if (self._progress(), self._paused) != before else []),
        ]

    def _press(self, event: Pressed) -> Requests:
        replay = self._replay
        if event.command in ("left", "right"):
            self._paused = True
            (replay.step_back if event.command == "left" else replay.step_forward)()
        elif event.command in ("up", "down"):
            self._speed = min(max(self._speed - STEPS[event.command][1], 0), len(_SPEEDS) - 1)
        elif event.key in _SEEK_MS:
            replay.seek(replay.position_ms + _SEEK_MS[event.key])
        elif event.command == "select" or event.key == PAUSE_KEY:
            self._paused = not self._paused
            if replay.position_ms == replay.length_ms:
                replay.seek(0)
        elif event.command in ("machine", "new"):
            return [ChangeMachine(next_name(replay.session.platform.name))]
        elif event.command == "back":
            return [Quit()]
        return []


def _clock(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02}"
