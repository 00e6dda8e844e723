"""The review: steps through a finished game, with what the search has proved about it."""

from collections.abc import Sequence

from retroplay.errors import Error
from retroplay.games.eye import GAME, rules
from retroplay.games.eye.bot.analysis import Remark, remarks
from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.scenes import commentary
from retroplay.games.eye.scenes.animator import PACES, Animator, shots_of
from retroplay.games.eye.scenes.job import Job
from retroplay.games.eye.scenes.steps import Step, played_out, trail_of
from retroplay.games.eye.view import panel
from retroplay.games.eye.view.move_list import Row, draw_move_list, first_row_shown, review_layout
from retroplay.games.eye.view.table import Table, draw_table
from retroplay.games.kit.events import Event, Interrupted, Pressed, Tick
from retroplay.games.kit.options import checked
from retroplay.games.kit.player_data import SavedGame
from retroplay.games.kit.requests import Notice, Pop, Redraw
from retroplay.games.kit.scene import Context, Item, PlayOn, Push, Request, Requests, Scene
from retroplay.games.kit.widgets import beeps, footer, page
from retroplay.games.kit.widgets.menu import Dialog
from retroplay.games.kit.widgets.prompt import Prompt
from retroplay.platforms.drawing.canvas import Canvas

_FLAGS = {"missed": "?", "lost": "??", "thrown": "??", "doomed": panel.TIMES}
_HEADINGS = {
    "missed": "MISSED WIN",
    "lost": "LOST HERE",
    "thrown": "MISSED WIN",
    "doomed": "TOO LATE",
}


