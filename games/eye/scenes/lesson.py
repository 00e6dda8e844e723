"""The playable lesson. It has positions of its own, so it leaves any game in play as it is."""

from collections.abc import Sequence
from functools import partial

from retroplay.errors import IllegalAction
from retroplay.games.eye import rules, sounds
from retroplay.games.eye.bot.coach import standing_threat
from retroplay.games.eye.scenes import board_input, commentary
from retroplay.games.eye.scenes.animator import PACES, Animator
from retroplay.games.eye.scenes.lesson_tasks import TASKS, Task, worded
from retroplay.games.eye.scenes.steps import Step, played_out, trail_of
from retroplay.games.eye.view.cursor import Selection, Spot
from retroplay.games.eye.view.panel import Panel, draw_screen
from retroplay.games.eye.view.table import Move, Table
from retroplay.games.kit.events import Entered, Event, Interrupted, Pressed, Tick
from retroplay.games.kit.requests import CloseMenu, GuardClick, PlaySound, Pop, Reach, Redraw
from retroplay.games.kit.scene import Context, Item, KeyHint, Requests, Scene, Sentence
from retroplay.games.kit.widgets import beeps, page
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.screen import Screen

OFFERED = "lesson offered"
"""The milestone that stops the lesson being offered again."""

_RED = 0
_BLUE = 1


def _milestone(task: Task) -> str:
    return f"lesson {task.heading.lower()}"


