"""Gives hints and the coach's advice, and checks each action with the coach before it is made."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from retroplay.games.eye.bot.coach import Danger, Plan
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.scenes import coaching, commentary, problem_play, viewer
from retroplay.games.eye.scenes.job import Job
from retroplay.games.eye.scenes.steps import Step
from retroplay.games.eye.view.cursor import Selection
from retroplay.games.eye.view.table import Table
from retroplay.games.kit.requests import Act, GuardClick, Redraw
from retroplay.games.kit.scene import Context, Item, PlayOn, Requests, Scene, Sentence
from retroplay.games.kit.widgets import beeps

_AT_ONCE_MS = 40
"""A search gets this long at once, so that a short one needs no frame of waiting."""


class Adviser:
    """Advises through a sentence, marks on the table, and its scene's `selection`."""

    def __init__(self, scene: Scene, selection: Selection) -> None:
        self._scene = scene
        self._selection = selection
        self._job: Job[Any] | None = None
        self._said: Sentence | None = None
        self._plan: Plan = ()
        """What is left of the turn that a hint or the coach is showing."""
        self._reason = ""
        self._danger: Danger | None = None
        """What the coach last objected to. Its marks stay until an action is made."""
        self._queried: str | None = None
        """The action that the coach is asking about."""
        self._pointed_at: frozenset[int] | None = None
        """The squares that a problem's first hint marked, once it has been given."""

    @property
    def has_hinted(self) -> bool:
        return self._pointed_at is not None

    @property
    def is_searching(self) -> bool:
        return self._job is not None and not self._job.done

    @property
    def sentence(self) -> Sentence | None:
        return self._said

    def marked(self, table: Table) -> Table:
        """Mark the advice on a table. The selection alone would not do, since a mouse moves it."""
        if danger := self._danger:
            squares = danger.threat.squares if danger.threat else danger.shape
            table = table._replace(threatened=squares, threatening=danger.rival)
        if self._plan:
            return table.advising(self._plan[0])
        if self._pointed_at and table.state.solved is None:
            return table._replace(targets=self._pointed_at)
        return table

    def tick(self, ms: int) -> Requests:
        return self._job.run(ms) if self._job else []

    def stop_searching(self) -> None:
        self._job = None

    def cancel(self) -> bool:
        """Withdraw the question or the advice. Return whether there was either."""
        if self._queried:
            self._go_back()
            return True
        advising = bool(self._plan) or self.is_searching
        self._job = None
        if self._plan:
            self._offer((), "")
        return advising

    def follow(self, steps: Sequence[Step]) -> None:
        """Keep the plan only if these steps were its own, and select its next action."""
        self._job = None
        plan = self._plan
        for step in steps:
            plan = plan[1:] if plan[:1] == (step.action,) else ()
        self._danger = None
        self._offer(plan, self._said.heading if self._said else "")

    def play(self, action: str, turn_so_far: list[Step], context: Context[State]) -> Requests:
        """Make an action, unless the coach has something to ask. To repeat one answers it."""
        if not viewer.is_coached(context) or action in (self._queried, *self._plan[:1]):
            return [Act(action)]
        ask = partial(self._play_or_ask, action, turn_so_far, context)
        return self._start(Job(coaching.judge(context.seen, action), ask))

    def hint(self, plan: Plan, context: Context[State]) -> Requests:
        """Offer the computer's plan. A problem's first hint only points to it."""
        seen = context.seen
        if seen.problem and seen.solved is None and seen.turn == 0:
            judged = partial(self._hint_problem, plan, context)
            return self._start(Job(problem_play.solves(seen, plan), judged))
        offer = partial(self._explain, "Hint", seen, context)
        if viewer.is_coached(context) and viewer.to_move(context):
            return self._start(Job(coaching.safest(seen, plan), offer))
        return offer(plan)

    def _start(self, job: Job[Any]) -> Requests:
        self._job = job
        return job.run(_AT_ONCE_MS)

    def _explain(self, heading: str, start: State, context: Context[State], plan: Plan) -> Requests:
        self._reason = coaching.reason(start, plan, context.screen)
        self._offer(plan, heading)
        return [Redraw()]

    def _offer(self, plan: Plan, heading: str) -> None:
        self._plan = plan
        self._queried = None
        self._said = None
        if plan:
            self._selection.prepare(plan[0])
            words = f"{commentary.advice_words(plan[0])} {self._reason}"
            self._said = Sentence(words.strip(), heading)

    def _hint_problem(self, plan: Plan, context: Context[State], solves: bool) -> Requests:
        seen = context.seen
        assert seen.problem
        if not solves:
            retry = problem_play.again(seen.problem, "Try again")
            self._said = Sentence("There is no way from here.", "Hint", [retry])
        elif self.has_hinted:
            self._reason = coaching.reason(seen, plan, context.screen)
            self._offer(plan[:1], "Hint")
        else:
            words, self._pointed_at = problem_play.first_hint(seen.problem, seen, plan)
            self._said = Sentence(words, "Hint")
        return []

    def _play_or_ask(
        self, action: str, turn_so_far: list[Step], context: Context[State], danger: Danger | None
    ) -> Requests:
        if danger is None:
            return [Act(action)]
        self._plan = ()
        self._danger = danger
        self._queried = action
        answers = [
            Item("Go back", self._go_back, key="G"),
            Item("Show me", partial(self._advise, turn_so_far, context), key="W"),
            Item("Play it", lambda: [Act(action)], key="L"),
        ]
        self._said = Sentence(coaching.objection(danger), "Coach", answers)
        return [beeps.REFUSE, GuardClick()]

    def _go_back(self) -> Requests:
        assert self._said and self._danger
        self._queried = None
        self._selection.cancel()
        self._said = self._said._replace(choices=self._said.choices[1:2])
        return [Redraw()]

    def _advise(self, turn_so_far: list[Step], context: Context[State]) -> Requests:
        def guide(advice: coaching.Advice) -> Requests:
            if not advice.plan:
                self._said = Sentence("I can find no way out. Play on, and hope!", "Coach")
                return []
            self._explain("Coach", advice.start, context, advice.plan)
            if advice.taken_back and context.past:
                return [PlayOn(context.past.action_count - advice.taken_back, scene=self._scene)]
            return []

        self._selection.cancel()
        return [Redraw(), *self._start(Job(coaching.advise(context.seen, turn_so_far), guide))]
