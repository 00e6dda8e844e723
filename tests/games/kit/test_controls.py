"""What is drawn as a control does what it shows."""

import pytest

from retroplay.games.kit.scene import Item, Push
from retroplay.games.kit.screens.keys import KeyMenu
from retroplay.games.kit.screens.pause import PauseMenu
from retroplay.games.kit.screens.scores import ScorePage
from retroplay.games.kit.widgets.menu import Menu
from retroplay.shell.click_guard import DOUBLE_CLICK_MS
from tests.support.driver import at_title, in_play
from tests.support.pages import FAMILIES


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


def test_a_key_that_the_player_lacks_is_shown_with_the_one_that_stands_for_it():
    assert "COPY/END" in showing(KeyMenu(), "bbc", "pentiles").words()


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


def test_a_games_own_menu_restarts_the_deal_and_switches_the_sound():
    player = in_play("3dris", "st")
    dealt = player.status()
    player.act("drop")
    player.session.stack.carry_out([Push(PauseMenu([]))])
    player.keys("DOWN DOWN DOWN RETURN")
    assert player.session.storage.settings.get("mute")
    player.keys("UP RETURN Y")
    assert player.status() == dealt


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
