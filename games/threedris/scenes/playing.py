"""The scene in which 3Dris is played."""

from collections.abc import Sequence

from retroplay.games.kit import daily
from retroplay.games.kit.events import Entered, Event, Happened, Hinted, Pressed, Refused, Tick
from retroplay.games.kit.requests import Act, PlaySound, Redraw, SetSetting
from retroplay.games.kit.scene import Context, Push, Requests, Scene
from retroplay.games.kit.screens.ending import EndingOpener
from retroplay.games.kit.screens.pause import PauseMenu
from retroplay.games.kit.widgets.footer import Key
from retroplay.games.kit.widgets.menu import opens
from retroplay.games.kit.widgets.message import Message
from retroplay.games.threedris import sounds
from retroplay.games.threedris.rules import TURNS, events
from retroplay.games.threedris.rules.state import Seen
from retroplay.games.threedris.scenes import lesson
from retroplay.games.threedris.scenes.controls import BUTTONS, Device, key_help
from retroplay.games.threedris.scenes.hint import Hint
from retroplay.games.threedris.scenes.menus import settings
from retroplay.games.threedris.scenes.result import verdict
from retroplay.games.threedris.scenes.steering import Steering
from retroplay.games.threedris.view.hold import draw_hold
from retroplay.games.threedris.view.layout import layout_for
from retroplay.games.threedris.view.motion import Motion
from retroplay.games.threedris.view.picture import Extras, draw_game, draw_message
from retroplay.games.threedris.view.pile import Aids
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.inks import Ink

MESSAGE_MS = 1300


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
        self._dropped = self._repeating = self._warned = self._showing_hold = False

    def update(self, event: Event, context: Context[Seen]) -> Requests:
        requests: Requests = []
        match event:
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
            case Tick(ms):
                requests = self._animate(ms, context)
        if context.seen.over:
            return requests + self._ending.update(event, context)
        return requests if context.watching else requests + self._steer(event, context)

    def draw(self, canvas: Canvas, context: Context[Seen]) -> None:
        seen = context.seen
        layout = layout_for(context.screen)
        device = self._device(context)
        extras = Extras(
            keys=() if context.watching else _usable(key_help(device, context), seen),
            remark=_remark(context),
            best=None if context.watching else self._best_so_far(seen),
            ghost=context.setting("3dris.ghost"),
            preview=context.setting("3dris.preview"),
            aids=Aids(context.setting("colour_marks"), context.setting("3dris.heights")),
            calm=context.setting("calm"),
        )
        snapshot = self._motion.snapshot(seen, context.now_ms, context.setting("calm"))
        draw_game(canvas, layout, seen, snapshot, extras, self._hint.target if self._hint else None)
        if seen.piece is None:
            draw_message(
                canvas, layout, ["Finished!" if seen.won else "Game over"], "yellow", at_top=True
            )
            return
        at_top = 2 * seen.piece.pivot[1] < seen.pit.depth - 1
        if self._message.text:
            draw_message(canvas, layout, [self._message.text], self._message_ink, at_top)
        elif self._hint:
            draw_message(canvas, layout, [self._hint.words(device, context.keymap)], "cyan", at_top)
        elif self._teaching(context):
            draw_message(canvas, layout, self._lesson.words(device, context.keymap), "cyan", at_top)
        if hold := self._steering.hold(context):
            draw_hold(canvas, hold)

    def buttons(self, context: Context[Seen]) -> Sequence[tuple[str, str]]:
        if context.seen.mode == "practice":
            return [*BUTTONS[2:-1], BUTTONS[0], BUTTONS[-1]]
        return BUTTONS

    def _best_so_far(self, seen: Seen) -> int | None:
        return (
            max(self._best, seen.score)
            if self._best is not None and seen.mode == "classic"
            else self._best
        )

    def _teaching(self, context: Context[Seen]) -> bool:
        wanted = (
            context.seen.mode == "practice"
            and not context.watching
            and context.setting(lesson.SETTING)
        )
        return bool(wanted) and not self._lesson.finished

    def _device(self, context: Context[Seen]) -> Device:
        if context.mouse_shown:
            return "pointer"
        return self._steering.device or ("pointer" if context.controls.stylus else "keys")

    def _steer(self, event: Event, context: Context[Seen]) -> Requests:
        if isinstance(event, Pressed) and event.command == "back":
            return [Push(PauseMenu([opens("Settings", settings)]))]
        self._repeating = isinstance(event, Pressed) and event.repeated
        actions = self._steering.actions(event, context)
        self.alarm_ms = self._steering.due_ms
        return [Act(action) for action in actions]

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
        dropped = self._dropped
        self._dropped = isinstance(what, events.Dropped)
        return (
            sounds.sounds_of(what, dropped, context.seen.won)
            + self._warn(what, context)
            + self._teach(what, context)
        )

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

    def _teach(self, what: object, context: Context[Seen]) -> Requests:
        if not (self._teaching(context) and self._lesson.follow(what)):
            return []
        if not self._lesson.finished:
            return [PlaySound(sounds.WELL_DONE)]
        self._say("Now fill a plane!", "cyan", context)
        return [PlaySound(sounds.WELL_DONE), SetSetting(lesson.SETTING, False)]

    def _refuse(self, action: str, context: Context[Seen]) -> Requests:
        """Show and sound a refused action, unless it came from a held key's repeat."""
        if self._repeating:
            return []
        self._motion.refuse(action, context.now_ms, context.setting("calm"))
        if action in TURNS:
            self._say("No room to turn", "yellow", context)
        return [PlaySound(sounds.NO_ROOM if action in TURNS else sounds.BUMP)]

    def _say(self, text: str, ink: Ink, context: Context[Seen]) -> None:
        self._message.say(text, context)
        self._message_ink = ink


def _usable(keys: tuple[Key, ...], seen: Seen) -> tuple[Key, ...]:
    """Leave out acceleration in practice, where nothing falls."""
    return tuple(key for key in keys if seen.mode != "practice" or key.does != "Fast")


def _remark(context: Context[Seen]) -> str:
    """What to say beside the score of a game that is not an ordinary ranked one."""
    if context.watching:
        return ""
    if context.assisted:
        return "Unranked"
    if context.seen.mode == "practice":
        return "Practice"
    return "Today" if context.day else ""
