"""The playable lesson. It has positions of its own, so it leaves any game in play as it is."""

from collections.abc import Sequence

from retroplay.errors import IllegalAction
from retroplay.games.eye import rules, sounds
from retroplay.games.eye.bot.coach import standing_threat
from retroplay.games.eye.rules import board
from retroplay.games.eye.scenes import board_input, commentary
from retroplay.games.eye.scenes.animator import PACES, Animator, shots_of
from retroplay.games.eye.scenes.lesson_tasks import TASKS, Task
from retroplay.games.eye.scenes.side_dialog import SideDialog
from retroplay.games.eye.scenes.steps import Step, played_out, trail_of
from retroplay.games.eye.view import panel
from retroplay.games.eye.view.cursor import Selection
from retroplay.games.eye.view.layout import Spot, layout_for
from retroplay.games.eye.view.marks import Move
from retroplay.games.eye.view.table import Table, draw_table
from retroplay.games.kit.events import Entered, Event, Interrupted, Tick
from retroplay.games.kit.requests import PlaySound, Pop, Reach
from retroplay.games.kit.scene import Context, Item, Push, Requests, Scene
from retroplay.games.kit.widgets import beeps, footer, page
from retroplay.games.kit.widgets.menu import confirm
from retroplay.platforms.drawing.canvas import Canvas

OFFERED = "lesson offered"
"""The milestone that stops the lesson being offered again."""

_RED = 0
_BLUE = 1


class Lesson(Scene):
    def __init__(self) -> None:
        self._selection = Selection()
        self._animator = Animator()
        self._begin(0)

    def update(self, event: Event, context: Context) -> Requests:
        if isinstance(event, Entered):
            return [Reach(OFFERED)]
        if isinstance(event, Interrupted):
            return self._animator.finish_motion()
        if isinstance(event, Tick):
            requests = self._animator.tick(event.ms)
            return requests + (
                [] if self._animator.busy or self._passed is None else self._conclude()
            )
        if page.wants_back(event):
            return (
                []
                if self._selection.cancel()
                else [Push(confirm("Leave the lesson?", [Pop()], context))]
            )
        spot = board_input.chosen_spot(
            event, self._selection, layout_for(context.screen, 2), self._state
        )
        if spot == "options":
            return [Push(confirm("Leave the lesson?", [Pop()], context))]
        return [] if spot is None or self._passed is not None else self._choose(spot)

    def draw(self, canvas: Canvas, context: Context) -> None:
        layout = layout_for(context.screen, 2)
        selection = self._selection
        table = self._animator.table() or self._table()
        draw_table(canvas, layout, table, context.setting("colour_marks"))
        heading = f"{self._number + 1}/{len(TASKS)} {self._task.heading}"
        panel.draw_card(canvas, layout, heading, self._task.words, layout.buttons["end"].y)
        panel.draw_button(canvas, layout.buttons["end"], "Hint", table.cursor == "end")
        panel.draw_button(canvas, layout.buttons["options"], "Quit", table.cursor == "options")
        news = self._animator.news or self._news
        words = (
            news or commentary.selection_words(selection, self._state) or self._under_cursor(table)
        )
        keys = board_input.key_help(
            selection, self._state, context, footer.key(context, "end", "Hint")
        )
        panel.draw_foot(canvas, layout, words, bool(news), keys)

    def buttons(self, context: Context) -> Sequence[tuple[str, str]]:
        return [
            *board_input.WHEEL_BUTTONS,
            ("Quit", "options"),
            ("Hint", "end"),
            ("Pick", "select"),
        ]

    @property
    def _task(self) -> Task:
        return TASKS[self._number]

    def _begin(self, number: int) -> Requests:
        self._number = number
        self._state = TASKS[number].state
        self._news = ""
        self._played: tuple[str, ...] = ()
        self._trail: tuple[Move, ...] = ()
        self._passed: bool | None = None
        self._selection.cancel()
        self._animator.clear()
        return []

    def _table(self) -> Table:
        if self._passed is not None:
            return Table(self._state, trail=self._trail)
        selection = self._selection
        task = self._task
        threat = standing_threat(self._state, _RED) if task.warns else None
        return Table(
            self._state,
            cursor=selection.cursor,
            lifted=selection.lifted,
            preview=selection.preview,
            threatened=threat.squares if threat else frozenset(),
            framed=frozenset() if selection.lifted is not None else task.framed,
        )

    def _under_cursor(self, table: Table) -> str:
        if isinstance(table.cursor, int):
            return f"The cursor is on {board.COLOURS[table.colours[table.cursor]]}"
        return ""

    def _choose(self, spot: Spot) -> Requests:
        self._animator.clear()
        self._news = ""
        if spot == "end":
            return self._hint()
        action = self._selection.choose(spot, self._state)
        if not action:
            return [PlaySound(sounds.LIFT)]
        try:
            step = Step.of(self._state, action)
        except IllegalAction as error:
            self._news = str(error)
            return [beeps.REFUSE]
        self._selection.cancel()
        self._state = rules.act(self._state, action)[0]
        self._played = (*self._played, action)
        return (
            self._animator.add(list(shots_of(step, PACES["steady"], (), own=True))) + self._judge()
        )

    def _hint(self) -> Requests:
        if self._task.answer[: len(self._played)] != self._played:
            self._begin(self._number)
        action = self._task.answer[len(self._played)]
        self._selection.prepare(action)
        self._news = commentary.hint_words(action)
        return [beeps.STEP]

    def _judge(self) -> Requests:
        task = self._task
        state = self._state
        done = task.is_done(state)
        if not (done or state.over or state.turn != _RED):
            return []
        self._passed = done
        threat = None if state.over else standing_threat(state, _RED)
        if not (threat and (task.blue_replies if done else task.warns)):
            return []
        steps = played_out(rules.turn_given(state, _BLUE), threat.actions)
        self._state = rules.act(*steps[-1][:2])[0]
        self._trail = trail_of(steps)
        shots = [shot for step in steps for shot in shots_of(step, PACES["slow"], (), own=False)]
        return self._animator.add([shot._replace(news="Now watch Blue") for shot in shots])

    def _conclude(self) -> Requests:
        """Ask what next. The lesson moves on first, so that Esc does what the first answer does."""
        table = self._table()
        number = self._number
        passed = self._passed
        last = number == len(TASKS) - 1
        self._begin(number + bool(passed and not last))
        leave = Item("Finish" if passed and last else "Quit", lambda: [Pop()])
        if not passed:
            words = (
                "Blue got there first."
                if table.state.winner == _BLUE
                else "That was not it. Hint shows a way."
            )
            return [Push(SideDialog(table, "NOT YET", words, [Item("Try again", list), leave]))]
        again = Item("Again", lambda: self._begin(number))
        answers = [leave, again] if last else [Item("Next", list), again, leave]
        heading = "SEE THAT?" if TASKS[number].blue_replies else "GOOD!"
        return [
            PlaySound(sounds.SOLVED),
            Push(SideDialog(table, heading, TASKS[number].praise, answers)),
        ]
