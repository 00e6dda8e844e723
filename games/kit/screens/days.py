"""The page of today's game: the way in, the streak and the score of each day."""

from functools import partial

from retroplay.games.kit import daily
from retroplay.games.kit.events import Entered, Event
from retroplay.games.kit.player_data import Today
from retroplay.games.kit.requests import Daily
from retroplay.games.kit.scene import Context, Item, Requests
from retroplay.games.kit.screens.scores import offer_score
from retroplay.games.kit.widgets.menu import Menu

_DAYS_LISTED = 60


def daily_standing(context: Context) -> str:
    """Describe how a day's game that has just ended counts. Any other game gets empty text."""
    if context.day is None or context.watching:
        return ""
    if context.new_score is None:
        return "Practice: not ranked" if context.assisted else "First try: no score"
    streak = context.player_data.today().streak
    return f"Streak: {_days(streak)}" if streak else f"Counts for {context.day:%d %b}"


class DaysPage(Menu):
    in_frame = True
    heading = "Today's game"

    def __init__(self) -> None:
        super().__init__()
        self._items: list[Item] = []

    def update(self, event: Event, context: Context) -> Requests:
        if isinstance(event, Entered):
            self._read(context)
        return super().update(event, context)

    def items(self, context: Context) -> list[Item]:
        return self._items

    def _read(self, context: Context) -> None:
        scoring = context.game.scoring
        today = context.player_data.today()
        assert scoring
        kind = scoring.table(daily.options_of(context.game))
        label, rule = _way_in(today)
        streak = f"Streak: {_days(today.streak)}." if today.streak else "One deal for everybody."
        self.words = f"{today.day:%a %d %b}: {kind}\n{rule}\n{streak}"
        self._items = [Item(label, lambda: [Daily()])]
        scores = context.player_data.days()[:_DAYS_LISTED]
        for score in scores:
            name = "Today" if score.day == today.day else f"{score.day:%a %d %b}"
            points = scoring.shown(daily.TABLE, score.points)
            self._items.append(Item(name, partial(offer_score, score, context), points))


def _way_in(today: Today) -> tuple[str, str]:
    if today.saved:
        return "Continue", "Your first try is unfinished."
    return (
        ("Play", "The first try counts.")
        if today.counts
        else ("Practise", "Further tries are practice.")
    )


def _days(count: int) -> str:
    return "1 day" if count == 1 else f"{count} days"
