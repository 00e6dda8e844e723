"""Screens that are too small for the games are refused, and the smallest allowed ones play."""

import pytest

import retroplay
from retroplay.games.catalogue import all_games
from retroplay.platforms.video.bitplanes import BitplaneLayout
from retroplay.platforms.video.display import Display
from tests.support.made_up_machines import SIXTY_FOUR, machine


def small(width, height, aspect=1, planes=3):
    return machine(
        "small",
        Display(BitplaneLayout(width, height, planes), SIXTY_FOUR, aspect, registers=2**planes),
    )


@pytest.mark.parametrize(
    ("platform", "reason"),
    [
        (small(160, 144), "160x144.*240x192"),
        (small(224, 192), "240x192"),
        (small(320, 184), "240x192"),
        (small(144, 200, aspect=2), "160x192"),
        (small(320, 400, aspect=0.5), "480x192"),
        (small(320, 200, planes=1), "2 colours.*8"),
    ],
)
def test_a_lesser_screen_is_refused_and_the_game_goes_on(platform, reason):
    with pytest.raises(retroplay.Error, match=reason):
        retroplay.start("3dris", platform)
    play = retroplay.start("3dris", "c64")
    with pytest.raises(retroplay.Error, match=reason):
        play.switch(platform)
    assert play.screen().shape == (200, 320, 3)


@pytest.mark.parametrize("game", all_games())
@pytest.mark.parametrize(("width", "aspect"), [(160, 2), (240, 1), (256, 1), (480, 0.5)])
def test_every_game_draws_on_the_least_screen(game, width, aspect):
    screen = retroplay.start(game, small(width, 192, aspect), seed=1).screen()
    assert screen.shape == (192, width, 3)
    assert screen.any()
