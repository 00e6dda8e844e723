"""Every picture in docs/images."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from retroplay.cli.new import new
from retroplay.games.catalogue import add_game, all_games, find_game
from retroplay.games.kit.screens.title import Attract
from retroplay.media.gif import write_animation
from retroplay.media.screenshots import render_frame
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.session.kinds import LocalGame
from retroplay.session.launch import Launch
from tests.support.pages import FAMILIES
from tools.pictures import scenes
from tools.pictures.sheets import games_sheet, grid, pages_sheet

ROOT = Path(__file__).parents[2]
IMAGES = ROOT / "docs" / "images"

_INLAYS = {
    "eye": ("c64", (3, 5)),
    "pentiles": ("cpc", (2, 5)),
    "tiles": ("c64", (1, 2)),
    "3dris": ("spectrum", (3, 5)),
}
"""For each game, the machine to show beside its home, and two pages of How to play."""
_FILM_STEP_MS = 240
_MACHINE_MS = 1400


def draw_all() -> Iterator[Path]:
    """Write each picture, and yield its path."""
    with (IMAGES / "eye.gif").open("wb") as file:
        shots = ((np.asarray(shot.convert("RGBA")), ms) for shot, ms in _film())
        write_animation(shots, file)
    yield IMAGES / "eye.gif"
    # An author's games come last, because adding them puts them in the launcher and the gallery.
    for pictures in (_windows(), _inlays(), _sheets(), _own_games()):
        for name, picture in pictures:
            path = IMAGES / f"{name}.png"
            _in_256_colours(picture).save(path, optimize=True)
            yield path


def _in_256_colours(picture: Image.Image) -> Image.Image:
    return picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)


def _film() -> Iterator[tuple[Image.Image, int]]:
    """Yield windows and their lengths. The loading is last, so that a still shows the game."""
    eye = find_game("eye")
    app = scenes.opened(Launch(eye, loads=False))
    app.session.begin(LocalGame(scenes.position(eye)))
    for name in ("spectrum", "c64", "cpc", "archimedes", "pocketpc"):
        app.session.switch(find_platform(name))
        app.redraw()
        yield scenes.window(app), _MACHINE_MS
    app = scenes.opened(Launch(eye, "spectrum"))
    while app.session is None:
        yield scenes.window(app), _FILM_STEP_MS
        scenes.wait(app, _FILM_STEP_MS)


def _windows() -> Iterator[tuple[str, Image.Image]]:
    app = scenes.opened(Launch())
    scenes.press(app, "DOWN", "K", "K", "K", "K")
    demo = app.top.session
    demo.start_demo(Attract(demo.presentation.playing()), seed=3)
    scenes.wait(app, 9000)
    yield "launcher", scenes.window(app)

    app = scenes.opened(Launch(find_game("eye"), "c64", loads=False))
    app.session.start({"computer": ["blue"]}, 3)
    app.session.timeline.assisted = False
    scenes.press(app, "SPACE")
    scenes.wait(app, 3000)
    yield "frame", scenes.window(app)
    scenes.press(app, "TAB")
    yield "menu", scenes.window(app)


def _inlays() -> Iterator[tuple[str, Image.Image]]:
    for game in all_games().values():
        other, numbers = _INLAYS[game.name]
        poster = render_frame(game, find_platform(game.home), "loader")
        yield game.name, grid([[poster, *scenes.in_play(game, [game.home, other])]], 2)
        pages = [scenes.help_page(game, "st", number) for number in numbers]
        yield f"{game.name}-help", grid([pages], 2)


def _sheets() -> Iterator[tuple[str, Image.Image]]:
    yield "gallery", games_sheet(list(TITLES), "play", 1)
    yield "pages", pages_sheet(FAMILIES, ("set-up", "scores", "best"), 1)


def _own_games() -> Iterator[tuple[str, Image.Image]]:
    machines = ("spectrum", "c64", "cpc", "st")
    miner = add_game(ROOT / "examples" / "miner.py")
    crates = add_game(ROOT / "examples" / "crates.py")
    mines = [scenes.after(miner, machine, 900, "+right", "+fire") for machine in machines]
    yards = [scenes.after(crates, machine, 0, "down") for machine in machines]
    yield "own-games", grid([mines, yards], 1)

    with TemporaryDirectory() as folder:
        new.main([str(Path(folder, "catch"))], standalone_mode=False)
        catch = add_game(Path(folder, "catch.py"))
    frames = [
        render_frame(catch, find_platform("spectrum"), "loader"),
        render_frame(catch, find_platform("cpc"), "title"),
        scenes.after(catch, "st", 1000),
        scenes.after(catch, "c64", 20_000),
    ]
    yield "own-game-new", grid([frames], 1)
