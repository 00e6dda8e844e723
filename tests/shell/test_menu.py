"""The menu on Tab, the host's keys, saving as it goes, and the replay viewer."""

import pytest

import retroplay
from retroplay.games.kit.requests import Save
from retroplay.games.kit.screens.account import UserSettings
from retroplay.storage.folders import data_folder, screenshots_folder
from tests.support.driver import text_faults
from tests.support.window_driver import opened


def playing(game, actions, flags=""):
    host = opened(f"{game} --loader off {flags}")
    host.session.start({})
    for _ in range(actions):
        host.session.act(
            next(action for action in host.session.timeline.actions() if action != "accept")
        )
        host.wait(20)
    return host


def choose(host, *labels):
    host.keys("TAB")
    for label in labels:
        assert text_faults(host.stack) == []
        host.click_on(label)


def test_the_machine_changes_from_the_menu_or_by_its_own_key():
    host = playing("eye", 3)
    before = host.status()
    host.keys("CTRL+K TAB K RIGHT TAB")
    assert (host.session.platform.name, host.status(), host.in_game) == ("c64", before, True)


def test_the_menu_stops_the_clock_and_hides_the_board():
    host = playing("3dris", 2)
    before, board = host.status(), host.program.inset().frame
    host.keys("TAB")
    host.wait(20_000)
    assert host.program.inset().frame.memory.tobytes() != board.memory.tobytes()
    assert f"seed {host.session.timeline.seed}" in host.words()
    host.keys("TAB")
    assert host.status() == before


@pytest.mark.parametrize("first", ["", "P"])
def test_back_to_the_game_meets_no_second_pause_page(first):
    host = playing("3dris", 2)
    host.keys(first)
    choose(host, "Back to the game")
    before = host.session.timeline.now_ms
    host.wait(100)
    assert host.session.timeline.now_ms == before + 100


def test_losing_the_keyboard_pauses_and_lets_go_of_keys():
    host = playing("pentiles", 0)
    host.keys("N")
    bottom = max(y for _, y in host.status()["piece"])
    host.program.key_down("UP")
    host.program.release_all()
    host.keys("P")
    host.wait(1000)
    assert max(y for _, y in host.status()["piece"]) == bottom - 1
    host.program.key_down("UP")  # its release went to another window, and it must still work
    assert max(y for _, y in host.status()["piece"]) == bottom - 2


def test_losing_the_keyboard_stops_a_repeat_in_a_game_that_does_not_pause():
    host = playing("eye", 0)
    host.program.key_down("DOWN")
    assert host.session.stack.input.repeat_in_ms
    host.program.release_all()
    assert (host.session.stack.input.repeat_in_ms, host.session.paused) == (None, False)


def test_going_back_to_a_save_is_assisted_and_it_opens_on_another_machine():
    host = playing("eye", 2)
    saved = host.status()
    choose(host, "Save")
    host.session.act(host.session.timeline.actions()[0])
    host.wait(20)
    host.keys("CTRL+K")
    choose(host, "Load", "Saved")
    assert (host.status(), host.session.timeline.assisted) == (saved, True)


@pytest.mark.parametrize("labels", [("Undo",), ("Restart", "Yes")])
def test_undo_and_restart_are_assisted(labels):
    host = playing("eye", 0)
    seed, before = host.session.timeline.seed, host.status()
    host.keys("RETURN")
    choose(host, *labels)
    assert (host.status(), host.session.timeline.seed, host.session.timeline.assisted) == (
        before,
        seed,
        True,
    )


def test_3dris_rewinds_five_seconds():
    host = playing("3dris", 1)
    host.wait(8000)
    host.keys("CTRL+Z Y")
    assert host.session.timeline.now_ms == 3020


@pytest.mark.parametrize(
    ("game", "most_lost_ms"), [("eye", 10**9), ("tiles", 5000), ("3dris", 5000)]
)
def test_a_kill_loses_no_move_and_at_most_five_seconds(game, most_lost_ms):
    host = playing(game, 1)
    host.wait(13_000)
    record, kept = (
        host.session.timeline.record(),
        opened(f"{game} --loader off").session.player_data.unfinished().record,
    )
    assert kept.actions == record.actions
    assert record.end_ms - kept.end_ms <= most_lost_ms


def test_a_key_is_rebound_from_the_menu_and_tab_cannot_be():
    host = playing("3dris", 0, flags="--platform st")
    choose(host, "Keys", "Left")
    host.keys("Q")
    assert "in use" in host.words()
    host.keys("TAB")
    assert not host.in_game
    host.keys("TAB J")
    assert (
        playing("3dris", 0, flags="--platform st").session.stack.input.keymap.label("left") == "J"
    )


def test_settings_are_kept_and_flags_override_them():
    host = playing("eye", 0)
    choose(host, "Picture and sound")
    host.keys("RIGHT")
    assert text_faults(host.stack) == []
    assert (
        opened("eye").settings.get("look"),
        opened("eye --look sharp").settings.get("look"),
    ) == (
        "crt",
        "sharp",
    )


