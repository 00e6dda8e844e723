"""One sprite, looking its best on each machine."""

import numpy as np
import pytest
from PIL import Image

import retroplay
from retroplay.games.catalogue import add_game
from retroplay.platforms.catalogue import TITLES
from tests.support.driver import in_play, text_faults
from tests.support.own_games import MINER, walker

TOP = """
    HERO = Sprite("rrggww " * 6, r="red", g="green", w="white")
    WALL = TileMap("#### ####", {"#": Sprite("#....... " * 8, "blue")})
    """


def screen_of(folder, platform, drawing, top=TOP):
    members = f"def draw(self, screen):\n    {drawing}"
    return retroplay.start(walker(folder, members, top), platform).screen()


def colours_in(pixels):
    return {tuple(pixel) for pixel in pixels.reshape(-1, 3).tolist()} - {(0, 0, 0)}


def with_and_without_hero(folder, platform):
    """Return the pixels that the hero changes, standing across four cells of a wall."""
    without = screen_of(folder / "a", platform, "screen.draw(WALL)")
    both = screen_of(folder / "b", platform, "screen.draw(WALL); screen.draw(HERO, 5, 5)")
    return both[(both != without).any(axis=2)]


def test_on_a_spectrum_a_sprite_is_whole_in_one_ink_and_lends_it_to_its_cells(tmp_path):
    changed = with_and_without_hero(tmp_path, "spectrum")
    assert len(colours_in(changed)) == 1
    assert len(changed) == 36 - 6 + 4 * 8


def test_on_a_c64_it_keeps_its_colours_and_changes_nothing_else(tmp_path):
    changed = with_and_without_hero(tmp_path, "c64")
    assert len(colours_in(changed)) == 3
    assert len(changed) == 36


@pytest.mark.parametrize("platform", ["st", "archimedes", "pocketpc"])
def test_a_rich_screen_shows_a_pictures_own_colours_in_place_of_the_letters(tmp_path, platform):
    Image.new("RGB", (40, 40), (153, 119, 17)).save(tmp_path / "rich.png")
    top = "HERO = Sprite('#### ' * 4, 'blue', rich='rich.png')"
    screen = screen_of(tmp_path, platform, "screen.draw(HERO, 100, 80)", top).astype(int)
    near = (abs(screen[50:-50, 60:-60] - (153, 119, 17)) < 24).all(axis=2)
    assert near.sum() == (32 if platform == "archimedes" else 16)


@pytest.mark.parametrize("platform", ["bbc", "spectrum", "pocketpc"])
def test_long_words_and_a_game_with_no_sprite_are_still_legible(tmp_path, platform):
    members = """
        def update(self):
            self.end("You have been eaten by the great space grue")
        def draw(self, screen):
            screen.caption = "SCORE 1200  LIVES 3  LEVEL 14  KEYS 2"
        """
    player = in_play(add_game(walker(tmp_path, members)).name, platform)
    assert text_faults(player.session) == []
    player.wait(2000)
    assert "SPACE GRUE" in player.words().upper()
    assert text_faults(player.session) == []


def test_rows_may_be_a_list_in_which_a_space_is_clear(tmp_path):
    drawn = "screen.draw(TileMap({0}, {{'#': Sprite({0})}}))"
    as_text = screen_of(tmp_path / "a", "cpc", drawn.format("'#..# ####'"))
    as_list = screen_of(tmp_path / "b", "cpc", drawn.format(["#  #", "####"]))
    assert as_text.any()
    assert np.array_equal(as_list, as_text)


def test_art_that_is_only_rich_is_left_out_elsewhere(tmp_path):
    Image.new("RGB", (240, 160), "white").save(tmp_path / "sky.png")
    drawn = "screen.draw(Sprite(rich='sky.png'))"
    assert not screen_of(tmp_path, "cpc", drawn).any()
    assert screen_of(tmp_path, "st", drawn)[100, 160].tolist() == [255, 255, 255]


def test_the_richer_machines_show_more_colours_of_the_mine():
    counts = {name: len(colours_in(retroplay.start(MINER, name, 1).screen())) for name in TITLES}
    assert counts["spectrum"] < 10 < counts["st"] < 30 < counts["archimedes"] < counts["pocketpc"]


@pytest.mark.parametrize("platform", TITLES)
def test_nothing_is_drawn_beyond_the_stage_and_text_can_be_read(tmp_path, platform):
    empty = screen_of(tmp_path / "a", platform, "pass")
    beyond = (
        "screen.draw(HERO, -6, 3); screen.draw(HERO, 9, 160); screen.fill(-9, -9, 9, 99, 'red')"
    )
    assert np.array_equal(screen_of(tmp_path / "b", platform, beyond), empty)
    members = (
        "def draw(self, screen):\n    screen.caption = 'Top'; screen.text('Hi 42', 8, 8, 'cyan')"
    )
    play = retroplay.start(walker(tmp_path, members), platform)
    assert [text for text, _ in play._session.stack.canvas().written] == ["Hi 42", "Top"]
    assert text_faults(play._session) == []
