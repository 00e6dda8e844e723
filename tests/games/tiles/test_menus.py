"""Tiles' title page, with its credits and demos, and the manual's six-item menu."""

import pytest

from retroplay.games.kit.requests import Quit
from retroplay.games.tiles.music import PLAY_TUNE, TUNE
from retroplay.games.tiles.scenes.title import IDLE_MS
from retroplay.games.tiles.view.layout import layout_for
from retroplay.games.tiles.view.logo import draw_logo
from retroplay.games.tiles.view.title_menu import title_layout
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.storage.storage import Storage
from tests.games.tiles.hunting import (
    ARROWS,
    COVERED,
    click,
    finish,
    lines,
    tile_picture,
    turn,
)
from tests.support.driver import at_title, in_play, text_faults
from tests.support.made_up_machines import EVERY_SCREEN

SIX_ITEMS = ["Quit", "Title page", "Sound off", "Sound on", "One player game", "Two player game"]


def under_way(platform="archimedes", **options):
    player = in_play("tiles", platform, **options)
    turn(player, ARROWS)
    return player


def at_menu(**options):
    player = under_way(**options)
    open_menu(player)
    return player


def open_menu(player, place=(5, 5), button="middle"):
    player.wait(500)
    click(player, place, button)
    player.click_on("Yes")
    player.wait(500)
    player.app.asked.clear()


def is_new_game(player, players):
    player.wait(1000)
    status = player.status()
    return (status["tiles"], status["goes"], status["seconds"][0]) == (COVERED, [0] * players, 1)


def test_the_title_has_music_and_a_left_click_starts_the_game():
    player = at_title("tiles", "archimedes")
    assert player.session.music is TUNE
    click(player, (2, 7))
    assert is_new_game(player, 1)
    assert player.session.music is PLAY_TUNE


def test_the_title_starts_what_the_command_line_asked_for():
    player = at_title("tiles", "archimedes", settled={"players": 2})
    click(player, (2, 7))
    assert is_new_game(player, 2)


@pytest.mark.parametrize("way", ["middle", "right"])
@pytest.mark.parametrize("waited_ms", [0, IDLE_MS])
def test_the_credits_open_from_the_title_and_from_a_demo(way, waited_ms):
    player = at_title("tiles", "archimedes")
    player.session.tick(waited_ms)
    click(player, (0, 0), way)
    assert "This is a reconstruction" in player.words()
    player.wait(500)
    click(player, (0, 0))
    assert "New game" in player.words()
    assert player.session.timeline is None


@pytest.mark.parametrize("platform", EVERY_SCREEN)
def test_a_demo_is_played_on_the_titles_grid_and_never_counts(platform):
    player = at_title("tiles", platform, Storage.on_disk())
    session = player.session
    showpiece = tile_picture(player, (4, 4))
    session.tick(IDLE_MS)
    assert tile_picture(player, (4, 4)) != showpiece
    session.start_demo(session.stack.scenes.pop(), seed=26)
    while session.timeline:
        status = player.status()
        assert "Demo:" in player.words()
        assert text_faults(session) == []
        assert session.music is TUNE
        session.tick(900)
    assert status["last"] == "coin"
    assert session.player_data.table("One player") == session.player_data.saves() == ()


def test_a_click_during_a_demo_starts_a_game_and_escape_only_ends_the_demo():
    player = at_title("tiles", "archimedes")
    player.session.tick(IDLE_MS)
    player.press("ESC")
    assert "New game" in player.words()
    assert "Demo:" not in player.words()
    player.session.tick(IDLE_MS)
    click(player, (1, 1))
    assert is_new_game(player, 1)


@pytest.mark.parametrize("platform", EVERY_SCREEN)
def test_every_page_fits(platform):
    player = at_title("tiles", platform)
    assert text_faults(player.session) == []
    assert player.read_every_help_page() == []
    for corner in [(0, 0), (9, 9)]:
        player.session.start({}, 1)
        player.wait(500)
        click(player, corner)
        player.press("ESCAPE")
        player.click_on("Tiles menu")
        player.click_on("Yes")
        assert set(SIX_ITEMS) <= set(lines(player))
        assert not [fault for fault in text_faults(player.session) if "clipped" in fault]


@pytest.mark.parametrize("platform", EVERY_SCREEN)
def test_the_logo_is_clear_of_the_top_edge(platform):
    screen = at_title("tiles", platform).session.context().screen
    for room in (layout_for(screen).logo, title_layout(screen).header):
        assert draw_logo(Canvas(screen), room).y >= 2


