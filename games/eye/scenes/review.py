"""The review: steps through a finished game, with what the search has proved about it."""

from collections.abc import Sequence
from functools import partial

from retroplay.errors import Error
from retroplay.games.eye import GAME, rules
from retroplay.games.eye.bot.analysis import Remark, remarks
from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.scenes import board_input, commentary
from retroplay.games.eye.scenes.animator import PACES, Animator
from retroplay.games.eye.scenes.job import Job
from retroplay.games.eye.scenes.steps import Step, played_out, trail_of
from retroplay.games.eye.view.layout import layout_for
from retroplay.games.eye.view.panel import Panel, draw_screen
from retroplay.games.eye.view.table import Table
from retroplay.games.kit.events import Event, Interrupted, Pointer, Pressed, Tick
from retroplay.games.kit.options import checked
from retroplay.games.kit.player_data import SavedGame
from retroplay.games.kit.requests import CloseMenu, Notice, Pop, Redraw
from retroplay.games.kit.scene import (
    Context,
    Item,
    KeyHint,
    PlayOn,
    Push,
    Request,
    Requests,
    Scene,
    Sentence,
)
from retroplay.games.kit.widgets import beeps, page
from retroplay.games.kit.widgets.menu import Menu, opens
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.screen import Screen

_HEADINGS = {
    "missed": "Missed win",
    "lost": "Lost here",
    "thrown": "Missed win",
    "doomed": "Too late",
}


def review_item(context: Context[State]) -> Item:
    """Return the item that reviews the game in hand."""
    past = context.past
    assert past
    return opens("Review", lambda: Review(past.since(0)), "See where it was won and lost.")


