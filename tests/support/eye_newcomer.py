"""A simulated newcomer to Eye, who can follow the coach or play alone."""

from random import Random

from retroplay.games.eye import rules
from retroplay.games.eye.bot import coach
from retroplay.games.eye.bot.proof import finished
from retroplay.games.eye.rules.state import State
from tests.support import eye_reference as reference
from tests.support.eye_matches import Computer, Player, at_random, new_game


def greedy(state: State, random: Random) -> tuple[str, ...]:
    """Make for one's own colour, and never block."""
    return (reference.own_colour_placement if state.stage == "setup" else reference.beginner)(
        state, random
    )


def aimless(state: State, random: Random) -> tuple[str, ...]:
    """Play a whole turn, or one placement, at random."""
    actions: tuple[str, ...] = ()
    seat = state.turn
    while not state.over and state.turn == seat:
        actions += at_random(state, random)
        state = rules.act(state, actions[-1])[0]
    return actions


def coached(player: Player) -> Player:
    """Play as `player` until the coach objects, then take the move that it offers, if any."""

    def play(state: State, random: Random) -> tuple[str, ...]:
        intended = player(state, random)
        now = state
        for action in intended:
            if finished(coach.danger(now, action)):
                return finished(coach.advice(state)) or intended
            now = rules.act(now, action)[0]
        return intended

    return play


def early_losses(player: Player, strength: int, games: int) -> int:
    """Count the games that `player`, as red, has lost by the end of the computer's second turn."""
    losses = 0
    for seed in range(games):
        state = new_game()
        random = Random(seed)
        players = (player, Computer(strength))
        while not state.over and state.turns_played < 4:
            for action in players[state.turn](state, random):
                state = rules.act(state, action)[0]
        losses += state.winner == 1 and state.turns_played < 4
    return losses
