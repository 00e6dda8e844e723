"""The scene in which Pentiles is played."""

from retroplay.games.kit.commands import STEPS
from retroplay.games.kit.events import (
    Event,
    Happened,
    Hinted,
    Interrupted,
    Pointer,
    Pressed,
    Refused,
    Tick,
)
from retroplay.games.kit.requests import Act, GuardClick, PlaySound, Pop
from retroplay.games.kit.scene import Context, Item, Push, Requests, Scene
from retroplay.games.kit.screens.ending import EndingOpener
from retroplay.games.kit.screens.pause import PauseMenu
from retroplay.games.kit.widgets import beeps, footer, page
from retroplay.games.kit.widgets.menu import confirm
from retroplay.games.kit.widgets.message import Message
from retroplay.games.pentiles import sounds
from retroplay.games.pentiles.rules import events, scoring
from retroplay.games.pentiles.rules.state import HAND_SIZE, Seen
from retroplay.games.pentiles.scenes import controls
from retroplay.games.pentiles.scenes.choosing import Choosing
from retroplay.games.pentiles.scenes.dragging import Dragging
from retroplay.games.pentiles.scenes.ending import ENDINGS, verdict
from retroplay.games.pentiles.scenes.hint import Hint
from retroplay.games.pentiles.view import panel, table
from retroplay.games.pentiles.view.layout import layout_for
from retroplay.platforms.drawing.canvas import Canvas

MESSAGE_MS = 1800
_BOUNCE_MS = 250
"""How long after a fix the select key is ignored, since it would turn or pick the next piece."""
_OFFERS = ("buy", "finish")
_OFFER_LABELS = (f"Buy: {scoring.PIECE_PRICE}", "Finish")


