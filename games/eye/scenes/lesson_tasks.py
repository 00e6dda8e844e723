"""The lesson's tasks: each a position, what to do in it, and one way to do it."""

from collections.abc import Callable
from typing import NamedTuple

from retroplay.games.eye import GAME, rules
from retroplay.games.eye.bot.coach import standing_threat
from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.problems import squares
from retroplay.games.eye.rules.state import State
from retroplay.games.kit.options import checked
from retroplay.games.kit.scene import Context

_RED = 0
_GREEN = 3
_EMPTY = rules.start(checked(GAME.options, {}), 0, GAME.revision)


class Task(NamedTuple):
    heading: str
    brief: str
    """The task in a line, for the machine's own screen."""
    words: str
    """The task in full, for `worded`."""
    state: State
    is_done: Callable[[State], bool]
    answer: tuple[str, ...]
    praise: str
    targets: frozenset[int] = frozenset()
    warns: bool = False
    """True if blue's threat is marked, and is played out after a wrong answer."""
    blue_replies: bool = False
    """True if blue plays out its threat after the right answer, which is to fall for it."""
    cheer: str = "Well done!"


def worded(words: str, context: Context) -> str:
    """Fill a task's words in with the controls that the player is using."""
    if context.device != "keys" or context.controls.stylus:
        verb = "click" if context.device == "mouse" else "tap"
        return words.format(
            place=f"{verb} it",
            slide=f"{verb} it, then where it goes",
            wheel=f"{verb} a corner arrow",
            end=f"{verb} END TURN",
        )
    keymap = context.keymap
    select = keymap.label("select")
    *others, last = (keymap.label(step) for step in sorted(board.STEPS))
    return words.format(
        place=f"go there with {keymap.steering_label()} and press {select}",
        slide=f"press {select} on it, then where it goes",
        wheel=f"press {', '.join(others)} or {last}",
        end=f"press {keymap.label('end')}",
    )


def _position(red: str, blue: str, red_controls: int | None = None) -> State:
    controls = tuple(
        _RED if colour == red_controls else None for colour in range(len(board.COLOURS))
    )
    return rules.arranged(_EMPTY, (squares(red), squares(blue)), 0, controls)


def _at_home(state: State) -> int:
    return len(state.counters[_RED] & state.squares_of(_RED))


_BLUE_AT_REST = "0,3 1,5 2,6 3,2 3,4 0,6"

TASKS = (
    Task(
        "PLACE",
        "Put a counter on red",
        "You are Red. First, each side puts down six counters. "
        "Put one on the red square in the cross-hairs: {place}.",
        _EMPTY,
        lambda state: _at_home(state) == 1,
        ("place 2,0",),
        "Each colour has four squares. Stand on all four of yours to win.",
        targets=squares("2,0"),
    ),
    Task(
        "MOVE",
        "Slide the marked counter on to red",
        "A counter slides to a touching square, one ring in or out. "
        "Slide the one in the cross-hairs on to red: {slide}.",
        _position("0,0 3,0 2,7 1,3 2,4 0,5", _BLUE_AT_REST),
        lambda state: _at_home(state) == 3,
        ("move 2,7 1,0",),
        "That was one move. You get as many as you have counters on any one colour.",
        targets=squares("2,7"),
    ),
    Task(
        "END",
        "Slide any counter, then END TURN",
        "You have three moves, but you may stop after one. "
        "Slide any counter one square. Then end your turn: {end}.",
        _position("0,0 1,0 2,0 1,3 2,4 0,5", _BLUE_AT_REST),
        lambda state: state.turn != _RED and state.moves_made < 3,
        ("move 2,4 3,3", "end"),
        "A turn also ends by itself when its moves run out.",
    ),
    Task(
        "WIN",
        "Fill the last red square",
        "Three counters on one colour give you three moves. "
        "Slide a counter twice, to the last red square, in the cross-hairs.",
        _position("0,0 1,0 2,0 1,2 2,4 0,5", _BLUE_AT_REST),
        lambda state: state.winner == _RED,
        ("move 1,2 2,1", "move 2,1 3,0"),
        "All four red squares: that wins the game.",
        targets=squares("3,0"),
    ),
    Task(
        "WHEELS",
        "Turn either wheel",
        "A move can turn a wheel instead. To look at a step, {wheel}. Do the same again to turn.",
        _position("0,0 1,0 3,7 1,3 2,4 0,5", _BLUE_AT_REST),
        lambda state: state.phase != 0,
        ("turn a cw",),
        "The counters stayed, but every colour jumped to a new pattern.",
    ),
    Task(
        "SHAPES",
        "Find the wheel step that wins",
        "Your four counters in cross-hairs make a colour's shape. "
        "One wheel step turns it red. To look, {wheel}.",
        _position("1,0 1,4 3,3 3,7 0,2 2,4", _BLUE_AT_REST),
        lambda state: state.winner == _RED,
        ("turn a cw",),
        "No counter moved. The wheel brought red to them.",
        targets=squares("1,0 1,4 3,3 3,7"),
    ),
    Task(
        "THREATS",
        "Slide any counter",
        "Blue has only one counter on blue. That looks safe, so slide any counter one square.",
        _position("0,0 1,2 2,4 0,5 3,6 2,7", "1,1 1,5 3,0 3,4 0,3 2,6"),
        lambda state: state.turn != _RED and state.phase == 0,
        ("move 2,4 3,3",),
        "One wheel step won for Blue. Four counters in the right shape are a threat on any colour.",
        cheer="It was a trap!",
        blue_replies=True,
    ),
    Task(
        "BLOCK",
        "Stand on the ! square",
        "Stars show the shape that Blue needs. Slide a counter on to its empty square, marked !",
        _position("0,0 1,2 2,4 0,5 3,6 2,7", "1,1 1,5 3,0 2,5 0,3 1,6"),
        lambda state: squares("3,4") <= state.counters[_RED] and not standing_threat(state, _RED),
        ("move 2,4 3,4",),
        "Blocked. Turning a wheel away can do it too.",
        warns=True,
    ),
    Task(
        "CAPTURE",
        "Fill the last green square",
        "Fill any other colour and you control it. Slide a counter to the last green square.",
        _position("0,3 1,3 2,3 2,4 0,0 2,7", "0,1 1,5 2,6 3,2 3,5 0,6"),
        lambda state: state.controls[_GREEN] == _RED,
        ("move 2,4 3,3",),
        "Green is yours for good, even when you leave it.",
        targets=squares("3,3"),
    ),
    Task(
        "EVICT",
        "Evict Blue from your green",
        "Blue stands on your green, so its square is hollow. "
        "Before you move, send that counter anywhere: {slide}.",
        _position("0,3 1,3 2,2 2,4 0,0 2,7", "0,1 1,5 2,6 3,3 3,5 0,6", _GREEN),
        lambda state: not state.counters[1] & squares("3,3"),
        ("evict 3,3 3,7",),
        "That cost no move. Now you know it all!",
    ),
)
