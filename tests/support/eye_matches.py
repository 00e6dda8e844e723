"""Plays seeded matches of Eye between computer players and reference players."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from retroplay.games.eye import GAME, bot, rules
from retroplay.games.eye.rules.state import State
from retroplay.games.kit.options import checked
from retroplay.games.kit.rng import Rng
from tests.support import eye_reference as reference

Player = Callable[[State, Random], tuple[str, ...]]

TURN_LIMIT = 200
ALL_VARIATIONS = {"swap_every": 5, "any_time": True, "steal": True}


class Computer:
    """One strength as a player, keeping the CPU seconds of each decision."""

    def __init__(self, strength: int) -> None:
        self.strength = strength
        self.seconds: dict[str, list[float]] = {"setup": [], "play": []}

    def __call__(self, state: State, random: Random) -> tuple[str, ...]:
        began = time.process_time()
        thinking = bot.play(state, Rng(random.getrandbits(64)), self.strength)
        try:
            while True:
                next(thinking)
        except StopIteration as finished:
            self.seconds[state.stage].append(time.process_time() - began)
            return tuple(finished.value)


def new_game(**options: object) -> State:
    return rules.start(checked(GAME.options, options), seed=0, revision=GAME.revision)


def play(state: State, players: Sequence[Player], random: Random, until: str = "over") -> State:
    while state.stage not in (until, "over") and state.turns_played < TURN_LIMIT:
        for action in players[state.turn](state, random):
            state, _ = rules.act(state, action)
    return state


def at_random(state: State, random: Random) -> tuple[str, ...]:
    return (random.choice(rules.actions(state)),)


def fair_set_up(random: Random) -> State:
    """A random two-player set-up from which red cannot win at once."""
    while True:
        state = play(new_game(), [at_random, at_random], random, until="play")
        if not reference.has_win(state):
            return state


def match(
    player: Player, others: Player, games: int, set_up: Callable[[Random], State]
) -> Counter[str]:
    """`player` takes each seat in turn. Game n has seed n."""
    results: Counter[str] = Counter()
    for seed in range(games):
        random = Random(seed)
        state = set_up(random)
        seat = seed % state.players
        players = [player if other == seat else others for other in range(state.players)]
        winner = play(state, players, random).winner
        if winner is None:
            results["drew"] += 1
        else:
            results["won" if winner == seat else "lost"] += 1
    return results


def first_turn_losses(placer: Player, computer: Player, games: int) -> int:
    set_ups = (
        play(new_game(), [placer, computer], Random(seed), until="play") for seed in range(games)
    )
    return sum(reference.has_win(state) for state in set_ups)
