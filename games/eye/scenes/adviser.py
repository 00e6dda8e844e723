"""Gives hints and the coach's advice, and checks each action with the coach before it is made."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from retroplay.games.eye.rules.state import State
from retroplay.games.eye.scenes import coaching, commentary, problem_play, viewer
from retroplay.games.eye.scenes.job import Job
from retroplay.games.eye.scenes.steps import Step
from retroplay.games.eye.view.cursor import Selection
from retroplay.games.eye.view.table import Table
from retroplay.games.kit.requests import Act
from retroplay.games.kit.scene import Context, PlayOn, Requests, Scene
from retroplay.games.kit.widgets.message import Message

_AT_ONCE_MS = 40
"""A search gets this long at once, so that a short one needs no frame of waiting."""


class Adviser:
    """Advises through its scene's `selection` and `news`."""

    def __init__(self, scene: Scene, selection: Selection, news: Message) -> None:
        self._scene = scene
        self._selection = selection
        self._news = news
        self._job: Job[Any] | None = None
        self._plan: tuple[str, ...] = ()
        """A hinted action, or what is left of a turn that the coach is showing."""
        self._source = ""
        self._pointed_at: frozenset[int] | None = None
        """The squares that a problem's first hint framed, once it has been given."""

    @property
    def has_hinted(self) -> bool:
        return self._pointed_at is not None

    @property
    def words(self) -> str:
        if self._job and not self._job.done:
            return "Looking ahead..."
        return commentary.hint_words(self._plan[0], self._source) if self._plan else ""

    def marked(self, table: Table) -> Table:
        """Mark the advice on a table. The selection alone would not do, since a mouse moves it."""
        if not self._plan:
            unsolved = table.state.solved is None
            return (
                table._replace(framed=self._pointed_at) if self._pointed_at and unsolved else table
            )
        advised = Selection()
        advised.prepare(self._plan[0])
        target = frozenset({advised.cursor} if isinstance(advised.cursor, int) else ())
        return table._replace(framed=target, about_to_move=advised.preview or advised.lifted)

    def tick(self, ms: int) -> Requests:
        return self._job.run(ms) if self._job else []

    def stop_searching(self) -> None:
        self._job = None

    def cancel(self) -> None:
        self._job = None
        self._plan = ()

    def follow(self, steps: Sequence[Step]) -> None:
        """Keep the plan only if these steps were its own, and select its next action."""
        self._job = None
        for step in steps:
            self._plan = self._plan[1:] if self._plan[:1] == (step.action,) else ()
        if self._plan:
            self._news.text = ""
            self._selection.prepare(self._plan[0])

    def play(self, action: str, turn_so_far: list[Step], context: Context[State]) -> Requests:
        """Make an action, unless the coach has something to ask first."""
        if not viewer.is_coached(context):
            return [Act(action)]
        ask = partial(
            coaching.play_or_ask, context.seen, action, partial(self._advise, turn_so_far, context)
        )
        return self._start(Job(coaching.judge(context.seen, action), ask))

    def hint(self, plan: tuple[str, ...], context: Context[State]) -> Requests:
        """Offer the computer's plan.

        A problem's first hint only points to it; the coach may better it.
        """
        seen = context.seen
        if seen.problem and seen.solved is None and seen.turn == 0:
            return self._start(
                Job(problem_play.solves(seen, plan), partial(self._hint_problem, plan, context))
            )
        if viewer.is_coached(context) and viewer.to_move(context):
            work = coaching.advise(seen, [])
            return self._start(
                Job(work, lambda advice: self._offer((advice.plan or plan)[:1], "Hint"))
            )
        return self._offer(plan[:1], "Hint")

    def _start(self, job: Job[Any]) -> Requests:
        self._job = job
        return job.run(_AT_ONCE_MS)

    def _offer(self, plan: tuple[str, ...], source: str) -> Requests:
        self._plan = plan
        self._source = source
        self.follow(())
        return []

    def _hint_problem(
        self, plan: tuple[str, ...], context: Context[State], solves: bool
    ) -> Requests:
        assert context.seen.problem
        if solves and self.has_hinted:
            return self._offer(plan[:1], "Hint")
        words = "No way from here. The menu has Retry"
        if solves:
            words, self._pointed_at = problem_play.first_hint(
                context.seen.problem, context.seen, plan
            )
        self._news.say(words, context)
        return []

    def _advise(self, turn_so_far: list[Step], context: Context[State]) -> Requests:
        def guide(advice: coaching.Advice) -> Requests:
            self._offer(advice.plan, "Coach")
            if not advice.plan:
                self._news.say("The coach can find no way out", context)
            if advice.taken_back and context.past:
                return [PlayOn(context.past.action_count - advice.taken_back, scene=self._scene)]
            return []

        self._selection.cancel()
        return self._start(Job(coaching.advise(context.seen, turn_so_far), guide))
