"""Scripted key presses against kept frames. Look at a change; accept it with --update-golden."""

from importlib import import_module
from itertools import product
from pathlib import Path

import pytest

from retroplay.games.catalogue import all_games
from retroplay.platforms.catalogue import TITLES
from tests.golden.compare import FRAMES, check_frame
from tests.support.driver import text_faults


def scripts_of(game):
    folder = game.package.rpartition(".")[2]
    has_table = (Path(__file__).parent / f"{folder}.py").exists()
    return import_module(f"tests.golden.{folder}").SCRIPTS if has_table else {}


CASES = {
    f"{game.name}/{name}-{platform}": (game.name, platform, script)
    for game in all_games().values()
    for name, script in scripts_of(game).items()
    for platform in script.platforms
}


@pytest.mark.parametrize("case", CASES)
def test_frame_is_as_it_was(case, request):
    game, platform, script = CASES[case]
    player = script.played(game, platform)
    assert text_faults(player.session) == []
    check_frame(script.frame(player).rgb(), case, request)


def test_every_pair_has_a_golden_frame_in_play():
    covered = {
        (game, platform) for game, platform, script in CASES.values() if script.start == "play"
    }
    assert set(product(all_games(), TITLES)) - covered == set()


def test_every_kept_frame_has_a_script():
    kept = {path.relative_to(FRAMES).with_suffix("").as_posix() for path in FRAMES.rglob("*.png")}
    assert {name for name in kept if not name.startswith("pages/")} <= set(CASES)