class Review(Scene):
    """Reviews `played`: positions with their actions. `saved` is the game, if not in hand."""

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
        if not steps:
            return Notice("That game has no moves")
        return Push(cls([step[:2] for step in steps], saved))

    def update(self, event: Event, context: Context) -> Requests:
        match event:
            case Tick(ms):
                found = len(self._remarks)
                requests = [*self._animator.tick(ms), *self._analysis.run(ms)]
                return requests if found == len(self._remarks) else [*requests, Redraw()]
            case Interrupted():
                return self._animator.finish_motion()
            case Pressed(command):
                return self._command(command, context.screen)
            case Pointer() if page.clicked(event, context.screen.rect):
                layout = layout_for(context.screen, self._states[0].players)
                spot = layout.spot_at(event.x, event.y)
                if isinstance(spot, str):
                    return self._command("select" if spot == "end" else spot, context.screen)
        return []

    def draw(self, canvas: Canvas, context: Context) -> None:
        table = self._animator.table() or self._table()
        state = table.state
        players = tuple("CPU" if seat in state.computers else "" for seat in range(state.players))
        message = self._animator.news or self._message(context.screen)
        button = "NEXT MOVE"
        usable = self._shown < len(self._steps)
        panel = Panel(players, context.setting("colour_marks"), message, False, button, usable)
        draw_screen(canvas, table, panel)

    def hints(self, context: Context) -> Sequence[KeyHint]:
        return [
            KeyHint(("left", "right"), "Move"),
            KeyHint(("up", "down"), "Turn"),
            KeyHint("back", "Close"),
            *board_input.WHEEL_HINTS,
        ]

    def buttons(self, context: Context) -> Sequence[tuple[str, str]]:
        return [*board_input.WHEEL_BUTTONS, ("Close", "back"), ("Next", "select")]

    def sentence(self, context: Context) -> Sentence:
        return board_input.with_free_keys(self._said(context.screen), context)

    def _said(self, screen: Screen) -> Sentence:
        moves = Item("Moves", partial(self._list_moves, screen), key="L")
        next_mark = [Item("Next mark", self._next_mark, key="G")] if self._remarks else []
        remark = self._remark()
        if remark is None:
            return Sentence(self._summary(), "Review", [*next_mark, moves])
        choices = [*next_mark, moves]
        if remark.better:
            retry = PlayOn(remark.action_count, self._saved)
            choices = [
                Item("Better way", partial(self._show_better, remark, screen), key="W"),
                Item("Try it again", lambda: [retry], key="A"),
                *next_mark,
            ]
        return Sentence(self._words(remark), _HEADINGS[remark.kind], choices)

    def menu_items(self, context: Context) -> Sequence[Item]:
        remark = self._remark()
        among_the_choices = not (remark and remark.better)
        moves = Item("Moves", partial(self._list_moves, context.screen))
        items = [] if among_the_choices else [moves]
        if not self._states[self._shown].over:
            play_on = PlayOn(self._shown, self._saved)
            items.append(Item("Play on from here", lambda: [play_on], note="It will be assisted."))
        return [*items, Item("Close the review", lambda: [CloseMenu(), Pop()])]

    def go_to(self, shown: int) -> Requests:
        """Show the position after so many steps."""
        before = self._shown
        self._shown = min(max(shown, 0), len(self._steps))
        self._better = []
        self._preview = None
        self._animator.clear()
        return [Redraw(), beeps.STEP] if self._shown != before else [Redraw()]

    def _command(self, command: str | None, screen: Screen) -> Requests:
        shown = self._shown
        if command in board.STEPS:
            self._animator.clear()
            self._preview = None if command == self._preview else command
            return [beeps.STEP]
        match command:
            case "back":
                return [Pop()]
            case "left":
                return self.go_to(shown if self._better else shown - 1)
            case "right" | "select" if shown < len(self._steps):
                self.go_to(shown + 1)
                trail = trail_of(self._steps[self._turn_starts[shown] : shown])
                return self._animator.show(self._steps[shown], PACES["quick"], screen, trail)
            case "up":
                return self.go_to(self._turn_starts[max(shown - 1, 0)])
            case "down":
                return self.go_to(self._end_of_turn(shown))
        return []

    def _end_of_turn(self, shown: int) -> int:
        later = (start for start in self._turn_starts[shown:] if start > shown)
        return next(later, len(self._steps))

    def _next_mark(self) -> Requests:
        ends = sorted(self._end_of_turn(remark.action_count) for remark in self._remarks)
        return self.go_to(next((end for end in ends if end > self._shown), ends[0]))

    def _show_better(self, remark: Remark, screen: Screen) -> Requests:
        self._preview = None
        self._better = played_out(self._states[remark.action_count], remark.better)
        return self._animator.replay(self._better, PACES["steady"], screen)

    def _list_moves(self, screen: Screen) -> Requests:
        flags = {remark.action_count: _HEADINGS[remark.kind] for remark in self._remarks}
        rows = [("Start", "", "The empty board." if self._states[0].stage == "setup" else "")]
        for number, step in enumerate(self._steps):
            state = step.before
            turn = f"Turn {state.turns_played // state.players + 1}"
            when = "Set-up" if state.stage == "setup" else turn
            who = commentary.name_of(step.seat)
            flag = flags.get(number, "")
            label = commentary.described(step, screen)
            rows.append((label, flag or who, f"{when}, {who}. {flag}".strip()))
        return [Push(_MoveList(self, rows, self._shown))]

    def _remark(self) -> Remark | None:
        start = self._turn_starts[self._shown - 1] if self._shown else None
        return next((remark for remark in self._remarks if remark.action_count == start), None)

    def _table(self) -> Table:
        if self._better:
            after = rules.act(*self._better[-1][:2])[0]
            return Table(after, trail=trail_of(self._better), preview=self._preview)
        turn = self._steps[self._turn_starts[self._shown - 1] : self._shown] if self._shown else []
        return Table(self._states[self._shown], trail=trail_of(turn), preview=self._preview)

    def _message(self, screen: Screen) -> str:
        state = self._states[self._shown]
        if self._preview:
            return f"After {commentary.step_name(self._preview)}"
        if self._better:
            return "The better way"
        if state.over:
            return commentary.onlookers_words(state)
        if not self._shown:
            return "The start"
        step = self._steps[self._shown - 1]
        news = commentary.latest_news([step], screen)
        return news or f"{commentary.name_of(step.seat)}: {commentary.described(step, screen)}"

    def _summary(self) -> str:
        place = f"Move {self._shown} of {len(self._steps)}."
        if self._states[0].players > 2:
            return place
        if not self._analysis.done:
            return f"{place} Searching the game..."
        if not self._remarks:
            return f"{place} The search found no mistake to mark."
        return f"{place} The search marked {commentary.counted(len(self._remarks), 'turn')}."

    def _words(self, remark: Remark) -> str:
        state = self._states[remark.action_count]
        who = commentary.name_of(state.turn)
        rival = commentary.name_of(1 - state.turn)
        within = "next turn" if remark.turns == 1 else f"in {remark.turns} turns"
        if remark.kind == "doomed" and state.stage == "setup":
            return f"On any square, {rival} can force a win."
        if remark.kind == "doomed":
            return f"Nothing stops {rival} winning {within}."
        if remark.kind == "lost" and self._better:
            return f"Now {rival} can force no win {within}."
        if remark.kind == "lost":
            return f"After this, {rival} can win {within}."
        if self._better:
            return f"This would have won for {who}."
        return f"{who} missed a win here" + (", and lost." if remark.kind == "thrown" else ".")


class _MoveList(Menu):
    """The game's moves, in the frame. The picture beside it follows the selected one."""

    heading = "Moves"
    in_frame = True

    def __init__(self, review: Review, rows: Sequence[tuple[str, str, str]], shown: int) -> None:
        super().__init__(shown)
        self._review = review
        self._followed = shown
        self._items = [
            Item(label, partial(self._choose, number), value, note=note)
            for number, (label, value, note) in enumerate(rows)
        ]

    def items(self, context: Context) -> list[Item]:
        return self._items

    def update(self, event: Event, context: Context) -> Requests:
        requests = super().update(event, context)
        if self.cursor.index == self._followed:
            return requests
        self._followed = self.cursor.index
        self._review.go_to(self._followed)
        return [*requests, Redraw()]

    def _choose(self, shown: int) -> Requests:
        return [*self._review.go_to(shown), CloseMenu()]
