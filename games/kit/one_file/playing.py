"""The scene in which an author's game is played. It turns keys and clicks into actions."""

from collections.abc import Sequence
from textwrap import wrap

from retroplay.games.kit.commands import PAUSE_KEY, STEPS
from retroplay.games.kit.events import (
    Event,
    Happened,
    Hinted,
    Interrupted,
    Pointer,
    Pressed,
    Refused,
    Released,
)
from retroplay.games.kit.one_file.game import Game
from retroplay.games.kit.one_file.rules import KEEP_ON, ClassRules, Position
from retroplay.games.kit.one_file.view import View
from retroplay.games.kit.requests import Act, Notice, OpenMenu, PlaySound
from retroplay.games.kit.scene import Context, KeyHint, Requests, Scene
from retroplay.games.kit.screens.ending import EndingOpener, Verdict
from retroplay.games.kit.widgets import beeps, page
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.sound.notes import Sound

_LONGEST_LINE = 28


class Playing(Scene[Position]):
    playing = True

    def __init__(self, kind: type[Game], rules: ClassRules, view: View) -> None:
        self._keys = list(kind.keys)
        self._rules = rules
        self._view = view
        self._ending: EndingOpener[Position] = EndingOpener(_verdict)
        self._clicked: str | None = None
        """The key that the pointer is holding down."""

    def update(self, event: Event, context: Context[Position]) -> Requests:
        position = context.seen
        if isinstance(event, Happened) and isinstance(event.what, Sound):
            return [PlaySound(event.what)]
        if position.over:
            return self._ending.update(event, context)
        if context.watching:
            return []
        match event:
            case Hinted(plan):
                return [Notice(f"Hint: {', '.join(map(self._in_words, plan))}")]
            case Refused(_, reason):
                return [beeps.REFUSE, Notice(reason)]
            case Pressed("back"):
                return [OpenMenu()]
            case Pressed(command) if _key_of(command) in self._keys:
                return self._press(_key_of(command), position)
            case Released(command) if _key_of(command) in position.down:
                return [Act(f"-{_key_of(command)}")]
            case Interrupted():
                return [Act(f"-{key}") for key in sorted(position.down)]
            case Pointer():
                return self._point(event, context)
        return []

    def draw(self, canvas: Canvas, context: Context[Position]) -> None:
        self._view.draw(canvas, context.seen)

    def hints(self, context: Context[Position]) -> Sequence[KeyHint]:
        steps = tuple(key for key in STEPS if key in self._keys)
        others = [key for key in self._keys if key not in STEPS]
        hints = [KeyHint("select" if key == "fire" else key, key.capitalize()) for key in others]
        moving = [KeyHint(steps, "Move")] if steps else []
        pausing = [KeyHint(PAUSE_KEY, "Pause")] if self._rules.real_time else []
        return [*moving, *hints, *pausing]

    def _press(self, key: str, position: Position) -> Requests:
        if not self._rules.real_time:
            return [Act(key)]
        return [] if key in position.down else [Act(f"+{key}")]

    def _point(self, event: Pointer, context: Context[Position]) -> Requests:
        position = context.seen
        if event.kind == "up" and self._clicked in position.down:
            return [Act(f"-{self._clicked}")]
        setting = self._view.setting(context.screen)
        if not page.clicked(event, setting.rect):
            return []
        action = self._rules.click(position, *setting.on_stage(event.x, event.y))
        self._clicked = action if action in self._keys else None
        if self._clicked:
            return self._press(self._clicked, position)
        return [Act(action)] if action and action in self._rules.listed(position) else []

    def _in_words(self, action: str) -> str:
        if not self._rules.real_time:
            return action
        if action[1:] in self._keys:
            return f"{'hold' if action[0] == '+' else 'let go of'} {action[1:]}"
        return "keep on" if action == KEEP_ON else action


def _key_of(command: str | None) -> str:
    return "fire" if command == "select" else command or ""


def _verdict(context: Context[Position]) -> Verdict:
    assert context.seen.ending
    words, won = context.seen.ending
    verdict = Verdict(words, "won" if won else "ended", sums=[("Score", str(context.seen.score))])
    if len(words) <= _LONGEST_LINE:
        return verdict
    lines = wrap(words, _LONGEST_LINE, max_lines=2, placeholder="..")
    return verdict._replace(heading="Well done" if won else "Game over", lines=lines)
