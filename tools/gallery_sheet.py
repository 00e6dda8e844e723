"""Every game on every machine, on one sheet at true aspect, each some way into its demo."""

from pathlib import Path

import click
from PIL import Image

from retroplay.console import Console
from retroplay.games.catalogue import all_games
from retroplay.games.kit.game import Game
from retroplay.keeper import Storage
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.platforms.drawing.lettering import lettering
from retroplay.platforms.video.display import Frame
from retroplay.stills import Moment, still, true_aspect
from retroplay.timeline import Timeline

SEED = 3
ACTIONS = {"eye": 12, "pentiles": 118, "tiles": 6, "3dris": 58}
"""How far into a game there is something to see."""
GAP, CAPTION = 16, 28


def frames_in_play(game: Game, platforms: list[str]) -> list[Frame]:
    console = Console(game, find_platform(game.home), Storage.in_memory())
    timeline = Timeline(game, {}, SEED)
    console.begin(timeline)
    while timeline.action_count < ACTIONS.get(game.name, 10) and not timeline.seen.over:
        if timeline.actions():
            console.act(console.hint())
        console.tick(game.pace_ms)
    console.begin(timeline)  # a fresh scene, with no hint or animation on it
    frames = []
    for name in platforms:
        console.switch(find_platform(name))
        frames.append(console.frame())
    return frames


@click.command()
@click.option("-o", "--output", type=click.Path(path_type=Path), default="out/gallery.png", show_default=True)
@click.option("--at", type=click.Choice(["loader", "title", "play"]), default="play", show_default=True)
@click.option("--scale", type=click.IntRange(1, 4), default=2, show_default=True)
@click.option("--platform", "chosen", type=click.Choice(list(TITLES)), multiple=True, help="Only these.")
def main(output: Path, at: Moment, scale: int, chosen: tuple[str, ...]) -> None:
    """A row for each machine and a column for each game."""
    platforms = list(chosen or TITLES)
    columns = [
        frames_in_play(game, platforms)
        if at == "play"
        else [still(game, find_platform(name), at) for name in platforms]
        for game in all_games().values()
    ]
    rows = [[true_aspect(frame, scale) for frame in row] for row in zip(*columns, strict=True)]
    pitch = max(row[0].width for row in rows) + GAP
    height = sum(CAPTION + row[0].height + GAP for row in rows)
    sheet, y = Image.new("RGB", (GAP + pitch * len(columns), height), (38, 39, 46)), 0
    for name, row in zip(platforms, rows, strict=True):
        caption = lettering(TITLES[name], "big", "square")
        sheet.paste((230, 232, 240), (GAP, y + 8), Image.fromarray(caption))
        for number, picture in enumerate(row):
            sheet.paste(picture, (GAP + number * pitch + (pitch - GAP - picture.width) // 2, y + CAPTION))
        y += CAPTION + row[0].height + GAP
    output.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(output, optimize=True)
    click.echo(output)


if __name__ == "__main__":
    main()