class Playing(Scene[Seen]):
    playing = True

    def __init__(self) -> None:
        self._choosing = Choosing()
        self._dragging = Dragging()
        self._ending = EndingOpener(verdict)
        self._hint: Hint | None = None
        self._message = Message(MESSAGE_MS)
        self._offer: int | None = None
        """Which of `_OFFERS` is selected. Neither is at first, since the key that fixes
        would choose it.
        """
        self._repeating = self._enter_turns = False
        self._slid_at_ms = -1
        self._fixed_at_ms = -_BOUNCE_MS

    def update(self, event: Event, context: Context[Seen]) -> Requests:
        seen = context.seen
        match event:
            case Happened(what):
                return self._follow(what, context)
            case Refused(_, reason) if not self._repeating:
                self._message.say(reason, context)
                return [PlaySound(sounds.BUMP)]
            case Hinted(plan):
                self._hint = Hint(seen.piece, plan)
                self._message.text = ""
                self._offer = _OFFERS.index(plan[0]) if seen.stage == "buy" else None
                if plan[0].startswith(("choose", "change")):
                    self._choosing.suggest(plan[0])
            case Interrupted():
                self._dragging.release_all()
            case Tick() if not seen.over:
                return self._message.tick(context)
            case _ if seen.over:
                return self._ending.update(event, context)
            case Pressed(command) if command and not context.watching:
                self._repeating = event.repeated
                return self._press(event, command, context)
            case Pointer() if not context.watching:
                self._repeating = False
                return self._point(event, context)
        return []

    def draw(self, canvas: Canvas, context: Context[Seen]) -> None:
        seen = context.seen
        layout = layout_for(context.screen)
        marks = self._choosing.marks
        ranked = context.watching or not context.assisted
        table.draw_table(canvas, layout, seen, self._hint.target if self._hint else None, ranked)
        if seen.stage == "choose":
            table.draw_hand(canvas, layout, seen, self._choosing.cursor, marks or ())
        elif seen.stage == "buy":
            for index, place in enumerate(layout.offers()):
                page.draw_button(canvas, place, _OFFER_LABELS[index], index == self._offer)
        if seen.over or self._message.text:
            panel.draw_advice(
                canvas, layout, ENDINGS[seen.ending] if seen.over else self._message.text, news=True
            )
        elif not context.watching:
            advice = self._hint.words(seen.piece) if self._hint else controls.advice(context, marks)
            panel.draw_advice(canvas, layout, advice, news=False)
        if context.watching or seen.over:
            return
        if context.controls.stylus:
            panel.draw_buttons(canvas, layout, controls.keys(context, marks))
        else:
            footer.draw_key_help(
                canvas, controls.keys(context, marks), layout.keys, context.screen.style.hint
            )

    def buttons(self, context: Context[Seen]) -> list[tuple[str, str]]:
        marks = self._choosing.marks
        return [
            ("Pause" if marks is None else "Cancel", "back"),
            *reversed(controls.choices(context, marks)),
        ]

    def _press(self, event: Pressed, command: str, context: Context[Seen]) -> Requests:
        seen = context.seen
        # A key still held from the last piece must not use up this one's turns.
        if (
            event.repeated
            and seen.stage != "move"
            and (seen.stage != "choose" or command == "down")
        ):
            return []
        # A script's presses take no time, and are never a bounce.
        if command == "select" and 0 < context.now_ms - self._fixed_at_ms < _BOUNCE_MS:
            return []
        # Enter is the habitual key for going on, so it gets a warning as well.
        if event.key == "RETURN" and seen.can_turn and not self._enter_turns:
            self._enter_turns = True
            self._message.say("Press again to turn it", context)
            return [beeps.STEP]
        return self._command(command, context)

    def _command(self, command: str, context: Context[Seen]) -> Requests:
        seen = context.seen
        give_up = f"Give up? With penalties and bonuses, you would score {seen.score_lines.total}."
        if command == "back" and self._choosing.marks is not None:
            self._choosing.marks = None
            return [beeps.STEP]
        if command == "back":
            question = confirm(give_up, [Pop(), Act("finish")], context)
            return [Push(PauseMenu([Item("Give up", lambda: [Push(question)])]))]
        if command == "give_up":
            return [Push(confirm(give_up, [Act("finish")], context))]
        if seen.stage == "choose":
            self._message.text = ""
            return self._choosing.command(command, seen)
        if seen.stage == "buy":
            return self._answer_offer(command, context)
        if command in STEPS:
            # The entry is at the top edge, so there this key ends turning and no more.
            return [
                Act("accept" if command == "up" and seen.stage == "rotate" else f"move {command}")
            ]
        select = "rotate" if seen.can_turn else "fix"
        action = {
            "turn": "rotate",
            "accept": "accept",
            "fix": "fix",
            "select": select,
            "change": "change 1",
        }.get(command)
        return [Act(action)] if action else []

    def _answer_offer(self, command: str, context: Context[Seen]) -> Requests:
        if command in ("left", "right"):
            self._offer = int(command == "right")
            self._message.text = ""
            return [beeps.STEP]
        if command == "select" and self._offer is None:
            self._message.say("Choose Buy or Finish first", context)
            return [beeps.REFUSE]
        selected = _OFFERS[self._offer or 0]
        action = {"turn": "buy", "accept": "finish", "select": selected}.get(command)
        return [Act(action)] if action else []

    def _point(self, event: Pointer, context: Context[Seen]) -> Requests:
        seen = context.seen
        layout = layout_for(context.screen)
        if seen.piece:
            return [
                Act(action) for action in self._dragging.actions(event, layout, seen, seen.piece)
            ]
        choices = layout.offers() if seen.stage == "buy" else map(layout.slot, range(HAND_SIZE))
        for index, place in enumerate(choices):
            if place.contains(event.x, event.y) and event.kind != "up":
                self._choosing.cursor = index
                self._offer = index if seen.stage == "buy" else None
                return self._command("select", context) if page.clicked(event, place) else []
        return []

    def _follow(self, what: object, context: Context[Seen]) -> Requests:
        match what:
            case events.Moved() if context.now_ms == self._slid_at_ms:
                return []  # a drag of many cells is one sound
            case events.Moved():
                self._slid_at_ms = context.now_ms
                self._message.text = ""
            case events.Turned():
                self._message.text = ""
            case events.Chosen() | events.Changed() | events.Bought():
                self._hint = None
                self._message.text = ""
                self._choosing.marks = None
            case events.Fixed(points=points):
                self._hint = None
                self._offer = None
                self._enter_turns = False
                self._fixed_at_ms = context.now_ms
                self._dragging.release_all()
                self._message.say(f"+{points} points", context)
            case events.AllShapesInside():
                self._message.say(f"All eight shapes! {scoring.ALL_SHAPES_BONUS} to come", context)
            case events.Ended():
                self._hint = None
        sound = sounds.sound_of(what)
        # Each of these puts something new under the pointer, which a second click would act on for
        # good.
        moved_on = isinstance(what, events.Fixed | events.Chosen | events.Changed | events.Bought)
        return [*([PlaySound(sound)] if sound else []), *([GuardClick()] if moved_on else [])]