def test_the_middle_button_opens_the_six_items():
    assert [line for line in lines(at_menu()) if line in SIX_ITEMS] == SIX_ITEMS


@pytest.mark.parametrize(("platform", "button"), [("archimedes", "middle"), ("st", "right")])
def test_it_asks_first_and_no_keeps_the_game(platform, button):
    player = under_way(platform)
    click(player, (5, 5), button)
    assert "Quit" not in lines(player)
    player.click_on("No")
    player.wait(500)
    finish(player, goes=1, seconds=3)
    assert "Today's best!" in lines(player)


def test_a_stick_works_the_menu():
    player = at_menu(platform="c64")
    player.keys("JOY_DOWN JOY_FIRE")
    assert is_new_game(player, 2)


def test_quit_quits_and_title_page_returns_there():
    quitter, leaver = at_menu(), at_menu()
    quitter.click_on("Quit")
    leaver.click_on("Title page")
    assert Quit() in quitter.app.asked
    assert Quit() not in leaver.app.asked
    assert "New game" in leaver.words()


def test_the_sound_items_change_the_setting_and_start_again():
    player = at_menu(players=2)
    for item, mute in [("Sound off", True), ("Sound on", False)]:
        player.click_on(item)
        assert player.session.storage.settings.get("mute") is mute
        assert is_new_game(player, 2)
        open_menu(player)


@pytest.mark.parametrize(("item", "players"), [("One player game", 1), ("Two player game", 2)])
def test_the_last_two_items_start_their_games(item, players):
    player = at_menu(players=3 - players)
    player.click_on(item)
    assert is_new_game(player, players)


@pytest.mark.parametrize("way", ["beside the lettering", "outside", "ESC"])
def test_closing_the_menu_starts_a_new_game_of_the_same_kind(way):
    player = at_menu(players=2)
    written = dict(player.session.stack.canvas().written)
    if way == "ESC":
        player.press(way)
    else:
        player.click(
            5 if way == "outside" else written["One player game"].right, written["Quit"].centre[1]
        )
    assert Quit() not in player.app.asked
    assert is_new_game(player, 2)


@pytest.mark.parametrize("by_the_menu", [True, False])
def test_a_game_lost_to_the_menu_earns_no_score_but_one_left_by_escape_does(by_the_menu):
    player = under_way(storage=Storage.on_disk())
    if by_the_menu:
        open_menu(player)
    else:
        player.press("ESCAPE")
        player.click_on("Leave")
    player.click_on("Title page")
    player.wait(500)
    player.click_on("Continue")
    player.press("P")
    finish(player, goes=1, seconds=2)
    assert ("A new best!" in lines(player)) != by_the_menu


def test_the_menus_games_keep_the_number_of_boards():
    player = at_menu(opponent="computer", boards=5)
    player.click_on("One player game")
    assert player.session.timeline.options == {"players": 1, "opponent": "person", "boards": 5}


def test_a_stored_key_for_the_menu_command_is_passed_over():
    storage = Storage.on_disk()
    storage.settings.set_keys("tiles", "bbc", {"menu": "Z", "up": "Q"})
    keymap = at_title("tiles", "bbc", storage).session.context().keymap
    assert (keymap.problems, keymap.command("Q")) == ([], "up")


def test_one_page_sets_up_a_match_against_the_computer():
    player = at_title("tiles", "bbc")
    player.keys("RETURN 2 C UP UP RIGHT DOWN DOWN RETURN")
    assert player.session.timeline.options == {"players": 2, "opponent": "computer", "boards": 5}


def test_one_player_on_the_set_up_page_overrules_a_computer_from_the_command_line():
    player = at_title("tiles", "bbc", settled={"opponent": "computer"})
    player.keys("RETURN 1 RETURN")
    assert player.status()["goes"] == [0]


def test_the_demos_take_turns_through_every_kind_of_game_and_each_ends():
    session, kinds = at_title("tiles", "spectrum").session, []
    for _ in range(4):
        session.tick(IDLE_MS)
        timeline = session.timeline
        while session.timeline is timeline:
            session.tick(900)
        kinds.append(
            (timeline.seen.players, len(timeline.seen.tally), timeline.seen.against_computer)
        )
    assert kinds == [(1, 1, False), (2, 1, False), (1, 5, False), (2, 1, True)]