class Lesson(Scene):
    """Opens at the first task that has not been passed, or else at the first of all."""

    def __init__(self) -> None:
        self._selection = Selection()
        self._animator = Animator()
        self._opened = False
        self._begin(0)

    def update(self, event: Event, context: Context) -> Requests:
        if isinstance(event, Entered) and not self._opened:
            self._opened = True
            reached = context.player_data.milestones()
            left = (n for n, task in enumerate(TASKS) if _milestone(task) not in reached)
            return [*self._begin(next(left, 0)), Reach(OFFERED)]
        if isinstance(event, Interrupted):
            return self._animator.finish_motion()
        if isinstance(event, Tick):
            was_busy = self._animator.busy
            requests = self._animator.tick(event.ms)
            cheer = was_busy and self._has_verdict and self._passed
            return [*requests, PlaySound(sounds.SOLVED)] if cheer else requests
        if page.wants_back(event):
            return [] if self._selection.cancel() else [Pop()]
        if isinstance(event, Pressed) and event.command == "hint" and not self._passed:
            return self._hint()
        spot = board_input.chosen_spot(event, self._selection, self._state, context)
        if spot is None:
            return []
        if self._passed is None:
            return self._choose(spot, context.screen)
        goes_on = spot == "end" or (isinstance(event, Pressed) and event.command == "select")
        return self._onward().choose() if goes_on and self._has_verdict else []

    def draw(self, canvas: Canvas, context: Context) -> None:
        table = self._animator.table() or self._table()
        news = self._animator.news or self._news
        panel = Panel(("YOU", "CPU"), context.setting("colour_marks"), news, bool(news))
        if self._has_verdict:
            message = self._task.cheer if self._passed else "Not yet"
            panel = panel._replace(message=message, button=self._onward().label.upper())
        else:
            usable = self._passed is None and self._state.may_end_turn
            panel = panel._replace(button="END TURN", usable=usable)
        if self._passed is None and not news:
            words = commentary.selection_words(self._selection, self._state, table.targets)
            panel = panel._replace(message=words or self._task.brief)
        draw_screen(canvas, table, panel)

    def hints(self, context: Context) -> Sequence[KeyHint]:
        leave = KeyHint("back", "Leave")
        if self._passed is None:
            return [*board_input.hints(self._selection, self._state), leave]
        return [KeyHint("select", self._onward().label), leave]

    def buttons(self, context: Context) -> Sequence[tuple[str, str]]:
        *others, main = board_input.buttons(self._task.state)
        if self._has_verdict:
            main = self._onward().label, "select"
        return [("Leave", "back"), *others, main]

    def sentence(self, context: Context) -> Sentence:
        return board_input.with_free_keys(self._said(context), context)

    def menu_items(self, context: Context) -> Sequence[Item]:
        return [
            Item("Hint", lambda: [*self._hint(), CloseMenu()]),
            Item("Begin the lesson again", lambda: [*self._begin(0), CloseMenu()]),
            Item("Leave the lesson", lambda: [CloseMenu(), Pop()]),
        ]

    def _said(self, context: Context) -> Sentence:
        task = self._task
        heading = f"Lesson {self._number + 1}/{len(TASKS)}"
        if self._advised and self._passed is None:
            return Sentence(commentary.advice_words(self._advised), "Hint")
        if not self._has_verdict:
            return Sentence(worded(task.words, context), heading)
        if self._passed:
            again = Item("Again", partial(self._begin, self._number), key="A")
            return Sentence(task.praise, heading, [self._onward(), again])
        words = "Blue got there first." if self._state.winner == _BLUE else "That was not it."
        return Sentence(words, heading, [self._onward(), Item("Show me", self._hint, key="W")])

    @property
    def _task(self) -> Task:
        return TASKS[self._number]

    @property
    def _has_verdict(self) -> bool:
        return self._passed is not None and not self._animator.busy

    def _onward(self) -> Item:
        if not self._passed:
            return Item("Try again", partial(self._begin, self._number))
        if self._task is TASKS[-1]:
            return Item("Finish", lambda: [Pop()])
        return Item("Next", partial(self._begin, self._number + 1))

    def _begin(self, number: int) -> Requests:
        self._number = number
        self._state = TASKS[number].state
        self._news = ""
        self._advised = ""
        self._played: tuple[str, ...] = ()
        self._trail: tuple[Move, ...] = ()
        self._passed: bool | None = None
        self._selection.cancel()
        self._selection.point(Selection().cursor)
        self._animator.clear()
        return [Redraw(), GuardClick()]

    def _table(self) -> Table:
        if self._passed is not None:
            return Table(self._state, cursor="end", trail=self._trail)
        selection = self._selection
        task = self._task
        threat = standing_threat(self._state, _RED) if task.warns else None
        table = Table(
            self._state,
            cursor=selection.cursor,
            lifted=selection.lifted,
            preview=selection.preview,
            threatened=threat.squares if threat else frozenset(),
            threatening=_BLUE if threat else None,
            targets=task.targets,
        )
        return table.advising(self._advised) if self._advised else table

    def _choose(self, spot: Spot, screen: Screen) -> Requests:
        self._animator.clear()
        self._news = ""
        action = self._selection.choose(spot, self._state)
        if not action:
            return [PlaySound(sounds.LIFT)]
        try:
            step = Step.of(self._state, action)
        except IllegalAction as error:
            self._news = str(error)
            return [beeps.REFUSE]
        self._selection.cancel()
        self._advised = ""
        self._state = rules.act(self._state, action)[0]
        self._played = (*self._played, action)
        shown = self._animator.show(step, PACES["steady"], screen, own=True)
        return [*shown, *self._judge(screen)]

    def _hint(self) -> Requests:
        answer = self._task.answer
        if self._passed is not None or answer[: len(self._played)] != self._played:
            self._begin(self._number)
        self._news = ""
        self._advised = answer[len(self._played)]
        self._selection.prepare(self._advised)
        return [Redraw(), beeps.STEP]

    def _judge(self, screen: Screen) -> Requests:
        task = self._task
        state = self._state
        done = task.is_done(state)
        if not (done or state.over or state.turn != _RED):
            return []
        self._passed = done
        requests: Requests = [GuardClick()]
        if done:
            requests.append(Reach(_milestone(task)))
        threat = None if state.over else standing_threat(state, _RED)
        if threat and threat.actions and (task.blue_replies if done else task.warns):
            steps = played_out(rules.turn_given(state, _BLUE), threat.actions)
            self._state = rules.act(*steps[-1][:2])[0]
            self._trail = trail_of(steps)
            for step in steps:
                requests += self._animator.show(step, PACES["slow"], screen, (), "Now watch Blue")
        return requests
