"""Eye's help pages, each illustrated by a small board with one colour picked out."""

from retroplay.games.eye.rules import board
from retroplay.games.eye.view.diagram import Diagram
from retroplay.games.eye.view.legend import draw_legend
from retroplay.games.kit.scene import Context
from retroplay.games.kit.screens.help import HelpPage, HelpPages
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect

_RED = 0
_YELLOW = 2
_GREEN = 3
_LONG_SPIRAL = 2


def _squares(colour: int, phase: int = 0) -> list[int]:
    return sorted(board.squares_by_colour(phase, False)[colour])


def diagram_page(heading: str, words: str, diagram: Diagram) -> HelpPage:
    return HelpPage(heading, words, lambda canvas, room, _: diagram.draw(canvas, room), square=True)


def _draw_patterns(canvas: Canvas, room: Rect, context: Context) -> None:
    screen = context.screen
    columns = 2 if screen.portrait else len(board.PATTERNS)
    width = screen.snapped(room.width // columns)
    height = room.height * columns // len(board.PATTERNS)
    side = min(height - 24, int(width * screen.aspect)) // 8 * 8
    for phase, name in enumerate(board.PATTERNS):
        row, column = divmod(phase, columns)
        place = Rect(
            room.x + column * width,
            room.y + row * height + (height - side - 24) // 16 * 8,
            width,
            side,
        )
        Diagram(_RED, _squares(_RED, phase)).draw(canvas, place)
        for line, word in enumerate(name.split()):
            canvas.text(word, place.centre[0], place.bottom + 2 + 9 * line, "cyan", align=0.5)


def how_to_play() -> HelpPages:
    red = _squares(_RED)
    green = _squares(_GREEN, _LONG_SPIRAL)
    mover = board.square_at(2, 1)
    yellow = _squares(_YELLOW)
    return HelpPages(
        [
            diagram_page(
                "The aim",
                "Eight colours have four squares each. Stand on all four of your own colour and "
                "you win. First, take turns to put six counters anywhere.",
                Diagram(_RED, red, (red,), colours=board.colours_at(0, False)),
            ),
            diagram_page(
                "Moving",
                "One move slides a counter to an empty square next to its own, in another ring. "
                "Pick one up, and diamonds show where it can go.",
                Diagram(_RED, [mover], ([mover],), board.neighbours(mover)),
            ),
            HelpPage(
                "The wheels",
                "Or spend a move on one step of a wheel. Counters stay put, but every colour "
                "jumps to a new pattern, perhaps right under them. Choose once to look, and again "
                "to turn.",
                _draw_patterns,
            ),
            diagram_page(
                "Your turn",
                "Count your counters on each colour as the turn begins. The biggest count is how "
                "many moves you get: three here. You may stop after one.",
                Diagram(_YELLOW, yellow, ([*yellow[1:], board.square_at(2, 6)],)),
            ),
            HelpPage(
                "The marks",
                "Numbers show the last turn, and point the way that each counter went. "
                "Stars show the squares on which a rival can win next.",
                lambda canvas, room, _: draw_legend(canvas, room),
            ),
            diagram_page(
                "Control",
                "Fill another colour and you control it from then on. Before your first move, you "
                "may send any rival on that colour to any empty square.",
                Diagram(_GREEN, green, (green,)),
            ),
            diagram_page(
                "More players",
                "With three players it takes three counters to hold a colour, and with four it "
                "takes two, if no rival is on it. Hold a rival's own colour and they are out.",
                Diagram(_YELLOW, yellow, ((), yellow[1:3])),
            ),
        ]
    )
