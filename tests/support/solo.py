"""Lets a computer player finish a game by itself, and times its decisions."""

import time
from dataclasses import dataclass, field
from statistics import mean

from retroplay.games.kit.options import checked
from retroplay.games.kit.rng import Rng

MOST_DECISIONS = 3000
"""Far more than any game needs, even an action at a time."""


def new_game(game, seed, **options):
    return game.rules.start(checked(game.options, options), seed, game.revision)


@dataclass
class Solo:
    """Keeps the CPU seconds of each decision, and of the longest work between two yields."""

    game: object
    decisions: list[float] = field(default_factory=list)
    longest_slice: float = 0.0

    def decide(self, state):
        thinking = self.game.bot(self.game.rules.visible(state), Rng(len(self.decisions)))
        began = time.process_time()
        resumed = began
        actions = None
        while actions is None:
            try:
                next(thinking)
            except StopIteration as finished:
                actions = finished.value
            now = time.process_time()
            self.longest_slice = max(self.longest_slice, now - resumed)
            resumed = now
        self.decisions.append(resumed - began)
        return actions

    def play(self, state, pace_ms=0, as_hints=False):
        """What is seen at the end. With `as_hints`, only a decision's first action is followed."""
        rules = self.game.rules
        for _ in range(MOST_DECISIONS):
            if rules.visible(state).over:
                return rules.visible(state)
            for action in self.decide(state)[: 1 if as_hints else None]:
                if not rules.visible(state).over:
                    state, _ = rules.act(state, action)
                    state, _ = rules.wait(state, pace_ms)
        raise RuntimeError(f"{self.game.title} did not end in {MOST_DECISIONS} decisions")

    def timing(self):
        return (
            f"{self.game.title}, CPU time of a decision: "
            f"{mean(self.decisions) * 1000:.1f} ms on average, "
            f"{max(self.decisions) * 1000:.0f} ms at most; "
            f"{self.longest_slice * 1000:.0f} ms at most between yields"
        )
