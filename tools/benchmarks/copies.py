"""Measures a search's step through the API: copying a `Play`, and acting on the copy."""

import copy
import time
from collections.abc import Iterator

import retroplay
from tests.support.own_games import CRATES, MINER

_GAMES = ("eye", "pentiles", "tiles", "3dris", CRATES, MINER)


def run(quick: bool) -> Iterator[str]:
    rounds = 1000 if quick else 20_000
    for game in _GAMES:
        play = retroplay.start(game, seed=1)
        action = play.actions()[0]
        began = time.process_time()
        for _ in range(rounds):
            copy.copy(play).act(action)
        rate = rounds / (time.process_time() - began)
        yield f"{getattr(game, 'name', game)}: {rate:,.0f} copies and actions a second"
