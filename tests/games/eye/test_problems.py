"""The book of problems: each is proved, and can be played through the API and on the screen."""

import hashlib
from collections import Counter
from functools import cache
from importlib.resources import files

import pytest

import retroplay
from retroplay.errors import IllegalAction, UsageError
from retroplay.games.eye import GAME, PROBLEMS, bot, rules
from retroplay.games.eye.bot.proof import finished
from retroplay.games.eye.rules.holding import mover_can_win
from retroplay.games.eye.rules.problems import book
from retroplay.games.kit.rng import Rng
from retroplay.session.launch import Launch
from retroplay.shell.app import App
from retroplay.storage.storage import Storage
from tests.games.eye.positions import after, new_game
from tests.games.eye.seated import QUIET, choose, placed, shown_table, tap_action
from tests.support import eye_reference as reference
from tests.support.driver import at_title, in_play, text_faults

GOALS = ("win", "stop", "win-in-two")


def first(goal):
    return next(problem.number for problem in book() if problem.goal == goal)


@cache
def answer(number):
    return finished(bot.think(new_game(problem=number), Rng(0)))


def is_right(goal, end):
    """Judge the end of red's first turn by trying every reply.

    `test_proofs` holds `mover_can_win`.
    """
    if end.over or goal == "win":
        return end.winner == 0
    if goal == "stop":
        return not mover_can_win(end)
    replies = (reply for reply, _ in reference.every_turn(end))
    return all(reply.winner == 0 or (not reply.over and mover_can_win(reply)) for reply in replies)


def wrong_answer(number):
    state = new_game(problem=number)
    return next(
        turn for end, turn in reference.every_turn(state) if not is_right(state.problem.goal, end)
    )


def test_a_released_problem_never_changes():
    lines = files("retroplay.games.eye.rules").joinpath("problems.txt").read_text().splitlines()
    released = "\n".join([line for line in lines if not line.startswith("#")][:75])
    assert hashlib.sha256(released.encode()).hexdigest()[:16] == "56ffa612d134d60c"


def test_the_book_has_five_rising_grades_that_mix_the_goals():
    assert [problem.number for problem in book()] == list(range(1, PROBLEMS + 1))
    assert [problem.grade for problem in book()] == sorted([1, 2, 3, 4, 5] * 15)
    assert min(Counter(problem.goal for problem in book())[goal] for goal in GOALS) >= 15
    assert len({problem.counters for problem in book()}) == PROBLEMS


@pytest.mark.parametrize("number", range(1, PROBLEMS + 1))
def test_each_problem_is_what_it_says_and_has_an_answer(number):
    state = new_game(problem=number)
    goal = state.problem.goal
    assert (state.turn, state.may_end_turn, state.computers) == (0, False, {1})
    assert mover_can_win(state) == (goal == "win")
    assert goal != "stop" or reference.has_win(rules.turn_given(state, 1))
    assert is_right(goal, after(state, *answer(number)))
    assert wrong_answer(number)


def test_few_problems_are_solved_by_wheels_alone():
    def wheels_solve(state, goal):
        ends = [after(state, rules.turning(step)) for step in rules.board.STEPS]
        return any(
            is_right(goal, end)
            if end.over or end.turn
            else is_right(goal, after(end, "end")) or wheels_solve(end, goal)
            for end in ends
        )

    assert sum(wheels_solve(new_game(problem=each.number), each.goal) for each in book()) <= 7


@pytest.mark.parametrize("goal", ["win", "stop"])
def test_every_right_answer_is_accepted_and_no_wrong_one(goal):
    for problem in [
        each for each in book() if each.goal == goal and not new_game(problem=each.number).evictable
    ][:2]:
        for end, _ in reference.every_turn(new_game(problem=problem.number)):
            assert end.solved == (
                end.winner == 0 if end.over or goal == "win" else not mover_can_win(end)
            )


def played(number, turn):
    play = retroplay.start("eye", problem=number)
    for action in turn:
        play.act(action)
    play.wait(5000)
    return play


@pytest.mark.parametrize("goal", GOALS)
def test_the_api_plays_a_problem_and_its_record_replays(goal, tmp_path):
    number = first(goal)
    assert retroplay.start("eye", problem=number).status()["problem"] == {
        "number": number,
        "goal": goal,
        "solved": None,
    }
    play = played(number, answer(number))
    while play.status()["problem"]["solved"] is None:
        play.act(play.hint())
    assert play.status()["problem"]["solved"] is True
    play.save(tmp_path / "problem.json")
    assert retroplay.load(tmp_path / "problem.json").status() == play.status()
    assert played(number, wrong_answer(number)).status()["problem"]["solved"] is False


def test_blue_refutes_a_failed_defence_by_winning():
    for problem in book():
        if problem.goal == "stop":
            assert played(problem.number, wrong_answer(problem.number)).status()["winner"] == "blue"


def test_a_problem_refuses_other_rules_and_seats():
    for options in ({"players": 3}, {"steal": True}, {"problem": 0}, {"problem": PROBLEMS + 1}):
        with pytest.raises(UsageError, match="problem"):
            retroplay.start("eye", **{"problem": 1, **options})
    for action in ("seat blue human", "resign blue"):
        with pytest.raises(IllegalAction):
            retroplay.start("eye", problem=1).act(action)


def test_a_wrong_answer_is_refuted_and_retried_and_the_tick_is_kept():
    number = first("stop")
    player = at_title("eye", "pocketpc", Storage.on_disk())
    choose(player, "Practice", "Problems", str(number))
    for turn, verdict, then in [
        (wrong_answer(number), "Blue wins", "Try again"),
        (answer(number), "Solved!", "Next"),
    ]:
        for action in turn:
            tap_action(player, action)
        player.wait(9000)
        assert verdict in player.words()
        assert text_faults(player.session) == []
        choose(player, then)
    assert player.status()["problem"]["number"] == number + 1
    later = at_title("eye", "spectrum", Storage.on_disk())
    assert later.session.context().player_data.unfinished() is None
    choose(later, "Practice", "Problems")
    assert f"{number}✓" in later.words()
    assert "1 of 75 solved" in later.words()


@pytest.mark.parametrize("goal", GOALS)
def test_hints_first_point_the_way_and_then_lead_to_the_answer(goal):
    player = in_play("eye", "c64", problem=first(goal))
    player.hint()
    player.wait(2000)
    assert "You can " in player.words()
    assert shown_table(player).lifted is shown_table(player).preview is None
    for _ in range(12):
        if player.status()["problem"]["solved"] is None and player.status()["turn"] == "red":
            player.keys("T")
            while player.session.think():
                pass
            player.wait(1000)
            player.keys("RETURN")
        player.wait(1000)
    assert player.status()["problem"]["solved"] is True


def test_saving_inside_a_problem_leaves_continue_to_the_game():
    game = placed(QUIET, storage=Storage.on_disk())
    game.press("S")
    problem = in_play("eye", "st", storage=Storage.on_disk(), problem=20)
    problem.act("turn a cw")
    problem.press("S")
    assert "saved" in problem.words()
    later = at_title("eye", "st", Storage.on_disk())
    choose(later, "Continue")
    assert later.status() == game.status()


def test_the_problem_flag_begins_at_reds_turn_and_leaves_later_games_ordinary():
    storage = Storage.on_disk()
    storage.settings.override("loader", "off")
    app = App(storage)
    app.open(Launch(game=GAME, options={"problem": 7}))
    session = app.session
    assert session.timeline.seen == new_game(problem=7)
    session.to_title()
    assert session.context().options == {}
