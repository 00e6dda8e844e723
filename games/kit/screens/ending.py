"""The page at the end of a game: what happened, the score's standing and what to do next."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Generic, Literal, NamedTuple

from retroplay.games.kit.events import Entered, Event, Pointer, Pressed, Tick
from retroplay.games.kit.presentation import presentation_of
from retroplay.games.kit.requests import Pop, Redraw, Restart, Start, ToTitle, Watch
from retroplay.games.kit.scene import (
    Context,
    Item,
    KeyHint,
    Push,
    Requests,
    Scene,
    SceneSeen,
    Sentence,
)
from retroplay.games.kit.screens.account import ask_to_report
from retroplay.games.kit.screens.days import DaysPage, daily_standing
from retroplay.games.kit.screens.ending_view import EndingView
from retroplay.games.kit.screens.online import ending_sentence
from retroplay.games.kit.screens.scores import ask_for_name, new_place
from retroplay.games.kit.widgets import page
from retroplay.games.kit.widgets.cursor import Cursor
from retroplay.games.kit.widgets.fanfare import NEW_BEST
from retroplay.games.kit.widgets.menu import opens
from retroplay.games.kit.widgets.pictures import Picture
from retroplay.platforms.drawing.canvas import Canvas

IGNORE_INPUT_MS = 1200
"""How long the last position stays, so that a key still being hammered chooses nothing."""
_QUIET_MS = 500
_LONGEST_DELAY_MS = 2400
"""The page then waits for half a second with no press, but not for ever."""

_CONFETTI_MS = 4000
_CONFETTI_STEP_MS = 80


class Verdict(NamedTuple):
    """How a game ended, in the game's own words."""

    heading: str
    outcome: Literal["won", "lost", "ended"]
    """A win gets the trophy, and so does a new best in a game that only ended."""
    lines: Sequence[str] = ()
    """One or two short lines that say why."""
    picture: Picture | None = None
    """The last position, or whatever shows the result. It is drawn once for each screen."""
    sums: Sequence[tuple[str, str]] = ()
    """Up to eight rows of a label and a figure. The last is the total."""
    buttons: Sequence[Item] = ()
    """Replaces `usual_buttons`."""


def again_item(context: Context, label: str = "Again") -> Item:
    """Return the item that deals a new game with the same options."""
    return Item(label, lambda: [Start(context.options)])


SAME_DEAL = Item("Same deal", lambda: [Restart()])
REPLAY = Item("Replay", lambda: [Watch(None)])
BOARD = Item("Board", lambda: [Pop()])
"""Shows the last position, until the next press."""
TITLE = Item("Title", lambda: [ToTitle()])


def usual_buttons(context: Context) -> list[Item]:
    return [again_item(context), SAME_DEAL, REPLAY, TITLE]


class EndingOpener(Generic[SceneSeen]):
    """Opens the ending page, after a pause, for a game's playing scene.

    Once `seen.over` is true, pass it every event and return its requests.
    """

    def __init__(
        self, verdict: Callable[[Context[SceneSeen]], Verdict], pause_ms: int = IGNORE_INPUT_MS
    ) -> None:
        self._verdict = verdict
        self._pause_ms = pause_ms
        self._due_ms: int | None = None
        self._quiet_at_ms = 0
        self._ending: Ending | None = None

    @property
    def opened(self) -> bool:
        """True once the page has been shown. After Board, any press returns to it."""
        return self._ending is not None

    def update(self, event: Event, context: Context[SceneSeen]) -> Requests:
        if context.watching:
            return []
        if self._ending:
            return [Push(self._ending)] if page.is_press(event) else []
        if self._due_ms is None:
            self._due_ms = context.now_ms + self._pause_ms
        if page.is_press(event):
            self._quiet_at_ms = min(context.now_ms + _QUIET_MS, self._due_ms + _LONGEST_DELAY_MS)
        if not isinstance(event, Tick) or context.now_ms < max(self._due_ms, self._quiet_at_ms):
            return []
        self._ending = Ending(self._verdict)
        return [Push(self._ending)]


