"""What the playing scene adds for a problem: its goal, its first hint, and the verdict."""

from collections.abc import Sequence

from retroplay.games.eye import PROBLEMS, rules
from retroplay.games.eye.bot.model import Turn
from retroplay.games.eye.bot.proof import Prover, TooHard
from retroplay.games.eye.bot.search import Work
from retroplay.games.eye.rules.problems import Goal, Problem
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.scenes import commentary
from retroplay.games.eye.scenes.problem_book import GOALS, ProblemBook, start_problem
from retroplay.games.eye.scenes.side_dialog import SideDialog
from retroplay.games.eye.view.panel import Note
from retroplay.games.eye.view.table import Table
from retroplay.games.kit.requests import Hint
from retroplay.games.kit.scene import Item
from retroplay.games.kit.widgets.menu import opens

_MOST_POSITIONS = 200_000
_NOTES: dict[Goal, tuple[str, str]] = {
    "win": ("WIN", "this turn"),
    "stop": ("STOP BLUE", "this turn"),
    "win-in-two": ("WIN", "in 2 turns"),
}


def goal_note(problem: Problem, state: State) -> Note:
    heading, detail = _NOTES[
        "win" if problem.goal == "win-in-two" and state.turns_played > 1 else problem.goal
    ]
    return Note((heading,), (detail,), "white")


def goal_words(problem: Problem) -> str:
    return f"Problem {problem.number}. {GOALS[problem.goal]}"


def is_settled(state: State) -> bool:
    """Whether the verdict is due. A wrong answer waits for blue's reply, which refutes it."""
    return bool(state.solved) or (state.solved is False and (state.over or state.turn == 0))


def solves(state: State, plan: Sequence[str]) -> Work[bool]:
    """Whether a plan for the rest of red's turn meets the problem's goal."""
    for action in plan:
        state = rules.act(state, action)[0]
    if state.solved is not None:
        return state.solved
    try:
        return not (yield from Prover(state, _MOST_POSITIONS).survives(Turn.of(state), 1))
    except TooHard:
        return False


def first_hint(problem: Problem, state: State, plan: Sequence[str]) -> tuple[str, frozenset[int]]:
    """Return words and squares that point to the answer without giving it."""
    for action in plan:
        state = rules.act(state, action)[0]
    if state.winner == 0:
        return "Hint: win on the framed squares", state.squares_of(0)
    what = "stop the ! squares" if problem.goal == "stop" else "make a threat"
    return f"Hint: {what} in {commentary.summary(plan)[-1]}", frozenset()


def verdict(problem: Problem, table: Table) -> SideDialog:
    state = table.state
    again = start_problem(problem.number)
    book = opens("The book", lambda: ProblemBook(problem.number))
    if state.solved:
        onward = [Item("Next", lambda: [start_problem(problem.number + 1)])] * (
            problem.number < PROBLEMS
        )
        words = "Red has won." if state.over else "Blue has no win now."
        answers = [*onward, Item("Again", lambda: [again]), book]
        return SideDialog(table, "SOLVED!", words, answers, f"Problem {problem.number} is ticked")
    if state.over:
        words = "Blue wins, by the numbered steps." if table.trail else "Blue wins."
    elif problem.goal == "win-in-two" and state.turns_played == 2:
        words = "After Blue's reply, Red has no win."
    else:
        words = "That turn did not win, and Blue has replied."
    answers = [Item("Try again", lambda: [again]), Item("Hint", lambda: [again, Hint()]), book]
    return SideDialog(table, "NOT YET", words, answers, goal_words(problem))
