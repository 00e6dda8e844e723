"""The scene in which Eye is played: input becomes actions, and events become news."""

from collections.abc import Sequence
from functools import partial

from retroplay.games.eye import SEATS, rules, sounds
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.scenes import board_input, coaching, commentary, problem_play, viewer
from retroplay.games.eye.scenes.adviser import Adviser
from retroplay.games.eye.scenes.animator import PACES, Animator, shots_of
from retroplay.games.eye.scenes.ending import verdict
from retroplay.games.eye.scenes.game_menu import GameMenu, ask_to_leave, seat_switch
from retroplay.games.eye.scenes.how_to_play import how_to_play
from retroplay.games.eye.scenes.problem_book import milestone
from retroplay.games.eye.scenes.steps import Step, played_out, to_be_marked, trail_of
from retroplay.games.eye.view import panel
from retroplay.games.eye.view.cursor import Selection
from retroplay.games.eye.view.layout import Spot, layout_for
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
from retroplay.games.kit.requests import Hint, PlaySound, Reach, Save
from retroplay.games.kit.scene import Context, Push, Requests, Scene
from retroplay.games.kit.screens.ending import EndingOpener
from retroplay.games.kit.widgets import beeps, footer, page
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
        self._adviser = Adviser(self, self._selection, self._news)
        self._judged = False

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
                return self._adviser.hint(plan, context)
        return self._input(event, context)

    def draw(self, canvas: Canvas, context: Context[State]) -> None:
        seen = context.seen
        lettered = context.setting("colour_marks")
        layout = layout_for(context.screen, seen.players)
        alarm = self._alarm(context)
        table = self._table(context)
        panel.draw_position(
            canvas, layout, table, f"No {seen.problem.number}" if seen.problem else "", lettered
        )
        if table.trail and (note := commentary.turn_note(self._marked, table.trail)):
            panel.draw_note(canvas, layout.last_turn, layout.line, note)
        if alarm:
            panel.draw_note(canvas, layout.alert, layout.line, commentary.threat_note(alarm.threat))
        elif seen.problem and seen.solved is None:
            panel.draw_note(
                canvas, layout.alert, layout.line, problem_play.goal_note(seen.problem, table.state)
            )
        if seen.over and self._has_ended:
            panel.draw_button(canvas, layout.buttons["options"], "Go on", selected=True)
        elif not (seen.over or context.watching):
            may_end = seen.may_end_turn and viewer.to_move(context)
            panel.draw_button(canvas, layout.buttons["end"], "End", table.cursor == "end", may_end)
            panel.draw_button(canvas, layout.buttons["options"], "Menu", table.cursor == "options")
        news = self._animator.news or self._news.text
        words = news or self._guidance(table.state, alarm, context)
        panel.draw_foot(canvas, layout, words, bool(news or alarm), self._keys(context))

    def buttons(self, context: Context[State]) -> Sequence[tuple[str, str]]:
        if context.seen.over:
            return [("Last turn", "again"), ("OK", "select")]
        if context.seen.stage == "setup":
            return [("Menu", "options"), ("Place", "select")]
        others = [
            ("Menu", "options"),
            ("Last turn", "again"),
            ("End turn", "end"),
            ("Pick", "select"),
        ]
        return [*board_input.WHEEL_BUTTONS, *others]

    @property
    def _has_ended(self) -> bool:
        """Whether the ending or a problem's verdict has been shown, so a press returns to it."""
        return self._ending.opened or self._judged

    def _table(self, context: Context[State]) -> Table:
        seen = context.seen
        selection = self._selection
        alarm = self._alarm(context)
        cursor = None if seen.over or context.watching else selection.cursor
        if shown := self._animator.table():
            return shown._replace(
                cursor=cursor if viewer.to_move(context) and not shown.framed else None
            )
        table = Table(
            seen,
            cursor=cursor if viewer.to_move(context) or cursor == "options" else None,
            lifted=selection.lifted,
            preview=selection.preview,
            trail=trail_of(self._marked),
            threatened=alarm.threat.squares if alarm else frozenset(),
        )
        return self._adviser.marked(table)

    def _alarm(self, context: Context[State]) -> coaching.Alarm | None:
        seen = context.seen
        if self._animator.busy or context.online or not viewer.to_move(context):
            return None
        hinted = (
            seen.problem is not None and seen.problem.goal == "stop" and self._adviser.has_hinted
        )
        return coaching.alarm(seen, self._selection.preview, hinted or viewer.is_coached(context))

    def _guidance(self, shown: State, alarm: coaching.Alarm | None, context: Context[State]) -> str:
        seen = context.seen
        selection = self._selection
        if context.online and context.online.words and not self._animator.busy:
            return context.online.words
        if alarm and alarm.urgent:
            return alarm.words
        if self._adviser.words:
            return self._adviser.words
        if not viewer.to_move(context) or shown.turn != seen.turn:
            return commentary.onlookers_words(shown)
        usual = (
            problem_play.goal_words(seen.problem) if seen.problem and seen.solved is None else ""
        )
        return (
            commentary.selection_words(selection, seen)
            or (alarm and alarm.words)
            or usual
            or commentary.prompt(seen)
        )

    def _keys(self, context: Context[State]) -> footer.KeyHelp:
        seen = context.seen
        other = footer.key(context, "again", "Again")
        if context.watching:
            return []
        if seen.over:
            onward = [footer.key(context, "select", "Go on")] * self._has_ended
            return [other._replace(does="Last turn"), *onward, board_input.tab(context)]
        if not viewer.to_move(context):
            return [
                footer.key(context, "options", "Menu"),
                footer.key(context, "help", "Help"),
                board_input.tab(context),
            ]
        if seen.may_end_turn:
            other = footer.key(context, "end", "End")
        elif seen.problem:
            other = footer.key(context, "hint", "Hint")
        elif seen.stage == "setup":
            other = footer.key(context, "help", "Help")
        return board_input.key_help(self._selection, seen, context, other)

    def _catch_up(self, count: int, context: Context[State]) -> Requests:
        """Catch up without animation with a game that is new, loaded or taken back."""
        self._animator.clear()
        self._steps = []
        self._action_count = max(count - _STEPS_KEPT, 0)
        self._read_steps(context)
        self._selection.cancel()
        self._say(commentary.latest_news(self._marked), context)
        self._adviser.follow(())
        return []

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
                trail = (
                    trail_of(self._marked[: self._marked.index(step)])
                    if step in self._marked
                    else ()
                )
            requests += self._animator.add(list(shots_of(step, pace, trail, own)))
        self.bot_delay_ms = max(
            self._animator.remaining_ms + pace.rest_ms - context.game.pace_ms, 0
        )
        self._adviser.follow(new)
        solved = seen.solved and 0 in viewer.seats(context)
        return (
            [*requests, Reach(milestone(seen.problem.number))]
            if seen.problem and solved
            else requests
        )

    def _tick(self, ms: int, context: Context[State]) -> Requests:
        seen = context.seen
        was_busy = self._animator.busy
        requests = [*self._animator.tick(ms), *self._news.tick(context), *self._adviser.tick(ms)]
        if self._animator.busy:
            return requests
        if was_busy and viewer.to_move(context) and not seen.may_end_turn and not self._news.text:
            self._say(commentary.latest_news(self._marked), context)
        if not seen.problem:
            return requests + (self._ending.update(Tick(ms), context) if seen.over else [])
        if problem_play.is_settled(seen) and not (self._judged or context.watching):
            return [*requests, *self._judge(context)]
        return requests

    def _judge(self, context: Context[State]) -> Requests:
        seen = context.seen
        self._judged = True
        assert seen.problem
        cheer = [PlaySound(sounds.SOLVED)] if seen.solved and not seen.over else []
        return [
            *cheer,
            Push(problem_play.verdict(seen.problem, Table(seen, trail=trail_of(self._marked)))),
        ]

    def _say(self, news: str, context: Context[State]) -> Requests:
        self._news.say(news, context)
        return []

    def _input(self, event: Event, context: Context[State]) -> Requests:
        seen = context.seen
        layout = layout_for(context.screen, context.seen.players)
        command = event.command if isinstance(event, Pressed) else None
        if command == "again" or (self._marked and page.clicked(event, layout.last_turn)):
            return self._show_again(context)
        if command == "save":
            return [Save()]
        if seen.over:
            if self._animator.busy or not page.is_press(event):
                return []
            return self._judge(context) if seen.problem else self._ending.update(event, context)
        if command == "danger" or (self._alarm(context) and page.clicked(event, layout.alert)):
            return self._show_danger(context)
        match command:
            case "back":
                self._adviser.cancel()
                return [] if self._selection.cancel() else [Push(ask_to_leave(context))]
            case "help":
                return [Push(how_to_play())]
            case "hint":
                return [Hint()] if viewer.to_move(context) else []
            case "seat" if not context.online:
                return seat_switch(seen.seats_in_order[not seen.computer_to_move], seen)
        spot = board_input.chosen_spot(event, self._selection, layout, seen)
        return [] if spot is None else self._choose(spot, context)

    def _choose(self, spot: Spot, context: Context[State]) -> Requests:
        seen = context.seen
        self._news.text = ""
        if spot == "options":
            menu = GameMenu(partial(self._show_again, context))
            return [beeps.CHOOSE, Push(menu)]
        if not viewer.to_move(context):
            return (
                []
                if context.online
                else self._say(f"Wait: it is {SEATS[seen.turn]}'s turn", context)
            )
        self._animator.clear()
        self._adviser.stop_searching()
        action = self._selection.choose(spot, seen)
        if not action:
            return [PlaySound(sounds.LIFT)]
        return self._adviser.play(
            action, [step for step in self._steps if step.in_turn_of(seen)], context
        )

    def _show_again(self, context: Context[State]) -> Requests:
        if not (self._marked and (viewer.to_move(context) or context.seen.over)):
            return self._say("There is no last turn to show", context)
        self._selection.cancel()
        self._news.text = ""
        return self._animator.replay(
            self._marked, PACES["slow" if viewer.pace(context) == "slow" else "steady"]
        )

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
        return self._animator.replay(steps, PACES["steady"], f"If it were {who}'s turn...")
