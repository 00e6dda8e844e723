"""Measures, in the computer's games against itself, each claim on Eye's pages of tactics."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random

from retroplay.games.eye import rules
from retroplay.games.eye.bot.threats import threat
from retroplay.games.eye.rules.masks import fullest_groups, mask_of
from retroplay.games.eye.rules.state import State
from tests.support.eye_matches import Computer, fair_set_up

_STRENGTH = 2
_TURNS_PLAYED = 8

CLAIMS = {
    "wheel wins": "winning turns that use a wheel",
    "far from home": "winning turns begun with at most one counter on the winner's colour",
    "wheel escapes": "escapes from a threat that use a wheel",
    "four in a shape": "turns against four counters in a shape that lose at once",
    "no shape": "other turns that lose at once",
}


def _turns(seed: int) -> Iterator[tuple[State, bool, State]]:
    """Play a game from a random set-up.

    Yield each turn's start, whether it used a wheel, and its end.
    """
    random = Random(seed)
    player = Computer(_STRENGTH)
    state = fair_set_up(random)
    while not state.over and state.turns_played < _TURNS_PLAYED:
        before = state
        plan = player(state, random)
        for action in plan:
            state = rules.act(state, action)[0]
        yield before, any(action.startswith("turn") for action in plan), state


def tally(games: int) -> dict[str, Counter[bool]]:
    """Count, for each of `CLAIMS`, the turns that it is about and whether they bear it out."""
    counts: dict[str, Counter[bool]] = defaultdict(Counter)
    for seed in range(games):
        for before, used_wheel, after in _turns(seed):
            seat = before.turn
            rival = 1 - before.turn
            if after.winner == seat:
                counts["wheel wins"][used_wheel] += 1
                far = len(before.counters[seat] & before.squares_of(seat)) <= 1
                counts["far from home"][far] += 1
                continue
            loses = after.over or threat(after, rival, seat) is not None
            if not loses and threat(before, rival, seat):
                counts["wheel escapes"][used_wheel] += 1
            in_a_shape = max(fullest_groups(mask_of(before.counters[rival]))[0]) == 4
            counts["four in a shape" if in_a_shape else "no shape"][loses] += 1
    return counts
