"""The book of problems: a page for each grade, with a tick on each problem that has been solved."""

from functools import lru_cache, partial

from retroplay.games.eye.rules.problems import Goal, Problem, book
from retroplay.games.eye.view.diagram import Diagram
from retroplay.games.eye.view.emblem import draw_emblem
from retroplay.games.kit.events import Entered, Event, Pointer, Pressed
from retroplay.games.kit.requests import Pop, Start
from retroplay.games.kit.scene import Context, Item, Requests, Scene
from retroplay.games.kit.widgets import beeps, page
from retroplay.games.kit.widgets.menu import Cursor
from retroplay.games.kit.widgets.pager import draw_pager, pager_step
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import write

GOALS: dict[Goal, str] = {
    "win": "Win this turn",
    "stop": "Stop Blue",
    "win-in-two": "Win in two turns",
}

_COLUMNS = 5
_A_PAGE = 15


def milestone(number: int) -> str:
    return f"problem {number}"


def start_problem(number: int) -> Start:
    return Start({"problem": number})


def _open(number: int) -> Requests:
    return [start_problem(number)]


class ProblemBook(Scene):
    """Opens at the problem `number` or, by default, at the first that is unsolved."""

    def __init__(self, number: int | None = None) -> None:
        self._number = number
        self._cursor = Cursor()
        self._solved: set[int] = set()

    def update(self, event: Event, context: Context) -> Requests:
        if isinstance(event, Entered):
            reached = context.player_data.milestones()
            self._solved = {each.number for each in book() if milestone(each.number) in reached}
            unsolved = (each.number for each in book() if each.number not in self._solved)
            self._cursor.index = (self._number or next(unsolved, 1)) - 1
        if page.wants_back(event):
            return [Pop()]
        pager, places, _ = _areas(context.screen)
        if isinstance(event, Pointer) and (step := pager_step(event, pager)):
            self._cursor.index = (self._first + step * _A_PAGE) % len(book())
            return [beeps.STEP]
        if not isinstance(event, Pressed | Pointer):
            return []
        items = [Item(str(each.number), partial(_open, each.number)) for each in book()]
        shown = [None] * self._first + places + [None] * (len(items) - self._first - _A_PAGE)
        return self._cursor.update(event, items, shown, _COLUMNS)

    def draw(self, canvas: Canvas, context: Context) -> None:
        screen = context.screen
        selected = book()[self._cursor.index]
        pager, places, below = _areas(screen)
        page.draw_page(canvas, context, "Problems")
        draw_pager(canvas, pager, f"Grade {selected.grade} of {book()[-1].grade}")
        for problem, place in zip(book()[self._first :], places, strict=False):
            tick = "✓" if problem.number in self._solved else ""
            label = f"{problem.number}{tick}"
            face = (
                Rect(place.x + 8, place.y + 8, place.width - 8, 8)
                if screen.two_colour_cells
                else place.inset(screen.dot, 1)
            )
            page.draw_button(canvas, face, label, problem is selected)
        self._draw_preview(canvas, below, selected)

    @property
    def _first(self) -> int:
        return self._cursor.index // _A_PAGE * _A_PAGE

    def _draw_preview(self, canvas: Canvas, room: Rect, problem: Problem) -> None:
        screen = canvas.screen
        style = canvas.screen.style
        stage = room._replace(
            width=screen.snapped(min(screen.across(room.height) + screen.column, room.width // 2))
        )
        if screen.two_colour_cells:  # twelve counters of a cell each do not fit so small a board
            draw_emblem(canvas, Rect(stage.x + 8, stage.y + 16, 48, 32))
        else:
            canvas.blit(_preview(screen, problem, stage.width, stage.height), stage.x, stage.y)
        lines = (
            (f"Problem {problem.number}", style.value),
            (GOALS[problem.goal], style.text),
            (f"{len(self._solved)} of {len(book())} solved", style.note),
        )
        pitch = 16 if screen.two_colour_cells else style.row + 2
        top = page.whole_cells(screen, room.centre[1] - pitch * 3 // 2)
        for number, (text, pen) in enumerate(lines):
            place = Rect(stage.right, top + number * pitch, room.right - stage.right, style.row)
            write(canvas, text, place, pen, 0.5)


@lru_cache(maxsize=_A_PAGE)
def _preview(screen: Screen, problem: Problem, width: int, height: int) -> Canvas:
    sprite = Canvas(screen, (width, height))
    Diagram(0, (), problem.counters).draw(sprite, page.draw_stage(sprite, sprite.rect))
    return sprite.finished()


def _areas(screen: Screen) -> tuple[Rect, list[Rect], Rect]:
    """Return the pager, the place of each problem on a page, and the room below them."""
    body = page.page_body(screen)
    style = screen.style
    pager = body._replace(height=page.whole_cells(screen, style.row + 1))
    air = 4 if screen.portrait else 0
    pitch = 16 if screen.two_colour_cells else style.tall + air
    gap = screen.gap
    area = body._replace(y=pager.bottom + gap, height=_A_PAGE // _COLUMNS * pitch)
    places = area.grid(_A_PAGE, _COLUMNS, unit=screen.unit)
    top = places[-1].bottom + gap
    return pager, places, Rect(body.x, top, body.width, body.bottom - top)
