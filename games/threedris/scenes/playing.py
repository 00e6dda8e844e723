"""The scene in which 3Dris is played."""

from collections.abc import Sequence

from retroplay.games.kit import daily
from retroplay.games.kit.commands import PAUSE_KEY
from retroplay.games.kit.events import Entered, Event, Happened, Hinted, Pressed, Refused, Tick
from retroplay.games.kit.requests import (
    Act,
    CloseMenu,
    GuardClick,
    OpenMenu,
    PlaySound,
    Redraw,
    SetSetting,
)
from retroplay.games.kit.scene import Context, Item, KeyHint, Requests, Scene, Sentence
from retroplay.games.kit.screens.ending import EndingOpener
from retroplay.games.kit.widgets.menu import opens
from retroplay.games.kit.widgets.message import Message
from retroplay.games.threedris import sounds
from retroplay.games.threedris.rules import TURNS, events
from retroplay.games.threedris.rules.state import Seen
from retroplay.games.threedris.scenes import controls, lesson
from retroplay.games.threedris.scenes.controls import VIEW_SETTING, Device, layout_of
from retroplay.games.threedris.scenes.hint import Hint
from retroplay.games.threedris.scenes.menus import Settings
from retroplay.games.threedris.scenes.result import verdict
from retroplay.games.threedris.scenes.steering import Steering
from retroplay.games.threedris.scenes.wording import gestures
from retroplay.games.threedris.view.hold import draw_hold
from retroplay.games.threedris.view.layout import has_perspective
from retroplay.games.threedris.view.motion import Motion
from retroplay.games.threedris.view.multicolour import in_multicolour
from retroplay.games.threedris.view.panel import figures_of
from retroplay.games.threedris.view.picture import draw_game, draw_message
from retroplay.games.threedris.view.pit_view import Aids
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.inks import Ink

MESSAGE_MS = 1300
_COACHED_PIECES = 3
"""For this many pieces, the frame says what a stylus or a joystick can do."""


