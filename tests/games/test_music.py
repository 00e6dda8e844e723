"""When each game's music plays."""

from importlib import import_module

import pytest

from retroplay.games.tiles.music import PLAY_TUNE, TUNE
from retroplay.host.program import Played
from retroplay.platforms.catalogue import TITLES
from tests.support.driver import Player
from tests.support.pages import at_the_end
from tests.support.window_driver import opened

with_music_in_play = pytest.mark.parametrize(
    ("game", "folder"), [("3dris", "threedris"), ("tiles", "tiles")]
)


def playing(game, platform):
    player = Player(game, platform)
    player.session.start({}, seed=1)
    return player


@with_music_in_play
def test_music_in_play_needs_a_chip_with_voices_to_spare(game, folder):
    tune = import_module(f"retroplay.games.{folder}.music").PLAY_TUNE
    heard = {platform: playing(game, platform).session.music for platform in TITLES}
    assert heard == dict.fromkeys(TITLES, tune) | {"spectrum": None}


@with_music_in_play
def test_music_in_play_stops_for_a_pause_and_for_its_switch(game, folder):
    player = playing(game, "c64")
    player.press("P")
    assert player.session.music is None
    player.press("P")
    assert player.session.music is not None
    player.session.storage.settings.set("music", False)
    assert player.session.music is None
    player.session.to_title()
    assert player.session.music is not None


def test_tiles_starts_its_tune_as_the_screen_blanks_and_plays_on_into_the_title():
    host = opened("tiles --platform archimedes")
    while not isinstance(host.program.music(), Played):
        assert host.program.inset().frame.rgb().any()
        host.wait(20)
    music = host.program.music()
    assert music.sound is TUNE and not host.program.inset().frame.rgb().any()
    while not host.in_game:
        assert host.program.music() == music
        host.wait(20)
    assert host.program.music() == music


def test_tiles_music_runs_on_through_the_ending_into_the_next_board():
    player = at_the_end("tiles", "archimedes")
    heard = [player.session.music]
    player.click_on("OK")
    assert player.status()["stage"] == "play"
    assert [*heard, player.session.music] == [PLAY_TUNE] * 2
    assert at_the_end("3dris", "archimedes").session.music is None
