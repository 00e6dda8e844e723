"""Ways for Eye's tests to arrive at a position."""

from random import Random

from hypothesis import strategies

from retroplay.games.eye import GAME, SEATS, rules
from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.referee import Referee
from retroplay.games.kit.options import checked

variations = strategies.fixed_dictionaries(
    {
        "players": strategies.integers(2, 4),
        "swap_every": strategies.sampled_from([0, 1, 2, 5]),
        "any_time": strategies.booleans(),
        "steal": strategies.booleans(),
    }
)


def new_game(**options):
    return rules.start(checked(GAME.options, options), seed=0, revision=GAME.revision)


def after(state, *actions):
    for action in actions:
        state, _ = rules.act(state, action)
    return state


def squares(text):
    return frozenset(board.square_at(*map(int, name.split(","))) for name in text.split())


def before_reds_turn(*counters, controls=None, phase=0, **options):
    """The last seat has moved and may `end`. Each seat's counters are given as "0,1 2,3"."""
    controls = controls or {}
    return new_game(players=len(counters), **options)._replace(
        stage="play",
        counters=tuple(map(squares, counters)),
        to_place=(0,) * len(counters),
        phase=phase,
        controls=tuple(
            SEATS.index(controls[name]) if name in controls else None for name in board.COLOURS
        ),
        turn=len(counters) - 1,
        allowance=2,
        moves_left=1,
    )


def reds_turn(*counters, **details):
    return after(before_reds_turn(*counters, **details), "end")


def random_turn(seed, **options):
    """The start of a turn, with random counters, phase and controls. The game may be over."""
    random = Random(seed)
    state = new_game(**options)
    scattered = random.sample(board.SQUARES, 12)
    seats = range(state.players)
    controls = [
        random.choice([None, *seats]) if colour not in seats and random.random() < 0.7 else None
        for colour in range(len(board.COLOURS))
    ]
    referee = Referee(
        state._replace(
            stage="play",
            counters=tuple(frozenset(scattered[seat :: state.players]) for seat in seats),
            to_place=(0,) * state.players,
            phase=random.randrange(board.PHASES),
            controls=tuple(controls),
            turn=random.choice(seats),
        )
    )
    if state.players > 2 and random.random() < 0.5:
        referee.resign(referee.state.turn)
    else:
        referee.pass_turn()
    return referee.state