class Playing(Scene[Seen]):
    playing = True

    def __init__(self) -> None:
        self._steering = Steering()
        self._motion = Motion()
        self._ending = EndingOpener(verdict)
        self._hint: Hint | None = None
        self._lesson = lesson.Lesson()
        self._message = Message(MESSAGE_MS)
        self._message_ink: Ink = "white"
        self._best: int | None = None
        self._dropped = False
        self._repeating = False
        self._warned = False
        self._showing_hold = False

    def update(self, event: Event, context: Context[Seen]) -> Requests:
        requests: Requests = []
        match event:
            case Tick():
                requests = self._animate(event.ms, context)
            case Happened(what):
                return self._follow(what, context)
            case Refused(action):
                return self._refuse(action, context)
            case Hinted(plan):
                self._hint = Hint(context.seen, plan)
            case Entered() if context.game.scoring:
                name = daily.TABLE if context.day else context.game.scoring.table(context.options)
                table = context.player_data.table(name) if name else ()
                best = min if context.seen.mode == "sprint" else max
                self._best = best((score.points for score in table), default=None)
        if context.seen.over:
            return requests + self._ending.update(event, context)
        return requests if context.watching else requests + self._steer(event, context)

    def draw(self, canvas: Canvas, context: Context[Seen]) -> None:
        with in_multicolour(canvas, canvas.rect) as (picture, _):
            self._draw(picture, context)

    def _draw(self, canvas: Canvas, context: Context[Seen]) -> None:
        seen = context.seen
        layout = layout_of(context)
        layout.prepare_a_little()
        sight = self._motion.sight(seen, context.now_ms, context.setting("calm"))
        sight = sight._replace(
            landing=sight.landing if context.setting("3dris.ghost") else None,
            hint=self._hint.target if self._hint else None,
            aids=Aids(context.setting("colour_marks"), context.setting("3dris.heights")),
        )
        coming = seen.next_shape if context.setting("3dris.preview") else None
        draw_game(canvas, layout, sight, figures_of(seen, self._best_so_far(context)), coming)
        if seen.piece is None:
            draw_message(canvas, layout, "Finished!" if seen.won else "Game over", "yellow")
            return
        if self._message.text:
            draw_message(canvas, layout, self._message.text, self._message_ink, seen.piece)
        if hold := self._steering.hold(context):
            draw_hold(canvas, hold)

    def hints(self, context: Context[Seen]) -> Sequence[KeyHint]:
        return [*controls.key_hints(context), KeyHint(PAUSE_KEY, "Pause")]

    def buttons(self, context: Context[Seen]) -> Sequence[tuple[str, str]]:
        return controls.buttons(context)

    def sentence(self, context: Context[Seen]) -> Sentence | None:
        if context.watching or context.seen.over:
            return None
        device = self._device(context)
        if self._hint:
            return self._hint.sentence(device, context)
        if self._teaching(context):
            return self._lesson.sentence(device, context)
        words = gestures(device, context)
        return Sentence(words) if words and context.seen.pieces < _COACHED_PIECES else None

    def menu_items(self, context: Context[Seen]) -> Sequence[Item]:
        items = [opens("Settings", Settings)]
        if has_perspective(context.screen):
            items.insert(0, Item("Swap the views", lambda: [*self._swap(context), CloseMenu()]))
        return items

    def _best_so_far(self, context: Context[Seen]) -> int | None:
        if context.watching or self._best is None:
            return None
        return max(self._best, context.seen.score) if context.seen.mode == "classic" else self._best

    def _teaching(self, context: Context[Seen]) -> bool:
        if context.seen.mode != "practice" or context.watching or self._lesson.finished:
            return False
        return bool(context.setting(lesson.SETTING))

    def _device(self, context: Context[Seen]) -> Device:
        if context.device == "touch":
            return "pointer" if context.controls.stylus else "buttons"
        if context.device == "mouse":
            return "pointer"
        return self._steering.device or ("pointer" if context.controls.stylus else "keys")

    def _steer(self, event: Event, context: Context[Seen]) -> Requests:
        if isinstance(event, Pressed) and event.command == "back":
            return [OpenMenu()]
        if isinstance(event, Pressed) and event.command == "swap_views":
            return self._swap(context) if has_perspective(context.screen) else []
        self._repeating = isinstance(event, Pressed) and event.repeated
        actions = self._steering.actions(event, context)
        self.alarm_ms = self._steering.due_ms
        return [Act(action) for action in actions]

    def _swap(self, context: Context[Seen]) -> Requests:
        other = "cutaway" if context.setting(VIEW_SETTING) == "above" else "above"
        return [SetSetting(VIEW_SETTING, other), *self._teach(lesson.SWAP, context)]

    def _animate(self, ms: int, context: Context[Seen]) -> Requests:
        showed_hold = self._showing_hold
        self._showing_hold = self._steering.hold(context) is not None
        moving = showed_hold or self._showing_hold or context.now_ms - ms < self._motion.until_ms
        return [Redraw()] if moving else self._message.tick(context)

    def _follow(self, what: object, context: Context[Seen]) -> Requests:
        self._motion.follow(what, context.seen, context.now_ms)
        if self._hint:
            self._hint.follow(what)
        match what:
            case events.Locked():
                self._hint = None
                self._steering.piece_landed()
            case events.Cleared(layers, _, points):
                planes = "Plane" if len(layers) == 1 else f"{len(layers)} planes"
                self._say(f"{planes}! +{points}", "white", context)
            case events.SpeedChanged(before, after) if after > before:
                self._say(f"Speed {after}", "white", context)
        requests = sounds.sounds_of(what, self._dropped, context.seen.won)
        self._dropped = isinstance(what, events.Dropped)
        if self._dropped:  # The second half of a double tap on Drop would drop the next piece.
            requests.append(GuardClick())
        return requests + self._warn(what, context) + self._teach(lesson.step_of(what), context)

    def _warn(self, what: object, context: Context[Seen]) -> Requests:
        """Sound the alarm for the first piece to enter a pit that has become nearly full."""
        if not isinstance(what, events.Entered):
            return []
        warned = self._warned
        self._warned = context.seen.nearly_full
        if warned or not self._warned:
            return []
        self._say("Nearly full!", "yellow", context)
        return [PlaySound(sounds.DANGER)]

    def _teach(self, step: str | None, context: Context[Seen]) -> Requests:
        if not (self._teaching(context) and self._lesson.follow(step, context)):
            return []
        if not self._lesson.finished:
            return [PlaySound(sounds.WELL_DONE)]
        self._say("Now fill a plane!", "cyan", context)
        return [PlaySound(sounds.WELL_DONE), SetSetting(lesson.SETTING, False)]

    def _refuse(self, action: str, context: Context[Seen]) -> Requests:
        """Show and sound a refused action, unless it came from a held key's repeat."""
        if self._repeating:
            return []
        if not context.setting("calm"):
            self._motion.refuse(action, context.now_ms)
        if action in TURNS:
            self._say("No room to turn", "yellow", context)
        return [PlaySound(sounds.NO_ROOM if action in TURNS else sounds.BUMP)]

    def _say(self, text: str, ink: Ink, context: Context[Seen]) -> None:
        self._message.say(text, context)
        self._message_ink = ink