class Review(Scene):
    """Reviews `played`, each position with its action.

    `saved` is the game, unless it is the one in play.
    """

    def __init__(self, played: Sequence[tuple[State, str]], saved: SavedGame | None = None) -> None:
        self._saved = saved
        self._animator = Animator()
        self._steps = [Step.of(*each) for each in played]
        self._states = [*(state for state, _ in played), rules.act(*played[-1])[0]]
        self._turn_starts = [0]
        """For each step, the number of steps before its turn."""
        for number, step in enumerate(self._steps[1:], 1):
            same = step.in_turn_of(self._states[number - 1])
            self._turn_starts.append(self._turn_starts[-1] if same else number)
        self._remarks: list[Remark] = []
        self._analysis = Job(remarks(self._states, self._remarks), lambda _: [])
        self._shown = len(self._steps)
        """How many steps have been made in the position on the board."""
        self._better: list[Step] = []
        """The better turn, while it is on the board in place of the game."""
        self._preview: str | None = None
        """The wheel step whose colours are being looked at."""

    @classmethod
    def request_for(cls, saved: SavedGame) -> Request:
        """Return the request that reviews a kept game, or that says why it cannot be reviewed."""
        try:
            record = saved.loaded()
            state = rules.start(checked(GAME.options, record.options), record.seed, record.revision)
            steps = played_out(state, (action.text for action in record.actions))
        except Error as error:
            return Notice(f"That game cannot be reviewed: {error}")
        return (
            Push(cls([step[:2] for step in steps], saved))
            if steps
            else Notice("That game has no moves")
        )

    def update(self, event: Event, context: Context) -> Requests:
        if isinstance(event, Tick):
            found = len(self._remarks)
            requests = [*self._animator.tick(event.ms), *self._analysis.run(event.ms)]
            return requests + [Redraw()] * (found != len(self._remarks))
        if isinstance(event, Interrupted):
            return self._animator.finish_motion()
        layout = review_layout(context.screen)
        first = first_row_shown(self._shown, len(self._states), len(layout.rows))
        for shown, place in enumerate(layout.rows, first):
            if page.clicked(event, place):
                return self._go_to(shown)
        wheels = {step: layout.board.buttons[step] for step in board.STEPS}
        places = {**layout.buttons, **wheels, "again": layout.note}
        clicked = next(
            (command for command, place in places.items() if page.clicked(event, place)), None
        )
        return self._command(event.command if isinstance(event, Pressed) else clicked)

    def draw(self, canvas: Canvas, context: Context) -> None:
        layout = review_layout(context.screen)
        remark = self._remark()
        draw_table(
            canvas,
            layout.board,
            self._animator.table() or self._table(),
            context.setting("colour_marks"),
        )
        first = first_row_shown(self._shown, len(self._states), len(layout.rows))
        rows = [
            self._row(shown)
            for shown in range(first, min(first + len(layout.rows), len(self._states)))
        ]
        draw_move_list(canvas, layout, rows, self._shown - first)
        panel.draw_note(canvas, layout.note, layout.board.line, self._note(remark))
        keys = [
            footer.steering(context, "Step")._replace(obvious=True),
            footer.key(context, "again", "Better")
            if remark and remark.better
            else footer.key(context, "end", "Mark"),
            footer.key(context, "select", "More"),
            footer.tab(context),
            footer.key(context, "back", "Back"),
        ]
        panel.draw_foot(
            canvas, layout.board, self._animator.news or self._words(remark), bool(remark), keys
        )

    def buttons(self, context: Context) -> Sequence[tuple[str, str]]:
        return [("Next mark", "end"), ("Better", "again"), ("Back", "back"), ("More", "select")]

    def _command(self, command: str | None) -> Requests:
        shown = self._shown
        starts = [*self._turn_starts, len(self._steps)]
        if command in board.STEPS:
            self._animator.clear()
            self._preview = None if command == self._preview else command
            return [beeps.STEP]
        self._preview = None if command else self._preview
        match command:
            case "back":
                return [Pop()]
            case "left":
                return self._go_to(shown if self._better else shown - 1)
            case "right":
                return self._go_to(shown + 1)
            case "up":
                return self._go_to(starts[max(shown - 1, 0)])
            case "down":
                return self._go_to(self._end_of_turn(shown))
            case "end":
                return self._next_mark()
            case "again":
                return self._show_better()
            case "select" | "options":
                return [beeps.CHOOSE, Push(self._choices())]
        return []

    def _end_of_turn(self, shown: int) -> int:
        return next(
            (start for start in self._turn_starts[shown:] if start > shown), len(self._steps)
        )

    def _go_to(self, shown: int) -> Requests:
        before = self._shown
        self._shown = min(max(shown, 0), len(self._steps))
        self._better = []
        self._preview = None
        self._animator.clear()
        if self._shown != before + 1:
            return [beeps.STEP] if self._shown != before else []
        trail = trail_of(self._steps[self._turn_starts[before] : before])
        return self._animator.add(
            list(shots_of(self._steps[before], PACES["quick"], trail, own=False))
        )

    def _next_mark(self) -> Requests:
        ends = sorted(self._end_of_turn(remark.action_count) for remark in self._remarks)
        if not ends:
            return [beeps.REFUSE]
        self._go_to(next((end for end in ends if end > self._shown), ends[0]))
        self._animator.clear()
        return [beeps.STEP]

    def _show_better(self) -> Requests:
        remark = self._remark()
        if not (remark and remark.better):
            return self._next_mark()
        self._better = played_out(self._states[remark.action_count], remark.better)
        return self._animator.replay(self._better, PACES["steady"])

    def _choices(self) -> Dialog:
        remark = self._remark()
        items = []
        if remark and remark.better:
            items.append(Item("Show the better way", self._show_better))
            items.append(Item("Try it again", lambda: [PlayOn(remark.action_count, self._saved)]))
        if not self._states[self._shown].over:
            items.append(Item("Play on from here", lambda: [PlayOn(self._shown, self._saved)]))
        if self._remarks:
            items.append(Item("Next mark", self._next_mark))
        return Dialog(
            Prompt("Review", [*items, Item("Stay", list), Item("Close", lambda: [Pop()])])
        )

    def _remark(self) -> Remark | None:
        start = self._turn_starts[self._shown - 1] if self._shown else None
        return next((remark for remark in self._remarks if remark.action_count == start), None)

    def _table(self) -> Table:
        if self._better:
            return Table(
                rules.act(*self._better[-1][:2])[0],
                trail=trail_of(self._better),
                preview=self._preview,
            )
        turn = self._steps[self._turn_starts[self._shown - 1] : self._shown] if self._shown else []
        return Table(self._states[self._shown], trail=trail_of(turn), preview=self._preview)

    def _row(self, shown: int) -> Row:
        if not shown:
            return Row(None, "", "Start")
        step = self._steps[shown - 1]
        begins = self._turn_starts[shown - 1] == shown - 1
        flags = [
            _FLAGS[remark.kind] for remark in self._remarks if remark.action_count == shown - 1
        ]
        turn = str(step.before.turns_played // step.before.players + 1) * (
            step.before.stage == "play" and begins
        )
        return Row(step.seat, turn, commentary.notation(step.action), "".join(flags))

    def _note(self, remark: Remark | None) -> panel.Note:
        if remark and remark.better:
            placed = remark.better[0].startswith("place")
            better = (
                (commentary.notation(remark.better[0]),)
                if placed
                else commentary.summary(remark.better)
            )
            return panel.Note((_HEADINGS[remark.kind],), (f"See {better[0]}", *better), "yellow")
        if remark:
            return panel.Note((_HEADINGS[remark.kind],), ("No defence",), "yellow")
        if self._states[0].players > 2:
            state = self._states[self._shown]
            return panel.Note(
                (f"Move {self._shown}",),
                (f"of {len(self._steps)}" if not state.over else "The end",),
            )
        if not self._analysis.done:
            return panel.Note(("Searching",), ("the game",))
        return panel.Note(
            (commentary.counted(len(self._remarks), "mark").replace("0 m", "No m"),),
            ("in this game", "found"),
        )

    def _words(self, remark: Remark | None) -> str:
        state = self._states[self._shown]
        if self._preview:
            return f"After {commentary.step_name(self._preview)}"
        if remark is None:
            news = commentary.latest_news(
                self._steps[self._shown - 1 : self._shown] if self._shown else []
            )
            return (
                commentary.onlookers_words(state)
                if state.over
                else news or f"{commentary.name_of(state.turn)} to go"
            )
        seat = self._states[remark.action_count].turn
        who = commentary.name_of(seat)
        rival = commentary.name_of(1 - seat)
        within = "next turn" if remark.turns == 1 else f"in {remark.turns} turns"
        if remark.kind in ("missed", "thrown"):
            ending = " and lost" * (remark.kind == "thrown")
            return (
                f"This would have won for {who}"
                if self._better
                else f"{who} missed a win here{ending}"
            )
        if remark.kind == "doomed":
            if self._states[remark.action_count].stage == "setup":
                return f"On any square, {rival} can force a win"
            return f"Nothing stops {rival} winning {within}"
        return (
            f"Now {rival} can force no win {within}"
            if self._better
            else f"After this, {rival} can win {within}"
        )
