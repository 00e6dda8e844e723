"""The scene in which Pentiles is played."""

from collections.abc import Sequence
from functools import lru_cache

from retroplay.games.kit.commands import STEPS
from retroplay.games.kit.events import (
    Entered,
    Event,
    Happened,
    Hinted,
    Interrupted,
    Pointer,
    Pressed,
    Refused,
    Tick,
)
from retroplay.games.kit.requests import Act, GuardClick, OpenMenu, PlaySound, Redraw
from retroplay.games.kit.scene import Context, Item, KeyHint, Push, Requests, Scene, Sentence
from retroplay.games.kit.screens.ending import EndingOpener
from retroplay.games.kit.screens.scores import new_place
from retroplay.games.kit.widgets import page
from retroplay.games.kit.widgets.menu import confirm
from retroplay.games.kit.widgets.message import Message
from retroplay.games.pentiles import sounds
from retroplay.games.pentiles.rules import events
from retroplay.games.pentiles.rules.early import EarlySeen
from retroplay.games.pentiles.rules.shapes import Cells
from retroplay.games.pentiles.rules.state import HAND_SIZE, Seen
from retroplay.games.pentiles.scenes import controls
from retroplay.games.pentiles.scenes.choosing import Choosing
from retroplay.games.pentiles.scenes.dragging import Dragging
from retroplay.games.pentiles.scenes.ending import verdict
from retroplay.games.pentiles.scenes.hint import Hint
from retroplay.games.pentiles.view.conversion import ConversionTable
from retroplay.games.pentiles.view.looks import look_for
from retroplay.games.pentiles.view.plain import PlainTable
from retroplay.games.pentiles.view.table import Asking, slot_place
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.screen import Screen

_MESSAGE_MS = 1800
_VANISHING_MS = 300
_BOUNCE_MS = 300
"""How long after a fix, an order or a pick its key is ignored, as it would answer what follows."""
_BOUNCING = ("select", "fix", "take", *controls.PICKS)


def table_for(context: Context[Seen]) -> PlainTable | ConversionTable:
    """Return the play screen. The scenery has no place for the field of revisions 1 and 2."""
    return _table(context.screen, plain=isinstance(context.seen, EarlySeen))


@lru_cache(maxsize=16)
def _table(screen: Screen, plain: bool) -> PlainTable | ConversionTable:
    look = None if plain else look_for(screen)
    return ConversionTable(screen, look) if look else PlainTable(screen)


