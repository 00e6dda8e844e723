"""Eye's boards that no menu leads to: the lesson, the problems, the coach and the review.

Each function yields a session and its canvas whenever there is something new to read.
"""

from retroplay.games.eye.rules.problems import book
from retroplay.games.eye.scenes.lesson import Lesson
from retroplay.games.eye.scenes.lesson_tasks import TASKS
from retroplay.games.eye.scenes.review import Review
from retroplay.games.kit.requests import Act
from retroplay.games.kit.scene import Push
from tests.games.eye.seated import BLUE_IN_SHAPE, TWO_MOVES, as_installed, placed, tap_action
from tests.support.driver import at_title, in_play

_WRONG_ANSWERS = {"PLACE": [["place 1,1"]], "BLOCK": [["move 0,0 1,0"]]}
_FOUR_PLAYERS = "0,0 1,1 0,3 1,2 1,5 2,6 2,4 3,0 0,6 0,5 3,6 2,3"


def _shown(player):
    return player.session, player.session.stack.canvas()


def lesson_boards(platform):
    player = at_title("eye", platform)
    player.session.stack.carry_out([Push(Lesson())])
    for task in TASKS:
        yield _shown(player)
        for actions in (*_WRONG_ANSWERS.get(task.heading, ()), task.answer):
            player.session.tick(500)
            for action in actions:
                tap_action(player, action, players=2)
            player.session.tick(9000)
            yield _shown(player)
            player.press("RETURN")
    assert "New game" in player.words()


def problem_boards(platform):
    for goal in ("win", "stop", "win-in-two"):
        problem = next(each for each in book() if each.goal == goal)
        player = in_play("eye", platform, problem=problem.number)
        yield _shown(player)
    player = in_play("eye", platform, problem=1)
    player.act(player.hint())
    player.wait(9000)
    yield _shown(player)


def coach_boards(platform):
    storage = as_installed()
    storage.settings.override("player_name", "Wilhelmina Woolworth")
    player = placed(BLUE_IN_SHAPE, platform, storage)
    for keys in ("", "1", "D"):
        player.keys(keys)
        yield _shown(player)
    player = placed(_FOUR_PLAYERS, platform, players=4, swap_every=255)
    for refused in ("draw", "evict 0,0 1,0"):
        player.session.stack.carry_out([Act(refused)])
        yield _shown(player)


def review_boards(platform):
    player = placed(TWO_MOVES, platform)
    for action in ("move 2,4 3,3", "end", "turn a cw"):
        player.act(action)
    player.session.stack.carry_out([Push(Review(player.session.timeline.since(0)))])
    for keys in ("", "LEFT", "LEFT", "3", "UP UP"):
        player.keys(keys)
        yield _shown(player)
