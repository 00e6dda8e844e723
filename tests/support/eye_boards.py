"""Eye's boards with words beside them: the lesson, the problems, the coach and the review.

Each function yields a session and its canvas whenever there is something new to read.
"""

from retroplay.games.eye.bot.analysis import Remark
from retroplay.games.eye.bot.coach import Danger
from retroplay.games.eye.bot.threats import Threat
from retroplay.games.eye.rules.problems import book
from retroplay.games.eye.scenes import coaching, problem_play
from retroplay.games.eye.scenes.lesson import Lesson
from retroplay.games.eye.scenes.lesson_tasks import TASKS
from retroplay.games.eye.scenes.review import Review
from retroplay.games.eye.view.table import Table
from retroplay.games.kit.requests import Act
from retroplay.games.kit.scene import Push
from tests.games.eye.seated import BLUE_IN_SHAPE, TWO_MOVES, placed, tap_action
from tests.support.driver import at_title, in_play

_YELLOW = 2
_WRONG_ANSWERS = {"PLACE": [["place 1,1"]], "BLOCK": [["move 0,0 1,0"]]}
_LONGEST_TURN = ("evict 0,0 1,0", "turn a acw", "move 1,1 2,1", "move 2,1 3,1", "turn b cw")
_FOUR_PLAYERS = "0,0 1,1 0,3 1,2 1,5 2,6 2,4 3,0 0,6 0,5 3,6 2,3"


def _shown(player):
    return player.session, player.session.stack.canvas()


def _over_the_board(player, scene):
    session = player.session
    scenes = player.session.stack.scenes
    session.stack.show([*scenes, scene])
    yield _shown(player)
    session.stack.show(scenes)


def lesson_boards(platform):
    player = at_title("eye", platform)
    player.session.stack.carry_out([Push(Lesson())])
    for task in TASKS:
        yield _shown(player)
        for actions in (*_WRONG_ANSWERS.get(task.heading, ()), task.answer):
            for action in actions:
                tap_action(player, action, players=2)
            player.session.tick(9000)
            yield _shown(player)
            player.press("RETURN")
            player.session.tick(500)
    assert "New game" in player.words()


def problem_boards(platform):
    for goal in ("win", "stop", "win-in-two"):
        problem = next(each for each in book() if each.goal == goal)
        player = in_play("eye", platform, problem=problem.number)
        yield _shown(player)
        for _ in range(2):
            player.hint()
            player.session.tick(1000)
            yield _shown(player)
        seen = player.session.timeline.seen
        lost = seen._replace(solved=False, turns_played=2)
        won = seen._replace(solved=True)
        yield from _over_the_board(
            player, problem_play.verdict(problem, Table(won if goal == "stop" else lost))
        )


def coach_boards(platform):
    player = placed(BLUE_IN_SHAPE, platform)
    for keys in ("", "2", "D"):
        player.keys(keys)
        yield _shown(player)
    player = placed(TWO_MOVES, platform)
    for action in ("move 2,4 3,3", "move 3,3 2,3"):
        tap_action(player, action)
    player.press("S")
    player.session.tick(9000)
    yield _shown(player)
    player = placed(_FOUR_PLAYERS, platform, players=4)
    for refused in ("draw", "evict 0,0 1,0"):
        player.session.stack.carry_out([Act(refused)])
        yield _shown(player)
    seen = player.session.timeline.seen
    squares = frozenset({0})
    threats = (
        Threat(_YELLOW, False, _LONGEST_TURN, squares),
        Threat(_YELLOW, True, (), squares),
        None,
    )
    for danger in (
        *(Danger(_YELLOW, threat) for threat in threats),
        Danger(_YELLOW, None, squares),
    ):
        yield from _over_the_board(
            player, coaching.play_or_ask(seen, "turn a cw", list, danger)[-1].scene
        )


def review_boards(platform):
    player = placed(TWO_MOVES, platform)
    for action in ("move 2,4 3,3", "end", "turn a cw"):
        player.act(action)
    player.session.stack.carry_out([Push(review := Review(player.session.timeline.since(0)))])
    yield _shown(player)
    better = ("move 2,4 3,3", "turn b acw")
    review._remarks += [
        Remark(3, "doomed"),
        Remark(4, "lost", ("place 2,3",), turns=2),
        Remark(12, "thrown", better),
        Remark(14, "doomed", turns=2),
    ]
    for remark in review._remarks:
        player.press("E")
        yield _shown(player)
        if remark.better:
            player.keys("R RETURN")
            yield _shown(player)
            player.press("ESCAPE")
