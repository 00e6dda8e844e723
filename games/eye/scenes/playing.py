"""The scene in which Eye is played: input becomes actions, and events become news."""

from collections.abc import Sequence
from functools import partial

from retroplay.games.eye import SEATS, rules, sounds
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.scenes import board_input, coaching, commentary, problem_play, viewer
from retroplay.games.eye.scenes.adviser import Adviser
from retroplay.games.eye.scenes.animator import PACES, Animator
from retroplay.games.eye.scenes.ending import verdict
from retroplay.games.eye.scenes.how_to_play import how_to_play
from retroplay.games.eye.scenes.menus import game_items, seat_switch
from retroplay.games.eye.scenes.problem_book import milestone
from retroplay.games.eye.scenes.steps import Step, played_out, to_be_marked, trail_of
from retroplay.games.eye.view.cursor import Selection, Spot
from retroplay.games.eye.view.panel import Panel, draw_screen
from retroplay.games.eye.view.table import Table
from retroplay.games.kit.events import (
    Entered,
    Event,
    Happened,
    Hinted,
    Interrupted,
    Pressed,
    Refused,
    Tick,
)
from retroplay.games.kit.requests import (
    GuardClick,
    Hint,
    OpenMenu,
    PlaySound,
    Reach,
    Redraw,
    Save,
    ToTitle,
)
from retroplay.games.kit.scene import Context, Item, KeyHint, Push, Requests, Scene, Sentence
from retroplay.games.kit.screens.ending import EndingOpener
from retroplay.games.kit.widgets import beeps, page
from retroplay.games.kit.widgets.menu import confirm
from retroplay.games.kit.widgets.message import Message
from retroplay.platforms.drawing.canvas import Canvas

_STEPS_KEPT = 40
"""More than a round of turns can hold."""
_NEWS_MS = 4000
_LAST_LOOK_MS = 2500


