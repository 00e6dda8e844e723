"""The questions on Tiles' set-up page."""

from collections.abc import Iterator

from retroplay.games.kit.options import Options
from retroplay.games.kit.requests import Start
from retroplay.games.kit.screens.set_up import Answer, Question, SetUp
from retroplay.games.tiles import MATCH_BOARDS

_PLAYERS = [
    Answer("1", "1", 1, "Play alone, or pick 2 to face a friend or the computer."),
    Answer("2", "2", 2, "Take turns. The lower score wins."),
]
_OPPONENTS = [
    Answer("", "Person", "person", "Two of you take turns at this machine."),
    Answer("C", "Computer", "computer", "The computer plays second, and thinks on its own clock."),
]
_BOARDS = [
    Answer("", "1", 1, "One board, as in the original game."),
    Answer("", str(MATCH_BOARDS), MATCH_BOARDS, "A match, scored by the sum of its boards."),
]


def _questions(answers: Options) -> Iterator[Question]:
    usual = 1 if answers.get("opponent") == "computer" else 0
    yield Question("players", "Players", "", _PLAYERS, usual=usual)
    if answers["players"] == 2:
        yield Question("opponent", "Opponent", "", _OPPONENTS)
    yield Question("boards", "Boards", "", _BOARDS)


def _begin(answers: Options) -> Start:
    """Start the game. One player has no opponent, even if the command line named the computer."""
    return Start({**answers, "opponent": "person"} if answers["players"] == 1 else answers)


def set_up() -> SetUp:
    return SetUp(_questions, _begin, seeded=True)