class Ending(Scene):
    """The ending page. It asks for the verdict afresh when it is uncovered, or news arrives."""

    def __init__(self, verdict: Callable[[Context[Any]], Verdict]) -> None:
        self._ask = verdict
        self._verdict = Verdict("", "ended")
        self._cursor = Cursor()
        self._opened_ms: int | None = None
        self._standing = ""
        self._days_standing = ""
        self._online_news = ""
        self._celebrates = False
        self._wants_name = False
        self._has_server = False
        self._fallen = 0

    def update(self, event: Event, context: Context) -> Requests:
        if isinstance(event, Entered):
            self._verdict = self._ask(context)
            self._has_server = bool(context.account().address)
            return self._open(context) if self._opened_ms is None else []
        if isinstance(event, Tick):
            online = context.online
            if online and self._online_news != (online.words or online.standing):
                self._verdict = self._ask(context)
                self._online_news = online.words or online.standing
                return [Redraw()]
            return self._let_confetti_fall(context)
        if page.wants_back(event):
            return [ToTitle()]
        if not isinstance(event, Pressed | Pointer):
            return []
        buttons = self._view(context).buttons
        return self._cursor.update(event, self._items(context), buttons.places, buttons.columns)

    def draw(self, canvas: Canvas, context: Context) -> None:
        page.draw_page(canvas, context, self._verdict.heading)
        self._view(context).draw(canvas, self._cursor.index, self._fallen)

    def hints(self, context: Context) -> Sequence[KeyHint]:
        items = self._items(context)
        chosen = items[min(self._cursor.index, len(items) - 1)]
        moving = KeyHint(("left", "right"), "Choose")
        return [moving, KeyHint("select", chosen.label), KeyHint("back", "Title")]

    def sentence(self, context: Context) -> Sentence | None:
        if context.online:
            return ending_sentence(context.online)
        report = [] if context.controls.stylus else self._report_items(context)
        if context.assisted and context.game.scoring and not context.day:
            return Sentence("This game was assisted, so it enters no table.", "Unranked")
        if context.day:
            return Sentence(self._days_standing, "Today", [opens("Your days", DaysPage), *report])
        return (
            Sentence("This score can go in the club's table.", "Club", report) if report else None
        )

    def _report_items(self, context: Context) -> list[Item]:
        score = context.new_score
        if score is None or not self._has_server:
            return []
        return [Item("Report", lambda: ask_to_report(score, context), key="R")]

    def _open(self, context: Context) -> Requests:
        outcome = self._verdict.outcome
        place = new_place(context)
        score = context.new_score
        earned = score is not None and score.points > 0 and outcome != "lost"
        best = earned and place == 1
        self._opened_ms = context.now_ms
        self._wants_name = bool(place)
        self._celebrates = best or outcome == "won"
        if context.day:
            self._days_standing = daily_standing(context)
        elif best:
            self._standing = "A new best!"
        elif place:
            self._standing = f"Place {place}!" if earned else "Kept in the score table"
        return [NEW_BEST] if best else []

    def _let_confetti_fall(self, context: Context) -> Requests:
        if self._opened_ms is None or not self._celebrates or context.setting("calm"):
            return []
        before = self._fallen
        self._fallen = min(context.now_ms - self._opened_ms, _CONFETTI_MS) // _CONFETTI_STEP_MS
        return [Redraw()] if self._fallen != before else []

    def _items(self, context: Context) -> list[Item]:
        def named() -> None:
            self._wants_name = False

        buttons = self._verdict.buttons or usual_buttons(context)
        if self._wants_name:
            return [Item("Name", lambda: ask_for_name(context, named)), *buttons]
        return [*buttons, *(self._report_items(context) if context.controls.stylus else [])]

    def _view(self, context: Context) -> EndingView:
        verdict = self._verdict
        labels = tuple(item.label for item in self._items(context))
        lines = tuple(line for line in (*verdict.lines, self._standing) if line)
        picture = verdict.picture
        if not picture and not self._celebrates:
            picture = presentation_of(context.game).emblem
        sums = tuple(verdict.sums)
        return _view_of(context.screen, lines, sums, labels, picture, self._celebrates)


_view_of = lru_cache(maxsize=2)(EndingView)
