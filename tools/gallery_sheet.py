"""Draws every game on every machine, or every kind of page on every family, on one sheet."""

from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np
from PIL import Image

from retroplay.games.catalogue import all_games
from retroplay.games.kit.game import GameSpec
from retroplay.media.boot import start_loading
from retroplay.media.gif import write_animation
from retroplay.media.screenshots import Moment, render_frame, true_aspect
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.platforms.drawing.lettering import lettering
from retroplay.platforms.video.display import Frame
from retroplay.records.timeline import Timeline
from retroplay.session.kinds import LocalGame
from retroplay.session.session import Session
from retroplay.storage.storage import Storage
from tests.support.pages import FAMILIES, PAGES
from tools.benchmarks.pit import well_filled

GAP = 16
CAPTION = 28
FILM_SIZE = (640, 520)


def by_the_computer(game: GameSpec, seed: int, actions: int, **options: object) -> Timeline:
    session = Session(game, find_platform(game.home), Storage.in_memory())
    session.start(options, seed)
    for _ in range(actions):
        session.act(session.hint())
        session.tick(game.pace_ms)
    return session.timeline


def position(game: GameSpec) -> Timeline:
    """Return a game that has gone far enough for there to be something to see."""
    match game.name:
        case "eye":
            return by_the_computer(game, 3, 12)
        case "pentiles":
            return by_the_computer(game, 3, 110, level=2, depth=5)
        case "tiles":
            return by_the_computer(game, 90, 6)
        case "3dris":
            return well_filled(cubes=110)
    return Timeline(game, {}, 1)


def frames_in_play(game: GameSpec, platforms: list[str]) -> list[Frame]:
    session = Session(game, find_platform(game.home), Storage.in_memory())
    frames = []
    session.begin(LocalGame(position(game)))
    session.timeline.assisted = False  # hints only served to reach the position
    for name in platforms:
        session.switch(find_platform(name))
        frames.append(session.stack.frame())
    return frames


def film(platforms: list[str]) -> Iterator[tuple[np.ndarray, int]]:
    """Yield frames and their lengths: Eye loading on the Spectrum, then a position on each."""
    eye = all_games()["eye"]
    loading = start_loading(eye, find_platform("spectrum"), None, "fast", False, None)
    shots = [(loading.frame(ms), 100) for ms in range(0, int(loading.seconds * 1000), 100)]
    for frame, ms in [*shots, *((frame, 1100) for frame in frames_in_play(eye, platforms))]:
        whole = true_aspect(frame, 1 if frame.display.lcd else 2, border=True)
        left, top = (
            (size - wanted) // 2 for size, wanted in zip(whole.size, FILM_SIZE, strict=True)
        )
        middle = whole.crop((left, top, left + FILM_SIZE[0], top + FILM_SIZE[1]))
        yield np.asarray(middle.convert("RGBA")), ms


@click.command()
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), default="out/gallery.png", show_default=True
)
@click.option(
    "--at", type=click.Choice(["loader", "title", "play"]), default="play", show_default=True
)
@click.option(
    "--pages", is_flag=True, help="Draw every kind of shared page on every family instead."
)
@click.option(
    "--page", "kinds", type=click.Choice(list(PAGES)), multiple=True, help="Only these pages."
)
@click.option("--scale", type=click.IntRange(1, 4), default=2, show_default=True)
@click.option(
    "--platform", "chosen", type=click.Choice(list(TITLES)), multiple=True, help="Only these."
)
def main(
    output: Path,
    at: Moment,
    pages: bool,
    kinds: tuple[str, ...],
    scale: int,
    chosen: tuple[str, ...],
) -> None:
    """Draw a row for each machine and a column for each game or page or, to a .gif, a film."""
    kinds = kinds or (tuple(PAGES) if pages else ())
    platforms = list(chosen or (FAMILIES if kinds else TITLES))
    output.parent.mkdir(parents=True, exist_ok=True)
    if output.suffix == ".gif":
        with output.open("wb") as file:
            write_animation(film(platforms), file)
    elif kinds:
        columns = {
            kind: [PAGES[kind](name).session.stack.frame() for name in platforms] for kind in kinds
        }
        sheet_of(platforms, columns, scale).save(output, optimize=True)
    else:
        columns = {game.title: frames_at(game, platforms, at) for game in all_games().values()}
        sheet_of(platforms, columns, scale).save(output, optimize=True)
    click.echo(output)


def frames_at(game: GameSpec, platforms: list[str], at: Moment) -> list[Frame]:
    if at == "play":
        return frames_in_play(game, platforms)
    return [render_frame(game, find_platform(name), at) for name in platforms]


def sheet_of(platforms: list[str], columns: dict[str, list[Frame]], scale: int) -> Image.Image:
    rows = [
        [true_aspect(frame, scale) for frame in row] for row in zip(*columns.values(), strict=True)
    ]
    pitch = max(row[0].width for row in rows) + GAP
    height = sum(CAPTION + row[0].height + GAP for row in rows)
    sheet = Image.new("RGB", (GAP + pitch * len(columns), height), (38, 39, 46))
    y = 0
    for name, row in zip(platforms, rows, strict=True):
        for number, (column, picture) in enumerate(zip(columns, row, strict=True)):
            x = GAP + number * pitch + (pitch - GAP - picture.width) // 2
            caption = lettering(
                f"{TITLES[name]}: {column}", "big" if scale > 1 else "plain", "square"
            )
            sheet.paste((230, 232, 240), (x, y + 8), Image.fromarray(caption))
            sheet.paste(picture, (x, y + CAPTION))
        y += CAPTION + row[0].height + GAP
    return sheet


if __name__ == "__main__":
    main(prog_name="tools/gallery")
