"""What the playing scene adds for a problem: its goal, its first hint, and the verdict."""

from collections.abc import Sequence

from retroplay.games.eye import PROBLEMS, rules
from retroplay.games.eye.bot.model import Turn
from retroplay.games.eye.bot.proof import Prover, TooHard
from retroplay.games.eye.bot.search import Work
from retroplay.games.eye.rules.problems import Problem
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.scenes import commentary
from retroplay.games.eye.scenes.problem_book import GOALS, ProblemBook, start_problem
from retroplay.games.kit.requests import Hint
from retroplay.games.kit.scene import Item, Sentence
from retroplay.games.kit.widgets.menu import opens

_MOST_POSITIONS = 200_000


def goal(problem: Problem) -> Sentence:
    return Sentence(f"You are Red. {GOALS[problem.goal]}.", f"Problem {problem.number}")


def brief(problem: Problem, state: State) -> str:
    """State what is left of the goal in a line, for the machine's own screen."""
    second_turn = problem.goal == "win-in-two" and state.turns_played > 1
    return f"Problem {problem.number}. {GOALS['win' if second_turn else problem.goal]}"


def again(problem: Problem, label: str) -> Item:
    return Item(label, lambda: [start_problem(problem.number)], key="A")


def book(problem: Problem) -> Item:
    return opens("The book", lambda: ProblemBook(problem.number))._replace(key="L")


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
        return "You can win on the squares in cross-hairs.", state.squares_of(0)
    what = "stop Blue on the starred squares" if problem.goal == "stop" else "make a threat"
    moves = [action for action in plan if action != "end"]
    return f"You can {what} in {commentary.counted(len(moves), 'move')}.", frozenset()


def verdict(problem: Problem, state: State) -> Sentence:
    """Say whether the answer was right. The first choice is what the panel's button does."""
    if state.solved:
        words = "Red has won." if state.over else "Blue has no win now."
        choices = [again(problem, "Again"), book(problem)]
        if problem.number < PROBLEMS:
            choices.insert(0, Item("Next", lambda: [start_problem(problem.number + 1)]))
        return Sentence(f"{words} Problem {problem.number} is ticked.", "Solved!", choices)
    if state.over:
        words = "Blue wins."
    elif problem.goal == "win-in-two" and state.turns_played == 2:
        words = "After Blue's reply, Red has no win."
    else:
        words = "That turn did not win, and Blue has replied."
    hint = Item("Show me", lambda: [start_problem(problem.number), Hint()], key="W")
    return Sentence(words, "Not yet", [again(problem, "Try again"), hint, book(problem)])
