"""The scene in which Nim is played. It turns keys and clicks into requests."""

from retroplay.games.kit.commands import STEPS
from retroplay.games.kit.events import Event, Happened, Hinted, Pressed
from retroplay.games.kit.requests import Act, Notice, OpenMenu, PlaySound, ToTitle
from retroplay.games.kit.scene import Context, Requests, Scene
from retroplay.games.kit.widgets import page
from retroplay.platforms.drawing.canvas import Canvas
from tests.nim import sounds, view
from tests.nim.rules import State, take


class Playing(Scene[State]):
    playing = True

    def __init__(self) -> None:
        self._wanted = (0, 0)
        """The row and match that the player last steered to."""

    def update(self, event: Event, context: Context[State]) -> Requests:
        seen = context.seen
        match event:
            case Happened():
                return [PlaySound(sounds.TAKE)]
            case Hinted(plan):
                return [Notice(f"Hint: {plan[0]}")]
            case Pressed("back" | "select") if seen.over:
                return [ToTitle()]
            case Pressed("back"):
                return [OpenMenu()]
            case _ if seen.over or seen.computer_to_move:
                return []
            case Pressed("select"):
                return _take_from(seen, *self._cursor(seen))
            case Pressed(str(command)) if command in STEPS:
                row, match = self._cursor(seen)
                right, down = STEPS[command]
                rows = [number for number, length in enumerate(seen.rows) if length]
                self._wanted = rows[(rows.index(row) + down) % len(rows)], match + right
        for row, match in _matches(seen):
            if page.clicked(event, view.place(context.screen, row, match)):
                return _take_from(seen, row, match)
        return []

    def draw(self, canvas: Canvas, context: Context[State]) -> None:
        seen = context.seen
        cursor = None
        if seen.over:
            words = f"The {seen.status()['winner']} wins"
        elif seen.computer_to_move:
            words = "Thinking"
        else:
            words = "Your go"
            cursor = self._cursor(seen)
        canvas.text(words, canvas.width // 2, 8, "cyan", align=0.5)
        view.draw_rows(canvas, seen.rows, cursor)

    def _cursor(self, seen: State) -> tuple[int, int]:
        """The remaining match that is nearest to where the player steered."""
        row, match = self._wanted
        return min(_matches(seen), key=lambda at: (abs(at[0] - row), abs(at[1] - match)))


def _matches(seen: State) -> list[tuple[int, int]]:
    return [(row, match) for row, length in enumerate(seen.rows) for match in range(length)]


def _take_from(seen: State, row: int, match: int) -> Requests:
    return [Act(take(seen.rows[row] - match, row))]
