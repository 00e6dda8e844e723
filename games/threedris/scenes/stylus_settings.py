"""The page of stylus settings, with a pad on which to try them."""

from retroplay.games.kit.commands import STEPS
from retroplay.games.kit.events import Event, Interrupted, Pointer, Tick
from retroplay.games.kit.requests import Redraw
from retroplay.games.kit.scene import Context, Requests
from retroplay.games.kit.screens.settings import SettingsMenu
from retroplay.games.threedris.scenes.stylus import Stylus
from retroplay.games.threedris.view.colours import aid_colour
from retroplay.games.threedris.view.hold import draw_hold
from retroplay.games.threedris.view.showpiece import showpiece
from retroplay.games.threedris.view.skin import GOLD
from retroplay.games.threedris.view.solid import Stance
from retroplay.games.threedris.view.sprite import Sprite
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.styled import write

_CUBE_LINES = 32


class StylusSettings(SettingsMenu):
    """The pad reads the stylus as the game does, with a cube as its piece, and names gestures."""

    needs_picture = True

    def __init__(self) -> None:
        super().__init__(
            "Stylus settings", ("accelerate_wait_ms", "double_click_ms", "tolerance_px")
        )
        self._stylus = Stylus()
        self._pressing = False
        self._result = "Test pad: tap, slide or hold"
        self._pressed_at: tuple[float, float] | None = None
        """The last press, in shares of the pad's width and height."""

    def update(self, event: Event, context: Context) -> Requests:
        pad = self.picture_place(context)
        if isinstance(event, Interrupted):
            self._stylus = Stylus()
            self._pressing = False
        elif isinstance(event, Tick) and self._pressing:
            self._stylus.wait(context.now_ms)
            self._result = "Hold: accelerate" if self._stylus.holding else self._result
            return [Redraw()]
        elif pad and isinstance(event, Pointer) and event.button == "left":
            if event.kind == "down" and pad.contains(event.x, event.y):
                self._pressing = True
                self._result = ""
                self._pressed_at = (event.x - pad.x) / pad.width, (event.y - pad.y) / pad.height
            if self._pressing:
                self._try(event, context, pad)
                return []
        return super().update(event, context)

    def draw_picture(self, canvas: Canvas, rect: Rect, context: Context) -> None:
        screen = canvas.screen
        pad = self.picture_place(context) or rect
        sprite = Canvas(screen, (rect.width, rect.height))
        if not screen.style.stage.rings:
            sprite.outline(sprite.rect, "blue", mark=Mark.PLAIN)
        _cube(context, pad).moved(-rect.x, -rect.y).paste(sprite.pixels)
        line, _ = sprite.rect.cut_bottom(11, unit=screen.unit)
        write(sprite, self._result, line._replace(height=8), Pen("yellow"), 0.5)
        if self._pressed_at:
            reach = context.setting("3dris.tolerance_px") // 2
            x = pad.x - rect.x + round(self._pressed_at[0] * pad.width)
            y = pad.y - rect.y + round(self._pressed_at[1] * pad.height)
            square = Rect(x, y, 1, 1).inset(-screen.across(reach), -reach)
            sprite.outline(square, aid_colour(screen), mark=Mark.POINTER)
        if hold := self._stylus.hold(context.now_ms):
            draw_hold(sprite, hold._replace(x=hold.x - rect.x, y=hold.y - rect.y))
        canvas.blit(sprite, rect.x, rect.y)

    def _try(self, event: Pointer, context: Context, pad: Rect) -> None:
        held = self._stylus.holding
        commands = self._stylus.point(event, context, _cube(context, pad))
        if event.kind != "up":
            return
        self._pressing = False
        if commands:
            self._result = _named(commands[-1])
        elif not held:
            self._result = "Tap again to drop"


def _cube(context: Context, pad: Rect) -> Sprite:
    room = pad.moved(0, -4).centred(context.screen.across(_CUBE_LINES), _CUBE_LINES)
    return showpiece(context.screen, room, Stance(((0, 0, 0),)), GOLD)


def _named(command: str) -> str:
    if command in STEPS:
        return f"Tap: move {command}"
    return "Double tap: drop" if command == "select" else f"Slide: {command.replace('_', ' ')}"