class Playing(Scene[Seen]):
    playing = True

    def __init__(self) -> None:
        self._choosing = Choosing()
        self._dragging = Dragging()
        self._ending = EndingOpener(verdict)
        self._hint: Hint | None = None
        self._message = Message(_MESSAGE_MS)
        self._vanishing: Cells = ()
        self._begun = False
        self._enter_turns = False
        self._slid_at_ms = -1
        self._answered_at_ms = -_BOUNCE_MS

    def update(self, event: Event, context: Context[Seen]) -> Requests:
        seen = context.seen
        match event:
            case Happened(what):
                return self._follow(what, context)
            case Tick() if self._vanishing and self._since_answer(context) >= _VANISHING_MS:
                self._vanishing = ()
                return [Redraw()]
            case _ if seen.over:
                return self._end(event, context)
            case Tick():
                return self._message.tick(context)
            case Entered() if not self._begun:
                self._begun = True
                return [PlaySound(sounds.ENTERED)] if seen.piece and not seen.moved else []
            case Refused(action, reason) if not action.startswith("move"):
                self._message.say(f"{reason}.", context)
            case Hinted(plan):
                self._hint = Hint(seen, plan)
                self._message.text = ""
                if seen.piece is None:
                    self._choosing.suggest(plan[0], seen)
            case Interrupted():
                self._dragging.release()
            case Pressed(str(command)) if not context.watching:
                return self._press(event, command, context)
            case Pointer() if not context.watching:
                return self._point(event, context)
        return []

    def draw(self, canvas: Canvas, context: Context[Seen]) -> None:
        table_for(context).draw(canvas, context.seen, self._asking(context))

    def hints(self, context: Context[Seen]) -> Sequence[KeyHint]:
        return controls.hints(context, self._asking(context))

    def buttons(self, context: Context[Seen]) -> Sequence[tuple[str, str]]:
        return controls.buttons(context.seen)

    def sentence(self, context: Context[Seen]) -> Sentence | None:
        if context.watching or context.seen.over:
            return None
        if self._hint and not self._message.text:
            return Sentence(self._hint.words(context.seen), "Hint")
        return Sentence(self._message.text or controls.advice(context, self._asking(context)))

    def menu_items(self, context: Context[Seen]) -> Sequence[Item]:
        if context.watching or context.seen.over:
            return []
        note = "End the game now, with its bonuses and penalties."
        return [Item("Give up", lambda: _ask_to_give_up(context), note=note)]

    def _asking(self, context: Context[Seen]) -> Asking:
        seen = context.seen
        if seen.over:
            asking = Asking("over")
        elif seen.piece:
            asking = Asking("turn" if seen.can_turn else "move")
        else:
            asking = self._choosing.asking(seen)
        return asking._replace(
            numbered=controls.numbered(context),
            hinted=self._hint.target if self._hint else None,
            vanishing=self._vanishing,
        )

    def _press(self, event: Pressed, command: str, context: Context[Seen]) -> Requests:
        seen = context.seen
        # A key still held from the last piece must not answer this one's questions.
        steering = seen.stage == "move" or (seen.stage == "choose" and command != "down")
        if event.repeated and not steering:
            return []
        # A script's presses take no time, and are never a bounce.
        if command in _BOUNCING and 0 < self._since_answer(context) < _BOUNCE_MS:
            return []
        # Enter is the habitual key for going on, so it gets a warning as well.
        if event.key == "RETURN" and seen.can_turn and not self._enter_turns:
            self._enter_turns = True
            self._message.say("Press it again to turn the piece.", context)
            return []
        return self._command(command, context)

    def _command(self, command: str, context: Context[Seen]) -> Requests:
        seen = context.seen
        if command == "back" and self._choosing.marks is not None:
            self._choosing.marks = None
            return []
        if command == "back":
            return [OpenMenu()]
        if command == "give_up":
            return _ask_to_give_up(context)
        self._message.text = ""
        if seen.piece is None:
            return self._choosing.command(command, seen)
        if command in STEPS:
            return [Act("accept" if seen.can_turn else f"move {command}")]
        if command == "turn" or (command == "select" and seen.can_turn):
            return [Act("rotate")]
        if command == "select" and not seen.moved:  # it may be one press too many of turning
            self._message.say("Move the piece before you fix it.", context)
            return []
        if command in ("select", "fix"):
            return [Act("fix")]
        return [Act("accept")] if command == "accept" and seen.stage == "rotate" else []

    def _point(self, event: Pointer, context: Context[Seen]) -> Requests:
        seen = context.seen
        table = table_for(context)
        if seen.piece:
            actions = self._dragging.actions(event, table.grid, seen, seen.piece)
            return [Act(action) for action in actions]
        if seen.stage == "buy":
            places = [table.order_place(count) for count in range(len(seen.orders))]
        else:
            places = [slot_place(table.grid, seen, index) for index in range(HAND_SIZE)]
        for index, place in enumerate(places):
            if place.contains(event.x, event.y) and event.kind != "up":
                self._choosing.cursor = index
                return self._command("select", context) if page.clicked(event, place) else []
        if seen.can_change and page.clicked(event, table.prompt_place()):
            return [*self._command("change", context), GuardClick()]
        return []

    def _follow(self, what: object, context: Context[Seen]) -> Requests:
        seen = context.seen
        sound = sounds.sound_of(what, seen)
        requests: Requests = [PlaySound(sound)] if sound else []
        self._message.text = ""
        match what:
            case events.Moved() if context.now_ms == self._slid_at_ms:
                return []  # a drag of many cells is one sound
            case events.Moved():
                self._slid_at_ms = context.now_ms
                return requests
            case events.Turned() | events.Accepted():
                return requests
            case events.Fixed(piece):
                self._vanishing = tuple(sorted(set(piece.cells) - set(seen.yellow_of(piece))))

                self._enter_turns = False
                self._dragging.release()
        # Something new is under the pointer, which a second click would act on for good.
        self._answered_at_ms = context.now_ms
        self._hint = None
        self._choosing = Choosing()
        return [*requests, GuardClick()]

    def _since_answer(self, context: Context[Seen]) -> int:
        return context.now_ms - self._answered_at_ms

    def _end(self, event: Event, context: Context[Seen]) -> Requests:
        was_open = self._ending.opened
        requests = self._ending.update(event, context)
        unplaced = context.new_score and not context.day and new_place(context) is None
        if self._ending.opened and not was_open and unplaced:
            return [*requests, PlaySound(sounds.BELOW_THE_TABLE)]
        return requests


def _ask_to_give_up(context: Context[Seen]) -> Requests:
    total = context.seen.score_lines.total
    words = f"Give up? With penalties and bonuses, you would score {total}."
    return [Push(confirm(words, [Act("finish")], context))]
