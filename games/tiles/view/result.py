"""The box at the end of a game: the sum, the verdict, and OK to go again."""

from retroplay.games.kit import page
from retroplay.games.kit.events import Event
from retroplay.games.kit.menu import Cursor, Item, grid
from retroplay.games.kit.requests import Requests, Start, ToTitle
from retroplay.games.kit.scene import Context
from retroplay.games.kit.score_page import ask_for_name, new_place
from retroplay.games.tiles.board import SIDE
from retroplay.games.tiles.rules import LOST_COIN_GOES
from retroplay.games.tiles.state import Seen
from retroplay.games.tiles.view.furniture import draw_button, draw_plate, plate_inks, write
from retroplay.games.tiles.view.layout import furnished, layout_for
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect

_HEIGHT = 80
_TIMES = "\N{MULTIPLICATION SIGN}"


class Result:
    """`best` is today's best from before this game."""

    def __init__(self, context: Context, best: int) -> None:
        score = context.new_score
        self._new_best = score is not None and score.points < best
        self.best = score.points if score and self._new_best else best
        self.place = new_place(context)
        self._cursor = Cursor()

    def update(self, event: Event, context: Context) -> Requests:
        items = self._items(context)
        return self._cursor.update(event, items, _buttons(len(items), context), len(items))

    def draw(self, canvas: Canvas, context: Context) -> None:
        screen, box = context.screen, _box(context)
        if furnished(screen):
            canvas.fill(box, "black")
            draw_plate(canvas, box.inset(screen.dot, 1))
        else:
            page.draw_panel(canvas, box, "yellow")
        plain, bright = plate_inks(screen)
        heading, *lines = self._lines(context)
        write(canvas, heading, box._replace(y=box.y + 8, height=8), bright, style="bold")
        for number, line in enumerate(lines):
            write(
                canvas, line, box._replace(y=box.y + 22 + number * page.LINE, height=8), plain, style="plain"
            )
        items = [] if context.watching else self._items(context)
        for index, (item, place) in enumerate(zip(items, _buttons(len(items), context), strict=True)):
            draw_button(canvas, place, item.label, index == self._cursor.index)

    def _items(self, context: Context) -> list[Item]:
        return [
            Item("OK", lambda: [Start(context.options)]),
            *([Item("Name", lambda: ask_for_name(context))] if self.place else []),
            Item("Title", lambda: [ToTitle()]),
        ]

    def _lines(self, context: Context) -> list[str]:
        seen: Seen = context.seen
        sums = list(zip(seen.goes, (max(each, 1) for each in seen.seconds), seen.scores or (), strict=True))
        excuse = "Assisted, so not counted" if context.assisted and not context.watching else ""
        if seen.players == 1:
            goes, seconds, score = sums[0]
            return [
                "A new best!" if self._new_best else "Coin found!",
                f"{_counted(goes, 'go', 'goes')} {_TIMES} {_counted(seconds, 'second', 'seconds')}",
                f"Score {score}",
                excuse or ("You beat today's best" if self._new_best else f"Today's best is {self.best}"),
            ]
        return [
            f"Player {seen.winner} wins!" if seen.winner else "A draw!",
            *(
                f"Player {player}: {goes} {_TIMES} {seconds} = {score}"
                for player, (goes, seconds, score) in enumerate(sums, 1)
            ),
            excuse or f"Player {3 - seen.turn} got {LOST_COIN_GOES} extra goes",
        ]


def _counted(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"


def _box(context: Context) -> Rect:
    """In the half of the grid that leaves the coin in view."""
    area = layout_for(context.screen).grid
    spare = (area.height // 2 - _HEIGHT) // 2
    top = area.bottom - _HEIGHT - spare if context.seen.coin[1] < SIDE // 2 else area.y + spare
    return Rect(area.x, top, area.width, _HEIGHT).inset(context.screen.across(spare), 0)


def _buttons(count: int, context: Context) -> list[Rect]:
    screen, box = context.screen, _box(context)
    row = box.inset(screen.column, 0)._replace(y=box.bottom - 8 - page.ROW)
    gap = 2 * screen.dot * furnished(screen)
    return [place.inset(gap, 0) for place in grid(row, count, 3, screen.column)]