class Playing(Scene[State]):
    playing = True

    def __init__(self) -> None:
        self._selection = Selection()
        self._animator = Animator()
        self._news = Message(_NEWS_MS)
        self._ending = EndingOpener(verdict, _LAST_LOOK_MS)
        self._steps: list[Step] = []
        self._action_count: int | None = None
        self._marked: list[Step] = []
        self._adviser = Adviser(self, self._selection)
        self._verdict: Sentence | None = None
        """Whether a problem has been solved, once that is settled and has been shown."""

    def update(self, event: Event, context: Context[State]) -> Requests:
        match event:
            case Tick(ms):
                return self._tick(ms, context)
            case Interrupted():
                return self._animator.finish_motion()
            case Entered() | Happened():
                return self._follow(context)
            case Refused(_, reason):
                return [beeps.REFUSE, *self._say(reason, context)]
            case Hinted(plan):
                self._animator.clear()
                self._news.text = ""
                return self._adviser.hint(plan, context)
        return self._input(event, context)

    def draw(self, canvas: Canvas, context: Context[State]) -> None:
        table = self._table(context)
        alarm = self._alarm(context)
        news = self._animator.news or self._news.text or (alarm.warning if alarm else "")
        message = news or self._guidance(table, context)
        players = viewer.players(context)
        patterned = context.setting("colour_marks")
        panel = Panel(players, patterned, message, bool(news), *self._button(context))
        draw_screen(canvas, table, panel)

    def hints(self, context: Context[State]) -> Sequence[KeyHint]:
        seen = context.seen
        last_turn = KeyHint("again", "Last turn")
        if context.watching:
            return []
        if self._verdict:
            return [KeyHint("select", self._verdict.choices[0].label), last_turn]
        if seen.over:
            return [KeyHint("select", "Go on"), last_turn]
        helps = [KeyHint("help", "Help")]
        if not (seen.problem or context.online):
            helps.append(KeyHint("save", "Save"))
        if seen.stage == "play":
            helps.insert(0, last_turn)
        if self._alarm(context):
            helps.insert(0, KeyHint("danger", "Threat"))
        keys = board_input.hints(self._selection, seen)
        if context.online:
            keys = [key for key in keys if key.commands != "hint"]
        return [*keys, *helps]

    def buttons(self, context: Context[State]) -> Sequence[tuple[str, str]]:
        if context.seen.over or self._verdict:
            return super().buttons(context)
        buttons = board_input.buttons(context.seen)
        return [button for button in buttons if not (context.online and button[1] == "hint")]

    def sentence(self, context: Context[State]) -> Sentence | None:
        seen = context.seen
        if context.watching or context.online:
            return None
        if said := self._verdict or self._adviser.sentence:
            return board_input.with_free_keys(said, context)
        alarm = self._alarm(context)
        if alarm and not seen.problem and not self._selection.preview:
            watch = Item("Watch it", partial(self._show_danger, context))
            return Sentence(f"{commentary.threat_words(alarm.threat)}.", "Danger", [watch])
        if seen.problem:
            return problem_play.goal(seen.problem)
        if viewer.to_move(context) and not self._animator.busy:
            words = commentary.turn_words(self._marked, context.screen)
            return Sentence(words) if words else None
        return None

    def menu_items(self, context: Context[State]) -> Sequence[Item]:
        return game_items(context)

    def _button(self, context: Context[State]) -> tuple[str, bool]:
        """Return the label of the panel's button, and whether it can be used."""
        seen = context.seen
        if self._verdict:
            return self._verdict.choices[0].label.upper(), True
        if seen.over and self._ending.opened:
            return "GO ON", True
        return "END TURN", seen.may_end_turn and viewer.to_move(context)

    def _table(self, context: Context[State]) -> Table:
        seen = context.seen
        selection = self._selection
        cursor = selection.cursor if viewer.to_move(context) else None
        if shown := self._animator.table():
            return shown._replace(cursor=None if shown.targets else cursor)
        trail = trail_of(self._marked)
        if self._verdict or self._ending.opened:
            return Table(seen, cursor="end", trail=trail)
        table = Table(seen, None, cursor, selection.lifted, selection.preview, trail=trail)
        if alarm := self._alarm(context):
            table = table._replace(threatened=alarm.threat.squares, threatening=alarm.threat.seat)
        return self._adviser.marked(table)

    def _alarm(self, context: Context[State]) -> coaching.Alarm | None:
        seen = context.seen
        if self._animator.busy or context.online or not viewer.to_move(context):
            return None
        to_stop = seen.problem is not None and seen.problem.goal == "stop"
        coached = (to_stop and self._adviser.has_hinted) or viewer.is_coached(context)
        return coaching.alarm(seen, self._selection.preview, coached)

    def _guidance(self, table: Table, context: Context[State]) -> str:
        seen = context.seen
        shown = table.state
        if self._verdict:
            return self._verdict.heading
        if self._adviser.is_searching:
            return "Looking ahead..."
        if not viewer.to_move(context) or shown.turn != seen.turn:
            return commentary.onlookers_words(shown)
        if words := commentary.selection_words(self._selection, seen, table.targets):
            return words
        if seen.problem and not seen.may_end_turn:
            return problem_play.brief(seen.problem, seen)
        return commentary.prompt(seen)

    def _catch_up(self, count: int, context: Context[State]) -> Requests:
        """Catch up without animation with a game that is new, loaded or taken back."""
        self._animator.clear()
        self._steps = []
        self._action_count = max(count - _STEPS_KEPT, 0)
        self._verdict = None
        self._read_steps(context)
        self._selection.cancel()
        self._adviser.follow(())
        return self._say(commentary.latest_news(self._marked, context.screen), context)

    def _read_steps(self, context: Context[State]) -> list[Step]:
        """Return the steps made since the last call, and decide what is marked now."""
        assert context.past and self._action_count is not None
        new = [Step.of(*each) for each in context.past.since(self._action_count)]
        self._steps = [*self._steps, *new][-_STEPS_KEPT:]
        self._action_count = context.past.action_count
        self._marked = to_be_marked(self._steps, context.seen, viewer.seats(context))
        return new

    def _follow(self, context: Context[State]) -> Requests:
        """Show the actions made since the last event. One action may report several."""
        count = context.past.action_count if context.past else 0
        if self._action_count is None or count < self._action_count:
            return self._catch_up(count, context)
        if count == self._action_count:
            return []
        seen = context.seen
        trail = trail_of(self._marked)
        pace = PACES[viewer.pace(context)]
        new = self._read_steps(context)
        requests = Requests()
        self._selection.cancel()
        if not context.online:  # a friend's moves may arrive together, and are shown in turn
            self._animator.clear()
        self._news.text = ""
        for step in new:
            own = step.seat in viewer.seats(context)
            if not own:
                earlier = self._marked.index(step) if step in self._marked else 0
                trail = trail_of(self._marked[:earlier])
            requests += self._animator.show(step, pace, context.screen, trail, own=own)
        showing_ms = self._animator.remaining_ms + pace.rest_ms
        self.bot_delay_ms = max(showing_ms - context.game.pace_ms, 0)
        self._adviser.follow(new)
        if seen.problem and seen.solved and 0 in viewer.seats(context):
            requests.append(Reach(milestone(seen.problem.number)))
        return requests

    def _tick(self, ms: int, context: Context[State]) -> Requests:
        seen = context.seen
        was_busy = self._animator.busy
        requests = [*self._animator.tick(ms), *self._news.tick(context), *self._adviser.tick(ms)]
        if self._animator.busy:
            return requests
        if was_busy and viewer.to_move(context) and not seen.may_end_turn and not self._news.text:
            self._say(commentary.latest_news(self._marked, context.screen), context)
        if not seen.problem:
            return requests + (self._ending.update(Tick(ms), context) if seen.over else [])
        if problem_play.is_settled(seen) and not (self._verdict or context.watching):
            self._verdict = problem_play.verdict(seen.problem, seen)
            requests += [Redraw(), GuardClick()]
            if seen.solved and not seen.over:
                requests.append(PlaySound(sounds.SOLVED))
        return requests

    def _say(self, news: str, context: Context[State]) -> Requests:
        self._news.say(news, context)
        return [Redraw()]

    def _input(self, event: Event, context: Context[State]) -> Requests:
        seen = context.seen
        command = event.command if isinstance(event, Pressed) else None
        match command:
            case "again":
                return self._show_again(context)
            case "save":
                return [Save()]
            case "back" | "abandon":
                return self._go_back(command, context)
        if seen.over and not seen.problem:
            ready = page.is_press(event) and not self._animator.busy
            return self._ending.update(event, context) if ready else []
        match command:
            case "danger":
                return self._show_danger(context)
            case "help":
                return [Push(how_to_play())]
            case "hint":
                return [Hint()] if viewer.to_move(context) and not self._verdict else []
            case "seat" if not (context.online or seen.over):
                mover, following, *_ = seen.seats_in_order
                return seat_switch(mover if seen.computer_to_move else following, seen)
        spot = board_input.chosen_spot(event, self._selection, seen, context)
        if self._verdict:
            goes_on = spot == "end" or command == "select"
            return self._verdict.choices[0].choose() if goes_on else []
        return [] if spot is None else self._choose(spot, context)

    def _go_back(self, command: str, context: Context[State]) -> Requests:
        """Cancel what can be cancelled. Otherwise end the game, if this key does that here."""
        withdrawn = self._adviser.cancel()
        if self._selection.cancel() or withdrawn:
            return []
        if command == "back" and "ESCAPE" not in context.keymap.keys("abandon"):
            return [OpenMenu()]
        question = "Leave this problem?" if context.seen.problem else "End this game?"
        return [Push(confirm(question, [ToTitle()], context))]

    def _choose(self, spot: Spot, context: Context[State]) -> Requests:
        seen = context.seen
        self._news.text = ""
        if context.online and not viewer.to_move(context):
            return []
        if not viewer.to_move(context):
            return [] if seen.over else self._say(f"Wait: it is {SEATS[seen.turn]}'s turn", context)
        self._animator.clear()
        self._adviser.stop_searching()
        action = self._selection.choose(spot, seen)
        if not action:
            return [PlaySound(sounds.LIFT)]
        turn_so_far = [step for step in self._steps if step.in_turn_of(seen)]
        return self._adviser.play(action, turn_so_far, context)

    def _show_again(self, context: Context[State]) -> Requests:
        if not (self._marked and (viewer.to_move(context) or context.seen.over)):
            return self._say("There is no last turn to show", context)
        self._selection.cancel()
        self._news.text = ""
        pace = PACES["slow" if viewer.pace(context) == "slow" else "steady"]
        return self._animator.replay(self._marked, pace, context.screen)

    def _show_danger(self, context: Context[State]) -> Requests:
        self._selection.cancel()
        self._animator.clear()
        if not (alarm := self._alarm(context)):
            return self._say("No threat is marked", context)
        theirs = rules.turn_given(context.seen, alarm.threat.seat)
        who = commentary.name_of(alarm.threat.seat)
        if not alarm.threat.actions:
            return self._say(f"{who} holds those squares already", context)
        steps = played_out(theirs, alarm.threat.actions)
        caption = f"If it were {who}'s turn..."
        return self._animator.replay(steps, PACES["steady"], context.screen, caption)
