"""The page of today's game: the way in, the streak and the score of each day."""

from datetime import date, timedelta
from functools import lru_cache, partial

from retroplay.games.kit import daily
from retroplay.games.kit.events import Entered, Event
from retroplay.games.kit.player_data import Today
from retroplay.games.kit.requests import Daily
from retroplay.games.kit.scene import Context, Item, Requests
from retroplay.games.kit.screens.scores import offer_score
from retroplay.games.kit.widgets.menu import Menu, opens
from retroplay.games.kit.widgets.pictures import draw_rays, draw_trophy
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.house_style import Box, Pen
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_box, fonts_of, write

_Week = tuple[tuple[date, bool], ...]
"""The last seven days, and whether each was played."""

_DAYS_LISTED = 60
_LEAF_HEAD = Box("accent", pen=Pen("contrast"))


def today_item() -> Item:
    """Return the title's item that opens this page."""
    return opens("Today", DaysPage)


def daily_standing(context: Context) -> str:
    """Describe how a day's game that has just ended counts. For any other game, return empty text."""
    if context.day is None or context.watching:
        return ""
    if context.new_score is None:
        return "Practice: not ranked" if context.assisted else "First try: no score"
    streak = context.player_data.today().streak
    return f"Streak: {_days(streak)}" if streak else f"Counts for {context.day:%d %b}"


class DaysPage(Menu):
    in_frame = True
    heading = "Today's game"
    needs_picture = True

    def __init__(self) -> None:
        super().__init__()
        self._items: list[Item] = []
        self._week: _Week = ()

    def update(self, event: Event, context: Context) -> Requests:
        if isinstance(event, Entered):
            self._read(context)
        return super().update(event, context)

    def items(self, context: Context) -> list[Item]:
        return self._items

    def draw_picture(self, canvas: Canvas, rect: Rect, context: Context) -> None:
        canvas.blit(_calendar(context.screen, self._week, rect.width, rect.height), rect.x, rect.y)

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
        week = (today.day - timedelta(back) for back in reversed(range(7)))
        self._week = tuple((day, any(score.day == day for score in scores)) for day in week)
        for score in scores:
            name = "Today" if score.day == today.day else f"{score.day:%a %d %b}"
            points = scoring.shown(daily.TABLE, score.points)
            self._items.append(Item(name, partial(offer_score, score, context), points))


@lru_cache(maxsize=2)
def _calendar(screen: Screen, week: _Week, width: int, height: int) -> Canvas:
    """Return the week as leaves of a calendar, with a trophy on each day that was played."""
    sprite = Canvas(screen, (width, height))
    lines = 32 if screen.two_colour_cells else min(height - 4, 44)
    top = (height - lines) // 2
    row = Rect(0, top // 8 * 8 if screen.two_colour_cells else top, width, lines)
    draw_rays(sprite, sprite.rect, sprite.rect.centre)
    places = row.grid(len(week), len(week), unit=screen.cell._replace(down=1))
    for (day, played), place in zip(week, places, strict=True):
        leaf = place._replace(
            width=place.width - (8 if screen.two_colour_cells else 2 * screen.dot)
        )
        _draw_leaf(sprite, leaf, day, played, is_today=day == week[-1][0])
    return sprite.finished()


def _draw_leaf(canvas: Canvas, leaf: Rect, day: date, played: bool, is_today: bool) -> None:
    screen = canvas.screen
    ink: Ink = "yellow" if is_today else "red"
    head = leaf._replace(height=8 if screen.two_colour_cells else 11 if screen.wide else 13)
    body = Rect(leaf.x, head.bottom, leaf.width, leaf.height - head.height)
    canvas.fill(body, "black" if played else "white")
    draw_box(canvas, _LEAF_HEAD, head, ink)
    write(
        canvas,
        f"{day:%a}"[:2],
        head,
        _LEAF_HEAD.pen,
        0.5,
        fonts_of(screen)[-1 if screen.wide else 0],
        ink,
    )
    if played:
        canvas.outline(body, "yellow")
        draw_trophy(canvas, body.inset(screen.dot, 2))
    else:
        write(canvas, str(day.day), body, Pen("black"), 0.5)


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
