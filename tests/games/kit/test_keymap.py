"""How a keymap shares a machine's keys among a game's commands."""

import pytest

from retroplay.games.kit.commands import Clash, Command, Keymap
from retroplay.platforms.input.controls import TYPING, Controls

CONTROLS = Controls((*TYPING, "SHIFT"), cursor_keys=("7", "6", "5", "8"))
FIRE, JUMP = Command("fire", "Fire", ("F", "COPY")), Command("jump", "Jump", ("J",))


def keymap(*commands, table=None, rebound=None):
    return Keymap(commands or (FIRE, JUMP), CONTROLS, table or {}, rebound or {})


def test_a_command_gets_only_the_keys_that_the_machine_has():
    assert (keymap().keys("fire"), keymap().clashes) == (["F"], [])


def test_two_commands_on_one_key_are_reported():
    keys = keymap(FIRE, Command("flip", "Flip", ("F", "G")))
    assert keys.clashes == [Clash("F", "fire", "flip")]
    assert (keys.command("F"), keys.keys("flip")) == ("fire", ["G"])


def test_the_players_choice_beats_the_table_which_beats_the_cursor_keys():
    keys = keymap(table={"fire": ("5",), "jump": ("K",)}, rebound={"jump": "F"})
    assert [keys.command(key) for key in ("5", "F", "K", "LEFT")] == ["fire", "jump", None, "left"]
    assert keys.clashes == [Clash("5", "fire", "left")]


def test_a_key_that_the_player_took_is_no_clash():
    keys = keymap(rebound={"jump": "F"})
    assert (keys.clashes, keys.label("fire")) == ([], "")


def test_a_shifted_key_is_a_different_key():
    keys = keymap(table={"jump": ("SHIFT+F",)})
    assert (keys.command("F"), keys.command("F", ["SHIFT"])) == ("fire", "jump")


@pytest.mark.parametrize(
    ("key", "cause"), [("P", "Pause"), ("UP", "keeps its"), ("SHIFT", "another key")]
)
def test_a_reserved_key_is_refused_with_the_reason(key, cause):
    keys = keymap(rebound={"jump": key})
    assert cause in keys.problems[0]
    assert keys.keys("jump") == ["J"]
