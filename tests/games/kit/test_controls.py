"""What is drawn as a control does what it shows."""

import pytest

from retroplay.games.catalogue import all_games
from retroplay.games.kit.scene import Item, Push
from retroplay.games.kit.screens.help import HelpPages
from retroplay.games.kit.screens.keys import KeyMenu
from retroplay.games.kit.screens.scores import ScorePage
from retroplay.games.kit.widgets.menu import Menu
from retroplay.shell.click_guard import DOUBLE_CLICK_MS
from retroplay.storage.storage import Storage
from tests.support.driver import at_title, in_play
from tests.support.pages import FAMILIES, at_the_end


def showing(scene, platform, game="3dris"):
    player = at_title(game, platform)
    player.session.stack.carry_out([Push(scene)])
    return player


@pytest.mark.parametrize("platform", FAMILIES)
def test_the_score_tables_arrows_turn_to_the_next_table_and_back(platform):
    player = showing(ScorePage("Level 1"), platform)
    for arrow, table in [("◀", "Level 0"), ("▶", "Level 1"), ("▶", "Level 2")]:
        player.click_on(arrow)
        assert table in player.words()


@pytest.mark.parametrize("platform", FAMILIES)
def test_the_keys_page_turns_by_its_arrows_and_by_left_and_right(platform):
    player = showing(KeyMenu(), platform, "eye")
    player.click_on("▶")
    assert "◀ 2/" in player.words()
    player.press("LEFT")
    assert "◀ 1/" in player.words()
    player.press("RIGHT")
    assert "◀ 2/" in player.words()


@pytest.mark.parametrize("platform", ["archimedes", "pocketpc"])
def test_a_windows_close_button_closes_it(platform):
    player = showing(ScorePage(), platform)
    style = player.session.context().screen.style
    player.click(*(style.close or style.ok).centre)
    assert len(player.session.stack.scenes) == 1


class Tunnel(Menu):
    """Its one item opens another page just like it."""

    def items(self, context):
        return [Item("On", lambda: [Push(Tunnel())])]


@pytest.mark.parametrize("platform", ["st", "pocketpc"])
@pytest.mark.parametrize(
    ("gap_ms", "opened"), [(0, 1), (DOUBLE_CLICK_MS, 1), (DOUBLE_CLICK_MS + 20, 2)]
)
def test_the_second_half_of_a_double_click_does_not_reach_the_next_screen(platform, gap_ms, opened):
    player = showing(Tunnel(), platform)
    place = dict(player.session.stack.canvas().written)["On"].centre
    player.click(*place)
    player.wait(gap_ms)
    player.click(*place)
    assert len(player.session.stack.scenes) == 2 + opened


def test_the_spectrums_pointer_changes_the_colours_of_no_cell():
    def colours(picture):
        cells = (picture.astype(int) @ (1 << 16, 1 << 8, 1)).reshape(24, 8, 32, 8).swapaxes(1, 2)
        return [set(cell.ravel().tolist()) for cell in cells.reshape(-1, 8, 8)]

    player = showing(ScorePage(), "spectrum")
    plain = player.screen()
    for x, y in [(3, 50), (21, 13), (100, 18), (250, 187)]:
        player.pointer(x, y)
        assert (player.screen() != plain).any()
        assert all(
            now <= was
            for was, now in zip(colours(plain), colours(player.screen()), strict=True)
            if len(was) == 2
        )


def tap_ok(player):
    player.wait(500)
    player.click(*player.session.context().screen.style.ok.centre)


def test_the_round_ok_starts_the_game_that_has_been_set_up():
    player = at_title("tiles", "pocketpc")
    player.keys("RETURN 2")
    tap_ok(player)
    assert player.session.timeline.options["players"] == 2


def test_the_round_ok_keeps_a_typed_name():
    player = at_the_end("tiles", "pocketpc")
    player.keys("RETURN J O")
    tap_ok(player)
    assert player.session.context().new_score.name == "JO"


def test_a_score_that_was_left_nameless_is_named_later_from_its_table():
    ended = at_the_end("tiles", "bbc")
    ended.keys("RETURN RETURN")
    player = at_title("tiles", "st", ended.session.storage)
    player.click_on("Scores")
    assert "Nameless" in player.words()
    player.press("RETURN")
    player.click_on("Name it")
    player.keys("J O RETURN")
    assert "JO" in player.words().split()
    assert "Nameless" not in player.words()


@pytest.mark.parametrize("platform", FAMILIES)
@pytest.mark.parametrize("game", all_games())
def test_a_titles_choices_keep_their_places_when_continue_appears(game, platform):
    player = at_title(game, platform, Storage.on_disk())
    before = player.session.stack.canvas().written
    player.click_on("Continue")
    assert player.session.timeline is None
    player.session.start({})
    player.act(player.actions()[0])
    player.session.to_title()
    after = player.session.stack.canvas().written
    assert after == before
    player.wait(500)
    player.click_on("Continue")
    assert player.session.timeline.action_count >= 1


def test_the_cursor_passes_over_continue_until_there_is_a_game():
    player = at_title("pentiles", "bbc")
    player.keys("RIGHT RETURN")
    assert isinstance(player.session.stack.top, HelpPages)


@pytest.mark.parametrize(
    ("device", "words"), [("keys", "Press P"), ("mouse", "Click"), ("touch", "Tap")]
)
def test_a_pause_names_the_control_in_use(device, words):
    player = in_play("tiles", "spectrum")
    player.press("P")
    player.app.device = device
    assert f"{words} to go on" in player.words()
