"""Eye's help pages, each illustrated by a small board with one colour picked out."""

from retroplay.games.eye.rules import board, events
from retroplay.games.eye.view.diagram import Diagram
from retroplay.games.kit.scene import Context
from retroplay.games.kit.screens.help import HelpPage, HelpPages, keys_page
from retroplay.games.kit.widgets.footer import KeyHelp
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect

_RED = 0
_YELLOW = 2
_GREEN = 3
_LONG_SPIRAL = 2
_LISTED = ("end", "again", "danger", "hint", "options", "save", "seat", "help")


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


def _keys(context: Context) -> KeyHelp:
    keymap = context.keymap
    steering = (
        ("Tap", "Place, pick up or drop")
        if context.controls.stylus
        else (keymap.steering_label(), "Move, or use the mouse")
    )
    return [
        steering,
        (keymap.label("select") if not context.controls.stylus else "", "Place, pick up or drop"),
        (f"{keymap.label('a acw')} {keymap.label('a cw')}", "Wheel A, twice to turn"),
        (f"{keymap.label('b acw')} {keymap.label('b cw')}", "Wheel B, twice to turn"),
        *((keymap.label(name), keymap.commands[name].label) for name in _LISTED),
    ]


def how_to_play() -> HelpPages:
    red = _squares(_RED)
    green = _squares(_GREEN, _LONG_SPIRAL)
    mover = board.square_at(2, 1)
    yellow = _squares(_YELLOW)
    (*held, last) = _squares(_RED, _LONG_SPIRAL)
    near = max(board.neighbours(last))
    slid = events.Moved(_RED, min(board.neighbours(near)), near)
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
                "One move slides a counter to an empty square that shares a side with its own. "
                "Pick one up, and diamonds show where it can go.",
                Diagram(_RED, [mover], ([mover],), board.neighbours(mover)),
            ),
            HelpPage(
                "The wheels",
                "Or spend a move on one step of a wheel. Counters stay put, but every colour "
                "jumps to a new pattern, perhaps right under them. Press once to look, and again "
                "to turn.",
                _draw_patterns,
            ),
            diagram_page(
                "Your turn",
                "Count your counters on each colour as the turn begins. The biggest count is how "
                "many moves you get: three here. You may stop after one.",
                Diagram(_YELLOW, yellow, ([*yellow[1:], board.square_at(2, 6)],)),
            ),
            diagram_page(
                "The marks",
                "Numbers and arrows show the last turn. With the coach on, a ! tags the squares "
                "on which a rival can win next. Tap either note, or press its key, to see it "
                "played.",
                Diagram(
                    _RED, [*held, last], ([*held, near],), trail=(slid,), threatened=[*held, last]
                ),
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
            keys_page(_keys),
        ]
    )
