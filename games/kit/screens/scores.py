"""The high-score tables, and name entry for a new score."""

from collections.abc import Callable, Sequence
from functools import partial

from retroplay.games.kit.commands import STEPS
from retroplay.games.kit.events import Entered, Event, Pointer, Pressed
from retroplay.games.kit.player_data import Account, Score
from retroplay.games.kit.requests import NameScore, Pop, Report, Watch
from retroplay.games.kit.scene import Context, Item, KeyHint, Push, Requests, Scene, Sentence
from retroplay.games.kit.screens.account import UserSettings, ask_to_report, report_question
from retroplay.games.kit.screens.scores_view import ScoreLine, ScoresView
from retroplay.games.kit.widgets import beeps, page
from retroplay.games.kit.widgets.menu import Dialog, opens
from retroplay.games.kit.widgets.pager import pager_step
from retroplay.games.kit.widgets.prompt import Prompt
from retroplay.games.kit.widgets.text_entry import TextEntry
from retroplay.platforms.drawing.canvas import Canvas

LONGEST_NAME = 16
_HEADINGS = {5: "Top five", 10: "Top ten"}


def new_place(context: Context) -> int | None:
    """Return the place, from 1, that the game just ended took. A day's game has none."""
    score = None if context.day else context.new_score
    standing = [each.id for each in context.player_data.table(score.table)] if score else []
    return standing.index(score.id) + 1 if score and score.id in standing else None


def ask_for_name(context: Context, when_named: Callable[[], None]) -> Requests:
    """Ask for the player's name and then show the table. Do nothing if the game took no place."""
    score = context.new_score
    place = new_place(context)
    if score is None or place is None:
        return []

    def named(name: str) -> Requests:
        if name.strip():
            when_named()
        return [NameScore(score, name), Push(ScorePage(score.table, place - 1))]

    return [Push(_name_entry(score, context, named))]


def _name_entry(score: Score, context: Context, done: Callable[[str], Requests]) -> TextEntry:
    words = f"Who scored {_shown(score, context)}?"
    return TextEntry("Your name", words, done, LONGEST_NAME, score.name)


def offer_score(score: Score, context: Context) -> Requests:
    return [beeps.CHOOSE, Push(Dialog(_offer(score, context.account(), context)))]


def _offer(score: Score, account: Account, context: Context) -> Prompt:
    """Ask whether to watch a score's game or name it. A handheld reports it here too."""
    watch = Item("Watch the game", lambda: [Watch(score)])
    entry = _name_entry(score, context, lambda name: [NameScore(score, name)])
    name = opens("Change the name" if score.name else "Name it", lambda: entry)
    if not context.controls.stylus:
        words = f"{score.name or 'Somebody'} scored {_shown(score, context)}."
        return Prompt(words, [watch, name, Item("Back", list)])
    if account.name:
        yes = Item("YES", lambda: [Report(score)], key="Y")
        answers = [yes, Item("NO", list, key="N"), watch, name]
        return Prompt(report_question(score, account, context), answers, selected=1)
    answers = [
        watch,
        name,
        opens("User settings", partial(UserSettings, in_frame=False)),
        Item("Back", list),
    ]
    return Prompt("Watch this game? To report it, first register a user.", answers)


class ScorePage(Scene):
    def __init__(self, table: str | None = None, selected: int = 0) -> None:
        self._table = table
        self._selected = selected
        self._scores: tuple[Score, ...] = ()
        self._account = Account()

    def update(self, event: Event, context: Context) -> Requests:
        view = self._view(context)
        if isinstance(event, Entered):
            self._account = context.account()
            self._turn(0, context)
        elif page.wants_back(event):
            return [Pop()]
        elif isinstance(event, Pressed) and event.command == "select":
            return self._choose(context)
        elif step := pager_step(event, view.pager):
            self._turn(step, context)
            return [beeps.STEP]
        elif isinstance(event, Pressed) and event.command in STEPS:
            self._selected = (self._selected + STEPS[event.command][1]) % (len(self._scores) or 1)
            return [beeps.STEP]
        elif isinstance(event, Pointer):
            rows = view.rows[: len(self._scores)]
            under = (index for index, row in enumerate(rows) if row.contains(event.x, event.y))
            self._selected = next(under, self._selected)
            if rows and page.clicked(event, rows[self._selected]):
                return self._choose(context)
        return []

    def draw(self, canvas: Canvas, context: Context) -> None:
        view = self._view(context)
        several = len(_tables(context)) > 1
        page.draw_page(canvas, context, _HEADINGS.get(len(view.rows), "Best scores"))
        lines = [
            ScoreLine(
                each.name or "Nameless", _shown(each, context), f"{each.day:%d %b}", each.points > 0
            )
            for each in self._scores
        ]
        view.draw(canvas, self._table or "", several, lines, self._selected)

    def hints(self, context: Context) -> Sequence[KeyHint]:
        hints = [KeyHint(("left", "right"), "Table")] if len(_tables(context)) > 1 else []
        if self._scores:
            hints += [KeyHint(("up", "down"), "Score"), KeyHint("select", "Watch or name")]
        return [*hints, KeyHint("back", "Back")]

    def sentence(self, context: Context) -> Sentence | None:
        if not (self._scores and self._account.address) or context.controls.stylus:
            return None
        score = self._scores[self._selected]
        report = Item("Report", lambda: ask_to_report(score, context), key="R")
        return Sentence(f"{_shown(score, context)} can go in the club's table.", "Club", [report])

    def _choose(self, context: Context) -> Requests:
        if not self._scores:
            return [Pop()]
        return offer_score(self._scores[self._selected], context)

    def _turn(self, step: int, context: Context) -> None:
        tables = _tables(context)
        self._table = tables[(tables.index(self._table or tables[0]) + step) % len(tables)]
        self._scores = context.player_data.table(self._table)
        self._selected %= len(self._scores) or 1

    def _view(self, context: Context) -> ScoresView:
        return ScoresView(
            context.screen, context.game.scoring.places if context.game.scoring else 1
        )


def _shown(score: Score, context: Context) -> str:
    scoring = context.game.scoring
    return scoring.shown(score.table, score.points) if scoring else ""


def _tables(context: Context) -> tuple[str, ...]:
    return context.game.scoring.tables if context.game.scoring else ()
