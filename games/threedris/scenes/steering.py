"""Translates keyboard, joystick and stylus input into rules actions."""

from dataclasses import replace

from retroplay.games.kit.commands import STEPS
from retroplay.games.kit.events import Event, Interrupted, Pointer, Pressed, Released, Tick
from retroplay.games.kit.scene import Context
from retroplay.games.threedris.rules import ACCELERATE_OFF, ACCELERATE_ON, DROP
from retroplay.games.threedris.rules.state import Seen
from retroplay.games.threedris.scenes.controls import ACTIONS, Device, layout_of
from retroplay.games.threedris.scenes.stylus import Stylus, limits, share_armed, turn_for
from retroplay.games.threedris.view.hold import Hold
from retroplay.games.threedris.view.multicolour import narrowed
from retroplay.games.threedris.view.solid import at_rest
from retroplay.games.threedris.view.sprite import Sprite
from retroplay.platforms.input.gestures import Gesture, Point, Recogniser

DIAGONAL_MS = 60
"""A stick reaches a diagonal in two moves, so the first waits this long for the second."""
_FIRE = "JOY_FIRE"
_DROP_KEYS = ("RETURN", "BUTTON_A")
"""Like fire, these turn the piece when held with a direction. Alone, one press drops it."""
_NOWHERE = (0, 0)


class Steering:
    def __init__(self) -> None:
        self.device: Device | None = None
        """The input device that was used last."""
        self._stylus = Stylus()
        self._fire = Recogniser()
        self._fired_ms = 0
        self._accelerating = False
        self._shift: str | None = None
        """The held key that makes directions turn the piece: fire, or one of `_DROP_KEYS`."""
        self._shift_used = False
        self._pending_turn: tuple[Point, int] | None = None
        """A direction pressed with that key and its time, while it waits to become a diagonal."""

    def actions(self, event: Event, context: Context[Seen]) -> list[str]:
        was_held = self._held
        match event:
            case Tick():
                actions = self._wait(context)
            case Pressed():
                actions = self._press(event, context)
            case Released():
                actions = self._release(event, context)
            case Pointer():
                actions = self._point(event, context)
            case Interrupted():
                self._stylus = Stylus()
                self._fire = Recogniser()
                self._shift = None
                self._pending_turn = None
                self._accelerating = False
                actions = []
            case _:
                return []
        # Any input also ends an acceleration that nobody is holding, as in a game just loaded.
        heard = self._held != was_held or not isinstance(event, (Tick, Interrupted))
        if heard and self._held != context.seen.accelerating and context.seen.mode != "practice":
            actions.insert(0, ACCELERATE_ON if self._held else ACCELERATE_OFF)
        return actions

    @property
    def _held(self) -> bool:
        return self._accelerating or self._stylus.holding

    @property
    def due_ms(self) -> int:
        """The time at which a pending hold or turn takes effect, or 0 if none is pending."""
        turn_ms = self._pending_turn[1] + DIAGONAL_MS if self._pending_turn else None
        pending = (turn_ms, self._fire.hold_due_ms, self._stylus.hold_due_ms)
        return min(filter(None, pending)) if any(pending) else 0

    def hold(self, context: Context[Seen]) -> Hold | None:
        """The hold to show: round the stylus or, while fire is held, on the piece."""
        if context.seen.mode == "practice":
            return None
        share = share_armed(self._fired_ms, self._fire.hold_due_ms, context.now_ms)
        if share and (piece := _silhouette(context)):
            return Hold(*piece.box.centre, share)
        return self._stylus.hold(context.now_ms)

    def piece_landed(self) -> None:
        """Cancel holds and half-made double taps, so that none carries over to the next piece."""
        self._accelerating = False
        self._fire.cancel()
        self._stylus.piece_landed()

    def _press(self, event: Pressed, context: Context[Seen]) -> list[str]:
        on_stick = event.key.startswith(("JOY_", "BUTTON_"))
        if not (self._shift and event.command in STEPS):
            self.device = "stick" if on_stick else "keys"
        if event.command == "accelerate":
            self._accelerating = True
        elif event.key in (_FIRE, *_DROP_KEYS):
            self._shift = event.key
            self._shift_used = False
            if event.key == _FIRE:
                self._fired_ms = context.now_ms
                self._fire.down(_NOWHERE, context.now_ms, limits(context, holds=True))
        elif event.command in STEPS and self._shift:
            return [] if event.repeated else self._start_turn(STEPS[event.command], context)
        elif event.command in ACTIONS:
            self._fire.cancel()
            return [ACTIONS[event.command]]
        return []

    def _release(self, event: Released, context: Context[Seen]) -> list[str]:
        if event.command == "accelerate":
            self._accelerating = False
        actions = self._finish_turn()
        if event.key != self._shift:
            return actions
        self._shift = None
        if event.key in _DROP_KEYS:
            return actions if self._shift_used else [DROP]
        return actions + self._drop_or_accelerate(self._fire.up(_NOWHERE, context.now_ms))

    def _start_turn(self, step: Point, context: Context[Seen]) -> list[str]:
        self._shift_used = True
        self._drop_or_accelerate(self._fire.cancel())
        if self._pending_turn is None:
            self._pending_turn = step, context.now_ms
            return []
        (across, down), _ = self._pending_turn
        self._pending_turn = None
        return [ACTIONS[turn_for(across + step[0], down + step[1])]]

    def _finish_turn(self) -> list[str]:
        pending = self._pending_turn
        self._pending_turn = None
        return [ACTIONS[turn_for(*pending[0])]] if pending else []

    def _wait(self, context: Context[Seen]) -> list[str]:
        self._drop_or_accelerate(self._fire.wait(context.now_ms))
        self._stylus.wait(context.now_ms)
        due = self._pending_turn and context.now_ms - self._pending_turn[1] >= DIAGONAL_MS
        return self._finish_turn() if due else []

    def _point(self, event: Pointer, context: Context[Seen]) -> list[str]:
        if event.button != "left" or (piece := _silhouette(context)) is None:
            return []
        self.device = "pointer"
        event = replace(event, x=narrowed(context.screen, event.x))
        context = context._replace(screen=context.screen.multicolour)
        return [ACTIONS[command] for command in self._stylus.point(event, context, piece)]

    def _drop_or_accelerate(self, gestures: list[Gesture]) -> list[str]:
        for gesture in gestures:
            if gesture.kind in ("hold", "end of hold"):
                self._accelerating = gesture.kind == "hold"
        return [DROP for gesture in gestures if gesture.kind == "double tap"]


def _silhouette(context: Context[Seen]) -> Sprite | None:
    """The piece in the large view, placed in the screen's pixels."""
    if context.seen.piece is None:
        return None
    view = layout_of(context).large
    return view.piece(at_rest(context.seen.piece)).moved(view.room.x, view.room.y)