@pytest.mark.parametrize("game", ["eye", "3dris"])
def test_colour_marks_change_the_board(game):
    host = playing(game, 0)
    host.keys("SPACE")
    host.wait(1000)
    before = host.session.stack.frame().memory.tobytes()
    choose(host, "Picture and sound", "Colour-blind marks")
    assert not host.settings.get("colour_marks"), "a click on the label only selects the setting"
    host.keys("RETURN")
    assert host.session.stack.frame().memory.tobytes() != before


def test_screenshots_never_overwrite_each_other():
    choose(playing("eye", 0), "Picture and sound", "Screenshot", "Screenshot", "Native screen file")
    assert sorted(path.suffix for path in screenshots_folder().iterdir()) == [
        ".png",
        ".png",
        ".scr",
    ]


def test_a_disk_that_refuses_is_reported_and_the_game_goes_on(home):
    home.mkdir()
    (home / "saves").write_text("not a folder")
    host = playing("eye", 3)
    assert "Still trying to save the latest moves" in host.words()
    assert host.session.timeline.action_count == 3


def test_a_high_score_is_watched_with_pause_speed_and_seeking():
    host = playing("3dris", 0)
    while host.status()["stage"] == "play":
        host.keys("SPACE")
        host.wait(2000)
    final = host.status()
    host.keys("RETURN A RETURN RETURN")
    host.click_on("Watch the game")
    host.keys("SPACE")
    host.wait(3000)
    assert (host.status()["cubes"], text_faults(host.stack)) == ([], [])
    host.keys("L")
    assert 0 < len(host.status()["cubes"]) < len(final["cubes"])
    host.keys("K UP UP UP SPACE")
    host.wait(4000)
    assert (host.status(), host.session.platform.name) == (final, "bbc")
    host.keys("ESCAPE")
    assert (host.in_game, "Level 0" in host.words()) == (True, True)


def test_a_hint_asked_for_as_the_game_ends_is_dropped():
    host = playing("3dris", 0)
    host.keys("CTRL+G Y")
    host.program.tick(3_600_000)
    assert (host.status()["stage"], host.program.think()) == ("over", False)


def test_studying_a_timed_board_and_loading_its_first_moment_is_assisted():
    host = playing("pentiles", 0)
    choose(host, "Save")
    host.keys("P")
    host.wait(20_000)
    choose(host, "Load", "Saved")
    assert (host.status()["seconds"], host.session.timeline.assisted) == (0, True)


def test_the_load_page_goes_from_its_last_page_back_to_its_first():
    host = playing("eye", 1)
    for _ in range(7):
        host.session.serve(Save())
    choose(host, "Load")
    host.click_on("Next page")
    assert "PAGE 2 OF 2" in host.words()
    host.keys("N")
    assert "PAGE 1 OF 2" in host.words()


def test_a_click_on_each_arrow_of_a_value_steps_it_that_way():
    host = playing("eye", 1, "--platform c64")
    host.keys("TAB")
    for side, expected in (("left", "plus3"), ("right", "c64")):
        value = next(rect for text, rect in host.stack.canvas().written if text.startswith("◀"))
        host.click(value.x if side == "left" else value.right - 1, value.centre[1])
        assert host.session.platform.name == expected
        host.wait(500)


def test_undoing_the_only_move_is_saved_too():
    host = playing("eye", 1)
    host.keys("CTRL+Z")
    host.wait(20)
    record = host.session.player_data.unfinished().record
    assert (record.actions, record.assisted) == ((), True)


def test_a_finished_record_among_the_saves_does_not_hide_continue():
    host, finished = playing("pentiles", 1), retroplay.start("pentiles")
    finished.act("finish")
    finished.save(data_folder() / "saves" / "pentiles" / "copied.json")
    assert host.session.player_data.unfinished().kind == "automatic"


def test_a_mistake_among_the_keys_is_reported_and_the_rest_apply(home):
    home.mkdir()
    lines = ["[keys.eye.spectrum]", 'up = "NOPE"', 'down = "J"', "[keys.eye.spektrum]", 'up = "W"']
    (home / "settings.toml").write_text("\n".join(lines))
    host = opened("eye --loader off")
    assert ("'NOPE'" in host.words(), host.session.stack.input.keymap.label("down")) == (True, "J")
    assert "spektrum" in host.settings.problems[0]


def test_an_address_is_typed_on_the_pocket_pc_whose_buttons_are_punctuation():
    host = opened("3dris --loader off")
    host.session.stack.show([*host.session.stack.scenes, UserSettings()])
    host.keys("RETURN")
    names = {":": "SEMICOLON", "/": "SLASH", ".": "PERIOD"}
    for character in "http://a.example:81":
        host.program.key_down(names.get(character, character.upper()))
        host.type(character)
        host.program.key_up(names.get(character, character.upper()))
    host.keys("RETURN")
    assert host.settings.get("server.address") == "http://a.example:81"
