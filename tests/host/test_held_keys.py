"""Keys that are held down together."""

from retroplay.games.kit.commands import Keymap
from retroplay.platforms.input.controls import TYPING, Controls
from retroplay.session.input_state import InputState

DELAY_MS = 280
INTERVAL_MS = 100


def repeats_in_a_second(state):
    return [event.command for _ in range(50) if (event := state.repeat(20))]


def test_a_held_direction_repeats_again_once_a_later_one_is_let_go():
    state = InputState(Keymap((), Controls(TYPING), {}, {}), (DELAY_MS, INTERVAL_MS))
    state.key_down("LEFT", as_text=False)
    state.key_down("RIGHT", as_text=False)
    assert repeats_in_a_second(state) == ["right"] * 8
    state.key_up("RIGHT")
    assert repeats_in_a_second(state) == ["left"] * 8
    state.key_up("LEFT")
    assert repeats_in_a_second(state) == []
