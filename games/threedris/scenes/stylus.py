"""Translates a stylus or mouse into 3Dris's commands."""

from typing import NamedTuple

from retroplay.games.kit.events import Pointer
from retroplay.games.kit.scene import Context
from retroplay.games.threedris.view.hold import Hold
from retroplay.games.threedris.view.sprite import Sprite
from retroplay.platforms.input.gestures import Gesture, Point, Recogniser, Tolerances

RUN_GRACE_MS = 250
"""A run of moving taps lasts this much longer than a double tap may take."""
RUN_REACH = 24
"""How far, in lines, a tap may stray from the one before and still continue a run."""
_RING_AFTER_MS = 100
"""A press shorter than this is surely a tap or a slide, and shows no ring."""


class _Run(NamedTuple):
    """The latest of a run of taps that moved the piece."""

    command: str
    at: Point
    released_ms: int


class Stylus:
    def __init__(self) -> None:
        self.holding = False
        """Whether the piece is being held, to accelerate it."""
        self._recogniser = Recogniser()
        self._on_piece = False
        self._pressed: tuple[Pointer, int] | None = None
        self._run: _Run | None = None

    @property
    def hold_due_ms(self) -> int | None:
        return self._recogniser.hold_due_ms

    def hold(self, now_ms: int) -> Hold | None:
        """The hold that is arming or under way, if there is one to show."""
        if self._pressed is None:
            return None
        press, pressed_ms = self._pressed
        share = 1 if self.holding else share_armed(pressed_ms, self.hold_due_ms, now_ms)
        return Hold(press.x, press.y, share) if share else None

    def point(self, event: Pointer, context: Context, piece: Sprite) -> list[str]:
        """Return the commands that a pointer event completes."""
        at = (event.x * context.screen.aspect, event.y)
        now_ms = context.now_ms
        if event.kind == "down":
            # Moves bring the piece under the stylus. Further taps there move it, and never drop it.
            self._run = self._run if self._run and _continues(self._run, at, context) else None
            self._on_piece = self._run is None and piece.contains(event.x, event.y)
            self._pressed = event, now_ms
            gestures = self._recogniser.down(at, now_ms, limits(context, holds=self._on_piece))
        elif event.kind == "move":
            gestures = self._recogniser.move(at, now_ms)
        else:
            gestures = self._recogniser.up(at, now_ms)
        commands = [self._command(gesture, context, piece) for gesture in gestures]
        return [command for command in commands if command]

    def wait(self, now_ms: int) -> None:
        if self._recogniser.wait(now_ms):
            self.holding = True

    def piece_landed(self) -> None:
        """Cancel a hold or half a double tap, so that it does not carry over to the next piece."""
        if self._on_piece:
            self._recogniser.cancel()
            self.holding = False

    def _command(self, gesture: Gesture, context: Context, piece: Sprite) -> str | None:
        kind, (x, y), (end_x, end_y) = gesture
        if kind == "slide":
            return turn_for(end_x - x, end_y - y)
        if kind == "double tap":
            return "select"
        if kind == "tap" and not self._on_piece:
            self._recogniser.cancel()
            pixel = round(x / context.screen.aspect), round(y)
            if self._run and piece.box.contains(*pixel):
                command = self._run.command
            else:
                command = _side(piece, *pixel, context.screen.aspect)
            self._run = _Run(command, (x, y), context.now_ms)
            return command
        self.holding = kind == "hold"
        return None


def limits(context: Context, holds: bool) -> Tolerances:
    """The player's stylus settings, which also time the fire button."""
    hold_ms = context.setting("3dris.accelerate_wait_ms") if holds else None
    return Tolerances(
        context.setting("3dris.tolerance_px"), hold_ms, context.setting("3dris.double_click_ms")
    )


def share_armed(pressed_ms: int, due_ms: int | None, now_ms: int) -> float:
    """How far a press is towards being a hold, from 0 to 1. It is 0 while too short to show."""
    if due_ms is None or now_ms - pressed_ms < min(_RING_AFTER_MS, (due_ms - pressed_ms) // 4):
        return 0
    return min((now_ms - pressed_ms) / (due_ms - pressed_ms), 1)


def turn_for(right: float, down: float) -> str:
    """A straight stroke rolls, and a diagonal one spins: clockwise if it goes rightwards.

    A stroke is diagonal once its shorter component is at least half its longer.
    """
    shorter, longer = sorted((abs(right), abs(down)))
    if 2 * shorter >= longer:
        return "spin_right" if right > 0 else "spin_left"
    return f"roll_{_direction(right, down)}"


def _continues(run: _Run, at: Point, context: Context) -> bool:
    tolerance, _, double_tap_ms = limits(context, holds=False)
    near = all(
        abs(now - then) <= max(RUN_REACH, tolerance) for now, then in zip(at, run.at, strict=True)
    )
    return near and context.now_ms - run.released_ms <= double_tap_ms + RUN_GRACE_MS


def _side(piece: Sprite, x: int, y: int, aspect: float) -> str:
    """The side of the piece that a pixel is on: the one that it is furthest beyond."""
    box = piece.box
    beyond = {
        "left": (box.x - x) * aspect,
        "right": (x - box.right + 1) * aspect,
        "up": box.y - y,
        "down": y - box.bottom + 1,
    }
    return max(beyond, key=beyond.__getitem__)


def _direction(right: float, down: float) -> str:
    if abs(right) >= abs(down):
        return "right" if right > 0 else "left"
    return "down" if down > 0 else "up"
