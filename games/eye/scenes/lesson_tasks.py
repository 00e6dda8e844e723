"""The lesson's tasks: each a position, what to do in it, and one way to do it."""

from collections.abc import Callable
from typing import NamedTuple

from retroplay.games.eye import GAME, rules
from retroplay.games.eye.bot.coach import standing_threat
from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.problems import squares
from retroplay.games.eye.rules.state import State
from retroplay.games.kit.options import checked

_RED = 0
_GREEN = 3
_EMPTY = rules.start(checked(GAME.options, {}), 0, GAME.revision)


class Task(NamedTuple):
    heading: str
    words: str
    state: State
    is_done: Callable[[State], bool]
    answer: tuple[str, ...]
    praise: str
    framed: frozenset[int] = frozenset()
    warns: bool = False
    """True if blue's threat is marked, and is played out after a wrong answer."""
    blue_replies: bool = False
    """True if blue plays out its threat after the right answer, which is to fall for it."""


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
        "You are Red. Each side first puts down six counters. Put one on a red square.",
        _EMPTY,
        lambda state: _at_home(state) == 1,
        ("place 2,0",),
        "Each colour has four squares. Stand on all four of yours to win.",
    ),
    Task(
        "MOVE",
        "A counter slides to a square that it touches. Pick up the framed one, and drop it on red.",
        _position("0,0 1,0 3,7 1,3 2,4 0,5", _BLUE_AT_REST),
        lambda state: _at_home(state) == 3,
        ("move 3,7 2,0",),
        "That was one move. You get as many as you have counters on any one colour.",
        framed=squares("3,7"),
    ),
    Task(
        "WIN",
        "Three on red give you three moves. Fill the last red square.",
        _position("0,0 1,0 2,0 1,2 2,4 0,5", _BLUE_AT_REST),
        lambda state: state.winner == _RED,
        ("move 1,2 2,1", "move 2,1 3,0"),
        "All four red squares: that wins the game.",
        framed=squares("3,0"),
    ),
    Task(
        "WHEELS",
        "A move can turn a wheel instead. Choose a corner arrow once to look, and again to turn.",
        _position("0,0 1,0 3,7 1,3 2,4 0,5", _BLUE_AT_REST),
        lambda state: state.phase != 0,
        ("turn a cw",),
        "The counters stayed, but every colour jumped to a new pattern.",
    ),
    Task(
        "SHAPES",
        "Your four framed counters are in a colour's shape. Look at each wheel step. One wins.",
        _position("1,0 1,4 3,3 3,7 0,2 2,4", _BLUE_AT_REST),
        lambda state: state.winner == _RED,
        ("turn a cw",),
        "No counter moved. The wheel brought red to them.",
        framed=squares("1,0 1,4 3,3 3,7"),
    ),
    Task(
        "THREATS",
        "Blue has one counter on blue. It looks safe, so slide any counter one square.",
        _position("0,0 1,2 2,4 0,5 3,6 2,7", "1,1 1,5 3,0 3,4 0,3 2,6"),
        lambda state: state.turn != _RED and state.phase == 0,
        ("move 2,4 3,3",),
        "Four counters in the right shape are a threat on any colour.",
        blue_replies=True,
    ),
    Task(
        "BLOCK",
        "The coach tags the shape that Blue needs. Stand on its empty ! square.",
        _position("0,0 1,2 2,4 0,5 3,6 2,7", "1,1 1,5 3,0 2,5 0,3 1,6"),
        lambda state: squares("3,4") <= state.counters[_RED] and not standing_threat(state, _RED),
        ("move 2,4 3,4",),
        "Blocked. Turning a wheel away can do it too.",
        warns=True,
    ),
    Task(
        "CAPTURE",
        "Fill any other colour and you control it. Fill the last green square.",
        _position("0,3 1,3 2,3 2,4 0,0 2,7", "0,1 1,5 2,6 3,2 3,5 0,6"),
        lambda state: state.controls[_GREEN] == _RED,
        ("move 2,4 3,3",),
        "Green is yours for good, even when you leave it.",
        framed=squares("3,3"),
    ),
    Task(
        "EVICT",
        "Blue is on your green. Before you move, pick up its ringed counter and drop it anywhere.",
        _position("0,3 1,3 2,2 2,4 0,0 2,7", "0,1 1,5 2,6 3,3 3,5 0,6", _GREEN),
        lambda state: not state.counters[1] & squares("3,3"),
        ("evict 3,3 3,7",),
        "That cost no move. Now you know it all!",
    ),
)
